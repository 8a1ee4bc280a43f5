//! Names that must stay apart, meters that must stay within their ends, and sheets that must come back.

use pipfall_rules::{Meter, ProgressClock, Sheet};

use super::TestHome;
use crate::store::{Amendment, ClockEdit, Edit, ExportFormat, sheet_file};

const DIFFERENT_NAMES: [&str; 8] = ["राम", "रीमा", "シン", "ジン", "Má", "Mà", "Door 1-2", "Door 12"];

impl TestHome {
    fn add_kira(&self) -> Sheet {
        let stats = [("iron", 1), ("momentum", 8), ("wounds", 0)].map(|(stat, value)| (stat.to_owned(), value)).into();
        let meters = [("wounds".to_owned(), Meter { min: 0, max: 4 })].into();
        let kira = Sheet { name: "Kira".into(), ruleset: "ironsworn".into(), stats, meters, ..Sheet::default() };
        self.store.add_sheet(&kira).unwrap()
    }

    fn start_clock(&self, name: &str, size: i64) -> ProgressClock {
        self.store.edit_clock(&ClockEdit::Set { name: name.into(), size, boxes: None }).unwrap()
    }
}

#[test]
fn different_names_stay_different_things() {
    let home = TestHome::new();
    for (number, name) in (2..).zip(DIFFERENT_NAMES) {
        let stats = [("luck".to_owned(), number)].into();
        home.store.add_sheet(&Sheet { name: name.into(), stats, ..home.ana.clone() }).unwrap();
        home.store.save_check(name, &format!("surviving-midnight as=\"{name}\""), None).unwrap();
        home.store.name_campaign(None, name).unwrap();
    }
    for (number, name) in (2..).zip(DIFFERENT_NAMES) {
        home.start_clock(name, number);
    }
    let renamed = home.sheet("シン");
    home.store.edit_sheet(&renamed, &Sheet { name: "Shin".into(), ..renamed.clone() }).unwrap();

    let (sheets, clocks) = (home.store.sheets().unwrap(), home.store.clocks().unwrap());
    for (number, name) in (2..).zip(DIFFERENT_NAMES) {
        let check = home.store.read_phrase(name, &home.library).unwrap();
        assert_eq!(check.sides[0].sheet.as_ref().unwrap().stats["luck"], number, "{name}");
        assert_eq!(ProgressClock::find(&clocks, name).unwrap().size, number, "{name}");
    }
    assert!(Sheet::find(&sheets, "ma").unwrap_err().to_string().contains("`ma` could be"));
    assert!(home.store.edit_clock(&ClockEdit::Set { name: "ma".into(), size: 4, boxes: None }).is_err());
    assert!(home.store.name_campaign(None, "MÁ").is_err());
    assert!(home.store.add_sheet(&Sheet { name: "door_12".into(), ..home.ana.clone() }).is_err());
}

#[test]
fn stats_and_tables_with_different_names_stay_apart_too() {
    let home = TestHome::new();
    let file = home.folder.path().join("ram.ron");
    let text =
        r#"(format: 1, name: "Ram", ruleset: "traits", stats: {"बल": 1, "बाल": 2, "शक्ति": 3, "pena": 4, "peña": 5})"#;
    std::fs::write(&file, text).unwrap();
    home.store.import_sheet(&sheet_file::read(&file).unwrap(), false).unwrap();
    for (value, stat) in (1..).zip(["बल", "बाल", "शक्ति", "pena", "PEÑA"]) {
        let check = home.play(&format!("traits as=Ram trait={stat}")).check;
        assert_eq!(check.to_string(), format!("rolling-traits name=Ram trait={value}"));
    }
    pipfall_common::files::write_whole(&home.folder.path().join("tables/ジン.txt"), "Juniper\nLime").unwrap();
    assert!(home.library.read_check("table ジン", &[]).is_ok() && home.library.read_check("table シン", &[]).is_err());
}

