//! Indexing a notes vault, beside `grep -r` reading it, and checking a note of many linked tables.

use std::{
    fmt::Write,
    fs,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use pipfall_rules::Library;

use crate::tools::{PIPFALL, command, median_time, ms, percentile};

const PROSE: &str =
    "The road bends north of the mill, where [[The Ferryman]] keeps his lamp. Nobody stays there long.\n\n";

/// Two notes in five have a table of 20 rows, among about 2 KB of prose.
fn write_vault(home: &Path, notes: usize) {
    for note in 0..notes {
        let mut text = format!("---\ntags: [place]\n---\n# Note {note}\n\n{}", PROSE.repeat(20));
        if note % 5 < 2 {
            writeln!(text, "## Encounters {note}\n\n| d20 | Result |\n|---|---|").unwrap();
            (1..=20).for_each(|row| {
                writeln!(text, "| {row} | {{1d6}} travellers on the road to [[Note {row}]], footsore |").unwrap()
            });
        }
        let folder = home.join(format!("tables/region {}", note / 100));
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("Note {note}.md")), text).unwrap();
    }
}

/// A note of tables under one heading. Each has a block id, and links to the one before it and to the heading.
fn linked_tables(count: usize) -> String {
    let mut text = "# Rooms\n\n".to_owned();
    for table in 0..count {
        let before = table.saturating_sub(1);
        let rows = format!("| 1 | Empty |\n| 2 | [[#^room-{before}]] |\n| 3 | [[Rooms]] |\n| 4 | [[linked#Rooms]] |");
        writeln!(text, "| d4 | Result |\n|---|---|\n{rows}\n^room-{table}\n").unwrap();
    }
    text
}

fn check_linked_tables() {
    let home = tempfile::tempdir().unwrap();
    let [few, many] = [500, 5_000].map(|count| {
        fs::write(home.path().join("linked.md"), linked_tables(count)).unwrap();
        median_time(9, || assert!(command(PIPFALL, home.path(), "tables check linked.md").status().unwrap().success()))
    });
    println!(
        "  checking linked tables: 500 in {}, 5000 in {}, {:.1} times",
        ms(few),
        ms(many),
        many.div_duration_f64(few)
    );
}

pub fn run() {
    check_linked_tables();
    for notes in [5_000, 50_000] {
        let (home, empty) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        write_vault(home.path(), notes);
        let grep = || {
            let mut grep = Command::new("grep");
            grep.args(["-r", "nowhere"]).arg(home.path()).stdout(Stdio::piped()).status().unwrap()
        };
        // Turn about, so that both meet the same machine.
        let times: Vec<[Duration; 2]> =
            (0..9).map(|_| [median_time(1, grep), index_tables(home.path(), notes * 2 / 5)]).collect();
        let [grep, ours] = [0, 1].map(|which| percentile(times.iter().map(|pair| pair[which]), 50));
        println!(
            "  {notes} notes: grep -r {}, indexed in {}, {:.1} times",
            ms(grep),
            ms(ours),
            ours.div_duration_f64(grep)
        );
        let roll =
            |home: &Path| median_time(21, || assert!(command(PIPFALL, home, "roll 2d6").status().unwrap().success()));
        println!("    roll 2d6: {} with them, {} without", ms(roll(home.path())), ms(roll(empty.path())));
    }
}

/// How long it takes to index a user's tables from nothing. It must find `expected` of them.
fn index_tables(home: &Path, expected: usize) -> Duration {
    let (library, start) = (Library::open(Some(home.into()), Vec::new()), Instant::now());
    let shelf = library.tables();
    let time = start.elapsed();
    assert_eq!(shelf.tables.iter().filter(|table| !table.is_shipped).count(), expected);
    time
}
