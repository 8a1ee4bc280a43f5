//! A side's total, taken apart into what each die and each bonus gave, so that it can be shown being added up.
//!
//! The parts are read off the total's own formula, so they always come to the total.

use pipfall_common::text::title;

use super::{
    Ruleset, ScoredDie, SideVerdict,
    formula::{Expr, Tally, TallyKind, set_bits},
    ruleset::NamedValue,
};

/// One thing that a total adds up: its successes, a sum of dice, a stat.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub kind: TermKind,
    /// Where it comes from, such as "Longbow" or "automatic". It is empty where the number says all.
    pub source: String,
    /// A share for each die that gave something, or else one share for the whole term.
    pub shares: Vec<Share>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TermKind {
    Dice,
    /// It does not depend on the dice.
    Bonus,
    /// A bonus that was paid for, as with Luck.
    Spend,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// The ids of the dice that gave it.
    pub dice: Vec<usize>,
    /// What it adds to the total. It is negative if it takes away.
    pub amount: i64,
}

impl Ruleset {
    /// Whether the total is a count of the dice that succeed, and not a sum of their numbers.
    pub fn counts_successes(&self) -> bool {
        self.starts_with_a_count(&self.total().expr)
    }

    fn starts_with_a_count(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Value(index) => self.starts_with_a_count(&self.values[*index].formula.expr),
            Expr::Chain(first, _) => self.starts_with_a_count(first),
            Expr::If(parts) => parts[1..].iter().all(|branch| self.starts_with_a_count(branch)),
            Expr::Tally(index) => {
                let tally = &self.tallies[*index];
                let mut groups = self.groups.iter().enumerate().filter(|&(group, _)| tally.covers(group));
                let adds_hits = tally.kind == TallyKind::Sum && groups.all(|(_, group)| group.worth.hits.is_some());
                adds_hits || tally.kind.condition().is_some()
            }
            _ => false,
        }
    }
}

impl SideVerdict {
    /// The terms of the total, in the order of its formula. Those that give nothing are left out.
    pub fn terms(&self) -> Vec<Term> {
        let term = |(subtracted, expr)| self.term(expr, if subtracted { -1 } else { 1 });
        let terms: Option<Vec<Term>> = self.terms_of_total().into_iter().map(term).collect();
        // A formula that reads a hidden DC cannot be taken apart.
        let whole = || Term {
            kind: TermKind::Dice,
            source: String::new(),
            shares: vec![Share { dice: Vec::new(), amount: self.total }],
        };
        let mut terms = terms.unwrap_or_else(|| vec![whole()]);
        terms.retain(|term| !term.shares.is_empty());
        terms
    }

    fn term(&self, expr: &Expr, sign: i64) -> Option<Term> {
        let amount = self.scope.eval(expr).ok()?;
        let kind = match self.scope.rules.tallies_in(expr) {
            0 if self.is_paid_for(expr) => TermKind::Spend,
            0 => TermKind::Bonus,
            _ => TermKind::Dice,
        };
        let mut shares = self
            .shares_of_dice(expr)
            .unwrap_or_else(|| Vec::from_iter((amount != 0).then(|| Share { dice: self.dice_read_by(expr), amount })));
        for share in &mut shares {
            share.amount = share.amount.checked_mul(sign)?;
        }
        Some(Term { kind, source: self.source(expr, amount), shares })
    }

    fn is_paid_for(&self, expr: &Expr) -> bool {
        let rules = &self.scope.rules;
        rules.spend.as_ref().is_some_and(|rule| match *expr {
            Expr::Input(input) => input == rule.input,
            Expr::Value(value) => set_bits(rules.values[value].formula.uses.inputs).any(|input| input == rule.input),
            _ => false,
        })
    }

    fn source(&self, expr: &Expr, amount: i64) -> String {
        let rules = &self.scope.rules;
        match *expr {
            Expr::Input(input) => self.stats[input].as_deref().map_or_else(|| rules.inputs[input].label.clone(), title),
            Expr::Value(value) => name_of(&rules.values[value], amount.saturating_abs()),
            _ => String::new(),
        }
    }

    /// What each die gave, if the expression is one question about the dice, and each die has a part in the answer.
    fn shares_of_dice(&self, expr: &Expr) -> Option<Vec<Share>> {
        match expr {
            Expr::Value(index) => self.shares_of_dice(&self.scope.rules.values[*index].formula.expr),
            Expr::If(parts) => self.shares_of_dice(&parts[if self.scope.eval(&parts[0]).ok()? == 0 { 2 } else { 1 }]),
            Expr::Tally(index) => self.shares_of_tally(&self.scope.rules.tallies[*index]),
            _ => None,
        }
    }

    fn shares_of_tally(&self, tally: &Tally) -> Option<Vec<Share>> {
        let rules = &self.scope.rules;
        let seen = || self.dice.iter().filter(|scored| scored.counts() && tally.covers(scored.die.group));
        let share = |scored: &ScoredDie, amount: i64| {
            let joined = self.dice.iter().filter(|other| other.id == scored.id || other.joined_to == Some(scored.id));
            Share { dice: joined.map(|other| other.id).collect(), amount }
        };
        let its_number = |scored: &ScoredDie| share(scored, scored.number);
        let mut shares: Vec<Share> = match &tally.kind {
            TallyKind::Sum => {
                let worth =
                    |scored: &ScoredDie| rules.groups[scored.die.group].worth.of(scored.die.kind, scored.number);
                seen().map(|scored| share(scored, worth(scored))).collect()
            }
            TallyKind::Count(condition) => {
                let meets = |scored: &ScoredDie| self.scope.counts(condition, scored.number) == Ok(true);
                seen().map(|scored| share(scored, meets(scored).into())).collect()
            }
            TallyKind::Highest => Vec::from_iter(seen().max_by_key(|scored| scored.number).map(its_number)),
            TallyKind::Lowest => Vec::from_iter(seen().min_by_key(|scored| scored.number).map(its_number)),
            _ => return None,
        };
        shares.retain(|share| share.amount != 0);
        Some(shares)
    }

    fn dice_read_by(&self, expr: &Expr) -> Vec<usize> {
        let rules = &self.scope.rules;
        let is_read = |group: usize| set_bits(rules.tallies_in(expr)).any(|tally| rules.tallies[tally].covers(group));
        self.dice.iter().filter(|scored| scored.kept && is_read(scored.die.group)).map(|scored| scored.id).collect()
    }
}

/// The words that follow a value's number: "Luck spent", from "{} Luck spent". A wording that is a whole sentence, such
/// as "The hand ranks {} of 7", gives none.
fn name_of(value: &NamedValue, size: i64) -> String {
    let Some(said) = value.wording.say(size) else {
        return if value.formula.uses.tallies == 0 { title(&value.id) } else { String::new() };
    };
    said.strip_prefix(&format!("{size} ")).unwrap_or_default().to_owned()
}
