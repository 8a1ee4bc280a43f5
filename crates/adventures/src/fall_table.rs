//! The chances of one choice in one state: every way that its dice can fall, and what each spend then makes of it.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use pipfall_rules::{
    Check, CheckError,
    odds::{Fall, falls},
    refuse,
};

use crate::{
    adventure::{Adventure, SceneChoice},
    state::State,
    throw::{Landing, OtherSides, PossibleSpend, Throw, with_tallies},
};

/// The most throws that are judged for one step of one table. They take a few tenths of a second.
const MOST_JUDGED: usize = 1_000_000;

#[derive(Debug)]
pub struct FallTable {
    /// Everything that the choice can come to.
    pub landings: IndexSet<Landing>,
    pub rows: Vec<FallRow>,
    /// How many throws were judged to make it, as a measure of the work.
    pub judged: usize,
}

/// All the falls that leave the hero the same options.
#[derive(Debug)]
pub struct FallRow {
    pub chance: f64,
    /// The landing for each amount that the hero can spend, from nothing up, as an index into the table's.
    pub by_spend: Vec<usize>,
}

impl FallTable {
    pub fn new(adventure: &Adventure, hero: usize, state: &State, choice: &SceneChoice) -> Result<Self, CheckError> {
        let Some(throw) = &choice.throw else { return Ok(Self::of([(vec![Landing::default()], 1.0)].into(), 0)) };
        let check = throw.check_in(adventure, hero, state);
        let spends = throw.possible_spends(&check)?;
        let own_falls = falls_whatever_is_spent(throw, &spends)?;
        let (others, judged_for_others) = other_sides(throw, &check)?;
        let judged = within_limit(own_falls.len() * others.len() * spends.len())?;
        let mut chances: BTreeMap<Vec<Landing>, f64> = BTreeMap::new();
        for fall in &own_falls {
            for (others, chance) in &others {
                let landings = spends.iter().map(|spend| throw.landing(choice, spend, &fall.tallies, others));
                *chances.entry(landings.collect::<Result<_, _>>()?).or_default() += fall.chance * chance;
            }
        }
        Ok(Self::of(chances, judged + judged_for_others))
    }

    fn of(chances: BTreeMap<Vec<Landing>, f64>, judged: usize) -> Self {
        // Where dice can be added without end, the odds leave out a tiny part. The rest shares it.
        let whole: f64 = chances.values().sum();
        let mut landings = IndexSet::new();
        let row = |(options, chance): (Vec<Landing>, f64)| FallRow {
            chance: chance / whole,
            by_spend: options.into_iter().map(|landing| landings.insert_full(landing).0).collect(),
        };
        let rows = chances.into_iter().map(row).collect();
        Self { landings, rows, judged }
    }

    /// What the choice can come to if nothing is spent, with each chance.
    pub fn unspent(&self) -> impl Iterator<Item = (Landing, f64)> {
        self.rows.iter().map(|row| (self.landings[row.by_spend[0]], row.chance))
    }

    /// The chance that the player is shown: of success, with nothing spent.
    pub fn success(&self) -> f64 {
        if self.unspent().all(|(landing, _)| landing.success) {
            return 1.0;
        }
        self.unspent().filter(|(landing, _)| landing.success).fold(0.0, |sum, (_, chance)| sum + chance)
    }
}

fn within_limit(judged: usize) -> Result<usize, CheckError> {
    if judged > MOST_JUDGED {
        refuse!("the exact odds of this check are too costly to work out");
    }
    Ok(judged)
}

/// The hero's falls. They are worked out once for every spend, since a spend may wait until the dice have landed.
fn falls_whatever_is_spent(throw: &Throw, spends: &[PossibleSpend]) -> Result<Vec<Fall>, CheckError> {
    let falls_with = |spend: &PossibleSpend| falls(&spend.check.pool(throw.hero_side)?);
    let unspent = falls_with(&spends[0])?;
    if let [_, .., most] = spends
        && falls_with(most)? != unspent
    {
        refuse!("in this game a spend changes the dice themselves, and an adventure's odds cannot follow that");
    }
    Ok(unspent)
}

/// The chance of each way that the other sides can stand, and how many of their throws were judged.
fn other_sides(throw: &Throw, check: &Check) -> Result<(BTreeMap<OtherSides, f64>, usize), CheckError> {
    let (mut so_far, mut judged) = (BTreeMap::from([(OtherSides::default(), 1.0)]), 0);
    for (side, pool) in check.pools()?.iter().enumerate().filter(|&(side, _)| side != throw.hero_side) {
        let own_falls = falls(pool)?;
        judged += within_limit(own_falls.len() * so_far.len())?;
        let mut with_this_side = BTreeMap::new();
        for fall in own_falls {
            let scope = with_tallies(&pool.scope, &fall.tallies);
            for (others, chance) in &so_far {
                *with_this_side.entry(others.clone().with(throw.kind, side, &scope)?).or_default() +=
                    chance * fall.chance;
            }
        }
        so_far = with_this_side;
    }
    Ok((so_far, judged))
}
