//! Spends, ticks, damage and conditions are made with their result, and undone in one way.

use pipfall_rules::SeenBy;
use proptest::{prelude::*, test_runner::RngSeed};

use super::TestHome;
use crate::store::{
    Amendment, ClockEdit, Edit, EffectKind, ExportFormat, Filter, OrderEdit, StoryOptions, WaitingEdits,
};

const HIT_FOR_8: &str = "d20+5 dc=armour target=Wolf damage=1d8+3 faces=15,5";

impl TestHome {
    fn with_a_wolf() -> Self {
        let home = Self::new();
        home.add_foe("Wolf hp 11 armour 13");
        home
    }

    fn hp(&self) -> i64 {
        self.sheet("Wolf").stats["hp"]
    }

    fn undo(&self, entry: i64, only: Option<EffectKind>) -> bool {
        self.store.apply(&Edit::Undo { entry, only }).is_ok()
    }
}

#[test]
fn damage_is_stored_with_its_result_stops_at_zero_and_is_undone_by_what_it_took() {
    let home = TestHome::with_a_wolf();
    let [first, second] = [(); 2].map(|()| home.record(HIT_FOR_8).unwrap());
    let entry = home.store.entry(second).unwrap();
    assert_eq!(entry.remarks().pop().unwrap(), "Wolf takes 8 damage: hp 3 → 0, and is down");
    assert!(entry.body.lines().last().unwrap().starts_with("Damage: [5]"), "{}", entry.body);
    assert_eq!(home.entries(&Filter { words: "wolf down".into(), ..Filter::default() }).len(), 1);
    assert_eq!(home.entries(&Filter { character: Some(2), ..Filter::default() }).len(), 2);

    assert!(home.undo(second, Some(EffectKind::Damage)) && !home.undo(second, None));
    assert_eq!((home.hp(), &home.store.entry(second).unwrap().result["damage"]["undone"]), (3, &true.into()));
    home.store.change_meter(2, "HP", 5).unwrap();
    assert!(home.undo(first, None));
    assert_eq!(home.hp(), 11, "it stops at the top");
}

#[test]
fn damage_dice_are_in_the_chart_of_faces() {
    let home = TestHome::with_a_wolf();
    home.record("d20 dc=1 target=Wolf damage=3d8").unwrap();
    let counts = home.store.face_counts(&Filter::default()).unwrap();
    let thrown: Vec<(u16, u64)> = counts.iter().map(|(kind, faces)| (kind.sides(), faces.iter().sum())).collect();
    assert_eq!(thrown, [(8, 3), (20, 1)]);
}

#[test]
fn a_stat_that_is_added_in_private_is_not_on_the_public_sheet_until_it_is_used_in_public() {
    let home = TestHome::new();
    let edit = Edit::SetStat { character: 1, stat: "health".into(), value: 4 };
    home.store.apply_seen_by(&edit, SeenBy::ThrowerAndHost).unwrap();
    let public = || home.store.public_values().unwrap().0[0].stats.get("health").copied();
    assert_eq!(public(), None);
    home.record("damage=1 target=Ana").unwrap();
    assert_eq!(public(), Some(3));
}

#[test]
fn a_corrected_dc_takes_the_damage_back_and_deals_it_again() {
    let home = TestHome::with_a_wolf();
    let id = home.record(HIT_FOR_8).unwrap();
    for (dc, hp) in [(15, 3), (25, 11), (20, 3)] {
        home.amend(id, Amendment::CorrectDc(dc)).unwrap();
        assert_eq!(home.hp(), hp, "{dc}");
    }
}

#[test]
fn one_undo_takes_back_the_spend_the_ticks_and_the_damage_that_the_spend_bought() {
    let home = TestHome::with_a_wolf();
    home.store.edit_clock(&ClockEdit::Set { name: "Hunt".into(), size: 4, boxes: None }).unwrap();
    let id = home.record("midnight as=Ana stat=agility spend=2 dc=9 clock=Hunt target=Wolf damage=2 faces=1").unwrap();
    let numbers = || (home.luck(), home.store.clocks().unwrap()[0].filled, home.hp());
    assert_eq!(numbers(), (1, 1, 9));
    assert!(home.undo(id, None));
    assert_eq!((numbers(), &*home.store.entry(id).unwrap().title), ((3, 0, 11), "Miss"));
}

#[test]
fn failed_tries_are_counted_forgiven_by_healing_and_back_when_that_is_undone() {
    let home = TestHome::new();
    home.store.set_stat(home.ana.id, "health", 0).unwrap();
    let before = home.sheet("Ana");
    let failure = home.record("midnight as=Ana recover=on faces=1").unwrap();
    let after_a_failure = home.sheet("Ana");
    assert_eq!(home.store.entry(failure).unwrap().remarks().pop().unwrap(), "Ana has failed 1 of 4 tries");

    let by_hand = || home.store.change_meter(home.ana.id, "health", 2).and_then(|_| home.store.newest_entry());
    for get_up in [&by_hand as &dyn Fn() -> _, &|| home.record("midnight as=Ana recover=on faces=6"), &|| {
        home.record("heal=2 target=Ana")
    }] {
        let entry = get_up().unwrap();
        assert_eq!(home.sheet("Ana").stats.len(), before.stats.len());
        assert!(home.undo(entry, None));
        assert_eq!(home.sheet("Ana").stats, after_a_failure.stats);
    }
    assert!(home.undo(failure, None));
    assert_eq!(home.sheet("Ana").stats, before.stats);
}

