//! The odds against known fractions, and against brute force through the real scorer.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use pipfall_common::die_kind::Face;
use proptest::{collection::vec, prelude::*, sample::select};

use super::{Chance, Odds, TotalWeight, Weight, odds, odds_from_here};
use crate::{
    Check, Choice, Library, Resolution, phrase,
    testing::{check, ruleset, seeded},
};

/// Weights are out of this number to the power of [`DEEPEST`]. The faces of every die in these tests divide it.
const BASE: u64 = 4 * 9 * 100 * 7;
const DEEPEST: usize = 16;

/// Every result that the scorer can give, under the same names as [`claims`].
#[derive(Default)]
struct BruteForce {
    weights: BTreeMap<String, Weight>,
    unfinished: Weight,
}

/// Every way that the waiting dice can land.
fn landings(resolution: &Resolution) -> Vec<Vec<Face>> {
    let first = resolution.dice.len() - resolution.waiting().len();
    let mut landings = vec![Vec::new()];
    for (id, die) in (first..).zip(resolution.waiting()) {
        let with_this_die = |earlier: &Vec<Face>| -> Vec<Vec<Face>> {
            let fits = |face: &Face| resolution.units_lender(id).is_none_or(|lender| earlier[lender] % 10 == face % 10);
            die.kind.faces().filter(fits).map(|face| [&earlier[..], &[face]].concat()).collect()
        };
        landings = landings.iter().flat_map(with_this_die).collect();
    }
    landings
}

impl BruteForce {
    fn visit(&mut self, resolution: &Resolution, weight: &Weight, dice_left: usize) {
        let waiting = resolution.waiting().len();
        if waiting > dice_left {
            self.unfinished += weight;
        } else if waiting > 0 {
            let landings = landings(resolution);
            let each = weight.over(&Weight::count(landings.len()));
            for faces in landings {
                let mut next = resolution.clone();
                next.land(&faces);
                self.visit(&next, &each, dice_left - waiting);
            }
        } else {
            let verdict = resolution.verdict().unwrap();
            let mut names = Vec::new();
            for (index, side) in verdict.sides.iter().enumerate() {
                names.push(format!("{index} total {}", side.total));
                names.extend(side.outcome().map(|outcome| format!("{index} outcome {}", outcome.id)));
                names.extend(side.outcome().filter(|outcome| outcome.success).map(|_| format!("{index} success")));
                names.extend(side.flags().map(|flag| format!("{index} flag {}", flag.id)));
            }
            names.extend(verdict.contest.as_ref().map(|contest| format!("winner {:?}", contest.winner)));
            names.extend(
                verdict
                    .contest_outcome()
                    .filter(|outcome| outcome.success)
                    .map(|outcome| format!("contest {}", outcome.id)),
            );
            for name in names {
                *self.weights.entry(name).or_default() += weight;
            }
        }
    }
}

fn claims(check: &Check, odds: &Odds) -> BTreeMap<String, Chance> {
    let mut claims = BTreeMap::new();
    for (index, side) in odds.sides.iter().enumerate() {
        let rules = &check.sides[index].rules;
        claims.extend(side.totals().map(|(total, chance)| (format!("{index} total {total}"), chance)));
        claims.extend(
            rules.outcomes.iter().map(|outcome| format!("{index} outcome {}", outcome.id)).zip(side.outcomes.clone()),
        );
        claims.extend(side.success.clone().map(|chance| (format!("{index} success"), chance)));
        claims.extend(rules.flags.iter().map(|flag| format!("{index} flag {}", flag.id)).zip(side.flags.clone()));
    }
    if let Some(contest) = &odds.contest {
        claims.extend(
            contest.wins.iter().enumerate().map(|(side, chance)| (format!("winner {:?}", Some(side)), chance.clone())),
        );
        claims.insert("winner None".to_owned(), contest.stalemate.clone());
        claims.extend(
            check
                .rules()
                .contest
                .outcomes
                .iter()
                .map(|outcome| format!("contest {}", outcome.id))
                .zip(contest.outcomes.clone()),
        );
    }
    claims.retain(|_, chance| !chance.is_zero());
    claims
}

