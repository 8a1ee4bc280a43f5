//! The choices after a throw.

use bevy_egui::egui::Key;

use super::{Player, seed_where};
use crate::{client::Current, play::Summary, table::Tabletop};

#[test]
fn a_miss_offers_the_exact_luck_and_spending_replaces_the_result() {
    let phrase = "midnight stat=3 luck=2 dc=hard";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces == [2]));
    assert!(player.sees(&"Spend 1~→~66.7%,  2~→~83.3%".replace('~', "\u{a0}")));
    player.press(Key::Space);
    assert!(player.journal()[0].pending && player.sees("1 makes 8, 2 makes 9") && player.sees("your last Luck"));
    player.click("Spend 2 Luck to succeed");
    assert!(player.sees("2 rolled + 3 Stat + 2 Luck + 2 Luck spent = 9, needed 9"));
    let history = &player.journal();
    assert_eq!((history.len(), history[0].pending, history[0].success), (1, false, Some(true)));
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
    let tabletop = player.get::<Tabletop>();
    let at = tabletop.viewpoint.project(tabletop.dice.iter().find(|die| die.id == id).unwrap().pose.position);
    player.pointer(at, true);
    player.pointer(at, false);
    player.wait();
}

#[test]
fn held_dice_stay_as_they_lie() {
    let mut player = Player::new("poker-dice", seed_where("poker-dice", |faces| faces[0] == faces[3]));
    player.press(Key::Space);
    click_die(&mut player, 0);
    player.press(Key::Num4);
    assert!(player.sees("Then 100% to succeed"));
    let held = |player: &Player| {
        player
            .get::<Tabletop>()
            .dice
            .iter()
            .filter(|die| [0, 3].contains(&die.id))
            .map(|die| die.pose)
            .collect::<Vec<_>>()
    };
    let before = held(&player);
    player.click("Throw the rest: 3 dice");
    player.press(Key::Enter);
    let kept: Vec<usize> =
        player.scored().verdict.sides[0].dice.iter().filter(|scored| scored.kept).map(|scored| scored.id).collect();
    assert_eq!((kept, held(&player)), (vec![0, 3, 8, 9, 10], before));
    assert!(player.get::<Current>().offers().is_empty() && player.journal().len() == 1);
}

#[test]
fn a_click_on_a_free_die_pushes_and_the_replay_holds_the_choice() {
    let phrase = "push-pool base=1 skill=2";
    let mut player = Player::new(phrase, seed_where(phrase, |faces| faces[0] == 1 && !faces.contains(&6)));
    player.press(Key::Space);
    assert!(player.sees("Push: 2 dice") && player.sees("Then 30.6% to succeed"));
    click_die(&mut player, 0);
    assert_eq!(player.faces().len(), 3);
    click_die(&mut player, 1);
    assert!(player.faces().len() == 5 && player.sees("1 damage"));

    let line = |scored| Summary::new(&scored).line();
    assert_eq!(line(player.replayed().scored().unwrap()), line(player.scored()).replacen(" —", " (replay) —", 1));
    assert!(line(player.scored()).contains("Pushed"));
}
