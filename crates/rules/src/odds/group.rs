//! The spread of one group's tallies, through its rules for rethrowing, adding and keeping dice.

use pipfall_common::die_kind::Face;

use super::{
    TotalWeight, Weight,
    endings::{DieEnding, Rethrows},
    keep::{Batch, fold_in_order},
    lanes::{Lanes, TallyState},
    power::power,
    spread::{Budget, Spread, binomial, too_costly},
};
use crate::{
    CheckError,
    group::Group,
    pool::{GroupPlan, Keep, Pool},
};

/// The chance that may be left unresolved in one group. With at most 100 groups, a check stays under its promised 1e-9.
const UNRESOLVED: f64 = 5e-12;
const MOST_ADDED: usize = 2000;

/// One group's dice: some still to be thrown, and some already lying.
pub struct GroupDice<'a> {
    index: usize,
    group: &'a Group,
    plan: &'a GroupPlan,
    rethrows: Rethrows<'a>,
    fresh: usize,
    /// Whether the fresh dice are the first throw.
    first_throw: bool,
    lying: &'a [Face],
    /// How many added dice are followed before the rest count as unresolved. It is 0 where added dice compound.
    most_added: usize,
    /// For how many throws each compounding die is followed. It is 1 where dice do not compound.
    depth: usize,
}

/// One way that the number of added dice can turn out.
struct Scenario {
    /// How many dice there are of each sort, such as those that add a die and those that do not.
    counts: Vec<usize>,
    weight: Weight,
}

impl<'a> GroupDice<'a> {
    pub fn new(pool: &'a Pool, index: usize, known: Option<&'a (usize, Vec<Face>)>) -> Result<Self, CheckError> {
        let (group, plan) = (&pool.scope.rules.groups[index], &pool.groups[index]);
        let (fresh, lying) = known.map_or((plan.count, &[][..]), |(waiting, lying)| (*waiting, lying));
        let rethrows = Rethrows::new(plan);
        let (most_added, depth) = match if fresh == 0 { 0.0 } else { rethrows.chance_of_adding()? } {
            0.0 => (0, 1),
            adds if group.compounds => (0, (UNRESOLVED / fresh as f64).log(adds).ceil() as usize),
            adds => (added_to_follow(fresh, adds)?, 1),
        };
        Ok(Self { index, group, plan, rethrows, fresh, first_throw: known.is_none(), lying, most_added, depth })
    }

    pub fn most_dice(&self) -> usize {
        self.fresh + self.most_added + self.lying.len()
    }

    /// The highest number that one die can count as, or 0 if the group has no dice.
    pub fn highest_number(&self) -> i64 {
        i64::from(self.plan.kind.sides()) * (self.depth * self.most_dice().min(1)) as i64
    }

    /// The weight of each state of this group's tallies, and the total weight. The weights fall short of the total by
    /// the chains of added dice that were not followed.
    pub fn spread(
        &self,
        lanes: &Lanes<'_>,
        keep: Keep,
        budget: &mut Budget,
    ) -> Result<(Spread, TotalWeight), CheckError> {
        if !lanes.has_tally_on(self.index, false) && !lanes.has_tally_on(self.index, true) {
            return Ok((Spread::certain(TallyState::default()), TotalWeight::ONE));
        }
        budget.spend(self.plan.kind.face_count(), 0)?;
        let sees_first = self.first_throw && lanes.has_tally_on(self.index, true);
        let first_key = |face| if sees_first { lanes.first_die(self.index, face) } else { Ok(TallyState::default()) };
        let ways = self.rethrows.ways(first_key)?;
        let whole = |throws: usize| TotalWeight::power(self.rethrows.whole(), throws);
        let kept = |number| lanes.kept_die(self.index, number);
        let fixed = |ways: &[DieEnding], budget: &mut Budget| {
            self.mix(&[ways], self.scenarios(0, false, budget)?, &kept, keep, budget)
        };

        if self.group.shares_units {
            // Once the units die is known, the tens dice are independent.
            let mut by_units = ways;
            by_units.sort_by_key(|way| way.number % 10);
            let mut spread = Spread::with_room_for(by_units.len());
            for tens in by_units.chunk_by(|one, next| one.number % 10 == next.number % 10) {
                fixed(tens, budget)?.0.iter().try_for_each(|(key, weight)| spread.add(*key, weight, &Weight::ONE))?;
            }
            return Ok((spread, TotalWeight::power(10, self.fresh + 1)));
        }
        if !lanes.has_tally_on(self.index, false) || (self.most_added, self.depth) == (0, 1) {
            return Ok((fixed(&ways, budget)?, whole(self.fresh)));
        }
        if self.group.compounds {
            let ways = self.rethrows.compounded(&ways, self.depth, budget)?;
            return Ok((fixed(&ways, budget)?, whole(self.fresh * self.depth)));
        }
        let by_adding = |ways: Vec<DieEnding>| -> (Vec<DieEnding>, Vec<DieEnding>) {
            ways.into_iter().partition(|way| !self.rethrows.adds_die(way))
        };
        let (ending, adding) = by_adding(ways);
        let (later_ending, later_adding) = by_adding(self.rethrows.ways(|_| Ok(TallyState::default()))?);
        let sorts = [&ending[..], &adding, &later_ending, &later_adding];
        let scenarios = self.scenarios(self.most_added, sees_first, budget)?;
        let spread = self.mix(&sorts[..if sees_first { 4 } else { 2 }], scenarios, &kept, keep, budget)?;
        Ok((spread, whole(self.fresh + self.most_added)))
    }

