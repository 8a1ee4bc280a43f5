//! The first start's one question, the chooser later on, and the hints.

use bevy_egui::egui::Key;
use pipfall_referee::Stored;

use super::{Player, clear_view::SIZES};
use crate::{panels::GameChooser, settings::Settings};

const HAND: &str = "hold the dice, shake them";
const COINS: &str = "Click a coin";

impl Player {
    pub fn starting_for_the_first_time(size: bevy_egui::egui::Vec2) -> Self {
        let mut player = Self::sized("frontiers attribute=3", 1, size);
        *player.get_mut() = GameChooser::for_a_first_start();
        player.wait();
        player
    }
}

#[test]
fn a_first_throw_is_two_clicks_away_with_a_character_and_something_at_stake() {
    for (game, size) in ["Infinite Frontiers", "Rolling Traits", "Surviving Midnight"].into_iter().zip(SIZES) {
        let mut player = Player::starting_for_the_first_time(size);
        assert!(player.sees("What do you play?") && player.cut_words().is_empty(), "{:?}", player.cut_words());
        player.click_all(&[game, "Throw"]);
        let check = player.scored().verdict.check;
        assert_eq!(check.rules().name, game);
        assert!(check.sides[0].sheet.is_some() && check.label.is_some() && check.effective_dc().is_some(), "{check}");
    }
}

#[test]
fn a_game_is_found_and_chosen_by_keyboard_and_a_later_change_adds_no_characters() {
    let mut player = Player::new("2d6", 1);
    player.click("Change game");
    player.keep_typing("zzz");
    assert!(player.sees("No game matches"));
    player.type_in("Search the games", "d20 advantage");
    player.press(Key::Enter);
    player.press(Key::Space);
    assert_eq!(player.scored().verdict.check.rules().name, "Fifth edition");
    assert!(player.get::<Stored>().sheets.is_empty());
    player.click_all(&["Change game", "Plain dice"]);
    assert_eq!(player.draft(), "2d6");
}

#[test]
fn the_hand_and_then_the_coins_are_taught_once() {
    let mut player = Player::new("midnight stat=9 luck=2 dc=4", 1);
    for (stat, hints) in [(8, [true, false]), (7, [false, true]), (6, [false, false])] {
        player.call_up(&format!("midnight stat={stat} luck=2 dc=4"));
        assert_eq!([HAND, COINS].map(|hint| player.sees(hint)), hints);
        player.press(Key::Space);
    }
    assert_eq!(player.get::<Settings>().hints_seen, ["hand", "coins"]);
}
