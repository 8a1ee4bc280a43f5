//! The journal page: search, the chart of faces, the entries, and a box for a note.

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Ui};

use super::{
    campaigns,
    entry_view::{self, OpenedEntry},
    note_box::NoteBox,
    recent::Rows,
};
use crate::{
    kind::Kind,
    referee::{Link, Stored},
    store::{Filter, Show},
    text::counted,
    ui::{chart, panel::run, theme, widgets},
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
struct Listing {
    filter: Filter,
    chart_open: bool,
    charted: Option<Kind>,
    note: NoteBox,
}

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<OpenedEntry>().is_open() {
        return run(ui, world, entry_view::show);
    }
    run(ui, world, campaigns::show);
    run(ui, world, entries);
}

fn entries(InMut(ui): InMut<Ui>, stored: Res<Stored>, link: Res<Link>, mut rows: Rows, mut listing: Local<Listing>) {
    let Listing { filter, chart_open, charted, note } = &mut *listing;
    filters(ui, filter, &stored);
    let ids = rows.pages.search(filter, &link).unwrap_or_default();
    widgets::row(ui, theme::quiet(counted(ids.len(), "entry", "entries")), "", |ui| {
        ui.toggle_value(chart_open, "Faces").on_hover_text("Faces thrown, against those expected");
    });
    if *chart_open {
        chart::faces(ui, &rows.pages.faces(filter, &link).unwrap_or_default(), charted);
    }
    Panel::bottom("new note")
        .resizable(false)
        .frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO }))
        .show(ui, |ui| note.show(ui, "New note", &link, None));
    rows.list(ui, "journal", &ids);
}

fn filters(ui: &mut Ui, filter: &mut Filter, stored: &Stored) {
    filter.up_to = Some(stored.newest);
    widgets::text_field(ui, "Search", &mut filter.words, "Search", f32::INFINITY);
    ui.horizontal(|ui| {
        let width = ui.available_width() / 2.0 - 3.0;
        widgets::menu(ui, "Show", &mut filter.show, SHOWS, width);
        let characters = stored.sheets.iter().map(|sheet| (sheet.name.as_str(), Some(sheet.id)));
        widgets::menu(ui, "Whose", &mut filter.character, std::iter::once(("Anyone", None)).chain(characters), width);
    });
}