/// Equal fractions where the throw must end. Where it need not, each chance lies within what brute force left unfinished.
fn assert_agree(resolution: &Resolution, odds: &Odds, most_dice: usize) -> f64 {
    let whole = TotalWeight::power(BASE, DEEPEST);
    let mut brute = BruteForce::default();
    brute.visit(resolution, &whole.weight, most_dice);
    let chance = |weight: Weight| Chance::new(&weight, &whole);
    let claims = claims(&resolution.check, odds);
    let unfinished = chance(brute.unfinished.clone()).p();
    if brute.unfinished == Weight::ZERO {
        assert_eq!(
            claims,
            brute.weights.into_iter().map(|(name, weight)| (name, chance(weight))).collect(),
            "{}",
            resolution.check
        );
        assert!(odds.unresolved.is_zero());
        return 0.0;
    }
    assert!(odds.unresolved.p() < 1e-9);
    for name in claims.keys().chain(brute.weights.keys()) {
        let excess =
            claims.get(name).map_or(0.0, Chance::p) - chance(brute.weights.get(name).cloned().unwrap_or_default()).p();
        assert!((-1e-9..=unfinished + 1e-12).contains(&excess), "{}: {name} is off by {excess}", resolution.check);
    }
    unfinished
}

fn assert_check_agrees(check: &Check, most_dice: usize) -> f64 {
    assert_agree(&Resolution::new(check.clone()).unwrap(), &odds(check).unwrap(), most_dice)
}

#[test]
fn known_fractions() {
    for (text, expected) in [
        ("2d6 dc=7", "7/12"),
        ("4d6kh3 dc=18", "7/432"),
        ("d6r1 dc=6", "1/5"),
        ("d6ro1 dc=2", "35/36"),
        ("d20+5 adv dc=15", "319/400"),
        ("d100 dc=100", "1/100"),
        ("d66 dc=61", "1/6"),
        ("2d7 dc=14", "1/49"),
        ("pbta stat=1", "13/18"),
        ("poker-dice", "76/81"),
        ("midnight dc=2", "1/1"),
        ("traits dc=13", "0/1"),
        ("traits vs trait=0", "721/1296"),
        ("midnight vs stat=0", "5/12"),
        // Only the same five faces tie, which is 1 chance in 157.4, and the rest is shared evenly.
        ("poker-dice vs name=B", "556315/1119744"),
    ] {
        assert_eq!(odds(&check(text)).unwrap().prevails(0).unwrap().exact(), expected, "{text}");
    }
    let all_sixes = odds(&check("100d6 dc=600")).unwrap().sides.remove(0).success.unwrap();
    assert_eq!(all_sixes.exact(), format!("1/{}", BigUint::from(6_u8).pow(100)));
    assert_eq!(
        (all_sixes.p().to_bits(), all_sixes.percent().as_str()),
        (1.530_646_707_486_506_3e-78_f64.to_bits(), "<0.1%")
    );
}

#[test]
fn presets_and_contests_agree_with_brute_force() {
    let library = Library::open(None, Vec::new());
    let openings = library.list().into_iter().map(|entry| Check::start(&entry.item)).filter(|check| {
        Resolution::new(check.clone()).unwrap().dice.iter().map(|die| f64::from(die.kind.sides())).product::<f64>()
            < 50_000.0
    });
    let more = [
        "frontiers attribute=2 luck=1 doom=1 dc=1",
        "frontiers attribute=2 vs talent=2 vs attribute=1 vs modifier=-1",
        "traits trait=1 vs trait=2",
        "midnight luck=2 spend=1 vs stat=3",
        "traits trait=1 and trait=4 dc=9",
        "forged-in-the-dark dice=0 vs dice=3",
        "forged-in-the-dark dice=2 vs dice=2 vs dice=1",
        "roll-under skill=17 vs skill=3",
        "effect-2d6 bane=1",
        "oracle likelihood=-3",
        "hit-pool dice=5 dc=2",
        "3d6kl2-2dF vs d6ro1",
        "d20+5 adv dc=15",
        "3d10>=8f1-d4",
        "(2d8ro<=2+3)*d3/2",
        "3d7min3dl1[fire] vs d12",
        "d66+d100 dc=80",
        "2d10r<=2kh1<=3",
        "5e advantage=1 attack=on modifier=3 dc=15",
        "percentile skill=45 bonus=2",
        "percentile skill=60 penalty=1 vs skill=40",
        "d10-pool dice=4 dc=3",
        "ironsworn stat=2 momentum=-3",
        "ironsworn stat=1 momentum=6 burn=on",
        "percentile skill=60 dc=hard bonus=1",
        "5e attack=on modifier=3 vs advantage=1",
        "5+-d6/2-d4//3",
        "push-pool base=3 skill=-2",
        "step-dice die=12 wild=off",
    ];
    for check in openings.chain(more.map(check)) {
        assert!(assert_check_agrees(&check, 14) < 1e-8, "{check}");
    }
}

