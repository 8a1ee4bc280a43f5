use std::fs;

use rusqlite::Connection;

use super::{DATABASE_FILE, Entry, Filter, Format, Recorder, Show, Store, StoreError, database::migrate};
use crate::{
    play::{Event, Play, Referee, Request, Ruling, Source, fresh_id},
    rules::{Choice, Library, Sheet, phrase},
};

struct Home {
    folder: tempfile::TempDir,
    store: Store,
    library: Library,
    ana: Sheet,
}

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(Some(folder.path().into()));
        let stats = [("agility".to_owned(), 3), ("luck".to_owned(), 3)].into();
        let ana = store
            .add_sheet(&Sheet { name: "Ana".into(), ruleset: "surviving-midnight".into(), stats, ..Sheet::default() })
            .unwrap();
        Self { library: Library::open(Some(folder.path().join("rulesets")), Vec::new()), folder, store, ana }
    }

    fn play(&self, text: &str) -> Play {
        Play::new(phrase::parse(text, &self.library, &self.store.sheets().unwrap()).unwrap(), 1, None).unwrap()
    }

    fn record(&self, text: &str) -> Result<i64, StoreError> {
        let mut play = self.play(text);
        play.run(&mut crate::dice::Table::default()).unwrap();
        self.store.record(&Ruling { id: fresh_id(), scored: play.scored().unwrap(), pending: false })?;
        Ok(self.entries(&Filter::default()).last().unwrap().id)
    }

    fn luck(&self) -> i64 {
        self.store.sheets().unwrap()[0].stats["luck"]
    }

    fn entries(&self, filter: &Filter) -> Vec<Entry> {
        self.store.search(filter, None).unwrap().into_iter().rev().map(|id| self.store.entry(id).unwrap()).collect()
    }

    fn export(&self, format: Format) -> String {
        let mut out = Vec::new();
        self.store.export(&[1], format, &mut out).unwrap();
        String::from_utf8(out).unwrap()
    }

    fn referee(&self) -> Referee {
        let nobody = crate::stream::Hub::new(None, super::Settings::default(), None);
        Referee::new(Recorder::new(Store::new(Some(self.folder.path().into()))), std::sync::Arc::new(nobody))
    }
}

#[test]
fn a_sheet_fills_only_the_inputs_that_are_its_own() {
    let home = Home::new();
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
            "infinite-frontiers name=Ana attribute=3",
            "infinite-frontiers as=Ana attribute=agility",
        ),
    ] {
        let check = home.play(typed).check;
        assert_eq!((check.to_string().as_str(), check.asked().as_str()), (numbers, asked));
        assert_eq!(home.play(asked).check.to_string(), numbers);
    }
}

