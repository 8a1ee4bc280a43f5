//! Setting checks up, throwing them, and reading the result.

use std::fs;

use bevy_egui::egui::{Key, accesskit::Live};
use egui_kittest::kittest::{NodeT, Queryable};
use pipfall_rules::testing::source;

use super::{Player, rolled};
use crate::{
    settings::Settings,
    state::{Current, Games},
};

#[test]
fn the_panel_builds_a_check_and_its_pool_and_odds_follow() {
    let mut player = Player::new("frontiers attribute=9", 1);
    for label in [
        "Raise Talent",
        "Raise Luck dice",
        "Raise Luck dice",
        "Raise Luck dice",
        "Raise Doom dice",
        "Lower Modifier",
        "Setbacks on",
    ] {
        player.click(label);
    }
    player.click("Difficulty");
    player.harness.get_by_label_contains("Near-Impossible").click();
    player.wait();
    player.click("Difficulty");
    assert_eq!(player.draft(), "infinite-frontiers attribute=9 talent=1 modifier=-1 luck=3 doom=1 setbacks=off dc=5");
    // Two or more successes in ten dice: 1 − (2/3)^10 − 10 (1/3) (2/3)^9.
    for text in [
        "10 dice + 3 automatic",
        "90% to get 5 successes",
        "Near-Impossible 5 90%",
        "Daunting 4 98%",
        "People will tell stories",
    ] {
        assert!(player.sees(text), "{text}");
    }
    player.press(Key::Escape);
    player.press(Key::O);
    assert!(!player.sees("90%"));
}

#[test]
fn sides_are_added_up_to_the_games_limit_and_removed() {
    let mut player = Player::new("traits trait=2 dc=7", 1);
    player.click_all(&["More for this check", "An opponent", "More for this check"]);
    assert!(!player.sees("An opponent") && !player.sees("A companion") && !player.sees("Difficulty"));
    player.press(Key::Escape);
    player.type_in("Name of side 2", "Old Tom ");
    player.click("Throw");
    assert_eq!(player.scored().verdict.check.to_string(), "rolling-traits trait=2 vs name=\"Old Tom\" trait=3");
    player.click_all(&["Chips for Aggressor", "Remove Aggressor", "More for this check", "A companion"]);
    player.click_all(&["Chips for Everybody", "Raise Modifier"]);
    assert!(player.draft().ends_with("trait=3 modifier=1 and trait=3 modifier=1 dc=7"));
}

#[test]
fn an_optional_input_can_be_zero_or_absent_and_any_dc_has_its_band() {
    let mut player = Player::new("midnight stat=1 luck=2 dc=9", 1);
    player.click("Raise Second stat");
    player.harness.get_by_label("DC").focus();
    player.harness.step();
    player.press(Key::ArrowUp);
    assert_eq!(player.draft(), "surviving-midnight stat=1 second=0 luck=2 dc=10");
    assert_eq!(player.harness.get_by_label("Difficulty").value().as_deref(), Some("Hard"));
    player.click("Lower Second stat");
    assert_eq!(player.draft(), "surviving-midnight stat=1 luck=2 dc=10");
    player.click("More for this game");
    player.click("Get back up: second try");
    assert_eq!(player.draft(), "surviving-midnight luck=2 dc=7 recover=on label=\"Get back up\"");
}

#[test]
fn the_result_waits_for_the_dice_and_is_announced() {
    let mut player = Player::new("2d6+1 dc=2", 9);
    player.harness.key_press(Key::Space);
    player.harness.run_steps(5);
    assert!(player.get::<Current>().is_flying() && !player.sees("needed 2") && player.journal().is_empty());
    player.wait();
    let faces = rolled("2d6", 9);
    let arithmetic = format!("({} + {}) + 1 = {}, needed 2", faces[0], faces[1], faces[0] + faces[1] + 1);
    let spoken = player.harness.get_by(|node| node.live() == Live::Polite).accesskit_node().value().unwrap();
    assert!(spoken.contains("Success") && spoken.contains(&arithmetic), "{spoken}");
}

