//! Characters, saved checks, the oracle and the journal.

use bevy_egui::egui::Key;
use egui_kittest::kittest::Queryable;
use pipfall_referee::{Stored, store::sheet_file};

use super::{Player, seed_where};

impl Player {
    pub(super) fn pick(&mut self, menu: &str, option: &str) {
        self.harness.get_by_role_and_label(bevy_egui::egui::accesskit::Role::ComboBox, menu).click();
        self.wait();
        self.harness.get_by_role_and_label(bevy_egui::egui::accesskit::Role::Button, option).click();
        self.wait();
    }

    pub(super) fn stat(&self, name: &str, stat: &str) -> i64 {
        pipfall_rules::Sheet::find(&self.store().sheets().unwrap(), name).unwrap().stats[stat]
    }
}

#[test]
fn a_saved_check_follows_the_sheet_as_its_luck_runs_down() {
    let mut player = Player::with_party("midnight dc=9", seed_where("d6", |faces| faces == [3]));
    assert!(player.sees("2 Keep your nerve 33%"));
    player.press(Key::Num2);
    player.click("Spend 2 Luck to succeed");
    assert_eq!(player.stat("The Night Porter", "luck"), 1);
    assert!(player.sees("2 Keep your nerve 0%") && player.draft().contains("luck=1"));

    player.click("Journal");
    player.click("Open Success");
    player.click("Undo spend");
    assert!(player.sees("Spend undone; it was Success") && player.sees("2 Keep your nerve 33%"));
    assert_eq!(player.scored().verdict.prevails(0), Some(false));
}

#[test]
fn a_character_is_made_played_from_the_card_and_saved_as_a_check() {
    let mut player = Player::sized("midnight dc=7", 1, bevy_egui::egui::vec2(1280.0, 1400.0));
    player.click("Sheets");
    player.click("New character");
    player.type_in("Character's name", "Ana");
    player.type_in("New stat", "Lock Picking");
    player.press(Key::Enter);
    for label in ["Raise lock-picking", "Raise lock-picking", "Raise luck", "Save character"] {
        player.click(label);
    }
    player.click_all(&["Play: Ana", "Lock picking 2"]);
    assert_eq!(player.draft(), "surviving-midnight name=Ana stat=2 luck=1 dc=7");
    player.type_in("Label", "Open up");
    player.click_all(&["Save this check", "Save"]);
    assert_eq!(player.get::<Stored>().saved[0].phrase, "surviving-midnight as=Ana stat=lock-picking dc=7");
    player.change_meter("Luck 1", "+1");
    assert!(player.sees("1 Open up 67%"));
}

#[test]
fn the_last_point_is_asked_about_before_it_goes() {
    let mut player = Player::new("2d6", 1);
    player.click("Add sample characters");
    player.enter("midnight as='The Night Porter' spend=3");
    assert!(player.sees("your last Luck") && player.stat("The Night Porter", "luck") == 3);
    player.press(Key::Enter);
    assert_eq!(player.stat("The Night Porter", "luck"), 0);
}

#[test]
fn removal_can_be_undone_and_an_import_asks_before_it_overwrites() {
    let mut player = Player::new("2d6", 1);
    for label in ["Add sample characters", "Sheets", "More for The Scout", "Remove"] {
        player.click(label);
    }
    assert_eq!(player.get::<Stored>().sheets.len(), 8);
    player.click("Undo");
    let mut scout = (**pipfall_rules::Sheet::find(&player.get::<Stored>().sheets, "The Scout").unwrap()).clone();
    scout.stats["agility"] = 9;
    let path = player.home.path().join("scout.ron");
    std::fs::write(&path, sheet_file::write(&scout)).unwrap();
    player.drop_file(path);
    player.click("Keep both");
    assert_eq!((player.stat("The Scout", "agility"), player.stat("The Scout 2", "agility")), (4, 9));
}

#[test]
fn the_oracle_takes_a_question_and_the_journal_takes_notes_and_corrections() {
    let mut player = Player::new("traits dc=13", 1);
    player.click("Oracle");
    player.type_in("Question", "Is it locked?");
    player.click("Likely 75.0%");
    player.click("Ask");
    assert_eq!(player.scored().verdict.check.to_string(), "oracle likelihood=1 label=\"Is it locked?\"");

    player.click("Throw");
    player.click("Journal");
    player.type_in("New note", "Rain on the roof");
    player.press(Key::Enter);
    player.type_in("Search", "traits");
    assert!(player.sees("1 entry"));
    for label in ["Open Failure", "Lower corrected DC", "Correct the DC", "Strike out", "Replay"] {
        player.click(label);
    }
    assert!(player.sees("DC corrected from 13 to 12") && player.sees("Struck out") && player.sees("REPLAY"));
    assert_eq!(player.journal().len(), 3);
}

#[test]
fn an_offer_that_the_oracle_passed_over_is_taken_from_the_journal() {
    let mut player = Player::with_party("midnight dc=9", seed_where("d6", |faces| faces == [3]));
    player.press(Key::Num2);
    for label in ["Oracle", "Ask"] {
        player.click(label);
    }
    assert!(player.sees("the offer stays on its journal entry"));
    for label in ["Odds", "Spend…", "Spend 2 Luck to succeed"] {
        player.click(label);
    }
    assert_eq!((player.stat("The Night Porter", "luck"), player.journal()[0].success), (1, Some(true)));
}

#[test]
fn again_follows_a_rename() {
    let mut player = Player::with_party("frontiers", 1);
    player.press(Key::Num1);
    for label in ["Sheets", "More for The Scout", "Edit"] {
        player.click(label);
    }
    player.type_in("Character's name", "Wren");
    for label in ["Save character", "Odds"] {
        player.click(label);
    }
    player.throw_again();
    assert!(player.journal()[1].subject.starts_with("Wren"), "{:?}", player.journal()[1].subject);
}
