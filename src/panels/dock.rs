//! The dock along the bottom: the rack, the phrase box, the chance and Throw.

use bevy::prelude::World;
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder};

use super::{panel::run, phrase_box, rack, throw_button, widgets};

pub fn show(ui: &mut Ui, world: &mut World) {
    widgets::plate(ui, |ui| {
        let whole = ui.max_rect().with_max_y(ui.max_rect().top() + 78.0);
        let (rest, throw) = whole.split_left_right_at_x(whole.right() - throw_button::WIDTH);
        let (rack, phrase) = rest.split_top_bottom_at_y(rest.top() + 48.0);
        let mut part =
            |rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        run(&mut part(rack.with_max_x(rack.left() + rack::WIDTH)), world, rack::show);
        run(&mut part(phrase), world, phrase_box::show);
        run(&mut part(throw), world, throw_button::show);
        ui.advance_cursor_after_rect(whole);
    });
}
