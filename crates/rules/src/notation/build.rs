//! Makes the ruleset that notation stands for.

use indexmap::IndexMap;
use pipfall_common::die_kind::Kind;

use super::{
    read_back::read_back,
    sum::{Addend, DiceExpression, Factor, Operand, Operator, Sum},
    term::{Condition, Pick, Term},
};
use crate::{
    CheckError, ConditionRule, DamageRule, Ruleset, formula,
    formula::{Dependencies, Expr, Formula, MOST_TALLIES, MOST_VALUES, Op, Tally, TallyKind},
    group::{Group, Worth},
    refuse,
    ruleset::{DcRule, Flag, Mark, MarkRule, NamedValue, Outcome, Tone, Wording},
};

/// Colours for a term whose dice are of the same kind as an earlier term's. The first such term has its side's colour.
const COLOURS: [[u8; 3]; 4] = [[0x2b, 0x2f, 0x3a], [0xe0, 0xb0, 0x40], [0x7a, 0x4f, 0xb5], [0x2f, 0x9e, 0x8f]];
/// Colours for named terms, such as `2d6[fire]`, in the order of their names.
const NAMED_COLOURS: [[u8; 3]; 5] =
    [[0xd1, 0x4a, 0x22], [0x2f, 0x7f, 0xd6], [0x8f, 0xc0, 0x3a], [0xd6, 0x5c, 0xa8], [0x6b, 0x45, 0x28]];

pub fn ruleset(dice: &DiceExpression) -> Result<Ruleset, CheckError> {
    let notation = dice.clean_form();
    let groups = dice.terms.iter().enumerate().map(|(index, _)| group(&dice.terms, index)).collect();
    let mut builder = Builder { dice, notation: &notation, groups, tallies: Vec::new(), values: Vec::new() };
    let total = builder.sum(&dice.sum)?;
    builder.report_names()?;
    let total = builder.value("total", total, Wording::default())?;
    let meets_dc = builder.condition(chain(Expr::Value(total), Op::AtLeast, Expr::Dc));
    let flags = builder.naturals()?;
    let marks = builder.marks();
    let Builder { groups, tallies, values, .. } = builder;
    Ok(Ruleset {
        id: "dice-notation".to_owned(),
        name: "Dice notation".to_owned(),
        about: read_back(dice),
        notation: Some(notation),
        dc: Some(DcRule { default: None, difficulties: Vec::new() }),
        groups,
        tallies,
        values,
        total,
        outcomes: vec![
            Outcome { when: Some(meets_dc), ..Outcome::plain("success", true) },
            Outcome::plain("failure", false),
        ],
        flags,
        marks,
        conditions: vec![ConditionRule::down()],
        ..Ruleset::default()
    })
}

fn group(terms: &[Term], index: usize) -> Group {
    let term = &terms[index];
    let lookalikes = terms[..index].iter().filter(|earlier| earlier.kind == term.kind).count();
    let amount = |pick| term.amount(pick).map(Formula::constant);
    Group {
        id: format!("term{}", index + 1),
        label: term.to_string(),
        count: Formula::constant(term.count),
        sides: Formula::constant(term.sides()),
        colour: lookalikes.checked_sub(1).map(|later| COLOURS[later % COLOURS.len()]),
        worth: Worth {
            listed: term.fate.then(|| vec![-1, -1, 0, 0, 1, 1]),
            at_least: term.at_least,
            hits: term.hits.map(Condition::numbers),
            misses: term.misses.iter().copied().map(Condition::numbers).collect(),
            negative: false,
        },
        symbols: term.fate.then(|| ["−", "−", "", "", "+", "+"].map(str::to_owned).into()),
        adds_die: any_of(term.adds_die.as_slice(), &Expr::Face).map(about_a_face),
        compounds: term.compounds,
        shares_units: false,
        rethrow: any_of(&term.rethrow, &Expr::Face).map(about_a_face),
        rethrow_once: any_of(&term.rethrow_once, &Expr::Face).map(about_a_face),
        locked: None,
        keep_highest: amount(Pick::KeepHighest),
        keep_lowest: amount(Pick::KeepLowest),
        drop_highest: amount(Pick::DropHighest),
        drop_lowest: amount(Pick::DropLowest),
    }
}

fn chain(first: Expr, op: Op, second: Expr) -> Expr {
    Expr::Chain(Box::new(first), vec![(op, second)])
}

/// Whether `number` meets any of the conditions; `None` if there are none.
fn any_of(conditions: &[Condition], number: &Expr) -> Option<Expr> {
    let mut tests = conditions.iter().map(|&condition| match condition {
        Condition::Is(face) => chain(number.clone(), Op::Equal, Expr::Constant(face)),
        Condition::AtMost(face) => chain(number.clone(), Op::AtMost, Expr::Constant(face)),
        Condition::AtLeast(face) => chain(number.clone(), Op::AtLeast, Expr::Constant(face)),
    });
    Some(Expr::Chain(Box::new(tests.next()?), tests.map(|test| (Op::Or, test)).collect()))
}

