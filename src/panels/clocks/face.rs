//! A clock, drawn as a pie or as boxes.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    Color32, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use pipfall_rules::ProgressClock;

use crate::panels::theme;

const RADIUS: f32 = 19.0;
const BOX: f32 = 15.0;
const BOXES_IN_A_ROW: i64 = 5;

pub fn show(ui: &mut Ui, clock: &ProgressClock) -> Response {
    // A long track is ten boxes, each of which takes several ticks.
    let ticks_a_box = if clock.size % 10 == 0 { clock.size / 10 } else { 1 };
    let boxes = clock.size / ticks_a_box;
    let grid = vec2(boxes.min(BOXES_IN_A_ROW) as f32, (boxes as f32 / BOXES_IN_A_ROW as f32).ceil());
    let (rect, response) =
        ui.allocate_exact_size(if clock.boxes { grid * BOX } else { Vec2::splat(2.0 * RADIUS) }, Sense::click());
    let name = format!("Tick {}, at {} of {}", clock.name, clock.filled, clock.size);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));

    let filled = if clock.filled == clock.size { theme::GOOD } else { theme::ACCENT };
    let empty = if response.hovered() || response.has_focus() {
        theme::QUIET.gamma_multiply(0.5)
    } else {
        theme::CONTROL_HOVERED
    };
    if !clock.boxes {
        pie(ui.painter(), rect.center(), clock, [filled, empty]);
        return response;
    }
    for place in 0..boxes {
        let corner = rect.min + vec2((place % BOXES_IN_A_ROW) as f32, (place / BOXES_IN_A_ROW) as f32) * BOX;
        let square = Rect::from_min_size(corner, Vec2::splat(BOX)).shrink(1.5);
        let share = ((clock.filled - place * ticks_a_box) as f32 / ticks_a_box as f32).clamp(0.0, 1.0);
        ui.painter().rect_filled(square, 2, empty);
        if share > 0.0 {
            ui.painter().rect_filled(square.with_min_y(square.bottom() - share * square.height()), 2, filled);
        }
    }
    response
}

/// Shows a pie that reddens as it fills.
pub fn show_running_out(ui: &mut Ui, clock: &ProgressClock) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(2.0 * RADIUS), Sense::hover());
    let filled = theme::ACCENT.lerp_to_gamma(theme::HEALTH, clock.filled as f32 / clock.size.max(1) as f32);
    pie(ui.painter(), rect.center(), clock, [filled, theme::CONTROL_HOVERED]);
}

fn pie(painter: &Painter, centre: Pos2, clock: &ProgressClock, [filled, empty]: [Color32; 2]) {
    const STEPS_IN_A_SLICE: u8 = 12;
    let on_the_rim = |slices: f32| centre + Vec2::angled((slices / clock.size as f32 - 0.25) * TAU) * RADIUS;
    painter.circle_filled(centre, RADIUS, empty);
    for slice in 0..clock.filled {
        let arc =
            (0..=STEPS_IN_A_SLICE).map(|step| on_the_rim(slice as f32 + f32::from(step) / f32::from(STEPS_IN_A_SLICE)));
        painter.add(Shape::convex_polygon(arc.chain([centre]).collect(), filled, Stroke::NONE));
    }
    for slice in 0..clock.size {
        let width = if clock.size > 12 { 1.0 } else { 2.0 };
        painter.line_segment([centre, on_the_rim(slice as f32)], Stroke::new(width, theme::PANEL));
    }
}
