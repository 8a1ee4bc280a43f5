//! What the overlay is sent, as `web/src/events.d.ts` describes it. The page runs no physics and no rules.

use serde_json::{Value, json};

use super::overlay_look::look;
use crate::{
    dice::{Footage, STEP_SECONDS},
    looks::{PieceLook, SideLook},
    odds::{self, OddsSummary},
    referee::{Round, Ruling},
    rules::ruleset::Tone,
};

/// Poses are sent as whole thousandths, which halves their size.
const PER_UNIT: f32 = 1000.0;
const BLOWS_A_STEP: usize = 2;

pub fn throw(round: &Round, sides: &[SideLook]) -> Value {
    let footage = &round.footage;
    let mut looks: Vec<PieceLook> = Vec::new();
    let die = |(id, _): (usize, _)| {
        let piece = round.bodies.pieces[id];
        let look = PieceLook::new(sides, &round.resolution.dice[piece.die], piece.part);
        let place = looks.iter().position(|known| *known == look).unwrap_or(looks.len());
        looks.extend((place == looks.len()).then_some(look));
        json!({"die": (!piece.is_shared).then_some(piece.die), "look": place})
    };
    let dice: Vec<Value> = footage.poses(0.0).map(die).collect();
    // A round that is played faster needs no more poses than can be shown.
    let stride = (round.speed as u32).max(1);
    let frames: Vec<_> = (0..=footage.steps().div_ceil(stride)).map(|frame| poses(footage, frame * stride)).collect();
    json!({
        "id": round.id,
        "subject": round.resolution.check.subject(),
        "lead": round.lead,
        "step": STEP_SECONDS * stride as f32 / round.speed,
        "unit": PER_UNIT,
        "tray": footage.tray.half.to_array(),
        "looks": looks.iter().map(look).collect::<Vec<_>>(),
        "dice": dice,
        "frames": frames,
        "blows": blows(footage, stride),
    })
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

/// The hardest of each frame.
fn blows(footage: &Footage, stride: u32) -> Vec<Value> {
    let mut hardest = Vec::new();
    for frame in footage.blows.chunk_by(|one, next| one.step / stride == next.step / stride) {
        let mut frame = frame.to_vec();
        frame.sort_by(|one, other| other.impact.strength.total_cmp(&one.impact.strength));
        for blow in frame.iter().take(BLOWS_A_STEP) {
            hardest.push(json!([blow.step / stride, blow.impact.surface as u8, blow.impact.strength.round()]));
        }
    }
    hardest
}

pub fn odds(round: &Round) -> Option<Value> {
    let check = round.is_first().then_some(&round.resolution.check)?;
    let line = OddsSummary::new(check, &odds::odds(check).ok()?).line()?;
    Some(json!({"id": round.id, "line": line}))
}

pub fn card(ruling: &Ruling) -> Value {
    let (summary, dice) = (&ruling.summary, ruling.scored.verdict.sides.iter().flat_map(|side| &side.dice));
    json!({
        "id": ruling.id,
        "subject": summary.caption(),
        "title": summary.title,
        "tone": summary.tone.map(Tone::name),
        "lines": summary.card_lines,
        "pending": ruling.pending_words(),
        "dropped": dice.filter(|die| !die.kept).map(|die| die.id).collect::<Vec<_>>(),
    })
}
