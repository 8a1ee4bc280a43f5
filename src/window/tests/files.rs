//! The Open and Save dialogs, whose answers the tests give.

use std::{fs, sync::Arc};

use bevy_egui::egui::Key;
use pipfall_referee::{
    Stored,
    store::{Edit, JournalEdit, Store},
};
use pipfall_rules::Sheet;

use super::Player;
use crate::{
    panels::{Chooser, Content, DialogRequest},
    settings::Settings,
};

impl Player {
    /// Clicks through to a dialog, answers it with `name`, and waits until `words` are on screen. Gives the question.
    fn through_a_dialog(&mut self, clicks: &[&str], name: &str, words: &str) -> DialogRequest {
        let (_, questions) = self.will_choose(name);
        self.click_all(clicks);
        self.wait_until(|player| player.sees(words));
        questions.recv().unwrap()
    }

    fn change_file(&self, name: &str, from: &str, to: &str) {
        let path = self.home.path().join(name);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from), "{text}");
        fs::write(path, text.replace(from, to)).unwrap();
    }
}

#[test]
fn a_character_is_saved_and_opened_and_a_typo_gets_a_characters_error() {
    let mut player = Player::new("2d6", 1);
    let saving = ["Add sample characters", "Sheets", "More for The Scout", "Save to a file…"];
    assert_eq!(player.through_a_dialog(&saving, "Zoë s.ron", "Saved to"), DialogRequest::Save("The-Scout.ron".into()));
    player.change_file("Zoë s.ron", "The Scout", "Wren");
    player.change_file("Zoë s.ron", "ruleset:", "rulest:");
    player.drop_file(player.home.path().join("Zoë s.ron"));
    assert!(player.sees("did you mean `ruleset`") && !player.sees("outcomes"));
    player.change_file("Zoë s.ron", "rulest:", "ruleset:");
    let asked = player.through_a_dialog(&["Open a character"], "Zoë s.ron", "Play as Wren");
    assert_eq!(asked, DialogRequest::Open(Content::Character));
}

#[test]
fn a_ruleset_a_skin_and_a_table_go_out_and_come_back_changed() {
    let mut player = Player::new("pbta", 1);
    player.through_a_dialog(&["More for this game", "Save the rules to a file…"], "game.ron", "game.ron");
    player.change_file("game.ron", "id: \"pbta\"", "id: \"ours\"");
    player.through_a_dialog(&["More for this game", "Open a ruleset…"], "game.ron", "Imported");
    assert!(player.draft().starts_with("ours"));

    player.through_a_dialog(&["Dice", "Jade", "Save…", "This skin, to a file…"], "skin.ron", "skin.ron");
    player.change_file("skin.ron", "ade\"", "asper\"");
    player.through_a_dialog(&["Open a skin or tray…"], "skin.ron", "Imported Jasper");
    assert_eq!(player.get::<Settings>().skin, "jasper");

    fs::write(player.home.path().join("Omens.txt"), "1-3 A crow\n4-6 A | bell").unwrap();
    player.through_a_dialog(&["Tables", "Add a table", "Open a file…"], "Omens.txt", "Throw Omens");
    player.through_a_dialog(&["Throw Omens", "Save it as Markdown…"], "out.md", "out.md");
    assert!(fs::read_to_string(player.home.path().join("out.md")).unwrap().ends_with("| A \\| bell |\n"));
}

#[test]
fn a_backup_is_saved_over_an_old_one_and_restored_only_if_it_is_sound() {
    let mut player = Player::sized("2d6", 1, bevy_egui::egui::vec2(1280.0, 1600.0));
    fs::write(player.home.path().join("copy.sqlite"), "An old file, and no backup at all").unwrap();
    player.click_all(&["Settings", "Pin", "Throw"]);
    player.through_a_dialog(&["Restore one…"], "copy.sqlite", "Restore this backup?");
    player.click("Restore");
    assert!(player.sees("nothing was restored") && player.journal().len() == 1);

    player.through_a_dialog(&["Save a backup…"], "pipfall.sqlite", "part of the journal itself");
    player.through_a_dialog(&["Save a backup…"], "copy.sqlite", "Backed up 1 entry");
    player.click_all(&["Add sample characters", "Throw"]);
    player.through_a_dialog(&["Restore one…"], "copy.sqlite", "Restore this backup?");
    player.click("Restore");
    assert!(player.sees("Restored 1 entry") && player.get::<Stored>().sheets.is_empty());
    player.click("Throw");
    assert!(player.journal().len() == 2 && player.home.path().join("backups/replaced-1.sqlite").exists());
}

#[test]
fn with_no_dialog_a_path_is_typed_and_a_file_is_replaced_only_when_that_is_confirmed() {
    let mut player = Player::new("pbta", 1);
    *player.get_mut() = Chooser(Arc::new(|_| None));
    let path = player.home.path().join("game.ron");
    fs::write(&path, "precious").unwrap();
    let type_the_path = |player: &mut Player, action: &str| {
        player.click_all(&["More for this game", action]);
        player.wait_until(|player| player.sees("no file dialog"));
        player.type_in("Path", &format!("\"{}\"", path.display()));
        player.press(Key::Enter);
    };
    type_the_path(&mut player, "Save the rules to a file…");
    assert!(player.sees("already there") && fs::read_to_string(&path).unwrap() == "precious");
    player.click("Replace it");
    player.wait_until(|player| player.sees("Saved to"));

    player.change_file("game.ron", "id: \"pbta\"", "id: \"ours\"");
    type_the_path(&mut player, "Open a ruleset…");
    player.wait_until(|player| player.draft().starts_with("ours"));
}

#[test]
fn a_lost_journal_is_offered_back_and_a_removed_character_is_brought_back() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::new(Some(home.path().into()));
    let wren = Sheet { name: "Wren".into(), ruleset: "rolling-traits".into(), ..Sheet::default() };
    store.apply(&Edit::AddSheet(wren)).unwrap();
    store.apply(&Edit::SetRemoved { character: 1, removed: true }).unwrap();
    for _ in 0..8 {
        store.apply(&Edit::Journal(JournalEdit::AddNote { text: "Still here".into(), after: None })).unwrap();
    }
    store.back_up_if_due().unwrap();
    drop(store);
    fs::remove_file(home.path().join("pipfall.sqlite")).unwrap();

    let mut player = Player::at_home(home, "2d6", 1, bevy_egui::egui::vec2(1280.0, 1000.0));
    assert!(player.sees("The best backup has 8 entries") && player.sees("Keep this journal"));
    player.click_all(&["Restore that backup…", "Restore"]);
    assert!(player.journal().len() == 8 && !player.sees("The best backup"));
    player.click_all(&["Sheets", "Removed and replaced characters", "Bring back Wren"]);
    assert!(player.sees("Play as Wren"));
}
