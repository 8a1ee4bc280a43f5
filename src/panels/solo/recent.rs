//! The latest entries, under the odds, each as one row.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Button, Label, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
};
use pipfall_referee::{
    Link, Stored,
    store::{EntryKind, JournalEntry, OpenSpend},
};

use super::entry_view::OpenedEntry;
use crate::{
    panels::{open_drawer::Drawer, theme, throwing::Throwing, widgets},
    state::Pages,
};

const ROW_HEIGHT: f32 = 42.0;

pub fn show(InMut(ui): InMut<Ui>, stored: Res<Stored>, mut rows: Rows) {
    widgets::heading(ui, "Latest");
    if stored.recent.is_empty() {
        ui.label(theme::quiet("Your throws will be listed here."));
    }
    rows.list(ui, &stored.recent);
}

#[derive(SystemParam)]
pub struct Rows<'w> {
    pub pages: ResMut<'w, Pages>,
    link: Res<'w, Link>,
    opened: ResMut<'w, OpenedEntry>,
    throwing: Throwing<'w>,
}

impl Rows<'_> {
    /// Only the rows in view are read from the store.
    fn list(&mut self, ui: &mut Ui, ids: &[i64]) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().id_salt("latest").auto_shrink(false).show_rows(ui, ROW_HEIGHT, ids.len(), |ui, rows| {
            for &id in &ids[rows] {
                match self.pages.entry(id, &self.link) {
                    Some(entry) => _ = ui.push_id(id, |ui| self.row(ui, &entry)),
                    None => _ = ui.allocate_space(egui::vec2(1.0, ROW_HEIGHT)),
                }
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, entry: &JournalEntry) {
        let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, theme::RADIUS, theme::CONTROL);
        }
        let title = title(entry);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Open {}", title.text())));

        let inside =
            UiBuilder::new().max_rect(rect.shrink2(egui::vec2(6.0, 4.0))).layout(Layout::right_to_left(Align::Center));
        let mut inside = ui.new_child(inside);
        if let Some(phrase) = &entry.asked
            && widgets::named(widgets::small_button(&mut inside, "Again"), &format!("Throw {} again", entry.subject))
                .on_hover_text("Throw this check again")
                .clicked()
        {
            self.throwing.throw_or_say_why(self.throwing.read(phrase));
        }
        let to_spend = entry.open_spends.first().is_some_and(|spend| spend_button(&mut inside, spend));
        inside.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add(Label::new(if entry.struck { title.strikethrough().color(theme::QUIET) } else { title }).truncate());
            ui.add(Label::new(theme::quiet(second_line(entry))).truncate());
        });
        if response.clicked() || to_spend {
            self.open(entry);
        }
    }

    pub fn open(&mut self, entry: &JournalEntry) {
        self.opened.open(entry);
        self.throwing.next_drawer.set(Drawer::Journal);
    }
}

pub fn spend_button(ui: &mut Ui, spend: &OpenSpend) -> bool {
    ui.add(Button::new(RichText::new("Spend…").small().color(theme::ACCENT))).on_hover_text(&spend.words).clicked()
}

pub fn title(entry: &JournalEntry) -> RichText {
    match entry.kind {
        EntryKind::Check => theme::bold(&entry.title, 14.0).color(theme::tone(entry.tone)),
        EntryKind::Scene => RichText::new(&entry.title),
        EntryKind::Note => RichText::new(entry.note.lines().next().unwrap_or_default()),
        EntryKind::Sheet | EntryKind::Clock | EntryKind::Order => {
            RichText::new(format!("{}: {}", entry.title, entry.body))
        }
    }
}

/// "21:05 · corrected · Ana · Pick the lock".
fn second_line(entry: &JournalEntry) -> String {
    let mut parts = vec![entry.local_time.split_once(' ').unwrap_or_default().1];
    parts.extend(entry.summary().marks.words());
    if entry.kind == EntryKind::Note {
        parts.push("Note");
    } else {
        parts.extend((!entry.note.is_empty()).then_some("note"));
        parts.push(&entry.subject);
    }
    parts.join(" · ")
}
