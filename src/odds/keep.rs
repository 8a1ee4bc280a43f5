//! The spread of dice of which only some are kept.
//!
//! Faces are dealt out in order, so a die's place in the sorted throw is known as it is dealt, and with it whether it is kept.

use std::{collections::hash_map::Entry, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    Weight,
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

/// How many dice of each batch have no face yet.
type Left = [u16; 4];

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
    let dropped_dice_matter = batches.iter().flat_map(|batch| batch.ways).any(|way| way.first != Key::default());
    let left = std::array::from_fn(|index| batches.get(index).map_or(0, |batch| batch.count as u16));
    let mut states = Spread::certain((left, Key::default()));
    let mut fold = Fold {
        enough: if dropped_dice_matter { dice } else { places.end },
        places,
        in_play: thrown,
        weight_left: batches.iter().map(|batch| batch.ways.iter().map(|way| way.weight).sum()).collect(),
        done: Spread::default(),
    };
    for face in faces {
        for (index, batch) in batches.iter().enumerate() {
            for way in batch.ways.iter().filter(|way| usize::from(way.face) == face) {
                fold.weight_left[index] -= way.weight;
                states = fold.advance(&states, budget, |fold, left| fold.deal(left, index, way, kept[face - 1]))?;
            }
        }
        let here = lying[face - 1];
        if here > 0 {
            states = fold.advance(&states, budget, |fold, left| fold.lay(left, here, kept[face - 1]))?;
            fold.in_play += here;
        }
    }
    Ok(fold.done)
}

struct Fold {
    /// The kept places, in the order of dealing.
    places: Range<usize>,
    /// Once so many dice are dealt, the faces of the rest change no tally.
    enough: usize,
    /// The thrown dice, and those lying that are dealt so far.
    in_play: usize,
    /// Of each batch's ways that are still to be dealt.
    weight_left: Vec<u32>,
    done: Spread,
}

/// One thing that can happen next. It is the same for every state with the same dice left.
struct Move {
    /// `None` once enough dice are dealt.
    left: Option<Left>,
    adds: Key,
    ways: Weight,
}

impl Fold {
    fn advance(
        &mut self,
        states: &Spread<(Left, Key)>,
        budget: &mut Budget,
        moves_from: impl Fn(&Self, Left) -> Vec<Move>,
    ) -> Result<Spread<(Left, Key)>, CheckError> {
        let mut known = FxHashMap::default();
        let mut next = Spread::with_room_for(3 * states.0.len());
        for ((left, key), weight) in &states.0 {
            let moves = match known.entry(*left) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    // Moves cost memory as well as time.
                    let moves = entry.insert(moves_from(self, *left));
                    budget.spend(self.in_play + 8 * moves.len(), weight.bits())?;
                    moves
                }
            };
            budget.spend(2 * moves.len(), weight.bits())?;
            for Move { left, adds, ways } in &*moves {
                match left {
                    Some(left) => next.add((*left, key.and(*adds)), weight, ways)?,
                    None => self.done.add(key.and(*adds), weight, ways)?,
                }
            }
        }
        Ok(next)
    }

    fn dealt(&self, left: Left) -> usize {
        self.in_play - left.iter().map(|&count| usize::from(count)).sum::<usize>()
    }

    fn kept_among(&self, from: usize, count: usize) -> usize {
        (from + count).min(self.places.end).saturating_sub(from.max(self.places.start))
    }

    /// The ways that the dice which are left can fall.
    fn rest(&self, left: Left) -> Weight {
        self.weight_left.iter().zip(left).map(|(&weight, count)| Weight::power(weight, count.into())).product()
    }

    /// Gives any number of one batch's dice one way.
    fn deal(&self, left: Left, batch: usize, way: &Way, face: Key) -> Vec<Move> {
        let (available, place) = (usize::from(left[batch]), self.dealt(left));
        let adds = |count: usize| face.times(self.kept_among(place, count)).and(way.first.times(count));
        let without = |count: usize| std::array::from_fn(|at| left[at] - if at == batch { count as u16 } else { 0 });
        let otherwise = Weight::new(self.weight_left[batch] as usize);
        let (mut moves, mut ways, mut finishing) = (Vec::new(), Weight::ONE, Weight::ZERO);
        for count in 0..=available {
            if place + count >= self.enough {
                // All these counts add the same, so they are one move: Horner's rule sums them over the later ways.
                finishing = &finishing * &otherwise;
                finishing += &ways;
            } else if otherwise != Weight::ZERO || count == available {
                moves.push(Move { left: Some(without(count)), adds: adds(count), ways: ways.clone() });
            }
            ways = (&ways * &Weight::new((available - count) * way.weight as usize)).over(&Weight::new(count + 1));
        }
        if finishing != Weight::ZERO {
            moves.push(Move { left: None, adds: adds(available), ways: &finishing * &self.rest(without(available)) });
        }
        moves
    }

    /// Deals the dice that already lie on a face.
    fn lay(&self, left: Left, count: usize, face: Key) -> Vec<Move> {
        let place = self.dealt(left);
        let (left, ways) =
            if place + count >= self.enough { (None, self.rest(left)) } else { (Some(left), Weight::ONE) };
        vec![Move { left, adds: face.times(self.kept_among(place, count)), ways }]
    }
}
