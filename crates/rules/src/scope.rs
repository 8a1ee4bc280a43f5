//! Evaluates formulas for one side of a check.

use std::sync::Arc;

use num_integer::Integer;
use pipfall_common::text::{number, quoted};

use super::{
    CheckError, Ruleset,
    formula::{Expr, Formula, Op, set_bits},
    ruleset::Outcome,
};

/// Why a formula has no result, and the index of the named value in which that arose, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EvalError {
    cause: EvalErrorKind,
    value: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum EvalErrorKind {
    Overflow,
    DivisionByZero,
    NoDc,
}

impl From<EvalErrorKind> for EvalError {
    fn from(cause: EvalErrorKind) -> Self {
        Self { cause, value: None }
    }
}

/// Everything that a formula can refer to, for one side of a check.
#[derive(Clone, Debug)]
pub struct Scope {
    pub rules: Arc<Ruleset>,
    pub inputs: Vec<Option<i64>>,
    pub dc: Option<i64>,
    pub rethrows: i64,
    pub lead: i64,
    pub tallies: Vec<i64>,
    /// The result of each named value. An error is stored and not raised, since it matters only if a formula reads that
    /// value.
    values: Vec<Result<i64, EvalError>>,
}

impl Scope {
    pub fn new(rules: Arc<Ruleset>, inputs: Vec<Option<i64>>, dc: Option<i64>) -> Self {
        let (tallies, values) = (vec![0; rules.tallies.len()], vec![Ok(0); rules.values.len()]);
        let mut scope = Self { rules, inputs, dc, rethrows: 0, lead: 0, tallies, values };
        scope.refresh_all();
        scope
    }

    pub fn refresh_all(&mut self) {
        self.refresh(u128::MAX >> (128 - self.values.len()));
    }

    /// Evaluates some named values again, given as one bit for each. Each value follows those that it uses, so one pass
    /// is enough.
    pub fn refresh(&mut self, values: u128) {
        for index in set_bits(values) {
            let result = self.eval(&self.rules.values[index].formula.expr);
            self.values[index] =
                result.map_err(|error| EvalError { value: error.value.or(Some(index as u8)), ..error });
        }
    }

    pub fn number(&self, formula: &Formula) -> Result<i64, CheckError> {
        self.eval(&formula.expr).map_err(|error| self.explain(error, &formula.text))
    }

    /// A formula's result, or `None` if the formula needs a DC and the check has none.
    pub fn number_if_known(&self, formula: &Formula) -> Result<Option<i64>, CheckError> {
        self.number_for(formula, 0)
    }

    #[inline]
    fn number_for(&self, formula: &Formula, face: i64) -> Result<Option<i64>, CheckError> {
        match self.eval_for(&formula.expr, face) {
            Ok(number) => Ok(Some(number)),
            Err(EvalError { cause: EvalErrorKind::NoDc, .. }) => Ok(None),
            Err(error) => Err(self.explain(error, &formula.text)),
        }
    }

    #[inline]
    pub fn holds(&self, condition: &Formula) -> Result<bool, CheckError> {
        self.holds_for(condition, 0)
    }

    #[inline]
    pub fn holds_for(&self, condition: &Formula, face: i64) -> Result<bool, CheckError> {
        Ok(self.number_for(condition, face)?.is_some_and(|truth| truth != 0))
    }

    /// The index of the first outcome whose condition holds, or else of the last outcome.
    pub fn first_match(&self, outcomes: &[Outcome]) -> Result<usize, CheckError> {
        for (index, outcome) in outcomes.iter().enumerate() {
            if outcome.when.as_ref().map_or(Ok(true), |when| self.holds(when))? {
                return Ok(index);
            }
        }
        Ok(outcomes.len() - 1)
    }

    /// The index of this side's outcome. `None` if the game needs a DC and there is none.
    pub fn outcome(&self) -> Result<Option<usize>, CheckError> {
        self.is_judged().then(|| self.first_match(&self.rules.outcomes)).transpose()
    }

    pub fn is_judged(&self) -> bool {
        !self.rules.outcomes.is_empty() && (self.rules.dc.is_none() || self.dc.is_some())
    }

    /// Whether a spend that was asked for is made. The spend's `when` can call it off once the dice have landed.
    pub fn spend_is_made(&self) -> Result<bool, CheckError> {
        let when = self.rules.spend.as_ref().and_then(|rule| rule.when.as_ref());
        when.map_or(Ok(true), |when| self.holds(when))
    }

    /// A text with each `{id}` of an input or a value replaced by its number.
    pub fn fill_in(&self, text: &str) -> String {
        let replace = |text: String, (placeholder, expr): (String, Expr)| {
            text.replace(&placeholder, &self.eval(&expr).map_or("?".to_owned(), number))
        };
        self.rules.placeholders().fold(text.to_owned(), replace)
    }