#[test]
fn endless_throws_agree_with_brute_force_to_eight_places() {
    for text in [
        "hit-pool dice=2 explode=on dc=2",
        "wild-die dice=3 dc=8",
        "2d6!kh2 dc=11",
        "2d6!dh1",
        "2d6r1kl1",
        "d6!+1 vs d6!",
        "2d8!!kh1 dc=12",
        "d8!! vs d6!!",
        "2d10!!>=12",
        "d12e>=11",
    ] {
        assert!(assert_check_agrees(&check(text), 15) < 1e-8, "{text}");
    }
}

#[test]
fn the_odds_of_a_choice_agree_with_brute_force() {
    for (text, faces, dice) in [
        ("poker-dice", &[3, 3, 1, 4, 5][..], vec![2, 3, 4]),
        ("push-pool base=2 skill=2 gear=1 dc=2", &[1, 6, 1, 2, 3], vec![2, 3, 4]),
    ] {
        let mut resolution = Resolution::new(check(text)).unwrap();
        resolution.land(faces);
        let chosen = resolution.after(&Choice::Again { side: 0, dice }).unwrap();
        assert!(assert_agree(&chosen, &odds_from_here(&chosen).unwrap(), 3) < 1e-12);
    }
}

#[test]
fn many_dice_at_once_equal_one_die_at_a_time() {
    // A term of its own for each die makes each a group, and groups are joined one by one.
    for die in ["d6", "dF", "d6ro1", "d6r3>=5f1", "d7", "d10ro1"] {
        let totals = |text: &str| odds(&check(text)).unwrap().sides[0].totals().collect::<Vec<_>>();
        assert_eq!(totals(&format!("60{die}")), totals(&[die; 60].join("+")), "{die}");
    }
}

#[test]
fn large_checks_are_answered() {
    let eight = format!("frontiers attribute=9 luck=2{}", " vs attribute=8 talent=2 doom=1".repeat(7));
    let many_terms = ["d6"; 100].join("+");
    for text in [
        "100d6!",
        "100d6dl1",
        "100d6kh50",
        "50d6 vs 50d6",
        "20d6!kh5",
        "hit-pool dice=100 explode=on dc=40",
        "wild-die dice=30",
        "fitd dice=30",
        "100d20",
        "33d1000",
        "50d100kh1",
        "20d20kh10",
        "10d10!!",
        "d10-pool dice=100",
        &eight,
        &many_terms,
    ] {
        let odds = odds(&check(text)).unwrap_or_else(|error| panic!("{text}: {error}"));
        let sum: f64 = odds.sides[0].totals().map(|(_, chance)| chance.p()).sum();
        assert!((sum - 1.0).abs() < 1e-9 && odds.unresolved.p() < 1e-9, "{text}");
    }
}

