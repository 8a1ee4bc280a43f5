//! Entries, their spends and their corrections.

use pipfall_rules::Sheet;

use super::TestHome;
use crate::{
    play::{Play, Recording, Source},
    store::{Amendment, Filter, JournalEdit, Show},
};

#[test]
fn a_sheet_fills_only_the_inputs_that_are_its_own() {
    let home = TestHome::new();
    for (typed, numbers, asked) in [
        (
            "midnight stat=Agility as=ana",
            "surviving-midnight name=Ana stat=3 luck=3",
            "surviving-midnight as=Ana stat=agility",
        ),
        (
            "midnight as=Ana luck=0 vs name=Ghost",
            "surviving-midnight name=Ana vs name=Ghost",
            "surviving-midnight as=Ana luck=0 vs name=Ghost",
        ),
        (
            "frontiers as=Ana attribute=agility",
            "infinite-frontiers name=Ana attribute=3 luck=3",
            "infinite-frontiers as=Ana attribute=agility",
        ),
    ] {
        let check = home.play(typed).check;
        assert_eq!((check.to_string().as_str(), check.reusable_phrase().as_str()), (numbers, asked));
        assert_eq!(home.play(asked).check.to_string(), numbers);
    }
}

#[test]
fn spent_luck_weakens_later_checks_and_can_be_given_back() {
    let home = TestHome::new();
    let id = home.record("midnight as=Ana stat=agility spend=2 dc=11 faces=3").unwrap();
    home.record("midnight as=Ana spend=1 dc=very-easy").unwrap();
    assert_eq!(
        (home.luck(), home.play("midnight as=Ana").check.to_string()),
        (1, "surviving-midnight name=Ana luck=1".into())
    );

    home.amend(id, Amendment::UndoSpend).unwrap();
    assert!(home.amend(id, Amendment::UndoSpend).is_err());
    home.store.set_stat(home.ana.id, "luck", 4).unwrap();
    let entries = home.entries(&Filter::default());
    assert_eq!(
        (home.luck(), entries[0].title.as_str(), entries[0].corrections[0].as_str()),
        (4, "Failure", "Spend undone; it was Success")
    );
    assert_eq!(
        [&entries[2], &entries[3]].map(|entry| format!("{}: {}", entry.title, entry.body)),
        ["Spend undone: luck 1 → 3", "Restored: luck 3 → 4"]
    );
}

#[test]
fn an_entry_keeps_its_rules_through_a_correction_and_a_replay() {
    let mut home = TestHome::new();
    let changed = home.library.find("traits").unwrap().source.replace("sum() + trait", "sum() + 100 + trait");
    home.library.rewrite("traits", &changed).unwrap();
    let id = home.record("traits dc=200").unwrap();
    let before = home.store.entry(id).unwrap();
    home.library.set_aside("traits").unwrap();

    home.amend(id, Amendment::CorrectDc(100)).unwrap();
    let after = home.store.entry(id).unwrap();
    assert_eq!(
        (after.title.as_str(), &after.corrections[..]),
        ("Success", &["DC corrected from 200 to 100; it was Failure".to_owned()][..])
    );
    for field in ["/sides/0/faces", "/sides/0/total", "/throw", "/id"] {
        assert_eq!(after.result.pointer(field).unwrap(), before.result.pointer(field).unwrap());
    }
    let replay = home.store.replay(id, &home.library).unwrap();
    assert_eq!((replay.source, replay.check.dc), (Source::Replayed, Some(100)));
    assert!(
        home.amend(home.record("midnight dc=5").unwrap(), Amendment::CorrectDc(2))
            .unwrap_err()
            .to_string()
            .contains("other dice")
    );
}

#[test]
fn a_replay_from_other_physics_shows_its_recorded_faces() {
    let home = TestHome::new();
    let entry = home.store.entry(home.record("3d6").unwrap()).unwrap();
    let recording = Recording::from_code(entry.replay_code().unwrap()).unwrap();
    for other in [Recording { physics: 0, ..recording.clone() }, Recording { faces: vec![6, 6, 6], ..recording }] {
        let scored = Play::from_code(&other.code(), &home.library).unwrap().scored().unwrap();
        assert_eq!((scored.source, scored.recording.faces), (Source::Recorded, other.faces));
    }
}

#[test]
fn editing_a_sheet_keeps_what_changed_meanwhile_and_a_rename_follows_through() {
    let home = TestHome::new();
    home.store.save_check("Sneak", "surviving-midnight as=Ana", None).unwrap();
    home.record("midnight as=Ana spend=2 faces=1").unwrap();
    let mut edited = Sheet { name: "Ana Bel".into(), ..home.ana.clone() };
    edited.stats["agility"] = 4;
    assert_eq!(home.store.edit_sheet(&home.ana, &edited).unwrap().stats.into_values().collect::<Vec<_>>(), [4, 1]);
    assert_eq!(home.store.saved_checks().unwrap()[0].phrase, "surviving-midnight as=\"Ana Bel\"");
}

