//! The spread of dice of which only some are kept.
//!
//! Faces are dealt out in order, so a die's place in the sorted throw is known as it is dealt, and with it whether it is kept.

use std::{collections::hash_map::Entry, ops::Range};

use pipfall_common::die_kind::Face;
use rustc_hash::FxHashMap;

use super::{
    Weight,
    endings::DieEnding,
    lanes::TallyState,
    spread::{Budget, Spread},
};
use crate::CheckError;

/// Dice that are independent, and all have the same endings.
pub struct Batch<'a> {
    pub count: usize,
    /// The endings that each die can have, lowest first.
    pub ways: &'a [DieEnding],
}

/// How many dice of each batch have no face yet.
type UndealtCounts = [u16; 4];

/// The spread of the tallies when only some dice are kept. `places` are the kept positions when all the dice, `lying`
/// included, are sorted from the lowest. `kept` gives what a kept die adds.
pub fn fold_in_order(
    batches: &[Batch<'_>],
    lying: &[Face],
    kept: &impl Fn(i64) -> Result<TallyState, CheckError>,
    places: Range<usize>,
    budget: &mut Budget,
) -> Result<Spread, CheckError> {
    let thrown: usize = batches.iter().map(|batch| batch.count).sum();
    let dice = thrown + lying.len();
    // Start from the end that passes the last kept die sooner.
    let downward = dice - places.start < places.end;
    let places = if downward { dice - places.end..dice - places.start } else { places };
    let mut steps: Vec<(i64, DealStep<'_>)> = lying.iter().map(|&face| (face.into(), DealStep::Lay)).collect();
    for (index, batch) in batches.iter().enumerate() {
        steps.extend(batch.ways.iter().map(|way| (way.number, DealStep::Deal(index, way))));
    }
    steps.sort_by_key(|&(number, _)| if downward { -number } else { number });
    budget.spend(4 * steps.len(), 0)?;

    let dropped_dice_matter = batches.iter().flat_map(|batch| batch.ways).any(|way| way.first != TallyState::default());
    let mut fold = Fold {
        enough: if dropped_dice_matter { dice } else { places.end },
        places,
        in_play: thrown,
        weight_left: batches.iter().map(|batch| batch.ways.iter().map(|way| &way.weight).sum()).collect(),
        done: Spread::default(),
    };
    let left = std::array::from_fn(|index| batches.get(index).map_or(0, |batch| batch.count as u16));
    if fold.places == (0..1) && !dropped_dice_matter && lying.is_empty() {
        return fold.keep_one(left, &steps, kept, budget);
    }
    let mut states = Spread::certain((left, TallyState::default()));
    for (number, step) in steps {
        let adds = kept(number)?;
        match step {
            DealStep::Deal(batch, way) => {
                fold.weight_left[batch] = &fold.weight_left[batch] - &way.weight;
                states = fold.advance(&states, budget, |fold, left| fold.deal(left, batch, way, adds))?;
            }
            DealStep::Lay => {
                states = fold.advance(&states, budget, |fold, left| fold.lay(left, adds))?;
                fold.in_play += 1;
            }
        }
    }
    Ok(fold.done)
}

#[derive(Clone, Copy)]
enum DealStep<'a> {
    /// Gives this ending to any number of this batch's dice.
    Deal(usize, &'a DieEnding),
    /// Takes in one die that already lies.
    Lay,
}

struct Fold {
    /// The kept places, in the order of dealing.
    places: Range<usize>,
    /// Once so many dice are dealt, the faces of the rest change no tally.
    enough: usize,
    /// The thrown dice, and those lying that are dealt so far.
    in_play: usize,
    /// For each batch, the total weight of the endings that are still to be dealt.
    weight_left: Vec<Weight>,
    done: Spread,
}

/// One thing that can happen next. It is the same for every state with the same dice left.
struct Move {
    /// The dice that are left afterwards. `None` once enough dice are dealt.
    left: Option<UndealtCounts>,
    adds: TallyState,
    ways: Weight,
}

impl Fold {
    /// A shortcut for keeping one die. It has a given ending when every die has that ending or a later one, but not
    /// every die has a later one.
    fn keep_one(
        mut self,
        dice: UndealtCounts,
        steps: &[(i64, DealStep<'_>)],
        kept: &impl Fn(i64) -> Result<TallyState, CheckError>,
        budget: &mut Budget,
    ) -> Result<Spread, CheckError> {
        self.done = Spread::with_room_for(steps.len());
        let mut from_here = self.rest(dice);
        budget.spend(steps.len() * (1 + from_here.bits() as usize / 64), from_here.bits())?;
        for &(number, step) in steps {
            let DealStep::Deal(batch, way) = step else { continue };
            self.weight_left[batch] = &self.weight_left[batch] - &way.weight;
            let later = self.rest(dice);
            if later != from_here {
                self.done.add(kept(number)?, &(&from_here - &later), &Weight::ONE)?;
            }
            from_here = later;
        }
        Ok(self.done)
    }

    fn advance(
        &mut self,
        states: &Spread<(UndealtCounts, TallyState)>,
        budget: &mut Budget,
        moves_from: impl Fn(&Self, UndealtCounts) -> Vec<Move>,
    ) -> Result<Spread<(UndealtCounts, TallyState)>, CheckError> {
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

    fn dealt(&self, left: UndealtCounts) -> usize {
        self.in_play - left.iter().map(|&count| usize::from(count)).sum::<usize>()
    }

    fn kept_among(&self, from: usize, count: usize) -> usize {
        (from + count).min(self.places.end).saturating_sub(from.max(self.places.start))
    }

    /// The total weight of all the ways in which the undealt dice can fall.
    fn rest(&self, left: UndealtCounts) -> Weight {
        self.weight_left.iter().zip(left).map(|(weight, count)| weight.power(count.into())).product()
    }

    /// The moves that give one ending to 0, 1, 2… of a batch's undealt dice.
    fn deal(&self, left: UndealtCounts, batch: usize, way: &DieEnding, face: TallyState) -> Vec<Move> {
        let (available, place) = (usize::from(left[batch]), self.dealt(left));
        let adds = |count: usize| face.times(self.kept_among(place, count)).and(way.first.times(count));
        let without = |count: usize| std::array::from_fn(|at| left[at] - if at == batch { count as u16 } else { 0 });
        let otherwise = &self.weight_left[batch];
        let (mut moves, mut ways, mut finishing) = (Vec::new(), Weight::ONE, Weight::ZERO);
        for count in 0..=available {
            if place + count >= self.enough {
                // All these counts add the same, so they are one move: Horner's rule sums them over the later ways.
                finishing = &finishing * otherwise;
                finishing += &ways;
            } else if *otherwise != Weight::ZERO || count == available {
                moves.push(Move { left: Some(without(count)), adds: adds(count), ways: ways.clone() });
            }
            ways = (&(&ways * &way.weight) * &Weight::count(available - count)).over(&Weight::count(count + 1));
        }
        if finishing != Weight::ZERO {
            moves.push(Move { left: None, adds: adds(available), ways: &finishing * &self.rest(without(available)) });
        }
        moves
    }

    /// The one move that deals a die which already lies on a face.
    fn lay(&self, left: UndealtCounts, face: TallyState) -> Vec<Move> {
        let place = self.dealt(left);
        let (left, ways) = if place + 1 >= self.enough { (None, self.rest(left)) } else { (Some(left), Weight::ONE) };
        vec![Move { left, adds: face.times(self.kept_among(place, 1)), ways }]
    }
}
