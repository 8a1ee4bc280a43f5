//! The egui panels. Each is a plain function of a `Ui` and a [`Screen`], so that it can be tested with no window.

mod chart;
mod check;
mod desk;
mod draft;
pub mod files;
mod help;
mod history;
mod notices;
mod odds;
mod offers;
mod outlook;
mod overlay;
mod result;
mod screen;
mod settings;
mod shortcuts;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod tray_input;
pub mod typeface;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
pub use desk::Desk;
pub use outlook::Outlooks;
use screen::Screen;

use crate::{
    play::{
        Referee, Request, Ruling,
        plugin::{CheckFailed, ScoringSystems},
    },
    store::Settings,
    table::{Hand, Looks, Scene, View},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.add_systems(Update, (take_results.after(ScoringSystems), files::follow_changes));
    app.add_systems(EguiPrimaryContextPass, draw);
}

fn take_results(
    mut rulings: MessageReader<Ruling>,
    mut failures: MessageReader<CheckFailed>,
    mut desk: NonSendMut<Desk>,
) {
    for ruling in rulings.read() {
        desk.record(ruling.clone());
    }
    for CheckFailed(error) in failures.read() {
        desk.notify(error.to_string(), true);
    }
}

fn draw(
    mut contexts: EguiContexts,
    (mut desk, mut settings, mut hand, mut view): (NonSendMut<Desk>, ResMut<Settings>, ResMut<Hand>, ResMut<View>),
    (looks, referee, scene): (Res<Looks>, Res<Referee>, Res<Scene>),
    mut requests: MessageWriter<Request>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let whole_window = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    let mut ui = egui::Ui::new(context.clone(), "window".into(), whole_window);
    let mut screen = Screen {
        desk: &mut desk,
        settings: &mut settings,
        hand: &mut hand,
        view: &mut view,
        looks: &looks,
        referee: &referee,
        scene: &scene,
    };
    screen::show(&mut ui, &mut screen);
    requests.write_batch(desk.requests.drain(..));
    Ok(())
}
