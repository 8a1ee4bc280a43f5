//! The `when` of a choice, a sentence or a fork: a question about flags, meters, clocks and the hero's stats.

use pipfall_rules::formula::Op;

use crate::state::{Parts, State};

/// A condition, or a number inside one. A condition evaluates to 0 or 1.
#[derive(Clone, Debug)]
pub enum Condition {
    Number(i64),
    Counter(usize),
    Flag(usize),
    /// A stat that no run changes, for each hero.
    Stat(Vec<i64>),
    Negate(Box<Condition>),
    Not(Box<Condition>),
    /// Operators of one precedence, applied from the left.
    Chain(Box<Condition>, Vec<(Op, Condition)>),
}

impl Condition {
    pub fn holds(&self, hero: usize, state: &State) -> bool {
        self.value(hero, state) != 0
    }

    fn value(&self, hero: usize, state: &State) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Counter(index) => state.counts[*index].into(),
            Self::Flag(index) => state.has(*index).into(),
            Self::Stat(of_each_hero) => of_each_hero[hero],
            Self::Negate(inner) => inner.value(hero, state).saturating_neg(),
            Self::Not(inner) => (!inner.holds(hero, state)).into(),
            Self::Chain(first, rest) => rest
                .iter()
                .fold(first.value(hero, state), |left, (op, right)| apply(*op, left, right.value(hero, state))),
        }
    }

    /// The parts of a state that it looks at.
    pub fn reads(&self) -> Parts {
        match self {
            Self::Number(_) | Self::Stat(_) => Parts::default(),
            Self::Counter(index) => Parts::counter(*index),
            Self::Flag(index) => Parts { counters: 0, flags: 1 << index },
            Self::Negate(inner) | Self::Not(inner) => inner.reads(),
            Self::Chain(first, rest) => rest.iter().fold(first.reads(), |all, (_, part)| all.and(part.reads())),
        }
    }
}

/// No condition can fail: a result that is too large stops at the largest number, and a division by zero gives zero.
fn apply(op: Op, left: i64, right: i64) -> i64 {
    match op {
        Op::Or => (left != 0 || right != 0).into(),
        Op::And => (left != 0 && right != 0).into(),
        Op::Equal => (left == right).into(),
        Op::NotEqual => (left != right).into(),
        Op::Less => (left < right).into(),
        Op::AtMost => (left <= right).into(),
        Op::Greater => (left > right).into(),
        Op::AtLeast => (left >= right).into(),
        Op::Add => left.saturating_add(right),
        Op::Subtract => left.saturating_sub(right),
        Op::Multiply => left.saturating_mul(right),
        Op::Divide => left.checked_div_euclid(right).unwrap_or(0),
        Op::Remainder => left.checked_rem_euclid(right).unwrap_or(0),
        Op::Min => left.min(right),
        Op::Max => left.max(right),
    }
}
