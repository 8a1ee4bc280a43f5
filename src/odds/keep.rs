//! The spread of dice of which only some are kept.
//!
//! Faces are dealt out in order, so a die's place in the sorted throw is known as it is dealt, and with it whether it is kept.

use std::ops::Range;

use num_bigint::BigUint;
use num_traits::{One, Pow};

use super::{
    lanes::Key,
    spread::{Budget, Spread},
};
use crate::rules::CheckError;

/// One way that a die can end up.
#[derive(Clone, Copy)]
pub struct Way {
    pub face: u8,
    /// What it adds to the tallies of the first throw, kept or not.
    pub first: Key,
    pub weight: u32,
}

impl Way {
    /// Joins the ways that no tally can tell apart.
    pub fn merged(ways: impl Iterator<Item = Self>) -> Vec<Self> {
        let mut merged: Vec<Self> = Vec::new();
        for way in ways {
            match merged.iter_mut().find(|known| (known.face, known.first) == (way.face, way.first)) {
                Some(known) => known.weight += way.weight,
                None => merged.push(way),
            }
        }
        merged
    }
}

/// Dice that fall alike and independently.
pub struct Batch<'a> {
    pub count: usize,
    pub ways: &'a [Way],
}

/// How many dice of each batch have no face yet, and the tallies so far.
type State = ([u16; 4], Key);

/// `places` are the kept places among all the dice, `lying` included, sorted from the lowest.
pub fn fold_in_order(
    batches: &[Batch<'_>],
    lying: [usize; 6],
    kept: &[Key; 6],
    places: Range<usize>,
    budget: &mut Budget,
) -> Result<Spread, CheckError> {
    let thrown: usize = batches.iter().map(|batch| batch.count).sum();
    let dice = thrown + lying.iter().sum::<usize>();
    // Start from the end that passes the last kept die sooner.
    let downward = dice - places.start < places.end;
    let (faces, places) = if downward {
        ([6, 5, 4, 3, 2, 1], dice - places.end..dice - places.start)
    } else {
        ([1, 2, 3, 4, 5, 6], places)
    };
    let kept_among = |from: usize, count: usize| (from + count).min(places.end).saturating_sub(from.max(places.start));
    let dropped_dice_matter = batches.iter().flat_map(|batch| batch.ways).any(|way| way.first != Key::default());

    let mut states: Spread<State> = Spread::certain((
        std::array::from_fn(|index| batches.get(index).map_or(0, |batch| batch.count as u16)),
        Key::default(),
    ));
    let mut weight_left: Vec<u32> = batches.iter().map(|batch| batch.ways.iter().map(|way| way.weight).sum()).collect();
    let mut lying_dealt = 0;
    let mut done = Spread::default();
    for face in faces {
        let face_key = kept[usize::from(face) - 1];
        let dealt = |left: [u16; 4], lying_dealt: usize| {
            thrown + lying_dealt - left.iter().map(|&count| usize::from(count)).sum::<usize>()
        };
        for (index, batch) in batches.iter().enumerate() {
            for way in batch.ways.iter().filter(|way| way.face == face) {
                weight_left[index] -= way.weight;
                let mut next = Spread::default();
                for ((left, key), mut weight) in states.0 {
                    let available = usize::from(left[index]);
                    budget.spend(2 * (available + 1), weight.bits())?;
                    for count in 0..=available {
                        // The batch's last way takes all the dice that are left.
                        if weight_left[index] > 0 || count == available {
                            let mut after = left;
                            after[index] -= count as u16;
                            let added =
                                face_key.times(kept_among(dealt(left, lying_dealt), count)).and(way.first.times(count));
                            next.add((after, key.and(added)), weight.clone())?;
                        }
                        weight *= (available - count) as u64 * u64::from(way.weight);
                        weight /= count as u64 + 1;
                    }
                }
                states = next;
            }
        }
        let here = lying[usize::from(face) - 1];
        let mut next = Spread::default();
        for ((left, key), weight) in states.0 {
            let place = dealt(left, lying_dealt);
            let key = key.and(face_key.times(kept_among(place, here)));
            if place + here == dice || (place + here >= places.end && !dropped_dice_matter) {
                let rest = weight_left
                    .iter()
                    .zip(left)
                    .fold(BigUint::one(), |ways, (&weight, count)| ways * BigUint::from(weight).pow(count));
                done.add(key, weight * rest)?;
            } else {
                next.add((left, key), weight)?;
            }
        }
        states = next;
        lying_dealt += here;
    }
    Ok(done)
}
