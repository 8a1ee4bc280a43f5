//! The choices after a throw.

use bevy::math::Vec2;
use bevy_egui::egui::{Key, PointerButton};
use pipfall_referee::play::Summary;

use super::{Player, seed_where};
use crate::state::Current;

#[test]
fn a_miss_offers_the_exact_luck_and_spending_replaces_the_result() {
    let phrase = "midnight stat=3 luck=2 dc=hard";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [2]));
    player.click("Raise Luck spent");
    assert!(player.sees("67% to reach 9"));
    player.click("Lower Luck spent");
    player.press(Key::Space);
    assert!(
        player.journal()[0].pending
            && player.sees("2 of your 2 Luck would bring the total to 9")
            && player.sees("your last Luck")
    );
    player.click("Spend 2 Luck to succeed");
    assert!(player.sees("2 rolled + 3 Stat + 2 Luck + 2 Luck spent = 9, needed 9"));
    let history = &player.journal();
    assert_eq!((history.len(), history[0].pending, history[0].success), (1, false, Some(true)));
}

#[test]
fn with_no_character_spent_luck_is_still_gone_at_the_next_throw() {
    let phrase = "midnight stat=3 luck=4 spend=1 dc=11";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [1]));
    player.press(Key::Space);
    assert_eq!(player.draft(), "surviving-midnight stat=3 luck=3 dc=11");
    player.click("Spend 2 Luck to succeed");
    assert_eq!(player.draft(), "surviving-midnight stat=3 luck=1 dc=11");
    player.press(Key::Space);
    assert_eq!(player.scored().verdict.check.to_string(), "surviving-midnight stat=3 luck=1 dc=11");
}

#[test]
fn with_no_character_a_typed_check_pays_side_by_side_and_only_for_what_the_throw_used() {
    let mut player = Player::new("2d6", 1);
    for (typed, then) in [
        ("midnight luck=2 faces=1 vs luck=3 spend=2 faces=6", "surviving-midnight luck=2 vs luck=1"),
        ("ironsworn momentum=8 burn=on faces=1,5,5", "ironsworn momentum=2"),
        ("ironsworn momentum=8 burn=on faces=6,5,5", "ironsworn momentum=8"),
    ] {
        player.enter(typed);
        assert_eq!(player.draft(), then);
    }
}

#[test]
fn declining_or_moving_on_lets_the_result_stand() {
    let phrase = "midnight stat=3 luck=2 dc=hard";
    for key in [Key::Escape, Key::Space] {
        let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [3]));
        player.press(Key::Space);
        player.press(key);
        let first = &player.journal()[0];
        assert_eq!((first.pending, first.success), (false, Some(false)));
    }
}

fn click_die(player: &mut Player, id: usize) {
    player.click_at(player.place_of(id), PointerButton::Primary);
}

#[test]
fn held_dice_stay_as_they_lie_while_the_rest_are_thrown() {
    let mut player = Player::new("poker-dice", seed_where("poker-dice", |faces| faces[0] == faces[3]));
    player.press(Key::Space);
    click_die(&mut player, 0);
    player.press(Key::Num4);
    assert!(player.sees("Then 100% to succeed"));
    let before = player.poses();
    player.click("Throw the rest: 3 dice");
    let lying = player.get::<Current>().round.as_ref().unwrap().motion.footage.lying.clone();
    assert_eq!(lying.iter().map(|&(id, _)| id).collect::<Vec<_>>(), [0, 3]);
    assert!(lying.iter().all(|&(id, pose)| pose.position.distance(before[id].1.position) < 0.01));
    player.press(Key::Enter);
    let kept: Vec<usize> =
        player.scored().verdict.sides[0].dice.iter().filter(|scored| scored.kept).map(|scored| scored.id).collect();
    assert_eq!(kept, [0, 3, 8, 9, 10]);
    assert!(player.get::<Current>().offers().is_empty() && player.journal().len() == 1);
}

#[test]
fn a_push_is_flicked_and_never_clicked_and_the_replay_holds_it() {
    let phrase = "push-pool base=1 skill=2";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces[0] == 1 && !faces.contains(&6)));
    player.press(Key::Space);
    assert!(player.sees("Push: 2 dice") && player.sees("Then 30.6% to succeed"));
    click_die(&mut player, 1);
    assert_eq!(player.faces().len(), 3);
    let (locked, at) = (player.poses()[0], player.place_of(1));
    player.hold_at(at);
    assert!(player.poses().len() == 3 && player.poses()[0] == locked && player.poses()[1].1.position.y > 1.0);
    player.pointer(at + Vec2::new(-150.0, 0.0), false);
    player.wait();
    assert!(player.faces().len() == 5 && player.sees("1 damage") && player.journal().len() == 1);
    assert!(player.replayed().recording().handlings[0].1.release.is_some());

    let line = |scored| Summary::new(&scored).line();
    assert_eq!(line(player.replayed().scored().unwrap()), line(player.scored()).replacen(" —", " (replay) —", 1));
    assert!(line(player.scored()).contains("Pushed"));
}
