//! Scoring the faces of real dice, which the player types in.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_rules::CheckError;

use crate::panels::{throwing::Throwing, widgets};

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut error: Local<Option<CheckError>>) {
    let draft = &mut *throwing.draft;
    let mut submitted = false;
    for index in 0..draft.typed.len() {
        let name = if draft.typed.len() > 1 {
            format!("Faces for {}", draft.check.side_name(index))
        } else {
            "Faces".to_owned()
        };
        let hint = format!("{name}, such as 6 5 3");
        let field = widgets::text_field(ui, &name, &mut draft.typed[index].faces, &hint, f32::INFINITY);
        submitted |= widgets::submitted(&field);
        if field.changed() {
            *error = None;
        }
    }
    if let Some(error) = &*error {
        widgets::error(ui, &error.to_string());
    }
    let button = ui.button("Score these faces");
    if button.clicked() || submitted {
        *error = throwing.draft.with_faces().and_then(|check| throwing.start_from_draft(check, None)).err();
        ui.scroll_to_rect(button.rect.expand(60.0), None);
    }
}
