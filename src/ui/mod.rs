//! The egui panels. Each is a plain function of a `Ui` and a [`Screen`], so that it can be tested with no window.

mod chart;
mod check;
mod desk;
mod die_icon;
mod draft;
mod fairness;
pub mod files;
mod help;
mod notices;
mod odds;
mod offers;
mod outlook;
mod overlay;
mod result;
mod screen;
mod settings;
mod shortcuts;
mod solo;
mod stage;
mod streaming;
#[cfg(test)]
mod tests;
mod theme;
mod top_bar;
mod tray_input;
pub mod typeface;
mod widgets;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
pub use desk::Desk;
pub use outlook::Outlooks;
pub use screen::Part;
use screen::Screen;

use crate::{
    play::{
        Referee, Request, Ruling, Source,
        plugin::{CheckFailed, ScoringSystems},
    },
    store::Settings,
    stream::Player,
    table::{Hand, Looks, Scene, TableSystems, View},
};

pub fn plugin(app: &mut App) {
    // There is one texture to bind, and bindless mode is slow on a software renderer.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    app.add_systems(Update, (take_results.after(ScoringSystems), check_in.after(TableSystems), files::follow_changes));
    app.add_systems(EguiPrimaryContextPass, draw);
}

pub fn take_results(
    mut rulings: MessageReader<Ruling>,
    mut failures: MessageReader<CheckFailed>,
    mut desk: NonSendMut<Desk>,
) {
    desk.solo.stale |= rulings.read().count() > 0;
    for CheckFailed(error) in failures.read() {
        desk.notify(error.to_string(), true);
    }
}

/// Tells the stream what the player is doing, and takes the remote throws that it has for the table.
pub fn check_in((referee, hand, settings): (Res<Referee>, Res<Hand>, Res<Settings>), mut desk: NonSendMut<Desk>) {
    let player = match &referee.current {
        _ if hand.is_holding() || !referee.offers().is_empty() => Player::Deciding,
        Some(current) if current.scored.is_none() && current.play.source != Source::Remote => Player::Throwing,
        _ => Player::Idle,
    };
    let hub = desk.streaming.hub.clone();
    desk.requests.extend(hub.check_in(player, &settings).into_iter().map(|play| Request::Start(Box::new(play))));
    if let Some(problem) = hub.state().problem.take() {
        desk.notify(problem, true);
    }
}

#[derive(SystemParam)]
pub struct Panels<'w> {
    desk: NonSendMut<'w, Desk>,
    settings: ResMut<'w, Settings>,
    hand: ResMut<'w, Hand>,
    view: ResMut<'w, View>,
    looks: Res<'w, Looks>,
    referee: Res<'w, Referee>,
    scene: Res<'w, Scene>,
    requests: MessageWriter<'w, Request>,
}

impl Panels<'_> {
    pub fn fill(&mut self, context: &egui::Context, part: Part) {
        let whole_window =
            egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
        self.show(&mut egui::Ui::new(context.clone(), "window".into(), whole_window), part);
    }

    pub fn show(&mut self, ui: &mut egui::Ui, part: Part) {
        let Self { desk, settings, hand, view, looks, referee, scene, requests } = self;
        screen::show(ui, &mut Screen { desk, settings, hand, view, looks, referee, scene }, part);
        requests.write_batch(desk.requests.drain(..));
    }
}

fn draw(mut contexts: EguiContexts, mut panels: Panels) -> Result {
    panels.fill(contexts.ctx_mut()?, Part::Main);
    Ok(())
}
