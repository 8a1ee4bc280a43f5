//! Messages above the tray: faults in the user's files for as long as they last, and notices until they are dismissed.

use bevy_egui::egui::{self, Align, Label, Layout, Panel, RichText, ScrollArea, Ui};

use super::{Screen, theme, widgets};
use crate::ronfile::FileError;

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (desk, looks) = (&mut *screen.desk, screen.looks);
    let problems: Vec<&FileError> = [&desk.library.problems, &looks.skins.problems, &looks.trays.problems]
        .into_iter()
        .flatten()
        .map(|(_, error)| error)
        .collect();
    let unrecorded = screen.referee.current.as_ref().and_then(|current| current.unrecorded.clone()).or(desk
        .solo
        .problem
        .as_ref()
        .map(ToString::to_string));
    if unrecorded.is_none() && problems.is_empty() && desk.notices.is_empty() {
        return;
    }
    let most_height = ui.available_height() * 0.35;
    Panel::top("notices").resizable(false).frame(theme::panel().fill(theme::CARD)).show(ui, |ui| {
        ScrollArea::vertical()
            .max_height(most_height)
            .min_scrolled_height(most_height)
            .auto_shrink([false, true])
            .show(ui, |ui| {
                if let Some(why) = unrecorded {
                    widgets::error(ui, &format!("Throws are not being recorded: {why}"));
                }
                for (index, problem) in problems.into_iter().enumerate() {
                    widgets::error(ui, &problem.summary());
                    let details = egui::CollapsingHeader::new(theme::quiet(
                        "Details. The last good version, if any, stays in play.",
                    ))
                    .id_salt(index);
                    details.show(ui, |ui| {
                        ui.add(Label::new(RichText::new(problem.to_string().trim_end()).monospace()).selectable(true))
                    });
                }
                desk.notices.retain(|notice| {
                    let row = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                        let dismissed = widgets::named(ui.button("×"), "Dismiss").clicked();
                        let text =
                            RichText::new(&notice.text).color(if notice.is_error { theme::BAD } else { theme::TEXT });
                        ui.with_layout(Layout::top_down(Align::Min), |ui| {
                            widgets::announce(&ui.add(Label::new(text).wrap().selectable(true)))
                        });
                        dismissed
                    });
                    !row.inner
                });
            });
    });
}
