//! Places for dice that are set out in rows.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;
use pipfall_dice::Tray;

/// The distance between the middles of two neighbouring dice.
pub fn spacing(mut shapes: impl Iterator<Item = Shape>) -> f32 {
    if shapes.all(|shape| shape == Shape::Cube) { 1.55 } else { 1.85 }
}

/// A place for each die, given its side. Each side starts a row of its own, if the tray has room for that.
pub fn in_rows(sides: &[usize], spacing: f32, tray: Tray) -> Vec<Vec2> {
    let room = ((tray.half * 2.0 - 0.6) / spacing).as_uvec2();
    let wide_enough = (sides.len() as f32 * 2.5).sqrt().ceil().max(6.0) as usize;
    let columns = wide_enough.min(room.x as usize);
    // A run of dice is shared evenly among as few rows as hold it.
    let row_lengths = |count: usize| {
        let rows = count.div_ceil(columns);
        (0..rows).map(move |row| (count + rows - 1 - row) / rows)
    };
    let mut lengths: Vec<usize> = sides.chunk_by(usize::eq).flat_map(|side| row_lengths(side.len())).collect();
    if lengths.len() > room.y as usize {
        lengths = row_lengths(sides.len()).collect();
    }
    let centred = |index: usize, of: usize| (index as f32 - (of - 1) as f32 / 2.0) * spacing;
    let row = |(row, &length): (usize, &usize)| {
        let depth = centred(row, lengths.len());
        (0..length).map(move |column| Vec2::new(centred(column, length), depth))
    };
    lengths.iter().enumerate().flat_map(row).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_pool_fits_its_tray_with_no_two_dice_touching() {
        for (count, side_count) in (0..=100).flat_map(|count| [(count, 1), (count, 3), (count, 8)]) {
            let sides: Vec<usize> = (0..count).map(|die| die * side_count / count).collect();
            let (tray, spacing) = (Tray::for_dice(count), spacing([Shape::Icosahedron].into_iter()));
            let places = in_rows(&sides, spacing, tray);
            assert_eq!(places.len(), count);
            for (index, place) in places.iter().enumerate() {
                assert!((place.abs() + spacing / 2.0).cmple(tray.half).all(), "{count} on {side_count} sides");
                assert!(places[..index].iter().all(|other| other.distance(*place) > spacing - 0.01));
            }
        }
    }
}