#[test]
fn odds_that_cost_too_much_are_refused_and_the_check_still_scores() {
    let check = Check::new(ruleset(r#"dice: [(id: "d", count: 100)], total: "matching(1) * sum()""#));
    assert!(odds(&check).unwrap_err().to_string().contains("too costly"));
    let mut resolution = Resolution::new(check).unwrap();
    resolution.land(&[2; 100]);
    assert_eq!(resolution.verdict().unwrap().sides[0].total, 20_000);
}

fn tally() -> impl Strategy<Value = String> {
    let kinds = [
        "sum(",
        "highest(",
        "lowest(",
        "run(",
        "matching(1, ",
        "matching(2, ",
        "matching_face(1, ",
        "matching_face(2, ",
        "count(face >= 5, ",
        "count(face % 2 == 0, ",
        "count_first(face <= 2, ",
    ];
    (select(kinds.to_vec()), select(vec!["a", "b", "a, b"])).prop_map(|(kind, groups)| format!("{kind}{groups})"))
}

fn group(most: u32, throwing: &[&'static str]) -> impl Strategy<Value = String> + use<> {
    let keeps = [
        "",
        "keep_highest: 1,",
        "keep_lowest: 2,",
        "drop_lowest: 1, drop_highest: 1,",
        r#"drop_highest: "count_first(face == 3)","#,
    ];
    (0..=most, select(keeps.to_vec()), select(throwing.to_vec()), select(vec!["", "worth: [-3, 0, 0, 1, -1, 40],"]))
        .prop_map(|(count, keep, throwing, worth)| format!("count: {count}, {keep} {throwing} {worth}"))
}

fn generated(a: &str, b: &str, tallies: &[String], more: &str) -> Check {
    let [one, two, three] = tallies else { unreachable!() };
    let fields = format!(
        r#"dice: [(id: "a", {a}), (id: "b", {b})], total: "{one} * 2 - {two}", flags: [(id: "f", when: "{three} >= 2")], {more}"#
    );
    phrase::parse_for(&ruleset(&fields), "dc=3").unwrap()
}

const ENDLESS: [&str; 4] = [
    r#"adds_die: "face == 6","#,
    r#"adds_die: "face == 3","#,
    r#"rethrow: "face == 2","#,
    r#"adds_die: "face == 1", rethrow_once: "face == 1","#,
];

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn generated_rulesets_agree_exactly(a in group(3, &[""]), b in group(2, &["", r#"rethrow_once: "face == 2","#]), tallies in vec(tally(), 3)) {
        prop_assert!(assert_check_agrees(&generated(&a, &b, &tallies, "again: (hold: true)"), 7) < 1e-12);
    }

    #[test]
    fn generated_comparisons_agree_exactly(tallies in vec(tally(), 2), tie in select(vec!["Stalemate", "First", "Last"]), sides in select(vec!["n=1 vs n=1", "n=1 vs n=0 vs n=0"])) {
        let [one, two] = &tallies[..] else { unreachable!() };
        let rules = ruleset(&format!(
            r#"inputs: [(id: "n")], dice: [(id: "a", count: 1), (id: "b", count: "n")], total: 0,
               contest: (tie: {tie}, compare: ["{one} >= 2", "-{two}"], outcomes: [(id: "far", when: "lead >= 2"), (id: "level", when: "lead == 0"), (id: "near")])"#
        ));
        prop_assert!(assert_check_agrees(&phrase::parse_for(&rules, sides).unwrap(), 4) < 1e-12);
    }

    #[test]
    fn generated_endless_rulesets_agree(a in group(2, &ENDLESS), b in group(1, &[""]), tallies in vec(tally(), 3)) {
        prop_assert!(assert_check_agrees(&generated(&a, &b, &tallies, "again: (hold: true)"), 8) < 2e-3);
    }

    #[test]
    fn generated_rulesets_of_other_dice_agree(
        sides in vec(select(vec![4, 5, 7, 8]), 2),
        keep in select(vec!["", "keep_highest: 1,", "drop_highest: 1,"]),
        throwing in select(vec!["", r#"rethrow_once: "face <= 2","#, r#"adds_die: "face == 4", compounds: true,"#]),
        tallies in vec(tally(), 3),
    ) {
        let (a, b) = (format!("count: 2, sides: {}, {keep} {throwing}", sides[0]), format!("count: 1, sides: {}", sides[1]));
        let check = generated(&a, &b, &tallies, "");
        // Dice that compound have too many numbers to count the dice of each.
        let counts_each_number = tallies.iter().any(|tally| tally.starts_with(['m', 'r']) && tally.contains("a,") | tally.contains("a)"));
        if throwing.contains("compounds") && counts_each_number {
            prop_assert!(odds(&check).unwrap_err().to_string().contains("too costly"));
        } else {
            prop_assert!(assert_check_agrees(&check, 9) < 2e-3);
        }
    }

    #[test]
    fn generated_holds_agree_exactly(a in group(4, &[""]), b in group(2, &[""]), tallies in vec(tally(), 3), faces in vec(1..=6_u16, 6), picks in vec(any::<bool>(), 6)) {
        let mut resolution = Resolution::new(generated(&a, &b, &tallies, "again: (hold: true)")).unwrap();
        let count = resolution.waiting().len();
        resolution.land(&faces[..count]);
        let dice: Vec<usize> = (0..count).filter(|&die| picks[die]).take(3).collect();
        let chosen = if dice.is_empty() { resolution } else { resolution.after(&Choice::Again { side: 0, dice }).unwrap() };
        prop_assert!(assert_agree(&chosen, &odds_from_here(&chosen).unwrap(), 3) < 1e-12);
    }
}
