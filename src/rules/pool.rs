//! One side's dice, with every rule that can be settled before the throw. The scorer and the odds both start here.

use std::ops::Range;

use super::{
    CheckError, Scope,
    formula::{Expr, Formula, TallyKind},
    refuse,
    ruleset::Group,
};

/// A set of faces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Faces(u8);

impl Faces {
    pub fn has(self, face: u8) -> bool {
        self.0 >> face & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn matching(scope: &mut Scope, condition: &Expr, text: &str) -> Result<Self, CheckError> {
        let mut set = 0;
        for face in 1..=6 {
            scope.face = face;
            set |= u8::from(scope.eval(condition).map_err(|stop| scope.explain(stop, text))? != 0) << face;
        }
        Ok(Self(set))
    }
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub scope: Scope,
    pub groups: Vec<GroupPlan>,
    /// For each tally, the faces that it counts.
    pub counted: Vec<Faces>,
}

#[derive(Clone, Copy, Debug)]
pub struct GroupPlan {
    pub count: usize,
    pub adds_die: Faces,
    pub rethrow: Faces,
    pub rethrow_once: Faces,
    pub locked: Faces,
}

impl Pool {
    pub fn new(mut scope: Scope) -> Result<Self, CheckError> {
        let rules = scope.rules.clone();
        let groups = rules.groups.iter().map(|group| GroupPlan::new(group, &mut scope)).collect::<Result<_, _>>()?;
        let counted = rules.tallies.iter().map(|tally| match &tally.kind {
            TallyKind::Count(condition) | TallyKind::CountFirst(condition) => {
                Faces::matching(&mut scope, condition, "count(…)")
            }
            _ => Ok(Faces::default()),
        });
        Ok(Self { counted: counted.collect::<Result<_, _>>()?, groups, scope })
    }

    pub fn dice(&self) -> usize {
        self.groups.iter().map(|group| group.count).fold(0, usize::saturating_add)
    }
}

impl GroupPlan {
    fn new(group: &Group, scope: &mut Scope) -> Result<Self, CheckError> {
        let count = at_least_none(scope.number(&group.count)?);
        let mut faces = |rule: &Option<Formula>| {
            rule.as_ref().map_or(Ok(Faces::default()), |rule| Faces::matching(scope, &rule.expr, &rule.text))
        };
        let plan = Self {
            count,
            adds_die: faces(&group.adds_die)?,
            rethrow: faces(&group.rethrow)?,
            rethrow_once: faces(&group.rethrow_once)?,
            locked: faces(&group.locked)?,
        };
        if count > 0 && Faces(plan.adds_die.0 | plan.rethrow.0).count() == 6 {
            refuse!("`{}` can never end: every face is thrown again or adds a die", group.label);
        }
        Ok(plan)
    }
}

fn at_least_none(amount: i64) -> usize {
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
            rule.as_ref().map_or(Ok(otherwise), |rule| scope.number(rule).map(at_least_none))
        };
        Ok(Self {
            highest: amount(&group.keep_highest, usize::MAX)?,
            lowest: amount(&group.keep_lowest, usize::MAX)?,
            drop_highest: amount(&group.drop_highest, 0)?,
            drop_lowest: amount(&group.drop_lowest, 0)?,
        })
    }

    /// The places that are kept among so many dice, sorted from the lowest.
    pub fn places(self, dice: usize) -> Range<usize> {
        let end = dice.saturating_sub(self.drop_highest).min(self.lowest);
        self.drop_lowest.max(dice.saturating_sub(self.highest)).min(end)..end
    }
}