#[test]
fn spent_luck_weakens_later_checks_and_can_be_given_back() {
    let home = Home::new();
    let id = home.record("midnight as=Ana stat=agility spend=2 dc=11 faces=3").unwrap();
    home.record("midnight as=Ana spend=1 dc=very-easy").unwrap();
    assert_eq!(
        (home.luck(), home.play("midnight as=Ana").check.to_string()),
        (1, "surviving-midnight name=Ana luck=1".into())
    );

    home.store.undo_spend(id).unwrap();
    assert!(home.store.undo_spend(id).is_err());
    home.store.adjust(home.ana.id, "luck", 1).unwrap();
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
fn a_choice_updates_its_entry_and_luck_that_went_elsewhere_is_not_spent_twice() {
    for (spent_elsewhere, title, luck) in [(1, "Success", 0), (2, "Failure", 1)] {
        let home = Home::new();
        let mut referee = home.referee();
        referee.request(Request::Start(Box::new(home.play("midnight as=Ana stat=agility dc=11 faces=3"))));
        assert!(home.entries(&Filter::default())[0].pending, "stored before anything is shown");
        home.store.adjust(home.ana.id, "luck", -spent_elsewhere).unwrap();
        referee.request(Request::Choose(Choice::Spend { side: 0, amount: 2 }));
        let checks = home.entries(&Filter { show: Show::Checks, ..Filter::default() });
        assert_eq!((checks.len(), checks[0].title.as_str(), checks[0].pending, home.luck()), (1, title, false, luck));
        assert_eq!(referee.scored().unwrap().verdict.headline().title, title);
        assert_eq!(referee.events.iter().any(|event| matches!(event, Event::Failed(_))), title == "Failure");
    }
}

#[test]
fn checks_that_were_set_up_together_each_see_the_luck_that_is_left() {
    let home = Home::new();
    let mut referee = home.referee();
    for play in [(); 4].map(|()| home.play("midnight as=Ana spend=1 faces=1")) {
        referee.request(Request::Start(Box::new(play)));
    }
    let totals: Vec<_> =
        home.entries(&Filter::default()).iter().map(|entry| entry.result["sides"][0]["total"].clone()).collect();
    assert_eq!((totals, home.luck()), (vec![5.into(), 4.into(), 3.into()], 0));
    assert!(matches!(referee.events.last(), Some(Event::Failed(error)) if error.0.contains("only 0 Luck")));
}

#[test]
fn a_choice_stays_pending_only_while_its_table_lives() {
    let home = Home::new();
    let mut referee = home.referee();
    referee.request(Request::Start(Box::new(home.play("midnight as=Ana dc=5 faces=1"))));
    let pending = || home.store.settle_abandoned().map(|()| home.entries(&Filter::default())[0].pending).unwrap();
    assert!(pending());
    drop(referee);
    assert!(!pending() && home.luck() == 3);
}

#[test]
fn an_entry_keeps_its_rules_through_a_correction_and_a_replay() {
    let mut home = Home::new();
    let path = home.library.copy_to_edit("traits").unwrap();
    fs::write(&path, fs::read_to_string(&path).unwrap().replace("sum() + trait", "sum() + 100 + trait")).unwrap();
    home.library.reload();
    let id = home.record("traits dc=200").unwrap();
    let before = home.store.entry(id).unwrap();
    fs::remove_file(path).unwrap();
    home.library.reload();

    home.store.correct_dc(id, 100).unwrap();
    let after = home.store.entry(id).unwrap();
    assert_eq!(
        (after.title.as_str(), &after.corrections[..]),
        ("Success", &["DC corrected from 200 to 100; it was Failure".to_owned()][..])
    );
    for field in ["/sides/0/faces", "/sides/0/total", "/throw", "/id"] {
        assert_eq!(after.result.pointer(field).unwrap(), before.result.pointer(field).unwrap());
    }
    let replay = home.store.replay(id).unwrap();
    assert_eq!((replay.source, replay.check.dc), (Source::Replayed, Some(100)));
    assert!(
        home.store.correct_dc(home.record("midnight dc=5").unwrap(), 2).unwrap_err().to_string().contains("other dice")
    );
}

#[test]
fn a_replay_from_other_physics_shows_its_recorded_faces() {
    let home = Home::new();
    let entry = home.store.entry(home.record("3d6").unwrap()).unwrap();
    let recording = crate::play::Recording::from_code(entry.replay_code().unwrap()).unwrap();
    for other in [
        crate::play::Recording { physics: 0, ..recording.clone() },
        crate::play::Recording { faces: vec![6, 6, 6], ..recording },
    ] {
        let scored = other.play(&home.library).unwrap().scored().unwrap();
        assert_eq!((scored.source, scored.recording.faces), (Source::Recorded, other.faces));
    }
}

#[test]
fn editing_a_sheet_keeps_what_changed_meanwhile_and_a_rename_follows_through() {
    let home = Home::new();
    home.store.save_check("Sneak", "surviving-midnight as=Ana").unwrap();
    home.record("midnight as=Ana spend=2 faces=1").unwrap();
    let mut edited = Sheet { name: "Ana Bel".into(), ..home.ana.clone() };
    edited.stats["agility"] = 4;
    assert_eq!(home.store.edit_sheet(&home.ana, &edited).unwrap().stats.into_values().collect::<Vec<_>>(), [4, 1]);
    assert_eq!(home.store.saved_checks().unwrap()[0].phrase, "surviving-midnight as=\"Ana Bel\"");
}

#[test]
fn search_filters_notes_and_campaigns() {
    let home = Home::new();
    let first = home.record("midnight as=Ana dc=3 label='Café door'").unwrap();
    let second = home.record("6d6 dc=99 label=100%_sure").unwrap();
    home.record("2d6 faces=1,1").unwrap();
    home.store.add_note("The DOOR creaks", Some(first)).unwrap();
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

    let thrown = || home.store.face_counts(&Filter::default()).unwrap().iter().sum::<f64>() as i64;
    assert_eq!(thrown(), 7);
    home.store.set_struck(second, true).unwrap();
    assert_eq!(thrown(), 1);

    home.store.name_campaign(None, "Second").unwrap();
    assert!(words("").is_empty() && home.store.name_campaign(None, "second").is_err());
    home.store.switch_campaign(1).unwrap();
    assert_eq!(words("").len(), 4);
}

#[test]
fn users_text_stays_text_in_every_export() {
    let home = Home::new();
    home.record("traits label==1+1 name=@all modifier=-9 faces=1,1").unwrap();
    let id = home.record("traits label='<b>x</b> | y' faces=1,2").unwrap();
    home.store.set_note(id, "# big\n- [a](b), \"c\"").unwrap();

    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(home.export(Format::Csv).as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0][3], &rows[0][4], &rows[0][8], &rows[1][4], &rows[1][11]],
        ["'@all", "'=1+1", "-7", "<b>x</b> | y", "# big\n- [a](b), \"c\""]
    );
    let markdown = home.export(Format::Md);
    assert!(
        markdown.contains(r"&lt;b&gt;x&lt;/b&gt; \| y: **Total 3**")
            && markdown.contains("> \\# big\n\n> \\- \\[a\\](b)"),
        "{markdown}"
    );
    let last: serde_json::Value = serde_json::from_str(home.export(Format::Json).lines().last().unwrap()).unwrap();
    assert_eq!((&last["label"], &last["kind"]), (&"<b>x</b> | y".into(), &"check".into()));
    assert!(home.store.entry(1).unwrap().chat_line().starts_with("🎲 @\u{200b}all · =1+1"));
}

#[test]
fn a_full_disk_takes_neither_the_entry_nor_the_luck() {
    let home = Home::new();
    home.store.read(|connection| Ok(connection.pragma_update(None, "max_page_count", 1)?)).unwrap();
    assert!(home.record("midnight as=Ana spend=1").unwrap_err().to_string().contains("disk is full"));
    assert_eq!((home.luck(), home.entries(&Filter::default()).len()), (3, 0));
}

#[test]
fn migrations_run_once_in_order_and_all_or_nothing() {
    let home = Home::new();
    let connection = Connection::open(home.folder.path().join(DATABASE_FILE)).unwrap();
    let version = || connection.query_row("PRAGMA user_version", [], |row| row.get::<_, i64>(0)).unwrap();
    let add_column = "ALTER TABLE characters ADD COLUMN portrait TEXT";
    assert!(migrate(&connection, &["not run again", add_column, "nonsense"]).is_err() && version() == 1);
    migrate(&connection, &["not run again", add_column]).unwrap().unwrap();
    assert_eq!((version(), home.luck()), (2, 3));
    assert!(Store::new(Some(home.folder.path().into())).sheets().unwrap_err().to_string().contains("newer Pipfall"));
}
