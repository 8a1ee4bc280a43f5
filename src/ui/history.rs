//! This sitting's checks, newest first.

use bevy_egui::egui::{Align, Label, Layout, ScrollArea, Ui, vec2};

use super::{Screen, theme, widgets};

const ROW_HEIGHT: f32 = 38.0;

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    widgets::heading(ui, "History");
    if desk.history.is_empty() {
        ui.label(theme::quiet("Your throws will be listed here."));
    }
    let mut again = None;
    ScrollArea::vertical().id_salt("history").auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        desk.history.len(),
        |ui, rows| {
            for ruling in desk.history.iter().rev().skip(rows.start).take(rows.len()) {
                let (scored, headline) = (&ruling.scored, ruling.scored.verdict.headline());
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width(), ROW_HEIGHT),
                    Layout::right_to_left(Align::Center),
                    |ui| {
                        if ui.button("Again").on_hover_text("Throw this check again").clicked() {
                            again = Some(scored.asked.clone());
                        }
                        let text = ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            ui.spacing_mut().item_spacing.y = 1.0;
                            ui.add(
                                Label::new(theme::bold(&headline.title, 14.0).color(theme::tone(headline.tone)))
                                    .truncate(),
                            );
                            ui.add(Label::new(theme::quiet(scored.subject())).truncate());
                        });
                        text.response.on_hover_text(scored.line());
                    },
                );
            }
        },
    );
    if let Some(phrase) = again {
        let thrown = desk.throw_phrase(&phrase);
        desk.report(thrown);
    }
}
