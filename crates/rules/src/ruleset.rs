//! A game's rules, as loaded from its file. `docs/ruleset-format.md` describes each field.

use pipfall_common::text::{folded, title};

use super::{
    MOST_SIDES,
    formula::{Expr, Formula, Tally},
    group::Group,
    lookup::Lookup,
    sheet::Meter,
};
use crate::{
    ConditionRule, StatKind, adding::RackRule, damage::DamageRule, recovery::RecoveryRule, sample::SampleCharacter,
    stat_recipe::StatRecipe,
};

/// The rules of one game, or of one piece of dice notation, or of one random table.
#[derive(Debug, Default)]
pub struct Ruleset {
    pub id: String,
    /// Which version of the game's scoring this is. Replay codes hold it. It is 0 for notation and tables.
    pub revision: u32,
    pub aliases: Vec<String>,
    pub name: String,
    pub about: String,
    /// The kind of play that it is good for, in one line.
    pub suits: String,
    pub credit: String,
    pub order: i64,
    /// The clean form of the dice notation that this was compiled from. `None` for a game or a table.
    pub notation: Option<String>,
    /// The random table that this was made from, if any. The last group then holds the further dice that the table's
    /// rows call for.
    pub table: Option<Box<dyn Lookup>>,
    /// The words of the check that the window opens with.
    pub start: String,
    pub inputs: Vec<Input>,
    /// What viewers are told that a throw needs, in a game with no DC. `{id}` stands for an input or a value.
    pub needs: String,
    /// `None` in a game that is judged with no DC.
    pub dc: Option<DcRule>,
    /// The index of the input that `dc=` sets, in a game whose difficulty is a level and not a total to reach.
    pub dc_input: Option<usize>,
    pub groups: Vec<Group>,
    pub tallies: Vec<Tally>,
    pub house_rules: Vec<HouseRule>,
    pub values: Vec<NamedValue>,
    /// The index of the total among the values.
    pub total: usize,
    pub low_is_lucky: bool,
    pub outcomes: Vec<Outcome>,
    pub flags: Vec<Flag>,
    pub notes: Vec<Note>,
    pub marks: Vec<MarkRule>,
    pub contest: ContestRule,
    pub spend: Option<SpendRule>,
    pub again: Option<AgainRule>,
    pub ready: Vec<ReadyCheck>,
    /// The stats that a new character starts with.
    pub stats: Vec<String>,
    /// The stats that go up and down in play.
    pub meters: indexmap::IndexMap<String, MeterRule>,
    /// The indices of the inputs that clicks on a character's stats fill, in order.
    pub stat_inputs: Vec<usize>,
    pub stat_kinds: Vec<StatKind>,
    /// The meter that damage is taken from, if the game names one.
    pub harm: Option<String>,
    pub conditions: Vec<ConditionRule>,
    pub recovery: Option<RecoveryRule>,
    /// How a character throws for the turn order.
    pub initiative: StatRecipe,
    /// The throws with which a target can oppose an attack, by the name that `dc=` takes.
    pub defences: indexmap::IndexMap<String, StatRecipe>,
    pub rack: RackRule,
    /// Ready-made characters: the party first, and then the foes.
    pub samples: Vec<SampleCharacter>,
    /// Checks that a result offers next: each one's name and whole phrase.
    pub follow_ups: Vec<(String, String)>,
    /// Whether this is an oracle, which the window keeps one click away.
    pub answers_questions: bool,
    /// The ids of the skin and the tray that the game suggests.
    pub skin: Option<String>,
    pub tray: Option<String>,
    /// The file's text.
    pub source: String,
}

/// One of a game's `meters`.
#[derive(Clone, Copy, Debug)]
pub struct MeterRule {
    pub limits: Meter,
    pub start: i64,
    /// Whether the limits are only the usual ones, so that a sheet with a number beyond them keeps it.
    pub stretches: bool,
}

/// A number or a switch that the player sets for a check.
#[derive(Debug)]
pub struct Input {
    pub id: String,
    pub label: String,
    pub help: String,
    pub kind: InputKind,
    pub min: i64,
    pub max: i64,
    pub default: i64,
    /// The only numbers that the input takes. If this is empty, it takes any from `min` to `max`.
    pub choices: Vec<i64>,
    /// Whether the panel leaves it out. A phrase can still set it.
    pub hidden: bool,
    /// Whether a character's stat of the same name fills it when it is left out.
    pub from_sheet: bool,
    /// Whether the check's clock fills it when it is left out.
    pub from_clock: bool,

