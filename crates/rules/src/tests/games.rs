//! Each preset's worked cases and edges.

use super::{PRESETS, check, flags, outcome, refusal, side, values, verdict};
use crate::{
    Examples, Resolution, Ruleset, load,
    odds::odds,
    pool_line,
    ruleset::{Mark, Tone},
    testing::landed_at_random,
};

fn contest(text: &str) -> (Option<usize>, i64, String) {
    let verdict = verdict(text);
    let contest = verdict.contest.as_ref().unwrap();
    (contest.winner, contest.lead, verdict.contest_outcome().unwrap().id.clone())
}

fn has_only_d6s(rules: &Ruleset) -> bool {
    rules.groups.iter().all(|group| group.sides.text == "6")
}

#[test]
fn every_preset_loads_and_passes_its_own_examples() {
    PRESETS.with(|presets| {
        assert!(presets.problems.is_empty());
        assert_eq!(presets.list().len(), 20);
        assert_eq!(presets.list().iter().map(|entry| &entry.item).take_while(|rules| has_only_d6s(rules)).count(), 13);
        for entry in presets.list() {
            assert!(has_only_d6s(&entry.item) || !entry.item.samples.is_empty(), "{}", entry.item.id);
            assert!(!entry.item.suits.is_empty());
            assert!(load(&entry.item.id, &entry.source, Examples::Run).unwrap().examples >= 2);
            assert!(entry.item.difficulties().iter().all(|difficulty| !difficulty.guide.is_empty()));
        }
    });
}

#[test]
fn frontiers_cases() {
    let lock = "attribute=4 talent=2 specialization=1 dc=challenging faces=6,5,3,2,5,4,1";
    for (words, counts, total, expected) in [
        (lock, [3, 0, 1], 2, "slight-failure"),
        ("attribute=4 talent=2 dc=daunting faces=5,4,2,6,3,1", [2, 0, 1], 1, "significant-failure"),
        (&format!("{lock} setbacks=off"), [3, 0, 0], 3, "success"),
        ("attribute=3 dc=1 faces=5,5,1", [0, 0, 1], -1, "significant-failure"),
        ("attribute=3 dc=1 faces=5,1,1", [0, 0, 2], -2, "critical-failure"),
        ("attribute=6 talent=5 luck=2 dc=5 faces=6,5,5,4,4,3,3,2,2,2", [3, 3, 0], 6, "slight-success"),
        ("attribute=1 modifier=-3 dc=1", [0, 0, 0], 0, "slight-failure"),
        ("attribute=3 dc=1 faces=6,6,6", [3, 0, 0], 3, "significant-success"),
        // Not critical: exactly half are setbacks; a success was rolled; one is automatic; setbacks are off.
        ("attribute=4 dc=1 faces=1,1,2,2", [0, 0, 2], -2, "significant-failure"),
        ("attribute=4 dc=1 faces=1,1,1,6", [1, 0, 3], -2, "significant-failure"),
        ("attribute=11 dc=1 faces=1,1,1,1,1,1,1,1,1,1", [0, 1, 10], -9, "significant-failure"),
        ("attribute=1 dc=1 setbacks=off faces=1", [0, 0, 0], 0, "slight-failure"),
        // The first match wins.
        ("attribute=1 dc=0 faces=1", [0, 0, 1], -1, "critical-failure"),
        ("attribute=1 dc=-1 faces=1", [0, 0, 1], -1, "success"),
        ("talent=1 faces=5", [1, 0, 0], 1, "none"),
    ] {
        let text = format!("frontiers {words}");
        assert_eq!(
            (values(&side(&text)), side(&text).total, outcome(&text).as_str()),
            (counts.to_vec(), total, expected),
            "{words}"
        );
    }
    let lock = side(&format!("frontiers {lock}"));
    assert_eq!(lock.arithmetic(), "3 successes − 1 setback = 2, needed 3");
    let (hit, setback) = (Some(Mark::Success), Some(Mark::Setback));
    assert_eq!(
        lock.dice.iter().map(|scored| scored.mark).collect::<Vec<_>>(),
        [hit, hit, None, None, hit, None, setback]
    );
}

