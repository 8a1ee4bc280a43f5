//! What users stored with a release must open, whole, in every later one. See `tests/fixtures/README.md`.

use std::{fs, path::Path};

use pipfall_looks::Looks;
use pipfall_referee::{
    Event, Hosting, Listener, PRIVATE_FILE, Referee, Setup, Sharing,
    play::{Play, Report, Source},
    store::{Amendment, Edit, ExportFormat, Filter, SavedCheck, Store, WaitingEdits, sheet_file},
};
use pipfall_rules::{Examples, Library, Meter, Sheet, load, random_tables::TableFolders};
use serde_json::Value;

use crate::settings::{Quality, SETTINGS_FILE, SettingsFile};

/// Opening may migrate, so it is done on a copy.
fn copy_of(fixture: &str) -> tempfile::TempDir {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
        }
    }
    let home = tempfile::tempdir().unwrap();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(fixture), home.path());
    home
}

/// Later releases may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

/// Gives what was exported then.
fn assert_exports_as_it_did(store: &Store, home: &Path) -> Vec<Value> {
    let mut exported = Vec::new();
    assert!(store.export(&store.campaigns().unwrap(), ExportFormat::Json, &mut exported).unwrap().is_empty());
    let lines = |text: &[u8]| serde_json::Deserializer::from_slice(text).into_iter().map(Result::unwrap).collect();
    let [now, then]: [Vec<Value>; 2] =
        [exported, fs::read(home.join("journal.jsonl")).unwrap()].map(|text| lines(&text));
    assert_eq!(now.len(), then.len());
    for (now, then) in now.iter().zip(&then) {
        assert!(holds(now, then), "{now}\nwas\n{then}");
    }
    then
}

/// Replays the code of each result that was thrown, and expects the same faces and totals.
///
/// `source` says how: a code of today's physics must tumble again, and an older one must use its recorded faces.
fn assert_replays(results: &[Value], library: &Library, source: Source) {
    let thrown: Vec<&Value> = results.iter().filter(|result| result["throw"].is_object()).collect();
    assert!(!thrown.is_empty());
    for then in thrown {
        let mut replay = Play::from_code(then["throw"]["replay"].as_str().unwrap(), library).unwrap();
        replay.run().unwrap();
        let scored = replay.scored().unwrap();
        assert_eq!(scored.source, source, "{}", then["check"]);
        let now = serde_json::to_value(Report::new(&scored, None, false)).unwrap();
        let sides = |result: &Value| -> Vec<_> {
            result["sides"]
                .as_array()
                .unwrap()
                .iter()
                .map(|side| [&side["faces"], &side["total"]].map(Value::clone))
                .collect()
        };
        assert_eq!(sides(&now), sides(then), "{}", then["check"]);
        if source == Source::Replayed {
            assert_eq!(now["throw"]["seconds"], then["throw"]["seconds"], "{}", then["check"]);
        }
    }
}

#[test]
fn format_1_settings_and_looks_open() {
    let home = copy_of("format-1");
    let (file, problem) = SettingsFile::open(Some(home.path().join(SETTINGS_FILE)));
    let set = file.saved;
    assert_eq!((problem, set.quality, set.volume, set.ui_scale), (None, Quality::Medium, 0.25, 1.5));
    assert_eq!((set.window_width, set.window_height, set.port, set.key_colour), (1000, 700, 7500, [255, 0, 255]));
    assert!(set.muted && set.reduced_motion && set.instant && !set.show_odds && !set.game_looks);
    assert!(set.listening && set.transparent);

    let looks = Looks::open(Some(&home.path().into()));
    let (skin, tray) = (&looks.skins.find(&set.skin).unwrap().item, &looks.trays.find(&set.tray).unwrap().item);
    assert_eq!((&*skin.name, &*format!("{:?}", skin.pattern), skin.numerals), ("Sea glass", "Cloud", true));
    assert_eq!([skin.colour, skin.accent, skin.ink], [[0x5f, 0xb8, 0xb0], [0xe0, 0xff, 0xf8], [0x10, 0x20, 0x30]]);
    assert_eq!(
        (skin.metallic, skin.ink_metallic, skin.roughness, skin.glow, skin.recess, skin.bevel),
        (0.25, 0.5, 0.75, 0.125, 0.375, 0.0625)
    );
    assert_eq!((&*tray.name, tray.roughness), ("Birch", 0.25));
    assert_eq!([tray.felt, tray.wood, tray.grain], [[0x20, 0x30, 0x40], [0xd0, 0xc0, 0xa0], [0x90, 0x80, 0x60]]);
}

