//! The solver against the slow, obvious way: every choice, every face and every spend, through a real run.

use std::{fmt::Write, sync::Arc};

use pipfall_rules::{Check, Resolution};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::{MIDNIGHT, adventure, landed_on, played, throw};
use crate::{Adventure, Run, Solution, Strategy, Unsolved, examine};

/// The check with each set of faces that its dice can show. All are equally likely.
fn every_throw(check: &Check) -> Vec<Resolution> {
    let mut sets = vec![Vec::new()];
    for die in Resolution::new(check.clone()).unwrap().waiting() {
        sets = sets.iter().flat_map(|set| die.kind.faces().map(|face| [&set[..], &[face]].concat())).collect();
    }
    sets.iter().map(|faces| landed_on(check.clone(), faces)).collect()
}

fn average(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The chance of winning, by a walk of every path. Only the first side spends.
fn walk(run: &Run, plays_best: bool) -> f64 {
    if let Some(ending) = run.ending() {
        return u8::from(ending.won).into();
    }
    let after_choice = |choice: usize| {
        let Some(check) = run.check(choice).unwrap() else {
            let mut next = run.clone();
            next.take(choice).unwrap();
            return walk(&next, plays_best);
        };
        let after_throw = |resolution: &Resolution| {
            let most = if plays_best { check.sides[0].spendable() } else { 0 };
            let spent = (1..=most).filter_map(|amount| resolution.verdict_after_spending(0, amount));
            let after_spend = spent.chain(resolution.verdict()).map(|verdict| {
                let mut next = run.clone();
                next.land(choice, &verdict).unwrap();
                if next.offer().is_some() {
                    next.settle(0).unwrap();
                }
                walk(&next, plays_best)
            });
            after_spend.fold(0.0, f64::max)
        };
        average(&every_throw(&check).iter().map(after_throw).collect::<Vec<_>>())
    };
    let chances: Vec<f64> = run.open_choices().into_iter().map(after_choice).collect();
    if plays_best { chances.into_iter().fold(0.0, f64::max) } else { average(&chances) }
}

fn assert_matches_the_walk(adventure: &Arc<Adventure>) -> Solution {
    let solution = Solution::new(adventure, 0).unwrap();
    for (strategy, plays_best) in [(Strategy::Best, true), (Strategy::Random, false)] {
        let (solved, walked) = (solution.chance(strategy), walk(&Run::start(adventure.clone(), 0), plays_best));
        assert!((solved - walked).abs() < 1e-12, "{strategy:?}: {solved} and {walked}\n{}", adventure.source);
    }
    solution
}

/// Three scenes in a row, whose choices, conditions, effects and forks are drawn at random.
fn small_adventure(seed: u64) -> Arc<Adventure> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let conditions =
        ["key", "not key", "luck == 0", "health < 3 or seen", "night + luck >= 2", "mind > 1 and not seen"];
    let effects = [
        "",
        "health: -1",
        "health: -2, key: true",
        "luck: +1, night: +1",
        "night: +2",
        "seen: true, luck: -1",
        "key: false",
    ];
    let mut scenes = String::new();
    for (id, onward) in [("a", "b"), ("b", "c"), ("c", "won")] {
        let outcome = |rng: &mut ChaCha8Rng, detour: &str| {
            let (effects, fork) = (effects.choose(rng).unwrap(), conditions.choose(rng).unwrap());
            format!(r#"effects: ({effects}), next: [(when: "{fork}", to: "{detour}"), "{onward}"]"#)
        };
        let (success, failure, plain) = (outcome(rng, onward), outcome(rng, "lost"), outcome(rng, "lost"));
        let (dc, when) = (rng.random_range(6..=11), conditions.choose(rng).unwrap());
        let failure = if id == "c" { r#"next: "lost""#.to_owned() } else { failure };
        write!(
            scenes,
            r#"(id: "{id}", text: "-", choices: [(text: "Plain", when: "{when}", {plain}),
                (text: "Try", check: "stat=mind dc={dc}", outcomes: {{"success": ({success}), "failure": ({failure})}})]),"#
        )
        .unwrap();
    }
    adventure(MIDNIGHT, &scenes)
}

#[test]
fn small_adventures_have_the_chances_of_a_plain_walk() {
    let chances = (0..30).map(|seed| assert_matches_the_walk(&small_adventure(seed)).chance(Strategy::Best));
    assert!(chances.filter(|chance| (0.05..0.95).contains(chance)).count() >= 10);
}

