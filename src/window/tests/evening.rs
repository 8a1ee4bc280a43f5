//! A solo evening in the window: tables, clocks, the card of stats, and the story.

use std::sync::Arc;

use bevy_egui::egui::{self, Key, vec2};
use egui_kittest::kittest::Queryable;
use pipfall_referee::{
    Stored,
    store::{EntryKind, JournalEdit},
};

use super::{Player, seed_where};
use crate::{scene::Scene, state::Games};

impl Player {
    fn asked(&self) -> String {
        self.scored().asked
    }
}

#[test]
fn a_word_pair_is_one_click_and_shows_its_rows_and_is_pinned_beside_the_saved_checks() {
    let mut player = Player::new("traits trait=3 dc=10", 1);
    player.click("Tables");
    player.type_in("Search the tables", "theme");
    assert!(!player.sees("Throw Weather"));
    player.click("Throw for each column of Action and theme");
    let result = player.scored().verdict.table().unwrap().clone();
    assert!(result.rows.len() == 2 && player.sees(&result.text) && player.sees("Came up: "), "{result:?}");
    assert_eq!(player.draft(), "rolling-traits trait=3 dc=10");
    assert_eq!(player.get::<Scene>().look.as_ref().unwrap().id, "tavern", "the room stays the game's");

    player.click_all(&["Favourite", "Close the drawer"]);
    player.press(Key::Num1);
    let pinned = r#"table "Prompts/Action and theme" each=on label="Action and theme""#;
    assert_eq!((player.asked(), player.journal().len()), (pinned.into(), 2));
    player.click_all(&["See the table", "Favourite"]);
    assert!(player.get::<Stored>().saved.is_empty());
}

#[test]
fn a_pasted_table_is_kept_and_an_edit_to_its_file_is_seen_at_once() {
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Tables", "Add a table"]);
    player.type_in("Table's name", "Omens");
    player.type_in("Table's rows", "1-2 Crows\n4 Smoke");
    assert!(player.sees("Read as 2 rows on d4") && player.sees("Line 2: a gap: no row has 3"));
    player.click_all(&["Keep the table", "Throw Omens"]);
    assert_eq!(player.asked(), "table Omens");

    std::fs::write(player.home.path().join("tables/Omens.txt"), "Bells").unwrap();
    player.wait_until(|player| player.get::<Games>().tables().tables[0].table().rows.len() == 1);
    player.click_all(&["Journal", &format!("Open {}", player.journal()[0].title), "Replay"]);
    assert!(player.sees("has changed or gone"));
    player.click("Throw it again");
    assert_eq!(player.scored().verdict.headline().title, "Bells");
}

#[test]
fn a_long_name_is_shown_whole_above_its_rows() {
    let name = "What the ferryman asks for when you have no coin to give";
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Tables", "Add a table"]);
    player.type_in("Table's name", name);
    player.type_in("Table's rows", "A secret\nA song");
    player.click_all(&["Keep the table", &format!("Throw {name}")]);
    let star = player.harness.get_by_label("Favourite").rect();
    let is_beside_the_star = |label: &egui::Rect| label.y_range().contains(star.center().y);
    let heading = player.harness.get_all_by_label(name).map(|node| node.rect()).find(is_beside_the_star).unwrap();
    assert!(heading.height() > 30.0 && heading.right() < star.left(), "it wraps: {heading:?}");
}

#[test]
fn the_row_that_came_up_stays_marked_when_its_file_is_read_again_but_not_when_it_is_edited() {
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Tables", "Add a table"]);
    player.type_in("Table's name", "Omens");
    player.type_in("Table's rows", "Crows\nSmoke");
    player.click_all(&["Keep the table", "Throw Omens"]);
    let file = |player: &Player| player.get::<Games>().tables().tables[0].file.clone();
    for (text, is_marked) in [("Crows\nSmoke\n\n", true), ("Bells\nFog", false)] {
        let before = file(&player);
        std::fs::write(player.home.path().join("tables/Omens.txt"), text).unwrap();
        player.wait_until(|player| !Arc::ptr_eq(&before, &file(player)));
        player.wait();
        assert_eq!(player.sees("Came up: "), is_marked, "{text:?}");
    }
}

