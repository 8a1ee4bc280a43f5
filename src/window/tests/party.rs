//! The party and the foes: how many clicks things take, and whole fights with no paper and no typed phrase.

use bevy_egui::egui::{Event, Key, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use pipfall_referee::Stored;
use pipfall_rules::{Offer, Sheet};

use super::{Player, seed_where};
use crate::{panels::Draft, settings::Settings, state::Current};

impl Player {
    /// A game with its sample party, of whom the first is picked.
    pub(super) fn with_party(game: &str, seed: u64) -> Self {
        let mut player = Self::new(game, seed);
        player.click("Add sample characters");
        player
    }

    pub(super) fn choose_game(&mut self, name: &str) {
        self.click_all(&["Change game", name]);
    }

    pub(super) fn add_sample_foes(&mut self) {
        self.click_all(&["Add a foe", "Add one of each"]);
    }

    /// The draft as it would be saved, with the names of its characters and stats.
    pub(super) fn set_up(&self) -> String {
        self.get::<Draft>().check.reusable_phrase()
    }

    pub(super) fn click_containing(&mut self, text: &str) {
        self.harness.query_all_by_label_contains(text).next().unwrap_or_else(|| panic!("no {text:?}")).click();
        self.wait();
    }

    /// Clicks a meter, and types into it.
    pub(super) fn change_meter(&mut self, meter: &str, typed: &str) {
        self.click(meter);
        self.harness.event(Event::Text(typed.to_owned()));
        self.harness.step();
        self.press(Key::Enter);
    }

    fn whose_turn(&self) -> (i64, String) {
        let order = self.get::<Stored>().order.as_ref().unwrap();
        (order.round, order.current().name.clone())
    }

    /// Takes the offer of damage, if there is one. Damage with no dice is dealt, and not thrown.
    fn deal_the_damage(&mut self) {
        if self.get::<Current>().offers().iter().any(|offer| matches!(offer, Offer::Damage { .. })) {
            self.click_containing(if self.sees("Throw damage") { "Throw damage" } else { "Deal " });
        }
    }

    fn tab_to_and_press(&mut self, label: &str) {
        let has_the_focus =
            |player: &Self| player.harness.query_all_by_label(label).any(|node| node.accesskit_node().is_focused());
        for _ in 0..100 {
            if has_the_focus(self) {
                return self.press(Key::Enter);
            }
            self.harness.key_press(Key::Tab);
            self.harness.run_steps(2);
        }
        panic!("Tab never came to {label}");
    }
}

#[test]
fn an_attribute_a_talent_and_a_specialization_are_four_clicks_with_the_throw() {
    let mut player = Player::with_party("frontiers dc=2", 1);
    player.click_all(&["Agility 4", "Security 2", "Locks 1", "Throw"]);
    let asked = "infinite-frontiers as=\"The Scout\" attribute=agility talent=security specialization=locks dc=2";
    assert_eq!((player.scored().asked, player.faces().len()), (asked.to_owned(), 7));
}

#[test]
fn three_heroes_against_one_dc_are_four_clicks() {
    let mut player = Player::with_party("traits dc=10", 1);
    player.click_all(&["Everybody rolls", "Charm 3", "Harder", "Throw"]);
    let heroes = ["Duelist", "Scholar", "Minstrel"].map(|hero| format!("as=\"The {hero}\" trait=charm"));
    assert_eq!(player.scored().asked, format!("rolling-traits {} dc=13", heroes.join(" and ")));
}

#[test]
fn initiative_for_everybody_is_two_clicks_and_next_turn_picks_each_in_order() {
    let mut player = Player::with_party("5e", 1);
    player.add_sample_foes();
    player.click_all(&["Initiative", "Throw"]);
    let verdict = player.scored().verdict;
    let ranked: Vec<String> = verdict.order.iter().flatten().map(|&side| verdict.check.side_name(side)).collect();
    assert_eq!(ranked.len(), 6);
    for name in &ranked {
        assert_eq!((player.whose_turn(), &player.get::<Draft>().character().unwrap().name), ((1, name.clone()), name));
        player.press(Key::N);
    }
    assert!(player.sees("Round 2"));
    player.choose_game("Rolling Traits");
    assert!(!player.sees("Round 2"));
}

#[test]
fn an_attack_with_its_damage_applied_is_four_clicks() {
    let mut player = Player::with_party("5e", seed_where("d20", |faces| (6..20).contains(&faces[0])));
    player.add_sample_foes();
    player.click_containing("2 Longbow");
    assert!(player.sees("At whom?"));
    player.click("Target Wolf");
    // A 6 hits. It takes an 8 on the d8 to drop the Wolf, and 43 of the 64 pairs after a 20.
    assert!(player.sees("75% to hit, 12% to drop Wolf"));
    player.click("Throw");
    player.click_containing("Throw damage");
    let dealt = player.scored().verdict.damage.unwrap().total;
    assert!((4..=11).contains(&dealt) && player.stat("Wolf", "hp") == 11 - dealt, "{dealt}");
}

#[test]
fn nine_damage_is_a_click_and_minus_nine_and_a_sum_sets_the_meter() {
    let mut player = Player::with_party("5e", 1);
    player.change_meter("The Knight's HP 44 of 44", "-9");
    player.click("Play as The Knight");
    player.change_meter("HP 35 of 44", "35-9");
    assert_eq!(player.stat("The Knight", "hp"), 26);
    player.change_meter("HP 26 of 44", "+99");
    player.change_meter("HP 44 of 44", "nine");
    assert!(player.sees("Type −9 to take 9 away") && player.stat("The Knight", "hp") == 44);
}

#[test]
fn a_foe_is_one_line_and_three_of_them_one_more_click() {
    let mut player = Player::with_party("5e", 1);
    player.click("Add a foe");
    player.type_in("Foe's name and stats", "Bandit hp 11 ac 12");
    player.press(Key::Enter);
    player.click_all(&["Play as Bandit", "Three of these"]);
    for name in ["Bandit", "Bandit 2", "Bandit 3"] {
        assert!(player.sees(&format!("{name}'s HP 11 of 11")) && player.stat(name, "armour") == 12, "{name}");
    }
}

#[test]
fn a_condition_is_added_by_name_and_being_down_forbids_an_attack() {
    let mut player = Player::with_party("5e", 1);
    player.add_sample_foes();
    player.click("Add a condition");
    player.type_in("Condition", "Poisoned");
    player.press(Key::Enter);
    assert_eq!(player.get::<Stored>().sheets[0].conditions.len(), 1);
    player.click("Remove Poisoned");
    assert!(player.get::<Stored>().sheets[0].conditions.is_empty());

    player.change_meter("HP 28 of 28", "0");
    player.click_containing("2 Longbow");
    player.click("Aim at Wolf");
    player.press(Key::Space);
    assert!(player.sees("The Ranger is down, and cannot attack") && player.get::<Current>().ruling.is_none());
}

#[test]
fn the_aggressor_is_named_and_swapped_and_both_keep_their_meters_in_view() {
    let mut player = Player::with_party("traits dc=10", 1);
    player.add_sample_foes();
    player.click_all(&["Charm 3", "Oppose Footpad"]);
    assert!(player.sees("Aggressor: The Duelist") && player.sees("Defender: Footpad") && player.sees("Health 3 of 3"));
    player.click_all(&["Daring 2", "Swap the sides"]);
    assert_eq!(player.set_up(), "rolling-traits as=Footpad trait=daring vs as=\"The Duelist\" trait=charm");
    assert!(player.sees("Aggressor: Footpad") && player.sees("The Duelist's Health 6 of 6"));
}

#[test]
fn an_attack_is_made_saved_with_its_target_open_and_edited_with_the_same_controls() {
    let mut player = Player::with_party("5e dc=15", 1);
    player.add_sample_foes();
    player.click_all(&["Dexterity 3", "Attack roll off", "More for this check", "Damage"]);
    player.type_in("Damage dice", "1d4+dexterity");
    player.press(Key::Enter);
    player.click_all(&["Target Goblin", "Difficulty"]);
    player.click_containing("A stat of Goblin's");
    player.harness.query_all_by_label("Armour 15").last().unwrap().click();
    player.wait();
    player.type_in("Label", "Dagger");
    player.click_all(&["Save this check", "Save"]);
    let saved =
        |player: &Player| player.get::<Stored>().saved.last().map(|saved| (saved.full_name(), saved.phrase.clone()));
    let phrase =
        "fifth-edition as=\"The Ranger\" modifier=dexterity damage=1d4+@dexterity attack=on dc=armour target=?";
    assert_eq!(saved(&player), Some(("The Ranger: Dagger".into(), phrase.into())));

    player.click_containing("4 Dagger");
    player.click_all(&["Edit this saved check", "Strength 1", "The Ranger's own", "Keep changes"]);
    assert_eq!(saved(&player), Some(("Dagger".into(), phrase.replace("=dexterity", "=strength"))));
}

#[test]
fn a_saved_check_with_an_open_dc_takes_the_one_on_the_plate() {
    let mut player = Player::with_party("traits dc=7", 1);
    player.type_in("Label", "Leap");
    player.click_all(&["Save this check", "Leave the DC open", "Save", "Charm 3", "Harder", "Throw Leap"]);
    assert_eq!(player.scored().asked, "rolling-traits as=\"The Duelist\" trait=daring dc=10 label=Leap");
}

#[test]
fn the_sheet_editor_sets_a_kind_a_side_a_colour_and_a_portrait() {
    let mut player = Player::sized("frontiers dc=2", 1, vec2(1280.0, 1600.0));
    player.click_all(&["Add a hero", "Make a character…"]);
    player.type_in("Character's name", "Vex");
    player.type_in("New stat", "Hacking");
    player.press(Key::Enter);
    player.click_all(&["Kind of hacking", "Talent"]);
    player.pick("Side", "A foe");
    image::RgbImage::new(8, 8).save(player.will_choose("vex.png").0).unwrap();
    player.click_all(&["Colour 5", "Choose a portrait…"]);
    player.wait_until(|player| player.sees("Remove the portrait"));
    player.click("Save character");
    let vex = Sheet::find(&player.get::<Stored>().sheets, "Vex").unwrap();
    assert!(vex.foe && vex.colour == Some(4) && vex.kinds["hacking"] == "talent" && vex.portrait.is_some(), "{vex:?}");
}

#[test]
fn a_character_leaves_the_campaign_and_joins_it_again() {
    let mut player = Player::with_party("traits", 1);
    player.click_all(&["More for this character", "Leave this campaign"]);
    assert!(!player.sees("Play as The Duelist"));
    player.click_all(&["Add a hero", "Have The Duelist join"]);
    assert!(player.sees("Play as The Duelist"));
}

#[test]
fn a_whole_check_is_made_by_keyboard_in_the_smallest_window() {
    let mut player = Player::sized("frontiers dc=2", 1, vec2(800.0, 600.0));
    for label in ["Add sample characters", "Wits 3", "Piloting 1", "Harder", "Raise Modifier", "Throw"] {
        player.tab_to_and_press(label);
    }
    assert_eq!(
        player.scored().asked,
        "infinite-frontiers as=\"The Scout\" attribute=wits talent=piloting modifier=1 dc=3"
    );
}

#[test]
fn a_window_that_opens_in_the_middle_of_a_fight_keeps_the_check_that_it_was_given() {
    let mut player = Player::with_party("5e", 1);
    player.click_all(&["Initiative", "Throw"]);
    let Player { harness, home } = player;
    drop(harness);
    let mut player = Player::at_home(home, "3d4", 1, vec2(1280.0, 800.0));
    assert!(player.draft() == "3d4" && player.sees("Round 1"));
    player.click("Next turn");
    assert_eq!(player.get::<Draft>().character().unwrap().name, player.whose_turn().1);
}

/// Plays by clicks alone in the smallest window, and keeps its own account of every meter to compare with the sheets.
fn fight_three_rounds(game: &str, meter: &str, seed: u64) {
    let mut player = Player::sized(game, seed, vec2(800.0, 600.0));
    player.get_mut::<Settings>().instant = true;
    player.click("Add sample characters");
    player.add_sample_foes();
    let health = |player: &Player| -> Vec<(String, i64)> {
        player.get::<Stored>().sheets.iter().map(|sheet| (sheet.name.clone(), sheet.stats[meter])).collect()
    };
    let (mut expected, mut turns, mut hits) = (health(&player), 0, 0);
    player.click_all(&["Initiative", "Throw", "Choose a target"]);
    while player.whose_turn().0 <= 3 {
        let (_, name) = player.whose_turn();
        assert!(player.stat(&name, meter) > 0, "{name} is down, and has a turn");
        if player.sees("At whom?") {
            let target = player.get::<Draft>().likely_targets(&player.get::<Stored>().sheets)[0].name.clone();
            player.click(&format!("Target {target}"));
        }
        let target = player.get::<Draft>().check.target_sheet().unwrap().name.clone();
        player.click("Throw");
        assert_eq!(player.scored().verdict.check.side_name(0), name);
        player.deal_the_damage();
        if !player.get::<Current>().offers().is_empty() {
            player.press(Key::Escape);
        }
        if let Some(damage) = player.scored().verdict.damage {
            let (_, left) = expected.iter_mut().find(|(own, _)| *own == target).unwrap();
            (*left, hits) = ((*left - damage.total).max(0), hits + 1);
        }
        assert_eq!(health(&player), expected);
        player.click("Next turn");
        turns += 1;
    }
    assert!(turns < 18 && hits >= 5, "somebody falls: {turns} turns, {hits} hits, {expected:?}");
}

#[test]
fn three_heroes_fight_three_foes_for_three_rounds_in_fifth_edition() {
    fight_three_rounds("5e", "hp", 1);
}

#[test]
fn three_heroes_fight_three_foes_for_three_rounds_in_surviving_midnight() {
    fight_three_rounds("midnight", "health", 1);
}
