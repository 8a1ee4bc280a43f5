//! Damage and healing: who takes how much, and what is refused.

use crate::{
    Check, Choice, Offer, Resolution, StoredCheck,
    testing::{Cast, PRESETS},
};

const LONGBOW: &str = "5e as='The Ranger' modifier=longbow attack=on damage=1d8+@dexterity dc=armour target=Wolf";
const REVOLVER: &str =
    "midnight as='The Detective' stat=agility skill=ranged second=0 damage=2 dc=dodge target=Cultist";

fn cast() -> Cast {
    let mut cast = Cast::of(&["5e", "midnight", "four-degrees"]);
    cast.set("The Knight", "hp", 40);
    cast
}

#[test]
fn damage_follows_the_outcome_and_stops_at_the_meters_end() {
    let cast = cast();
    for (phrase, expected) in [
        (&*format!("{LONGBOW} faces=6,5"), Some("8 damage to Wolf: hp 11 → 3")),
        (&format!("{LONGBOW} faces=5"), None),
        (&format!("{LONGBOW} faces=5,8"), None),
        (&format!("{LONGBOW} faces=20,5,6"), Some("14 damage to Wolf: hp 11 → 0, down")),
        ("four-degrees modifier=9 dc=10 damage=1d6+2 target=Ogre faces=11,3", Some("10 damage to Ogre: hp 59 → 49")),
        ("d20 dc=5 damage=1d4-3 target=Wolf faces=5,1", Some("0 damage to Wolf: hp 11 → 11")),
        ("d20 dc=5 damage=1d4 + 3 target=Cultist faces=5,1", Some("4 damage to Cultist: health 3 → 0, down")),
        ("5e attack=on damage=2d6kh1+1 faces=20,1,2,5,3", Some("8 damage")),
        ("d20 name=Ana damage=3 faces=9 vs d20 as=Wolf damage=1d4 faces=8", Some("3 damage to Wolf: hp 11 → 8")),
        ("d20 name=Ana damage=3 faces=7 vs d20 as=Wolf damage=1d4 faces=8,2", Some("2 damage to Ana")),
        ("d20 damage=3 faces=8 vs d20 as=Wolf faces=8", None),
        ("heal=1d8+wisdom as='The Cleric' target='The Knight' faces=6", Some("9 healing for The Knight: hp 40 → 44")),
        ("5e as='The Knight' dc=5 heal=2 faces=10", Some("2 healing for The Knight: hp 40 → 42")),
        (&format!("{REVOLVER} faces=1,2"), Some("2 damage to Cultist: health 3 → 1")),
        (&format!("{REVOLVER} faces=1,3"), None),
    ] {
        assert_eq!(cast.verdict(phrase).damage.map(|damage| damage.line()).as_deref(), expected, "{phrase}");
    }
}

#[test]
fn damage_that_cannot_be_dealt_is_refused_with_its_cause() {
    let mut cast = cast();
    cast.edit("Goblin").stats.shift_remove("hp");
    for (phrase, cause) in [
        (&*format!("{LONGBOW} faces=20,5"), "needs 3: the faces of its damage"),
        (&format!("{LONGBOW} faces=15,5,5"), "needs 2"),
        (&format!("{LONGBOW} faces=15,9"), "9 is not a face of a d8"),
        (&LONGBOW.replace("Wolf", "?"), "no target yet"),
        (&LONGBOW.replace("Wolf", "Goblin"), "Goblin has no `hp`"),
        (&LONGBOW.replace("armour", "armor"), "did you mean `armour`"),
        (&LONGBOW.replace(" target=Wolf", ""), "add target=NAME"),
        ("d20 damage=1d6 target=Wolf", "this check has no DC"),
        ("d20 damage=1d6 heal=2", "not both"),
        ("d20 damage=1d8+@might", "no character to look it up in"),
        ("d20 damage=", "has no value"),
        ("d20 damage=d20+1>=5", "ends in a DC"),
        ("5e damage=60d6", "past the limit of 100 dice"),
        ("5e as=party dc=5 damage=2", "only one side of a group"),
        ("d20 damage=2 vs d20 target=Wolf", "the loser takes the damage"),
        ("d20 damage=2 order=on", "deals no damage"),
        ("damage=2 vs d20", "thrown by itself"),
    ] {
        let refusal = cast.refusal(phrase);
        assert!(refusal.contains(cause), "{phrase}: {refusal}");
    }
}

