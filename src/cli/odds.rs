//! `pipfall odds`: text with bars, or JSON.

use indexmap::IndexMap;
use pipfall_common::text::number;
use pipfall_rules::{
    Check,
    odds::{Chance, NamedChance, Odds, OddsSummary, odds},
    ruleset::Outcome,
};
use serde::Serialize;
use serde_json::{Value, json};

use super::output::{Failure, Output, bar};

/// A longer fraction tells a person nothing. JSON has them all.
const LONGEST_FRACTION: usize = 27;
/// Totals less likely than this are left off the ends of a long list.
const NEGLIGIBLE: f64 = 0.0005;
const SHORT_LIST: usize = 30;

#[derive(Serialize)]
struct OddsJson<'a> {
    format: u32,
    check: String,
    sides: Vec<SideJson<'a>>,
    contest: Option<ContestJson<'a>>,
    damage: Option<DamageJson<'a>>,
    unresolved: &'a Chance,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Value>,
}

#[derive(Serialize)]
struct DamageJson<'a> {
    average: &'a Chance,
    down: Option<&'a Chance>,
}

#[derive(Serialize)]
struct SideJson<'a> {
    success: Option<&'a Chance>,
    outcomes: IndexMap<&'a str, &'a Chance>,
    flags: IndexMap<&'a str, &'a Chance>,
    totals: IndexMap<i64, Chance>,
}

#[derive(Serialize)]
struct ContestJson<'a> {
    wins: &'a [Chance],
    stalemate: &'a Chance,
    outcomes: IndexMap<&'a str, &'a Chance>,
}

pub fn print(check: &Check, out: &mut Output) -> Result<(), Failure> {
    let odds = odds(check)?;
    Ok(if out.json { out.json_line(&report(check, &odds)) } else { out.text(&as_text(check, &odds)) }?)
}

fn report<'a>(check: &'a Check, odds: &'a Odds) -> OddsJson<'a> {
    let by_id = |outcomes: &'a [Outcome], chances: &'a [Chance]| {
        outcomes.iter().map(|outcome| outcome.id.as_str()).zip(chances).collect()
    };
    let sides = check.sides.iter().zip(&odds.sides).map(|(side, odds)| SideJson {
        success: odds.success.as_ref(),
        outcomes: by_id(&side.rules.outcomes, &odds.outcomes),
        flags: side.rules.flags.iter().map(|flag| flag.id.as_str()).zip(&odds.flags).collect(),
        totals: odds.totals().collect(),
    });
    let contest = odds.contest.as_ref().map(|contest| ContestJson {
        wins: &contest.wins,
        stalemate: &contest.stalemate,
        outcomes: by_id(&check.rules().contest.outcomes, &contest.outcomes),
    });
    OddsJson {
        format: 1,
        check: check.to_string(),
        sides: sides.collect(),
        contest,
        damage: odds.damage.as_ref().map(|damage| DamageJson { average: &damage.average, down: damage.down.as_ref() }),
        unresolved: &odds.unresolved,
        table: rows_as_json(check, odds),
        clock: clock_as_json(check, odds),
    }
}

fn rows_as_json(check: &Check, odds: &Odds) -> Option<Value> {
    let (shelved, (chances, gap)) = (check.rules().table.as_ref()?.shelved(), odds.rows(check)?);
    let rows = shelved.table().rows.iter().zip(chances);
    let rows: Vec<Value> = rows
        .map(|(row, chance)| json!({"range": row.ranges.to_string(), "text": row.text(), "chance": chance}))
        .collect();
    Some(json!({"name": shelved.name, "rows": rows, "gap": gap}))
}

fn clock_as_json(check: &Check, odds: &Odds) -> Option<Value> {
    let (clock, odds) = check.clock_to_tick().zip(odds.clock.as_ref())?;
    let average = odds.average.as_ref().map(|average| json!({"exact": average.exact(), "checks": average.p()}));
    let within: IndexMap<usize, &Chance> = (1..).zip(&odds.within).collect();
    Some(json!({"name": clock.name, "size": clock.size, "filled": clock.filled, "average": average, "within": within}))
}

