//! The name, and the box in which a check is typed.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Id, Layout, Ui};

use super::{theme, throwing::Throwing, widgets};
use crate::rules::CheckError;

const NAME_WIDTH: f32 = 84.0;
/// For the buttons after the box.
const BUTTONS_WIDTH: f32 = 108.0;

#[derive(Resource, Default)]
pub struct QuickEntry {
    phrase: String,
    error: Option<CheckError>,
}

pub fn quick_entry_id() -> Id {
    Id::new("quick entry")
}

pub fn quick_entry(InMut(ui): InMut<Ui>, mut entry: ResMut<QuickEntry>, mut throwing: Throwing) {
    ui.allocate_ui_with_layout(egui::vec2(NAME_WIDTH, 28.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(NAME_WIDTH);
        ui.label(theme::bold("Pipfall", 20.0).color(theme::ACCENT));
    });
    let field = widgets::one_line(&mut entry.phrase)
        .id(quick_entry_id())
        .margin(egui::vec2(10.0, 6.0))
        .desired_width(ui.available_width() - BUTTONS_WIDTH)
        .hint_text("Type a check and press Enter, such as  4d6kh3+2 dc=15");
    let field = widgets::named(ui.add(field), "Quick check");
    if field.changed() {
        entry.error = None;
    }
    if widgets::submitted(&field) && !entry.phrase.trim().is_empty() {
        entry.error = throw(&mut entry.phrase, &mut throwing).err();
        if entry.error.is_none() {
            // Enter throws it again, and typing replaces it.
            widgets::select_all(&field, &entry.phrase);
        }
    }
}

fn throw(phrase: &mut String, throwing: &mut Throwing) -> Result<(), CheckError> {
    let check = throwing.read(phrase)?;
    let spends = check.costs().next().is_some();
    throwing.fill_and_throw(check)?;
    // A second Enter must not spend again.
    if spends {
        phrase.clear();
    }
    Ok(())
}

pub fn error(InMut(ui): InMut<Ui>, entry: Res<QuickEntry>) {
    if let Some(error) = &entry.error {
        ui.horizontal_top(|ui| {
            ui.add_space(NAME_WIDTH + 16.0);
            widgets::error(ui, &error.0);
        });
    }
}
