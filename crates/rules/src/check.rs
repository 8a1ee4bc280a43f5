//! A check: who throws what, against which DC.

use std::{fmt, sync::Arc};

use pipfall_common::{die_kind::Face, text::phrase_value};

use super::{
    Audience, CheckError, MOST_DICE, MOST_SIDES, ProgressClock, Ruleset, Scope, SeenBy, Sheet, clock::NamedClock,
    notation, pool::Pool, refuse, ruleset::InputKind,
};

/// What is asked of the dice: one or more sides, each with its ruleset and inputs, and perhaps a DC.
#[derive(Clone, Debug)]
pub struct Check {
    /// There is always at least one side.
    pub sides: Vec<Side>,
    /// Whether several sides are set against each other, rather than against one DC.
    pub opposed: bool,
    pub dc: Option<i64>,
    pub label: Option<String>,
    pub audience: Audience,
    pub clock: Option<NamedClock>,
    /// The game that is being played when this check is an aside, such as a table or plain dice. Its skin and tray are
    /// used if the check's own ruleset suggests none.
    pub surrounding_game: Option<Arc<Ruleset>>,
}

/// One party to a check.
#[derive(Clone, Debug)]
pub struct Side {
    /// The side's ruleset. All sides share one, except in dice notation, where each side has its own.
    pub rules: Arc<Ruleset>,
    pub name: Option<String>,
    /// The number given for each of the ruleset's inputs, in order. `None` means the input's default.
    pub inputs: Vec<Option<i64>>,
    pub sheet: Option<Arc<Sheet>>,
    /// For each input, the stat of the sheet that its number came from.
    pub stats: Vec<Option<String>>,
    /// The faces that the player typed in from real dice. With these, nothing is thrown.
    pub faces: Option<Vec<Face>>,
}

impl Side {
    pub fn new(rules: Arc<Ruleset>) -> Self {
        Self {
            inputs: vec![None; rules.inputs.len()],
            stats: vec![None; rules.inputs.len()],
            rules,
            name: None,
            sheet: None,
            faces: None,
        }
    }

    pub fn input(&self, index: usize) -> i64 {
        self.inputs[index].unwrap_or(self.rules.inputs[index].default)
    }

    /// How much of the game's resource this side could still spend.
    pub fn spendable(&self) -> i64 {
        let Some(rule) = &self.rules.spend else { return 0 };
        self.input(rule.from).min(self.rules.inputs[rule.input].max) - self.input(rule.input)
    }

    /// Whether it is set to spend any of the game's resource.
    pub fn spends(&self) -> bool {
        self.rules.spend.as_ref().is_some_and(|rule| self.input(rule.input) > 0)
    }

    /// Resets the amount that this side spends to nothing.
    pub fn clear_spend(&mut self) {
        if let Some(rule) = &self.rules.spend {
            self.inputs[rule.input] = None;
            self.stats[rule.input] = None;
        }
    }

    /// The name that was typed for this side, or else its character's name.
    pub fn shown_name(&self) -> Option<&String> {
        self.name.as_ref().or(self.sheet.as_ref().map(|sheet| &sheet.name))
    }

    /// The `key=value` words for this side's switches, or for its numbers. Inputs that would read back the same without
    /// a word are left out. With `by_stat`, an input that came from a stat is written as the stat's name.
    fn stated(&self, switches: bool, by_stat: bool) -> impl Iterator<Item = String> {
        let inputs = self
            .rules
            .inputs
            .iter()
            .enumerate()
            .filter(move |(_, input)| (input.kind == InputKind::Switch) == switches);
        inputs.filter_map(move |(index, input)| {
            let (id, value) = (&input.id, self.inputs[index]?);
            let would_fill_itself = by_stat && input.from_sheet && self.sheet.is_some();
            match self.stats[index].as_ref().filter(|_| by_stat) {
                Some(stat) => (!would_fill_itself || stat != id).then(|| format!("{id}={stat}")),
                None if value == input.default && input.kind != InputKind::Optional && !would_fill_itself => None,
                None if switches => Some(format!("{id}={}", if value == 0 { "off" } else { "on" })),
                None => Some(format!("{id}={value}")),
            }
        })
    }
}

impl Check {
    pub fn new(rules: Arc<Ruleset>) -> Self {
        Self {
            sides: vec![Side::new(rules)],
            opposed: false,
            dc: None,
            label: None,
            audience: Audience::default(),
            clock: None,
            surrounding_game: None,
        }
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.sides[0].rules
    }

