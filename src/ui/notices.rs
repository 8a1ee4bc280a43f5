//! Messages above the tray: faults for as long as they last, and notices until they are dismissed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Label, Layout, Panel, RichText, ScrollArea, Ui};

use super::{shortcuts::Typing, theme, widgets};
use crate::{
    client::{Current, Games, Notices},
    looks::Looks,
    referee::{Keeping, Notice, Stored},
    ronfile::FileError,
};

pub fn show(
    InMut(ui): InMut<Ui>,
    (games, looks): (Res<Games>, Res<Looks>),
    (current, stored, typing): (Res<Current>, Res<Stored>, Res<Typing>),
    mut notices: ResMut<Notices>,
) {
    let bad_files = [&games.problems, &looks.skins.problems, &looks.trays.problems];
    let bad_files: Vec<&FileError> = bad_files.into_iter().flatten().map(|(_, error)| error).collect();
    let unrecorded = match current.ruling.as_ref().map(|ruling| &ruling.keeping) {
        Some(Keeping::Failed(why)) => Some(why),
        _ => stored.problem.as_ref(),
    };
    let mut warnings = Vec::new();
    if stored.is_waiting {
        warnings.push("Another program is writing to the journal. Play on: it is all stored once that is done.");
    }
    if *typing == Typing::IntoNothing {
        warnings.push("You were typing, so the shortcuts are off. Press Escape to turn them on.");
    }
    if unrecorded.is_none() && warnings.is_empty() && bad_files.is_empty() && notices.0.is_empty() {
        return;
    }

    let most_height = ui.available_height() * 0.35;
    let scrolling =
        ScrollArea::vertical().max_height(most_height).min_scrolled_height(most_height).auto_shrink([false, true]);
    Panel::top("notices").resizable(false).frame(theme::panel().fill(theme::CARD)).show(ui, |ui| {
        scrolling.show(ui, |ui| {
            if let Some(why) = unrecorded {
                widgets::error(ui, &format!("Throws are not being recorded: {why}"));
            }
            for warning in warnings {
                widgets::announce(&ui.label(RichText::new(warning).color(theme::WARNING)));
            }
            for (index, error) in bad_files.into_iter().enumerate() {
                bad_file(ui, error, index);
            }
            notices.0.retain(|notice| !dismissable(ui, notice));
        });
    });
}

fn bad_file(ui: &mut Ui, error: &FileError, index: usize) {
    widgets::error(ui, &error.summary());
    let details = egui::CollapsingHeader::new(theme::quiet("Details. The last good version, if any, stays in play."));
    details.id_salt(index).show(ui, |ui| {
        ui.add(Label::new(RichText::new(error.to_string().trim_end()).monospace()).selectable(true));
    });
}

/// Says whether it was dismissed.
fn dismissable(ui: &mut Ui, notice: &Notice) -> bool {
    let text = RichText::new(&notice.text).color(if notice.is_error { theme::BAD } else { theme::TEXT });
    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        let dismissed = widgets::named(ui.button("×"), "Dismiss").clicked();
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            widgets::announce(&ui.add(Label::new(text).wrap().selectable(true)))
        });
        dismissed
    });
    row.inner
}
