//! A die's face as a small picture, and the marks that it shares with the dice in the tray.

use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};
use pipfall_common::die_kind::{Face, Kind, Shape};
use pipfall_looks::{Rgb, palette::ink_on, pips};
use pipfall_rules::ruleset::Mark;

use super::theme;

const SIDE: f32 = 24.0;

/// A die's face, seen from above.
pub struct DieIcon<'a> {
    pub kind: Kind,
    pub face: Face,
    pub symbol: Option<&'a str>,
    pub colour: Rgb,
    pub kept: bool,
    pub mark: Option<Mark>,
    /// Whether the die is held; `None` if it cannot be.
    pub held: Option<bool>,
}

impl DieIcon<'_> {
    pub fn show(&self, ui: &mut Ui, name: &str) -> Response {
        self.show_zoomed(ui, name, 1.0)
    }

    pub fn show_zoomed(&self, ui: &mut Ui, name: &str, zoom: f32) -> Response {
        let sense = if self.held.is_some() { Sense::click() } else { Sense::hover() };
        let width = match self.kind.bodies()[..] {
            [body] if body.shape == Shape::Cube => SIDE,
            [_] => SIDE + 6.0,
            _ => SIDE + 14.0,
        };
        let (rect, response) = ui.allocate_exact_size(vec2(width, SIDE) * zoom, sense);
        response.widget_info(|| match self.held {
            Some(held) => WidgetInfo::selected(
                WidgetType::Checkbox,
                true,
                held,
                format!("Hold {name}, showing {}{}", self.face, self.mark_in_words()),
            ),
            None => WidgetInfo::labeled(
                WidgetType::Image,
                true,
                format!(
                    "{}{}{}{}",
                    self.symbol.map_or(self.face.to_string(), str::to_owned),
                    if self.kind == Kind::D6 { String::new() } else { format!(" on a {}", self.kind) },
                    if self.kept { "" } else { ", dropped" },
                    self.mark_in_words()
                ),
            ),
        });
        let painter = ui.painter();
        let fade = |colour: Color32| if self.kept { colour } else { colour.lerp_to_gamma(theme::PANEL, 0.65) };
        let ink = fade(theme::rgb(ink_on(self.colour, self.colour)));
        let middle = self.paint_body(painter, rect, fade(theme::rgb(self.colour)));
        match self.symbol {
            None if self.kind == Kind::D6 => pips(self.face)
                .for_each(|[x, y]| _ = painter.circle_filled(middle + vec2(x, y) * 6.0 * zoom, 2.3 * zoom, ink)),
            None => _ = painter.text(middle, Align2::CENTER_CENTER, self.face, theme::bold_font(13.0 * zoom), ink),
            Some(symbol) => {
                let font = theme::bold_font(20.0 * zoom / symbol.chars().count().max(1) as f32);
                painter.text(middle, Align2::CENTER_CENTER, symbol, font, ink);
            }
        }
        if !self.kept {
            painter.line_segment([rect.left_bottom(), rect.right_top()], Stroke::new(1.5, theme::QUIET));
        }
        if let Some(mark) = self.mark {
            badge(painter, rect.right_top() + vec2(-1.0, 1.0), 5.5 * zoom, mark);
        }
        if self.held == Some(true) || response.has_focus() {
            let stroke =
                if response.has_focus() { Stroke::new(2.0, theme::TEXT) } else { Stroke::new(2.0, theme::ACCENT) };
            painter.rect_stroke(rect.expand(1.0), 6, stroke, egui::StrokeKind::Outside);
        }
        if self.held == Some(true) {
            painter.rect_filled(
                Rect::from_center_size(rect.center_bottom() + vec2(0.0, 6.0), vec2(14.0, 3.0)),
                1,
                theme::ACCENT,
            );
        }
        response
    }

    fn mark_in_words(&self) -> &'static str {
        match self.mark {
            Some(Mark::Success) => ", a success",
            Some(Mark::Setback) => ", a setback",
            None => "",
        }
    }

    /// Paints the silhouette by which players know this kind of die, and gives the place for its number.
    fn paint_body(&self, painter: &Painter, rect: Rect, fill: Color32) -> Pos2 {
        let stroke = Stroke::new(1.0, theme::CONTROL_HOVERED);
        let (corners, number_drop): (&[(f32, f32)], f32) = match self.kind.bodies()[..] {
            [body] if body.shape != Shape::Cube => silhouette(body.shape),
            _ => {
                painter.rect(rect, 5, fill, stroke, egui::StrokeKind::Inside);
                return rect.center();
            }
        };
        let corners = corners.iter().map(|&(x, y)| rect.center() + vec2(x, y) * rect.width() / 2.0);
        painter.add(egui::Shape::convex_polygon(corners.collect(), fill, stroke));
        rect.center() + vec2(0.0, number_drop * rect.height() / SIDE)
    }
}

