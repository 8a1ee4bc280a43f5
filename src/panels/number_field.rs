//! A whole number that is typed over, dragged, or stepped with the arrow keys.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, DragValue, FontId, Id, Rect, Response, Ui, UiBuilder, Vec2};
use pipfall_common::text::{number, plain_minus};

use super::widgets;

/// Shows the number alone in `rect`, with no frame until it is pointed at.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    name: &str,
    value: &mut i64,
    range: RangeInclusive<i64>,
    font: FontId,
) -> Response {
    let mut ui = ui.new_child(UiBuilder::new().id(Id::new(("number field", name))).max_rect(rect));
    let style = ui.style_mut();
    style.text_styles.insert(style.drag_value_text_style.clone(), font);
    (style.spacing.button_padding, style.spacing.interact_size) = (Vec2::ZERO, rect.size());
    style.visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;

    let speed = widgets::drag_speed(&ui);
    let read = |text: &str| text.trim().chars().map(plain_minus).collect::<String>().parse::<i32>().ok().map(f64::from);
    let field = DragValue::new(value).range(range).clamp_existing_to_range(false).speed(speed).max_decimals(0);
    widgets::named(ui.place(rect, field.custom_formatter(|value, _| number(value as i64)).custom_parser(read)), name)
}
