//! Visits every state of a side's tallies once, with its weight.

use pipfall_common::die_kind::Face;

use super::{
    TotalWeight, Weight,
    group::GroupDice,
    lanes::{Lanes, TallyState},
    spread::{Budget, Spread},
};
use crate::{
    CheckError, Resolution, Scope,
    formula::{Dependencies, set_bits},
    pool::{Keep, Pool},
};

/// One side's dice after the first throw: those that lie, and those that wait to be thrown.
pub struct DiceSoFar {
    /// For each group: how many dice wait to be thrown, and the faces of those that lie.
    groups: Vec<(usize, Vec<Face>)>,
    /// Each die of the first throw, as its group and face.
    first_throw: Vec<(usize, Face)>,
}

impl DiceSoFar {
    pub fn new(resolution: &Resolution, side: usize) -> Self {
        let groups = vec![(0, Vec::new()); resolution.pools[side].groups.len()];
        let mut known = Self { groups, first_throw: Vec::new() };
        for die in resolution.dice.iter().filter(|die| die.side == side) {
            let (waiting, lying) = &mut known.groups[die.group];
            match die.face {
                0 => *waiting += 1,
                face => lying.extend((!die.replaced).then_some(face)),
            }
            known.first_throw.extend((die.in_first_throw && die.face > 0).then_some((die.group, die.face)));
        }
        known
    }
}

type Visit<'a> = dyn FnMut(&Scope, &Weight) -> Result<(), CheckError> + 'a;

/// Calls `visit` once for each state of the tallies, with its weight and a scope in which everything in `uses` is
/// evaluated. Returns the total weight.
pub fn joint(
    pool: &Pool,
    known: Option<&DiceSoFar>,
    uses: Dependencies,
    budget: &mut Budget,
    visit: &mut Visit<'_>,
) -> Result<TotalWeight, CheckError> {
    let rules = &pool.scope.rules;
    let groups =
        (0..pool.groups.len()).map(|index| GroupDice::new(pool, index, known.map(|known| &known.groups[index])));
    let mut walk = Walk { pool, known, groups: groups.collect::<Result<_, _>>()?, scope: pool.scope.clone(), budget };
    let keep_uses = if uses.kept_dice {
        rules.groups.iter().fold(Dependencies::default(), |all, group| all | group.keep_uses())
    } else {
        Dependencies::default()
    };
    let keeps_in = |scope: &Scope| -> Result<Vec<Keep>, CheckError> {
        rules.groups.iter().map(|group| if uses.kept_dice { Keep::new(group, scope) } else { Ok(Keep::ALL) }).collect()
    };
    if keep_uses.tallies == 0 {
        walk.scope.refresh(keep_uses.values);
        return walk.visit_states(uses, &keeps_in(&walk.scope)?, visit);
    }
    // Here the first throw decides which dice are kept. Assume each possible decision in turn, and count only the
    // throws that lead to it.
    let mut cases = Vec::new();
    walk.visit_states(keep_uses, &vec![Keep::ALL; rules.groups.len()], &mut |scope, _| {
        let keeps = keeps_in(scope)?;
        if !cases.contains(&keeps) {
            cases.push(keeps);
        }
        Ok(())
    })?;
    let mut whole = TotalWeight::ONE;
    for keeps in cases {
        whole = walk.visit_states(uses | keep_uses, &keeps, &mut |scope, weight| {
            if keeps_in(scope)? == keeps { visit(scope, weight) } else { Ok(()) }
        })?;
    }
    Ok(whole)
}

/// A walk through one side's states.
struct Walk<'a> {
    pool: &'a Pool,
    known: Option<&'a DiceSoFar>,
    groups: Vec<GroupDice<'a>>,
    scope: Scope,
    budget: &'a mut Budget,
}

impl Walk<'_> {
    fn visit_states(
        &mut self,
        uses: Dependencies,
        keeps: &[Keep],
        visit: &mut Visit<'_>,
    ) -> Result<TotalWeight, CheckError> {
        let rules = &self.pool.scope.rules;
        let first_throw = self.known.map_or(&[][..], |known| &known.first_throw);
        let most_dice = self.groups.iter().map(GroupDice::most_dice).sum::<usize>() + first_throw.len();
        let highest: Vec<i64> = self.groups.iter().map(GroupDice::highest_number).collect();
        let lanes = Lanes::new(self.pool, uses.tallies, most_dice, &highest)?;
        let mut fallen = TallyState::default();
        for &(group, face) in first_throw {
            fallen = fallen.and(lanes.first_die(group, face)?);
        }
        let mut spread = Spread::certain(fallen);
        let mut whole = TotalWeight::ONE;
        for (group, &keep) in self.groups.iter().zip(keeps).filter(|(group, _)| group.most_dice() > 0) {
            let (own, own_whole) = group.spread(&lanes, keep, self.budget)?;
            spread = if spread.is_of_no_dice() { own } else { spread.and(&own, self.budget)? };
            whole = whole.and(&own_whole);
        }
        if lanes.has_equivalent_states() {
            let mut merged = Spread::default();
            spread.0.iter().try_for_each(|(key, weight)| merged.add(lanes.canonical(*key), weight, &Weight::ONE))?;
            spread = merged;
        }
        let changing = set_bits(uses.values)
            .filter(|&index| rules.values[index].formula.uses.on_the_throw())
            .fold(0, |set, index| set | 1 << index);
        self.budget.spend(spread.0.len().saturating_mul(1 + rules.formula_size() / 64), 0)?;
        for (key, weight) in &spread.0 {
            lanes.unpack(*key, &mut self.scope.tallies);
            self.scope.refresh(changing);
            visit(&self.scope, weight)?;
        }
        Ok(whole)
    }
}
