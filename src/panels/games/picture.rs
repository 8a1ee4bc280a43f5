//! A game's picture: its own dice on its own tray, painted from their colours.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};
use pipfall_common::die_kind::{Face, Kind};
use pipfall_looks::{LookPreferences, Looks, pips};
use pipfall_rules::{Check, Resolution};

use crate::panels::{die_icon, theme, widgets};

/// Where each die lies, from the front one back: across and down as shares of the picture, its size, and its tilt.
const PLACES: [(f32, f32, f32, f32); 5] = [
    (0.0, 0.62, 1.0, -0.1),
    (-0.22, 0.52, 0.82, 0.28),
    (0.23, 0.55, 0.86, -0.36),
    (0.12, 0.24, 0.6, 0.62),
    (-0.13, 0.2, 0.5, -0.7),
];
/// The faces that each cube shows: on top, at the left and at the right.
const FACES: [[Face; 3]; 5] = [[6, 4, 5], [5, 3, 6], [6, 2, 4], [4, 5, 1], [3, 6, 2]];
/// How far down the picture the tray's far rim is.
const HORIZON: f32 = 0.4;

pub struct GamePicture {
    dice: Vec<Kind>,
    has_coins: bool,
    die: Color32,
    ink: Color32,
    felt: Color32,
    wood: Color32,
    inlay: Color32,
    light: Color32,
}

impl GamePicture {
    /// The picture of a check's dice, in the looks that its game suggests.
    pub fn of(check: &Check, looks: &Looks, own_looks: &LookPreferences) -> Self {
        let (rules, preferences) = (check.rules(), LookPreferences { follows_game: true, ..own_looks.clone() });
        let (skin, tray) = (looks.skin_for(rules, &preferences), looks.tray_for(rules, &preferences));
        let dice = Resolution::new(check.clone()).map(|resolution| resolution.dice).unwrap_or_default();
        let [die, ink, felt, wood, inlay, light] =
            [skin.colour, skin.ink, tray.felt, tray.wood, tray.inlay, tray.window].map(theme::rgb);
        Self {
            dice: dice.iter().map(|die| die.kind).take(PLACES.len()).collect(),
            has_coins: rules.spend.as_ref().is_some_and(|spend| spend.coins),
            die,
            ink,
            felt,
            wood,
            inlay,
            light,
        }
    }

    pub fn accent(&self) -> Color32 {
        self.inlay
    }

    /// Paints the whole scene: the room, the tray's rim and felt, the dice and any coins.
    pub fn paint(&self, painter: &Painter, rect: Rect) {
        let painter = painter.with_clip_rect(rect);
        let at = |across: f32, down: f32| rect.center_top() + vec2(across, down) * rect.size();
        let dark = |colour: Color32, share: f32| colour.lerp_to_gamma(Color32::BLACK, share);
        let horizon = at(0.0, HORIZON).y;

        painter.add(widgets::gradient(rect, 6.0, dark(self.light, 0.9), dark(self.light, 0.4)));
        painter.add(glow(at(0.3, 0.3), rect.size() * vec2(0.45, 0.6), self.light.gamma_multiply(0.55)));
        for mote in 0..28_u8 {
            // Multiples of two irrational numbers scatter evenly, and the same way every time.
            let [across, down, size] =
                [0.754_877_7, 0.569_840_3, 0.414_213_6].map(|step| (f32::from(mote) * step + 0.3).fract());
            painter.circle_filled(
                at(across - 0.5, down * HORIZON),
                0.4 + size,
                self.inlay.gamma_multiply(0.25 + 0.5 * size),
            );
        }
        painter.add(widgets::gradient(rect.with_min_y(horizon), 6.0, dark(self.felt, 0.35), dark(self.felt, 0.25)));
        painter.add(glow(at(0.0, 0.74), rect.size() * vec2(0.55, 0.34), self.felt.lerp_to_gamma(self.light, 0.3)));
        let rim = rect.with_min_y(horizon - 3.0).with_max_y(horizon + rect.height() * 0.09);
        painter.add(widgets::gradient(rim, 0.0, self.wood, dark(self.wood, 0.65)));
        painter.hline(rim.x_range(), rim.top() + 3.0, (1.5, self.inlay));

        let radius = rect.height() * if self.dice.len() == 1 { 0.33 } else { 0.25 };
        if self.has_coins {
            coins(&painter, at(if self.dice.len() == 1 { 0.28 } else { 0.39 }, 0.86), rect.height() * 0.115);
        }
        for (index, &kind) in self.dice.iter().enumerate().rev() {
            let (across, down, size, tilt) = PLACES[index];
            let (centre, radius) = (at(across + if self.dice.len() == 2 { 0.11 } else { 0.0 }, down), radius * size);
            let floor = (centre.y + radius * 0.8).max(rim.bottom() + radius * 0.5);
            painter.add(glow(Pos2::new(centre.x, floor), vec2(1.5, 0.6) * radius, Color32::from_black_alpha(200)));
            self.paint_die(&painter, kind, centre, radius, (tilt, FACES[index]));
        }
    }

