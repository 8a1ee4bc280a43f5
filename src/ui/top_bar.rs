//! The name, the quick-entry box, and the way to help.

use bevy_egui::egui::{Align, Button, Id, Layout, TextEdit, Ui, vec2};

use super::{Screen, theme, widgets};

pub fn quick_entry_id() -> Id {
    Id::new("quick entry")
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    const NAME_WIDTH: f32 = 84.0;
    let desk = &mut *screen.desk;
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(NAME_WIDTH, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_width(NAME_WIDTH);
            ui.label(theme::bold("Pipfall", 20.0).color(theme::ACCENT));
        });
        let field = TextEdit::singleline(&mut desk.phrase)
            .id(quick_entry_id())
            .margin(vec2(10.0, 6.0))
            .desired_width(ui.available_width() - 108.0);
        let field = widgets::named(
            ui.add(field.hint_text("Type a check and press Enter, such as  4d6kh3+2 dc=15")),
            "Quick check",
        );
        if field.changed() {
            desk.phrase_error = None;
        }
        if widgets::submitted(&field) && !desk.phrase.trim().is_empty() {
            desk.phrase_error = desk.throw_phrase(&desk.phrase.clone()).err();
            if desk.phrase_error.is_some() {
                field.request_focus();
            }
        }
        super::solo::quick_bar::oracle(ui, desk);
        desk.help_open |= widgets::named(ui.add(Button::new("?").min_size(vec2(30.0, 28.0))), "Help")
            .on_hover_text("Keys and help")
            .clicked();
    });
    if let Some(error) = &desk.phrase_error {
        ui.horizontal_top(|ui| {
            ui.add_space(NAME_WIDTH + 16.0);
            widgets::error(ui, &error.0);
        });
    }
}
