//! The spread of many like dice in one pass, where one die's states lie close together on a line.
//!
//! One die is then a polynomial P, and `n` dice are Q = Pⁿ. From P·Q′ = n·P′·Q, each coefficient of Q follows from the few
//! before it (J. C. P. Miller's recurrence), so the work grows with the dice and not with their square.

use super::{
    Weight,
    lanes::TallyState,
    spread::{Budget, Spread},
};
use crate::CheckError;

/// Past this degree most coefficients are zero, and adding one die at a time is quicker.
const HIGHEST_DEGREE: usize = 64;

pub fn power(die: Spread, dice: usize, budget: &mut Budget) -> Result<Spread, CheckError> {
    if dice == 1 {
        return Ok(die);
    }
    match Polynomial::of(&die) {
        Some(polynomial) => polynomial.power(dice, budget),
        None => (0..dice).try_fold(Spread::certain(TallyState::default()), |so_far, _| so_far.and(&die, budget)),
    }
}

struct Polynomial {
    lowest: TallyState,
    stride: i128,
    /// Each power that has a weight, from 0 upward.
    terms: Vec<(usize, Weight)>,
}

impl Polynomial {
    fn of(die: &Spread) -> Option<Self> {
        let lowest = *die.0.keys().min()?;
        let heights = die.0.iter().map(|(key, weight)| Some((key.above(lowest)?, weight)));
        let heights: Vec<(i128, &Weight)> = heights.collect::<Option<_>>()?;
        let stride = heights.iter().fold(0, |stride, term| num_integer::gcd(stride, term.0)).max(1);
        let highest = HIGHEST_DEGREE.max(2 * heights.len());
        let term = |(height, weight): (i128, &Weight)| {
            Some((usize::try_from(height / stride).ok().filter(|&power| power <= highest)?, weight.clone()))
        };
        let mut terms: Vec<_> = heights.into_iter().map(term).collect::<Option<_>>()?;
        terms.sort_by_key(|term| term.0);
        Some(Self { lowest, stride, terms })
    }

    fn power(&self, dice: usize, budget: &mut Budget) -> Result<Spread, CheckError> {
        let faces = self.terms.len();
        let is_plain =
            self.terms[faces - 1].0 == faces - 1 && self.terms.iter().all(|(_, weight)| *weight == Weight::ONE);
        let weights =
            if is_plain && dice < faces { by_windows(faces, dice, budget)? } else { self.by_recurrence(dice, budget)? };
        let possible = weights.iter().filter(|weight| **weight != Weight::ZERO).count();
        let (mut spread, lowest) = (Spread::with_room_for(possible), self.lowest.times(dice));
        let states = weights.into_iter().enumerate().filter(|(_, weight)| *weight != Weight::ZERO);
        spread.0.extend(states.map(|(at, weight)| (lowest.raised(self.stride * at as i128), weight)));
        Ok(spread)
    }

    fn by_recurrence(&self, dice: usize, budget: &mut Budget) -> Result<Vec<Weight>, CheckError> {
        let (constant, degree) = (&self.terms[0].1, self.terms[self.terms.len() - 1].0 * dice);
        budget.spend(2 * degree * self.terms.len(), 0)?;
        let mut weights: Vec<Weight> = Vec::with_capacity(degree + 1);
        weights.push(std::iter::repeat_n(constant, dice).product());
        for at in 1..=degree {
            // Weights have no sign, so the terms that add and those that take away are summed apart.
            let (mut added, mut taken) = (Weight::ZERO, Weight::ZERO);
            for (power, weight) in self.terms[1..].iter().take_while(|term| term.0 <= at) {
                let (earlier, rise) = (&weights[at - power], (dice + 1) * power);
                if *earlier != Weight::ZERO {
                    *(if rise > at { &mut added } else { &mut taken }) +=
                        &(earlier * &(weight * &Weight::count(rise.abs_diff(at))));
                }
            }
            weights.push(if added == taken {
                Weight::ZERO
            } else {
                (&added - &taken).over(&(constant * &Weight::count(at)))
            });
        }
        Ok(weights)
    }
}

/// The weights for dice whose faces are equally likely and one apart. With each further die, a total's weight is the
/// sum of a window of earlier weights, and sliding the window takes one addition and one subtraction.
fn by_windows(faces: usize, dice: usize, budget: &mut Budget) -> Result<Vec<Weight>, CheckError> {
    budget.spend(dice * dice * faces, 0)?;
    let mut weights = vec![Weight::ONE];
    for _ in 0..dice {
        let mut window = Weight::ZERO;
        let slide = |at: usize| {
            window += weights.get(at).unwrap_or(&Weight::ZERO);
            if let Some(left_behind) = at.checked_sub(faces) {
                window = &window - &weights[left_behind];
            }
            window.clone()
        };
        weights = (0..weights.len() + faces - 1).map(slide).collect();
    }
    Ok(weights)
}