    /// Names for some of its numbers, such as "Likely" for 1.
    pub named: Vec<(String, i64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputKind {
    Number,
    Optional,
    /// On or off, stored as 1 or 0. Every side of a check has the same setting.
    Switch,
}

#[derive(Debug)]
pub struct DcRule {
    pub default: Option<i64>,
    pub difficulties: Vec<Difficulty>,
}

#[derive(Debug)]
pub struct Difficulty {
    pub name: String,
    pub dc: i64,
    /// The DCs that go by this name.
    pub band: std::ops::RangeInclusive<i64>,
    pub guide: String,
}

/// A formula with a name, which other formulas can use and a result can report.
#[derive(Debug)]
pub struct NamedValue {
    pub id: String,
    pub formula: Formula,
    pub wording: Wording,
    pub report: bool,
    pub in_pool: bool,
    /// Whether the value is shown as that many tokens beside the dice.
    pub tokens: bool,
}

/// How a number is said, with `{}` where it goes.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    pub many: Option<String>,
    pub one: Option<String>,
}

#[derive(Debug)]
pub struct Outcome {
    pub id: String,
    pub name: String,
    pub means: String,
    /// The condition for this outcome. The last outcome has none, and takes every throw that is left.
    pub when: Option<Formula>,
    pub success: bool,
    pub tone: Tone,
    /// The ticks that this outcome adds to a clock. By default, a success adds 1.
    pub ticks: Option<Formula>,
    pub damage: DamageRule,
}

/// How good a result is, best first. It picks the result's colour, and the two extremes get a special effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, ts_rs::TS)]
pub enum Tone {
    Triumph,
    Good,
    Mixed,
    Bad,
    Dire,
    Disaster,
}

#[derive(Debug)]
pub struct Flag {
    pub id: String,
    pub name: String,
    pub means: String,
    pub when: Formula,
    pub tone: Tone,
    pub damage: DamageRule,
}

/// A line of explanation, for a result whose numbers alone would puzzle the player.
#[derive(Debug)]
pub struct Note {
    pub when: Formula,
    /// `{id}` stands for an input or a value.
    pub say: String,
}

#[derive(Debug)]
pub struct MarkRule {
    pub mark: Mark,
    pub when: Formula,
    /// The groups whose dice it marks, as one bit for each.
    pub groups: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Success,
    Setback,
}

/// One of a file's `rulings`: a number or a switch that settles a point which the game leaves open.
#[derive(Clone, Debug)]
pub struct HouseRule {
    pub id: String,
    pub label: String,
    pub value: i64,
    /// The numbers that it can be set to. `None` for a switch, whose value is 1 or 0.
    pub range: Option<std::ops::RangeInclusive<i64>>,
    /// The bytes of the ruleset's source that hold the value.
    pub written_at: std::ops::Range<usize>,
}

impl HouseRule {
    /// The ruleset's `source` with this rule's value replaced, and nothing else changed.
    pub fn source_with_value(&self, value: i64, source: &str) -> String {
        let written = if self.range.is_some() { value.to_string() } else { (value != 0).to_string() };
        [&source[..self.written_at.start], &written, &source[self.written_at.end..]].concat()
    }
}

#[derive(Debug)]
pub struct ContestRule {
    /// The most sides that a contest can have. It is 1 in a game with no contests.
    pub most_sides: usize,
    /// What the sides are compared by, in order. If this is empty, they are compared by their totals.
    pub compare: Vec<Comparison>,
    pub tie: Tie,
    pub roles: Vec<String>,
    pub outcomes: Vec<Outcome>,
    pub stalemate: Outcome,
}

#[derive(Debug)]
pub struct Comparison {
    /// The formula to compare. The higher number wins, and a condition that holds beats one that does not.
    pub by: Formula,
    /// How a victory by this is worded: "with the better hand".
    pub say: Option<String>,
}

/// Who wins when the best sides are tied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tie {
    Stalemate,
    First,
    Last,
}

/// A resource that buys a better result, before or after the throw.
#[derive(Debug)]
pub struct SpendRule {
    /// The input that holds the amount spent.
    pub input: usize,
    /// The input that holds the amount owned.
    pub from: usize,
    /// The amount that leaves the character's sheet. By default it is the amount spent.
    pub cost: Formula,
    /// A condition on the throw. Where it does not hold, nothing is spent after all.
    pub when: Option<Formula>,
    pub last_point: String,
    /// The wording of the offer, for a spend that is one act and not a number of points: "Burn momentum".
    pub label: Option<String>,
    /// Whether the spend is offered for any better outcome, and not only to turn a failure into a success.
    pub betters: bool,
    /// Whether what is owned stands on the table as a stack of coins.
    pub coins: bool,
}

/// The player's choice to throw some dice again.
#[derive(Debug)]
pub struct AgainRule {
    pub label: String,
    /// What a result says once it is done: "Pushed".
    pub said: String,
    pub times: i64,
    /// Whether the player picks which dice to hold. Otherwise every die that is not locked is thrown again.
    pub hold: bool,
}

/// A check that a game offers ready-made in its menu.
#[derive(Debug)]
pub struct ReadyCheck {
    pub name: String,
    pub words: String,
    /// Inputs that keep the number that the panel shows.
    pub carry: Vec<usize>,
}

impl Outcome {
    /// An outcome with no condition, named after its id.
    pub fn plain(id: &str, success: bool) -> Self {
        let tone = if success { Tone::Good } else { Tone::Bad };
        let (name, damage) = (title(id), DamageRule::Plain);
        Self { id: id.to_owned(), name, means: String::new(), when: None, success, tone, ticks: None, damage }
    }
}

