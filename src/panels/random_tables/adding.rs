//! Adding tables: pasted or typed, from a file, or a whole folder that is read where it is.

use std::path::{Path, PathBuf};

use bevy::prelude::{DetectChanges, InMut, Local, Res, ResMut};
use bevy_egui::egui::{ScrollArea, Ui};
use pipfall_common::text::counted;
use pipfall_rules::random_tables::{Places, TableFile, read_pasted};

use super::browser::Browser;
use crate::{
    panels::{
        files::{Content, Dialogs},
        theme, widgets,
    },
    state::{Games, TableFiles},
};

const HINT: &str =
    "One entry a line, or paste from a book, a spreadsheet or a note:\n\n1-3 Rain\n4-5 {2d6} crows\n6 [[Stranger]]";
const MOST_FAULTS_SHOWN: usize = 50;

#[derive(Default)]
pub struct Form {
    name: String,
    text: String,
    /// How the text reads, and whether it can be kept.
    reading: (Vec<String>, bool),
    path: String,
    folders: Vec<PathBuf>,
    faults: Vec<String>,
    error: Option<String>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    games: Res<Games>,
    mut files: ResMut<TableFiles>,
    mut dialogs: Dialogs,
    mut form: Local<Form>,
) {
    let places = &games.table_places;
    if games.is_changed() {
        form.folders = places.further_folders().unwrap_or_default();
        form.faults = games.tables().faults().collect();
    }
    browser.is_adding = !ui.button("‹ All tables").clicked();
    ScrollArea::vertical().id_salt("adding").auto_shrink(false).show(ui, |ui| {
        let pasted = form.pasted(ui, places);
        match pasted.or(form.file_or_folder(ui, places, &mut dialogs)) {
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
                form.error = places.forget_folder(&folder).err();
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
    });
}

impl Form {
    /// Gives the new file, once it is asked for.
    fn pasted(&mut self, ui: &mut Ui, places: &Places) -> Option<Result<PathBuf, String>> {
        widgets::heading(ui, "A new table");
        widgets::text_field(ui, "Table's name", &mut self.name, "Its name", f32::INFINITY);
        let area = ScrollArea::vertical().id_salt("rows").max_height(220.0);
        let lines = widgets::lines(&mut self.text, HINT, 8);
        if area.show(ui, |ui| widgets::text_area(ui, "Table's rows", lines)).inner.changed() {
            self.reading = reading(&read_pasted(&self.text).1);
        }
        for (place, line) in self.reading.0.iter().enumerate() {
            ui.label(theme::quiet(line).color(if place == 0 && self.reading.1 { theme::GOOD } else { theme::WARNING }));
        }
        let button = ui.add_enabled(self.reading.1 && !self.name.trim().is_empty(), widgets::primary("Keep the table"));
        let kept = button
            .on_disabled_hover_text("It needs a name, and rows that fit a die")
            .clicked()
            .then(|| places.keep_pasted(&self.name, &self.text))?;
        if kept.is_ok() {
            (self.name, self.text, self.reading) = Default::default();
        }
        Some(kept)
    }

    fn file_or_folder(
        &mut self,
        ui: &mut Ui,
        places: &Places,
        dialogs: &mut Dialogs,
    ) -> Option<Result<PathBuf, String>> {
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
        Some(places.add(Path::new(path)).inspect(|_| self.path.clear()))
    }
}

fn reading(file: &TableFile) -> (Vec<String>, bool) {
    let thrown = |table: &pipfall_rules::random_tables::Table| {
        Some(format!("{} on {}", counted(table.rows.len(), "row", "rows"), table.dice.as_ref().ok()?.notation))
    };
    let tables: Vec<String> = file.tables.iter().filter_map(thrown).collect();
    let faults = file.faults().take(5).map(|(_, fault)| match fault.line {
        Some(line) => format!("Line {line}: {}", fault.message),
        None => fault.message.clone(),
    });
    let summary = (!tables.is_empty()).then(|| format!("Read as {}", tables[..tables.len().min(5)].join("; ")));
    (summary.into_iter().chain(faults).collect(), !tables.is_empty())
}
