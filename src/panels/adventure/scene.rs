//! The left column of a run: what the last choice came to, the scene, and its choices.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Id, Label, Margin, ScrollArea, Ui};
use pipfall_adventures::{Chapter, Page};
use pipfall_referee::{Command, RunCommand};

use super::choices;
use crate::panels::{panel::scrolling, theme, throwing::Throwing, widgets};

/// The most of the column's height that the choices take before they scroll.
const CHOICES_SHARE: f32 = 0.6;

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing) {
    let Some((page, place)) =
        throwing.stored.run.as_ref().map(|run| (run.page.clone(), (run.campaign, run.run.steps_taken())))
    else {
        return;
    };
    let margin = if theme::is_compact(ui.ctx()) { Margin::symmetric(11, 7) } else { Margin::symmetric(16, 10) };
    widgets::plate_with_margin(ui, margin, |ui| {
        let tallest_choices = ui.available_height() * CHOICES_SHARE;
        widgets::row(ui, theme::display(&page.adventure, 16.0).color(theme::mood(ui.ctx()).edge), "", |ui| {
            let leave = ui.add(Button::new(theme::quiet("Leave")).frame_when_inactive(false));
            if leave.on_hover_text("The run is kept. Go on with it from the adventure's page.").clicked() {
                throwing.link.send(Command::Run(RunCommand::Leave));
            }
        });
        ui.separator();

        // The story takes the height that the choices left in the frame before.
        let id = Id::new("height of the choices");
        let choices_height: f32 = ui.data(|data| data.get_temp(id).unwrap_or_default());
        let story = ScrollArea::vertical().id_salt(("story", place)).min_scrolled_height(0.0).auto_shrink(false);
        let height = (ui.available_height() - choices_height - ui.spacing().item_spacing.y).max(0.0);
        story.max_height(height).show(ui, |ui| tell(ui, &page));
        let shown =
            ui.scope(|ui| scrolling(ui, "choices", tallest_choices, |ui| choices::show(ui, &page, &mut throwing)));
        if (shown.response.rect.height() - choices_height).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, shown.response.rect.height()));
            ui.ctx().request_repaint();
        }
    });
}

fn tell(ui: &mut Ui, page: &Page) {
    let size = if theme::is_compact(ui.ctx()) { 15.5 } else { 18.0 };
    if let Some(last) = &page.last {
        what_came_of_it(ui, last, size - 1.0);
    }
    let colour = match &page.ending {
        Some(ending) => {
            if ending.won {
                theme::ACCENT
            } else {
                theme::BAD
            }
        }
        None => theme::TEXT,
    };
    ui.add(Label::new(theme::display(&page.title, (size * 1.55).round()).color(colour)).wrap());
    widgets::announce(&ui.add(Label::new(theme::prose(&page.text, size)).wrap()));
    if let Some(tip) = &page.tip {
        ui.add_space(4.0);
        theme::card().inner_margin(7).show(ui, |ui| ui.add(Label::new(theme::quiet(tip).color(theme::WARNING)).wrap()));
    }
}

fn what_came_of_it(ui: &mut Ui, last: &Chapter, size: f32) {
    let colour = last.success.map_or(theme::QUIET, |success| if success { theme::GOOD } else { theme::BAD });
    ui.add(Label::new(theme::bold(&last.choice, 12.0).color(colour)).wrap());
    if !last.outcome.is_empty() {
        let words = theme::prose(&last.outcome, size).color(theme::TEXT.lerp_to_gamma(theme::QUIET, 0.45));
        widgets::announce(&ui.add(Label::new(words).wrap()));
    }
    if !last.changes.is_empty() {
        let changes: Vec<&str> = last.changes.iter().map(|change| change.words.as_str()).collect();
        let changes = pipfall_common::text::sentence(&changes.join(", "));
        ui.add(Label::new(theme::bold(changes, 12.0).color(theme::ACCENT)).wrap());
    }
    ui.separator();
}
