//! What the overlay is sent, as `web/src/events.d.ts` describes it. The page runs no physics and no rules.

use bevy::math::Vec3;
use pipfall_common::{die_kind::Shape, text::hex_colour};
use pipfall_dice::{Footage, Pose, STEP_SECONDS, solid};
use pipfall_looks::{PieceLook, Rgb, SideLook, palette::ink_on};
use pipfall_referee::{Round, Ruling};
use pipfall_rules::{
    odds,
    odds::OddsSummary,
    ruleset::{Mark, Tone},
};
use serde_json::{Value, json};

use super::{gallery::Gallery, samples};
use crate::card::{Card, CardFace, CardSide};

/// Poses are sent as whole thousandths, which halves their size.
const PER_UNIT: f32 = 1000.0;

pub fn throw(round: &Round, sides: &[SideLook], gallery: &Gallery) -> Value {
    let footage = &round.footage;
    let mut looks: Vec<PieceLook> = Vec::new();
    let body = |(id, at_rest): (usize, Pose)| {
        let piece = round.bodies.pieces[id];
        let die = &round.resolution.dice[piece.die];
        let look = PieceLook::new(sides, die, piece.part);
        let top = top(&look, at_rest);
        let place = looks.iter().position(|known| *known == look).unwrap_or(looks.len());
        looks.extend((place == looks.len()).then_some(look));
        json!({"id": id, "side": die.side, "look": place, "top": top})
    };
    let dice: Vec<Value> = footage.poses(f32::MAX).map(body).collect();
    // A round that is played faster needs no more poses than can be shown.
    let stride = (round.speed as u32).max(1);
    let frames: Vec<_> = (0..=footage.steps().div_ceil(stride)).map(|frame| poses(footage, frame * stride)).collect();
    json!({
        "id": round.id,
        "card": words(&Card::in_flight(&round.resolution, sides)),
        "lead": round.lead,
        "step": STEP_SECONDS * stride as f32 / round.speed,
        "unit": PER_UNIT,
        "tray": footage.tray.half.to_array(),
        "looks": looks.iter().map(|own| look(own, gallery)).collect::<Vec<_>>(),
        "dice": dice,
        "frames": frames,
        "sound": samples::sound(round, sides),
    })
}

fn look(look: &PieceLook, gallery: &Gallery) -> Value {
    let shape = look.markings.body.shape;
    let corners = points(solid(shape).corners.iter().copied());
    json!({"art": gallery.id_of(look), "colour": look.colour, "faces": shape.sides(), "corners": corners})
}

/// What picks out the side that was read, as on the table: a frame around the face, or a d4's numeral.
fn top(look: &PieceLook, at_rest: Pose) -> Value {
    let (body, solid) = (look.markings.body, solid(look.markings.body.shape));
    let side = solid.side_up(at_rest);
    if solid.is_read_at_a_corner {
        json!({"numeral": look.markings.symbols.is_none().then(|| body.numeral(side))})
    } else {
        json!({"frame": (body.shape != Shape::Cube).then(|| points(solid.corners_of(usize::from(side) - 1)))})
    }
}

fn points(points: impl Iterator<Item = Vec3>) -> Vec<[f64; 3]> {
    points.map(|point| ((point * PER_UNIT).round().as_dvec3() / f64::from(PER_UNIT)).to_array()).collect()
}

/// Seven numbers for each die: its position, then its rotation.
fn poses(footage: &Footage, step: u32) -> Vec<i32> {
    let mut numbers = Vec::new();
    for (_, pose) in footage.poses(step as f32) {
        numbers.extend(pose.position.to_array());
        numbers.extend(pose.rotation.to_array());
    }
    numbers.into_iter().map(|number| (number * PER_UNIT).round() as i32).collect()
}

pub fn odds(round: &Round) -> Option<Value> {
    let check = round.is_first().then_some(&round.resolution.check)?;
    let line = OddsSummary::new(check, &odds::odds(check).ok()?).line()?;
    Some(json!({"id": round.id, "line": line}))
}

/// `round` is its last throw, if the viewers were sent that.
pub fn card(ruling: &Ruling, round: Option<&Round>, sides: &[SideLook]) -> Value {
    let verdict = &ruling.scored.verdict;
    let pieces = round.map_or(&[][..], |round| &round.bodies.pieces);
    let judged = pieces.iter().map(|piece| {
        let judged = piece.judged(verdict)?;
        Some(json!({"kept": judged.kept, "mark": judged.mark.map(mark_name), "counts": judged.counts}))
    });
    json!({
        "id": ruling.id,
        "card": words(&Card::of(ruling, sides)),
        "judged": judged.collect::<Vec<_>>(),
        "flourishes": (0..sides.len()).map(|side| verdict.flourish(side).map(Tone::name)).collect::<Vec<_>>(),
        "is_repeat": ruling.is_repeat,
    })
}

fn mark_name(mark: Mark) -> &'static str {
    if mark == Mark::Success { "success" } else { "setback" }
}

fn words(card: &Card) -> Value {
    let paint = |colour: Rgb| json!({"body": hex_colour(colour), "ink": hex_colour(ink_on(colour, colour))});
    let face = |CardFace { kind, face, symbol, colour, kept, mark, times }: &CardFace| {
        let text = symbol.clone().unwrap_or_else(|| face.to_string());
        let (sides, mark) = (kind.sides(), mark.map(mark_name));
        json!({"sides": sides, "text": text, "paint": paint(*colour), "kept": kept, "mark": mark, "times": times})
    };
    let side = |CardSide { name, colour, faces, line }: &CardSide| json!({"name": name, "paint": paint(*colour), "faces": faces.iter().map(face).collect::<Vec<_>>(), "line": line});
    json!({
        "subject": card.subject,
        "title": card.title,
        "tone": card.tone.map(Tone::name),
        "total": card.total,
        "sides": card.sides.iter().map(side).collect::<Vec<_>>(),
        "clock": card.clock,
        "pending": card.pending,
    })
}
