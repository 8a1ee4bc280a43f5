//! The spread of one group's tallies, through its rules for rethrowing, adding and keeping dice.

use num_integer::Integer;

use super::{
    Weight,
    keep::{Batch, Way, fold_in_order},
    lanes::{Key, Lanes},
    power::Polynomial,
    spread::{Budget, Spread, binomial, too_costly},
};
use crate::rules::{
    CheckError,
    pool::{GroupPlan, Keep},
};

/// The chance left unresolved in one group. A check has at most 100 groups with dice, and promises less than 1e-9.
const UNRESOLVED: f64 = 5e-12;
const MOST_ADDED: usize = 2000;

/// One group's dice: some still to be thrown, and some already lying.
pub struct GroupDice {
    group: usize,
    plan: GroupPlan,
    fresh: usize,
    /// Whether the fresh dice are the first throw.
    first_throw: bool,
    /// How many lie on each face.
    lying: [usize; 6],
    /// Each way that a die can go, as its first face, its last face and a weight.
    paths: Vec<(u8, u8, u32)>,
    /// The sum of those weights.
    whole: u32,
    /// How many added dice are followed.
    most_added: usize,
}

/// One way that the number of added dice can turn out.
struct Scenario {
    /// How many dice there are of each sort, and the weight of the orders in which they can come.
    counts: Vec<usize>,
    weight: Weight,
}

impl GroupDice {
    pub fn new(group: usize, plan: GroupPlan, known: Option<(usize, [usize; 6])>) -> Result<Self, CheckError> {
        let (fresh, lying) = known.unwrap_or((plan.count, [0; 6]));
        let paths = paths(plan);
        let whole: u32 = paths.iter().map(|path| path.2).sum();
        let adding: u32 = paths.iter().filter(|path| plan.adds_die.has(path.1)).map(|path| path.2).sum();
        let most_added =
            if fresh == 0 || adding == 0 { 0 } else { added_to_follow(fresh, f64::from(adding) / f64::from(whole))? };
        Ok(Self { group, plan, fresh, first_throw: known.is_none(), lying, paths, whole, most_added })
    }

    pub fn most_dice(&self) -> usize {
        self.fresh + self.most_added + self.lying.iter().sum::<usize>()
    }

    /// The weights, and what they would sum to if no chain of added dice were cut short.
    pub fn spread(&self, lanes: &Lanes<'_>, keep: Keep, budget: &mut Budget) -> Result<(Spread, Weight), CheckError> {
        let kept = [1, 2, 3, 4, 5, 6].map(|face| lanes.die(self.group, face, false));
        let first = [1, 2, 3, 4, 5, 6]
            .map(|face| if self.first_throw { lanes.die(self.group, face, true) } else { Key::default() });
        let [sees_kept, sees_first] = [kept, first].map(|keys| keys.iter().any(|&key| key != Key::default()));
        let most_added = if sees_kept { self.most_added } else { 0 };

        let ways = |adds: bool, is_first: bool| -> Vec<Way> {
            let paths = self.paths.iter().filter(|path| (most_added > 0 && self.plan.adds_die.has(path.1)) == adds);
            let first_key = |face: u8| if is_first { first[usize::from(face) - 1] } else { Key::default() };
            Way::merged(paths.map(|&(fell, face, weight)| Way { face, first: first_key(fell), weight }))
        };
        let sorts = match (most_added, sees_first) {
            (0, _) => vec![ways(false, true)],
            (_, false) => vec![ways(false, false), ways(true, false)],
            (_, true) => vec![ways(false, true), ways(true, true), ways(false, false), ways(true, false)],
        };

        let lying = (0..6).fold(Key::default(), |key, face| key.and(kept[face].times(self.lying[face])));
        let mut powers: Vec<Powers> =
            sorts.iter().map(|ways| Powers::new(ways, &kept, most_added > 0)).collect::<Result<_, _>>()?;
        let mut spread = Spread::default();
        for Scenario { counts, weight } in self.scenarios(most_added, sees_first, budget)? {
            let dice = counts.iter().chain(&self.lying).sum();
            let places = keep.places(dice);
            let part = if places.len() == dice || !sees_kept {
                let mut part = Spread::certain(lying);
                for (powers, &count) in powers.iter_mut().zip(&counts) {
                    part = part.and(powers.get(count, budget)?, budget)?;
                }
                part
            } else {
                let batches: Vec<Batch<'_>> =
                    sorts.iter().zip(counts).map(|(ways, count)| Batch { count, ways }).collect();
                fold_in_order(&batches, self.lying, &kept, places, budget)?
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
        Ok((spread, Weight::power(self.whole, self.fresh + most_added)))
    }

    /// Each fresh die starts a chain of dice that add another, ended by one that does not. Given the number of each,
    /// their faces are independent. Where a tally sees the first throw, its dice are told from the added ones.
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
            let unthrown = Weight::power(self.whole, most_added - added);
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
struct Powers {
    one: Spread,
    known: Vec<Spread>,
    /// Whether smaller powers will be asked for again.
    remember: bool,
}

impl Powers {
    fn new(ways: &[Way], kept: &[Key; 6], remember: bool) -> Result<Self, CheckError> {
        let mut one = Spread::default();
        for way in ways {
            one.add(way.first.and(kept[usize::from(way.face) - 1]), &Weight::new(way.weight as usize), &Weight::ONE)?;
        }
        Ok(Self { one, known: vec![Spread::certain(Key::default())], remember })
    }

    fn get(&mut self, count: usize, budget: &mut Budget) -> Result<&Spread, CheckError> {
        // With nothing to remember there is only one scenario, so this is the only call.
        if !self.remember
            && let Some(polynomial) = Polynomial::of(&self.one)
        {
            self.known = vec![polynomial.power(count, budget)?];
            return Ok(&self.known[0]);
        }
        while self.known.len() <= count {
            let last = self.known.len() - 1;
            let next = self.known[last].and(&self.one, budget)?;
            if self.remember {
                // What is stored costs memory as well as time.
                budget.spend(next.0.len() * 20, next.weight_bits())?;
            } else {
                self.known[last] = Spread::default();
            }
            self.known.push(next);
        }
        Ok(&self.known[count])
    }
}

fn paths(plan: GroupPlan) -> Vec<(u8, u8, u32)> {
    // Throwing until a face is gone is the same as one throw of a die without it.
    let stays = |face: &u8| !plan.rethrow.has(*face);
    let staying = 6 - plan.rethrow.count();
    let once = (1..=6).filter(stays).filter(|&face| plan.rethrow_once.has(face)).count() as u32;
    let mut paths = Vec::new();
    for first in 1..=6 {
        for last in (1..=6).filter(stays) {
            let weight = match (plan.rethrow.has(first), plan.rethrow_once.has(first)) {
                (true, _) => once + if plan.rethrow_once.has(last) { 0 } else { staying },
                (false, true) => staying,
                (false, false) => u32::from(first == last) * staying * staying,
            };
            paths.extend((weight > 0).then_some((first, last, weight)));
        }
    }
    let common = paths.iter().fold(0, |common, path| path.2.gcd(&common));
    paths.into_iter().map(|(first, last, weight)| (first, last, weight / common)).collect()
}

/// How many added dice leave less than [`UNRESOLVED`], when each die adds another with chance `adds`.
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
