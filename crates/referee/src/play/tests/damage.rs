//! Damage as part of one play: its dice, its seed and its replay.

use pipfall_dice::Handling;
use pipfall_rules::{Check, Choice, Library, testing::check};

use crate::play::{Play, Source};

fn with_damage(text: &str, seed: u64) -> Play {
    let mut play = Play::new(check(text), seed, None).unwrap();
    play.run_with_damage().unwrap();
    play
}

#[test]
fn damage_dice_do_not_repeat_the_attacks() {
    let repeats =
        |seed| matches!(with_damage("d20 damage=d20", seed).faces()[..], [attack, damage] if attack == damage);
    let same = (0..60).filter(|&seed| repeats(seed)).count();
    assert!(same < 12, "{same} of 60 throws gave one face twice, where about 3 should");
}

#[test]
fn an_attack_replays_with_its_damage() {
    let library = Library::open(None, Vec::new());
    let mut chosen = Play::new(check("d100 damage=3d6!+d13"), 3, None).unwrap();
    chosen.run().unwrap();
    chosen.choose(Choice::Damage { side: 0 }).unwrap();
    chosen.prepare_later_throw(Handling::default(), Some(77));
    chosen.run().unwrap();
    chosen.choose(Choice::Halve).unwrap();

    for first in [
        chosen,
        with_damage("5e modifier=30 dc=5 damage=2d4", 1),
        with_damage("heal=2d8", 1),
        with_damage("d6 damage=2", 1),
    ] {
        let mut again = Play::from_code(&first.recording().code(), &library).unwrap();
        again.run().unwrap();
        let damage = |play: &Play| play.scored().unwrap().verdict.damage.unwrap();
        assert_eq!((again.source, again.faces(), damage(&again)), (Source::Replayed, first.faces(), damage(&first)));
    }
}

#[test]
fn a_hit_that_is_corrected_to_a_miss_deals_nothing_until_it_is_corrected_back() {
    let hit = Play::new(check("d20 dc=10 damage=d8 faces=12,5"), 0, None).unwrap();
    let at_dc = |play: &Play, dc| play.for_check(Check { dc: Some(dc), ..hit.check.clone() }).unwrap();
    let total = |play: &Play| play.scored().unwrap().verdict.damage.map(|damage| damage.total);
    let miss = at_dc(&hit, 15);
    assert_eq!([total(&hit), total(&miss), total(&at_dc(&miss, 12))], [Some(5), None, Some(5)]);
}
