//! The name, and the box in which a check is typed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Id, Layout, Ui};

use super::{theme, throwing::Throwing, widgets};
use crate::{rules::CheckError, text::sentence};

const NAME_WIDTH: f32 = 84.0;
/// For the buttons after the box.
const BUTTONS_WIDTH: f32 = 108.0;

#[derive(Resource, Default)]
pub struct QuickEntry {
    phrase: String,
    error: Option<CheckError>,
    /// How the dice that are typed are understood.
    read_back: Option<String>,
}

pub fn quick_entry_id() -> Id {
    Id::new("quick entry")
}

pub fn quick_entry(InMut(ui): InMut<Ui>, mut entry: ResMut<QuickEntry>, mut throwing: Throwing) {
    ui.allocate_ui_with_layout(egui::vec2(NAME_WIDTH, 28.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(NAME_WIDTH);
        ui.label(theme::bold("Pipfall", 20.0).color(theme::ACCENT));
    });
    let field = widgets::one_line(&mut entry.phrase)
        .id(quick_entry_id())
        .margin(egui::vec2(10.0, 6.0))
        .desired_width(ui.available_width() - BUTTONS_WIDTH)
        .hint_text("Type a check and press Enter, such as  d20+5 adv dc=15");
    let field = widgets::named(ui.add(field), "Quick check");
    if field.changed() {
        entry.read(&throwing);
    }
    if widgets::submitted(&field) && !entry.phrase.trim().is_empty() {
        entry.throw(&mut throwing);
        if entry.error.is_none() {
            // Enter throws it again, and typing replaces it.
            widgets::select_all(&field, &entry.phrase);
        }
    }
}

impl QuickEntry {
    /// Half a phrase is seldom sound, so an error waits for Enter.
    fn read(&mut self, throwing: &Throwing) {
        self.error = None;
        self.read_back = throwing.read(&self.phrase).ok().and_then(|check| check.read_back());
    }

    fn throw(&mut self, throwing: &mut Throwing) {
        let thrown = throwing.read(&self.phrase).and_then(|check| {
            let spends = check.costs().next().is_some();
            throwing.fill_and_throw(check).map(|()| spends)
        });
        // A second Enter must not spend again.
        if thrown == Ok(true) {
            self.phrase.clear();
        }
        // Once it is thrown, the check's own panel reads it back.
        (self.error, self.read_back) = (thrown.err(), None);
    }
}

pub fn under_the_box(InMut(ui): InMut<Ui>, mut entry: ResMut<QuickEntry>, mut throwing: Throwing) {
    if entry.error.is_none() && entry.read_back.is_none() {
        return;
    }
    ui.horizontal_top(|ui| {
        ui.add_space(NAME_WIDTH + 16.0);
        if let Some(words) = &entry.read_back {
            ui.add(egui::Label::new(theme::quiet(sentence(words))).wrap());
        }
        if let Some(reading) = entry.error.as_ref().and_then(|error| widgets::refusal(ui, error)) {
            entry.phrase = reading;
            entry.throw(&mut throwing);
        }
    });
}
