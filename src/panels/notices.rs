//! Messages at the foot of a side column: faults for as long as they last, and notices for a few seconds.

use std::time::Duration;

use bevy::prelude::World;
use bevy_egui::egui::{self, Align, Label, Layout, RichText, Ui};
use pipfall_looks::Looks;
use pipfall_referee::{Notice, Storage, Stored};

use super::{
    adventure::AdventureFiles,
    files,
    panel::{run, scrolling},
    shortcuts::Typing,
    theme, widgets,
};
use crate::state::{Current, Games, Notices};

/// How long a notice stays: long enough to read it slowly, and twice that for an error.
fn seconds_shown(notice: &Notice) -> f64 {
    (4.0 + notice.text.len() as f64 / 20.0) * if notice.is_error { 2.0 } else { 1.0 }
}

/// Shows whatever messages there are. They scroll once they are taller than `tallest`.
pub fn show(ui: &mut Ui, world: &mut World, tallest: f32) {
    let now = ui.input(|input| input.time);
    let seconds_left = |(notice, since): &(Notice, Option<f64>)| seconds_shown(notice) - (now - since.unwrap_or(now));
    world.resource_mut::<Notices>().shown.retain(|notice| seconds_left(notice) > 0.0);
    let (faults, is_lost) = (Faults::find(world), world.resource::<Stored>().lost.is_some());
    if is_lost || !faults.is_empty() || !world.resource::<Notices>().shown.is_empty() {
        scrolling(ui, "notices", tallest, |ui| {
            passing(ui, &mut world.resource_mut::<Notices>(), now);
            if is_lost {
                widgets::plate(ui, |ui| run(ui, world, files::offer_lost_journal));
            }
            if !faults.is_empty() {
                widgets::plate(ui, |ui| faults.show(ui));
            }
        });
    }
    let mut notices = world.resource_mut::<Notices>();
    let soonest = notices.shown.iter().filter(|(_, since)| since.is_some()).map(seconds_left).reduce(f64::min);
    notices.next_expiry = soonest.map(Duration::from_secs_f64);
}

/// What is wrong now, and stays on show until it is put right.
struct Faults {
    errors: Vec<String>,
    warnings: Vec<&'static str>,
    /// The summary and the details of each file that cannot be read.
    bad_files: Vec<(String, String)>,
}

impl Faults {
    fn find(world: &World) -> Self {
        let (looks, stored) = (world.resource::<Looks>(), world.resource::<Stored>());
        let bad_files = [&world.resource::<Games>().problems, &looks.skins.problems, &looks.trays.problems];
        let bad_files = bad_files.into_iter().flatten().map(|(_, error)| error);
        let bad_files = bad_files.chain(world.resource::<AdventureFiles>().problems());
        let bad_files = bad_files.map(|error| (error.summary(), error.to_string())).collect();
        let unrecorded = match world.resource::<Current>().ruling.as_ref().map(|ruling| &ruling.storage) {
            Some(Storage::Failed(why)) => Some(why),
            _ => stored.problem.as_ref(),
        };
        let mut warnings = Vec::new();
        if stored.is_waiting {
            warnings.push("Another program is writing to the journal. Play on: it is all stored once that is done.");
        }
        if *world.resource::<Typing>() == Typing::IntoNothing {
            warnings.push("You were typing, so the shortcuts are off. Press Escape to turn them on.");
        }
        let stopped = world.resource::<Notices>().referee_stopped.as_ref().map(|cause| {
            let advice = "Every result that you saw is stored. Please start Pipfall again.";
            format!("Pipfall has met a fault of its own, and can throw no more: {cause}. {advice}")
        });
        let errors = stopped.into_iter().chain(unrecorded.map(|why| format!("Throws are not being recorded: {why}")));
        Self { errors: errors.collect(), warnings, bad_files }
    }

    fn is_empty(&self) -> bool {
        self.errors.is_empty() && self.warnings.is_empty() && self.bad_files.is_empty()
    }

    fn show(&self, ui: &mut Ui) {
        for error in &self.errors {
            widgets::error(ui, error);
        }
        for &warning in &self.warnings {
            widgets::announce(&ui.label(RichText::new(warning).color(theme::WARNING)));
        }
        for (index, (summary, details)) in self.bad_files.iter().enumerate() {
            widgets::error(ui, summary);
            ui.label(theme::quiet("The last good version, if any, stays in play."));
            egui::CollapsingHeader::new(theme::quiet("Details")).id_salt(index).show_unindented(ui, |ui| {
                ui.add(Label::new(RichText::new(details.trim_end()).monospace()).wrap().selectable(true));
            });
        }
    }
}

/// Shows the notices, the newest first. One goes at once when its time is up, since a fade would keep the window drawing.
fn passing(ui: &mut Ui, notices: &mut Notices, now: f64) {
    for place in (0..notices.shown.len()).rev() {
        let (notice, since) = &mut notices.shown[place];
        let edge = if notice.is_error { theme::BAD } else { theme::ACCENT };
        let card = widgets::plate(ui, |ui| dismissable(ui, notice));
        ui.painter().rect_stroke(card.response.rect, theme::PLATE_RADIUS, (1.5, edge), egui::StrokeKind::Inside);
        // A notice's time starts afresh for as long as the pointer is on it.
        *since = since.or(Some(now)).filter(|_| !card.response.contains_pointer());
        if card.inner {
            notices.shown.remove(place);
        }
    }
}

/// Shows a notice with a button to dismiss it, and says whether that was clicked.
fn dismissable(ui: &mut Ui, notice: &Notice) -> bool {
    let text = RichText::new(&notice.text).size(13.0).color(if notice.is_error { theme::BAD } else { theme::TEXT });
    let row =
        ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
            let dismissed =
                widgets::named(ui.add(egui::Button::new("×").small().frame_when_inactive(false)), "Dismiss").clicked();
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                widgets::announce(&ui.add(Label::new(text).wrap().selectable(true)))
            });
            dismissed
        });
    row.inner
}
