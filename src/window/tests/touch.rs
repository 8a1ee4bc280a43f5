//! Gathering, sliding and throwing single dice, and the tokens and coins.

use bevy::math::{Vec2, Vec3Swizzles};
use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, pos2};
use pipfall_dice::DiceApp;

use super::{Player, seed_where};
use crate::{
    scene::{Hand, PileKind, Scene},
    settings::Settings,
    state::Current,
};

impl Player {
    fn thrown(phrase: &str, seed: u64) -> Self {
        let mut player = Self::new(phrase, seed);
        player.press(Key::Space);
        player
    }

    fn on_felt(&self, x: f32, z: f32) -> Vec2 {
        self.get::<Scene>().viewpoint.project(bevy::math::Vec3::new(x, 0.0, z))
    }

    fn drag(&mut self, from: Vec2, through: &[Vec2]) {
        self.pointer(from, true);
        for point in through {
            self.harness.event(Event::PointerMoved(pos2(point.x, point.y)));
            self.harness.run_steps(5);
        }
        self.pointer(*through.last().unwrap(), false);
        self.wait();
    }

    /// What each body shows, read from how it lies, if it lies flat inside the tray.
    fn sides_up(&self) -> Vec<Option<u8>> {
        let Scene { dice, tray, .. } = self.get();
        let is_sound = |die: &crate::scene::ShownDie| {
            die.solid().lies_flat(die.pose) && die.pose.position.xz().abs().cmplt(tray.half).all()
        };
        dice.iter().map(|die| is_sound(die).then(|| die.solid().side_up(die.pose))).collect()
    }

    fn piles(&self) -> Vec<(&str, usize)> {
        self.get::<Scene>().piles.iter().map(|pile| (pile.words.as_str(), pile.places.len())).collect()
    }

    fn click_pile(&mut self, kind: PileKind) {
        let Scene { piles, viewpoint, .. } = self.get();
        let at = viewpoint.project(piles.iter().find(|pile| pile.kind == kind).unwrap().places[0]);
        self.click_at(at, PointerButton::Primary);
    }
}

#[test]
fn the_tray_holds_the_next_check_as_soon_as_it_changes() {
    let mut player = Player::thrown("frontiers attribute=9 dc=1", 1);
    player.click("Raise Attribute");
    let Scene { dice, is_waiting, .. } = player.get();
    assert!(*is_waiting && dice.len() == 10 && player.piles().is_empty() && !player.sees("needed 1"));
    for die in dice {
        assert_eq!(die.pose, die.solid().resting(die.solid().side_up(die.pose), die.pose.position.xz()));
    }
    player.click("Raise Attribute");
    player.click("Raise Attribute");
    assert_eq!((player.poses().len(), player.piles()), (10, vec![("2 automatic", 2)]));
}

#[test]
fn a_new_die_drops_in_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut player = Player::new("frontiers attribute=2", 1);
        player.get_mut::<Settings>().reduced_motion = is_reduced;
        player.get_mut::<crate::panels::Draft>().check.sides[0].inputs[0] = Some(3);
        player.harness.run_steps(2);
        assert_eq!(player.poses()[2].1.position.y > 1.0, !is_reduced);
    }
}

#[test]
fn a_click_never_throws_and_a_sweep_does() {
    let mut player = Player::new("3d6", 1);
    for at in [player.on_felt(0.0, 3.0), player.place_of(1)] {
        player.click_at(at, PointerButton::Primary);
    }
    let long_press = player.place_of(1);
    player.hold_at(long_press);
    player.pointer(long_press, false);
    player.wait();
    player.drag(player.on_felt(-4.0, 3.0), &[player.on_felt(4.0, 3.0)]);
    assert!(player.get::<Current>().resolution().is_none() && !player.get::<Hand>().is_holding());
    player.drag(player.on_felt(-4.0, 0.0), &[player.on_felt(4.0, 0.0)]);
    assert!(player.scored().recording.release.is_some());
}

#[test]
fn a_slid_die_shoves_the_others_and_none_tips_or_leaves_the_tray() {
    for seed in 0..4 {
        let mut player = Player::thrown("d4+2d6+d8+d10+d12+d20", seed);
        let (before, sides, faces) = (player.poses(), player.sides_up(), player.faces());
        let mut way: Vec<Vec2> = (1..7).map(|id| player.place_of(id)).collect();
        way.extend([player.on_felt(12.0, 0.0), player.on_felt(0.0, 0.0)]);
        player.drag(player.place_of(0), &way);
        let moved = before.iter().zip(player.poses()).filter(|(was, is)| was.1.position.distance(is.1.position) > 0.3);
        assert!(moved.count() >= 4 && player.poses()[0].1.position.xz().length() < 1.0, "seed {seed}");
        assert!(sides.iter().all(Option::is_some));
        assert_eq!((player.sides_up(), player.faces(), player.journal().len()), (sides, faces, 1));
    }
}

