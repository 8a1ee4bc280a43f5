//! The Stream page and the stage.

use std::net::TcpListener;

use bevy_egui::egui::{Key, OutputCommand};
use egui_kittest::kittest::Queryable;

use super::{Player, seed_where};
use crate::{store::Settings, table::Tabletop};

impl Player {
    fn copied_by(&mut self, button: &str) -> String {
        self.harness.query_all_by_label(button).next().unwrap().click();
        self.harness.step();
        let copied = |command: &OutputCommand| {
            if let OutputCommand::CopyText(text) = command { Some(text.clone()) } else { None }
        };
        self.harness.output().platform_output.commands.iter().find_map(copied).unwrap()
    }

    fn text_file(&self) -> String {
        std::fs::read_to_string(self.home.path().join("latest-roll.txt")).unwrap()
    }
}

#[test]
fn the_page_survives_a_busy_port_and_copies_addresses_without_showing_the_token() {
    let mut player = Player::new("2d6", 1);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    player.get_mut::<Settings>().port = port;
    for label in ["Add sample characters", "Stream", "Serve the overlay", "Pin", "Throw"] {
        player.click(label);
    }
    assert!(player.sees("is in use") && player.faces().len() == 2);

    drop(taken);
    player.click("Serve the overlay");
    let token = std::fs::read_to_string(player.home.path().join("stream-token")).unwrap();
    assert!(player.sees("No viewer is connected") && !player.sees(&token));
    assert_eq!(player.copied_by("Copy the address"), format!("http://127.0.0.1:{port}/overlay?token={token}"));
    assert_eq!(
        player.copied_by("Copy address"),
        format!("http://127.0.0.1:{port}/roll?token={token}&check=Pick+the+lock")
    );
}

#[test]
fn the_stage_shows_a_pending_spend_and_then_its_result() {
    let phrase = "midnight stat=3 luck=2 dc=hard";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [3]));
    player.press(Key::S);
    player.press(Key::Space);
    assert!(
        player.sees("Deciding whether to spend Luck")
            && !player.sees("Journal")
            && player.text_file().contains("Failure")
    );
    player.press_with_control(Key::P);
    assert!(player.sees("Success") && !player.sees("Deciding") && player.text_file().contains("Success"));
}

#[test]
fn the_private_switch_holds_for_every_way_of_throwing() {
    let mut player = Player::new("2d6 label=Open", 1);
    player.press(Key::Space);
    player.click("Private");
    player.enter("3d6 label=Secret");
    assert!(player.sees("Secret"));
    player.press(Key::Escape);
    player.press(Key::S);
    assert!(
        !player.sees("Secret") && player.get::<Tabletop>().dice.is_empty() && player.text_file().starts_with("Open")
    );
}

#[test]
fn a_typed_private_check_ticks_the_switch_and_the_oracle_obeys_it() {
    let mut player = Player::new("2d6 label=Open", 1);
    player.press(Key::Space);
    player.enter("2d6 private=on");
    player.click("Oracle");
    player.type_in("Question", "Is he the traitor?");
    player.click("Ask");
    assert!(player.sees("Throw in private") && player.journal().len() == 3 && player.text_file().starts_with("Open"));
    for label in ["Private", "Throw"] {
        player.click(label);
    }
    assert!(player.text_file().starts_with("2d6"));
}

#[test]
fn a_private_phrase_is_private_though_it_is_never_entered() {
    let mut player = Player::new("2d6 label=Open", 1);
    player.press(Key::Space);
    player.type_in("Quick check", "d20+5 private=on");
    player.press_with_control(Key::Enter);
    assert!(player.faces().len() == 1 && player.text_file().starts_with("Open"));
}