fn rows_of_a_table(check: &Check, odds: &Odds) -> Option<String> {
    let (table, (chances, gap)) = (check.rules().table.as_ref()?.shelved().table(), odds.rows(check)?);
    let mut lines: Vec<_> =
        table.rows.iter().zip(&chances).map(|(row, chance)| (row.ranges.to_string(), chance, row.text())).collect();
    lines.extend((!gap.is_zero()).then(|| (String::new(), &gap, "(a gap)".to_owned())));
    let line = |(range, chance, text): (String, &Chance, String)| {
        format!("  {range:>9}  {:>6}{:<10}  {text}", chance.percent(), fraction(chance))
    };
    Some(lines.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn as_text(check: &Check, odds: &Odds) -> String {
    let summary = OddsSummary::new(check, odds);
    let mut blocks = vec![check.read_back().map_or(check.to_string(), |words| format!("{check}\nRead as: {words}"))];
    if let Some(rows) = rows_of_a_table(check, odds) {
        return format!("{check}\n\n{rows}");
    }
    if let Some((clock, line)) = check.clock_to_tick().zip(summary.clock.as_ref()) {
        blocks.push(format!("{}, at {} of {}: {line}", clock.name, clock.filled, clock.size));
    }
    if let Some((line, damage)) = summary.damage_line().zip(summary.damage.as_ref()) {
        blocks.push(if damage.drops.is_some() { format!("{line}, {}", damage.average) } else { line });
    }
    if let Some(contest) = &odds.contest {
        blocks.push(rows("Contest", named(&summary.contest), 1.0));
        let outcomes = &check.rules().contest.outcomes;
        if outcomes.len() > 1 {
            blocks.push(rows(
                "Whoever wins",
                outcomes.iter().map(|outcome| outcome.name.clone()).zip(&contest.outcomes).collect(),
                1.0,
            ));
        }
    }
    for (index, (side, odds)) in summary.sides.iter().zip(&odds.sides).enumerate().filter(|_| !check.is_only_damage()) {
        let whose = if check.sides.len() > 1 { format!("{}: ", check.side_name(index)) } else { String::new() };
        if let Some(success) = &odds.success {
            let heading = format!("{whose}Chance of success: {}{}", success.percent(), fraction(success));
            blocks.push(rows(&heading, named(&side.outcomes), 1.0));
        }
        if !side.flags.is_empty() {
            blocks.push(rows(&format!("{whose}Flags"), named(&side.flags), 1.0));
        }
        blocks.push(totals(&format!("{whose}Totals"), &odds.totals().collect::<Vec<_>>(), check.effective_dc()));
    }
    if !odds.unresolved.is_zero() {
        blocks.push(format!("Dice can be added for ever, which leaves {:.0e} unresolved.", odds.unresolved.p()));
    }
    blocks.join("\n\n")
}

fn named(shares: &[NamedChance]) -> Vec<(String, &Chance)> {
    shares.iter().map(|share| (share.name.clone(), &share.chance)).collect()
}

fn totals(heading: &str, totals: &[(i64, Chance)], dc: Option<i64>) -> String {
    let likeliest = totals.iter().map(|(_, chance)| chance.p()).fold(0.0, f64::max);
    let matters = |(_, chance): &(i64, Chance)| totals.len() <= SHORT_LIST || chance.p() >= NEGLIGIBLE.min(likeliest);
    let shown = &totals
        [totals.iter().position(matters).unwrap_or(0)..totals.iter().rposition(matters).map_or(0, |last| last + 1)];
    let name = |total: i64| format!("{:<3}{:>4}", if Some(total) == dc { "DC" } else { "" }, number(total));
    let block = rows(heading, shown.iter().map(|(total, chance)| (name(*total), chance)).collect(), likeliest);
    match totals.len() - shown.len() {
        0 => block,
        hidden => format!("{block}\n  and {hidden} more, each under 0.05%"),
    }
}

/// `full` is the chance that fills a bar.
fn rows(heading: &str, rows: Vec<(String, &Chance)>, full: f64) -> String {
    let width = rows.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let lines = rows.iter().map(|(name, chance)| {
        format!("  {name:<width$}  {:>6}  {}{}", chance.percent(), bar(chance.p() / full), fraction(chance))
            .trim_end()
            .to_owned()
    });
    std::iter::once(heading.to_owned()).chain(lines).collect::<Vec<_>>().join("\n")
}

fn fraction(chance: &Chance) -> String {
    Some(chance.exact())
        .filter(|exact| exact.len() <= LONGEST_FRACTION)
        .map(|exact| format!("  {exact}"))
        .unwrap_or_default()
}
