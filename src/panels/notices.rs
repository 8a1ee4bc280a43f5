//! Messages that lie over the tray: faults for as long as they last, and notices until they fade.

use std::time::Duration;

use bevy::prelude::World;
use bevy_egui::egui::{self, Align, Align2, Area, Context, Label, Layout, Rect, RichText, ScrollArea, Ui};
use pipfall_common::ronfile::FileError;
use pipfall_looks::Looks;
use pipfall_referee::{Notice, Storage, Stored};

use super::{
    files,
    panel::{float, run},
    shortcuts::Typing,
    theme, widgets,
};
use crate::state::{Current, Games, Notices};

const FADE_SECONDS: f64 = 0.5;

/// How long a notice stays: long enough to read it slowly, and twice that for an error.
fn seconds_shown(notice: &Notice) -> f64 {
    (4.0 + notice.text.len() as f64 / 20.0) * if notice.is_error { 2.0 } else { 1.0 }
}

pub fn show(context: &Context, world: &mut World, room: Rect) {
    let room = room.with_min_y(room.bottom() - room.height() * 0.45);
    let is_lost = world.resource::<Stored>().lost.is_some();
    let offer = |ui: &mut Ui| run(ui, world, files::offer_lost_journal);
    let offer_top = is_lost.then(|| float(context, "lost journal", room, Align2::LEFT_BOTTOM, offer).top());
    let room = room.translate(egui::Vec2::Y * offer_top.map_or(0.0, |top| top - theme::GAP - room.bottom()));
    let faults_top = faults(context, world, room);
    let room = room.translate(egui::Vec2::Y * faults_top.map_or(0.0, |top| top - theme::GAP - room.bottom()));
    passing(context, &mut world.resource_mut::<Notices>(), room);
}

/// Shows the faults that still hold, on one card. Gives the card's top, if there are any.
fn faults(context: &Context, world: &World, room: Rect) -> Option<f32> {
    let (looks, stored) = (world.resource::<Looks>(), world.resource::<Stored>());
    let bad_files = [&world.resource::<Games>().problems, &looks.skins.problems, &looks.trays.problems];
    let bad_files: Vec<&FileError> = bad_files.into_iter().flatten().map(|(_, error)| error).collect();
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
    let stopped = world.resource::<Notices>().referee_stopped.as_ref();
    if stopped.is_none() && unrecorded.is_none() && warnings.is_empty() && bad_files.is_empty() {
        return None;
    }
    let contents = |ui: &mut Ui| {
        if let Some(cause) = stopped {
            let advice = "Every result that you saw is stored. Please start Pipfall again.";
            widgets::error(
                ui,
                &format!("Pipfall has met a fault of its own, and can throw no more: {cause}. {advice}"),
            );
        }
        if let Some(why) = unrecorded {
            widgets::error(ui, &format!("Throws are not being recorded: {why}"));
        }
        for warning in warnings {
            widgets::announce(&ui.label(RichText::new(warning).color(theme::WARNING)));
        }
        for (index, error) in bad_files.into_iter().enumerate() {
            bad_file(ui, error, index);
        }
    };
    let scrolling = ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink([false, true]);
    Some(float(context, "faults", room, Align2::LEFT_BOTTOM, |ui| _ = scrolling.show(ui, contents)).top())
}

fn passing(context: &Context, notices: &mut Notices, room: Rect) {
    let now = context.input(|input| input.time);
    let seconds_left = |(notice, since): &(Notice, Option<f64>)| seconds_shown(notice) - (now - since.unwrap_or(now));
    notices.shown.retain(|notice| seconds_left(notice) > 0.0);
    if notices.shown.is_empty() {
        notices.next_fade = None;
        return;
    }
    let area = Area::new("notices".into()).pivot(Align2::LEFT_BOTTOM).fixed_pos(room.left_bottom()).fade_in(false);
    area.show(context, |ui| {
        ui.set_width(room.width());
        notices.shown.retain_mut(|shown| {
            ui.set_opacity((seconds_left(shown) / FADE_SECONDS).min(1.0) as f32);
            let card = theme::floating().show(ui, |ui| dismissable(ui, &shown.0));
            // A notice's time starts afresh for as long as the pointer is on it.
            shown.1 = shown.1.or(Some(now)).filter(|_| !card.response.contains_pointer());
            !card.inner
        });
    });
    let soonest = notices.shown.iter().filter(|(_, since)| since.is_some()).map(seconds_left).reduce(f64::min);
    notices.next_fade = soonest.map(|seconds| Duration::from_secs_f64((seconds - FADE_SECONDS).max(0.0)));
}

fn bad_file(ui: &mut Ui, error: &FileError, index: usize) {
    widgets::error(ui, &error.summary());
    let details = egui::CollapsingHeader::new(theme::quiet("Details. The last good version, if any, stays in play."));
    details.id_salt(index).show(ui, |ui| {
        ui.add(Label::new(RichText::new(error.to_string().trim_end()).monospace()).selectable(true));
    });
}

/// Shows a notice with a button to dismiss it, and says whether that was clicked.
fn dismissable(ui: &mut Ui, notice: &Notice) -> bool {
    let text = RichText::new(&notice.text).color(if notice.is_error { theme::BAD } else { theme::TEXT });
    let row =
        ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
            let dismissed = widgets::named(ui.button("×"), "Dismiss").clicked();
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                widgets::announce(&ui.add(Label::new(text).wrap().selectable(true)))
            });
            dismissed
        });
    row.inner
}
