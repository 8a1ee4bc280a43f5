//! The Throw button, under the pool and its chance.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    client::Privacy,
    rules::{Resolution, pool_line},
    store::Settings,
    text::counted,
    ui::{
        odds_cache::{Chances, Slot},
        theme,
        throwing::Throwing,
        widgets,
    },
};

pub fn show(
    InMut(ui): InMut<Ui>,
    mut throwing: Throwing,
    mut chances: Chances,
    settings: Res<Settings>,
    privacy: Res<Privacy>,
) {
    let resolution = throwing.draft.resolution();
    match &resolution {
        Err(error) => widgets::error(ui, &error.to_string()),
        Ok(resolution) => {
            let odds = settings.show_odds.then(|| chances.before(Slot::Draft, &resolution.check)).flatten();
            pool_and_chance(ui, resolution, odds.and_then(|odds| odds.ok()?.short_line()));
        }
    }
    let button = widgets::primary(if privacy.0 { "Throw in private" } else { "Throw" });
    let button = ui.add_enabled_ui(resolution.is_ok(), |ui| ui.add_sized([ui.available_width(), 40.0], button)).inner;
    if button.on_hover_text("Space").clicked() {
        throwing.throw_draft(None);
    }
}

fn pool_and_chance(ui: &mut Ui, resolution: &Resolution, chance: Option<String>) {
    /// A long name must leave room for the pool.
    const LONGEST: usize = 24;
    let pool = match &resolution.pools[..] {
        [pool] => pool_line(pool),
        _ => counted(resolution.dice.len(), "die", "dice"),
    };
    widgets::row(ui, &pool, "", |ui| {
        if let Some(chance) = chance {
            ui.label(theme::bold(chance.chars().take(LONGEST).collect::<String>(), 14.0).color(theme::ACCENT));
        }
    });
}