#[test]
fn throwing_again_while_dice_fly_neither_loses_nor_doubles_a_result() {
    let mut player = Player::new("8d6!", 20);
    for frames in [0, 3, 0, 1] {
        player.harness.key_press(Key::Space);
        player.harness.run_steps(frames);
    }
    player.wait();
    player.click("Odds");
    player.throw_again();
    let faces = |entry: &pipfall_referee::store::JournalEntry| {
        serde_json::from_value::<Vec<u16>>(entry.result["sides"][0]["faces"].clone()).unwrap()
    };
    assert_eq!(
        player.journal().iter().map(faces).collect::<Vec<_>>(),
        (20..25).map(|seed| rolled("8d6!", seed)).collect::<Vec<_>>()
    );
}

#[test]
fn a_bad_phrase_keeps_its_text_and_typing_triggers_no_shortcut() {
    let mut player = Player::new("2d6", 1);
    player.enter("traits trat=3");
    player.press(Key::Space);
    player.press(Key::M);
    assert!(player.sees("did you mean `trait`?") && !player.get::<Settings>().muted);
    let typed = player.harness.get_by_label("Quick check").value();
    assert_eq!((typed.as_deref(), player.journal().len()), (Some("traits trat=3"), 0));
    player.enter("traits trait=3");
    assert!(!player.sees("did you mean"));
    assert_eq!((player.draft(), player.faces()), ("rolling-traits trait=3".to_owned(), rolled("2d6", 1)));
}

#[test]
fn real_dice_are_scored_and_marked_as_entered() {
    let mut player = Player::new("traits trait=5 dc=7", 1);
    player.click_all(&["More for this check", "Score real dice"]);
    player.type_in("Faces", "1");
    player.click("Score these faces");
    assert!(player.sees("has 1 face, and this check needs 2"));
    player.type_in("Faces", "1 1");
    player.press(Key::Enter);
    assert!(player.sees("ENTERED") && player.sees("A comic moment"));
    assert!(player.scored().throw.is_none());
}

#[test]
fn the_window_audits_the_dice_without_waiting_for_it() {
    let mut player = Player::new("2d6", 1);
    player.click("Settings");
    player.harness.get_by_label("Quick audit").click_accesskit();
    player.wait();
    while !player.sees("Face counts") {
        assert!(player.sees("of 10000 dice"));
        player.harness.step();
    }
    assert!(player.sees("5000 dice thrown"));
}

#[test]
fn a_copied_preset_reloads_and_survives_a_bad_save() {
    let mut player = Player::new("pbta stat=2", 1);
    let path = player.home.path().join("rulesets/pbta.ron");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    assert!(player.sees("83% to succeed"));
    let edited = player.get::<Games>().find("pbta").unwrap().source.replace("total >= 7", "total >= 9");
    for (text, error_shown) in [(edited.clone(), false), (edited.replace("stat + modifier", "stats"), true)] {
        fs::write(&path, text).unwrap();
        player.get_mut::<Games>().reload();
        player.wait();
        assert_eq!((player.sees("58% to succeed"), player.sees("unknown name `stats`")), (true, error_shown));
    }
}

#[test]
fn an_imported_ruleset_is_ready_to_throw_and_its_errors_are_messages() {
    let mut player = Player::new("2d6", 1);
    let path = player.home.path().join("dropped.ron");
    fs::write(&path, source(r#"inputs: [(id: "ways")], dice: [(id: "d", count: 1)], total: "sum() / ways""#)).unwrap();
    player.drop_file(path);
    player.press(Key::Space);
    assert!(player.sees("Imported Test") && player.sees("division by zero") && player.journal().is_empty());
    player.click("Raise Ways");
    player.click("Throw");
    assert_eq!(player.faces(), rolled("d6", 2));
}