    /// The spread over all scenarios, each of which has so many dice of each sort. `kept` gives what a kept die adds.
    fn mix(
        &self,
        sorts: &[&[DieEnding]],
        scenarios: Vec<Scenario>,
        kept: &impl Fn(i64) -> Result<TallyState, CheckError>,
        keep: Keep,
        budget: &mut Budget,
    ) -> Result<Spread, CheckError> {
        let mut powers: Vec<Powers<'_>> = sorts.iter().map(|ways| Powers::new(ways, scenarios.len() > 1)).collect();
        let mut spread = Spread::default();
        for Scenario { counts, weight } in scenarios {
            let dice = counts.iter().sum::<usize>() + self.lying.len();
            let places = keep.places(dice);
            let part = if places.len() == dice {
                let lying = self
                    .lying
                    .iter()
                    .try_fold(TallyState::default(), |key, &face| kept(face.into()).map(|die| key.and(die)));
                let mut part = Spread::certain(lying?);
                for (powers, &count) in powers.iter_mut().zip(&counts) {
                    part = powers.join(&part, count, kept, budget)?;
                }
                part
            } else {
                let batches: Vec<Batch<'_>> =
                    sorts.iter().zip(counts).map(|(ways, count)| Batch { count, ways }).collect();
                fold_in_order(&batches, self.lying, kept, places, budget)?
            };
            budget.spend(part.0.len(), part.weight_bits() + weight.bits())?;
            if spread.0.is_empty() && weight == Weight::ONE {
                spread = part;
                continue;
            }
            for (key, ways) in &part.0 {
                spread.add(*key, ways, &weight)?;
            }
        }
        Ok(spread)
    }

    /// Lists the scenarios for up to `most_added` added dice.
    ///
    /// Each fresh die starts a chain of dice that add another, which ends in one that does not. Once the number of each
    /// sort is fixed, the faces are independent. If a tally looks at the first throw, first dice and added dice are
    /// separate sorts.
    fn scenarios(&self, most_added: usize, sees_first: bool, budget: &mut Budget) -> Result<Vec<Scenario>, CheckError> {
        let fresh = self.fresh;
        if most_added == 0 {
            return Ok(vec![Scenario { counts: vec![fresh], weight: Weight::ONE }]);
        }
        let shares =
            |dice: usize, chains: usize| if chains == 0 { Weight::ONE } else { binomial(dice + chains - 1, dice) };
        let mut scenarios = Vec::new();
        for added in 0..=most_added {
            budget.spend(if sees_first { fresh * fresh } else { fresh }, 3 * (most_added + fresh) as u64)?;
            let unthrown = Weight::new(self.rethrows.whole()).power(most_added - added);
            if !sees_first {
                scenarios.push(Scenario { counts: vec![fresh, added], weight: &shares(added, fresh) * &unthrown });
                continue;
            }
            for chains in added.min(1)..=added.min(fresh) {
                let weight = &(&binomial(fresh, chains) * &shares(added - chains, chains)) * &unthrown;
                scenarios.push(Scenario { counts: vec![fresh - chains, chains, chains, added - chains], weight });
            }
        }
        Ok(scenarios)
    }
}

/// The spreads of 0, 1, 2… dice of one sort that are all kept.
struct Powers<'a> {
    ways: &'a [DieEnding],
    /// The spreads that are worked out so far, indexed by the number of dice.
    known: Vec<Spread>,
    /// Whether smaller powers will be asked for again.
    remember: bool,
}

impl<'a> Powers<'a> {
    fn new(ways: &'a [DieEnding], remember: bool) -> Self {
        Self { ways, known: Vec::new(), remember }
    }

    /// The spread of `others` together with so many of these dice.
    fn join(
        &mut self,
        others: &Spread,
        count: usize,
        kept: &impl Fn(i64) -> Result<TallyState, CheckError>,
        budget: &mut Budget,
    ) -> Result<Spread, CheckError> {
        if self.known.is_empty() {
            let mut one = Spread::with_room_for(self.ways.len());
            for way in self.ways {
                one.add(way.first.and(kept(way.number)?), &way.weight, &Weight::ONE)?;
            }
            self.known = vec![Spread::certain(TallyState::default()), one];
        }
        if !self.remember {
            let all = power(self.known.swap_remove(1), count, budget)?;
            return if others.is_of_no_dice() { Ok(all) } else { others.and(&all, budget) };
        }
        while self.known.len() <= count {
            let next = self.known[self.known.len() - 1].and(&self.known[1], budget)?;
            // What is stored costs memory as well as time.
            budget.spend(next.0.len() * 20, next.weight_bits())?;
            self.known.push(next);
        }
        others.and(&self.known[count], budget)
    }
}

/// How many added dice must be followed to leave less than [`UNRESOLVED`], when each die adds another with chance
/// `adds`.
fn added_to_follow(dice: usize, adds: f64) -> Result<usize, CheckError> {
    let mut chance = (1.0 - adds).powi(dice as i32);
    for added in 0..MOST_ADDED {
        // The ratio of one term to the last only falls, so a geometric series bounds the tail.
        let ratio = adds * (dice + added) as f64 / (added + 1) as f64;
        chance *= ratio;
        if ratio < 1.0 && chance / (1.0 - ratio) < UNRESOLVED {
            return Ok(added);
        }
    }
    Err(too_costly())
}
