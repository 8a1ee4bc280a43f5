//! Typing a table, and editing or removing one of the player's own.

use std::path::Path;

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{ScrollArea, Ui};
use pipfall_common::text::{counted, printable, sentence};
use pipfall_rules::random_tables::{
    Added, OpenedFile, RandomTable, ShelvedTable, TableFolders, TableMessage, read_pasted,
};

use super::browser::{Browser, FileOutcome};
use crate::{
    panels::{theme, widgets},
    state::{Games, TableFiles},
};

const HINT: &str =
    "One entry a line, or paste from a book, a spreadsheet or a note:\n\n1-3 Rain\n4-5 {2d6} crows\n6 [[Stranger]]";
const MOST_LINES_IN_A_PREVIEW: usize = 5;

/// The name and the rows of a table that is being typed.
#[derive(Default)]
pub struct TableEditor {
    name: String,
    text: String,
    /// The file that is being edited. `None` for a new table.
    opened: Option<OpenedFile>,
    preview: TablePreview,
    error: Option<String>,
}

/// How some typed text reads.
#[derive(Default)]
struct TablePreview {
    /// `None` if it has no table that can be thrown.
    summary: Option<String>,
    /// Its faults, and then its notes.
    messages: Vec<String>,
}

impl TablePreview {
    fn of(text: &str) -> Self {
        let file = read_pasted(text).1;
        let describe = |table: &RandomTable| {
            Some(format!("{} on {}", counted(table.rows.len(), "row", "rows"), table.dice.as_ref().ok()?.notation))
        };
        let tables: Vec<String> = file.listed_tables().filter_map(describe).take(MOST_LINES_IN_A_PREVIEW).collect();
        let messages = file.faults().map(|(_, fault)| fault.clone()).chain(file.notes().map(|(_, note)| note));
        let with_its_line = |TableMessage { line, message }| match line {
            Some(line) => format!("Line {line}: {message}"),
            None => sentence(&message),
        };
        Self {
            summary: (!tables.is_empty()).then(|| format!("Read as {}", tables.join("; "))),
            messages: messages.take(MOST_LINES_IN_A_PREVIEW).map(with_its_line).collect(),
        }
    }
}

impl TableEditor {
    fn of(opened: OpenedFile) -> Self {
        let (name, text) = (opened.path.file_stem().unwrap_or_default().to_string_lossy().into(), opened.text.clone());
        Self { name, preview: TablePreview::of(&text), text, opened: Some(opened), error: None }
    }

    /// Shows the fields, and gives the file once it has been saved.
    pub fn show(&mut self, ui: &mut Ui, folders: &TableFolders) -> Option<Added> {
        widgets::text_field(ui, "Table's name", &mut self.name, "The table's name", f32::INFINITY);
        let area = ScrollArea::vertical().id_salt("rows").max_height(220.0);
        let lines = widgets::lines(&mut self.text, HINT, 8);
        if area.show(ui, |ui| widgets::text_area(ui, "Table's rows", lines)).inner.changed() {
            self.preview = TablePreview::of(&self.text);
        }
        if let Some(summary) = &self.preview.summary {
            ui.label(theme::quiet(summary).color(theme::GOOD));
        }
        for message in &self.preview.messages {
            ui.label(theme::quiet(message).color(theme::WARNING));
        }
        let can_be_saved = self.preview.summary.is_some() && !self.name.trim().is_empty();
        let button = widgets::primary(if self.opened.is_some() { "Save the table" } else { "Keep the table" });
        let button =
            ui.add_enabled(can_be_saved, button).on_disabled_hover_text("It needs a name, and rows that fit a die");
        self.error.iter().for_each(|error| widgets::error(ui, error));
        let saved = button.clicked().then(|| match &self.opened {
            Some(opened) => folders.save_edited(opened, &self.name, &self.text),
            None => folders.keep_pasted(&self.name, &self.text),
        })?;
        saved.map_err(|error| self.error = Some(error)).inspect(|_| *self = Self::default()).ok()
    }
}

/// The drawer's page while a table is being edited.
pub fn show(InMut(ui): InMut<Ui>, mut browser: ResMut<Browser>, games: Res<Games>, mut files: ResMut<TableFiles>) {
    if ui.button("‹ Leave it as it was").clicked() {
        browser.editing = None;
    }
    let Some(editor) = &mut browser.editing else { return };
    widgets::heading(ui, "Edit the table");
    let scrolling = ScrollArea::vertical().id_salt("editing").auto_shrink(false);
    if let Some(saved) = scrolling.show(ui, |ui| editor.show(ui, &games.table_folders)).inner {
        browser.editing = None;
        browser.look_for(&saved);
        files.read_again();
    }
}

/// Shows **Edit** and **Remove** for a table in the player's own folder.
pub fn own_file_buttons(
    ui: &mut Ui,
    shelved: &ShelvedTable,
    folders: &TableFolders,
    browser: &mut Browser,
    files: &mut TableFiles,
) {
    let path = &shelved.file.path;
    if !folders.own_folder().is_some_and(|own| path.starts_with(own)) {
        return;
    }
    let is_for_programs =
        path.extension().is_some_and(|ending| ["json", "db"].iter().any(|other| ending.eq_ignore_ascii_case(other)));
    let what = match shelved.file.tables.len() {
        1 => "this table".to_owned(),
        tables => format!("its file of {tables} tables"),
    };
    ui.horizontal_wrapped(|ui| {
        if !is_for_programs && widgets::small_button(ui, &format!("Edit {what}")).clicked() {
            match folders.open_for_editing(path) {
                Ok(opened) => (browser.editing, browser.last_change) = (Some(TableEditor::of(opened)), None),
                Err(error) => browser.last_change = Some(FileOutcome::Failed(error)),
            }
        }
        if widgets::small_button(ui, &format!("Remove {what}")).clicked() {
            browser.last_change = Some(folders.set_aside(path).map_or_else(FileOutcome::Failed, FileOutcome::Removed));
            browser.selected = None;
            files.read_again();
        }
    });
}

/// Says what was last done to a file, and offers to put a removed one back.
pub fn last_change(ui: &mut Ui, browser: &mut Browser, files: &mut TableFiles) {
    let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    match &browser.last_change {
        None => {}
        Some(FileOutcome::Failed(error)) => widgets::error(ui, error),
        Some(FileOutcome::Replaced(old)) => {
            ui.label(theme::quiet(format!("The earlier version is out of play, and is kept as {}.", name(old))));
        }
        Some(FileOutcome::Removed(aside)) => {
            let (words, kept) =
                (format!("Removed {}", name(&aside.was_at)), format!("It is kept as {}", name(&aside.now_at)));
            if widgets::row(ui, theme::quiet(words), &kept, |ui| widgets::small_button(ui, "Put it back")).clicked() {
                match aside.put_back() {
                    Ok(back) => browser.look_for(&back),
                    Err(error) => browser.last_change = Some(FileOutcome::Failed(error)),
                }
                files.read_again();
            }
        }
    }
}