#[test]
fn one_key_lines_the_dice_up_by_value_and_others_slide_one() {
    let mut player = Player::thrown("5d20", 3);
    let sides = player.sides_up();
    player.press(Key::L);
    let mut dice = player.get::<Scene>().dice.clone();
    dice.sort_by(|one, other| one.pose.position.x.total_cmp(&other.pose.position.x));
    let faces = player.faces();
    assert!(
        dice.is_sorted_by(|one, other| faces[one.die] >= faces[other.die])
            && dice.iter().all(|die| die.pose.position.z == 0.0)
    );

    player.press(Key::D);
    player.harness.key_press_modifiers(Modifiers::SHIFT, Key::ArrowDown);
    player.wait();
    assert!(player.poses()[dice[0].id].1.position.z > 0.7);
    assert_eq!(player.sides_up(), sides);
}

#[test]
fn a_die_thrown_alone_is_said_stored_and_replayed_among_dice_that_were_moved() {
    let mut player = Player::thrown("4d6", 2);
    player.press(Key::L);
    let (first, lined_up) = (player.faces(), player.poses());
    player.click_at(player.place_of(1), PointerButton::Secondary);
    let words = format!("Thrown again alone: was {}, then {}", first[1], player.faces()[4]);
    let journal = player.journal();
    assert!(player.sees(&words) && journal.len() == 1 && journal[0].body.contains(&words));
    assert_eq!(player.scored().verdict.sides[0].total, i64::from(first[0] + first[2] + first[3] + player.faces()[4]));
    assert!(player.poses()[0].1.position.distance(lined_up[0].1.position) < 0.002);

    let code = player.scored().throw.unwrap().replay;
    let (mut replay, mut dice) = (
        pipfall_referee::play::Play::from_code(&code, player.get::<crate::state::Games>()).unwrap(),
        DiceApp::default(),
    );
    while let Some(throw) = replay.next_throw() {
        replay.land(&dice.throw(throw).unwrap()).unwrap();
    }
    assert_eq!((dice.lying(), replay.faces()), (player.poses(), player.faces()));

    player.press(Key::T);
    assert_eq!(player.faces().len(), 5);
    player.press(Key::D);
    player.press(Key::T);
    assert_eq!(player.faces().len(), 6);
}

#[test]
fn coins_are_set_aside_before_a_throw_and_take_the_offer_after_it() {
    let phrase = "midnight stat=3 luck=3 dc=hard";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [1]));
    player.click_pile(PileKind::Coins);
    assert!(player.draft().contains("spend=1") && player.piles() == [("2 Luck", 2), ("1 spent", 1)]);
    player.click_pile(PileKind::SpentCoins);
    player.press(Key::Space);
    assert_eq!((player.piles(), player.journal()[0].success), (vec![("3 Luck", 3)], Some(false)));
    player.click_pile(PileKind::Coins);
    assert_eq!((player.piles(), player.journal()[0].success), (vec![("1 Luck", 1), ("2 spent", 2)], Some(true)));
}

#[test]
fn the_dice_that_count_light_up_one_by_one() {
    let mut player = Player::new("4d6", 1);
    player.harness.key_press(Key::Space);
    let mut lit = Vec::new();
    for _ in 0..60 {
        player.harness.step();
        lit.push(player.get::<Scene>().dice.iter().filter(|die| die.glow() > 0.0).count());
    }
    lit.dedup();
    assert_eq!(lit, [0, 1, 2, 3, 4]);
}

#[test]
fn a_throw_in_the_middle_of_a_slide_shows_its_own_faces() {
    let mut player = Player::thrown("4d20", 1);
    player.get_mut::<Settings>().instant = true;
    let at = player.place_of(0);
    player.pointer(at, true);
    for step in [20.0, 40.0] {
        player.harness.event(Event::PointerMoved(pos2(at.x + step, at.y)));
        player.harness.key_press(Key::Space);
        player.harness.run_steps(4);
    }
    player.pointer(at, false);
    player.wait();
    assert_eq!(player.sides_up(), player.faces().into_iter().map(|face| Some(face as u8)).collect::<Vec<_>>());
}

#[test]
fn the_dice_of_a_struck_entry_stand() {
    let mut player = Player::thrown("traits dc=1", 1);
    for label in ["Journal", "Open Success", "Strike out"] {
        player.click(label);
    }
    player.press(Key::D);
    player.press(Key::T);
    assert!(player.faces().len() == 2 && player.sees("so its dice stand"));
}
