//! One throw as the overlay draws it: each die's looks, and its pose at every step. The page runs no physics.

use serde_json::{Value, json};

use crate::{
    dice::{FACE_NORMALS, Impact, STEP_SECONDS, Table, Throw, plugin::lead_seconds},
    play::Play,
    table::{SideLook, palette::ink_on},
    text::hex_colour,
};

/// Poses are sent as whole thousandths, which halves their size.
const PER_UNIT: f32 = 1000.0;
const BLOWS_A_STEP: usize = 2;

/// Runs a throw on `table` to its end.
pub fn record(table: &mut Table, throw: &Throw, play: &Play, sides: &[SideLook]) -> Value {
    table.throw(throw);
    let look = |id: usize| {
        let die = play.resolution.dice[id];
        let SideLook { rules, skin, .. } = &sides[die.side];
        let (body, edge) = sides[die.side].colours(die.group, sides.len());
        let numerals = skin.numerals.then(|| [1, 2, 3, 4, 5, 6].map(|face| face.to_string()));
        json!({
            "body": hex_colour(body), "edge": edge.map(hex_colour), "ink": hex_colour(ink_on(body, skin.ink)),
            "symbols": rules.groups[die.group].symbols.clone().or(numerals),
            "roughness": skin.roughness, "metallic": skin.metallic, "bevel": skin.bevel,
        })
    };
    let dice: Vec<Value> = table.poses().map(|(id, _)| json!({"id": id, "look": look(id)})).collect();

    let (mut frames, mut blows) = (Vec::new(), Vec::new());
    loop {
        let numbers =
            table.poses().flat_map(|(_, pose)| pose.position.to_array().into_iter().chain(pose.rotation.to_array()));
        frames.push(numbers.map(|number| (number * PER_UNIT).round() as i32).collect::<Vec<_>>());
        if !table.is_flying() {
            break;
        }
        table.step();
        let mut impacts: Vec<Impact> = table.impacts().collect();
        impacts.sort_by(|one, other| other.strength.total_cmp(&one.strength));
        blows.extend(
            impacts
                .iter()
                .take(BLOWS_A_STEP)
                .map(|impact| json!([frames.len(), impact.surface as u8, impact.strength.round()])),
        );
    }
    json!({
        "id": play.id, "subject": play.check.subject(), "lead": lead_seconds(throw), "step": STEP_SECONDS, "unit": PER_UNIT,
        "tray": table.tray.half.to_array(), "normals": FACE_NORMALS.map(|normal| normal.to_array()),
        "dice": dice, "frames": frames, "blows": blows,
    })
}
