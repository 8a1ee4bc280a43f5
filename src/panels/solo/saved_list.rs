//! Lists the saved checks by whose they are, to order them and to start editing one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_referee::store::{Edit, SavedCheck};

use crate::panels::{theme, throwing::Throwing, widgets};

/// `mending` is a saved check whose phrase cannot be read, so that the controls cannot show it and it is edited as text.
pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut mending: Local<Option<SavedCheck>>) {
    widgets::heading(ui, "Saved checks");
    let mut saved = throwing.stored.saved.to_vec();
    if saved.is_empty() {
        ui.label(theme::quiet("Set a check up, and press Save beside its title."));
    }
    saved.sort_by_key(|check| check.owner);
    for of_one_owner in saved.chunk_by(|one, next| one.owner == next.owner) {
        for (index, check) in of_one_owner.iter().enumerate() {
            if let Some(typed) = mending.as_mut().filter(|typed| typed.id == check.id) {
                let is_done = theme::card().show(ui, |ui| mend(ui, typed, &mut throwing)).inner;
                mending.take_if(|_| is_done);
                continue;
            }
            let name = check.full_name();
            widgets::row(ui, &name, &check.phrase, |ui| {
                if widgets::named(ui.button("Edit"), &format!("Edit {name}")).clicked() {
                    match check.check(&throwing.games, &throwing.stored.sheets, &throwing.stored.clocks) {
                        Ok(read) => throwing.edit_saved(check, &read),
                        Err(_) => *mending = Some(check.clone()),
                    }
                }
                if index > 0 && widgets::named(ui.button("↑"), &format!("Move {name} up")).clicked() {
                    throwing.link.edit(Edit::SwapSavedChecks(check.id, of_one_owner[index - 1].id));
                }
            });
        }
    }
}

/// Shows the phrase with what is wrong with it. Says whether the player is done.
fn mend(ui: &mut Ui, typed: &mut SavedCheck, throwing: &mut Throwing) -> bool {
    widgets::text_field(ui, "Saved check's phrase", &mut typed.phrase, "Check", f32::INFINITY);
    let read = throwing.read(&typed.phrase).inspect_err(|error| widgets::error(ui, &error.to_string()));
    let [keep, cancel, delete] =
        ui.horizontal(|ui| ["Keep changes", "Cancel", "Delete"].map(|answer| ui.button(answer).clicked())).inner;
    if delete {
        throwing.delete_saved(typed);
    }
    // The clean form is what a character's rename looks for.
    let kept = read.ok().filter(|_| keep).map(|read| SavedCheck { phrase: read.reusable_phrase(), ..typed.clone() });
    kept.map(|kept| throwing.link.edit(Edit::UpdateSavedCheck(kept))).is_some() || cancel || delete
}