    /// The game whose suggested skin and tray this check is shown with.
    pub fn game_for_looks(&self) -> &Arc<Ruleset> {
        self.surrounding_game
            .as_ref()
            .filter(|_| self.rules().skin.is_none() && self.rules().tray.is_none())
            .unwrap_or(self.rules())
    }

    pub fn is_contest(&self) -> bool {
        self.opposed && self.sides.len() > 1
    }

    /// The DC in force: the one given, or the game's default. A contest has none.
    pub fn effective_dc(&self) -> Option<i64> {
        let rule = self.rules().dc.as_ref().filter(|_| !self.is_contest())?;
        self.dc.or(rule.default)
    }

    pub fn has_faces(&self) -> bool {
        self.sides.iter().any(|side| side.faces.is_some())
    }

    #[must_use]
    pub fn without_faces(&self) -> Self {
        let mut check = self.clone();
        for side in &mut check.sides {
            side.faces = None;
        }
        check
    }

    /// The same check, seen by these. Whether its DC is hidden stays as it is.
    #[must_use]
    pub fn seen_by(self, seen_by: SeenBy) -> Self {
        Self { audience: Audience { seen_by, ..self.audience }, ..self }
    }

    /// The same throw with none of its typist's own words: no label, no side's name and no `[name]` on a term.
    pub fn without_typed_words(mut self) -> Result<Self, CheckError> {
        self.label = None;
        for side in &mut self.sides {
            side.name = None;
            if let Some(dice) = &side.rules.notation {
                // A name holds no brackets, so every second piece is one.
                side.rules = notation::compile(&dice.split(['[', ']']).step_by(2).collect::<String>())?.rules;
            }
        }
        Ok(self)
    }

    /// The ids of the stored characters in this check, in the order of their sides.
    pub fn characters(&self) -> Vec<i64> {
        self.sides.iter().filter_map(|side| side.sheet.as_ref()).map(|sheet| sheet.id).collect()
    }

    pub fn set_switch(&mut self, index: usize, on: bool) {
        for side in &mut self.sides {
            side.inputs[index] = Some(on.into());
        }
    }

    /// Sets the clock that this check ticks, or none. A `from_clock` input will then take the clock's count, unless
    /// `given` says that the player set that input.
    pub fn name_clock(&mut self, name: Option<String>, given: impl Fn(usize) -> bool) {
        let fills = self.rules().inputs.iter().position(|input| input.from_clock).filter(|&input| !given(input));
        self.clock = name.map(|name| NamedClock { name, state: None, fills });
    }

    /// Finds the named clock among the campaign's, and copies its count into the `from_clock` input, if there is one.
    pub fn read_clock(&mut self, clocks: &[ProgressClock]) -> Result<(), CheckError> {
        let Some(named) = &mut self.clock else { return Ok(()) };
        let clock = named.state.insert(ProgressClock::find(clocks, &named.name)?.clone());
        named.name.clone_from(&clock.name);
        for (side, input) in self.sides.iter_mut().filter_map(|side| Some(side).zip(named.fills)) {
            side.inputs[input] = Some(clock.count_out_of(side.rules.inputs[input].max));
            side.stats[input] = None;
        }
        Ok(())
    }

    /// The clock that this check will tick, as it stood before the check.
    pub fn clock_to_tick(&self) -> Option<&ProgressClock> {
        self.clock.as_ref()?.state.as_ref()
    }

    /// The same check, but ticking no clock. It keeps any count that it read. This is for throws that are not stored.
    #[must_use]
    pub fn without_ticking(mut self) -> Self {
        self.clock.iter_mut().for_each(|named| named.state = None);
        self
    }

    pub fn most_sides(&self) -> usize {
        if self.opposed { self.rules().contest.most_sides } else { MOST_SIDES }
    }

    /// What to call a side: its name, its role in the contest, or its number.
    pub fn side_name(&self, index: usize) -> String {
        let role = self.rules().contest.roles.get(index).filter(|_| self.is_contest());
        self.sides[index].shown_name().or(role).cloned().unwrap_or_else(|| format!("Side {}", index + 1))
    }

