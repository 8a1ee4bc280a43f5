//! Another program has the database.

use super::Rig;
use crate::{
    Command, Storage,
    play::Play,
    store::{CheckRecord, Edit, EntryKind, Filter, JournalEdit, WaitingEdits},
};

const WRITER: &str = "BEGIN EXCLUSIVE";

#[test]
fn a_reader_blocks_nothing() {
    let mut rig = Rig::new();
    let _reader = rig.hold_database("BEGIN; SELECT count(*) FROM details");
    rig.throw("2d6 faces=1,2");
    assert_eq!((&rig.rulings()[0].storage, rig.checks().len()), (&Storage::Stored, 1));
}

#[test]
fn behind_a_writer_the_table_plays_on_counts_its_spends_and_stores_all_in_order() {
    let mut rig = Rig::new();
    let writer = rig.hold_database(WRITER);
    let set_up_earlier = rig.home.store.read_phrase("midnight as=Ana spend=2 faces=1", &rig.home.library).unwrap();
    rig.throw("midnight as=Ana stat=agility dc=11 faces=3");
    rig.take_offer();
    rig.link.edit(Edit::Journal(JournalEdit::AddNote { text: "Phew".into(), after: None }));
    rig.send(Command::Throw { ticket: crate::Ticket(9), check: set_up_earlier, release: None });
    rig.throw("midnight as=Ana spend=1 faces=1");
    rig.wait(3.0);
    assert!(rig.stored().is_waiting && rig.stored().sheets[0].stats["luck"] == 0 && rig.was_told("only 1 Luck"));
    assert!(rig.rulings().iter().all(|ruling| ruling.storage == Storage::Waiting) && rig.checks().is_empty());

    drop(writer);
    rig.wait(0.6);
    let kinds: Vec<EntryKind> = rig.home.entries(&Filter::default()).iter().map(|entry| entry.kind).collect();
    assert_eq!(
        (kinds, rig.home.luck(), rig.stored().is_waiting),
        (vec![EntryKind::Check, EntryKind::Note, EntryKind::Check], 0, false)
    );
    assert_eq!((rig.checks()[0].success, rig.referee.catch_up()), (Some(true), None));
}

#[test]
fn what_waits_outlives_a_kill_and_is_stored_once() {
    let mut rig = Rig::new();
    let writer = rig.hold_database(WRITER);
    rig.throw("midnight as=Ana spend=1 faces=1");
    rig.send(Command::Edit {
        edit: Edit::Journal(JournalEdit::AddNote { text: "Once".into(), after: None }),
        reply: None,
    });
    let rig = rig.restart();
    assert!(rig.stored().is_waiting && rig.stored().sheets[0].stats["luck"] == 2);
    drop(writer);
    let rig = rig.restart().restart();
    assert_eq!((rig.stored().recent.len(), rig.home.luck()), (2, 2));
    assert_eq!(std::fs::read_dir(rig.home.folder.path().join("waiting")).unwrap().count(), 0);
}

#[test]
fn if_the_writer_takes_the_luck_the_shown_result_stands_and_says_so() {
    let mut rig = Rig::new();
    let writer = rig.hold_database(r#"BEGIN; UPDATE characters SET stats = '{"luck": 1}'"#);
    rig.throw("midnight as=Ana spend=2 faces=1");
    writer.execute_batch("COMMIT").unwrap();
    rig.wait(1.0);
    assert_eq!((&*rig.checks()[0].corrections[0], rig.home.luck()), ("Only 1 of the 2 luck was left to spend", 0));
}

#[test]
fn a_window_counts_and_stores_what_a_command_left_waiting() {
    let mut rig = Rig::new();
    let writer = rig.hold_database(WRITER);
    let mut play =
        Play::new(rig.home.store.read_phrase("midnight as=Ana spend=2 faces=1", &rig.home.library).unwrap(), 1, None)
            .unwrap();
    play.run().unwrap();
    let record = CheckRecord::new("late", &play.scored().unwrap(), false);
    WaitingEdits::open(Some(rig.home.folder.path())).push(JournalEdit::Record(Box::new(record)), &rig.home.store);
    rig.send(Command::Refresh);
    assert!(rig.stored().is_waiting && rig.stored().sheets[0].stats["luck"] == 1);

    drop(writer);
    rig.link.edit(Edit::SetStat { character: rig.home.ana.id, stat: "luck".into(), value: 3 });
    rig.wait(1.0);
    assert_eq!((rig.checks().len(), rig.home.luck(), rig.stored().is_waiting), (1, 3, false));
}