#[test]
fn frontiers_converts_plain_dice_first() {
    for (words, groups, line) in [
        ("attribute=10", [10, 0, 0], "10 dice"),
        ("attribute=10 luck=2 doom=1", [7, 2, 1], "10 dice + 3 automatic"),
        ("attribute=1 luck=8 doom=8", [0, 8, 2], "10 dice + 7 automatic"),
        ("attribute=1 modifier=-3 luck=2 doom=1", [0, 1, 0], "1 die"),
    ] {
        let pool = check(&format!("frontiers {words}")).pool(0).unwrap();
        assert_eq!(
            (pool.groups.iter().map(|group| group.count).collect::<Vec<_>>(), pool_line(&pool).as_str()),
            (groups.to_vec(), line)
        );
    }
}

#[test]
fn contests_follow_each_games_tie_rule() {
    for (text, winner, lead, expected) in [
        ("frontiers attribute=1 faces=5 vs talent=1 faces=5", Some(1), 1, "minor-victory"),
        ("frontiers attribute=3 faces=1,1,1 vs attribute=1 faces=1", Some(1), 2, "decisive-victory"),
        ("frontiers attribute=1 faces=1 vs attribute=2 faces=6,6 vs attribute=1 faces=6", Some(1), 1, "minor-victory"),
        ("frontiers attribute=1 faces=6 vs attribute=1 faces=1 vs attribute=1 faces=6", None, 0, "stalemate"),
        ("traits trait=1 faces=3,3 vs faces=3,4", Some(0), 0, "victory"),
        ("traits faces=3,3 vs faces=3,4", Some(1), 1, "victory"),
        ("midnight stat=1 faces=3 vs faces=4", Some(1), 0, "victory"),
        ("midnight stat=2 faces=3 vs faces=4", Some(0), 1, "victory"),
        ("fate faces=5,5,1,1 vs faces=3,3,3,3", None, 0, "stalemate"),
        ("hit-pool dice=2 faces=5,6 vs dice=1 faces=4", Some(0), 2, "victory"),
    ] {
        assert_eq!(contest(text), (winner, lead, expected.to_owned()), "{text}");
    }
    assert!(refusal("traits vs trait=1 vs trait=2").contains("at most 2 sides"));
    assert!(refusal("midnight vs stat=1 vs stat=2").contains("at most 2 sides"));
    assert_eq!(side("effect-2d6 faces=6,6 vs faces=1,1").margin, None);
}

#[test]
fn a_group_is_judged_side_by_side() {
    let verdict = verdict("traits trait=3 faces=3,4 and trait=1 modifier=-2 faces=5,5 and faces=6,6 dc=journeyman");
    assert_eq!([0, 1, 2].map(|side| verdict.prevails(side)), [Some(true), Some(false), Some(true)]);
    assert_eq!(verdict.headline().title, "2 of 3 succeed");
    assert_eq!(verdict.sides[1].arithmetic(), "(5 + 5) + 1 Trait − 2 Modifier = 9, needed 10");
}

#[test]
fn traits_doubles_are_colour_only() {
    assert_eq!(
        (outcome("traits trait=5 dc=7 faces=1,1"), flags("traits trait=5 dc=7 faces=1,1")),
        ("success".into(), vec!["double-ones".into()])
    );
    assert_eq!(
        (outcome("traits dc=13 faces=6,6"), flags("traits dc=13 faces=6,6")),
        ("failure".into(), vec!["double-sixes".into()])
    );
    assert!(flags("traits faces=1,6").is_empty());
}

