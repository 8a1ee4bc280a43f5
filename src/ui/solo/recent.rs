//! The latest entries, under the odds, and the row that stands for an entry in any list.

use bevy_egui::egui::{
    self, Align, Label, Layout, RichText, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use crate::{
    store::{Entry, Kind},
    ui::{Desk, Screen, desk::Page, theme, widgets},
};

const ROW_HEIGHT: f32 = 42.0;

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    widgets::heading(ui, "Latest");
    let ids = screen.desk.solo.recent.clone();
    if ids.is_empty() {
        ui.label(theme::quiet("Your throws will be listed here."));
    }
    list(ui, screen.desk, "latest", &ids);
}

/// Only the rows in view are read from the store.
pub fn list(ui: &mut Ui, desk: &mut Desk, name: &str, ids: &[i64]) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show_rows(ui, ROW_HEIGHT, ids.len(), |ui, rows| {
        for &id in &ids[rows] {
            if let Some(entry) = desk.solo.entry(id) {
                ui.push_id(id, |ui| row(ui, desk, &entry));
            }
        }
    });
}

fn row(ui: &mut Ui, desk: &mut Desk, entry: &Entry) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, theme::RADIUS, theme::CONTROL);
    }
    let clock = entry.local_time.split_once(' ').unwrap_or_default().1;
    let (title, about) = match entry.kind {
        Kind::Check => (theme::bold(&entry.title, 14.0).color(theme::tone(entry.tone)), entry.subject.clone()),
        Kind::Note => (RichText::new(entry.note.lines().next().unwrap_or_default()), "Note".to_owned()),
        Kind::Sheet => (RichText::new(format!("{}: {}", entry.title, entry.body)), entry.subject.clone()),
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Open {}", title.text())));
    let marks = [
        (entry.struck, "struck out"),
        (!entry.corrections.is_empty(), "corrected"),
        (entry.is_entered(), "entered"),
        (entry.kind != Kind::Note && !entry.note.is_empty(), "note"),
    ];
    let about: Vec<&str> = std::iter::once(clock)
        .chain(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1))
        .chain([about.as_str()])
        .collect();

    let mut inside = ui.new_child(
        UiBuilder::new().max_rect(rect.shrink2(vec2(6.0, 4.0))).layout(Layout::right_to_left(Align::Center)),
    );
    if let Some(phrase) = &entry.asked
        && inside
            .add(egui::Button::new(RichText::new("Again").small()))
            .on_hover_text("Throw this check again")
            .clicked()
    {
        let thrown = desk.throw_phrase(phrase);
        desk.report(thrown);
    }
    inside.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.add(Label::new(if entry.struck { title.strikethrough().color(theme::QUIET) } else { title }).truncate());
        ui.add(Label::new(theme::quiet(about.join(" · "))).truncate());
    });
    if response.clicked() {
        desk.solo.journal.open(entry);
        desk.page = Page::Journal;
    }
}