#[test]
fn search_filters_notes_and_campaigns() {
    let home = TestHome::new();
    let first = home.record("midnight as=Ana dc=3 label='Café door'").unwrap();
    let second = home.record("6d6 dc=99 label=100%_sure").unwrap();
    home.record("2d6 faces=1,1").unwrap();
    home.write(JournalEdit::AddNote { text: "The DOOR creaks".into(), after: Some(first) });
    let found = |filter: Filter| home.entries(&filter).iter().map(|entry| entry.id).collect::<Vec<_>>();
    let words = |words: &str| found(Filter { words: words.into(), ..Filter::default() });
    assert_eq!(
        [words(""), words("door"), words("CAFE  ana"), words("%_"), words("' OR 1=1 --")],
        [vec![1, 4, 2, 3], vec![1, 4], vec![1], vec![2], vec![]]
    );
    assert_eq!(
        [Show::Successes, Show::Failures, Show::Notes].map(|show| found(Filter { show, ..Filter::default() })),
        [[1], [2], [4]]
    );
    assert_eq!(found(Filter { character: Some(home.ana.id), ..Filter::default() }), [1]);

    let thrown = || home.store.face_counts(&Filter::default()).unwrap().values().flatten().sum::<u64>();
    assert_eq!(thrown(), 7);
    home.write(JournalEdit::SetStruck { entry: second, struck: true });
    assert_eq!(thrown(), 1);

    home.store.name_campaign(None, "Second").unwrap();
    assert!(words("").is_empty() && home.store.name_campaign(None, "second").is_err());
    home.store.switch_campaign(1).unwrap();
    assert_eq!(words("").len(), 4);
}

#[test]
fn an_older_entry_is_thrown_again_under_the_names_that_its_characters_have_now() {
    let home = TestHome::new();
    let bo = home.store.add_sheet(&Sheet { name: "Bo".into(), ..home.ana.clone() }).unwrap();
    let id = home.record("midnight as=Ana stat=agility and name=Dog and as=Bo label='as=Ana again'").unwrap();
    // They swap names, by way of a third.
    for (sheet, name) in [(&home.ana, "Old Ana"), (&bo, "Ana"), (&home.ana, "Bo")] {
        home.store.edit_sheet(sheet, &Sheet { name: name.into(), ..sheet.clone() }).unwrap();
    }
    let again = home.play(&home.store.entry(id).unwrap().asked.unwrap()).check;
    assert_eq!((again.characters(), again.label.as_deref()), (vec![home.ana.id, bo.id], Some("as=Ana again")));
}

#[test]
fn a_spend_that_was_passed_over_stays_until_that_characters_next_check() {
    let home = TestHome::new();
    let offers = |id| home.store.entry(id).unwrap().open_spends.into_iter().map(|open| open.words).collect::<Vec<_>>();
    let miss = "midnight as=Ana stat=agility dc=11 faces=3";
    let first = home.record(miss).unwrap();
    home.record("oracle label='Is it dark?'").unwrap();
    home.record("midnight name=Ghost").unwrap();
    assert_eq!(offers(first), ["Spend 2 Luck to succeed"]);
    home.set_luck(1);
    assert!(offers(first).is_empty());
    home.set_luck(3);

    let second = home.record(miss).unwrap();
    assert!(offers(first).is_empty() && home.amend(first, Amendment::Spend { side: 0 }).is_err());
    home.amend(second, Amendment::Spend { side: 0 }).unwrap();
    assert!(home.amend(second, Amendment::Spend { side: 0 }).is_err());
    let entry = home.store.entry(second).unwrap();
    assert_eq!((&*entry.title, home.luck()), ("Success", 1));
    assert!(entry.body.contains("3 agility"), "{}", entry.body);
    home.amend(second, Amendment::UndoSpend).unwrap();
    assert_eq!((home.luck(), offers(second).len()), (3, 1));
}

#[test]
fn with_no_character_the_offer_stays_until_the_next_check_in_that_game() {
    let home = TestHome::new();
    let id = home.record("midnight stat=3 luck=2 dc=9 faces=3").unwrap();
    home.record("oracle").unwrap();
    assert_eq!(home.store.entry(id).unwrap().open_spends.len(), 1);
    home.record("midnight").unwrap();
    assert!(home.store.entry(id).unwrap().open_spends.is_empty());
}

#[test]
fn an_entrys_chat_line_is_the_results_own_with_every_mark() {
    let home = TestHome::new();
    let phrase = "traits trait=2 dc=12 faces=4,4";
    let id = home.record(phrase).unwrap();
    let line = || home.store.entry(id).unwrap().summary().chat_line();
    assert_eq!(line(), crate::play::Summary::new(&home.play(phrase).scored().unwrap()).chat_line());
    home.amend(id, Amendment::CorrectDc(7)).unwrap();
    home.write(JournalEdit::SetStruck { entry: id, struck: true });
    assert!(line().contains("Success (entered, corrected, struck out) — [4 4]"), "{}", line());
}
