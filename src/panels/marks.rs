//! What is drawn over the scene: the dice's marks and holds, the names of sides and piles, and the flourish.

use std::f32::consts::TAU;

use bevy::prelude::{InMut, Res, Vec2, Vec3};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use pipfall_looks::{graphics::ramp, palette::ink_on};
use pipfall_rules::{Offer, ruleset::Tone};

use super::{die_icon, theme, touch::PointedDie};
use crate::{
    scene::{Pile, Scene, ShownDie},
    state::Current,
};

/// Paints over one scene. The host's window and the stage both use it.
pub struct MarkPainter<'a> {
    painter: Painter,
    scene: &'a Scene,
    /// Logical pixels for each of egui's points.
    zoom: f32,
    /// The size of the text in a name tag.
    tag_size: f32,
}

/// Paints the host's marks: the result's, and those that say what the player can do next.
pub fn paint(InMut(ui): InMut<Ui>, scene: Res<Scene>, current: Res<Current>, pointed: Res<PointedDie>) {
    let marks = MarkPainter::new(ui.painter_at(ui.max_rect()), &scene, 12.0);
    scene.piles.iter().for_each(|pile| marks.name_pile(pile));
    if scene.is_waiting {
        marks.name_sides();
    }
    if !scene.shows_a_result() || current.ruling.is_none() || current.is_expecting() {
        return;
    }
    if let Some(die) = scene.dice.iter().find(|die| Some(die.id) == pointed.0) {
        marks.painter.add(Shape::closed_line(marks.outline(die, 0.22), Stroke::new(2.5, theme::TEXT)));
    }
    marks.outline_dice_on_offer(&current);
    marks.mark_the_result();
    if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|_| !scene.moving) {
        marks.say_what_a_die_allows(pointer);
    }
}

impl<'a> MarkPainter<'a> {
    pub fn new(painter: Painter, scene: &'a Scene, tag_size: f32) -> Self {
        Self { zoom: painter.ctx().zoom_factor(), painter, scene, tag_size }
    }

    /// Shows which face of each die was read and what it counts as, names the sides, and plays any flourish.
    pub fn mark_the_result(&self) {
        for die in &self.scene.dice {
            self.frame_top_face(die);
            self.mark(die);
        }
        self.name_sides();
        if let Some(share) = self.scene.reveal_share() {
            for die in self.scene.dice.iter().filter(|die| die.counts) {
                self.flourish(die, self.scene.flourishes[die.side], share);
            }
        }
    }

    /// A held die gets a solid outline, and one that a push would throw again gets a dashed one.
    fn outline_dice_on_offer(&self, current: &Current) {
        for offer in current.offers() {
            let Offer::Again { dice, .. } = offer else { continue };
            for die in self.scene.dice.iter().filter(|die| dice.contains(&die.die)) {
                let ring = self.outline(die, 0.1);
                if current.held.contains(&die.die) {
                    self.painter.add(Shape::closed_line(ring, Stroke::new(3.0, theme::ACCENT)));
                    self.tag(self.below(die), "Held", theme::ACCENT, theme::ON_ACCENT);
                } else if !current.can_hold(die.die) {
                    let closed = [&ring[..], &ring[..1]].concat();
                    self.painter.extend(Shape::dashed_line(&closed, Stroke::new(2.0, theme::ACCENT), 6.0, 5.0));
                }
            }
        }
    }

    /// Where a point of the scene is in the window.
    fn at(&self, point: Vec3) -> Pos2 {
        let pixel = self.scene.viewpoint.project(point) / self.zoom;
        pos2(pixel.x, pixel.y)
    }

    /// A die's width in the window, in points.
    fn size(&self, die: &ShownDie) -> f32 {
        self.scene.viewpoint.scale_at(die.pose.position) / self.zoom
    }

    fn below(&self, die: &ShownDie) -> Pos2 {
        self.at(die.pose.position) + vec2(0.0, self.size(die) * 0.8 + self.tag_size * 0.75)
    }