#[test]
fn no_edit_takes_a_meter_past_its_ends() {
    let home = TestHome::new();
    let kira = home.add_kira();
    for (stat, value, ends) in
        [("wounds", 9, "0 to 4"), ("wounds", -1, "0 to 4"), ("momentum", 15, "−6 to 10"), ("health", 6, "0 to 5")]
    {
        let mut sheet = kira.clone();
        sheet.stats.insert(stat.to_owned(), value);
        for edit in [
            Edit::UpdateSheet { base: kira.clone().into(), edited: sheet.clone() },
            Edit::SetStat { character: kira.id, stat: stat.to_owned(), value },
            Edit::ImportSheet { sheet: sheet.clone(), replace: true },
            Edit::AddCopy(sheet.clone()),
            Edit::AddSheet(Sheet { name: "Another".into(), ..sheet }),
        ] {
            assert!(home.store.apply(&edit).unwrap_err().to_string().contains(ends), "{edit:?}");
        }
    }
    // A wider meter of the sheet's own does not widen what the game can throw.
    let mut widened = kira.clone();
    widened.meters.insert("momentum".into(), Meter { min: 0, max: 20 });
    widened.stats["momentum"] = 15;
    assert!(home.store.edit_sheet(&kira, &widened).is_err());
    assert_eq!((home.sheet("Kira"), home.store.removed_sheets().unwrap().len()), (kira, 0));
}

#[test]
fn undoing_a_spend_fills_a_meter_only_to_its_top() {
    let home = TestHome::new();
    let kira = home.add_kira();
    let burn = home.record("ironsworn as=Kira stat=iron burn=1 faces=1,7,3").unwrap();
    home.store.set_stat(kira.id, "momentum", 9).unwrap();
    home.amend(burn, Amendment::UndoSpend).unwrap();
    assert_eq!(home.sheet("Kira").stats["momentum"], 10);
}

#[test]
fn a_sheet_that_was_stored_out_of_range_throws_spends_and_can_be_edited() {
    let home = TestHome::new();
    home.add_kira();
    let overfill = r#"UPDATE characters SET stats = '{"iron": 1, "momentum": 15, "wounds": 99}' WHERE name = 'Kira'"#;
    home.store.write(|connection| Ok(connection.execute(overfill, [])?)).unwrap();
    let kira = home.sheet("Kira");
    home.store.edit_sheet(&kira, &Sheet { notes: "Limps".into(), ..kira.clone() }).unwrap();
    assert_eq!(home.play("ironsworn as=Kira stat=wounds").check.to_string(), "ironsworn name=Kira stat=4 momentum=10");
    home.record("ironsworn as=Kira stat=iron burn=1 faces=1,7,3").unwrap();
    assert_eq!(home.sheet("Kira").stats["momentum"], 2);
}

#[test]
fn a_replaced_or_removed_sheet_comes_back_and_overwritten_notes_stay_in_the_journal() {
    let home = TestHome::new();
    let noted = Sheet { notes: "Owes Pell a boat.\nFears moths.".into(), ..home.ana.clone() };
    home.store.edit_sheet(&home.ana, &noted).unwrap();
    assert_eq!(home.store.newest_entry(), Ok(0));
    home.store.import_sheet(&home.ana, true).unwrap();
    assert_eq!(home.sheet("Ana"), home.ana);
    assert!(home.export(ExportFormat::Json).contains(r#"["The notes were: Owes Pell a boat.","Fears moths."]"#));
    assert!(!home.export(ExportFormat::Story(crate::store::StoryOptions::default())).contains("Pell"));

    home.store.set_removed(home.ana.id, true).unwrap();
    let removed = home.store.removed_sheets().unwrap();
    let back: Vec<Sheet> = removed.iter().map(|sheet| home.store.set_removed(sheet.id, false).unwrap()).collect();
    assert_eq!((&back[0], &*back[1].name, &back[1].notes), (&home.ana, "Ana 2", &noted.notes));
}

#[test]
fn a_removed_clock_comes_back_with_its_ticks_even_if_its_name_is_taken() {
    let home = TestHome::new();
    let clock = home.start_clock("Dawn", 6).id;
    home.store.edit_clock(&ClockEdit::Tick { clock, ticks: 2 }).unwrap();
    home.store.edit_clock(&ClockEdit::Remove { clock }).unwrap();
    home.start_clock("dawn", 4);
    assert_eq!(home.store.removed_clocks().unwrap()[0].id, clock);
    let back = home.store.edit_clock(&ClockEdit::Restore { clock }).unwrap();
    assert_eq!((&*back.name, back.filled, back.size), ("Dawn 2", 2, 6));
    assert_eq!((home.store.clocks().unwrap().len(), home.store.removed_clocks().unwrap().len()), (2, 0));
}
