//! A result as JSON. Scripts rely on these names: add to them, and never rename one.

use indexmap::IndexMap;
use pipfall_common::die_kind::Face;
use pipfall_rules::{Damage, ProgressClock, SeenBy, ruleset::Tone};
use serde::{Deserialize, Serialize};

use super::{Scored, Source, scored::ThrowReport};
use crate::seat::Thrower;

#[derive(Serialize)]
pub struct Report<'a> {
    format: u32,
    ruleset: &'a str,
    check: String,
    id: Option<&'a str>,
    by: &'a Thrower,
    audience: SeenBy,
    dc_hidden: bool,
    pending: bool,
    label: Option<&'a str>,
    dc: Option<i64>,
    sides: Vec<SideReport<'a>>,
    contest: Option<ContestReport<'a>>,
    order: Option<&'a [usize]>,
    damage: Option<DamageReport<'a>>,
    throw: Option<&'a ThrowReport>,
    entered: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<TableReport<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockReport>,
}

#[derive(Serialize)]
struct DamageReport<'a> {
    faces: &'a [Face],
    total: i64,
    target: Option<&'a str>,
    meter: Option<&'a str>,
    was: Option<i64>,
    now: Option<i64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    heals: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    halved: bool,
}

impl<'a> DamageReport<'a> {
    fn new(damage: &'a Damage) -> Self {
        let change = damage.change.as_ref();
        Self {
            faces: &damage.faces,
            total: damage.total,
            target: damage.target.as_deref(),
            meter: change.map(|change| change.stat.as_str()),
            was: change.map(|change| change.was),
            now: change.map(|change| change.now),
            heals: damage.heals,
            halved: damage.is_halved,
        }
    }
}

#[derive(Serialize)]
struct TableReport<'a> {
    name: &'a str,
    text: &'a str,
}

/// What a check or the host did to a clock.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClockReport {
    pub name: String,
    pub size: i64,
    pub filled: i64,
    pub was: i64,
    pub ticks: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
}

impl ClockReport {
    /// While a choice is `pending`, the ticks have yet to be made.
    pub fn new(before: &ProgressClock, ticks: i64, pending: bool) -> Self {
        let filled = if pending { before.filled } else { before.after(ticks) };
        Self { name: before.name.clone(), size: before.size, filled, was: before.filled, ticks, undone: false }
    }

    /// "Ritual: 2 → 3 of 6".
    pub fn line(&self) -> String {
        let undone = if self.undone { " (undone)" } else { "" };
        format!("{}: {}{undone}", self.name, ProgressClock::change_in_words(self.was, self.filled, self.size))
    }
}

#[derive(Serialize)]
struct SideReport<'a> {
    name: Option<&'a str>,
    faces: Vec<Face>,
    values: IndexMap<&'a str, i64>,
    total: i64,
    margin: Option<i64>,
    success: Option<bool>,
    outcome: Option<&'a str>,
    flags: Vec<&'a str>,
    flourish: Option<Tone>,
    dice: Vec<DieReport<'a>>,
    arithmetic: String,
    remarks: Vec<String>,
}

#[derive(Serialize)]
struct DieReport<'a> {
    face: Face,
    group: &'a str,
    round: usize,
    kept: bool,
    sides: Face,
}

#[derive(Serialize)]
struct ContestReport<'a> {
    winner: Option<usize>,
    margin: i64,
    outcome: &'a str,
}

impl<'a> Report<'a> {
    pub fn new(scored: &'a Scored, id: Option<&'a str>, pending: bool) -> Self {
        let verdict = &scored.verdict;
        let check = &verdict.check;
        let sides = check.sides.iter().zip(&verdict.sides).enumerate().map(|(index, (side, result))| SideReport {
            name: side.shown_name().map(String::as_str),
            faces: result.dice.iter().map(|scored| scored.die.face).collect(),
            values: result.values().map(|(value, amount)| (value.id.as_str(), amount)).collect(),
            total: result.total,
            margin: result.margin,
            success: result.outcome().map(|outcome| outcome.success),
            outcome: result.outcome().map(|outcome| outcome.id.as_str()),
            flags: result.flags().map(|flag| flag.id.as_str()).collect(),
            flourish: verdict.flourish(index),
            dice: (result.dice.iter())
                .map(|scored| DieReport {
                    face: scored.die.face,
                    group: &side.rules.groups[scored.die.group].id,
                    round: scored.die.round,
                    kept: scored.kept,
                    sides: scored.die.kind.sides(),
                })
                .collect(),
            arithmetic: result.arithmetic(),
            remarks: result.remarks(),
        });
        let contest = verdict.contest.as_ref().zip(verdict.contest_outcome());
        Self {
            format: 1,
            ruleset: &check.rules().id,
            check: check.to_string(),
            id,
            by: &scored.by,
            audience: check.audience.seen_by,
            dc_hidden: check.audience.hides_dc,
            pending,
            label: check.label.as_deref(),
            dc: verdict.sides[0].scope.dc,
            sides: sides.collect(),
            contest: contest.map(|(contest, outcome)| ContestReport {
                winner: contest.winner,
                margin: contest.lead,
                outcome: &outcome.id,
            }),
            order: verdict.order.as_deref(),
            damage: verdict.damage.as_ref().map(DamageReport::new),
            throw: scored.throw.as_ref(),
            entered: scored.source == Source::Entered,
            table: (check.rules().table.as_ref().zip(verdict.table()))
                .map(|(table, result)| TableReport { name: &table.shelved().name, text: &result.text }),
            clock: check.clock_to_tick().map(|clock| ClockReport::new(clock, verdict.ticks, pending)),
        }
    }
}
