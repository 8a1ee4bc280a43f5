//! What each built-in adventure promises. After a change to one, `pipfall adventure odds` shows where it stands.

use std::{collections::BTreeSet, sync::Arc};

use pipfall_rules::testing::PRESETS;

use super::played;
use crate::{
    Adventure, Adventures, MOST_STATES, Run, Solution, Strategy,
    adventure::SceneChoice,
    examine,
    throw::{Case, Throw, ThrowKind},
};

/// How many runs of each hero are looked at.
const RUNS: u64 = 300;

/// The built-in adventure for a game.
fn built_in(game: &str) -> Arc<Adventure> {
    let adventures = PRESETS.with(|games| Adventures::open(None, games));
    assert_eq!(adventures.problems, []);
    adventures.list().iter().find(|listed| listed.adventure.game.id == game).unwrap().adventure.clone()
}

fn choices(adventure: &Adventure) -> impl Iterator<Item = &SceneChoice> {
    adventure.scenes.iter().flat_map(|scene| &scene.choices)
}

fn throws(adventure: &Adventure) -> impl Iterator<Item = &Throw> {
    choices(adventure).filter_map(|choice| choice.throw.as_ref())
}

/// Checks all that is asked of every built-in adventure, and gives some runs of each hero under the best play.
fn assert_is_a_good_game(adventure: &Arc<Adventure>) -> Vec<Run> {
    assert_eq!(examine(adventure, MOST_STATES), Ok(()));
    assert!(adventure.scenes.len() >= 25 && adventure.endings.len() >= 3 && adventure.heroes.len() >= 2);
    let (mut best_runs, mut favourites) = (Vec::new(), Vec::new());
    for hero in 0..adventure.heroes.len() {
        let solution = Solution::new(adventure, hero).unwrap();
        let [best, random, greedy] =
            [Strategy::Best, Strategy::Random, Strategy::Greedy].map(|play| solution.chance(play));
        let figures = format!("hero {hero}: best {best}, random {random}, greedy {greedy}");
        assert!((0.55..=0.8).contains(&best) && random <= best / 2.0 && greedy < best - 0.05, "{figures}");
        let checks = solution.checks_in_a_run();
        assert!(*checks.start() >= 10 && *checks.end() <= 15, "hero {hero}: {checks:?} checks");

        let runs: Vec<_> = (0..RUNS).map(|seed| played(adventure, hero, Some(&solution), seed)).collect();
        let wins = runs.iter().filter(|run| run.ending().unwrap().won).count();
        assert!((wins as f64 / RUNS as f64 - best).abs() < 2.0 / (RUNS as f64).sqrt(), "{figures}: {wins} wins");
        let stories: BTreeSet<_> = runs.iter().map(|run| format!("{:?}", run.record())).collect();
        assert!(stories.len() as u64 > RUNS * 3 / 4, "only {} different runs", stories.len());
        let taken = runs.iter().flat_map(Run::chapters).map(|chapter| chapter.choice);
        favourites.push(taken.collect::<BTreeSet<_>>());
        best_runs.extend(runs);
    }
    assert!(favourites[0].symmetric_difference(&favourites[1]).count() >= 10, "the heroes play alike");
    best_runs
}

#[test]
fn in_surviving_midnight_the_best_play_both_keeps_luck_and_spends_it() {
    let adventure = built_in("surviving-midnight");
    let runs = assert_is_a_good_game(&adventure);
    let steps = || runs.iter().flat_map(|run| &run.steps).map(|(_, step)| step);
    let could_have_bought =
        steps().filter(|step| !step.landing().success && step.by_spend.iter().any(|landing| landing.success));
    assert!(could_have_bought.count() > 100 && steps().filter(|step| step.spent > 0).count() > 100);
    let meets_midnight =
        |&seed: &u64| played(&adventure, 0, None, seed).clocks().iter().all(|clock| clock.filled == clock.size);
    assert!((0..100).filter(meets_midnight).count() > 25);
}

#[test]
fn infinite_frontiers_has_doom_a_pool_past_ten_six_degrees_and_three_sides() {
    let adventure = built_in("infinite-frontiers");
    let runs = assert_is_a_good_game(&adventure);
    assert!(throws(&adventure).any(|throw| throw.kind == ThrowKind::Contest && throw.checks[0].sides.len() == 3));
    // `success` is both a degree and the name of any success.
    let degrees =
        |throw: &Throw| throw.cases.iter().filter(|case| matches!(case, Case::Outcome(_) | Case::Success)).count();
    assert!(adventure.scenes[0].choices.iter().all(|choice| degrees(choice.throw.as_ref().unwrap()) == 6));
    let has_large_pool_with_luck_and_doom = |run: &&Run| {
        run.choices_taken().any(|(state, choice, _)| {
            let Some(throw) = choice.throw.as_ref().filter(|throw| throw.is_check()) else { return false };
            let check = throw.check_in(&adventure, run.hero, state);
            let numbers: i64 = (0..6).map(|input| check.sides[0].input(input)).sum();
            numbers > 10 && check.pool(0).unwrap().groups[1..].iter().all(|group| group.count > 0)
        })
    };
    assert!(runs.iter().filter(has_large_pool_with_luck_and_doom).count() > runs.len() * 3 / 4);
}

#[test]
fn rolling_traits_has_groups_contests_from_both_sides_and_doubles_in_every_scene() {
    let adventure = built_in("rolling-traits");
    assert_is_a_good_game(&adventure);
    assert!(throws(&adventure).filter(|throw| matches!(throw.kind, ThrowKind::Group { .. })).count() >= 5);
    for side in [0, 1] {
        assert!(throws(&adventure).any(|throw| throw.kind == ThrowKind::Contest && throw.hero_side == side));
    }
    for choice in choices(&adventure).filter(|choice| choice.is_check()) {
        let told: BTreeSet<usize> =
            choice.extras.iter().filter(|extra| !extra.text.0.is_empty()).map(|extra| extra.game_flag).collect();
        assert_eq!(told.len(), 2, "{}", choice.text);
    }
}

#[test]
fn every_page_of_a_built_in_adventure_has_its_words_and_its_odds() {
    for game in ["surviving-midnight", "infinite-frontiers", "rolling-traits"] {
        let adventure = built_in(game);
        for seed in 0..40 {
            let run = played(&adventure, seed as usize % 2, None, seed);
            for chapter in run.chapters() {
                assert!(
                    !chapter.outcome.is_empty() && (1..=600).contains(&chapter.text.chars().count()),
                    "{chapter:?}"
                );
            }
            let last_scene = Run { state: run.steps.last().unwrap().0, ..run };
            let open = last_scene.page().choices.into_iter().filter(|choice| choice.needs.is_none());
            assert!(open.filter(|choice| choice.check.is_some()).all(|choice| choice.chance.is_some()));
        }
    }
}