    /// Paints only the game's first dice on a square of felt, for a list.
    pub fn paint_emblem(&self, painter: &Painter, rect: Rect) {
        let felt = self.felt.lerp_to_gamma(theme::PANEL, 0.3);
        painter.add(widgets::gradient(rect, 6.0, felt, felt.lerp_to_gamma(Color32::BLACK, 0.55)));
        let places: &[(f32, f32, f32)] = match self.dice.len() {
            0 | 1 => &[(0.0, 0.0, 0.36)],
            2 => &[(-0.17, -0.13, 0.26), (0.17, 0.14, 0.26)],
            _ => &[(0.0, -0.2, 0.22), (-0.21, 0.17, 0.22), (0.21, 0.17, 0.22)],
        };
        for (index, (&kind, &(across, down, size))) in self.dice.iter().zip(places).enumerate() {
            let centre = rect.center() + vec2(across, down) * rect.height();
            self.paint_die(painter, kind, centre, size * rect.height(), (0.0, FACES[index]));
        }
    }

    fn paint_die(&self, painter: &Painter, kind: Kind, centre: Pos2, radius: f32, (tilt, faces): (f32, [Face; 3])) {
        if kind != Kind::D6 {
            return die_icon::facets(painter, centre, radius, kind, self.die);
        }
        // A cube seen corner-on is three rhombuses that meet in the middle.
        let edge = |turn: f32| Rot2::from_angle(tilt) * Vec2::angled(turn * TAU) * radius;
        let [to_left, to_right, down] = [7.0 / 12.0, 11.0 / 12.0, 0.25].map(edge);
        let sides = [
            (to_left, to_right, Color32::WHITE, 0.14),
            (down, to_left, Color32::BLACK, 0.16),
            (to_right, down, Color32::BLACK, 0.4),
        ];
        for ((one, other, light, share), face) in sides.into_iter().zip(faces) {
            let on_face = |point: Vec2| centre + one * (1.0 + point.x) / 2.0 + other * (1.0 + point.y) / 2.0;
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|corner| on_face(corner.into()));
            let bevel = Stroke::new(radius / 22.0, self.die.lerp_to_gamma(Color32::WHITE, 0.12));
            painter.add(Shape::convex_polygon(corners.into(), self.die.lerp_to_gamma(light, share), bevel));
            for pip in pips(face) {
                let rim =
                    (0..14_u8).map(|step| Vec2::from(pip) * 0.5 + Vec2::angled(f32::from(step) / 14.0 * TAU) * 0.19);
                painter.add(Shape::convex_polygon(
                    rim.map(on_face).collect(),
                    self.ink.lerp_to_gamma(light, share / 2.0),
                    Stroke::NONE,
                ));
            }
        }
    }
}

/// A pool of colour that fades to nothing at the edge of an ellipse.
pub fn glow(centre: Pos2, radii: Vec2, colour: Color32) -> Shape {
    const SPOKES: u32 = 32;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(centre, colour);
    for spoke in 0..SPOKES {
        mesh.colored_vertex(centre + Vec2::angled(spoke as f32 / SPOKES as f32 * TAU) * radii, Color32::TRANSPARENT);
        mesh.add_triangle(0, 1 + spoke, 1 + (spoke + 1) % SPOKES);
    }
    Shape::mesh(mesh)
}

fn coins(painter: &Painter, foot: Pos2, radius: f32) {
    let (radii, edge) = (vec2(radius, radius * 0.5), theme::ACCENT.lerp_to_gamma(Color32::BLACK, 0.45));
    for (height, shift) in [(0.0, 0.0), (0.3, -0.12), (0.6, 0.08)] {
        let centre = foot + vec2(shift, -height) * radius;
        painter.add(Shape::ellipse_filled(centre + vec2(0.0, 0.2 * radius), radii, edge));
        painter.add(Shape::ellipse_filled(centre, radii, theme::ACCENT));
        painter.add(Shape::ellipse_stroke(centre, radii * 0.7, (1.0, edge)));
    }
}
