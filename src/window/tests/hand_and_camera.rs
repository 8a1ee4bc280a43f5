//! The hand and the camera.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Key};

use super::Player;
use crate::{
    scene::{Hand, Scene},
    state::Current,
};

fn middle(player: &Player) -> Vec2 {
    player.get::<Scene>().viewpoint.viewport.center()
}

#[test]
fn a_press_on_a_panel_never_reaches_the_tray() {
    let mut player = Player::new("3d6", 1);
    for at in [Vec2::new(22.0, 60.0), Vec2::new(640.0, 979.0), Vec2::new(1260.0, 100.0)] {
        player.hold_at(at);
        assert!(!player.get::<Hand>().is_holding());
        player.pointer(middle(&player), false);
    }
    assert!(player.get::<Current>().resolution().is_none());
}

#[test]
fn escape_or_losing_focus_puts_the_dice_back() {
    let escape = egui::Event::Key {
        key: Key::Escape,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    for event in [escape, egui::Event::WindowFocused(false)] {
        let mut player = Player::new("3d6", 1);
        player.hold_at(middle(&player));
        assert!(player.get::<Hand>().is_holding());
        player.harness.event(event);
        player.pointer(middle(&player), false);
        assert!(!player.get::<Hand>().is_holding() && player.get::<Current>().resolution().is_none());
    }
}

#[test]
fn a_hand_throw_replays_exactly() {
    let mut player = Player::new("6d6", 1);
    player.hold_at(middle(&player));
    player.pointer(middle(&player) + Vec2::new(-200.0, 50.0), false);
    player.wait();
    let (recording, mut dice) = (player.replayed().recording(), pipfall_dice::DiceApp::default());
    assert!(recording.release.is_some() && recording.faces == player.faces());
    dice.throw(pipfall_dice::Throw::first(
        recording.seed,
        vec![pipfall_common::die_kind::Shape::Cube; 6],
        recording.release,
    ))
    .unwrap();
    assert!(dice.lying().iter().map(|&(_, pose)| pose).eq(player.get::<Scene>().dice.iter().map(|die| die.pose)));
}

#[test]
fn no_die_leaves_the_view_in_any_shape_of_window() {
    for (phrase, width, height) in [("2d6", 800.0, 600.0), ("10d6", 800.0, 1400.0), ("40d6", 2400.0, 600.0)] {
        let mut player = Player::sized(phrase, 1, egui::vec2(width, height));
        for frame in 0..120 {
            if frame % 40 == 0 {
                player.harness.key_press(Key::Space);
            }
            player.harness.step();
            let Scene { dice, viewpoint, .. } = player.get::<Scene>();
            assert!(
                !dice.is_empty()
                    && dice.iter().all(|die| viewpoint.viewport.contains(viewpoint.project(die.pose.position))),
                "{phrase}, frame {frame}"
            );
        }
    }
}

#[test]
fn the_camera_orbits_zooms_and_resets_by_key() {
    let mut player = Player::new("3d6", 1);
    let start = player.get::<Scene>().viewpoint.eye;
    player.press(Key::ArrowLeft);
    assert_ne!(player.get::<Scene>().viewpoint.eye.rotation, start.rotation);
    player.press(Key::R);
    player.press(Key::Plus);
    assert!(player.get::<Scene>().viewpoint.eye.translation.y < start.translation.y);
    player.press(Key::R);
    assert_eq!(player.get::<Scene>().viewpoint.eye, start);
}

#[test]
fn there_is_an_entity_for_each_die_in_the_tray_and_no_more() {
    let mut player = Player::new("2d6", 1);
    for (phrase, count) in [("7d6", 7), ("d6", 1), ("d6 faces=3", 0)] {
        player.enter(phrase);
        let world = player.harness.state_mut().world_mut();
        assert_eq!(
            world.query::<&bevy::prelude::Name>().iter(world).filter(|name| name.starts_with("Die")).count(),
            count
        );
    }
}

#[test]
fn no_mesh_is_culled_since_the_cameras_picture_is_shifted() {
    use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
    let mut player = Player::new("midnight luck=2 dc=9", 1);
    let world = player.harness.state_mut().world_mut();
    let mut meshes = world.query_filtered::<Has<NoFrustumCulling>, With<Mesh3d>>();
    let are_spared: Vec<bool> = meshes.iter(world).collect();
    assert!(are_spared.len() >= 6 && are_spared.iter().all(|&is_spared| is_spared), "{are_spared:?}");
}
