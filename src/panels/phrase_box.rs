//! The box in which a check is typed. Typing changes the draft, and picking dice from the rack changes the box.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Id, Ui};
use pipfall_common::text::sentence;
use pipfall_rules::CheckError;

use super::{draft::Draft, panel::float, theme, throwing::Throwing, widgets};

#[derive(Resource, Default)]
pub struct PhraseBox {
    phrase: String,
    error: Option<CheckError>,
    /// The typed dice said back in words, to show how they were understood.
    read_back: Option<String>,
    /// The draft's phrase when the box last looked, and whether it was sound dice notation.
    followed: (String, bool),
}

pub fn field_id() -> Id {
    Id::new("quick entry")
}

pub fn show(InMut(ui): InMut<Ui>, mut entry: ResMut<PhraseBox>, mut throwing: Throwing) {
    entry.follow(&throwing.draft, ui.memory(|memory| memory.has_focus(field_id())));
    let field = widgets::one_line(&mut entry.phrase)
        .id(field_id())
        .margin(egui::vec2(10.0, 6.0))
        .desired_width(ui.available_width())
        .hint_text("Or type:  d20+5 adv");
    let field = widgets::named(ui.add(field), "Quick check");
    if field.changed() {
        entry.read(&mut throwing);
    }
    if widgets::submitted(&field) && !entry.phrase.trim().is_empty() {
        entry.throw(&mut throwing);
        if entry.error.is_none() {
            // Enter throws it again, and typing replaces it.
            widgets::select_all(&field, &entry.phrase);
        }
    }
    if entry.error.is_some() || (entry.read_back.is_some() && field.has_focus()) {
        let room = egui::Rect::from_min_size(field.rect.left_top() - egui::vec2(11.0, 322.0), egui::vec2(440.0, 300.0));
        float(ui.ctx(), "phrase's reading", room, Align2::LEFT_BOTTOM, |ui| entry.over_the_box(ui, &mut throwing));
    }
}

impl PhraseBox {
    /// Copies the draft's dice notation into the box when it changes. A game's check has its own panel, and leaves the
    /// box empty.
    fn follow(&mut self, draft: &Draft, is_typed_in: bool) {
        let has_dice = draft.is_notation() && draft.progress.saved.is_none() && !draft.rack().is_empty();
        let now = (draft.check.reusable_phrase(), has_dice);
        if std::mem::replace(&mut self.followed, now.clone()) != now && !is_typed_in {
            (self.phrase, self.error) = (if has_dice { now.0 } else { String::new() }, None);
        }
    }

    /// Makes the phrase the draft, if it is sound. An error waits for Enter, since half a phrase is seldom sound.
    fn read(&mut self, throwing: &mut Throwing) {
        (self.error, self.read_back) = (None, None);
        if let Ok(check) = throwing.read(&self.phrase) {
            self.read_back = check.read_back();
            throwing.set_up(&check);
        }
    }

    fn throw(&mut self, throwing: &mut Throwing) {
        let thrown = throwing.read(&self.phrase).and_then(|check| {
            let spends = check.costs().next().is_some();
            throwing.fill_and_throw(check).map(|()| spends)
        });
        // A phrase that spent is cleared, so that a second Enter does not spend again.
        if thrown == Ok(true) {
            self.phrase.clear();
        }
        // Once it is thrown, the check's own panel reads it back.
        (self.error, self.read_back) = (thrown.err(), None);
    }

    fn over_the_box(&mut self, ui: &mut Ui, throwing: &mut Throwing) {
        if let Some(words) = &self.read_back {
            ui.add(egui::Label::new(theme::quiet(sentence(words))).wrap());
        }
        if let Some(reading) = self.error.as_ref().and_then(|error| widgets::refusal(ui, error)) {
            self.phrase = reading;
            self.throw(throwing);
        }
    }
}
