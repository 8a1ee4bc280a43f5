//! Renaming, editing, ordering and removing saved checks.

use bevy_egui::egui::Ui;

use crate::{
    rules::phrase,
    store::SavedCheck,
    ui::{Desk, theme, widgets},
};

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    widgets::heading(ui, "Saved checks");
    let saved = desk.solo.saved.clone();
    if saved.is_empty() {
        ui.label(theme::quiet("Give a check a label, then press Save beside it."));
    }
    for (index, check) in saved.iter().enumerate() {
        if desk.solo.characters.editing_check.as_ref().is_some_and(|(editing, _)| editing.id == check.id) {
            theme::card().show(ui, |ui| editor(ui, desk));
            continue;
        }
        widgets::row(ui, format!("{}  {}", index + 1, check.name), &check.phrase, |ui| {
            if widgets::named(ui.button("Edit"), &format!("Edit {}", check.name)).clicked() {
                desk.solo.characters.editing_check = Some((check.clone(), None));
            }
            if index > 0 && widgets::named(ui.button("↑"), &format!("Move {} up", check.name)).clicked() {
                desk.change(|store| store.swap_saved_checks(check.id, saved[index - 1].id));
            }
        });
    }
}

fn editor(ui: &mut Ui, desk: &mut Desk) {
    let Some((mut check, mut error)) = desk.solo.characters.editing_check.take() else { return };
    widgets::text_field(ui, "Saved check's name", &mut check.name, "Name", f32::INFINITY);
    widgets::text_field(ui, "Saved check's phrase", &mut check.phrase, "Check", f32::INFINITY);
    if let Some(error) = &error {
        widgets::error(ui, error);
    }
    let [save, cancel, delete] =
        ui.horizontal(|ui| ["Keep changes", "Cancel", "Delete"].map(|answer| ui.button(answer).clicked())).inner;
    if save {
        // The clean form is what a character's rename looks for.
        let clean = phrase::parse(&check.phrase, &desk.library, &desk.solo.sheets)
            .map(|read| SavedCheck { phrase: read.asked(), ..check.clone() });
        error = clean
            .map_err(Into::into)
            .and_then(|clean| desk.solo.store.put_saved_check(&clean))
            .err()
            .map(|error| error.to_string());
        desk.solo.stale = true;
    }
    if delete && desk.change(|store| store.remove_saved_check(check.id)).is_some() {
        desk.notify(format!("Deleted {}, which was: {}", check.name, check.phrase), false);
    }
    desk.solo.characters.editing_check = (!(cancel || delete || (save && error.is_none()))).then_some((check, error));
}
