//! The journal page: campaigns, search, notes, the chart of faces, and export.

use std::{fs, io::BufWriter, sync::Arc, thread::JoinHandle};

use bevy_egui::egui::{self, ComboBox, Panel, Ui};

use super::{entry_view, recent};
use crate::{
    store::{Entry, Filter, Format, Show, Store},
    text::counted,
    ui::{Desk, chart, files::new_export_path, theme, widgets},
};

const SHOWS: [(&str, Show); 6] = [
    ("Everything", Show::Everything),
    ("Checks", Show::Checks),
    ("Successes", Show::Successes),
    ("Failures", Show::Failures),
    ("Notes", Show::Notes),
    ("Sheet changes", Show::SheetChanges),
];

#[derive(Default)]
pub struct State {
    filter: Filter,
    /// The ids that passed a filter, and that filter.
    found: Option<(Filter, Arc<[i64]>)>,
    faces: Option<[f64; 6]>,
    chart_open: bool,
    note: String,
    /// A campaign being renamed, or with no id, started.
    naming: Option<(Option<i64>, String)>,
    pub(super) opened: Option<entry_view::Opened>,
    /// An export in progress, which ends with a message.
    pub exporting: Option<JoinHandle<Result<String, String>>>,
}

impl State {
    pub fn forget_results(&mut self) {
        self.found = None;
    }

    pub fn open(&mut self, entry: &Entry) {
        self.opened = Some(entry_view::Opened::new(entry));
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    if desk.solo.journal.opened.is_some() {
        return entry_view::show(ui, desk);
    }
    campaign(ui, desk);
    filters(ui, desk);
    let (store, state) = (&desk.solo.store, &mut desk.solo.journal);
    if state.found.as_ref().is_none_or(|(filter, _)| *filter != state.filter) {
        let ids =
            store.search(&state.filter, None).map_err(|error| desk.solo.problem = Some(error)).unwrap_or_default();
        (state.found, state.faces) = (Some((state.filter.clone(), ids.into())), None);
    }
    let ids = state.found.as_ref().map(|(_, ids)| ids.clone()).unwrap_or_default();
    ui.horizontal(|ui| {
        ui.label(theme::quiet(counted(ids.len(), "entry", "entries")));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.toggle_value(&mut state.chart_open, "Faces").on_hover_text("Faces thrown, against those expected")
        });
    });
    if state.chart_open {
        chart::faces(ui, *state.faces.get_or_insert_with(|| store.face_counts(&state.filter).unwrap_or_default()));
    }
    Panel::bottom("new note")
        .frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO }))
        .show(ui, |ui| {
            let field = widgets::text_field(
                ui,
                "New note",
                &mut desk.solo.journal.note,
                "Write a note and press Enter",
                f32::INFINITY,
            );
            let note = desk.solo.journal.note.clone();
            if widgets::submitted(&field)
                && !note.trim().is_empty()
                && desk.change(|store| store.add_note(&note, None)).is_some()
            {
                desk.solo.journal.note.clear();
            }
        });
    recent::list(ui, desk, "journal", &ids);
}

fn campaign(ui: &mut Ui, desk: &mut Desk) {
    let campaigns = desk.solo.campaigns.clone();
    let Some(current) = campaigns.iter().find(|campaign| campaign.current) else { return };
    ui.horizontal(|ui| {
        let menu = ComboBox::from_id_salt("campaign")
            .selected_text(theme::bold(&current.name, 15.0))
            .truncate()
            .width(ui.available_width() - 76.0)
            .show_ui(ui, |ui| {
                for campaign in &campaigns {
                    if ui.selectable_label(campaign.current, &campaign.name).clicked() {
                        desk.change(|store| store.switch_campaign(campaign.id));
                    }
                }
                ui.separator();
                for (label, naming) in
                    [("New campaign…", (None, String::new())), ("Rename…", (Some(current.id), current.name.clone()))]
                {
                    if ui.selectable_label(false, label).clicked() {
                        desk.solo.journal.naming = Some(naming);
                    }
                }
            });
        widgets::named(menu.response, "Campaign");
        ui.menu_button("Export", |ui| {
            for (label, format, ending) in
                [("Markdown", Format::Md, "md"), ("CSV", Format::Csv, "csv"), ("JSON lines", Format::Json, "jsonl")]
            {
                if ui.add_enabled(desk.solo.journal.exporting.is_none(), egui::Button::new(label)).clicked() {
                    let (store, id, name) = (desk.solo.store.reopen(), current.id, current.name.clone());
                    desk.solo.journal.exporting =
                        Some(std::thread::spawn(move || export(&store, id, &name, format, ending)));
                }
            }
        });
    });
    if let Some((id, mut name)) = desk.solo.journal.naming.take() {
        let field = widgets::text_field(ui, "Campaign name", &mut name, "Its name, then Enter", f32::INFINITY);
        let done = if widgets::submitted(&field) {
            desk.change(|store| store.name_campaign(id, &name)).is_some()
        } else {
            field.lost_focus()
        };
        if !done {
            field.request_focus();
            desk.solo.journal.naming = Some((id, name));
        }
    }
}

fn export(store: &Store, campaign: i64, name: &str, format: Format, ending: &str) -> Result<String, String> {
    let failed = |error: &dyn std::fmt::Display| format!("The journal could not be exported: {error}");
    let path = new_export_path(store, name, ending).map_err(|error| failed(&error))?;
    let mut file = BufWriter::new(fs::File::create_new(&path).map_err(|error| failed(&error))?);
    // Without this mark, spreadsheets opening a file by double click misread accents.
    let marked =
        if format == Format::Csv { std::io::Write::write_all(&mut file, "\u{feff}".as_bytes()) } else { Ok(()) };
    let written = marked.map_err(Into::into).and_then(|()| store.export(&[campaign], format, &mut file));
    written.inspect_err(|_| _ = fs::remove_file(&path)).map_err(|error| failed(&error))?;
    Ok(format!("Exported to {}", path.display()))
}

fn filters(ui: &mut Ui, desk: &mut Desk) {
    let (sheets, filter) = (&desk.solo.sheets, &mut desk.solo.journal.filter);
    widgets::text_field(ui, "Search", &mut filter.words, "Search", f32::INFINITY);
    ui.horizontal(|ui| {
        let width = ui.available_width() / 2.0 - 3.0;
        widgets::menu(ui, "Show", &mut filter.show, SHOWS, width);
        let characters = sheets.iter().map(|sheet| (sheet.name.as_str(), Some(sheet.id)));
        widgets::menu(ui, "Whose", &mut filter.character, std::iter::once(("Anyone", None)).chain(characters), width);
    });
}
