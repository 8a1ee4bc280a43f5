//! The characters page.

use std::{fs, path::Path, sync::Arc};

use bevy_egui::egui::{self, ScrollArea, Ui};

use super::{saved_list, sheet_editor};
use crate::{
    rules::{Check, Sheet},
    store::{SavedCheck, sheet_file},
    text::number,
    ui::{Desk, Screen, desk::Page, draft::Draft, files, theme, widgets},
};

#[derive(Default)]
pub struct State {
    pub(super) editing: Option<sheet_editor::Editing>,
    pub(super) editing_check: Option<(SavedCheck, Option<String>)>,
    /// Those removed in this sitting, latest last.
    removed: Vec<Arc<Sheet>>,
    import_path: String,
    /// An imported sheet whose name is taken, waiting for the player's word.
    clash: Option<Sheet>,
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    ScrollArea::vertical().id_salt("characters").auto_shrink(false).show(ui, |ui| {
        if screen.desk.solo.characters.editing.is_some() {
            return sheet_editor::show(ui, screen);
        }
        let desk = &mut *screen.desk;
        undo_removal(ui, desk);
        settle_clash(ui, desk);
        for sheet in desk.solo.sheets.clone() {
            ui.push_id(sheet.id, |ui| theme::card().show(ui, |ui| card(ui, desk, &sheet)));
        }
        ui.horizontal(|ui| {
            if ui.button("New character").clicked() {
                let rules = if desk.draft.is_notation() {
                    Check::first(&desk.library).rules().clone()
                } else {
                    desk.draft.check.rules().clone()
                };
                desk.solo.characters.editing = Some(sheet_editor::Editing::blank(&rules));
            }
            if desk.solo.sheets.is_empty() && ui.button("Add samples").clicked() {
                super::quick_bar::answer_samples(desk, true);
            }
        });
        let field = widgets::text_field(
            ui,
            "File to import",
            &mut desk.solo.characters.import_path,
            "Import: drop a file, or type its path",
            f32::INFINITY,
        );
        let path = desk.solo.characters.import_path.trim().trim_matches(['"', '\'']).to_owned();
        if widgets::submitted(&field) && !path.is_empty() {
            let read = sheet_file::read(Path::new(&path)).map_err(|error| format!("Not imported. {}", error.summary()));
            desk.report(read).into_iter().for_each(|sheet| import(desk, sheet));
        }
        saved_list::show(ui, desk);
    });
}

pub fn import(desk: &mut Desk, mut sheet: Sheet) {
    desk.page = Page::Characters;
    if let Some(entry) = desk.library.find(&sheet.ruleset) {
        sheet.ruleset.clone_from(&entry.item.id);
    }
    if Sheet::find(&desk.solo.sheets, &sheet.name).is_ok() {
        desk.solo.characters.clash = Some(sheet);
    } else if desk.change(|store| store.add_sheet(&sheet)).is_some() {
        desk.solo.characters.import_path.clear();
    }
}

fn add_copy(desk: &mut Desk, sheet: &Sheet) {
    desk.change(|store| store.add_sheet(&Sheet { name: store.free_name(&sheet.name)?, ..sheet.clone() }));
}

fn settle_clash(ui: &mut Ui, desk: &mut Desk) {
    let Some(sheet) = desk.solo.characters.clash.clone() else { return };
    ui.label(egui::RichText::new(format!("There is already a character called {}.", sheet.name)).color(theme::WARNING));
    let [both, replace, cancel] =
        ui.horizontal(|ui| ["Keep both", "Replace", "Cancel"].map(|answer| ui.button(answer).clicked())).inner;
    if both {
        add_copy(desk, &sheet);
    } else if replace {
        desk.change(|store| store.import_sheet(&sheet, true));
    }
    desk.solo.characters.clash.take_if(|_| both || replace || cancel);
}

fn undo_removal(ui: &mut Ui, desk: &mut Desk) {
    let Some(sheet) = desk.solo.characters.removed.last().cloned() else { return };
    if widgets::row(ui, format!("Removed {}.", sheet.name), "", |ui| ui.button("Undo").clicked())
        && desk.change(|store| store.set_removed(sheet.id, false)).is_some()
    {
        desk.solo.characters.removed.pop();
    }
}

fn card(ui: &mut Ui, desk: &mut Desk, sheet: &Arc<Sheet>) {
    let rules = desk.library.find(&sheet.ruleset).map(|entry| entry.item.clone());
    widgets::row(ui, theme::bold(&sheet.name, 15.0), "", |ui| {
        widgets::named(ui.menu_button("…", |ui| menu(ui, desk, sheet)).response, &format!("More for {}", sheet.name));
        if let Some(rules) = &rules
            && widgets::named(ui.button("Play"), &format!("Play as {}", sheet.name)).clicked()
        {
            desk.draft = Draft::new(&Check::start(rules));
            desk.draft.check.sides[0].play_as(Some(sheet), |_| false);
            desk.page = Page::Check;
        }
    });
    ui.label(theme::quiet(
        rules.as_ref().map_or(format!("{}, which is not installed", sheet.ruleset), |rules| rules.name.clone()),
    ));
    let resource = rules
        .as_ref()
        .and_then(|rules| rules.spend.as_ref().map(|rule| &rules.inputs[rule.from]))
        .and_then(|input| Some((input, sheet.stat(&input.id)?)));
    let others = sheet.stats.iter().filter(|(stat, _)| resource.is_none_or(|(_, (own, _))| own != *stat));
    ui.label(others.map(|(stat, &value)| format!("{stat}\u{a0}{}", number(value))).collect::<Vec<_>>().join(", "));
    if let Some((input, (stat, before))) = resource {
        let mut value = Some(before);
        if widgets::row(ui, &input.label, "", |ui| {
            widgets::stepper(ui, &format!("{}'s {}", sheet.name, input.label), &mut value, 0..=input.max, false)
        }) {
            desk.change(|store| store.adjust(sheet.id, stat, value.unwrap_or(before) - before));
        }
    }
}

fn menu(ui: &mut Ui, desk: &mut Desk, sheet: &Arc<Sheet>) {
    if ui.button("Edit").clicked() {
        desk.solo.characters.editing = Some(sheet_editor::Editing::of(sheet));
    }
    if ui.button("Make a copy").clicked() {
        add_copy(desk, sheet);
    }
    if ui.button("Export to a file").clicked() {
        let written = files::new_export_path(&desk.solo.store, &sheet.name, "ron")
            .and_then(|path| fs::write(&path, sheet_file::write(sheet)).map(|()| path));
        if let Some(path) =
            desk.report(written.map_err(|error| format!("{} could not be exported: {error}", sheet.name)))
        {
            desk.notify(format!("Exported to {}", path.display()), false);
        }
    }
    if ui.button("Remove").clicked() && desk.change(|store| store.set_removed(sheet.id, true)).is_some() {
        desk.solo.characters.removed.push(sheet.clone());
    }
}
