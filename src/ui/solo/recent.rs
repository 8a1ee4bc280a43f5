//! The latest entries, under the odds, and the row that stands for an entry in any list.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, Button, Label, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType,
};

use super::entry_view::OpenedEntry;
use crate::{
    client::Pages,
    referee::{Link, Stored},
    store::{Entry, Kind},
    ui::{page::Page, theme, throwing::Throwing, widgets},
};

const ROW_HEIGHT: f32 = 42.0;

pub fn show(InMut(ui): InMut<Ui>, stored: Res<Stored>, mut rows: Rows) {
    widgets::heading(ui, "Latest");
    if stored.recent.is_empty() {
        ui.label(theme::quiet("Your throws will be listed here."));
    }
    rows.list(ui, "latest", &stored.recent);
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
    pub fn list(&mut self, ui: &mut Ui, name: &str, ids: &[i64]) {
        ui.spacing_mut().item_spacing.y = 1.0;
        ScrollArea::vertical().id_salt(name).auto_shrink(false).show_rows(ui, ROW_HEIGHT, ids.len(), |ui, rows| {
            for &id in &ids[rows] {
                match self.pages.entry(id, &self.link) {
                    Some(entry) => _ = ui.push_id(id, |ui| self.row(ui, &entry)),
                    None => _ = ui.allocate_space(egui::vec2(1.0, ROW_HEIGHT)),
                }
            }
        });
    }

    fn row(&mut self, ui: &mut Ui, entry: &Entry) {
        let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, theme::RADIUS, theme::CONTROL);
        }
        let title = title(entry);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Open {}", title.text())));

        let inside =
            UiBuilder::new().max_rect(rect.shrink2(egui::vec2(6.0, 4.0))).layout(Layout::right_to_left(Align::Center));
        let mut inside = ui.new_child(inside);
        let small = |text: &str| RichText::new(text).small();
        if let Some(phrase) = &entry.asked
            && inside.add(Button::new(small("Again"))).on_hover_text("Throw this check again").clicked()
        {
            self.throwing.throw_or_say_why(self.throwing.read(phrase));
        }
        let mut open = response.clicked();
        if let Some(spend) = entry.open_spends.first() {
            open |= inside.add(Button::new(small("Spend…").color(theme::ACCENT))).on_hover_text(&spend.words).clicked();
        }
        inside.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add(Label::new(if entry.struck { title.strikethrough().color(theme::QUIET) } else { title }).truncate());
            ui.add(Label::new(theme::quiet(second_line(entry))).truncate());
        });
        if open {
            self.opened.open(entry);
            self.throwing.page.set(Page::Journal);
        }
    }
}

fn title(entry: &Entry) -> RichText {
    match entry.kind {
        Kind::Check => theme::bold(&entry.title, 14.0).color(theme::tone(entry.tone)),
        Kind::Note => RichText::new(entry.note.lines().next().unwrap_or_default()),
        Kind::Sheet => RichText::new(format!("{}: {}", entry.title, entry.body)),
    }
}

/// "21:05 · corrected · Ana · Pick the lock".
fn second_line(entry: &Entry) -> String {
    let mut parts = vec![entry.local_time.split_once(' ').unwrap_or_default().1];
    parts.extend(entry.summary().marks.words());
    if entry.kind == Kind::Note {
        parts.push("Note");
    } else {
        parts.extend((!entry.note.is_empty()).then_some("note"));
        parts.push(&entry.subject);
    }
    parts.join(" · ")
}
