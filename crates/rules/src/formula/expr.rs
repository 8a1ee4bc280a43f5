//! A formula once its names are looked up, and what it depends on.

/// A compiled formula, with its source text for messages.
#[derive(Clone, Debug)]
pub struct Formula {
    pub text: String,
    pub expr: Expr,
    pub formula_type: FormulaType,
    pub uses: Dependencies,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormulaType {
    Number,
    Condition,
}

/// A compiled expression. Each `usize` is an index into the ruleset's inputs, values or tallies. Conditions evaluate to
/// 0 or 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(i64),
    Input(usize),
    Given(usize),
    Value(usize),
    Tally(usize),
    Dc,
    HasDc,
    Face,
    Rethrows,
    Lead,
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Abs(Box<Expr>),
    /// Operators of one precedence, applied from the left. Flat, so that a long sum is not a deep tree.
    Chain(Box<Expr>, Vec<(Op, Expr)>),
    If(Box<[Expr; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
}

/// One question about the dice of some groups.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub kind: TallyKind,
    /// The groups that it looks at, as one bit for each.
    pub groups: u128,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TallyKind {
    Sum,
    Count(Expr),
    /// Counts dice as they fell in the first throw. Every other tally looks at the dice that are kept.
    CountFirst(Expr),
    Highest,
    Lowest,
    /// The size of the nth largest set of equal faces, where the largest is n = 0.
    Matching(usize),
    /// The face that the nth largest set shows.
    MatchingFace(usize),
    Run,
}

/// The dice that show one face.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct EqualFaces {
    pub size: i64,
    pub face: i64,
}

impl EqualFaces {
    /// The nth largest of the sets, where the largest is n = 0. Of equal sizes the higher face comes first. Past the
    /// last set, the size and the face are both 0.
    pub fn ranked(sets: &(impl Iterator<Item = Self> + Clone), rank: usize) -> Self {
        let sets = || sets.clone().filter(|set| set.size > 0);
        let mut found = sets().max();
        for _ in 0..rank {
            found = found.and_then(|larger| sets().filter(|&set| set < larger).max());
        }
        found.unwrap_or_default()
    }
}

impl TallyKind {
    pub fn condition(&self) -> Option<&Expr> {
        match self {
            Self::Count(condition) | Self::CountFirst(condition) => Some(condition),
            _ => None,
        }
    }
}

impl Formula {
    pub fn constant(number: i64) -> Self {
        Self {
            text: number.to_string(),
            expr: Expr::Constant(number),
            formula_type: FormulaType::Number,
            uses: Dependencies::default(),
        }
    }
}

impl Tally {
    pub fn covers(&self, group: usize) -> bool {
        self.groups >> group & 1 == 1
    }

    pub fn sees_first_throw(&self) -> bool {
        matches!(self.kind, TallyKind::CountFirst(_))
    }
}

/// What a formula depends on, directly or through values. The sets hold a bit for each index.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dependencies {
    pub inputs: u64,
    pub values: u128,
    pub tallies: u64,
    pub kept_dice: bool,
    pub rethrows: bool,
    pub dc: bool,
}

pub const MOST_INPUTS: usize = 64;
pub const MOST_VALUES: usize = 128;
pub const MOST_TALLIES: usize = 64;

impl std::ops::BitOr for Dependencies {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            inputs: self.inputs | other.inputs,
            values: self.values | other.values,
            tallies: self.tallies | other.tallies,
            kept_dice: self.kept_dice || other.kept_dice,
            rethrows: self.rethrows || other.rethrows,
            dc: self.dc || other.dc,
        }
    }
}

impl Dependencies {
    pub fn of<'a>(formulas: impl IntoIterator<Item = &'a Formula>) -> Self {
        formulas.into_iter().fold(Self::default(), |all, formula| all | formula.uses)
    }

    /// Whether the formula cannot be evaluated until the dice have landed.
    pub fn on_the_throw(self) -> bool {
        self.tallies != 0 || self.rethrows
    }
}

/// The indices of the bits that are set, lowest first.
pub fn set_bits(set: impl Into<u128>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let index = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(index)
    })
}
