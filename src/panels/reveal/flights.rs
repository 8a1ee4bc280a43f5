//! What flies to the plate as a score is built: a gem from each success, a barb from each setback, and numbers.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Painter, Pos2, Vec2, epaint::QuadraticBezierShape, vec2};
use pipfall_common::text::number;
use pipfall_referee::view::reveal::{Step, StepKind};
use pipfall_rules::ruleset::Mark;

use super::{
    brush::{self, Words},
    plate::{Landing, Plate},
};
use crate::{
    panels::{die_icon, theme},
    scene::{PileKind, Scene, spectacles::slowing},
};

/// The sparks of a landing last this many seconds.
const BURST_SECONDS: f32 = 0.3;

pub fn paint(painter: &Painter, scene: &Scene, plate: &Plate) {
    let Some(playing) = &scene.playing else { return };
    let size = if playing.reveal.rows.len() > 1 { 0.65 } else { 1.0 };
    for (side, (row, landings)) in playing.reveal.rows.iter().zip(&plate.landings).enumerate() {
        for (step, landing) in row.steps.iter().zip(landings) {
            let share = (playing.seconds - step.starts_at) / (step.lands_at - step.starts_at);
            if let Some(from) = start(painter, scene, side, step, landing).filter(|_| (0.0..1.0).contains(&share)) {
                fly(painter, step, [from, landing.at], share, size);
            }
            burst(painter, landing.at, (playing.seconds - step.lands_at) / BURST_SECONDS, colour(step), size);
        }
    }
}

fn colour(step: &Step) -> Color32 {
    match step.kind {
        StepKind::Success => theme::GOOD,
        StepKind::Dice => theme::TEXT,
        _ if step.amount < 0 => theme::BAD,
        _ => theme::ACCENT,
    }
}

/// Where a step flies from: its die, its coins or tokens, or its own place on the plate.
fn start(painter: &Painter, scene: &Scene, side: usize, step: &Step, landing: &Landing) -> Option<Pos2> {
    let from_a_die = scene.dice.iter().find(|die| step.dice.contains(&die.die)).map(|die| die.pose.position);
    let pile = match step.kind {
        StepKind::Spend => Some(PileKind::SpentCoins),
        StepKind::Success => Some(PileKind::Tokens),
        _ => None,
    };
    let from_a_pile =
        scene.piles.iter().find(|own| own.side == side && Some(own.kind) == pile).map(|own| own.places[0]);
    from_a_die.or(from_a_pile).map(|point| brush::seen_at(painter, scene, point)).or(landing.from)
}

fn fly(painter: &Painter, step: &Step, [from, to]: [Pos2; 2], share: f32, size: f32) {
    const TRAIL: u8 = 9;
    // From a die it swings out to the side. Along the plate it dips under the line.
    let way = to - from;
    let bend = if way.y.abs() < 20.0 { vec2(0.0, 70.0) } else { vec2(-0.45 * way.x - 0.18 * way.y, 0.0) };
    let path = QuadraticBezierShape::from_points_stroke(
        [from, from.lerp(to, 0.5) + bend, to],
        false,
        Color32::TRANSPARENT,
        (0.0, theme::TEXT),
    );
    // It gathers speed, so that it lands hard.
    let place = |share: f32| path.sample(share.max(0.0).powf(1.7));
    let (at, colour) = (place(share), colour(step));
    for link in 0..TRAIL {
        let [nearer, farther] = [link, link + 1].map(|link| f32::from(link) / f32::from(TRAIL));
        let ends = [nearer, farther].map(|back| place(share - 0.4 * back));
        painter.line_segment(ends, (14.0 * size * (1.0 - nearer), colour.gamma_multiply(0.5 * (1.0 - nearer))));
    }
    let size = size * (0.9 + 0.55 * (share * TAU / 2.0).sin());
    painter.add(brush::glow(at, Vec2::splat(38.0 * size), colour.gamma_multiply(0.4)));
    let figure = |text: String| Words::new(painter, text, theme::display_font(42.0));
    match step.kind {
        StepKind::Success => brush::gem(painter, at, 14.0 * size, colour),
        StepKind::Setback => die_icon::badge(painter, at, 13.0 * size, Mark::Setback),
        StepKind::Dice => figure(number(step.amount)).paint_raised(painter, at, size, colour),
        StepKind::Bonus | StepKind::Spend => {
            figure(brush::signed(step.amount)).paint_raised(painter, at, 0.65 * size, colour)
        }
    }
}

/// A ring and sparks, `share` of the way through their life.
fn burst(painter: &Painter, centre: Pos2, share: f32, colour: Color32, size: f32) {
    if !(0.0..1.0).contains(&share) {
        return;
    }
    let (reach, colour) = ((16.0 + 22.0 * slowing(share)) * size, colour.gamma_multiply(1.0 - share));
    painter.circle_stroke(centre, reach * 0.8, (3.0 * (1.0 - share), colour));
    for spark in 0..8_u8 {
        let outward = Vec2::angled(TAU * (f32::from(spark) + 0.5) / 8.0);
        painter
            .line_segment([centre + outward * reach, centre + outward * reach * (1.35 - 0.3 * share)], (2.0, colour));
    }
}
