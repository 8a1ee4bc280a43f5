//! The plate over the tray in a run: the hero, their meters, the clock, and what they carry.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{Align, Color32, Label, Layout, Ui, ecolor::Hsva, vec2};
use pipfall_common::names::same_name;
use pipfall_looks::Looks;
use pipfall_referee::Stored;
use pipfall_rules::Ruleset;

use crate::panels::{cast, clocks, theme, widgets};

const NAME_WIDTH: f32 = 104.0;
const CLOCK_WIDTH: f32 = 108.0;
const METER_WIDTHS: (f32, f32) = (78.0, 130.0);

pub fn show(InMut(ui): InMut<Ui>, stored: Res<Stored>, looks: Res<Looks>) {
    let Some(in_play) = &stored.run else { return };
    let (page, sheets, clocks) = (&in_play.page, in_play.run.sheets(), in_play.run.clocks());
    let edge = theme::mood(ui.ctx()).edge;
    widgets::edged_plate(ui, edge, |ui| {
        ui.spacing_mut().item_spacing = vec2(10.0, 2.0);
        ui.spacing_mut().interact_size.y = 38.0;
        ui.horizontal_wrapped(|ui| {
            if !theme::is_compact(ui.ctx()) {
                ui.add(cast::avatar(&ui.ctx().clone(), &looks, &sheets[0]));
                ui.allocate_ui_with_layout(vec2(NAME_WIDTH, 38.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.set_width(NAME_WIDTH);
                    ui.add(Label::new(theme::display(&page.hero, 16.0)).wrap())
                });
            }
            let for_meters = ui.available_size_before_wrap().x - clocks.len() as f32 * (CLOCK_WIDTH + 10.0);
            let width =
                (for_meters / page.meters.len().max(1) as f32 - 10.0).clamp(METER_WIDTHS.0, METER_WIDTHS.1).floor();
            for meter in &page.meters {
                let colour = colour_of(&meter.name, &in_play.run.adventure.game).unwrap_or(edge);
                ui.allocate_ui(vec2(width, 30.0), |ui| {
                    widgets::meter_bar(ui, &meter.name, meter.now.into(), meter.max.into(), colour)
                });
            }
            for clock in &clocks {
                ui.allocate_ui(vec2(CLOCK_WIDTH, 38.0), |ui| ui.horizontal(|ui| clocks::running_out(ui, clock)));
            }
        });
        if !page.items.is_empty() {
            ui.add(Label::new(theme::quiet(format!("You have: {}", page.items.join(", ")))).wrap());
        }
    });
}

/// The colour that a game gives a meter: red for harm, gold for what is spent, or that of its own dice.
fn colour_of(meter: &str, game: &Ruleset) -> Option<Color32> {
    /// A bar this bright stands out from its track.
    const LEAST_BRIGHTNESS: f32 = 0.6;
    if game.harm_names().iter().any(|harm| same_name(harm, meter)) {
        return Some(theme::HEALTH);
    }
    if game.resource(meter).is_some() {
        return Some(theme::ACCENT);
    }
    let [red, green, blue] = game.groups.iter().find(|dice| same_name(&dice.id, meter))?.colour?;
    let of_the_dice = Hsva::from(Color32::from_rgb(red, green, blue));
    Some(Hsva { v: of_the_dice.v.max(LEAST_BRIGHTNESS), ..of_the_dice }.into())
}
