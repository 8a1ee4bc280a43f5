//! The named difficulties, and a free DC.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Button, RichText, Ui, vec2};

use crate::{
    rules::{Check, LARGEST_NUMBER},
    store::Settings,
    text::number,
    ui::{
        draft::Draft,
        odds_cache::{Chances, Slot},
        theme, widgets,
    },
};

pub fn show(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft>, mut chances: Chances, settings: Res<Settings>) {
    let check = &mut draft.check;
    let rules = check.rules().clone();
    let Some(rule) = rules.dc.as_ref().filter(|_| !check.is_contest()) else { return };
    widgets::heading(ui, "Difficulty");
    let mut dc = check.target();
    let band = dc.and_then(|dc| rules.band(dc));
    let label = band.map_or("DC".to_owned(), |band| format!("DC · {}", band.name));
    widgets::row(ui, &label, "The total to meet or beat", |ui| match dc {
        None if ui.button("Set a DC").clicked() => dc = Some(rule.difficulties.first().map_or(1, |easiest| easiest.dc)),
        None => {}
        Some(_) => {
            widgets::stepper(ui, "DC", &mut dc, -LARGEST_NUMBER..=LARGEST_NUMBER, false);
            if rule.default.is_none()
                && widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), "No DC")
                    .on_hover_text("Show the total alone")
                    .clicked()
            {
                dc = None;
            }
        }
    });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, difficulty) in rule.difficulties.iter().enumerate() {
            let chosen = band.is_some_and(|band| std::ptr::eq(band, difficulty));
            let at_this_dc = Check { dc: Some(difficulty.dc), ..check.clone() };
            let chance = settings.show_odds.then(|| chances.percent(Slot::Difficulty(index), &at_this_dc)).flatten();
            let text = format!("{} {}", difficulty.name, number(difficulty.dc));
            let chance =
                RichText::new(chance.unwrap_or_default()).color(if chosen { theme::ACCENT } else { theme::QUIET });
            let button = Button::selectable(chosen, text).right_text(chance).min_size(vec2(ui.available_width(), 0.0));
            if ui.add(button).on_hover_text(&difficulty.guide).clicked() {
                dc = Some(difficulty.dc);
            }
            if chosen && !difficulty.guide.is_empty() {
                bevy_egui::egui::Frame::new()
                    .inner_margin(vec2(9.0, 3.0))
                    .show(ui, |ui| ui.label(theme::quiet(&difficulty.guide)));
            }
        }
    });
    if dc != check.target() {
        check.dc = dc;
    }
}
