//! A meter, such as health, drawn as a bar.

use bevy_egui::egui::{
    Align2, Color32, FontId, Painter, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use pipfall_common::text::number;

use super::plate::gradient;
use crate::panels::theme;

const BAR_HEIGHT: f32 = 8.0;
/// A bar of at most this many points is notched, so that they can be counted.
const MOST_NOTCHES: i64 = 12;

/// Shows a meter's name and "5 / 6" over its bar, as wide as `ui`. A screen reader calls it "Health 5 of 6".
pub fn meter_bar(ui: &mut Ui, name: &str, value: i64, max: i64, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0 + BAR_HEIGHT), Sense::click());
    let label = format!("{name} {} of {}", number(value), number(max));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &label));

    let (painter, font) = (ui.painter(), FontId::proportional(12.0));
    let is_pointed_at = response.hovered() || response.has_focus();
    let line = rect.with_max_y(rect.top() + 17.0);
    let of_max = painter.text(
        line.right_bottom(),
        Align2::RIGHT_BOTTOM,
        format!(" / {}", number(max)),
        font.clone(),
        theme::QUIET,
    );
    let figure =
        painter.text(of_max.left_bottom(), Align2::RIGHT_BOTTOM, number(value), theme::bold_font(13.0), theme::TEXT);
    let name_colour = if is_pointed_at { theme::TEXT } else { theme::QUIET };
    let left_of_figure = painter.with_clip_rect(rect.with_max_x(figure.left() - 4.0));
    left_of_figure.text(line.left_bottom(), Align2::LEFT_BOTTOM, name, font, name_colour);

    let bar = rect.with_min_y(rect.bottom() - BAR_HEIGHT);
    paint_meter(painter, bar, value as f32 / max.max(1) as f32, colour);
    for notch in (1..max).take_while(|_| max <= MOST_NOTCHES) {
        painter.vline(bar.left() + bar.width() * notch as f32 / max as f32, bar.y_range(), (2.0, theme::FIELD));
    }
    if response.has_focus() {
        painter.rect_stroke(rect.expand(2.0), 4, (1.5, theme::TEXT), StrokeKind::Outside);
    }
    response
}

/// Paints a bar, of which `share` is full.
pub fn paint_meter(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let radius = rect.height() / 2.0;
    painter.rect(rect, radius, theme::FIELD, (1.0, theme::CONTROL), StrokeKind::Outside);
    if share > 0.0 {
        let full = rect.with_max_x(rect.left() + (rect.width() * share.min(1.0)).max(rect.height()));
        let (top, bottom) = (colour.lerp_to_gamma(Color32::WHITE, 0.25), colour.lerp_to_gamma(Color32::BLACK, 0.2));
        painter.rect_filled(full, radius, colour);
        painter.add(gradient(full.shrink(0.5), radius, top, bottom));
    }
}
