//! The party and the foes: groups, the turn order, kinds of stat, conditions and getting back up.

use pipfall_common::die_kind::Kind;

use crate::{
    Check, Edge,
    ruleset::Tone,
    testing::{Cast, check, verdict},
};

fn names(check: &Check) -> Vec<String> {
    (0..check.sides.len()).map(|side| check.side_name(side)).collect()
}

#[test]
fn the_party_and_the_foes_stand_for_their_members_who_play_that_game() {
    let mut cast = Cast::of(&["5e", "midnight"]);
    cast.edit("The Knight").in_cast = false;
    cast.set("The Nurse", "health", 0);
    assert_eq!(names(&cast.check("5e as=party modifier=wisdom dc=12")), ["The Ranger", "The Cleric"]);
    assert_eq!(names(&cast.check("5e as=Foes")), ["Wolf", "Goblin", "Ogre"]);
    assert_eq!(names(&cast.check("midnight as=party stat=mind dc=9")), ["The Night Porter", "The Detective"]);
    assert_eq!(cast.check("midnight as=everyone order=on").sides.len(), 6);
    assert_eq!(cast.check("d20 as=everyone").sides.len(), 11);
    assert!(cast.refusal("traits as=party").contains("no party for Rolling Traits"));
    assert!(cast.refusal("2x d20 as=everyone").contains("22 sides, past the limit of 20"));

    cast.edit("Ogre").name = "Party".into();
    assert_eq!(names(&cast.check("5e as=party")), ["Party"]);
}

#[test]
fn the_order_goes_by_total_then_by_modifier_then_by_side() {
    let ranked = verdict("d20+1 faces=9 and d20+3 faces=7 and d20+1 faces=9 and d20 faces=11 order=on");
    assert_eq!((ranked.order.as_deref(), ranked.prevails(3)), (Some(&[3, 1, 0, 2][..]), None));
    assert!(verdict("traits faces=1,2 vs faces=3,4 vs faces=6,6 order=on").contest.is_none());

    let cast = Cast::of(&["5e", "midnight"]);
    let ranked = cast.verdict("midnight as=party order=on faces=2,1,6");
    assert_eq!(ranked.sides.iter().map(|side| side.total).collect::<Vec<_>>(), [4, 4, 7]);
    let headline = ranked.headline();
    assert_eq!([headline.title, headline.means], ["The Detective goes first", "Then The Nurse, The Night Porter."]);

    let by_button = Check::initiative(&cast.check("5e").rules().clone(), &cast.0[..6]).unwrap();
    assert_eq!(by_button.to_string(), cast.check("5e as=everyone order=on label=Initiative").to_string());
    assert_eq!(by_button.sides[0].input(0), 3);
}

#[test]
fn notation_follows_the_stats_that_it_names() {
    let mut cast = Cast::of(&["5e"]);
    cast.set("Wolf", "sleight-of-hand", 5);
    for (typed, clean) in [
        ("1d8+@dexterity", "1d8+2[dexterity]"),
        ("1d8 + Dexterity - 1", "1d8+2[dexterity]-1"),
        ("@dexterity+d8", "2[dexterity]+1d8"),
        ("d20+sleight-of-hand-wisdom adv", "2d20kh1+5[sleight-of-hand]-1[wisdom]"),
        ("2d6[dexterity]+bite[teeth]", "2d6[dexterity]+4[teeth]"),
    ] {
        assert_eq!(cast.check(&format!("{typed} as=Wolf")).rules().notation.as_deref(), Some(clean));
    }
    assert!(cast.refusal("1d8+dexteriy as=Wolf").contains("did you mean `dexterity`"));

    let mut check = cast.check("1d8+dexterity as=Wolf");
    cast.set("Wolf", "dexterity", -2);
    check.refresh_sheets(&cast.0);
    assert_eq!(
        [check.to_string(), check.reusable_phrase()],
        ["1d8-2[dexterity] name=Wolf foe=on", "1d8+@dexterity as=Wolf"]
    );
}

#[test]
fn a_clicked_stat_fills_the_input_of_its_kind() {
    let mut cast = Cast::of(&["frontiers", "midnight"]);
    cast.set("The Scout", "grit", 2);
    let clicked = |start: &str, stats: &[&str]| {
        let mut check = cast.check(start);
        for stat in stats {
            check.sides[0].toggle_stat(stat).unwrap();
        }
        check.reusable_phrase().rsplit('"').next().unwrap().trim().to_owned()
    };
    let (scout, porter) = ("frontiers as='The Scout'", "midnight as='The Night Porter'");
    assert_eq!(clicked(scout, &["agility", "might"]), "attribute=might");
    assert_eq!(clicked(scout, &["locks", "security", "wits"]), "attribute=wits talent=security specialization=locks");
    assert_eq!(clicked(scout, &["agility", "grit"]), "attribute=agility talent=grit");
    assert_eq!(clicked(porter, &["agility", "mind", "agility"]), "stat=mind");
    assert_eq!(clicked(porter, &["strength", "melee"]), "stat=strength second=0 skill=melee");
    assert_eq!(clicked(porter, &["strength", "melee", "stealth"]), "stat=strength skill=stealth");
    assert!(cast.refusal(&format!("{scout} talent=might")).contains("write attribute=might"));
    assert_eq!(cast.check(&format!("{scout} specialization=grit modifier=might")).sides[0].input(2), 2);
}

