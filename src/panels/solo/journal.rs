//! The journal page: the story so far with room to write under it, and its search and chart of faces.

use bevy::prelude::*;
use bevy_egui::egui::{self, Panel, Sense, Shape, Ui, UiBuilder, WidgetInfo, WidgetType};
use pipfall_common::{die_kind::Kind, text::counted};
use pipfall_referee::{
    Link, Stored,
    store::{Filter, JournalEntry, Show},
};

use super::{
    campaigns,
    entry_view::{self, OpenedEntry},
    note_box::NoteBox,
    passage,
    recent::{self, Rows},
    scroller::Scroller,
};
use crate::panels::{chart, panel::run, theme, widgets};

const SHOWS: [(&str, Show); 8] = [
    ("Everything", Show::Everything),
    ("Checks", Show::Checks),
    ("Successes", Show::Successes),
    ("Failures", Show::Failures),
    ("Notes", Show::Notes),
    ("Sheet changes", Show::SheetChanges),
    ("Clocks", Show::Clocks),
    ("Chat's throws", Show::Chat),
];

#[derive(Default)]
struct JournalView {
    filter: Filter,
    chart_open: bool,
    charted: Option<Kind>,
    scroller: Scroller,
}

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<OpenedEntry>().is_open() {
        return run(ui, world, entry_view::show);
    }
    run(ui, world, campaigns::show);
    run(ui, world, entries);
}

fn entries(
    InMut(ui): InMut<Ui>,
    (stored, link): (Res<Stored>, Res<Link>),
    mut rows: Rows,
    mut note: ResMut<NoteBox>,
    mut listing: Local<JournalView>,
) {
    let JournalView { filter, chart_open, charted, scroller } = &mut *listing;
    filters(ui, filter, chart_open, &stored);
    let found = rows.pages.search(filter, &link);
    // The latest are already known, so the story opens at once however long it is.
    let ids = found.as_deref().unwrap_or(&stored.recent);
    if *filter != (Filter { up_to: filter.up_to, ..default() }) {
        ui.label(theme::quiet(counted(ids.len(), "entry", "entries")));
    } else if ids.is_empty() {
        ui.label(theme::quiet(
            "The story starts here. What you write and what you throw are kept in the order they happen.",
        ));
    }
    if *chart_open {
        chart::faces(ui, &rows.pages.faces(filter, &link).unwrap_or_default(), charted);
    }
    let frame = egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO });
    if Panel::bottom("new note").resizable(false).frame(frame).show(ui, |ui| note.show(ui, &link)).inner {
        scroller.go_to_the_end();
    }
    scroller
        .show(ui, ids, |ui, id| rows.pages.entry(id, &link).inspect(|entry| one_entry(ui, entry, &mut rows)).is_some());
}

/// Shows an entry in the story. A click opens it in full.
fn one_entry(ui: &mut Ui, entry: &JournalEntry, rows: &mut Rows) {
    let backing = ui.painter().add(Shape::Noop);
    let contents = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        passage::show(ui, entry);
        entry.open_spends.first().is_some_and(|spend| recent::spend_button(ui, spend))
    };
    let padded = |ui: &mut Ui| egui::Frame::new().inner_margin(egui::vec2(4.0, 5.0)).show(ui, contents).inner;
    let egui::InnerResponse { inner: to_spend, response } =
        ui.scope_builder(UiBuilder::new().sense(Sense::click()), padded);
    response
        .widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Open {}", recent::title(entry).text())));
    if response.hovered() || response.has_focus() {
        ui.painter().set(backing, Shape::rect_filled(response.rect, theme::RADIUS, theme::CARD));
    }
    if response.clicked() || to_spend {
        rows.open(entry);
    }
}

fn filters(ui: &mut Ui, filter: &mut Filter, chart_open: &mut bool, stored: &Stored) {
    filter.up_to = Some(stored.newest);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        widgets::text_field(ui, "Search", &mut filter.words, "Search", ui.available_width() - 124.0);
        ui.toggle_value(chart_open, "Dice statistics").on_hover_text("How often each face has come up");
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = (ui.available_width() / 2.0 - 2.0).floor();
        widgets::menu(ui, "Show", &mut filter.show, SHOWS, width);
        let characters = stored.sheets.iter().map(|sheet| (sheet.name.as_str(), Some(sheet.id)));
        widgets::menu(ui, "Whose", &mut filter.character, std::iter::once(("Anyone", None)).chain(characters), width);
    });
}
