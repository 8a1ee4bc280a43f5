//! The dock along the bottom: the rack, the phrase box, the chance and Throw.

use bevy::prelude::World;
use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder};

use super::{panel::run, phrase_box, rack, theme, throw_button};

const ROW: f32 = 44.0;
/// The height of the phrase box's own row, in a narrow window.
const SECOND_ROW: f32 = 34.0;

pub fn height(is_wide: bool) -> f32 {
    ROW + if is_wide { 0.0 } else { SECOND_ROW } + theme::floating().total_margin().sum().y
}

pub fn show(ui: &mut Ui, world: &mut World, is_wide: bool) {
    let whole = ui.max_rect();
    let (rest, throw) = whole.split_left_right_at_x(whole.right() - throw_button::WIDTH);
    let (rack, phrase) = if is_wide {
        rest.split_left_right_at_x(rest.left() + rack::WIDTH)
    } else {
        rest.split_top_bottom_at_y(rest.top() + ROW + 4.0)
    };
    let mut part =
        |rect: Rect| ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
    run(&mut part(rack), world, rack::show);
    run(&mut part(phrase), world, phrase_box::show);
    run(&mut part(throw), world, throw_button::show);
    ui.advance_cursor_after_rect(whole);
}
