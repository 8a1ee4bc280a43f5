//! What stays in the controls from one check to the next, and what does not.

use bevy_egui::egui::Key;

use super::{Player, seed_where};
use crate::state::Current;

const ARROW: &str = "fifth-edition as=\"The Ranger\" modifier=longbow attack=on dc=14 label=\"Loose an arrow\"";

#[test]
fn advantage_and_a_die_from_the_rack_join_the_check_that_is_there_before_and_after_its_throw() {
    for pick in ["1 Loose an arrow 70%", "Throw Loose an arrow"] {
        let mut player = Player::with_party("5e", 1);
        player.click_all(&[pick, "Advantage", "Add a d4"]);
        assert_eq!(player.set_up(), ARROW.replace("attack=on", "advantage=1 extra_d4=1 attack=on"));
        player.click_all(&["Remove Extra d4", "Remove Advantage"]);
        assert_eq!(player.set_up(), ARROW);
    }
}

#[test]
fn dice_that_a_game_has_no_place_for_are_an_aside_that_leaves_its_check_alone() {
    let mut player = Player::with_party("traits dc=10", 1);
    player.click("Charm 3");
    let check = player.set_up();
    player.click_all(&["Advantage", "‹ Back to Rolling Traits"]);
    assert_eq!(player.set_up(), check);
    player.click_all(&["Add a d8", "Add a d8", "Throw"]);
    assert_eq!((player.scored().asked, player.set_up()), ("2d8".to_owned(), check.clone()));
    player.enter("3d4");
    player.click("‹ Back to Rolling Traits");
    assert_eq!(player.set_up(), check);
}

#[test]
fn each_game_keeps_its_character_and_its_contest() {
    let mut player = Player::with_party("traits dc=10", 1);
    player.click_all(&["Charm 3", "Oppose The Scholar"]);
    let contest = player.set_up();
    player.choose_game("Surviving Midnight");
    player.click("Raise Modifier");
    let other = player.set_up();
    player.choose_game("Rolling Traits");
    assert!(player.set_up() == contest && contest.contains(" vs as=\"The Scholar\""), "{contest}");
    player.choose_game("Surviving Midnight");
    assert_eq!(player.set_up(), other);
}

#[test]
fn a_second_attribute_replaces_the_first_and_is_never_a_talent() {
    let mut player = Player::with_party("frontiers dc=2", 1);
    player.click_all(&["Agility 4", "Might 2", "Throw"]);
    assert_eq!(player.scored().asked, "infinite-frontiers as=\"The Scout\" attribute=might dc=2");
}

#[test]
fn an_attack_leaves_nothing_on_the_next_ability_check_but_what_was_added_since() {
    let wisdom = "fifth-edition as=\"The Ranger\" modifier=wisdom";
    let attacks: [&[&str]; 3] = [
        &["Throw Loose an arrow"],
        &["Throw Longbow", "Target Ogre"],
        &["Longbow 7", "Attack roll off", "Harder", "Throw"],
    ];
    for attack in attacks {
        let mut player = Player::with_party("5e dc=15", 1);
        player.add_sample_foes();
        player.click_all(attack);
        player.click_all(&["Disadvantage", "Wisdom 2"]);
        assert_eq!(player.set_up(), format!("{wisdom} disadvantage=1 dc=15"), "after {attack:?}");
    }
}

#[test]
fn a_new_opponent_has_nothing_of_the_players() {
    let mut player = Player::new("frontiers attribute=5 talent=2 luck=2 doom=1 setbacks=off dc=2", 1);
    player.click_all(&["More for this check", "An opponent"]);
    assert_eq!(player.draft(), "infinite-frontiers attribute=5 talent=2 luck=2 doom=1 vs attribute=3 setbacks=off");
}

#[test]
fn the_tries_at_getting_up_are_counted_and_with_no_luck_there_is_none() {
    let mut player = Player::with_party("midnight dc=9", seed_where("d6", |faces| faces == [1]));
    player.change_meter("Health 6 of 6", "-6");
    assert!(player.sees("Incapacitated") && player.sees("Try 1 of 4, against 6") && player.sees("Get back up 67%"));
    player.click("Throw Get back up");
    player.press(Key::Escape);
    assert!(player.sees("Try 2 of 4, against 7"));

    player.change_meter("Luck 3", "0");
    let last = player.scored().asked;
    player.press(Key::Space);
    assert!(player.sees("With no Luck there is no try") && !player.sees("Throw Get back up"));
    assert!(player.scored().asked == last && !player.get::<Current>().is_expecting());
    assert_eq!(player.stat("The Night Porter", "failed-tries"), 1);
}

#[test]
fn the_arrow_on_a_stat_throws_it_in_one_click() {
    let mut player = Player::with_party("traits dc=10", 1);
    for stat in ["charm", "charm", "daring"] {
        player.click(&format!("Throw The Duelist's {}", pipfall_common::text::title(stat)));
        assert_eq!(player.scored().asked, format!("rolling-traits as=\"The Duelist\" trait={stat} dc=10"));
    }
}

#[test]
fn every_game_opens_with_a_check_whose_every_input_has_a_control() {
    let mut player = Player::sized("2d6", 1, bevy_egui::egui::vec2(800.0, 600.0));
    let games: Vec<_> = player.get::<crate::state::Games>().list().iter().map(|entry| entry.item.clone()).collect();
    for rules in games {
        player.get_mut::<crate::panels::Draft>().change_game(&pipfall_rules::Check::start(&rules));
        player.wait();
        for (_, input) in
            rules.inputs.iter().enumerate().filter(|(index, input)| !input.hidden && rules.dc_input != Some(*index))
        {
            assert!(player.sees(&input.label), "{} in {}", input.label, rules.name);
        }
        assert!(player.get::<crate::panels::Draft>().ready().is_ok(), "{}", rules.name);
    }
}
