//! One journal entry in full, with all that can be done to it.

use bevy_egui::egui::{Label, RichText, ScrollArea, TextEdit, Ui};

use crate::{
    play::{Play, Request},
    rules::LARGEST_NUMBER,
    store::{Entry, Kind},
    ui::{Desk, theme, widgets},
};

pub struct Opened {
    id: i64,
    note: String,
    note_after: String,
    dc: Option<i64>,
}

impl Opened {
    pub fn new(entry: &Entry) -> Self {
        Self { id: entry.id, note: entry.note.clone(), note_after: String::new(), dc: entry.result["dc"].as_i64() }
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk) {
    let Some(mut opened) = desk.solo.journal.opened.take() else { return };
    let Some(entry) = desk.solo.entry(opened.id) else { return };
    let mut leave = ui.button("‹ All entries").clicked();
    ScrollArea::vertical().id_salt("entry").auto_shrink(false).show(ui, |ui| {
        ui.label(theme::quiet(&entry.local_time));
        if entry.kind != Kind::Note {
            ui.label(&entry.subject);
            let title = theme::bold(&entry.title, 20.0).color(theme::tone(entry.tone));
            ui.label(if entry.struck { title.strikethrough() } else { title });
            ui.add(Label::new(&entry.body).selectable(true));
        }
        for remark in entry.remarks() {
            ui.label(RichText::new(remark).color(theme::WARNING));
        }
        ui.add_space(theme::GAP);
        ui.horizontal_wrapped(|ui| actions(ui, desk, &entry));
        if entry.kind == Kind::Check
            && entry.result["contest"].is_null()
            && (entry.result["dc"].is_i64() || entry.success.is_none())
        {
            correct_dc(ui, desk, &entry, &mut opened.dc);
        }

        widgets::heading(ui, "Note");
        let field = TextEdit::multiline(&mut opened.note)
            .desired_rows(3)
            .desired_width(f32::INFINITY)
            .hint_text("What happened?");
        // Stored as it is typed, so that no way of leaving loses it.
        if widgets::named(ui.add(field), "Note on this entry").changed() {
            desk.change(|store| store.set_note(entry.id, &opened.note));
        }
        widgets::heading(ui, "A new note after this entry");
        let field = widgets::text_field(
            ui,
            "Note after this entry",
            &mut opened.note_after,
            "Write it and press Enter",
            f32::INFINITY,
        );
        leave |= widgets::submitted(&field)
            && desk.change(|store| store.add_note(&opened.note_after, Some(entry.id))).is_some();
    });
    desk.solo.journal.opened = (!leave).then_some(opened);
}

fn actions(ui: &mut Ui, desk: &mut Desk, entry: &Entry) {
    if entry.replay_code().is_some()
        && ui.button("Replay").clicked()
        && let Some(mut play) = desk.report(desk.solo.store.replay(entry.id))
    {
        play.resolution.check.private |= desk.private;
        play.check.private |= desk.private;
        desk.requests.push(Request::Start(Box::new(play)));
    }
    if entry.kind == Kind::Check {
        widgets::copy_button(ui, "Copy for chat", || entry.chat_line());
    }
    if ui.button(if entry.struck { "Put back" } else { "Strike out" }).clicked() {
        desk.change(|store| store.set_struck(entry.id, !entry.struck));
    }
    if entry.has_spend && ui.button("Undo spend").clicked() {
        let amended = desk.change(|store| store.undo_spend(entry.id));
        show_amended(desk, entry, amended);
    }
}

fn correct_dc(ui: &mut Ui, desk: &mut Desk, entry: &Entry, dc: &mut Option<i64>) {
    ui.horizontal(|ui| {
        ui.label("DC");
        let mut shown = dc.or(Some(0));
        if widgets::stepper(ui, "corrected DC", &mut shown, -LARGEST_NUMBER..=LARGEST_NUMBER, false) {
            *dc = shown;
        }
        if let Some(dc) = dc.filter(|&dc| Some(dc) != entry.result["dc"].as_i64())
            && ui.button("Correct the DC").clicked()
        {
            let amended = desk.change(|store| store.correct_dc(entry.id, dc));
            show_amended(desk, entry, amended);
        }
    });
}

/// If the entry's dice are still on the table, the result under them changes too.
fn show_amended(desk: &mut Desk, entry: &Entry, amended: Option<Play>) {
    if let Some((id, play)) = entry.check_id.clone().zip(amended) {
        desk.requests.push(Request::Amend(id, Box::new(play)));
    }
}