    /// A line around the die as it is seen, `gap` d6 widths off it, with rounded corners.
    fn outline(&self, die: &ShownDie, gap: f32) -> Vec<Pos2> {
        const POINTS: u8 = 48;
        /// How much the drawn die's corners are rounded off from the solid's, in d6 widths.
        const ROUNDED_OFF: f32 = 0.13;
        let pulled_in = |corner: &Vec3| *corner - corner.normalize() * ROUNDED_OFF * 1.5;
        let corners =
            die.solid().corners.iter().map(|corner| self.at(die.pose.position + die.pose.rotation * pulled_in(corner)));
        let corners: Vec<Pos2> = corners.collect();
        let point = |step: u8| {
            let outward = bevy_egui::egui::Vec2::angled(TAU * f32::from(step) / f32::from(POINTS));
            let reach = |corner: &&Pos2| corner.to_vec2().dot(outward);
            let farthest = corners.iter().max_by(|one, other| reach(one).total_cmp(&reach(other)))?;
            Some(*farthest + outward * (gap + ROUNDED_OFF) * self.size(die))
        };
        (0..POINTS).filter_map(point).collect()
    }

    /// Outlines the face that was read, since a die such as a d20 shows ten faces from above.
    fn frame_top_face(&self, die: &ShownDie) {
        let solid = die.solid();
        if solid.is_read_at_a_corner {
            return self.number_top_corner(die);
        } else if die.is_cube() {
            return;
        }
        let face = usize::from(solid.side_up(die.pose)) - 1;
        let corners = solid.corners_of(face).map(|corner| self.at(die.pose.position + die.pose.rotation * corner));
        let colour = if die.kept == Some(true) { theme::ACCENT } else { theme::QUIET };
        let stroke = Stroke::new((self.size(die) * 0.03).max(1.2), colour.gamma_multiply(die.counted));
        self.painter.add(Shape::closed_line(corners.collect(), stroke));
    }

    /// Prints a d4's value on its top corner. Its own numerals are on steep faces, and hard to read from above.
    fn number_top_corner(&self, die: &ShownDie) {
        let (solid, markings) = (die.solid(), &die.look.markings);
        if markings.symbols.is_some() {
            return;
        }
        let (tip, size) = (self.at(die.pose.position + Vec3::Y * solid.corners[0].length()), self.size(die));
        let colour = if die.kept == Some(true) { theme::ACCENT } else { theme::QUIET };
        self.painter.circle_filled(tip, size * 0.22, colour.gamma_multiply(die.counted));
        let (numeral, font) = (markings.body.numeral(solid.side_up(die.pose)), theme::bold_font((size * 0.34).round()));
        self.painter.text(tip, Align2::CENTER_CENTER, numeral, font, theme::ON_ACCENT.gamma_multiply(die.counted));
    }

    fn mark(&self, die: &ShownDie) {
        let size = self.size(die);
        match (die.kept, die.mark) {
            (Some(true), Some(mark)) if die.counted > 0.0 => {
                let outline = self.outline(die, 0.03);
                // The badge goes at the die's top right corner, pushed outward so that it covers no pip.
                let centre = self.at(die.pose.position);
                let corner = outline
                    .into_iter()
                    .max_by(|one, other| (one.x - one.y).total_cmp(&(other.x - other.y)))
                    .unwrap_or(centre);
                die_icon::badge(
                    &self.painter,
                    centre + (corner - centre) * 1.05,
                    (size * 0.19).max(6.0) * ramp(0.0, 0.4, die.counted),
                    mark,
                );
            }
            (Some(false), _) => {
                let (centre, half) =
                    (self.at(die.pose.position + Vec3::Y * die.solid().inradius), vec2(0.45, -0.45) * size);
                let stroke = Stroke::new((size * 0.04).max(1.5), theme::TEXT.gamma_multiply(0.8));
                self.painter.line_segment([centre - half, centre + half], stroke);
            }
            _ => {}
        }
    }