#[test]
fn midnight_cases() {
    for (words, total, expected, luck_left) in [
        ("stat=3 luck=2 dc=hard faces=4", 9, "success", 2),
        ("stat=3 second=1 luck=2 dc=hard faces=4", 8, "failure", 2),
        ("stat=3 luck=2 spend=2 dc=11 faces=4", 11, "success", 0),
        ("stat=3 second=0 luck=2 dc=hard faces=4", 7, "failure", 2),
        ("stat=3 skill=1 luck=2 dc=hard faces=3", 9, "success", 2),
        ("stat=3 second=0 skill=1 luck=2 dc=hard faces=4", 8, "failure", 2),
        ("stat=3 skill=1 second=2 luck=2 modifier=-1 dc=hard faces=4", 9, "success", 2),
        ("modifier=-9 luck=2 spend=2 dc=2", -7, "success", 2),
        ("dc=3 faces=2", 2, "failure", 0),
    ] {
        let text = format!("midnight {words}");
        assert_eq!(
            (side(&text).total, outcome(&text).as_str(), values(&side(&text))),
            (total, expected, vec![luck_left]),
            "{words}"
        );
    }
    assert!(refusal("midnight stat=3 luck=2 spend=3 dc=11").contains("only 2 Luck to spend"));
    assert_eq!(flags("midnight dc=very-easy"), ["no-roll"]);
    assert_eq!(side("midnight modifier=-1 dc=1").arithmetic(), "DC 1 needs no throw");
}

#[test]
fn difficulties_and_bands() {
    let dcs =
        |game: &str| check(game).rules().difficulties().iter().map(|difficulty| difficulty.dc).collect::<Vec<_>>();
    assert_eq!(dcs("frontiers"), [1, 2, 3, 4, 5]);
    assert_eq!(dcs("traits"), [4, 7, 10, 13, 16, 19, 22, 25]);
    assert_eq!(dcs("midnight"), [2, 3, 5, 7, 9, 11, 13, 15, 17]);
    let band = |game: &str, dc| check(game).rules().band(dc).map_or("none".to_owned(), |band| band.name.clone());
    assert_eq!(
        [-4, 4, 10, 11, 18, 19].map(|dc| band("midnight", dc)),
        ["Very Easy", "Easy", "Hard", "Very Hard", "Unimaginable", "none"]
    );
    assert_eq!([8, 40].map(|dc| band("traits", dc)), ["none", "Legendary"]);
}

#[test]
fn the_other_systems_change_outcome_at_their_thresholds() {
    for (words, cases) in [
        ("forged-in-the-dark dice=2", "3,1 failure; 4,1 partial; 5,5 partial; 1,6 success; 6,6 critical"),
        ("forged-in-the-dark dice=0", "6,6 success; 6,4 partial; 3,6 failure"),
        ("pbta stat=2 modifier=-1", "2,3 miss; 3,3 weak-hit; 4,4 weak-hit; 4,5 strong-hit"),
        (
            "fate skill=1 dc=1",
            "2,3,4,4 fail; 1,6,3,4 tie; 5,3,3,3 success; 5,6,3,3 success; 5,5,6,4 success-with-style",
        ),
        (
            "roll-under skill=14",
            "1,1,2 critical-success; 1,2,2 success; 6,6,2 success; 6,6,3 failure; 6,6,5 critical-failure",
        ),
        ("roll-under skill=15", "1,2,2 critical-success; 2,2,2 success; 6,6,5 critical-failure"),
        (
            "roll-under skill=15 modifier=1",
            "2,2,2 critical-success; 6,6,4 success; 6,6,5 failure; 6,6,6 critical-failure",
        ),
        ("roll-under skill=25", "6,6,5 failure; 6,6,6 critical-failure"),
        ("roll-under skill=1", "1,1,2 critical-success; 1,2,2 failure; 4,4,2 failure; 4,4,3 critical-failure"),
        ("effect-2d6", "1,1 exceptional-failure; 1,2 failure; 3,4 failure; 4,4 success"),
        ("effect-2d6 modifier=2 boon=3 bane=1", "6,1,5 success; 6,1,6 exceptional-success"),
        ("effect-2d6 boon=1 bane=2", "6,1,6 failure"),
        ("effect-2d6 boon=2 bane=2", "2,6 success"),
        ("push-pool base=1 skill=1 gear=1", "5,5,5 failure; 1,1,6 success"),
        ("poker-dice", "2,2,2,2,2 five-of-a-kind; 2,2,1,2,2 four-of-a-kind; 1,6,1,6,6 full-house; 5,4,3,2,1 straight"),
        ("poker-dice", "3,3,3,1,2 three-of-a-kind; 3,3,1,1,2 two-pair; 1,2,3,4,4 pair; 1,3,4,5,6 nothing"),
        ("oracle", "1 no-and; 2 no; 3 no-but; 4 yes-but; 5 yes; 6 yes-and"),
        ("oracle likelihood=-3", "6,5,3,4 no-but"),
        ("oracle likelihood=1", "1,5 yes"),
    ] {
        for (faces, expected) in cases.split("; ").map(|case| case.split_once(' ').unwrap()) {
            assert_eq!(outcome(&format!("{words} faces={faces}")), expected, "{words} {faces}");
        }
    }
}