#[test]
fn advantage_and_dice_join_a_check_only_where_its_game_allows() {
    let with = |phrase: &str, add: fn(&mut crate::Side) -> bool| {
        let mut check = check(phrase);
        (add(&mut check.sides[0]), check.to_string())
    };
    let advantage: fn(&mut crate::Side) -> bool = |side| side.take_edge(Edge::Advantage);
    assert_eq!(with("5e modifier=7 dc=14", advantage), (true, "fifth-edition modifier=7 advantage=1 dc=14".into()));
    assert_eq!(with("5e advantage=1", advantage), (true, "fifth-edition".into()));
    assert_eq!(with("d20+2 dc=9", advantage), (true, "2d20kh1+2 dc=9".into()));
    assert_eq!(with("2d6", advantage), (false, "2d6".into()));
    assert_eq!(with("traits trait=1", advantage), (false, "rolling-traits trait=1".into()));
    assert_eq!(
        with("5e dc=14", |side| side.add_die(Kind::new(4).unwrap())),
        (true, "fifth-edition extra_d4=1 dc=14".into())
    );
    assert_eq!(with("frontiers", |side| side.add_die(Kind::D20)), (false, "infinite-frontiers".into()));
}

#[test]
fn whoever_is_down_is_forbidden_what_their_game_says() {
    let mut cast = Cast::of(&["5e", "midnight"]);
    cast.set("Wolf", "hp", 0);
    cast.set("The Nurse", "health", 0);
    assert!(cast.refusal("5e as=Wolf damage=2 faces=9").contains("Wolf is down, and cannot attack"));
    assert!(
        cast.refusal("midnight as='The Nurse' stat=mind faces=1")
            .contains("incapacitated, and cannot make this check: try")
    );
    for allowed in ["5e as=Wolf faces=9", "d6 as='The Nurse' faces=1", "midnight dc=soak target='The Nurse' faces=1,1"]
    {
        assert!(cast.score(allowed).is_ok(), "{allowed}");
    }
    cast.edit("Ogre").conditions = vec!["prone".into(), "Down".into()];
    let rules = cast.check("5e").rules().clone();
    let conditions: Vec<_> =
        rules.conditions_of(cast.sheet("Ogre")).into_iter().map(|condition| condition.name).collect();
    assert_eq!((conditions, rules.is_down(cast.sheet("Ogre"))), (vec!["Down".into(), "Prone".into()], true));
}

#[test]
fn getting_back_up_counts_its_tries_and_needs_luck() {
    const TRY: &str = "midnight as='The Nurse' recover=on";
    let mut cast = Cast::of(&["midnight"]);
    assert!(cast.refusal(TRY).contains("is not down"));
    cast.set("The Nurse", "health", 0);
    for dc in [6, 7] {
        let failed = cast.verdict(&format!("{TRY} faces=3"));
        assert_eq!((failed.check.dc, failed.prevails(0)), (Some(dc), Some(false)));
        cast.apply(&failed);
    }
    let mut lucky = Cast(cast.0.clone());
    let up = lucky.verdict(&format!("{TRY} faces=6"));
    lucky.apply(&up);
    assert_eq!(up.consequences(), ["The Nurse: health 0 → 1"]);
    assert!(!lucky.sheet("The Nurse").stats.contains_key("failed-tries"));

    let mut unlucky = Cast(cast.0.clone());
    unlucky.set("The Nurse", "luck", 0);
    for phrase in [TRY, "midnight recover=on", "midnight luck=0 dc=7 recover=on"] {
        assert!(unlucky.refusal(&format!("{phrase} faces=6")).contains("with no Luck there is no try"), "{phrase}");
    }

    for _ in 0..2 {
        cast.apply(&cast.verdict(&format!("{TRY} faces=1")));
    }
    assert!(cast.refusal(TRY).contains("has failed 4 tries"));
    assert!(cast.refusal("midnight as='The Nurse' faces=1").contains("is dead"));
}

#[test]
fn a_contest_is_coloured_by_whether_the_party_won() {
    let cast = Cast::of(&["frontiers"]);
    let [win, lose] = ["attribute=2 faces=6,6", "attribute=1 faces=2"];
    for (sides, tone) in [
        (format!("{win} vs {lose}"), Tone::Triumph),
        (format!("{lose} vs {win}"), Tone::Dire),
        (format!("as=Raider {win} vs {lose}"), Tone::Dire),
        (format!("as=Raider {lose} vs {win}"), Tone::Triumph),
        (format!("{lose} vs as='The Scout' {win}"), Tone::Triumph),
        (format!("foe=on {win} vs as=Raider {lose}"), Tone::Mixed),
    ] {
        let verdict = cast.verdict(&format!("frontiers {sides}"));
        let has_a_flourish = (0..2).any(|side| verdict.flourish(side).is_some());
        assert_eq!((verdict.headline().tone, has_a_flourish), (Some(tone), tone == Tone::Triumph), "{sides}");
    }
}
