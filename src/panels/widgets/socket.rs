//! A socket, which holds one of the successes that a check needs.

use bevy_egui::egui::{Color32, Painter, Pos2, Response, Sense, Ui, Vec2, vec2};

use crate::panels::theme;

pub fn socket(ui: &mut Ui, diameter: f32, filled: f32, colour: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(diameter), Sense::hover());
    paint_socket(ui.painter(), rect.center(), diameter / 2.0 - 1.0, filled, colour);
    response
}

/// Paints a hollow ring. As `filled` goes from 0 to 1, a gem grows in it.
pub fn paint_socket(painter: &Painter, centre: Pos2, radius: f32, filled: f32, colour: Color32) {
    let filled = filled.clamp(0.0, 1.0);
    painter.circle_filled(centre, radius * 1.35, colour.gamma_multiply(0.18 * filled));
    painter.circle(centre, radius, theme::FIELD, (1.8, colour.lerp_to_gamma(theme::PANEL, 0.35 * (1.0 - filled))));
    painter.circle_stroke(centre, radius * 0.62, (1.0, colour.gamma_multiply(0.16)));
    if filled > 0.0 {
        let gem = (radius - 2.5) * filled;
        painter.circle_filled(centre, gem, colour.lerp_to_gamma(Color32::BLACK, 0.22));
        painter.circle_filled(centre - vec2(0.06, 0.1) * gem, gem * 0.84, colour);
        painter.circle_filled(centre - vec2(0.3, 0.38) * gem, gem * 0.24, Color32::from_white_alpha(170));
    }
}
