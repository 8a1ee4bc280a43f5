//! The controls from which the overlay's address is made.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, Slider, Ui};
use pipfall_looks::CardTheme;

use super::preview;
use crate::{
    panels::widgets,
    settings::{Overlay, Position, Settings, Showing},
};

const REGIONS: [(&str, [u8; 4]); 6] = [
    ("Whole canvas", Overlay::WHOLE_CANVAS),
    ("Left half", [0, 0, 50, 100]),
    ("Right half", [50, 0, 50, 100]),
    ("Lower half", [0, 50, 100, 50]),
    ("Lower left", [0, 35, 45, 65]),
    ("Lower right", [55, 35, 45, 65]),
];

/// The controls for the overlay's layout, which the stage does not use.
pub fn layout(ui: &mut Ui, overlay: &mut Overlay) {
    preview::show(ui, overlay);
    let dragged = Some(("As dragged", overlay.region)).filter(|own| REGIONS.iter().all(|named| named.1 != own.1));
    widgets::choose(ui, "Region", &mut overlay.region, REGIONS.into_iter().chain(dragged));
    widgets::choose(ui, "Show", &mut overlay.show, Showing::ALL);
    widgets::choose(ui, "Card at", &mut overlay.position, Position::ALL);
    widgets::row(ui, "Size", "Dice and words also shrink by themselves, to fit the region", |ui| {
        let slider = Slider::new(&mut overlay.scale, Overlay::SCALES).logarithmic(true).max_decimals(2).suffix("×");
        widgets::named(ui.add(slider), "Size")
    });
    number(ui, "Recent results", &mut overlay.recent, Overlay::RECENT);
    ui.horizontal(|ui| {
        ui.checkbox(&mut overlay.odds, "Odds in flight");
        ui.checkbox(&mut overlay.sound, "Sound").on_hover_text("Tick \"Control audio via OBS\" on the source");
    });
}

/// The controls for the card, which the overlay and the stage share.
pub fn card(InMut(ui): InMut<Ui>, mut settings: ResMut<Settings>) {
    let overlay = &mut settings.overlay;
    widgets::heading(ui, "Card");
    ui.horizontal(|ui| {
        let accent = egui::color_picker::color_edit_button_srgb(ui, &mut overlay.accent);
        widgets::named(accent, "Accent colour").on_hover_text("Your accent colour");
        for (name, theme) in CardTheme::ALL {
            ui.selectable_value(&mut overlay.theme, theme, name);
        }
    });
    number(ui, "Seconds on show", &mut overlay.seconds, Overlay::SECONDS);
    for (label, is_hidden) in
        [("Show the turn order", &mut overlay.hides_order), ("Show an adventure's scene", &mut overlay.hides_adventure)]
    {
        let mut is_shown = !*is_hidden;
        ui.checkbox(&mut is_shown, label).on_hover_text("It stays beside the dice for as long as there is one");
        *is_hidden = !is_shown;
    }
    ui.checkbox(&mut settings.on_show.foes_health, "Show foes' health").on_hover_text(
        "Otherwise viewers see the damage that a foe takes, and that it falls, but not what it has left",
    );
}

fn number<T: Copy + Into<i64> + TryFrom<i64>>(ui: &mut Ui, name: &str, value: &mut T, range: RangeInclusive<i64>) {
    let mut shown = Some((*value).into());
    widgets::row(ui, name, "", |ui| widgets::stepper(ui, name, &mut shown, range, false));
    *value = shown.and_then(|number| number.try_into().ok()).unwrap_or(*value);
}
