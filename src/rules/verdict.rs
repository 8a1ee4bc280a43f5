//! Scores the dice that have landed. This is the only scorer: thrown, typed and replayed faces all come here.

use super::{
    Check, CheckError, Die,
    formula::{Scope, TallyKind},
    pool::{Keep, Pool},
    refuse,
    ruleset::{Flag, Mark, Outcome, Tie, Tone, Value},
};

#[derive(Clone, Debug)]
pub struct Verdict {
    pub check: Check,
    pub sides: Vec<SideVerdict>,
    pub contest: Option<Contest>,
}

#[derive(Clone, Debug)]
pub struct SideVerdict {
    pub dice: Vec<ScoredDie>,
    pub total: i64,
    pub margin: Option<i64>,
    pub scope: Scope,
    outcome: Option<usize>,
    flags: Vec<usize>,
    values: Vec<(usize, i64)>,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoredDie {
    pub id: usize,
    pub die: Die,
    pub kept: bool,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub winner: Option<usize>,
    pub lead: i64,
    outcome: Option<usize>,
}

impl Verdict {
    pub(super) fn new(check: &Check, pools: &[Pool], dice: &[Die]) -> Result<Self, CheckError> {
        let sides = pools.iter().enumerate().map(|(side, pool)| {
            let own = dice.iter().enumerate().filter(|(_, die)| die.side == side);
            SideVerdict::new(
                pool,
                own.map(|(id, &die)| ScoredDie { id, die, kept: !die.replaced, mark: None }).collect(),
            )
        });
        let sides = sides.collect::<Result<Vec<_>, _>>()?;
        let contest = check.is_contest().then(|| Contest::new(&sides)).transpose()?;
        Ok(Self { check: check.clone(), sides, contest })
    }

    pub fn contest_outcome(&self) -> Option<&Outcome> {
        let rule = &self.check.rules().contest;
        Some(self.contest.as_ref()?.outcome.map_or(&rule.stalemate, |index| &rule.outcomes[index]))
    }

    /// A triumph or a disaster for a side: in a flag, its outcome, or the contest that it won.
    pub fn flourish(&self, side: usize) -> Option<Tone> {
        let won = self.contest_outcome().filter(|_| self.prevails(side) == Some(true));
        let outcomes = self.sides[side].outcome().into_iter().chain(won).map(|outcome| outcome.tone);
        self.sides[side]
            .flags()
            .map(|flag| flag.tone)
            .chain(outcomes)
            .find(|tone| matches!(tone, Tone::Triumph | Tone::Disaster))
    }

    /// Whether a side won its contest or passed its check; `None` where nothing judges it.
    pub fn prevails(&self, side: usize) -> Option<bool> {
        match &self.contest {
            Some(contest) => Some(contest.winner == Some(side)),
            None => self.sides[side].outcome().map(|outcome| outcome.success),
        }
    }
}

impl SideVerdict {
    fn new(pool: &Pool, mut dice: Vec<ScoredDie>) -> Result<Self, CheckError> {
        let mut scope = pool.scope.clone();
        let rules = &pool.scope.rules;
        // Once for the rules that keep dice, which see the first throw, and again when the rest are dropped.
        tally(pool, &dice, &mut scope);
        for (index, group) in rules.groups.iter().enumerate() {
            let mut members: Vec<&mut ScoredDie> =
                dice.iter_mut().filter(|scored| scored.kept && scored.die.group == index).collect();
            members.sort_by_key(|scored| scored.die.face);
            let places = Keep::new(group, &scope)?.places(members.len());
            for (place, scored) in members.into_iter().enumerate() {
                scored.kept = places.contains(&place);
            }
        }
        tally(pool, &dice, &mut scope);

        for scored in dice.iter_mut().filter(|scored| scored.kept) {
            scope.face = scored.die.face.into();
            for rule in rules.marks.iter().filter(|rule| rule.groups >> scored.die.group & 1 == 1) {
                if scored.mark.is_none() && scope.holds(&rule.when)? {
                    scored.mark = Some(rule.mark);
                }
            }
        }
        let mut flags = Vec::new();
        for (index, flag) in rules.flags.iter().enumerate() {
            flags.extend(scope.holds(&flag.when)?.then_some(index));
        }
        let mut values = Vec::new();
        for (index, value) in rules.values.iter().enumerate().filter(|(_, value)| value.report) {
            values.extend(scope.number_if_known(&value.formula)?.map(|amount| (index, amount)));
        }
        let total = scope.number(rules.total())?;
        let margin = scope.dc.map(|dc| difference(total, dc)).transpose()?;
        Ok(Self { dice, total, margin, outcome: outcome_index(&scope)?, flags, values, scope })
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.map(|index| &self.scope.rules.outcomes[index])
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.flags.iter().map(|&index| &self.scope.rules.flags[index])
    }

