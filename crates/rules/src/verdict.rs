//! Scores the dice that have landed. This is the only scorer: thrown, typed and replayed faces all come here.

use super::{
    Check, CheckError, Damage, Die, MeterChange, Ruleset, Scope, ScoredDie,
    contest::Contest,
    formula::Expr,
    lookup::TableResult,
    pool::{Keep, Pool},
    ruleset::{Flag, NamedValue, Outcome, Tone},
    scope::difference,
    tally::tally_all,
};

/// A scored check.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The check as it was scored: with what was spent after the throw, and without a spend that the throw called off.
    pub check: Check,
    pub sides: Vec<SideVerdict>,
    pub contest: Option<Contest>,
    /// The ticks that the result adds to the check's clock, if it names one.
    pub ticks: i64,
    /// For a throw for the turn order: the sides' indexes, from first to last.
    pub order: Option<Vec<usize>>,
    /// The damage or healing that it deals, once that has been thrown.
    pub damage: Option<Damage>,
    /// The damage dice, scored as a plain check.
    pub damage_dice: Option<Box<Verdict>>,
    /// What a try at getting back up, or being healed, does to the character's meters and their count of tries.
    pub recovery: Vec<MeterChange>,
}

/// One scored side of a check.
#[derive(Clone, Debug)]
pub struct SideVerdict {
    pub dice: Vec<ScoredDie>,
    pub total: i64,
    pub margin: Option<i64>,
    pub scope: Scope,
    pub table: Option<TableResult>,
    /// For each input, the stat that its number came from.
    pub(super) stats: Vec<Option<String>>,
    outcome: Option<usize>,
    flags: Vec<usize>,
    pub(super) notes: Vec<usize>,
    pub(super) values: Vec<(usize, i64)>,
    /// For a foe, as others are told of it: the one number that stands for every term without dice.
    pub(super) summed_bonuses: Option<Expr>,
}

impl Verdict {
    pub(super) fn new(check: &Check, pools: &[Pool], dice: &[Die]) -> Result<Self, CheckError> {
        let sides = pools.iter().enumerate().map(|(side, pool)| {
            let own = dice.iter().enumerate().filter(|(_, die)| die.side == side);
            let unscored = own.map(|(id, &die)| ScoredDie::new(id, die));
            SideVerdict::new(pool, unscored.collect(), check.sides[side].stats.clone())
        });
        let sides = sides.collect::<Result<Vec<_>, _>>()?;
        let scopes: Vec<&Scope> = sides.iter().map(|side| &side.scope).collect();
        let contest = check.is_contest().then(|| Contest::new(&scopes)).transpose()?;
        let ticks = match &contest {
            _ if check.clock.is_none() => 0,
            Some(contest) => (contest.winner == Some(0)).into(),
            None => scopes.iter().try_fold(0_i64, |all, scope| scope.ticks().map(|ticks| all.saturating_add(ticks)))?,
        };
        let mut check = check.clone();
        for (side, scope) in check.sides.iter_mut().zip(scopes) {
            if !scope.spend_is_made()? {
                side.clear_spend();
            }
        }
        let order = check.order.then(|| crate::order::ranked(&sides)).transpose()?;
        let recovery = check.changes_of_a_try(sides[0].outcome().is_some_and(|outcome| outcome.success));
        Ok(Self { check, sides, contest, ticks, order, damage: None, damage_dice: None, recovery })
    }

    pub fn table(&self) -> Option<&TableResult> {
        self.sides[0].table.as_ref()
    }

    pub fn contest_outcome(&self) -> Option<&Outcome> {
        let rule = &self.check.rules().contest;
        Some(self.contest.as_ref()?.outcome.map_or(&rule.stalemate, |index| &rule.outcomes[index]))
    }

    /// How good a contest's result is for the party. The better the foes' victory, the worse it is.
    pub fn contest_tone(&self) -> Option<Tone> {
        let (tone, check) = (self.contest_outcome()?.tone, &self.check);
        Some(match self.contest.as_ref()?.winner {
            Some(_) if !(0..check.sides.len()).any(|side| check.is_party(side)) => Tone::Mixed,
            Some(winner) if !check.is_party(winner) && tone == Tone::Triumph => Tone::Dire,
            Some(winner) if !check.is_party(winner) => Tone::Bad,
            _ => tone,
        })
    }

    /// Whether a side earns the special effect of a triumph or a disaster: by a flag, by its outcome, or by winning a
    /// contest for the party.
    pub fn flourish(&self, side: usize) -> Option<Tone> {
        let won = self.contest_outcome().filter(|_| self.prevails(side) == Some(true) && self.check.is_party(side));
        let outcomes = self.sides[side].outcome().into_iter().chain(won).map(|outcome| outcome.tone);
        self.sides[side]
            .flags()
            .map(|flag| flag.tone)
            .chain(outcomes)
            .find(|tone| matches!(tone, Tone::Triumph | Tone::Disaster))
    }