/// A shape's outline: its corners, clockwise and from −1 to 1 each way, and how many points below the middle its number
/// goes.
fn silhouette(shape: Shape) -> (&'static [(f32, f32)], f32) {
    match shape {
        Shape::Tetrahedron => (&[(0.0, -0.92), (1.0, 0.8), (-1.0, 0.8)], 3.5),
        Shape::Cube => (&[(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)], 0.0),
        Shape::Octahedron => (&[(0.0, -0.98), (0.92, 0.0), (0.0, 0.98), (-0.92, 0.0)], 0.0),
        Shape::Trapezohedron => {
            (&[(0.0, -0.98), (0.95, 0.05), (0.9, 0.45), (0.0, 0.92), (-0.9, 0.45), (-0.95, 0.05)], 1.0)
        }
        Shape::Dodecahedron => (&[(0.0, -0.95), (0.93, -0.27), (0.58, 0.82), (-0.58, 0.82), (-0.93, -0.27)], 0.5),
        Shape::Icosahedron => {
            (&[(0.0, -0.97), (0.85, -0.48), (0.85, 0.48), (0.0, 0.97), (-0.85, 0.48), (-0.85, -0.48)], 0.0)
        }
    }
}

/// A kind of die as a line drawing: its silhouette, its nearest face, and the edges between the two.
pub fn facets(painter: &Painter, centre: Pos2, radius: f32, kind: Kind, colour: Color32) {
    let bodies = kind.bodies();
    for (index, body) in bodies.iter().enumerate() {
        let (shift, radius) = if bodies.len() == 1 { (0.0, radius) } else { (index as f32 * 13.0 - 6.5, radius * 0.8) };
        let at = |&(x, y): &(f32, f32)| centre + vec2(shift, shift * 0.3) + vec2(x, y) * radius;
        let (outline, stroke): (Vec<Pos2>, _) =
            (silhouette(body.shape).0.iter().map(at).collect(), Stroke::new(1.2, colour));
        painter.add(egui::Shape::convex_polygon(outline.clone(), colour.lerp_to_gamma(theme::PANEL, 0.78), stroke));
        let (face, edges): (&[(f32, f32)], &[(usize, usize)]) = match body.shape {
            Shape::Tetrahedron => (&[(0.0, 0.22)], &[(0, 0), (0, 1), (0, 2)]),
            Shape::Cube => (&[], &[]),
            Shape::Octahedron => (&[(0.0, 0.3)], &[(0, 0), (0, 1), (0, 2), (0, 3)]),
            Shape::Trapezohedron => (&[(0.0, -0.98), (0.48, 0.2), (0.0, 0.5), (-0.48, 0.2)], &[(1, 2), (2, 3), (3, 4)]),
            Shape::Dodecahedron => (
                &[(0.0, -0.52), (0.52, -0.14), (0.32, 0.46), (-0.32, 0.46), (-0.52, -0.14)],
                &[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4)],
            ),
            Shape::Icosahedron => (
                &[(0.0, -0.56), (0.52, 0.34), (-0.52, 0.34)],
                &[(0, 5), (0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5)],
            ),
        };
        let thin = Stroke::new(0.9, colour);
        painter.add(egui::Shape::closed_line(face.iter().map(at).collect(), thin));
        for &(from, to) in edges {
            painter.line_segment([at(&face[from]), outline[to]], thin);
        }
        if body.shape == Shape::Cube {
            pips(5).for_each(|[x, y]| _ = painter.circle_filled(at(&(x * 0.42, y * 0.42)), 1.7, colour));
        }
    }
}

/// Paints a die's mark: a tick in a disc for a success, and a cross in a triangle for a setback.
pub fn badge(painter: &Painter, centre: Pos2, radius: f32, mark: Mark) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    let (outline, ink) = (Stroke::new(radius * 0.14, theme::FIELD), Stroke::new(radius * 0.26, theme::FIELD));
    if mark == Mark::Success {
        painter.circle(centre, radius, theme::GOOD, outline);
        painter.line(vec![at(-0.48, 0.02), at(-0.14, 0.38), at(0.48, -0.34)], ink);
    } else {
        painter.add(egui::Shape::convex_polygon(vec![at(0.0, -1.3), at(1.3, 0.9), at(-1.3, 0.9)], theme::BAD, outline));
        painter.line_segment([at(-0.32, -0.1), at(0.32, 0.56)], ink);
        painter.line_segment([at(0.32, -0.1), at(-0.32, 0.56)], ink);
    }
}