#[test]
fn a_glitch_looks_at_the_first_throw_only() {
    assert!(flags("hit-pool dice=4 faces=1,1,2,5").is_empty());
    assert!(flags("hit-pool dice=3 explode=on faces=6,6,1,1,1").is_empty());
    assert_eq!(flags("hit-pool dice=3 explode=on faces=6,1,1,6,6,2"), ["glitch"]);
    assert_eq!(side("hit-pool dice=3 explode=on faces=6,1,1,6,6,2").total, 3);
}

#[test]
fn the_wild_die_adds_and_takes() {
    for (words, total, complication) in [
        ("dice=3 pips=1 faces=6,6,2,6,1", 22, false),
        ("dice=4 faces=1,6,6,2", 8, true),
        ("dice=1 pips=2 faces=1", 2, true),
        ("dice=2 faces=2,1", 3, false),
        ("dice=0 pips=1", 1, false),
    ] {
        let text = format!("wild-die {words}");
        assert_eq!((side(&text).total, !flags(&text).is_empty()), (total, complication), "{words}");
    }
}

#[test]
fn a_percentile_dc_is_a_level_for_every_side() {
    for typed in ["dc=hard", "DC Hard", "dc:hard", "difficulty=hard"] {
        assert_eq!(check(&format!("percentile skill=45 {typed}")).to_string(), "percentile skill=45 difficulty=2");
    }
    let group = verdict("percentile skill=45 faces=10 and skill=50 faces=10 dc=extreme");
    assert_eq!([0, 1].map(|side| group.prevails(side)), [Some(false), Some(true)]);
    assert_eq!(Resolution::new(check("percentile skill=45 dc=hard")).unwrap().stakes(), "Needs 22 or less");
    assert_eq!(odds(&check("percentile skill=45 dc=extreme")).unwrap().prevails(0).unwrap().exact(), "9/100");
    assert!(refusal("percentile dc=hrad").contains("did you mean `hard`"));
    assert!(refusal("percentile dc=hard hide=dc").contains("cannot hide it"));
    assert!(refusal("percentile dc=50").contains("goes from 1 to 3"));
    assert!(refusal("percentile dc=hard difficulty=3").contains("give one of them"));
}

/// The first side is so much stronger that its numbers alone would often win.
#[test]
fn a_side_that_fails_critically_wins_no_contest() {
    for (game, strong, weak) in [
        ("step-dice", "die=4 modifier=9", "die=4"),
        ("roll-under", "skill=15", "skill=3"),
        ("percentile", "skill=49", "skill=5"),
    ] {
        let mut critical_failures = 0;
        for seed in 0..1500 {
            let verdict = landed_at_random(check(&format!("{game} {strong} vs {weak}")), seed).verdict().unwrap();
            for (index, side) in verdict.sides.iter().enumerate() {
                let mut tones =
                    side.outcome().map(|outcome| outcome.tone).into_iter().chain(side.flags().map(|flag| flag.tone));
                if tones.any(|tone| tone == Tone::Disaster) {
                    critical_failures += 1;
                    assert_eq!(verdict.prevails(index), Some(false), "{game}, seed {seed}");
                }
            }
        }
        assert!(critical_failures > 50, "{game}");
    }
}