    /// The values that the ruleset reports.
    pub fn values(&self) -> impl Iterator<Item = (&Value, i64)> {
        self.values.iter().map(|&(index, amount)| (&self.scope.rules.values[index], amount))
    }
}

fn tally(pool: &Pool, dice: &[ScoredDie], scope: &mut Scope) {
    let rules = &pool.scope.rules;
    for (index, tally) in rules.tallies.iter().enumerate() {
        let seen = |scored: &&ScoredDie| {
            tally.covers(scored.die.group) && if tally.sees_first_throw() { scored.die.round == 0 } else { scored.kept }
        };
        let seen = dice.iter().filter(seen).map(|scored| scored.die);
        let faces = seen.clone().map(|die| die.face);
        let mut of_each_face =
            [1, 2, 3, 4, 5, 6].map(|wanted| faces.clone().filter(|&face| face == wanted).count() as i64);
        scope.tallies[index] = match tally.kind {
            TallyKind::Sum => seen.map(|die| rules.groups[die.group].worth[usize::from(die.face) - 1]).sum(),
            TallyKind::Count(_) | TallyKind::CountFirst(_) => {
                faces.filter(|&face| pool.counted[index].has(face)).count() as i64
            }
            TallyKind::Highest => faces.max().unwrap_or(0).into(),
            TallyKind::Lowest => faces.min().unwrap_or(0).into(),
            TallyKind::Matching(rank) => {
                of_each_face.sort_unstable();
                of_each_face[5 - rank]
            }
            TallyKind::Run => of_each_face.split(|&count| count == 0).map(<[i64]>::len).max().unwrap_or(0) as i64,
        };
    }
    scope.refresh_all();
}

fn difference(from: i64, less: i64) -> Result<i64, CheckError> {
    let Some(difference) = from.checked_sub(less) else {
        refuse!("the margin overflows: {from} less {less} is too large a number")
    };
    Ok(difference)
}

fn first_match(outcomes: &[Outcome], scope: &Scope) -> Result<usize, CheckError> {
    for (index, outcome) in outcomes.iter().enumerate() {
        if outcome.when.as_ref().map_or(Ok(true), |when| scope.holds(when))? {
            return Ok(index);
        }
    }
    Ok(outcomes.len() - 1)
}

/// The outcome for a side whose values are worked out; `None` if the game needs a DC and there is none.
pub fn outcome_index(scope: &Scope) -> Result<Option<usize>, CheckError> {
    let judged = scope.rules.dc.is_none() || scope.dc.is_some();
    judged.then(|| first_match(&scope.rules.outcomes, scope)).transpose()
}

/// Which of the contest's outcomes a winner with this lead gets.
pub fn contest_outcome(scope: &mut Scope, lead: i64) -> Result<usize, CheckError> {
    scope.lead = lead;
    first_match(&scope.rules.contest.outcomes, scope)
}

impl Contest {
    fn new(sides: &[SideVerdict]) -> Result<Self, CheckError> {
        let mut ranking: Vec<usize> = (0..sides.len()).collect();
        let mut scope = sides[0].scope.clone();
        let tie = scope.rules.contest.tie;
        if tie == Tie::Last {
            ranking.reverse();
        }
        ranking.sort_by_key(|&side| std::cmp::Reverse(sides[side].total));
        let lead = difference(sides[ranking[0]].total, sides[ranking[1]].total)?;
        let winner = (lead > 0 || tie != Tie::Stalemate).then_some(ranking[0]);
        Ok(Self { winner, lead, outcome: winner.map(|_| contest_outcome(&mut scope, lead)).transpose()? })
    }
}
