//! Typing never turns into shortcuts, and no stray key spends.

use bevy_egui::egui::Key;
use pipfall_referee::Stored;

use super::{Player, seed_where};
use crate::settings::Settings;

const SENTENCE: &str = "so I am in room 4";

impl Player {
    /// The Night Porter has just missed by 2, with 3 Luck.
    fn with_an_offer() -> Self {
        let mut player = Self::with_party("midnight dc=9", seed_where("d6", |faces| faces == [3]));
        player.press(Key::Num2);
        assert!(player.sees("Spend 2 Luck to succeed"));
        player
    }

    /// A hint that has been seen is noted among the settings, and no key did that.
    fn has_the_usual_settings(&self) -> bool {
        let mut settings = self.get::<Settings>().clone();
        settings.hints_seen.clear();
        settings == Settings::default()
    }

    fn luck(&self) -> i64 {
        self.get::<Stored>().sheets.iter().find(|sheet| sheet.name == "The Night Porter").unwrap().stats["luck"]
    }
}

#[test]
fn a_note_keeps_the_focus_after_enter() {
    let mut player = Player::with_an_offer();
    player.click("Journal");
    player.type_in("New note", "The door gives");
    player.press(Key::Enter);
    player.keep_typing(SENTENCE);
    player.press(Key::Enter);
    let notes: Vec<String> = player.journal().into_iter().map(|entry| entry.note).collect();
    assert_eq!(notes, ["", "The door gives", SENTENCE]);
    assert!(player.has_the_usual_settings() && player.luck() == 3);
}

#[test]
fn after_a_field_vanishes_the_shortcuts_wait_for_escape() {
    let mut player = Player::new("2d6", 1);
    player.click("Oracle");
    player.type_in("Question", "Is it locked?");
    player.press(Key::Enter);
    player.keep_typing(SENTENCE);
    assert!(player.journal().len() == 1 && player.has_the_usual_settings() && player.sees("shortcuts are off"));
    player.press(Key::Escape);
    player.press(Key::Space);
    assert!(player.journal().len() == 2 && !player.sees("shortcuts are off"));
}

#[test]
fn only_a_key_with_control_spends() {
    let mut player = Player::with_an_offer();
    for key in [Key::Enter, Key::P] {
        player.press(key);
    }
    assert_eq!(player.luck(), 3);
    player.press_with_control(Key::P);
    assert_eq!(player.luck(), 1);

    let phrase = "surviving-midnight as=\"The Night Porter\" spend=1".to_owned();
    player.get::<pipfall_referee::Link>().edit(pipfall_referee::store::Edit::SaveCheck {
        name: "All in".into(),
        phrase,
        owner: None,
    });
    player.wait();
    let key = Key::from_name("4").unwrap();
    player.press(key);
    player.press(key);
    assert!(player.luck() == 1 && player.sees("All in spends from a sheet"));
    // It is the last point, which is asked about first.
    player.press_with_control(key);
    player.press_with_control(key);
    assert_eq!(player.luck(), 0);
}

#[test]
fn a_second_enter_throws_a_typed_check_again_unless_it_spent() {
    let mut player = Player::new("2d6", 1);
    player.click("Add sample characters");
    for phrase in ["3d6", "midnight as='The Night Porter' spend=1"] {
        player.enter(phrase);
        player.press(Key::Enter);
    }
    assert_eq!((player.journal().len(), player.luck()), (3, 2));
}
