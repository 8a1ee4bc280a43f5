//! Opening, pinning and closing the drawers.

use bevy_egui::egui::{Key, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable;

use super::Player;
use crate::{scene::CameraRig, settings::Settings};

const JOURNAL: &str = "Dice statistics";
const TABLES: &str = "Search the tables";

#[test]
fn a_drawer_moves_the_tray_aside_and_closes_for_a_throw_unless_it_is_pinned() {
    let mut player = Player::new("2d6 dc=13", 1);
    let free = player.get::<CameraRig>().viewport;
    player.click("Odds");
    assert!(player.sees("TOTALS") && player.get::<CameraRig>().viewport.max.x < free.max.x - 300.0);
    player.click("Throw");
    assert!(!player.sees("TOTALS"));
    player.click_all(&["Odds", "Pin"]);
    player.press(Key::Space);
    assert!(player.sees("TOTALS") && player.journal().len() == 2);
}

#[test]
fn a_pin_outlasts_closing_its_drawer() {
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Journal", "Pin", "Close the drawer"]);
    assert!(!player.sees(JOURNAL));
    player.click("Journal");
    player.press(Key::Space);
    assert!(player.sees(JOURNAL) && player.sees("Pinned"));
    let settings = player.get::<Settings>();
    assert!(settings.pinned == ["Journal"] && settings.put_away.is_empty());
}

#[test]
fn the_story_and_the_tables_are_open_together_and_each_closes_alone() {
    for size in [vec2(800.0, 600.0), vec2(1280.0, 800.0)] {
        let mut player = Player::sized("2d6", 1, size);
        for (button, open) in [
            ("Journal", [true, false]),
            ("Tables", [true, true]),
            ("Tables", [true, false]),
            ("Tables", [true, true]),
            ("Journal", [false, true]),
            ("Journal", [true, true]),
            ("Odds", [false, false]),
        ] {
            // An open drawer's heading has the same name as its button.
            player.harness.get_by_role_and_label(Role::Button, button).click();
            player.wait();
            assert_eq!([JOURNAL, TABLES].map(|part| player.sees(part)), open, "after {button}");
        }
    }
}
