//! A die's shape and markings for the overlay, which knows no solid of its own.

use serde_json::{Value, json};

use crate::{
    dice::solid,
    looks::{Cell, Figure, Patch, PieceLook, Stamp, palette::ink_on, pips},
    text::hex_colour,
};

pub fn look(look: &PieceLook) -> Value {
    let PieceLook { skin, markings, colour, edge, .. } = look;
    let (solid, patch) = (solid(markings.body.shape), Patch::new(markings.body.shape, skin.bevel));
    let cell = Cell::of(solid);
    let points = patch.points.iter().flat_map(|point| {
        [&point.position.to_array()[..], &point.normal.to_array(), &point.in_cell.to_array()].concat()
    });
    let face = |(index, turn): (usize, &bevy::math::Quat)| {
        let stamps: Vec<Value> = markings.stamps(index).iter().map(|own| stamp(own, cell)).collect();
        json!({"turn": short(turn.to_array()), "stamps": stamps})
    };
    json!({
        "body": hex_colour(*colour), "edge": edge.map(hex_colour), "ink": hex_colour(ink_on(*colour, skin.ink)),
        "roughness": skin.roughness, "metallic": skin.metallic,
        "patch": {"columns": patch.columns, "points": short(points)},
        "outline": solid.outline.iter().map(|&corner| short(cell.place_of(corner).to_array())).collect::<Vec<_>>(),
        "faces": solid.faces.iter().enumerate().map(face).collect::<Vec<_>>(),
    })
}

fn stamp(stamp: &Stamp, cell: Cell) -> Value {
    let (text, pips) = match &stamp.figure {
        Figure::Pips(count) => ("", pips(*count).collect()),
        Figure::Text(text) => (text.as_str(), Vec::new()),
    };
    json!({
        "text": text, "pips": pips, "underlined": stamp.underlined,
        "centre": short(cell.place_of(stamp.centre).to_array()),
        "angle": stamp.up.x.atan2(stamp.up.y), "size": stamp.size / cell.width,
    })
}

/// To four places, which is a third of the text.
fn short(numbers: impl IntoIterator<Item = f32>) -> Vec<f64> {
    numbers.into_iter().map(|number| (f64::from(number) * 1e4).round() / 1e4).collect()
}