#[test]
fn a_format_1_ruleset_and_character_open() {
    let home = copy_of("format-1");
    let source = fs::read_to_string(home.path().join("rulesets/salvage.ron")).unwrap();
    assert_eq!(load("salvage.ron", &source, Examples::Run).unwrap_or_else(|error| panic!("{error}")).examples, 6);

    let sheet = sheet_file::read(&home.path().join("character.ron")).unwrap();
    assert_eq!((&*sheet.name, &*sheet.ruleset, sheet.skin.as_deref()), ("Zoë", "salvage", Some("sea-glass")));
    assert_eq!(Vec::from_iter(sheet.stats), [("nerve".to_owned(), 4), ("hull".to_owned(), -1)]);
}

#[test]
fn a_version_1_database_opens_whole_and_can_still_be_changed() {
    let home = copy_of("format-1");
    let (store, library) = (Store::new(Some(home.path().into())), Library::open(Some(home.path().into()), Vec::new()));
    let campaigns = store.campaigns().unwrap();
    let names: Vec<_> = campaigns.iter().map(|campaign| (&*campaign.name, campaign.current)).collect();
    assert_eq!(names, [("Journal", false), ("The wreck", true)]);

    assert_exports_as_it_did(&store, home.path());

    let sheets = store.sheets().unwrap();
    let stats: Vec<_> = sheets.iter().map(|sheet| (&*sheet.name, sheet.stats.values().copied().collect())).collect();
    assert_eq!(stats, [("Ana", vec![3, 3]), ("Zoë", vec![2, -1])]);
    let [saved] = &store.saved_checks().unwrap()[..] else { panic!("one check was saved") };
    assert_eq!((&*saved.name, saved.check(&library, &sheets, &[]).unwrap().dc), ("Dive", Some(8)));

    let [dive] = store.search(&Filter { words: "zoe hatch".into(), ..Filter::default() }, None).unwrap()[..] else {
        panic!("one entry is about the hatch")
    };
    let entry = store.entry(dive).unwrap();
    assert_replays(std::slice::from_ref(&entry.result), &library, Source::Recorded);
    store.apply(&Edit::Amend { entry: dive, amendment: Amendment::UndoSpend }).unwrap();
    assert_eq!(store.sheets().unwrap()[1].stats["nerve"], 4);
}

/// How often each face of each kind of die is in the journal's chart.
fn charted(store: &Store) -> Vec<(u16, Vec<u64>)> {
    store.face_counts(&Filter::default()).unwrap().into_iter().map(|(kind, counts)| (kind.sides(), counts)).collect()
}

#[test]
fn migrating_schema_1_keeps_the_chart_of_faces_and_a_backup() {
    let home = copy_of("format-1");
    let released = rusqlite::Connection::open(home.path().join("pipfall.sqlite")).unwrap();
    let count = |column| {
        let query = format!("SELECT sum({column}) FROM entries WHERE NOT struck AND campaign = 2");
        released.query_row(&query, [], |row| row.get::<_, u32>(0)).unwrap().into()
    };
    let before: Vec<u64> = ["ones", "twos", "threes", "fours", "fives", "sixes"].map(count).into();
    drop(released);
    assert!(before.iter().sum::<u64>() > 0);
    assert_eq!(charted(&Store::new(Some(home.path().into()))), [(6, before)]);
    assert!(fs::read_dir(home.path().join("backups")).unwrap().count() > 0);
}

#[test]
fn a_version_2_database_opens_whole_and_its_codes_keep_their_results() {
    let home = copy_of("schema-2");
    let (store, library) = (Store::new(Some(home.path().into())), Library::open(Some(home.path().into()), Vec::new()));
    let then = assert_exports_as_it_did(&store, home.path());
    let sides: Vec<u16> = charted(&store).into_iter().map(|(sides, _)| sides).collect();
    assert_eq!(sides, [4, 6, 7, 8, 10, 12, 20, 66, 100]);
    assert_replays(&then, &library, Source::Recorded);
    let source = fs::read_to_string(home.path().join("rulesets/deep.ron")).unwrap();
    assert_eq!(load("deep.ron", &source, Examples::Run).unwrap_or_else(|error| panic!("{error}")).examples, 2);
}

/// Other processors add in another order, so there a seed may give other faces.
#[cfg(target_arch = "x86_64")]
#[test]
fn the_codes_of_physics_3_tumble_again() {
    let text = fs::read_to_string(copy_of("physics-3").path().join("results.jsonl")).unwrap();
    let results: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_replays(&results, &Library::open(None, Vec::new()), Source::Replayed);
}

