//! Changing a game from the window, and going back.

use std::fs;

use bevy_egui::egui::Key;

use super::Player;
use crate::state::Games;

impl Player {
    fn headline_of(&mut self, phrase: &str) -> (i64, String) {
        self.enter(phrase);
        self.press(Key::Escape);
        let verdict = self.scored().verdict;
        (verdict.sides[0].total, verdict.headline().title)
    }
}

#[test]
fn thresholds_and_the_rate_for_excess_dice_change_with_no_ron_and_go_back() {
    let check = "frontiers attribute=14 dc=2 faces=2,2,2,2,2,2,2,2,6,6";
    let mut player = Player::new("frontiers attribute=3", 1);
    assert!(!player.sees("House rules"));
    player.click_all(&["More for this game", "Set house rules…"]);
    player.click("Raise Dice past the tenth for each automatic success");
    player.click_all(&["Raise Successes over the DC for a significant success", "Done"]);
    assert_eq!(player.headline_of(check), (4, "Slight success".into()));

    player.click_all(&["House rules", "Go back to the built-in game", "Done"]);
    assert_eq!(player.headline_of(check), (6, "Significant success".into()));
    let kept = fs::read_to_string(player.home.path().join("rulesets/infinite-frontiers.ron.old-1")).unwrap();
    assert!(!player.sees("House rules") && kept.contains("automatic success\", is: 2,"));
}

#[test]
fn a_skill_can_be_ruled_to_displace_luck_and_undoing_that_leaves_no_copy() {
    let mut player = Player::new("midnight stat=3", 1);
    for (total, is_house_rule) in [(8, true), (10, false)] {
        player.click_all(&["More for this game", "Set house rules…", "A skill takes the place of Luck", "Done"]);
        assert_eq!(player.headline_of("midnight stat=3 skill=1 luck=2 faces=4").0, total);
        assert_eq!(player.sees("House rules"), is_house_rule);
    }
}

#[test]
fn a_file_is_edited_in_the_window_and_a_mistake_loses_nothing() {
    let mut player = Player::new("pbta stat=2", 1);
    let edited = player.get::<Games>().find("pbta").unwrap().source.replace("total >= 7", "total >= 9");
    player.click_all(&["More for this game", "Copy and edit the rules file…"]);
    player.type_in("The ruleset's file", &edited.replace("stat + modifier", "stats"));
    player.click("Save and play by it");
    player.press(Key::Escape);
    player.press(Key::Escape);
    assert!(player.sees("unknown name `stats`") && player.sees("Discard and close") && !player.sees("House rules"));
    player.type_in("The ruleset's file", &edited);
    player.click_all(&["Save and play by it", "Done"]);
    assert!(player.sees("58% to succeed") && player.sees("House rules"));
}
