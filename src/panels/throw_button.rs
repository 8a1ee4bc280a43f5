//! The Throw button, and the switch that keeps throws private.

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::{RichText, Ui};
use pipfall_referee::Request;

use super::{theme, throwing::Throwing, widgets};
use crate::state::Privacy;

pub const WIDTH: f32 = 226.0;

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut privacy: ResMut<Privacy>) {
    ui.add_space(theme::GAP);
    let private = ui.checkbox(&mut privacy.0, RichText::new("Private").size(12.5));
    if private.on_hover_text("Keep your throws and your deck's off the overlay, the stage and the text files").changed()
    {
        throwing.link.request_as_host(Request::SetPrivate { private: privacy.0 });
    }
    let button = widgets::primary(if privacy.0 { "Throw in private" } else { "Throw" });
    let size = ui.available_size() + bevy_egui::egui::vec2(0.0, 2.0);
    let is_ready = throwing.draft.ready().is_ok();
    if ui.add_enabled(is_ready, button.min_size(size)).on_hover_text("Space").clicked() {
        throwing.throw_draft(None);
    }
}
