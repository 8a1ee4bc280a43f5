//! Where the story is written. What is not in the journal yet is kept in a file, so that a kill loses none of it.

use std::{fs, io};

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, KeyboardShortcut, Modifiers, ScrollArea, Ui};
use pipfall_common::files::write_whole_without_waiting;
use pipfall_referee::{
    EditAnswer, Link, Stored,
    store::{Edit, JournalEdit},
};

use crate::{
    panels::{job::answered, theme, widgets},
    state::{Home, Notices},
};

const UNFINISHED_FILE: &str = "unfinished.md";
const HINT: &str = "What happens? Markdown works here.";

#[derive(Resource, Default)]
pub struct NoteBox {
    text: String,
    /// The entry that the note is to follow, if not the last.
    pub after: Option<i64>,
    /// Notes that the referee has not answered for yet, oldest first.
    sent: Vec<(String, Option<EditAnswer>)>,
    error: Option<String>,
    /// What the file holds.
    kept: String,
}

/// Puts back into the field what was being written when Pipfall last ended.
pub fn load_unfinished(home: Res<Home>, mut note: ResMut<NoteBox>) {
    note.text =
        home.0.as_ref().and_then(|home| fs::read_to_string(home.join(UNFINISHED_FILE)).ok()).unwrap_or_default();
    note.kept = note.text.clone();
}

/// When the campaign changes, forgets the entry that the note was to follow, which is in the other campaign.
pub fn follow_the_campaign(stored: Res<Stored>, mut note: ResMut<NoteBox>, mut last: Local<Option<i64>>) {
    let current = stored.campaigns.iter().find(|campaign| campaign.current).map(|campaign| campaign.id);
    if std::mem::replace(&mut *last, current) != current {
        note.after = None;
    }
}

/// Keeps all unstored writing in its file. A note that could not be stored comes back into the field.
pub fn save_unfinished(home: Res<Home>, mut note: ResMut<NoteBox>, mut notices: ResMut<Notices>) {
    let note = &mut *note;
    for (sent, answer) in note.sent.iter_mut().rev() {
        if let Some(Err(error)) = answered(answer) {
            note.text = format!("{sent}\n\n{}", note.text);
            note.error = Some(format!("This was not stored: {error}"));
        }
    }
    note.sent.retain(|(_, answer)| answer.is_some());

    let parts = note.sent.iter().map(|(sent, _)| sent.as_str()).chain([note.text.as_str()]);
    let unfinished = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
    if let Some(home) = home.0.as_ref().filter(|_| unfinished != note.kept) {
        let file = home.join(UNFINISHED_FILE);
        let written =
            if unfinished.is_empty() { fs::remove_file(file) } else { write_whole_without_waiting(&file, &unfinished) };
        if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::NotFound) {
            notices.warn(format!("What you are writing could not be saved as you type: {error}"));
        }
        note.kept = unfinished;
    }
}

impl NoteBox {
    /// The field empties at once, so that typing can go on. Says whether something was added at the story's end.
    pub fn show(&mut self, ui: &mut Ui, link: &Link) -> bool {
        if self.after.is_some() {
            let words = theme::quiet("This goes after the entry that you chose.").color(theme::ACCENT);
            self.after.take_if(|_| {
                widgets::row(ui, words, "", |ui| widgets::small_button(ui, "At the end instead").clicked())
            });
        }
        let area = widgets::lines(&mut self.text, HINT, 4).font(egui::FontId::proportional(15.0));
        let area = area.return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
        let scrolling = ScrollArea::vertical()
            .id_salt("writing")
            .max_height(200.0)
            .min_scrolled_height(200.0)
            .stick_to_bottom(true);
        let field = scrolling.show(ui, |ui| widgets::text_area(ui, "New note", area)).inner;
        self.error.iter().for_each(|error| widgets::error(ui, error));

        let has_words = !self.text.trim().is_empty();
        let (paragraph, scene) =
            widgets::row(ui, theme::quiet("Enter adds it. Shift+Enter is a new line."), "", |ui| {
                ui.add_enabled_ui(has_words, |ui| {
                    let paragraph = widgets::named(widgets::small_button(ui, "Add"), "Add the paragraph").clicked();
                    (
                        paragraph,
                        widgets::small_button(ui, "As a scene").on_hover_text("Make it a scene's heading").clicked(),
                    )
                })
                .inner
            });
        if !has_words || !(paragraph || scene || widgets::submitted(&field)) {
            return false;
        }
        let text = std::mem::take(&mut self.text);
        let text = if scene { format!("## {}", text.trim().trim_start_matches(['#', ' '])) } else { text };
        let after = self.after.take();
        self.sent.push((text.clone(), Some(link.ask(Edit::Journal(JournalEdit::AddNote { text, after })))));
        self.error = None;
        field.request_focus();
        after.is_none()
    }
}