#[test]
fn damage_is_the_next_throw_on_offer_and_can_be_halved() {
    let mut attack = Resolution::new(cast().check(LONGBOW)).unwrap();
    attack.land(&[14]);
    assert_eq!((attack.offers(), attack.damage_words(0)), (vec![Offer::Damage { side: 0 }], "Throw damage".into()));
    assert!(attack.after(&Choice::Halve).is_err() && attack.verdict().unwrap().effects().is_empty());

    let mut dealt = attack.after(&Choice::Damage { side: 0 }).unwrap();
    assert_eq!(dealt.in_tray().check.subject(), "The Ranger · Damage to Wolf");
    dealt.land(&[6]);
    assert_eq!(dealt.verdict().unwrap().in_tray().sides[0].arithmetic(), "6 rolled + 3 dexterity = 9");
    assert!(dealt.offers().is_empty() && dealt.after(&Choice::Damage { side: 0 }).is_err());

    let total = |resolution: &Resolution| resolution.verdict().unwrap().damage.unwrap().total;
    let halved = dealt.after(&Choice::Halve).unwrap();
    assert_eq!([total(&dealt), total(&halved), total(&halved.after(&Choice::Halve).unwrap())], [9, 4, 9]);
}

#[test]
fn every_phrase_of_a_fight_reads_back_and_is_stored_whole() {
    let cast = cast();
    for phrase in [
        LONGBOW,
        REVOLVER,
        &LONGBOW.replace("Wolf", "?"),
        &REVOLVER.replace("Cultist", "?"),
        &format!("{} hide=dc", LONGBOW.replace("Wolf", "?")),
        "heal=1d8+wisdom as='The Cleric' target='The Knight'",
        "1d20+@dexterity-charisma>=12 as='The Ranger' damage='2d6[cold iron]'",
        "5e as=everyone order=on",
        "midnight luck=2 recover=on",
        "d20 foe=on vs d20",
    ] {
        let check = cast.check(phrase);
        let again = cast.check(&check.reusable_phrase());
        assert_eq!((again.reusable_phrase(), again.to_string()), (check.reusable_phrase(), check.to_string()));
        if check.has_open_target() {
            continue;
        }
        let recorded = PRESETS.with(|presets| presets.read_recorded(&check.to_string(), check.rules().revision));
        assert_eq!(recorded.unwrap().to_string(), check.to_string());
        let rules = Some(check.rules()).filter(|rules| rules.is_game());
        let restored = StoredCheck::new(&check).restore(rules, &cast.0).unwrap();
        assert_eq!(restored.to_string(), Check { audience: restored.audience, ..check }.to_string());
    }
}

#[test]
fn an_old_hit_is_scored_again_with_the_meter_that_it_met() {
    let mut cast = cast();
    let check = cast.check(&format!("{LONGBOW} faces=6,5"));
    let stored = StoredCheck::new(&check);
    cast.set("Wolf", "hp", 1);
    let again = Resolution::entered(stored.restore(Some(check.rules()), &cast.0).unwrap()).unwrap();
    assert_eq!(again.verdict().unwrap().damage.unwrap().line(), "8 damage to Wolf: hp 11 → 3");
}

#[test]
fn a_meter_above_the_usual_keeps_its_maximum_through_damage() {
    let mut cast = cast();
    cast.set("The Nurse", "health", 9);
    cast.apply(&cast.verdict("damage=5 target='The Nurse' faces="));
    cast.apply(&cast.verdict("heal=20 target='The Nurse' faces="));
    assert_eq!(cast.sheet("The Nurse").stats["health"], 9);
}

#[test]
fn an_attack_is_called_a_hit_or_a_miss() {
    let titles = ["faces=5", "faces=6,1", "faces=20,1,1"]
        .map(|faces| cast().verdict(&format!("{LONGBOW} {faces}")).headline().title);
    assert_eq!(titles, ["Miss", "Hit", "Critical hit"]);
    assert_eq!(
        cast().check("heal=1d8+wisdom as='The Cleric' target=Wolf").subject(),
        "The Cleric · Healing 1d8+wisdom → Wolf"
    );
}