#[test]
fn format_1_edits_that_wait_are_stored() {
    let (home, waiting) = (copy_of("format-1"), copy_of("waiting-1"));
    let store = Store::new(Some(home.path().into()));
    store.take_in(&mut WaitingEdits::open(Some(waiting.path()))).unwrap();
    let found = |words: &str| {
        let ids = store.search(&Filter { words: words.into(), ..Filter::default() }, None).unwrap();
        store.entry(ids[0]).unwrap()
    };
    let (check, note) = (found("late throw"), found("late note"));
    assert_eq!((&*check.subject, &*check.note, &*check.time), ("Ana · Late throw", "On it", "2026-12-26T12:00:00Z"));
    assert!(check.can_undo(None) && check.struck && !check.pending && note.id == check.id + 1);
    assert_eq!(store.sheets().unwrap()[0].stats["luck"], 2);
    assert_eq!(check.result["sides"][0]["dice"][0]["sides"], 6);
    assert_eq!(
        store.replay(check.id, &Library::open(None, Vec::new())).unwrap().check.label.as_deref(),
        Some("Late throw")
    );
}

#[test]
fn a_version_3_database_opens_whole_with_its_clocks_meters_and_table_entry() {
    let home = copy_of("schema-3");
    let (store, library) = (Store::new(Some(home.path().into())), Library::open(Some(home.path().into()), Vec::new()));
    let then = assert_exports_as_it_did(&store, home.path());
    let clocks = store.clocks().unwrap();
    let clocks: Vec<_> = clocks.iter().map(|clock| (&*clock.name, clock.filled, clock.size, clock.boxes)).collect();
    assert_eq!(clocks, [("Dawn", 2, 6, false), ("The vow", 9, 40, true)]);

    let (stored, file) = (&store.sheets().unwrap()[0], sheet_file::read(&home.path().join("character.ron")).unwrap());
    for (sheet, stats) in [(&**stored, [2, 2, 2]), (&file, [2, 3, -1])] {
        assert_eq!(sheet.stats.values().copied().collect::<Vec<_>>(), stats);
        assert_eq!(sheet.meters["dread"], Meter { min: -2, max: 5 });
        assert_eq!(sheet.notes, "Keeps the \"north\" lamp.\nOwes a candle.");
    }
    assert_replays(&then, &library, Source::Recorded);
}

#[test]
fn the_files_beside_a_version_3_database_open() {
    let home = copy_of("schema-3");
    let source = fs::read_to_string(home.path().join("rulesets/vigil.ron")).unwrap();
    assert_eq!(load("vigil.ron", &source, Examples::Run).unwrap_or_else(|error| panic!("{error}")).examples, 2);
    assert_eq!(
        TableFolders { home: Some(home.path().into()) }.further_folders().unwrap(),
        [Path::new("/notes/Récits")]
    );

    let (file, problem) = SettingsFile::open(Some(home.path().join(SETTINGS_FILE)));
    let set = file.saved;
    assert_eq!((problem, set.game_looks, &*set.pinned.concat(), &*set.last_drawer), (None, true, "Journal", "Tables"));
    assert_eq!(set.last_check, "vigil as=Ilse faith=faith");
    assert_eq!([set.on_show.clocks, set.on_show.meters], [["Dawn"], ["Ilse: dread"]]);
    assert_eq!(
        set.overlay.options(),
        "&theme=paper&accent=ff0080&show=card&position=top-right&region=10,20,50,60&scale=1.50&seconds=9&odds=on&recent=3&sound=on"
    );

    let looks = Looks::open(Some(&home.path().into()));
    let [comet, eddy] = ["comet", "eddy"].map(|id| &looks.skins.find(id).unwrap().item);
    assert_eq!(format!("{:?} {:?} {:?}", comet.pattern, comet.substance, eddy.pattern), "Stars Stone Swirl");
    assert_eq!((comet.clear, comet.fire), (0.5, 0.25));
    let tray = &looks.trays.find("chapel").unwrap().item;
    assert_eq!([tray.inlay, tray.table], [[0xc0, 0xa0, 0x40], [0x20, 0x20, 0x20]]);
    assert_eq!([tray.lamp, tray.window], [[0xff, 0xd0, 0xa0], [0xa0, 0xc0, 0xff]]);
}

#[test]
fn a_version_5_database_opens_whole_with_its_seats_audiences_and_hidden_changes() {
    let home = copy_of("schema-5");
    let (store, library) = (Store::new(Some(home.path().into())), Library::open(Some(home.path().into()), Vec::new()));
    let then = assert_exports_as_it_did(&store, home.path());
    assert_replays(&then, &library, Source::Replayed);
    let alarm_and_luck = || {
        let (public_sheets, public_clocks) = store.public_values().unwrap();
        let real = (store.clocks().unwrap()[0].filled, store.sheets().unwrap()[0].stats["luck"]);
        [real, (public_clocks[0].filled, public_sheets[0].stats["luck"])]
    };
    assert_eq!(alarm_and_luck(), [(1, 2), (0, 3)]);

    // The throw that waits is private too, and spends another point.
    store.take_in(&mut WaitingEdits::open(Some(home.path()))).unwrap();
    assert_eq!(alarm_and_luck(), [(1, 1), (0, 3)]);
    let sneak = store.search(&Filter { words: "sneak".into(), ..Filter::default() }, None).unwrap()[0];
    store.apply(&Edit::Amend { entry: sneak, amendment: Amendment::CorrectDc(30) }).unwrap();
    assert_eq!(alarm_and_luck(), [(0, 1), (0, 3)]);
}

