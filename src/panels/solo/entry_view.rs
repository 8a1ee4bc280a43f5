//! One journal entry in full, with all that can be done to it.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, ScrollArea, Ui};
use pipfall_referee::{
    Link,
    store::{Amendment, Edit, EffectKind, EntryKind, JournalEdit, JournalEntry, OpenSpend},
};
use pipfall_rules::LARGEST_NUMBER;

use super::note_box::NoteBox;
use crate::{
    panels::{reveal::afterwards::REVEAL_HINT, theme, throwing::Throwing, widgets},
    state::Pages,
};

#[derive(Resource, Default)]
pub struct OpenedEntry(Option<Opened>);

struct Opened {
    id: i64,
    note: String,
    dc: Option<i64>,
}

impl OpenedEntry {
    pub fn open(&mut self, entry: &JournalEntry) {
        let dc = entry.result["dc"].as_i64();
        self.0 = Some(Opened { id: entry.id, note: entry.note.clone(), dc });
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut opened: ResMut<OpenedEntry>,
    mut pages: ResMut<Pages>,
    link: Res<Link>,
    mut throwing: Throwing,
    mut note: ResMut<NoteBox>,
) {
    ui.horizontal(|ui| {
        opened.0.take_if(|_| ui.button("‹ The story").clicked());
        if let Some(left) = opened.0.take_if(|_| ui.button("Write after this").clicked()) {
            note.after = Some(left.id);
        }
    });
    let Some(opened) = &mut opened.0 else { return };
    let Some(entry) = pages.entry(opened.id, &link) else { return };
    ScrollArea::vertical().id_salt("entry").auto_shrink(false).show(ui, |ui| {
        words(ui, &entry);
        ui.add_space(theme::GAP);
        for spend in &entry.open_spends {
            open_spend(ui, &entry, spend, &link);
        }
        ui.horizontal_wrapped(|ui| actions(ui, &entry, &link, &mut throwing));
        let is_only_a_total =
            entry.success.is_none() && entry.table_text().is_none() && entry.result["damage"].is_null();
        let could_have_dc = entry.result["dc"].is_i64() || is_only_a_total;
        if entry.kind == EntryKind::Check
            && ["contest", "order"].iter().all(|field| entry.result[field].is_null())
            && could_have_dc
            && !entry.is_in_a_run
        {
            ui.horizontal(|ui| correct_dc(ui, &entry, &mut opened.dc, &link));
        }

        widgets::heading(ui, if entry.kind == EntryKind::Note { "As written" } else { "Note" });
        let field = widgets::lines(&mut opened.note, "What happened?", 6);
        // Stored as it is typed, so that no way of leaving loses it.
        if widgets::text_area(ui, "Note on this entry", field).changed() {
            link.edit(Edit::Journal(JournalEdit::SetNote { entry: entry.id, text: opened.note.clone() }));
        }
    });
}

fn words(ui: &mut Ui, entry: &JournalEntry) {
    ui.label(theme::quiet(&entry.local_time));
    if entry.kind != EntryKind::Note {
        ui.label(&entry.subject);
        let title = theme::bold(&entry.title, theme::title_size(&entry.title, 20.0)).color(theme::tone(entry.tone));
        ui.label(if entry.struck { title.strikethrough() } else { title });
        ui.add(Label::new(&entry.body).selectable(true));
    }
    for remark in entry.remarks() {
        ui.label(RichText::new(remark).color(theme::WARNING));
    }
}

fn open_spend(ui: &mut Ui, entry: &JournalEntry, spend: &OpenSpend, link: &Link) {
    let sides = &entry.result["sides"];
    if !sides[1].is_null() {
        let name = sides[spend.side]["name"].as_str().map_or_else(|| format!("Side {}", spend.side + 1), str::to_owned);
        ui.label(theme::bold(name, 13.0));
    }
    if ui.add_sized([ui.available_width(), 30.0], widgets::primary(&spend.words)).clicked() {
        link.edit(Edit::Amend { entry: entry.id, amendment: Amendment::Spend { side: spend.side } });
    }
    if let Some(warning) = &spend.warning {
        ui.label(theme::quiet(warning).color(theme::WARNING));
    }
}

fn actions(ui: &mut Ui, entry: &JournalEntry, link: &Link, throwing: &mut Throwing) {
    if let Some(phrase) = entry.asked.as_ref().filter(|_| ui.button("Throw it again").clicked()) {
        throwing.throw_or_say_why(throwing.read(phrase));
    }
    undo_buttons(ui, entry, link);
    if entry.replay_code().is_some() && ui.button("Replay").clicked() {
        throwing.replay_entry(entry.id);
    }
    if entry.kind == EntryKind::Check {
        widgets::copy_button(ui, "Copy for chat", || entry.summary().chat_line());
    }
    if entry.audience != default() && ui.button("Reveal").on_hover_text(REVEAL_HINT).clicked() {
        link.edit(Edit::Reveal { entry: entry.id });
    }
    if !entry.is_in_a_run && ui.button(if entry.struck { "Put back" } else { "Strike out" }).clicked() {
        link.edit(Edit::Journal(JournalEdit::SetStruck { entry: entry.id, struck: !entry.struck }));
    }
}

/// A check has a button for each kind of thing that it did. A change by hand is undone whole.
fn undo_buttons(ui: &mut Ui, entry: &JournalEntry, link: &Link) {
    const OF_A_CHECK: [(Option<EffectKind>, &str); 5] = [
        (Some(EffectKind::Spend), "Undo spend"),
        (Some(EffectKind::Damage), "Undo damage"),
        (Some(EffectKind::Healing), "Undo healing"),
        (Some(EffectKind::Tries), "Undo the try"),
        (Some(EffectKind::Ticks), "Undo its ticks"),
    ];
    let buttons = if entry.kind == EntryKind::Check { &OF_A_CHECK[..] } else { &[(None, "Undo")] };
    for &(only, label) in buttons {
        if entry.can_undo(only) && ui.button(label).clicked() {
            link.edit(Edit::Undo { entry: entry.id, only });
        }
    }
}

fn correct_dc(ui: &mut Ui, entry: &JournalEntry, dc: &mut Option<i64>, link: &Link) {
    ui.label("DC");
    let mut shown = dc.or(Some(0));
    if widgets::stepper(ui, "corrected DC", &mut shown, -LARGEST_NUMBER..=LARGEST_NUMBER, false) {
        *dc = shown;
    }
    if let Some(dc) = dc.filter(|&dc| Some(dc) != entry.result["dc"].as_i64())
        && ui.button("Correct the DC").clicked()
    {
        link.edit(Edit::Amend { entry: entry.id, amendment: Amendment::CorrectDc(dc) });
    }
}