/// Each result of each kind of throw is made the only one that wins, in turn.
#[test]
fn every_kind_of_throw_is_judged_as_its_verdict_is() {
    type Judge = fn(&pipfall_rules::Verdict) -> String;
    let alone: Judge = |verdict| verdict.sides[0].outcome().unwrap().id.clone();
    let group: Judge = |verdict| {
        ["none", "failure", "success", "all"][(0..3).filter(|&side| verdict.prevails(side) == Some(true)).count()]
            .to_owned()
    };
    let contest: Judge =
        |verdict| match verdict.contest.as_ref().unwrap().winner.map(|side| verdict.check.side_name(side)) {
            Some(rival) if rival != "Ana" => format!("won by {rival}"),
            _ => verdict.contest_outcome().unwrap().id.clone(),
        };
    for (game, check, judge) in [
        ("frontiers", "attribute=mind talent=1 dc=1", alone),
        ("pbta", "", alone),
        ("midnight", "stat=mind dc=6 and stat=1 and stat=3", group),
        ("frontiers", "name=Bo talent=1 vs as=hero attribute=mind vs name=Cy talent=1", contest),
        ("midnight", "stat=mind vs name=Bo stat=2", contest),
        ("midnight", "name=Bo stat=2 vs as=hero stat=mind", contest),
        ("traits", "name=Bo trait=2 vs as=hero trait=mind", contest),
    ] {
        let with_outcomes = |outcomes: &str| {
            let scene =
                format!(r#"(id: "a", text: "-", choices: [(text: "Go", check: "{check}", outcomes: {{{outcomes}}})])"#);
            adventure(&format!(r#"game: "{game}", heroes: [(name: "Ana", stats: (mind: 2))],"#), &scene)
        };
        let plain = Run::start(with_outcomes(r#""success": (next: "won"), "failure": (next: "lost")"#), 0);
        let results: Vec<String> =
            every_throw(&plain.check(0).unwrap().unwrap()).iter().map(|dice| judge(&dice.verdict().unwrap())).collect();
        let mut keys: Vec<&str> = results.iter().map(String::as_str).chain(["success", "failure"]).collect();
        keys.sort_unstable();
        keys.dedup();
        for winning in &keys {
            let outcome = |key: &&str| format!(r#""{key}": (next: "{}")"#, if key == winning { "won" } else { "lost" });
            let adventure = with_outcomes(&keys.iter().map(outcome).collect::<Vec<_>>().join(", "));
            let counted = results.iter().filter(|result| result == winning).count() as f64 / results.len() as f64;
            let solved = Solution::new(&adventure, 0).unwrap().chance(Strategy::Best);
            assert!((solved - counted).abs() < 1e-12, "{game} {check}: {winning}: {solved} and {counted}");
        }
        assert_matches_the_walk(&plain.adventure);
    }
}

#[test]
fn draws_extras_and_other_games_spends_match_the_walk() {
    assert_matches_the_walk(&adventure(
        r#"game: "traits", heroes: [(name: "Ana", stats: (wit: 1))], meters: [(id: "fame", max: 2, start: 0, full: "won")],
        extras: {"double-sixes": (effects: (fame: +1))},"#,
        r#"(id: "a", text: "-", choices: [(text: "Draw", draw: "1d4", next: "b", outcomes: {"1": (effects: (fame: +1)), "2-4": "-"})]),
        (id: "b", text: "-", choices: [(text: "Go", check: "trait=wit modifier=fame dc=9", next: "c", outcomes: {"success": "-", "failure": (next: "lost")})]),
        (id: "c", text: "-", choices: [(text: "Stop", next: "lost")])"#,
    ));
    let with_momentum = assert_matches_the_walk(&adventure(
        r#"game: "ironsworn", heroes: [(name: "Ana", stats: (edge: 1))], meters: [(id: "momentum", min: -6, max: 10, start: 7)],"#,
        r#"(id: "a", text: "-", choices: [(text: "Go", check: "stat=edge", outcomes: {"success": (next: "won"), "failure": (next: "lost")})])"#,
    ));
    assert!(with_momentum.chance(Strategy::Best) > with_momentum.chance(Strategy::Random) + 0.1);
}

const TEMPTATION: &str = r#"
    (id: "a", title: "Door", text: "-", choices: [
        (text: "Easy", check: "stat=mind dc=6", next: "b", outcomes: {"success": (effects: (luck: -2)), "failure": (next: "lost")}),
        (text: "Hard", check: "stat=mind dc=8", next: "b", outcomes: {"success": "-", "failure": "-"})]),
    (id: "b", title: "Vault", text: "-", choices: [
        (text: "Open", check: "stat=mind dc=8", outcomes: {"success": (next: "won"), "failure": (next: "lost")})])"#;

#[test]
fn the_review_of_a_known_run_has_the_figures_worked_out_by_hand() {
    let adventure = adventure(MIDNIGHT, TEMPTATION);
    let solution = Solution::new(&adventure, 0).unwrap();
    // With 2 Luck the vault opens on 2 or more, and with none, on a 6.
    let near = |one: f64, other: f64| (one - other).abs() < 1e-12;
    assert!(near(solution.chance(Strategy::Best), 5.0 / 6.0) && near(solution.chance(Strategy::Greedy), 1.0 / 6.0));
    assert_eq!(solution.checks_in_a_run(), 1..=2);
    let mut run = Run::start(adventure, 0);
    throw(&mut run, 0, &[5]);
    throw(&mut run, 0, &[6]);
    let review = solution.review(&run).unwrap();
    assert!(near(review.choices, -4.0 / 6.0) && near(review.dice, 5.0 / 6.0));
    assert_eq!(
        review.lines(),
        [
            "The best play wins 83.3% of the time. The dice gave you 83 points, and your choices cost 67 points.",
            "Luckiest throw: “Open” (Vault) took you from 16.7% to 100%.",
            "Costliest choice: “Easy” (Door) cost 67 points. Better: “Hard”.",
        ]
    );

    let mut miser = Run::start(run.adventure.clone(), 0);
    throw(&mut miser, 1, &[6]);
    throw(&mut miser, 0, &[2]);
    miser.settle(0).unwrap();
    assert_eq!(solution.review(&miser).unwrap().moments[1].better.as_deref(), Some("Spend 2 Luck"));
    assert_eq!(solution.review(&Run::start(small_adventure(0), 0)), None);
}

#[test]
fn every_review_adds_up_and_the_best_play_costs_nothing() {
    for seed in 0..200 {
        let adventure = small_adventure(seed / 10);
        let solution = Solution::new(&adventure, 0).unwrap();
        for best in [None, Some(&solution)] {
            let run = played(&adventure, 0, best, seed);
            let review = solution.review(&run).unwrap();
            let end = f64::from(u8::from(run.ending().unwrap().won));
            assert!((review.start + review.dice + review.choices - end).abs() < 1e-9, "{review:?}");
            assert!(review.choices < 1e-9 && (best.is_none() || review.costliest.is_none()), "{review:?}");
            assert!(review.moments.windows(2).all(|pair| (pair[0].after - pair[1].before).abs() < 1e-12));
        }
    }
}

#[test]
fn too_many_states_are_refused_and_the_adventure_still_plays() {
    let adventure = adventure(
        r#"game: "midnight", heroes: [(name: "Ana", stats: ())], clocks: [(id: "a", size: 40, full: "won"), (id: "b", size: 40, full: "lost")],"#,
        r#"(id: "s", text: "-", choices: [(text: "A", effects: (a: +1), next: "s"), (text: "B", effects: (b: +1), next: "s")])"#,
    );
    let refusal = examine(&adventure, 1000).unwrap_err();
    assert!(
        matches!(refusal, Unsolved::Refused(_)) && refusal.to_string().contains("more than 1,000 states"),
        "{refusal}"
    );
    assert_eq!(Solution::new(&adventure, 0).unwrap().states(), 40 * 40 + 2);
    assert!(played(&adventure, 0, None, 1).steps_taken() >= 40);
}

#[test]
fn what_can_no_longer_matter_makes_no_states() {
    let flags: Vec<String> = (0..40).map(|flag| format!(r#""f{flag}""#)).collect();
    let scene = |index: usize| {
        let next = if index == 39 {
            r#"[(when: "f0", to: "won"), "lost"]"#.to_owned()
        } else {
            format!(r#""s{}""#, index + 1)
        };
        format!(
            r#"(id: "s{index}", text: [(when: "f{index}", text: "-")], choices: [
            (text: "Yes", effects: (f{index}: true), next: {next}), (text: "No", next: {next})]),"#
        )
    };
    let fields = format!(r#"game: "midnight", heroes: [(name: "Ana", stats: ())], flags: [{}],"#, flags.join(","));
    let solution = Solution::new(&adventure(&fields, &(0..40).map(scene).collect::<String>()), 0).unwrap();
    assert_eq!(solution.states(), 1 + 39 * 2 + 2);
}
