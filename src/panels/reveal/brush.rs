//! The strokes that the reveal is painted with: words that swell and fade, gems, stars and glows.

use std::{f32::consts::TAU, sync::Arc};

use bevy::math::Vec3;
use bevy_egui::egui::{
    Color32, FontId, Galley, Mesh, Painter, Pos2, Shape, Ui, Vec2,
    emath::TSTransform,
    epaint::TextShape,
    pos2,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use pipfall_common::text::number;
use pipfall_referee::view::reveal::{ScoreRow, Step};

use crate::{panels::theme, scene::Scene};

/// Text that is laid out once, and painted at any size. A new size of font for each frame would fill egui's atlas.
#[derive(Clone)]
pub struct Words(pub Arc<Galley>);

impl Words {
    pub fn new(painter: &Painter, text: impl Into<String>, font: FontId) -> Self {
        Self(painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER))
    }

    /// A player's own words, cut short where they pass `width`.
    pub fn within(painter: &Painter, text: &str, font: FontId, width: f32) -> Self {
        let job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        Self(painter.layout_job(LayoutJob { wrap: TextWrapping::truncate_at_width(width), ..job }))
    }

    /// The same, with a second row for what does not fit on the first.
    pub fn on_two_rows(painter: &Painter, text: &str, font: FontId, width: f32) -> Self {
        let job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        let wrap = TextWrapping { max_width: width, max_rows: 2, ..TextWrapping::default() };
        Self(painter.layout_job(LayoutJob { wrap, halign: bevy_egui::egui::Align::Center, ..job }))
    }

    pub fn width(&self) -> f32 {
        self.0.size().x
    }

    pub fn paint(&self, painter: &Painter, centre: Pos2, scale: f32, colour: Color32) {
        let mut shape = TextShape::new(Pos2::ZERO - self.0.rect.center().to_vec2(), self.0.clone(), colour);
        shape.transform(TSTransform::new(centre.to_vec2(), scale));
        painter.add(shape);
    }

    /// Paints the words over a shadow of their own, so that they can be read on anything.
    pub fn paint_raised(&self, painter: &Painter, centre: Pos2, scale: f32, colour: Color32) {
        let shadow = Color32::from_black_alpha(colour.a()).gamma_multiply(0.8);
        self.paint(painter, centre + vec2(0.0, 2.5) * scale, scale, shadow);
        self.paint(painter, centre, scale, colour);
    }
}

/// "+3" or "−1".
pub fn signed(amount: i64) -> String {
    if amount < 0 { number(amount) } else { format!("+{}", number(amount)) }
}

/// Jumps to 1 as something lands, and falls back to 0. It is 0 before that too.
pub fn jolt(seconds_since: f32) -> f32 {
    if seconds_since < 0.0 { 0.0 } else { (1.0 - seconds_since / 0.22).max(0.0).powi(2) }
}

/// How hard a row's total has just been jolted by a step.
pub fn jolt_of_total(row: &ScoreRow, seconds: f32) -> f32 {
    row.steps.iter().map(|step| jolt(seconds - step.lands_at)).fold(0.0, f32::max)
}

/// A row's steps, in runs that read as one term of its total.
pub fn terms(row: &ScoreRow) -> impl Iterator<Item = &[Step]> {
    row.steps.chunk_by(|one, next| (one.kind, &one.source) == (next.kind, &next.source) && !next.dice.is_empty())
}

/// What has landed of a term by this time, if any of it has.
pub fn landed_of(term: &[Step], seconds: f32) -> Option<i64> {
    term.iter().filter(|step| step.lands_at <= seconds).map(|step| step.amount).reduce(i64::saturating_add)
}

/// Where a point of the scene is, in egui's points.
pub fn seen_at(painter: &Painter, scene: &Scene, point: Vec3) -> Pos2 {
    let pixel = scene.viewpoint.project(point) / painter.ctx().zoom_factor();
    pos2(pixel.x, pixel.y)
}

/// An oval of one colour that fades out to its edge.
pub fn glow(centre: Pos2, radius: Vec2, colour: Color32) -> Shape {
    const AROUND: u32 = 24;
    const RINGS: [(f32, f32); 4] = [(0.0, 1.0), (0.4, 0.8), (0.7, 0.3), (1.0, 0.0)];
    let mut mesh = Mesh::default();
    for (ring, (reach, strength)) in (0..).zip(RINGS) {
        for step in 0..AROUND {
            let outward = Vec2::angled(TAU * step as f32 / AROUND as f32);
            mesh.colored_vertex(centre + outward * radius * reach, colour.gamma_multiply(strength));
            if ring > 0 {
                let [here, next] = [step, (step + 1) % AROUND].map(|step| ring * AROUND + step);
                mesh.add_triangle(here - AROUND, here, next);
                mesh.add_triangle(here - AROUND, next, next - AROUND);
            }
        }
    }
    Shape::mesh(mesh)
}

/// A success that is in no socket.
pub fn gem(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let black = Color32::from_black_alpha(colour.a());
    painter.circle_filled(centre, radius, colour.lerp_to_gamma(black, 0.22));
    painter.circle_filled(centre - vec2(0.06, 0.1) * radius, radius * 0.84, colour);
    painter.circle_filled(
        centre - vec2(0.3, 0.38) * radius,
        radius * 0.24,
        Color32::from_white_alpha(colour.a() / 3 * 2),
    );
}

/// A glint with four points.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    for reach in [vec2(1.0, 0.18), vec2(0.18, 1.0)] {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|toward| centre + toward * reach * radius);
        painter.add(Shape::convex_polygon(corners.into(), colour, (0.0, theme::TEXT)));
    }
}

/// Shows a row of widgets in the middle of `ui`. It is centred by the width that it had in the frame before.
pub fn centred_row(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.id().with(name);
    let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let room = ui.available_rect_before_wrap();
    // The row may run on to the right edge, so that it does not wrap at the width that it had.
    let indented = room.with_min_x(room.left() + ((room.width() - width) / 2.0).floor().max(0.0));
    let shown = ui.scope_builder(bevy_egui::egui::UiBuilder::new().max_rect(indented), |ui| {
        ui.horizontal_wrapped(contents).response.rect
    });
    let is_wrapped = shown.inner.height() > 1.6 * ui.spacing().interact_size.y;
    let needed = if is_wrapped { room.width() } else { shown.inner.width() };
    if (needed - width).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_discard("a centred row has a new width");
        ui.ctx().request_repaint();
    }
}