#[test]
fn a_dropped_folder_is_read_where_it_is() {
    let (mut player, vault) = (Player::new("2d6", 1), tempfile::tempdir().unwrap());
    std::fs::write(vault.path().join("gems.csv"), "d1,Gem\n1,Jet").unwrap();
    player.drop_file(vault.path().into());
    player.click("Throw Gems");
    assert_eq!(player.scored().verdict.headline().title, "Jet");
}

#[test]
fn a_clock_is_started_ticked_by_a_click_and_by_a_check_and_read_for_progress() {
    let mut player = Player::new("d6 dc=1", 1);
    player.click("Clock");
    player.type_in("Clock's name", "Vow");
    player.press(Key::Enter);
    player.click("Tick Vow, at 0 of 6");
    player.click_all(&["More for this check", "Tick a clock"]);
    player.harness.get_by_role_and_label(egui::accesskit::Role::Button, "Vow").click();
    player.wait();
    assert!(player.sees("5 more checks on average; 100% within 6"));
    player.click("Throw");
    assert!(player.sees("Vow: 1 → 2 of 6") && player.sees("Tick Vow, at 2 of 6"));
    player.click("Next check");
    assert!(player.sees("4 more checks"));
    player.click_all(&["Journal", "Open Success", "Undo its ticks", "Close the drawer"]);
    player.click_all(&["More for Vow", "Throw Ironsworn: progress"]);
    assert!(player.scored().verdict.sides[0].total == 1 && player.sees("Tick Vow, at 1 of 6"));
    player.click_all(&["More for Vow", "Remove"]);
    assert_eq!(player.draft(), "1d6 dc=1");
}

#[test]
fn play_goes_to_the_characters_game_and_makes_up_no_number() {
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Add sample characters", "Sheets", "Play: The Scout"]);
    assert_eq!(player.set_up(), "infinite-frontiers as=\"The Scout\" attribute=agility dc=2");
}

#[test]
fn momentum_and_a_meter_of_ones_own_are_kept_on_the_sheet() {
    let mut player = Player::new("ironsworn", 1);
    player.click_all(&["Sheets", "New character"]);
    player.type_in("Character's name", "Kira");
    player.type_in("Character's notes", "Owes Pell a boat");
    player.type_in("New meter", "Dread");
    player.press(Key::Enter);
    player.harness.get_by_label("Save character").click_accesskit();
    player.wait();
    assert!(player.sees("Owes Pell a boat"));
    player.click_all(&["Play: Kira", "Dread 0 of 5", "Raise Kira's Dread"]);
    player.press(Key::Escape);
    player.change_meter("Momentum 2 of 10", "-3");
    assert_eq!((player.stat("Kira", "dread"), player.draft()), (1, "ironsworn name=Kira momentum=-1".into()));
}

#[test]
fn a_spend_is_undone_on_its_result_and_the_oracle_follows_up() {
    let mut player = Player::with_party("midnight dc=9", seed_where("d6", |faces| faces == [3]));
    player.press(Key::Num2);
    player.click_all(&["Spend 2 Luck to succeed", "Undo spend"]);
    assert!(player.stat("The Night Porter", "luck") == 3 && !player.sees("Undo spend"));
    player.click_all(&["Oracle", "Very unlikely 12.5%", "Ask", "Two words"]);
    assert_eq!(player.scored().verdict.table().unwrap().rows.len(), 2);
}