#[test]
fn the_files_beside_a_version_5_database_open() {
    let home = copy_of("schema-5");
    let (file, problem) = SettingsFile::open(Some(home.path().join(SETTINGS_FILE)));
    let sharing = Sharing { saved_checks: vec!["Dodge".into()], tables: vec!["Omens".into()], chats_words: true };
    assert_eq!((problem, file.saved.sharing), (None, sharing));

    // A file that cannot be read counts as ticked, so the fixture's says that Private is off.
    let (sender, heard) = std::sync::mpsc::channel();
    let listeners = vec![Listener::host(move |event| sender.send(matches!(event, Event::Privacy(true))).unwrap())];
    let setup = Setup::new(Hosting::Window, Some(home.path().into()), Library::open(None, Vec::new()));
    Referee::new(Setup { listeners, ..setup }).0.catch_up();
    let turned_on: Vec<bool> = heard.try_iter().collect();
    assert!(home.path().join(PRIVATE_FILE).exists() && !turned_on.is_empty() && !turned_on.contains(&true));
}

#[test]
fn a_version_6_database_opens_whole_with_its_cast_effects_and_order() {
    let home = copy_of("schema-6");
    let store = Store::new(Some(home.path().into()));
    assert_exports_as_it_did(&store, home.path());
    let sheets = store.sheets().unwrap();
    let cast: Vec<_> = sheets.iter().map(|sheet| (&*sheet.name, sheet.foe, sheet.colour, sheet.in_cast)).collect();
    assert_eq!(
        cast,
        [
            ("Ana", false, Some(0), true),
            ("Wolf", true, Some(19), true),
            ("Wolf 2", true, Some(18), true),
            ("Vex", true, Some(6), false)
        ]
    );
    let file = sheet_file::read(&home.path().join("character.ron")).unwrap();
    assert_eq!(Sheet { id: 4, ..file }, *sheets[3]);
    assert_eq!((&*sheets[3].kinds["piloting"], sheets[3].portrait.as_deref()), ("talent", Some("vex.png")));
    assert_eq!([&sheets[3].conditions[..], &sheets[0].conditions[..]], [["dazed"], ["cursed"]]);
    assert!(store.public_values().unwrap().0[0].conditions.is_empty());
    let saved: Vec<String> = store.saved_checks().unwrap().iter().map(SavedCheck::full_name).collect();
    assert_eq!(saved, ["Wolf: Bite", "Wolf 2: Bite"]);

    let order = store.order().unwrap().unwrap();
    assert_eq!((order.round, &*order.current().name, order.places[0].is_out), (2, "Wolf 2", true));
    store.apply(&Edit::SwitchCampaign(1)).unwrap();
    let stab = store.search(&Filter { words: "stab".into(), ..Filter::default() }, None).unwrap()[0];
    store.apply(&Edit::Amend { entry: stab, amendment: Amendment::CorrectDc(99) }).unwrap();
    assert_eq!((store.sheets().unwrap()[1].stats["hp"], store.clocks().unwrap()[0].filled), (11, 0));
}

#[test]
fn a_version_6_run_resumes_with_and_without_the_moves_that_wait() {
    for (has_waiting_edits, scene, hp) in [(false, "The <b>door</b>", 11), (true, "The floor", 8)] {
        let home = copy_of("schema-6");
        if !has_waiting_edits {
            fs::remove_dir_all(home.path().join("waiting")).unwrap();
        }
        let (sender, heard) = std::sync::mpsc::channel();
        let listeners = vec![Listener::host(move |event| _ = sender.send(event.clone()))];
        let setup = Setup::new(Hosting::Window, Some(home.path().into()), Library::open(None, Vec::new()));
        Referee::new(Setup { listeners, ..setup }).0.catch_up();
        let picture = |event| if let Event::Stored(stored) = event { Some(stored) } else { None };
        let stored = heard.try_iter().filter_map(picture).last().unwrap();
        let page = &stored.run.as_ref().unwrap().page;
        assert_eq!((&*page.title, page.offer.is_some(), stored.sheets[2].stats["hp"]), (scene, !has_waiting_edits, hp));
        assert!(stored.runs[0].ending.is_none() && stored.runs[1].ending.is_some() && !stored.is_waiting);
    }
}