impl Default for ContestRule {
    fn default() -> Self {
        let means = "Nobody gains the upper hand.".to_owned();
        Self {
            most_sides: MOST_SIDES,
            compare: Vec::new(),
            tie: Tie::Stalemate,
            roles: Vec::new(),
            outcomes: vec![Outcome::plain("victory", true)],
            stalemate: Outcome { means, tone: Tone::Mixed, ..Outcome::plain("stalemate", false) },
        }
    }
}

impl Tone {
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    pub const ALL: [(&str, Self); 6] = [
        ("Triumph", Self::Triumph),
        ("Good", Self::Good),
        ("Mixed", Self::Mixed),
        ("Bad", Self::Bad),
        ("Dire", Self::Dire),
        ("Disaster", Self::Disaster),
    ];
}

impl Ruleset {
    pub fn total(&self) -> &Formula {
        &self.values[self.total].formula
    }

    /// Whether it came from a file, and is neither dice notation nor a table.
    pub fn is_game(&self) -> bool {
        self.notation.is_none() && self.table.is_none()
    }

    /// What a new character has: each suggested stat at 0, and each meter at its start.
    pub fn starting_stats(&self) -> indexmap::IndexMap<String, i64> {
        let meters = self.meters.iter().map(|(stat, meter)| (stat.clone(), meter.start));
        self.stats.iter().map(|stat| (stat.clone(), 0)).chain(meters).collect()
    }

    /// Whether the player picks dice one by one when throwing again.
    pub fn holds_dice(&self) -> bool {
        self.again.as_ref().is_some_and(|rule| rule.hold)
    }

    pub fn difficulties(&self) -> &[Difficulty] {
        self.dc.as_ref().map_or(&[], |rule| &rule.difficulties)
    }

    pub fn band(&self, dc: i64) -> Option<&Difficulty> {
        self.difficulties().iter().find(|difficulty| difficulty.band.contains(&dc))
    }

    /// The tallies that an expression reads, directly or through values, as one bit for each.
    pub fn tallies_in(&self, expr: &Expr) -> u64 {
        match expr {
            Expr::Tally(index) => 1 << index,
            Expr::Value(index) => self.values[*index].formula.uses.tallies,
            Expr::Negate(inner) | Expr::Not(inner) | Expr::Abs(inner) => self.tallies_in(inner),
            Expr::Chain(first, rest) => {
                rest.iter().fold(self.tallies_in(first), |all, (_, part)| all | self.tallies_in(part))
            }
            Expr::If(parts) => parts.iter().fold(0, |all, part| all | self.tallies_in(part)),
            _ => 0,
        }
    }

    /// The length of all the formulas that judge a throw, as a measure of the work in judging one.
    pub fn formula_size(&self) -> usize {
        let outcomes = self.outcomes.iter().chain(&self.contest.outcomes).filter_map(|outcome| outcome.when.as_ref());
        let formulas = outcomes
            .chain(self.values.iter().map(|value| &value.formula))
            .chain(self.flags.iter().map(|flag| &flag.when))
            .chain(self.contest.compare.iter().map(|comparison| &comparison.by));
        formulas.map(|formula| formula.text.len()).sum()
    }

    /// The outcomes' indices, best first.
    pub fn outcomes_by_tone(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.outcomes.len()).collect();
        order.sort_by_key(|&index| (!self.outcomes[index].success, self.outcomes[index].tone));
        order
    }

    /// The id, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.id).chain(&self.aliases).map(String::as_str)
    }
}

impl Input {
    /// A number input that goes from 0 to 1.
    pub fn plain(id: &str, label: &str, help: &str) -> Self {
        Self {
            id: id.to_owned(),
            label: label.to_owned(),
            help: help.to_owned(),
            kind: InputKind::Number,
            min: 0,
            max: 1,
            default: 0,
            choices: Vec::new(),
            hidden: false,
            from_sheet: false,
            from_clock: false,

            named: Vec::new(),
        }
    }

    /// Whether every number that it takes has a name.
    pub fn is_named_throughout(&self) -> bool {
        let has_name = |number: i64| self.named.iter().any(|&(_, own)| own == number);
        !self.named.is_empty() && (self.min..=self.max).filter(|&number| self.allows(number)).all(has_name)
    }

    pub fn number_named(&self, name: &str) -> Option<i64> {
        self.named.iter().find(|(own, _)| folded(own) == folded(name)).map(|&(_, number)| number)
    }

    pub fn allows(&self, number: i64) -> bool {
        (self.min..=self.max).contains(&number) && (self.choices.is_empty() || self.choices.contains(&number))
    }

    /// The input's range, to follow its name in a message: "goes from 0 to 30".
    pub fn range_in_words(&self) -> String {
        if self.choices.is_empty() {
            return format!("goes from {} to {}", self.min, self.max);
        }
        format!("is one of {}", self.choices.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl Wording {
    pub fn say(&self, amount: i64) -> Option<String> {
        let pattern = self.one.as_ref().filter(|_| amount == 1).or(self.many.as_ref())?;
        Some(pattern.replace("{}", &pipfall_common::text::number(amount)))
    }
}