fn about_a_face(expr: Expr) -> Formula {
    Formula { text: String::new(), expr, formula_type: formula::FormulaType::Condition, uses: Dependencies::default() }
}

struct Builder<'a> {
    dice: &'a DiceExpression,
    notation: &'a str,
    groups: Vec<Group>,
    tallies: Vec<Tally>,
    values: Vec<NamedValue>,
}

impl Builder<'_> {
    /// Builds the expression for a sum. Signs and hits go into each group's worth, so that plain terms need one tally
    /// between them, however many they are.
    fn sum(&mut self, sum: &Sum) -> Result<Expr, CheckError> {
        let (lone, others): (Vec<&Addend>, Vec<&Addend>) =
            sum.parts.iter().partition(|part| part.lone_term().is_some());
        let mut terms = Vec::new();
        for (term, negative) in lone.iter().filter_map(|part| Some((part.lone_term()?, part.negative))) {
            self.groups[term].worth.negative = negative;
            terms.push(term);
        }
        let mut parts = Vec::new();
        if !terms.is_empty() {
            parts.push((Op::Add, self.worth_of(&terms)?));
        }
        for part in others {
            match self.named_bonus(part)? {
                Some(bonus) => parts.push((Op::Add, bonus)),
                None => parts.push((if part.negative { Op::Subtract } else { Op::Add }, self.product(part)?)),
            }
        }
        if sum.constant != 0 {
            parts.push((if sum.constant < 0 { Op::Subtract } else { Op::Add }, Expr::Constant(sum.constant.abs())));
        }
        let first = if matches!(parts.first(), Some((Op::Add, _))) { parts.remove(0).1 } else { Expr::Constant(0) };
        Ok(if parts.is_empty() { first } else { Expr::Chain(Box::new(first), parts) })
    }

    /// A number with a name of its own, such as `3[dexterity]`, becomes a value, so that the arithmetic gives its source.
    fn named_bonus(&mut self, part: &Addend) -> Result<Option<Expr>, CheckError> {
        let (Factor { operand: Operand::Number(number), name: Some(name) }, []) = (&part.first, &part.rest[..]) else {
            return Ok(None);
        };
        let mut named = IndexMap::new();
        gather_names(&self.dice.sum, &mut named);
        if named[name.as_str()].len() > 1 {
            return Ok(None);
        }
        let amount = Expr::Constant(if part.negative { -number } else { *number });
        self.reported(name, amount).map(|value| Some(Expr::Value(value)))
    }

    /// Adds the value that reports a name, unless it is there already, and returns its index.
    fn reported(&mut self, name: &str, expr: Expr) -> Result<usize, CheckError> {
        if let Some(known) = self.values.iter().position(|value| value.report && value.id == name) {
            return Ok(known);
        }
        let value = self.value(name, expr, Wording { many: Some(format!("{{}} {name}")), one: None })?;
        self.values[value].report = true;
        Ok(value)
    }

    fn product(&mut self, part: &Addend) -> Result<Expr, CheckError> {
        let first = self.factor(&part.first)?;
        let mut rest = Vec::new();
        for (operator, factor) in &part.rest {
            rest.push((if *operator == Operator::Times { Op::Multiply } else { Op::Divide }, self.factor(factor)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest) })
    }

    fn factor(&mut self, factor: &Factor) -> Result<Expr, CheckError> {
        match &factor.operand {
            Operand::Number(number) => Ok(Expr::Constant(*number)),
            Operand::Term(term) => self.worth_of(&[*term]),
            Operand::Bracket(sum) => self.sum(sum),
        }
    }

    fn worth_of(&mut self, terms: &[usize]) -> Result<Expr, CheckError> {
        let sum = self.tally(TallyKind::Sum, terms.iter().fold(0, |groups, term| groups | 1 << term))?;
        if terms.iter().any(|&term| self.dice.terms[term].hits.is_none()) {
            return Ok(sum);
        }
        let hits = Wording { many: Some("{} hits".to_owned()), one: Some("{} hit".to_owned()) };
        self.value("hits", sum, hits).map(Expr::Value)
    }

    fn tally(&mut self, kind: TallyKind, groups: u128) -> Result<Expr, CheckError> {
        let tally = Tally { kind, groups };
        let index = self.tallies.iter().position(|known| *known == tally).unwrap_or(self.tallies.len());
        if index == MOST_TALLIES {
            refuse!("that notation is past the limit of {MOST_TALLIES} bracketed, multiplied or named terms");
        }
        self.tallies.extend((index == self.tallies.len()).then_some(tally));
        Ok(Expr::Tally(index))
    }

    /// Adds a named value, and returns its index.
    fn value(&mut self, id: &str, expr: Expr, wording: Wording) -> Result<usize, CheckError> {
        if self.values.len() == MOST_VALUES {
            refuse!("that notation is past the limit of {MOST_VALUES} names and counts");
        }
        let formula = Formula { formula_type: formula::FormulaType::Number, ..self.condition(expr) };
        self.values.push(NamedValue {
            id: id.to_owned(),
            formula,
            wording,
            report: false,
            in_pool: false,
            tokens: false,
        });
        Ok(self.values.len() - 1)
    }

    fn condition(&self, expr: Expr) -> Formula {
        Formula { text: self.notation.to_owned(), uses: self.uses(&expr), ..about_a_face(expr) }
    }

    fn uses(&self, expr: &Expr) -> Dependencies {
        let nothing = Dependencies::default();
        match expr {
            Expr::Tally(index) => Dependencies { tallies: 1 << index, kept_dice: true, ..nothing },
            Expr::Value(index) => self.values[*index].formula.uses | Dependencies { values: 1 << index, ..nothing },
            Expr::Dc => Dependencies { dc: true, ..nothing },
            Expr::Chain(first, rest) => rest.iter().fold(self.uses(first), |all, (_, part)| all | self.uses(part)),
            _ => nothing,
        }
    }

    /// Gives each `[name]` a colour for its dice, and a reported value that adds up every term with that name.
    fn report_names(&mut self) -> Result<(), CheckError> {
        let mut named = IndexMap::new();
        gather_names(&self.dice.sum, &mut named);
        for (place, (name, factors)) in named.into_iter().enumerate() {
            let mut parts = Vec::new();
            for (op, factor) in factors {
                self.colour(factor, NAMED_COLOURS[place % NAMED_COLOURS.len()]);
                parts.push((op, self.factor(factor)?));
            }
            self.reported(name, Expr::Chain(Box::new(Expr::Constant(0)), parts))?;
        }
        Ok(())
    }

    fn colour(&mut self, factor: &Factor, colour: [u8; 3]) {
        match &factor.operand {
            Operand::Number(_) => {}
            Operand::Term(term) => self.groups[*term].colour = Some(colour),
            Operand::Bracket(sum) => {
                let unnamed = sum.parts.iter().flat_map(Addend::factors).filter(|inner| inner.name.is_none());
                unnamed.for_each(|inner| self.colour(inner, colour));
            }
        }
    }

    /// The flags for a natural 20 and a natural 1, if the only die that is kept is a d20.
    fn naturals(&mut self) -> Result<Vec<Flag>, CheckError> {
        let mut keeping = self.dice.terms.iter().filter(|term| term.dice_kept() != Some(0));
        let is_one_d20 = |term: &Term| term.kind == Kind::D20 && term.dice_kept() == Some(1);
        if !keeping.next().is_some_and(is_one_d20) || keeping.next().is_some() {
            return Ok(Vec::new());
        }
        let face = self.tally(TallyKind::Highest, u128::MAX)?;
        let flag = |(number, op, tone)| Flag {
            id: format!("natural-{number}"),
            name: format!("Natural {number}"),
            means: String::new(),
            when: self.condition(chain(face.clone(), op, Expr::Constant(number))),
            tone,
            damage: DamageRule::Plain,
        };
        Ok([(20, Op::AtLeast, Tone::Triumph), (1, Op::Equal, Tone::Disaster)].map(flag).into())
    }

    /// Marks a die that adds a hit as a success, and one that takes a hit away as a setback.
    fn marks(&self) -> Vec<MarkRule> {
        let mut marks = Vec::new();
        for (index, term) in self.dice.terms.iter().enumerate() {
            let number = chain(Expr::Face, Op::Max, Expr::Constant(term.at_least.unwrap_or(0)));
            let Some(hit) = any_of(term.hits.as_slice(), &number) else { continue };
            let miss = any_of(&term.misses, &number).unwrap_or(Expr::Constant(0));
            let (adds, takes) = (chain(hit.clone(), Op::Greater, miss.clone()), chain(hit, Op::Less, miss));
            let (good, bad) = if self.groups[index].worth.negative { (takes, adds) } else { (adds, takes) };
            let rule = |(mark, when)| MarkRule { mark, when: about_a_face(when), groups: 1 << index };
            marks.extend([(Mark::Success, good), (Mark::Setback, bad)].map(rule));
        }
        marks
    }
}

/// Collects each `[name]`, with the factors that have it and whether each is added or subtracted.
fn gather_names<'a>(sum: &'a Sum, named: &mut IndexMap<&'a str, Vec<(Op, &'a Factor)>>) {
    for part in &sum.parts {
        // A plain term's sign is already in its group's worth, so it is not subtracted again.
        let subtracted = part.negative && part.rest.is_empty() && part.lone_term().is_none();
        for factor in part.factors() {
            if let Some(name) = &factor.name {
                named.entry(name).or_default().push((if subtracted { Op::Subtract } else { Op::Add }, factor));
            }
            if let Operand::Bracket(inner) = &factor.operand {
                gather_names(inner, named);
            }
        }
    }
}
