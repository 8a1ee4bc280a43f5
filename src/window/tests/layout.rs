//! What lies over the scene: how much, where, and for how long.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Key, Order, PointerButton, accesskit::Role, pos2, vec2};
use egui_kittest::kittest::Queryable;
use pipfall_looks::PictureSlot;

use super::Player;
use crate::{scene::Scene, state::Notices};

impl Player {
    fn phrase_box(&self) -> String {
        self.harness.get_by_label("Quick check").value().unwrap()
    }
}

#[test]
fn most_of_a_first_window_is_scene() {
    for (width, height, least) in [(1280_u16, 800, 0.65), (800, 600, 0.5)] {
        let player = Player::sized("frontiers attribute=3 talent=2 dc=2", 1, vec2(width.into(), height.into()));
        let points =
            (0..width).step_by(4).flat_map(|x| (0..height).step_by(4).map(move |y: u16| pos2(x.into(), y.into())));
        let is_scene = |&point: &egui::Pos2| {
            player.harness.ctx.layer_id_at(point).is_none_or(|layer| layer.order == Order::Background)
        };
        let share = points.clone().filter(is_scene).count() as f32 / points.count() as f32;
        assert!((least..0.9).contains(&share), "{share}");
    }
}

#[test]
fn three_d6_plus_two_is_six_clicks_and_the_rack_and_the_box_follow_each_other() {
    let mut player = Player::new("traits trait=3", 1);
    for label in ["Add a d6", "Add a d6", "Add a d6", "Raise Modifier", "Raise Modifier"] {
        player.click(label);
    }
    assert_eq!(player.phrase_box(), "3d6+2");
    player.click("Throw");
    assert_eq!(player.scored().verdict.check.to_string(), "3d6+2");

    player.type_in("Quick check", "d20 + d4 + 5 dc 12");
    assert_eq!(player.poses().len(), 2);
    player.press(Key::Escape);
    let d4 = player.harness.get_by_label("Add a d4").rect().center();
    player.click_at(Vec2::new(d4.x, d4.y), PointerButton::Secondary);
    player.click("Advantage");
    assert_eq!(player.phrase_box(), "2d20kh1+5 dc=12");

    player.harness.get_by_label("Add a d20").focus();
    player.harness.step();
    for _ in 0..2 {
        player.press(Key::Delete);
    }
    assert!(player.poses().is_empty() && player.sees("Click a die in the rack"));
    player.click("Add a d8");
    assert_eq!(player.phrase_box(), "1d8+5 dc=12");
}

#[test]
fn a_label_stays_for_the_same_check_and_not_for_the_next() {
    let mut player = Player::new("traits trait=2 dc=7", 1);
    player.type_in("Label", "Leap");
    for label in ["Raise Trait", "Throw", "Throw", "Raise Trait", "Throw"] {
        player.click(label);
    }
    let subjects: Vec<String> = player.journal().into_iter().map(|entry| entry.subject).collect();
    assert_eq!(subjects, ["Leap", "Leap", "Rolling Traits"]);
}

#[test]
fn a_notice_goes_by_itself_and_never_moves_the_tray() {
    let mut player = Player::new("2d6", 1);
    let before = player.get::<Scene>().viewpoint;
    player.get_mut::<Notices>().tell("Saved.".to_owned());
    player.wait();
    assert!(player.sees("Saved.") && player.get::<Scene>().viewpoint == before);
    player.harness.run_steps(45);
    assert!(!player.sees("Saved.") && player.get::<Notices>().next_expiry.is_none());
}

#[test]
fn a_big_pool_is_grouped_by_face_highest_first() {
    let mut player = Player::new("100d6", 1);
    player.press(Key::Space);
    let counts = player.harness.query_all_by_label_contains("×").map(|node| node.value().unwrap());
    let thrown = (1..=6).rev().map(|face| format!("×{}", player.faces().iter().filter(|&&own| own == face).count()));
    assert_eq!(counts.collect::<Vec<_>>(), thrown.collect::<Vec<_>>());
}

#[test]
fn a_thumbnail_picks_a_skin_and_a_dropped_picture_goes_on_the_highest_face() {
    let mut player = Player::new("frontiers attribute=1", 1);
    let path = player.home.path().join("crest.png");
    image::RgbImage::new(8, 8).save(&path).unwrap();
    player.drop_file(path);
    player.click("Put it on the highest face");
    player.harness.get_by_role_and_label(Role::RadioButton, "Amber").click_accesskit();
    player.wait();
    let scene = player.get::<Scene>();
    let look = &scene.dice[0].look;
    assert_eq!((&*look.skin.id, &*scene.look.as_ref().unwrap().id), ("amber", "starship"));
    assert!(look.picture.is_some() && player.get::<pipfall_looks::Looks>().pictures.on(PictureSlot::Felt).is_none());
}

#[test]
fn the_help_sheet_opens_by_its_key() {
    let mut player = Player::sized("2d6", 1, vec2(800.0, 600.0));
    player.harness.event(egui::Event::Text("?".to_owned()));
    player.wait();
    assert!(player.sees("Keys and gestures") && player.cut_words().is_empty());
}
