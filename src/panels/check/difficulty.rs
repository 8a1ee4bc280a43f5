//! The named difficulties, and a free DC.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Button, ComboBox, RichText, Ui, vec2};
use pipfall_common::text::number;
use pipfall_rules::{Check, LARGEST_NUMBER};

use crate::{
    panels::{
        draft::Draft,
        odds_cache::{Chances, Slot},
        theme, widgets,
    },
    settings::Settings,
};

pub fn show(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft>, mut chances: Chances, settings: Res<Settings>) {
    let check = &mut draft.check;
    let rules = check.rules().clone();
    let Some(rule) = rules.dc.as_ref().filter(|_| !check.is_contest()) else { return };
    let mut dc = check.effective_dc();
    let band = dc.and_then(|dc| rules.band(dc));
    let mut list = |ui: &mut Ui, dc: &mut Option<i64>| {
        ui.set_min_width(250.0);
        for (index, difficulty) in rule.difficulties.iter().enumerate() {
            let chosen = band.is_some_and(|band| std::ptr::eq(band, difficulty));
            let at_this_dc = Check { dc: Some(difficulty.dc), ..check.clone() };
            let chance = settings.show_odds.then(|| chances.percent(Slot::Difficulty(index), &at_this_dc)).flatten();
            let text = format!("{} {}", difficulty.name, number(difficulty.dc));
            let chance = RichText::new(chance.unwrap_or_default()).color(theme::ACCENT);
            let button = Button::selectable(chosen, text).right_text(chance).min_size(vec2(250.0, 0.0));
            if ui.add(button).on_hover_text(&difficulty.guide).clicked() {
                *dc = Some(difficulty.dc);
            }
            if chosen && !difficulty.guide.is_empty() {
                bevy_egui::egui::Frame::new()
                    .inner_margin(vec2(9.0, 0.0))
                    .show(ui, |ui| ui.label(theme::quiet(&difficulty.guide)));
            }
        }
        if rule.default.is_none()
            && ui.selectable_label(dc.is_none(), "No DC").on_hover_text("Show the total alone").clicked()
        {
            *dc = None;
        }
    };
    ui.horizontal(|ui| {
        let size = vec2(ui.available_width() - 108.0, ui.spacing().interact_size.y);
        let name = band.map_or(if dc.is_some() { "DC" } else { "No DC" }, |band| &band.name);
        let menu = ComboBox::from_id_salt("difficulty").selected_text(name);
        widgets::drop_down(ui, "Difficulty", menu, size.x, |ui| list(ui, &mut dc));
        if dc.is_some() {
            widgets::stepper(ui, "DC", &mut dc, -LARGEST_NUMBER..=LARGEST_NUMBER, false);
        } else if ui.add_sized([102.0, size.y], Button::new("Set a DC")).clicked() {
            dc = Some(rule.difficulties.first().map_or(10, |easiest| easiest.dc));
        }
    });
    if dc != check.effective_dc() {
        check.dc = dc;
    }
}
