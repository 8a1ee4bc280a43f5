//! One side's dice, with every rule that can be settled before the throw. The scorer and the odds both start here.

use std::ops::Range;

use pipfall_common::die_kind::{Face, Kind};

use super::{
    CheckError, Scope,
    formula::Formula,
    group::Group,
    limits::{MOST_DICE, MOST_THROWS},
    refuse,
};

/// A set of faces, in rising order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaceSet(Vec<Face>);

impl FaceSet {
    pub fn has(&self, face: Face) -> bool {
        self.0.binary_search(&face).is_ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn matching(kind: Kind, condition: Option<&Formula>, scope: &Scope) -> Result<Self, CheckError> {
        let Some(Formula { expr, text, .. }) = condition else { return Ok(Self::default()) };
        let mut faces = Vec::new();
        for face in kind.faces() {
            if scope.eval_for(expr, face.into()).map_err(|error| scope.explain(error, text))? != 0 {
                faces.push(face);
            }
        }
        Ok(Self(faces))
    }
}

/// One side's dice before the throw.
#[derive(Clone, Debug)]
pub struct Pool {
    pub scope: Scope,
    pub groups: Vec<GroupPlan>,
}

/// A group with its formulas evaluated for one check: how many dice, of what kind, and the faces that each rule acts
/// on.
#[derive(Clone, Debug)]
pub struct GroupPlan {
    pub count: usize,
    pub kind: Kind,
    pub adds_die: FaceSet,
    pub rethrow: FaceSet,
    pub rethrow_once: FaceSet,
    pub locked: FaceSet,
}

impl Pool {
    pub fn new(scope: Scope) -> Result<Self, CheckError> {
        let groups = scope.rules.groups.iter().map(|group| GroupPlan::new(group, &scope));
        let groups: Vec<GroupPlan> = groups.collect::<Result<_, _>>()?;
        // Try every `count(…)` on every face, so that a formula that would fail stops the check before the throw.
        let highest = groups.iter().map(|group| group.kind.sides()).max().unwrap_or(0);
        for condition in scope.rules.tallies.iter().filter_map(|tally| tally.kind.condition()) {
            (1..=highest).try_for_each(|face| scope.counts(condition, face.into()).map(drop))?;
        }
        Ok(Self { scope, groups })
    }

    pub fn dice(&self) -> usize {
        self.groups.iter().map(|group| group.count).fold(0, usize::saturating_add)
    }

    /// How many bodies its first throw puts on the table.
    pub fn bodies(&self) -> usize {
        let bodies = |(plan, group): (&GroupPlan, &Group)| match plan.count {
            count @ 1.. if group.shares_units => count.saturating_add(1),
            count => count.saturating_mul(plan.kind.bodies().len()),
        };
        self.groups.iter().zip(&self.scope.rules.groups).map(bodies).fold(0, usize::saturating_add)
    }
}

impl GroupPlan {
    fn new(group: &Group, scope: &Scope) -> Result<Self, CheckError> {
        let (count, sides) = (at_least_zero(scope.number(&group.count)?), scope.number(&group.sides)?);
        // A group with no dice may have any number of sides, since an input that turns the die off often makes them 0.
        let Some(kind) = Kind::new(sides).or((count == 0).then_some(Kind::D6)) else {
            refuse!("`{}` would have {sides} sides, and a die has 1 to 10,000", group.label);
        };
        let faces = |rule: &Option<Formula>| FaceSet::matching(kind, rule.as_ref(), scope);
        let plan = Self {
            count,
            kind,
            adds_die: faces(&group.adds_die)?,
            rethrow: faces(&group.rethrow)?,
            rethrow_once: faces(&group.rethrow_once)?,
            locked: faces(&group.locked)?,
        };
        if count > 0 && !(plan.adds_die.is_empty() && plan.rethrow.is_empty()) {
            plan.refuse_if_endless(&group.label)?;
        }
        Ok(plan)
    }

    pub fn is_thrown_once(&self) -> bool {
        self.adds_die.is_empty() && self.rethrow.is_empty() && self.rethrow_once.is_empty()
    }

    fn refuse_if_endless(&self, label: &str) -> Result<(), CheckError> {
        let ending = self.kind.faces().filter(|&face| !self.adds_die.has(face) && !self.rethrow.has(face)).count();
        if ending == 0 {
            refuse!("`{label}` can never end: every face is thrown again or adds a die");
        }
        let throws = self.count.min(MOST_DICE) * self.kind.face_count() / ending;
        if throws > MOST_THROWS {
            refuse!("`{label}` would throw about {throws} dice before it ends, past the limit of 1,000");
        }
        Ok(())
    }
}

fn at_least_zero(amount: i64) -> usize {
    usize::try_from(amount).unwrap_or(0)
}

/// Which of a group's dice count. A die is kept if all four rules keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keep {
    highest: usize,
    lowest: usize,
    drop_highest: usize,
    drop_lowest: usize,
}

impl Keep {
    pub const ALL: Self = Self { highest: usize::MAX, lowest: usize::MAX, drop_highest: 0, drop_lowest: 0 };

    pub fn new(group: &Group, scope: &Scope) -> Result<Self, CheckError> {
        let amount = |rule: &Option<Formula>, otherwise| {
            rule.as_ref().map_or(Ok(otherwise), |rule| scope.number(rule).map(at_least_zero))
        };
        Ok(Self {
            highest: amount(&group.keep_highest, usize::MAX)?,
            lowest: amount(&group.keep_lowest, usize::MAX)?,
            drop_highest: amount(&group.drop_highest, 0)?,
            drop_lowest: amount(&group.drop_lowest, 0)?,
        })
    }

    /// The range of positions that are kept, when so many dice are sorted from the lowest.
    pub fn places(self, dice: usize) -> Range<usize> {
        let end = dice.saturating_sub(self.drop_highest).min(self.lowest);
        self.drop_lowest.max(dice.saturating_sub(self.highest)).min(end)..end
    }
}
