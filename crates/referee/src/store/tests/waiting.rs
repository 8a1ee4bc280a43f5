//! Edits that wait in files while another program holds the database.

use std::{fs, path::PathBuf};

use pipfall_rules::Sheet;
use serde_json::json;

use super::TestHome;
use crate::store::{ClockEdit, Edit, Filter, IfExists, JournalEdit, WaitingEdits, restore};

fn note(text: &str) -> JournalEdit {
    JournalEdit::AddNote { text: text.to_owned(), after: None }
}

impl TestHome {
    fn waiting(&self) -> WaitingEdits {
        WaitingEdits::open(Some(self.folder.path()))
    }

    fn waiting_files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.folder.path().join("waiting")).unwrap().map(|file| file.unwrap().path()).collect()
    }

    /// Leaves a spend of 2 Luck and a note waiting, as a run that found the database locked does.
    fn leave_waiting(&self) {
        let mut waiting = self.waiting();
        waiting.push(self.throw("midnight as=Ana spend=2 faces=1"), &self.store);
        waiting.push(note("Phew"), &self.store);
    }

    /// Makes what waits, and gives the warnings.
    fn take_in(&self) -> Vec<String> {
        let mut waiting = self.waiting();
        self.store.take_in(&mut waiting).unwrap();
        waiting.take_warnings()
    }

    fn notes(&self) -> Vec<String> {
        self.entries(&Filter::default()).into_iter().map(|entry| entry.note).collect()
    }
}

#[test]
fn sheets_and_clocks_show_what_waits_until_it_is_stored() {
    let home = TestHome::new();
    home.store.apply(&Edit::Clock(ClockEdit::Set { name: "Dawn".into(), size: 6, boxes: None })).unwrap();
    home.waiting().push(home.throw("midnight as=Ana spend=2 dc=4 clock=Dawn faces=6"), &home.store);
    let shown =
        || (home.store.sheets_in_play().unwrap()[0].stats["luck"], home.store.clocks_in_play().unwrap()[0].filled);
    assert_eq!((shown(), home.luck()), ((1, 1), 3));
    assert_eq!(home.play("midnight as=Ana").check.to_string(), "surviving-midnight name=Ana luck=1");
    home.take_in();
    assert_eq!((shown(), home.luck()), ((1, 1), 1));
}

#[test]
fn an_edit_is_made_once_even_if_its_file_outlives_it() {
    let home = TestHome::new();
    home.leave_waiting();
    let files: Vec<_> = home.waiting_files().into_iter().map(|path| (fs::read(&path).unwrap(), path)).collect();
    home.take_in();
    home.set_luck(3);
    // A kill after the transaction leaves the files as they were.
    for (bytes, path) in files {
        fs::write(path, bytes).unwrap();
    }
    assert_eq!(home.store.sheets_in_play().unwrap()[0].stats["luck"], 3);
    home.take_in();
    assert_eq!(
        (home.notes(), home.luck(), home.waiting_files().len()),
        (vec![String::new(), "Phew".into(), String::new()], 3, 0)
    );
}

#[test]
fn nuls_drop_no_edit_and_a_line_that_cannot_be_read_is_reported_and_kept() {
    let home = TestHome::new();
    let line = |format: u32, text: &str| json!({"format": format, "edit": note(text)}).to_string();
    let write = |name: &str, text: String| {
        pipfall_common::files::write_whole(&home.folder.path().join("waiting").join(name), text).unwrap()
    };
    write("1.jsonl", format!("{}\n\0\0\0\0{}\n\0\0\0\0", line(1, "One"), line(1, "Two")));
    assert!(home.take_in().is_empty() && home.waiting_files().is_empty());

    write("2.jsonl", format!("{}\0\0\0\n{}\n", &line(1, "Torn")[..20], line(1, "Three")));
    write("3.jsonl", line(4, "From a later release"));
    let warnings = home.take_in();
    assert!(warnings[0].contains("a newer Pipfall") && warnings[1].contains("2.damaged"), "{warnings:?}");
    assert_eq!((home.notes(), home.waiting_files().len()), (["One", "Two", "Three"].map(String::from).into(), 2));
}

#[test]
fn what_waits_never_changes_another_journals_characters() {
    let other = TestHome::new();
    other.store.edit_sheet(&other.ana, &Sheet { name: "Bo".into(), ..other.ana.clone() }).unwrap();
    let backup = other.folder.path().join("bo.sqlite");
    other.store.back_up_to(&backup, IfExists::Refuse).unwrap();

    // In a restore, it goes with the journal that is replaced.
    let mut home = TestHome::new();
    home.leave_waiting();
    home.close();
    let replaced = restore(home.folder.path(), Some(backup.clone())).unwrap().replaced;
    home.take_in();
    assert_eq!((home.luck(), home.notes().len()), (3, 0));
    home.close();
    restore(home.folder.path(), replaced).unwrap();
    assert_eq!((home.luck(), home.notes().len()), (1, 2));

    // If that journal is damaged, or was swapped by hand, the new one gets only the words.
    for is_by_hand in [false, true] {
        let mut home = TestHome::new();
        home.leave_waiting();
        home.close();
        if is_by_hand {
            fs::copy(&backup, home.database()).unwrap();
        } else {
            fs::write(home.database(), "Not a database at all").unwrap();
            restore(home.folder.path(), Some(backup.clone())).unwrap();
        }
        assert_eq!(home.store.sheets_in_play().unwrap()[0].stats["luck"], 3);
        home.take_in();
        let entries = home.entries(&Filter::default());
        assert_eq!((home.luck(), &*entries[0].subject, &*entries[1].note), (3, "Ana · Surviving Midnight", "Phew"));
        assert!(entries[0].characters.is_empty() && entries[0].effects.is_empty());
    }
}