    fn tag(&self, centre: Pos2, text: &str, fill: Color32, ink: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_owned(), theme::bold_font(self.tag_size), ink);
        let size = galley.size() + vec2(12.0, 3.0);
        let bounds = self.painter.clip_rect().shrink2(size / 2.0);
        let rect = Rect::from_center_size(centre.max(bounds.min).min(bounds.max), size);
        self.painter.rect(rect, 9, fill, Stroke::new(1.0, theme::BACKING), bevy_egui::egui::StrokeKind::Outside);
        self.painter.galley(Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min, galley, ink);
    }

    /// While the pointer is on a die, says what can be done with it. The hint goes under the tray, where it hides no
    /// dice.
    fn say_what_a_die_allows(&self, pointer: Pos2) {
        if self.scene.die_at(Vec2::new(pointer.x, pointer.y) * self.zoom).is_some() {
            let free = self.scene.viewpoint.viewport;
            let place = pos2(free.center().x, free.max.y) / self.zoom - vec2(0.0, 4.0);
            self.tag(
                place,
                "Drag to slide it  ·  Right-click to throw it again  ·  L lines them up",
                theme::BACKING,
                theme::TEXT,
            );
        }
    }

    /// Puts a pile's label to its left.
    fn name_pile(&self, pile: &Pile) {
        let (first, font) = (pile.places[0], theme::bold_font(12.0));
        let width = self.painter.layout_no_wrap(pile.words.clone(), font, theme::TEXT).size().x;
        self.tag(
            self.at(first - Vec3::X * 0.6) - vec2(width / 2.0 + 8.0, 0.0),
            &pile.words,
            theme::BACKING,
            theme::TEXT,
        );
    }

    /// Tags each side's dice with its name, in its colour. The tag goes under whichever of them has most room there.
    fn name_sides(&self) {
        let dice = &self.scene.dice;
        let room = |die: &ShownDie| {
            dice.iter()
                .filter(|other| other.id != die.id)
                .map(|other| self.at(other.pose.position).distance(self.below(die)))
                .fold(f32::MAX, f32::min)
        };
        for (side, (name, look)) in self.scene.side_names.iter().zip(&self.scene.sides).enumerate() {
            let own = || dice.iter().filter(move |die| die.side == side);
            let Some(roomiest) = own().max_by(|one, other| room(one).total_cmp(&room(other))) else { continue };
            let name: String = name.chars().take(20).collect();
            // Waiting dice are in rows, with room only at their ends.
            let place = match own().next().filter(|_| self.scene.is_waiting) {
                Some(first) => {
                    self.at(first.pose.position - Vec3::X * 0.8) - vec2(4.0 * name.chars().count() as f32 + 8.0, 0.0)
                }
                None => self.below(roomiest),
            };
            self.tag(place, &name, theme::rgb(look.colour), theme::rgb(ink_on(look.colour, look.colour)));
        }
    }

    /// A triumph throws sparks up from its dice. A disaster sends jagged rings out across the felt.
    fn flourish(&self, die: &ShownDie, tone: Option<Tone>, share: f32) {
        let colour = theme::tone(tone).gamma_multiply(ramp(1.0, 0.35, share));
        let (spread, size) = (1.0 - (1.0 - share).powi(3), self.size(die));
        let around = |turns: f32| Vec3::new((turns * TAU).cos(), 0.0, (turns * TAU).sin());
        match tone {
            Some(Tone::Triumph) => {
                for spark in 0..12 {
                    let scatter = ((spark * 7 + die.id * 5) % 11) as f32 / 10.0;
                    let centre = self.at(die.pose.position
                        + around(spark as f32 / 12.0 + scatter / 14.0) * (0.6 + spread * (0.7 + 1.3 * scatter))
                        + Vec3::Y * spread * 1.5);
                    let long = size * (0.22 - 0.1 * scatter) * (1.0 - share * 0.6);
                    for [x, y] in [[long, long / 5.0], [long / 5.0, long]] {
                        self.painter.add(Shape::convex_polygon(
                            vec![
                                centre - vec2(x, 0.0),
                                centre - vec2(0.0, y),
                                centre + vec2(x, 0.0),
                                centre + vec2(0.0, y),
                            ],
                            colour,
                            Stroke::NONE,
                        ));
                    }
                }
            }
            Some(Tone::Disaster) => {
                for reach in [0.9, 1.7] {
                    let point = |step: u8| {
                        self.at(die.pose.position.with_y(0.0)
                            + around(f32::from(step) / 22.0)
                                * (0.9 + spread * reach)
                                * if step.is_multiple_of(2) { 1.0 } else { 0.84 })
                    };
                    self.painter.add(Shape::closed_line(
                        (0..22).map(point).collect(),
                        Stroke::new(size * 0.07 * (1.2 - share), colour),
                    ));
                }
            }
            _ => {}
        }
    }
}
