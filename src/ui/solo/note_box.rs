//! A field whose text becomes a note in the journal.

use bevy_egui::egui::Ui;

use crate::{
    referee::{Answer, Link},
    store::{Edit, JournalEdit},
    ui::{job::answered, widgets},
};

#[derive(Default)]
pub struct NoteBox {
    text: String,
    /// Notes that the referee has not answered for yet, oldest first.
    sent: Vec<(String, Option<Answer>)>,
    error: Option<String>,
}

impl NoteBox {
    /// The field empties at once, so that typing can go on. A note that cannot be stored comes back into it.
    pub fn show(&mut self, ui: &mut Ui, name: &str, link: &Link, after: Option<i64>) {
        for (note, answer) in self.sent.iter_mut().rev() {
            if let Some(Err(error)) = answered(answer) {
                self.text = format!("{note} {}", self.text);
                self.error = Some(format!("The note was not stored: {error}"));
            }
        }
        self.sent.retain(|(_, answer)| answer.is_some());

        let field = widgets::text_field(ui, name, &mut self.text, "Write a note and press Enter", f32::INFINITY);
        if widgets::submitted(&field) && !self.text.trim().is_empty() {
            let text = std::mem::take(&mut self.text);
            let answer = link.ask(Edit::Journal(JournalEdit::AddNote { text: text.clone(), after }));
            self.sent.push((text, Some(answer)));
            self.error = None;
        }
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
    }
}
