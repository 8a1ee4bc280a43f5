//! Renaming, editing, ordering and removing saved checks.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_referee::{
    EditAnswer, Link, Stored,
    store::{Edit, SavedCheck},
};

use crate::{
    panels::{job::answered, theme, widgets},
    state::{Games, Notices},
};

pub struct SavedCheckForm {
    check: SavedCheck,
    error: Option<String>,
    answer: Option<EditAnswer>,
    /// What to tell the player once the edit is made.
    then_say: Option<String>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (stored, games, link): (Res<Stored>, Res<Games>, Res<Link>),
    mut notices: ResMut<Notices>,
    mut editing: Local<Option<SavedCheckForm>>,
) {
    if let Some(done) = editing.take_if(SavedCheckForm::is_done) {
        done.then_say.into_iter().for_each(|text| notices.tell(text));
    }
    widgets::heading(ui, "Saved checks");
    if stored.saved.is_empty() {
        ui.label(theme::quiet("Give a check a label, then press Save beside it."));
    }
    for (index, check) in stored.saved.iter().enumerate() {
        if editing.as_ref().is_some_and(|editing| editing.check.id == check.id) {
            editing.take_if(|editing| theme::card().show(ui, |ui| editing.form(ui, &link, &games, &stored)).inner);
            continue;
        }
        widgets::row(ui, format!("{}  {}", index + 1, check.name), &check.phrase, |ui| {
            if widgets::named(ui.button("Edit"), &format!("Edit {}", check.name)).clicked() {
                *editing = Some(SavedCheckForm { check: check.clone(), error: None, answer: None, then_say: None });
            }
            if index > 0 && widgets::named(ui.button("↑"), &format!("Move {} up", check.name)).clicked() {
                link.edit(Edit::SwapSavedChecks(check.id, stored.saved[index - 1].id));
            }
        });
    }
}

impl SavedCheckForm {
    fn is_done(&mut self) -> bool {
        let Some(outcome) = answered(&mut self.answer) else { return false };
        self.error = outcome.err().map(|error| error.to_string());
        self.error.is_none()
    }

    /// Shows the fields and the buttons, and says whether Cancel was clicked.
    fn form(&mut self, ui: &mut Ui, link: &Link, games: &Games, stored: &Stored) -> bool {
        let check = &mut self.check;
        widgets::text_field(ui, "Saved check's name", &mut check.name, "Name", f32::INFINITY);
        widgets::text_field(ui, "Saved check's phrase", &mut check.phrase, "Check", f32::INFINITY);
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
        let [save, cancel, delete] =
            ui.horizontal(|ui| ["Keep changes", "Cancel", "Delete"].map(|answer| ui.button(answer).clicked())).inner;
        if save {
            self.then_say = None;
            // The clean form is what a character's rename looks for.
            match games.read_check(&check.phrase, &stored.sheets) {
                Ok(read) => {
                    self.answer =
                        Some(link.ask(Edit::UpdateSavedCheck(SavedCheck {
                            phrase: read.reusable_phrase(),
                            ..check.clone()
                        })))
                }
                Err(error) => self.error = Some(error.to_string()),
            }
        } else if delete {
            self.then_say = Some(format!("Deleted {}, which was: {}", check.name, check.phrase));
            self.answer = Some(link.ask(Edit::RemoveSavedCheck(check.id)));
        }
        cancel
    }
}