#[test]
fn a_condition_is_journalled_and_undone_and_one_that_follows_a_meter_cannot_be_ended() {
    let home = TestHome::with_a_wolf();
    for name in ["Poisoned", "poisoned"] {
        home.store.set_condition(2, name, true).unwrap();
    }
    let entries = home.entries(&Filter::default());
    assert_eq!((entries.len(), entries[0].change_in_words()), (1, "Wolf · Condition added: poisoned".into()));
    assert!(home.undo(1, None) && home.sheet("Wolf").conditions.is_empty());
    home.store.change_meter(2, "hp", -99).unwrap();
    assert!(home.store.set_condition(2, "down", false).unwrap_err().to_string().contains("because of a meter"));
    assert!(home.store.set_condition(2, " ", true).is_err() && home.store.change_meter(2, "mana", 1).is_err());
}

#[test]
fn damage_that_waits_shows_on_the_sheet_and_is_dealt_once() {
    let home = TestHome::with_a_wolf();
    WaitingEdits::open(Some(home.folder.path())).push(home.throw(HIT_FOR_8), &home.store);
    let shown = || home.store.sheets_in_play().unwrap()[1].stats["hp"];
    assert_eq!((shown(), home.hp()), (3, 11));
    home.store.take_in(&mut WaitingEdits::open(Some(home.folder.path()))).unwrap();
    assert_eq!((shown(), home.hp()), (3, 3));
}

#[test]
fn private_damage_and_conditions_keep_their_public_values_until_they_are_revealed() {
    let home = TestHome::with_a_wolf();
    let public = || {
        let wolf = home.store.public_values().unwrap().0.remove(1);
        (wolf.stats["hp"], wolf.conditions.join(" "))
    };
    let in_private = |edit: Edit| home.store.apply_seen_by(&edit, SeenBy::ThrowerAndHost).unwrap();
    home.store.set_condition(2, "prone", true).unwrap();
    let hit = home.record(&format!("{HIT_FOR_8} private=on")).unwrap();
    in_private(Edit::SetCondition { character: 2, name: "prone".into(), on: false });
    in_private(Edit::SetCondition { character: 2, name: "charmed".into(), on: true });
    in_private(Edit::ChangeMeter { character: 2, stat: "hp".into(), amount: -1 });
    assert_eq!((public(), home.hp()), ((11, "prone".into()), 2));
    for (entry, known) in [(hit, (3, "prone")), (hit + 1, (3, "")), (hit + 2, (3, "charmed"))] {
        home.store.apply(&Edit::Reveal { entry }).unwrap();
        assert_eq!(public(), (known.0, known.1.to_owned()));
    }
    home.record("damage=1 target=Wolf").unwrap();
    assert_eq!(public().0, 1);
}

#[test]
fn every_export_has_the_damage_the_conditions_and_the_order() {
    let home = TestHome::with_a_wolf();
    home.record("d20 as=Wolf faces=3 and d20 as=Ana faces=9 order=on").unwrap();
    home.record(HIT_FOR_8).unwrap();
    home.store.set_condition(2, "prone", true).unwrap();
    for _ in 0..2 {
        home.store.apply(&Edit::Order(OrderEdit::Next)).unwrap();
    }
    for (format, parts) in [
        (ExportFormat::Markdown, ["Wolf takes 8 damage: hp 11 → 3", "- prone", "Round 2"]),
        (ExportFormat::Csv, ["Wolf takes 8 damage: hp 11 → 3", "prone,,,Condition added", "Round 2"]),
        (ExportFormat::Json, [r#""kind":"damage""#, r#""field":"prone""#, r#""names":["Ana","Wolf"]"#]),
        (ExportFormat::Html(StoryOptions::default()), ["Wolf takes 8 damage.", "Wolf is prone.", "Ana, then Wolf."]),
    ] {
        let export = home.export(format);
        assert!(parts.iter().all(|part| export.contains(part)), "{export}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(24), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn undoing_keeps_a_meter_within_its_ends_and_from_last_to_first_restores_it(
        changes in prop::collection::vec((-14_i64..14, any::<bool>()), 1..8),
        start in 0_usize..8,
    ) {
        let home = TestHome::with_a_wolf();
        for &(amount, is_thrown) in &changes {
            match (is_thrown, amount) {
                (true, ..0) => _ = home.record(&format!("damage={} target=Wolf", -amount)).unwrap(),
                (true, _) => _ = home.record(&format!("heal={amount} target=Wolf")).unwrap(),
                (false, _) => _ = home.store.change_meter(2, "hp", amount).unwrap(),
            }
        }
        let mut entries: Vec<i64> = (1..=home.store.newest_entry().unwrap()).rev().collect();
        let shift = start % entries.len().max(1);
        entries.rotate_left(shift);
        for entry in entries {
            home.undo(entry, None);
            prop_assert!((0..=11).contains(&home.hp()));
        }
        prop_assert!(shift > 0 || home.hp() == 11);
    }
}