#[test]
fn the_story_is_written_in_full_and_a_half_written_paragraph_survives_a_kill() {
    let long = "The rain had not stopped for **nine days**, and the ferryman had long since stopped counting them.";
    let mut player = Player::new("2d6 dc=2", 1);
    player.click_all(&["Throw", "Journal"]);
    player.type_in("New note", "The crossing");
    player.click("As a scene");
    player.type_in("New note", long);
    player.press(Key::Enter);
    assert!(player.sees(&long.replace('*', "")) && player.sees("needed 2"));
    player.click_all(&["Open Success", "Write after this"]);
    player.type_in("New note", "Between");
    player.press(Key::Enter);
    player.type_in("New note", "And then");

    let Player { harness, home } = player;
    drop(harness);
    let mut player = Player::at_home(home, "2d6", 1, vec2(1280.0, 800.0));
    player.click_all(&["Journal", "Add the paragraph"]);
    let notes: Vec<String> =
        player.journal().into_iter().filter(|entry| entry.kind == EntryKind::Note).map(|entry| entry.note).collect();
    assert_eq!(notes, ["Between", "## The crossing", long, "And then"]);
    assert!(!player.home.path().join("unfinished.md").exists());

    player.will_choose("story.html");
    player.click_all(&["Export", "The story, as a web page"]);
    player.wait_until(|player| player.sees("Exported to"));
    assert!(std::fs::read_to_string(player.home.path().join("story.html")).unwrap().contains("<strong>nine days"));
}

#[test]
fn typing_goes_on_after_the_first_paragraph() {
    let mut player = Player::new("2d6", 1);
    player.click("Journal");
    player.type_in("New note", "One");
    player.press(Key::Enter);
    player.keep_typing("Two");
    player.press(Key::Enter);
    assert_eq!(player.journal().into_iter().map(|entry| entry.note).collect::<Vec<_>>(), ["One", "Two"]);
}

#[test]
fn a_long_story_lays_out_only_what_is_in_view_and_scrolls_to_both_ends() {
    let home = tempfile::tempdir().unwrap();
    let note = |number: usize| JournalEdit::AddNote {
        text: format!("Note {number}.{}", " More.".repeat(number % 60)),
        after: None,
    };
    let store = pipfall_referee::store::Store::new(Some(home.path().into()));
    let add = |number| store.apply(&pipfall_referee::store::Edit::Journal(note(number))).map(drop);
    store.exclusively(|| (1..=2000).try_for_each(add)).unwrap();
    let mut player = Player::at_home(home, "2d6", 1, vec2(1280.0, 800.0));
    player.click("Journal");
    assert!(player.sees("Note 2000.") && player.harness.query_all_by_label_contains("Open Note").count() < 30);
    player.press(Key::PageUp);
    assert!(!player.sees("Note 2000.") && player.sees("Note 199"));

    for (distance, last) in [(1e6, "Note 1."), (-1e6, "Note 2000.")] {
        player.harness.event(egui::Event::PointerMoved(egui::pos2(1000.0, 300.0)));
        let (unit, phase, modifiers) = (egui::MouseWheelUnit::Point, egui::TouchPhase::Move, egui::Modifiers::NONE);
        player.harness.event(egui::Event::MouseWheel { unit, delta: vec2(0.0, distance), phase, modifiers });
        player.harness.run_steps(20);
        assert!(player.sees(last), "{last}");
    }
}

#[test]
fn what_is_typed_after_enter_in_one_slow_frame_starts_the_next_paragraph() {
    let mut player = Player::new("2d6", 1);
    player.click("Journal");
    player.type_in("New note", "One");
    let key = |pressed| egui::Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    };
    player.harness.input_mut().events.extend([
        key(true),
        key(false),
        egui::Event::Text("Two".into()),
        key(true),
        key(false),
    ]);
    player.wait();
    assert_eq!(player.journal().into_iter().map(|entry| entry.note).collect::<Vec<_>>(), ["One", "Two"]);
}

#[test]
fn a_note_that_was_to_follow_an_entry_goes_to_the_campaign_that_is_now_open() {
    let mut player = Player::new("2d6 dc=2", 1);
    player.click_all(&["Throw", "Journal", "Open Success", "Write after this", "Campaign", "New campaign…"]);
    player.type_in("Campaign name", "Second");
    player.press(Key::Enter);
    player.type_in("New note", "A new day");
    player.press(Key::Enter);
    assert_eq!(player.journal().iter().map(|entry| &*entry.note).collect::<Vec<_>>(), ["A new day"]);
}