    /// This verdict as it may be told to those from whom its DC is hidden: with the same outcomes, and without the DC,
    /// the margins, and each value or note that is worked out from the DC.
    #[must_use]
    pub fn without_dc(mut self) -> Self {
        self.check.dc = None;
        for side in &mut self.sides {
            let rules = side.scope.rules.clone();
            side.values.retain(|&(index, _)| !rules.values[index].formula.uses.dc);
            side.notes.retain(|&index| !rules.notes[index].when.uses.dc);
            (side.margin, side.scope.dc) = (None, None);
        }
        self
    }

    /// Whether a side won its contest or passed its check; `None` where nothing judges it.
    pub fn prevails(&self, side: usize) -> Option<bool> {
        match &self.contest {
            Some(contest) => Some(contest.winner == Some(side)),
            None => self.sides[side].outcome().filter(|_| !self.check.order).map(|outcome| outcome.success),
        }
    }
}

impl SideVerdict {
    fn new(pool: &Pool, mut dice: Vec<ScoredDie>, stats: Vec<Option<String>>) -> Result<Self, CheckError> {
        let mut scope = pool.scope.clone();
        let rules = &pool.scope.rules;
        join_added_dice(rules, &mut dice);
        // Tally twice. The rules that keep dice need the first throw's tallies, and everything else needs the kept
        // dice.
        tally_all(&dice, &mut scope)?;
        drop_dice(&scope, &mut dice)?;
        tally_all(&dice, &mut scope)?;
        mark_dice(&scope, &mut dice)?;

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
        let table = rules.table.as_ref().map(|table| {
            let further = dice.iter().filter(|scored| scored.die.group == rules.groups.len() - 1);
            table.read(&scope.inputs, Some(total), &further.map(|scored| scored.die.face).collect::<Vec<_>>())
        });
        Ok(Self {
            table,
            dice,
            total,
            margin,
            outcome: scope.outcome()?,
            flags,
            notes,
            stats,
            values,
            scope,
            summed_bonuses: None,
        })
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.map(|index| &self.scope.rules.outcomes[index])
    }

    pub fn flags(&self) -> impl Iterator<Item = &Flag> {
        self.flags.iter().map(|&index| &self.scope.rules.flags[index])
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.notes.iter().map(|&index| self.scope.fill_in(&self.scope.rules.notes[index].say))
    }

    /// The values that the ruleset reports.
    pub fn values(&self) -> impl Iterator<Item = (&NamedValue, i64)> {
        self.values.iter().map(|&(index, amount)| (&self.scope.rules.values[index], amount))
    }
}

/// Where dice compound, adds each added die's number to the die that earned it, so that they count as one.
fn join_added_dice(rules: &Ruleset, dice: &mut [ScoredDie]) {
    for place in 0..dice.len() {
        let (earlier, rest) = dice.split_at_mut(place);
        let added = &mut rest[0];
        if rules.groups[added.die.group].compounds
            && added.kept
            && let Some(first) = earlier.iter_mut().find(|other| other.kept && other.die.origin == added.die.origin)
        {
            first.number += added.number;
            added.joined_to = Some(first.id);
        }
    }
}

fn drop_dice(scope: &Scope, dice: &mut [ScoredDie]) -> Result<(), CheckError> {
    for (index, group) in scope.rules.groups.iter().enumerate() {
        let mut members: Vec<&mut ScoredDie> =
            dice.iter_mut().filter(|scored| scored.counts() && scored.die.group == index).collect();
        members.sort_by_key(|scored| scored.number);
        let places = Keep::new(group, scope)?.places(members.len());
        for (place, scored) in members.into_iter().enumerate() {
            scored.kept = places.contains(&place);
        }
    }
    for place in 0..dice.len() {
        if let Some(first) = dice[place].joined_to {
            dice[place].kept = dice.iter().any(|other| other.id == first && other.kept);
        }
    }
    Ok(())
}

fn mark_dice(scope: &Scope, dice: &mut [ScoredDie]) -> Result<(), CheckError> {
    for scored in dice.iter_mut().filter(|scored| scored.counts()) {
        for rule in scope.rules.marks.iter().filter(|rule| rule.groups >> scored.die.group & 1 == 1) {
            if scored.mark.is_none() && scope.holds_for(&rule.when, scored.number)? {
                scored.mark = Some(rule.mark);
            }
        }
    }
    Ok(())
}
