//! Scores the dice that have landed. This is the only scorer: thrown, typed and replayed faces all come here.

use super::{
    Check, CheckError, Die, Scope,
    contest::Contest,
    formula::{Set, TallyKind},
    pool::{Keep, Pool},
    ruleset::{Flag, Mark, Outcome, Tone, Value},
    scope::difference,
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
    /// For each input, the stat that its number came from.
    pub(super) stats: Vec<Option<String>>,
    outcome: Option<usize>,
    flags: Vec<usize>,
    notes: Vec<usize>,
    values: Vec<(usize, i64)>,
}

#[derive(Clone, Copy, Debug)]
pub struct ScoredDie {
    pub id: usize,
    pub die: Die,
    pub kept: bool,
    pub mark: Option<Mark>,
}

impl Verdict {
    pub(super) fn new(check: &Check, pools: &[Pool], dice: &[Die]) -> Result<Self, CheckError> {
        let sides = pools.iter().enumerate().map(|(side, pool)| {
            let own = dice.iter().enumerate().filter(|(_, die)| die.side == side);
            let unscored = own.map(|(id, &die)| ScoredDie { id, die, kept: !die.replaced, mark: None });
            SideVerdict::new(pool, unscored.collect(), check.sides[side].stats.clone())
        });
        let sides = sides.collect::<Result<Vec<_>, _>>()?;
        let scopes: Vec<&Scope> = sides.iter().map(|side| &side.scope).collect();
        let contest = check.is_contest().then(|| Contest::new(&scopes)).transpose()?;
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
    fn new(pool: &Pool, mut dice: Vec<ScoredDie>, stats: Vec<Option<String>>) -> Result<Self, CheckError> {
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
        let mut notes = Vec::new();
        for (index, note) in rules.notes.iter().enumerate() {
            notes.extend(scope.holds(&note.when)?.then_some(index));
        }
        let mut values = Vec::new();
        for (index, value) in rules.values.iter().enumerate().filter(|(_, value)| value.report) {
            values.extend(scope.number_if_known(&value.formula)?.map(|amount| (index, amount)));
        }
        let total = scope.number(rules.total())?;
        let margin = scope.dc.map(|dc| difference(total, dc)).transpose()?;
        Ok(Self { dice, total, margin, outcome: scope.outcome()?, flags, notes, stats, values, scope })
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.map(|index| &self.scope.rules.outcomes[index])
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.flags.iter().map(|&index| &self.scope.rules.flags[index])
    }

    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(|&index| self.scope.rules.notes[index].say.as_str())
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
        let of_each_face =
            || [1, 2, 3, 4, 5, 6].map(|wanted| faces.clone().filter(|&face| face == wanted).count() as i64);
        scope.tallies[index] = match tally.kind {
            TallyKind::Sum => seen.map(|die| rules.groups[die.group].worth[usize::from(die.face) - 1]).sum(),
            TallyKind::Count(_) | TallyKind::CountFirst(_) => {
                faces.filter(|&face| pool.counted[index].has(face)).count() as i64
            }
            TallyKind::Highest => faces.max().unwrap_or(0).into(),
            TallyKind::Lowest => faces.min().unwrap_or(0).into(),
            TallyKind::Matching(rank) => Set::ranked(&of_each_face(), rank).size,
            TallyKind::MatchingFace(rank) => Set::ranked(&of_each_face(), rank).face,
            TallyKind::Run => of_each_face().split(|&count| count == 0).map(<[i64]>::len).max().unwrap_or(0) as i64,
        };
    }
    scope.refresh_all();
}