    /// What each side throws. This is also where a check that breaks a rule or a limit is refused.
    pub fn pools(&self) -> Result<Vec<Pool>, CheckError> {
        if self.sides.len() > 1 && self.rules().table.is_some() {
            refuse!("a table is thrown by itself: leave out the other sides");
        }
        if self.audience.hides_dc && self.rules().dc_input.is_some() {
            refuse!(
                "{} shows its difficulty in what a throw needs, so `hide=dc` cannot hide it: use private=on",
                self.rules().name
            );
        }
        if self.is_contest() && self.most_sides() == 1 {
            refuse!("{} has no contests: join the sides with `and`, or throw them one by one", self.rules().name);
        }
        if self.sides.len() > self.most_sides() {
            refuse!(
                "a contest in {} has at most {} sides, and this has {}",
                self.rules().name,
                self.most_sides(),
                self.sides.len()
            );
        }
        let pools = (0..self.sides.len()).map(|side| self.pool(side)).collect::<Result<Vec<_>, _>>()?;
        if self.clock.is_some() && !self.is_contest() && !pools[0].scope.is_judged() {
            let fix = if self.rules().dc.is_some() { "give it a DC" } else { "leave out `clock`" };
            refuse!("a clock gains an outcome's ticks, and this check has no outcome: {fix}");
        }
        let [dice, bodies] =
            [Pool::dice, Pool::bodies].map(|count| pools.iter().map(count).fold(0, usize::saturating_add));
        if bodies > MOST_DICE {
            let why = if bodies > dice { ", since a die above a d20 is one for each digit" } else { "" };
            refuse!("that is {bodies} dice{why}, past the limit of {MOST_DICE} on the table at once");
        }
        Ok(pools)
    }

    pub fn pool(&self, side: usize) -> Result<Pool, CheckError> {
        let side = &self.sides[side];
        // A stat can hold any number.
        for (index, input) in side.rules.inputs.iter().enumerate() {
            if let Some(stat) = side.stats[index].as_ref().filter(|_| !input.allows(side.input(index))) {
                refuse!("the stat `{stat}` is {}, and {} {}", side.input(index), input.id, input.range_in_words());
            }
        }
        if let Some(rule) = &side.rules.spend {
            let (spent, owned) = (side.input(rule.input), side.input(rule.from).max(0));
            if spent > owned {
                let inputs = &side.rules.inputs;
                refuse!(
                    "`{}={spent}` is too much: there is only {owned} {} to spend",
                    inputs[rule.input].id,
                    inputs[rule.from].label
                );
            }
        }
        let scope = Scope::new(side.rules.clone(), side.inputs.clone(), self.effective_dc());
        // A cost that cannot be worked out must stop the check, and not make it free.
        side.rules.spend.iter().try_for_each(|rule| scope.number(&rule.cost).map(drop))?;
        Pool::new(scope)
    }

    /// A phrase for making this check again later. It names characters and stats, and not their present numbers, so it
    /// follows changes to the sheets.
    pub fn reusable_phrase(&self) -> String {
        let mut check = self.without_faces();
        if let Some(input) = self.clock.as_ref().and_then(|clock| clock.fills) {
            check.sides.iter_mut().for_each(|side| side.inputs[input] = None);
        }
        check.phrase(true)
    }

    fn phrase(&self, by_stat: bool) -> String {
        let mut words = Vec::new();
        for (index, side) in self.sides.iter().enumerate() {
            if index > 0 {
                words.push(if self.opposed { "vs" } else { "and" }.to_owned());
            }
            words.extend(side.rules.notation.clone().or_else(|| (index == 0).then(|| side.rules.id.clone())));
            words.extend(
                side.rules.table.iter().filter(|_| index == 0).map(|table| phrase_value(&table.shelved().name)),
            );
            words
                .extend(side.sheet.iter().filter(|_| by_stat).map(|sheet| format!("as={}", phrase_value(&sheet.name))));
            let name = if by_stat { side.name.as_ref() } else { side.shown_name() };
            words.extend(name.map(|name| format!("name={}", phrase_value(name))));
            words.extend(side.stated(false, by_stat));
            if let Some(faces) = side.faces.as_ref().filter(|faces| !faces.is_empty()) {
                words.push(format!("faces={}", faces.iter().map(Face::to_string).collect::<Vec<_>>().join(",")));
            }
        }
        words.extend(self.sides[0].stated(true, by_stat));
        words.extend(self.dc.filter(|_| !self.is_contest()).map(|dc| format!("dc={dc}")));
        words.extend(self.clock.iter().map(|clock| format!("clock={}", phrase_value(&clock.name))));
        words.extend(self.label.iter().map(|label| format!("label={}", phrase_value(label))));
        let hides_dc = self.audience.hides_dc && self.effective_dc().is_some();
        words.extend(hides_dc.then(|| "hide=dc".to_owned()));
        words.extend(self.audience.is_secret().then(|| format!("{}=on", self.audience.seen_by.id())));
        words.join(" ")
    }
}

/// Writes the check's clean phrase: its one standard spelling, with stats as numbers. Reading it gives the same check.
impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.phrase(false))
    }
}
