//! The plate on which controls lie over the scene: dark, and tinted with the tray's colours.

use bevy_egui::egui::{
    Color32, Frame, InnerResponse, Margin, Mesh, Pos2, Rect, Response, Shape, Stroke, StrokeKind, Ui, Vec2,
    epaint::{CornerRadiusF32, tessellator::path},
    vec2,
};

use crate::panels::theme;

const MARGIN: Margin = Margin::symmetric(11, 9);

/// Shows a plate as wide as `ui`, and as tall as its contents.
pub fn plate<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    plate_with_margin(ui, MARGIN, contents)
}

pub fn plate_with_margin<R>(ui: &mut Ui, margin: Margin, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let mood = theme::mood(ui.ctx());
    behind(ui, margin, contents, |rect| body(rect, mood.tint, mood.edge.lerp_to_gamma(theme::PANEL, 0.76)))
}

/// A plate with a lit edge and a jewel at each end, for what matters most: the stakes and the result.
pub fn edged_plate<R>(ui: &mut Ui, edge: Color32, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let tint = theme::mood(ui.ctx()).tint;
    behind(ui, Margin { left: 14, right: 14, ..MARGIN }, contents, |rect| {
        let inner_line = Stroke::new(1.0, edge.gamma_multiply(0.14));
        Shape::Vec(vec![
            body(rect, tint, edge.lerp_to_gamma(theme::PANEL, 0.25)),
            Shape::rect_stroke(rect.shrink(3.0), theme::PLATE_RADIUS - 3, inner_line, StrokeKind::Inside),
            jewel(rect.left_center(), edge),
            jewel(rect.right_center(), edge),
        ])
    })
}

/// Lays out the contents, and then paints behind them what `backing` makes for their rectangle.
fn behind<R>(
    ui: &mut Ui,
    margin: Margin,
    contents: impl FnOnce(&mut Ui) -> R,
    backing: impl FnOnce(Rect) -> Shape,
) -> InnerResponse<R> {
    let place = ui.painter().add(Shape::Noop);
    let shown = Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        contents(ui)
    });
    ui.painter().set(place, backing(shown.response.rect));
    shown
}

fn body(rect: Rect, tint: Color32, edge: Color32) -> Shape {
    let (top, bottom) = (theme::CARD.lerp_to_gamma(tint, 0.16), theme::PANEL.lerp_to_gamma(tint, 0.04));
    Shape::Vec(vec![
        gradient(rect.shrink(0.5), theme::PLATE_RADIUS.into(), top, bottom),
        Shape::rect_stroke(rect, theme::PLATE_RADIUS, (1.0, edge), StrokeKind::Inside),
    ])
}

fn jewel(centre: Pos2, colour: Color32) -> Shape {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|toward| centre + toward * vec2(4.5, 7.0));
    Shape::convex_polygon(corners.into(), colour, (1.5, theme::PANEL))
}

/// A rounded rectangle that shades from one colour at its top to another at its bottom. Its edge is not smoothed, so
/// draw a stroke over that.
pub fn gradient(rect: Rect, radius: f32, top: Color32, bottom: Color32) -> Shape {
    let (mut outline, mut mesh) = (Vec::new(), Mesh::default());
    path::rounded_rectangle(&mut outline, rect, CornerRadiusF32::same(radius));
    for point in &outline {
        let depth = (point.y - rect.top()) / rect.height().max(1.0);
        mesh.colored_vertex(*point, top.lerp_to_gamma(bottom, depth.clamp(0.0, 1.0)));
    }
    for [first, second, third] in bands(&outline) {
        mesh.add_triangle(first as u32, second as u32, third as u32);
    }
    Shape::mesh(mesh)
}

/// Cuts a convex outline into triangles that lie in level bands. A fan's slanting slivers cost a software renderer more.
fn bands(outline: &[Pos2]) -> Vec<[usize; 3]> {
    let count = outline.len();
    let top = (0..count).min_by(|&one, &other| outline[one].y.total_cmp(&outline[other].y)).unwrap_or(0);
    let (onward, back) = (|corner: usize| (corner + 1) % count, |corner: usize| (corner + count - 1) % count);
    let (mut left, mut right) = (top, (top + 1) % count.max(1));
    let next_triangle = |_| {
        let edge = [left, right];
        let corner = if outline[back(left)].y < outline[onward(right)].y {
            left = back(left);
            left
        } else {
            right = onward(right);
            right
        };
        [edge[0], edge[1], corner]
    };
    (2..count).map(next_triangle).collect()
}

/// The face of a control that stands out from its plate. With a `light`, it glows in that colour.
pub fn raised(rect: Rect, radius: f32, light: Option<Color32>, response: &Response) -> Shape {
    let lift = if response.is_pointer_button_down_on() {
        0.0
    } else if response.hovered() {
        0.2
    } else {
        0.09
    };
    let (top, bottom, edge) = match light {
        Some(light) => (
            light.lerp_to_gamma(Color32::WHITE, 2.2 * lift),
            light.lerp_to_gamma(Color32::BLACK, 0.25 - lift),
            light.lerp_to_gamma(Color32::WHITE, 0.3),
        ),
        None => (
            theme::CONTROL.lerp_to_gamma(Color32::WHITE, 0.5 * lift),
            theme::CONTROL.lerp_to_gamma(Color32::BLACK, 0.25 - lift),
            theme::CONTROL.lerp_to_gamma(Color32::WHITE, lift),
        ),
    };
    let edge = if response.has_focus() { Stroke::new(2.0, theme::TEXT) } else { Stroke::new(1.0, edge) };
    Shape::Vec(vec![
        gradient(rect.shrink(0.5), radius, top, bottom),
        Shape::rect_stroke(rect, radius, edge, StrokeKind::Inside),
    ])
}