    /// What this side's outcome adds to a clock.
    pub fn ticks(&self) -> Result<i64, CheckError> {
        let Some(outcome) = self.outcome()?.map(|index| &self.rules.outcomes[index]) else { return Ok(0) };
        outcome.ticks.as_ref().map_or(Ok(outcome.success.into()), |ticks| self.number(ticks))
    }

    #[cold]
    pub fn explain(&self, error: EvalError, text: &str) -> CheckError {
        let text = error.value.map_or(text, |index| &self.rules.values[usize::from(index)].formula.text);
        let what = match error.cause {
            EvalErrorKind::Overflow => "overflows: the result is too large a number",
            EvalErrorKind::DivisionByZero => "has a division by zero",
            EvalErrorKind::NoDc => "needs a DC: add dc=…",
        };
        CheckError::new(format!("with these numbers, {}'s formula {} {what}", self.rules.id, quoted(text)))
    }

    /// Whether a die with this number meets a tally's condition.
    pub fn counts(&self, condition: &Expr, number: i64) -> Result<bool, CheckError> {
        Ok(self.eval_for(condition, number).map_err(|error| self.explain(error, "count(…)"))? != 0)
    }

    pub fn eval(&self, expr: &Expr) -> Result<i64, EvalError> {
        self.eval_for(expr, 0)
    }

    /// Evaluates an expression about one die, whose number is `face`.
    ///
    /// Constants and named values are most of any formula, and the odds evaluate very many, so those two are handled
    /// inline.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is otherwise left out of line, since it recurses")]
    pub fn eval_for(&self, expr: &Expr, face: i64) -> Result<i64, EvalError> {
        if let Expr::Constant(number) = expr {
            Ok(*number)
        } else if let Expr::Value(index) = expr {
            self.values[*index]
        } else {
            self.work_out(expr, face)
        }
    }

    fn work_out(&self, expr: &Expr, face: i64) -> Result<i64, EvalError> {
        Ok(match expr {
            Expr::Constant(_) | Expr::Value(_) => self.eval_for(expr, face)?,
            Expr::Input(index) => self.inputs[*index].unwrap_or_else(|| self.rules.inputs[*index].default),
            Expr::Given(index) => self.inputs[*index].is_some().into(),
            Expr::Tally(index) => self.tallies[*index],
            Expr::Dc => self.dc.ok_or(EvalErrorKind::NoDc)?,
            Expr::HasDc => self.dc.is_some().into(),
            Expr::Face => face,
            Expr::Rethrows => self.rethrows,
            Expr::Lead => self.lead,
            Expr::Negate(inner) => self.eval_for(inner, face)?.checked_neg().ok_or(EvalErrorKind::Overflow)?,
            Expr::Abs(inner) => self.eval_for(inner, face)?.checked_abs().ok_or(EvalErrorKind::Overflow)?,
            Expr::Not(inner) => (self.eval_for(inner, face)? == 0).into(),
            Expr::If(parts) => self.eval_for(&parts[if self.eval_for(&parts[0], face)? == 0 { 2 } else { 1 }], face)?,
            Expr::Chain(first, rest) => {
                let mut left = self.eval_for(first, face)?;
                for (op, right) in rest {
                    if matches!((op, left), (Op::And, 0) | (Op::Or, 1)) {
                        break;
                    }
                    left = apply(*op, left, self.eval_for(right, face)?)?;
                }
                left
            }
        })
    }
}

#[inline]
fn apply(op: Op, left: i64, right: i64) -> Result<i64, EvalErrorKind> {
    let result = match op {
        Op::Or | Op::And => Some(right),
        Op::Equal => Some((left == right).into()),
        Op::NotEqual => Some((left != right).into()),
        Op::Less => Some((left < right).into()),
        Op::AtMost => Some((left <= right).into()),
        Op::Greater => Some((left > right).into()),
        Op::AtLeast => Some((left >= right).into()),
        Op::Add => left.checked_add(right),
        Op::Subtract => left.checked_sub(right),
        Op::Multiply => left.checked_mul(right),
        Op::Divide | Op::Remainder if right == 0 => return Err(EvalErrorKind::DivisionByZero),
        Op::Divide => left.checked_div(right).map(|_| Integer::div_floor(&left, &right)),
        Op::Remainder => left.checked_rem(right).map(|_| left.mod_floor(&right)),
        Op::Min => Some(left.min(right)),
        Op::Max => Some(left.max(right)),
    };
    result.ok_or(EvalErrorKind::Overflow)
}

/// Subtracts for a margin or a lead, with a message if the result overflows.
pub fn difference(from: i64, less: i64) -> Result<i64, CheckError> {
    let too_large = || CheckError::new(format!("the margin overflows: {from} less {less} is too large a number"));
    from.checked_sub(less).ok_or_else(too_large)
}
