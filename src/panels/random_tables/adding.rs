//! Adding tables: pasted or typed, from a file, or a whole folder that is read where it is.

use std::path::{Path, PathBuf};

use bevy::prelude::{DetectChanges, InMut, Local, Res, ResMut};
use bevy_egui::egui::{ScrollArea, Ui};
use pipfall_common::text::counted;
use pipfall_rules::random_tables::{Added, TableFolders};

use super::{browser::Browser, editor::TableEditor};
use crate::{
    panels::{
        files::{Content, Dialogs},
        theme, widgets,
    },
    state::{Games, TableFiles},
};

const MOST_FAULTS_SHOWN: usize = 50;

#[derive(Default)]
pub struct AddingForm {
    new_table: TableEditor,
    path: String,
    folders: Vec<PathBuf>,
    faults: Vec<String>,
    /// Each table that is skipped or unlisted, with the reason.
    left_out: Vec<String>,
    error: Option<String>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    games: Res<Games>,
    mut files: ResMut<TableFiles>,
    mut dialogs: Dialogs,
    mut form: Local<AddingForm>,
) {
    let folders = &games.table_folders;
    if games.is_changed() {
        form.folders = folders.further_folders().unwrap_or_default();
        form.faults = games.tables().faults().collect();
        form.left_out = games.tables().left_out().collect();
    }
    browser.is_adding = !ui.button("‹ All tables").clicked();
    ScrollArea::vertical().id_salt("adding").auto_shrink(false).show(ui, |ui| {
        widgets::heading(ui, "A new table");
        let pasted = form.new_table.show(ui, folders).map(Ok);
        match pasted.or(form.file_or_folder(ui, folders, &mut dialogs)) {
            Some(Ok(added)) => {
                form.error = None;
                files.read_again();
                browser.look_for(&added);
            }
            Some(Err(error)) => form.error = Some(error),
            None => {}
        }
        for folder in form.folders.clone() {
            let name = folder.display().to_string();
            if widgets::row(ui, theme::quiet(&name), &name, |ui| {
                widgets::named(widgets::small_button(ui, "Forget"), &format!("Forget {name}"))
            })
            .clicked()
            {
                form.error = folders.forget_folder(&folder).err();
                files.read_again();
            }
        }
        form.error.iter().for_each(|error| widgets::error(ui, error));
        if !form.faults.is_empty() {
            widgets::heading(ui, &format!("{} in your tables", counted(form.faults.len(), "fault", "faults")));
        }
        for fault in form.faults.iter().take(MOST_FAULTS_SHOWN) {
            ui.label(theme::quiet(fault).color(theme::WARNING));
        }
        if !form.left_out.is_empty() {
            widgets::heading(ui, &format!("{} not listed", counted(form.left_out.len(), "table is", "tables are")));
        }
        for why in form.left_out.iter().take(MOST_FAULTS_SHOWN) {
            ui.label(theme::quiet(why));
        }
        if form.faults.len().max(form.left_out.len()) > MOST_FAULTS_SHOWN {
            ui.label(theme::quiet("`pipfall tables check FOLDER` lists the rest."));
        }
    });
}

impl AddingForm {
    /// Gives what was added, once a path has been entered.
    fn file_or_folder(
        &mut self,
        ui: &mut Ui,
        folders: &TableFolders,
        dialogs: &mut Dialogs,
    ) -> Option<Result<Added, String>> {
        widgets::heading(ui, "From your files");
        ui.label(theme::quiet(
            "A file is copied. A folder, such as a notes vault, is read where it is and never changed.",
        ));
        ui.horizontal(|ui| {
            for (label, content) in [("Open a file…", Content::Tables), ("Open a folder…", Content::TableFolder)] {
                if ui.button(label).clicked() {
                    dialogs.open(content);
                }
            }
        });
        let field = widgets::text_field(
            ui,
            "File or folder of tables",
            &mut self.path,
            "Or drop one, or type its path",
            f32::INFINITY,
        );
        let path =
            Some(widgets::typed_path(&self.path)).filter(|path| widgets::submitted(&field) && !path.is_empty())?;
        Some(folders.add(Path::new(path)).inspect(|_| self.path.clear()))
    }
}
