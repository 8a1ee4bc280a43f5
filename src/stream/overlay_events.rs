//! What the overlay is sent, as `web/src/events.d.ts` describes it. The page runs no physics and no rules.

use serde_json::{Value, json};

use crate::{
    dice::{FACE_NORMALS, Footage, STEP_SECONDS},
    looks::{SideLook, palette::ink_on},
    odds::{self, OddsSummary},
    referee::{Round, Ruling},
    rules::{Die, ruleset::Tone},
    text::hex_colour,
};

/// Poses are sent as whole thousandths, which halves their size.
const PER_UNIT: f32 = 1000.0;
const BLOWS_A_STEP: usize = 2;

pub fn throw(round: &Round, sides: &[SideLook]) -> Value {
    let footage = &round.footage;
    let die = |(id, _)| json!({"id": id, "look": look(round.resolution.dice[id], sides)});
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
        "normals": FACE_NORMALS.map(|normal| normal.to_array()),
        "dice": footage.poses(0.0).map(die).collect::<Vec<_>>(),
        "frames": frames,
        "blows": blows(footage, stride),
    })
}

fn look(die: Die, sides: &[SideLook]) -> Value {
    let SideLook { rules, skin, .. } = &sides[die.side];
    let (body, edge) = sides[die.side].colours(die.group, sides.len());
    let numerals = skin.numerals.then(|| [1, 2, 3, 4, 5, 6].map(|face| face.to_string()));
    json!({
        "body": hex_colour(body), "edge": edge.map(hex_colour), "ink": hex_colour(ink_on(body, skin.ink)),
        "symbols": rules.groups[die.group].symbols.clone().or(numerals),
        "roughness": skin.roughness, "metallic": skin.metallic, "bevel": skin.bevel,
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
