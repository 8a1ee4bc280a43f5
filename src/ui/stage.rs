//! The stage: the dice and a result card, on a flat key colour.

use bevy::color::{Hsva, Hue};
use bevy_egui::egui::{self, Align, Color32, Label, Layout, Panel, RichText, Ui};

use super::{Screen, theme, tray_input, widgets};
use crate::table::{Rgb, palette};

const CARD_WIDTH: f32 = 620.0;

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>, covered: bool) {
    // The room is kept whether or not there is a card, so that the dice never jump.
    let sides = screen
        .referee
        .current
        .as_ref()
        .filter(|current| !current.play.check.private)
        .map_or(1, |current| current.play.check.sides.len());
    let panel = Panel::bottom("stage card")
        .resizable(false)
        .show_separator_line(false)
        .exact_size((150.0 + 30.0 * sides as f32).min(ui.available_height() * 0.6));
    panel.frame(egui::Frame::NONE).show(ui, |ui| ui.vertical_centered(|ui| card(ui, screen)));
    egui::CentralPanel::no_frame().show(ui, |ui| tray_input::handle(ui, screen, covered));
}

fn card(ui: &mut Ui, screen: &Screen<'_>) {
    let Some(scored) = screen.referee.scored().filter(|scored| !scored.verdict.check.private) else { return };
    let headline = scored.verdict.headline();
    let colour = safe_from_key(theme::tone(headline.tone), screen.settings.key_colour);
    ui.set_max_width(CARD_WIDTH.min(ui.available_width() - 32.0));
    theme::card().fill(theme::PANEL).corner_radius(14).inner_margin(egui::vec2(20.0, 12.0)).show(ui, |ui| {
        ui.with_layout(Layout::top_down(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let line = |ui: &mut Ui, text: RichText| ui.add(Label::new(text).truncate());
            line(ui, RichText::new(scored.caption()).size(19.0).color(theme::QUIET));
            widgets::announce(&line(ui, theme::bold(headline.title, 40.0).color(colour)));
            for arithmetic in scored.arithmetic_lines() {
                line(ui, RichText::new(arithmetic).size(21.0));
            }
            if !screen.referee.offers().is_empty() {
                line(ui, RichText::new(scored.pending_words()).size(19.0).color(theme::QUIET));
            }
        });
    });
}

/// Letters of the key's own hue would be cut out of the picture.
fn safe_from_key(colour: Color32, key: Rgb) -> Color32 {
    let [one, other] = [[colour.r(), colour.g(), colour.b()], key].map(|rgb| Hsva::from(palette::colour(rgb)).hue());
    if ((one - other + 540.0) % 360.0 - 180.0).abs() < 60.0 { theme::TEXT } else { colour }
}
