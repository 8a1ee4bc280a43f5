//! The buttons of the rail at the right, and their pictures.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    self, Align2, FontId, Popup, PopupCloseBehavior, Response, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::{open_drawer::Drawer, theme};

#[derive(Clone, Copy)]
pub enum Icon {
    Of(Drawer),
    Oracle,
    Clock,
    Help,
}

pub fn button(ui: &mut Ui, icon: Icon, name: &str, is_open: bool) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ui.spacing().interact_size.y), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_open, name));
    if is_open || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, theme::RADIUS + 2, theme::CONTROL);
    }
    let (painter, colour) = (ui.painter_at(rect), if is_open { theme::ACCENT } else { theme::TEXT });
    paint(&painter, icon, rect.center() - vec2(0.0, 7.0), Stroke::new(1.5, colour));
    painter.text(
        rect.center_bottom() - vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        name,
        FontId::proportional(10.5),
        theme::QUIET,
    );
    response
}

fn paint(painter: &egui::Painter, icon: Icon, centre: egui::Pos2, stroke: Stroke) {
    let line = |points: &[(f32, f32)]| {
        _ = painter.add(Shape::line(points.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), stroke))
    };
    let ring = |x: f32, y: f32, radius: f32| _ = painter.circle_stroke(centre + vec2(x, y), radius, stroke);
    let arc = |y: f32, radius: f32, from: f32, to: f32| {
        let turns = (0..=10_u8).map(|step| (from + (to - from) * f32::from(step) / 10.0) * TAU);
        line(&turns.map(|turn| (radius * turn.cos(), y + radius * turn.sin())).collect::<Vec<_>>());
    };
    match icon {
        Icon::Of(Drawer::Odds) => {
            for (x, top) in [(-8.0, 3.0), (-4.0, -3.0), (0.0, -8.0), (4.0, -3.0), (8.0, 3.0)] {
                line(&[(x, 8.0), (x, top)]);
            }
        }
        Icon::Of(Drawer::Journal) => {
            line(&[(0.0, -5.5), (-9.0, -7.5), (-9.0, 6.0), (0.0, 8.0), (9.0, 6.0), (9.0, -7.5), (0.0, -5.5)]);
            line(&[(0.0, -5.5), (0.0, 8.0)]);
        }
        Icon::Of(Drawer::Tables) => {
            line(&[(-8.5, -7.5), (8.5, -7.5), (8.5, 7.5), (-8.5, 7.5), (-8.5, -7.5)]);
            line(&[(-3.0, -7.5), (-3.0, 7.5)]);
            line(&[(-8.5, -2.5), (8.5, -2.5)]);
            line(&[(-8.5, 2.5), (8.5, 2.5)]);
        }
        Icon::Clock => {
            ring(0.0, 0.0, 8.5);
            line(&[(0.0, -8.5), (0.0, 0.0), (7.4, 4.2)]);
            line(&[(0.0, 0.0), (-7.4, 4.2)]);
        }
        Icon::Of(Drawer::Characters) => {
            ring(0.0, -4.0, 3.8);
            arc(9.5, 7.5, 0.52, 0.98);
        }
        Icon::Of(Drawer::Stream) => {
            ring(0.0, 0.0, 1.5);
            for (radius, from) in [(5.5, -0.13), (5.5, 0.37), (9.5, -0.13), (9.5, 0.37)] {
                arc(0.0, radius, from, from + 0.26);
            }
        }
        Icon::Of(Drawer::Settings | Drawer::Closed) => {
            for (y, knob) in [(-6.0, 3.0), (0.0, -4.0), (6.0, 4.5)] {
                line(&[(-8.5, y), (8.5, y)]);
                painter.circle_filled(centre + vec2(knob, y), 2.6, stroke.color);
            }
        }
        Icon::Oracle => {
            ring(0.0, -1.5, 6.8);
            arc(-1.5, 3.6, 0.52, 0.75);
            line(&[(-6.0, 8.5), (6.0, 8.5)]);
        }
        Icon::Help => {
            ring(0.0, 0.0, 8.5);
            painter.text(centre, Align2::CENTER_CENTER, "?", theme::bold_font(12.0), stroke.color);
        }
    }
}

/// Shows the card that a button of the rail opens. It stays until the player clicks elsewhere.
pub fn pop_up(button: &Response, contents: impl FnOnce(&mut Ui)) {
    let popup = Popup::from_toggle_button_response(button).align(egui::RectAlign::LEFT_START).gap(10.0);
    let popup = popup.close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.frame(theme::card().stroke((1.0, theme::QUIET))).show(contents);
}
