//! The pips of a six-sided die.

/// Where a face's pips are, from −1 to 1 each way.
pub fn pips(face: u8) -> impl Iterator<Item = [f32; 2]> {
    let pairs = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]].into_iter().take(usize::from(face / 2));
    pairs.flat_map(|[x, y]: [f32; 2]| [[x, y], [-x, -y]]).chain((face % 2 == 1).then_some([0.0, 0.0]))
}
