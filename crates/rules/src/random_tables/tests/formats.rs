//! Each format, as people and their programs write it.

use super::{Vault, brief, faults, file, only, piped};
use crate::random_tables::{TableFile, ranges::Ranges, read_pasted};

#[test]
fn ranges_read_as_books_write_them() {
    for (written, clean) in [
        ("3-5|3–5|3 - 5|3 to 5|3 — 5|**3-5**|03-05|'3-5|=\"3-5\"|3-5.", "3–5"),
        ("3, 4|3,4", "3, 4"),
        ("03|3|3.|3)|3.0|3†", "3"),
        ("96-00", "96–100"),
        ("00", "100"),
        ("00-09", "100, 1–9"),
        ("9-0", "9–10"),
        ("12+|12 or more|≥12|>11", "12+"),
        ("3 or less|3 OR LOWER|<=3|3-|3–|**3−**", "3 or less"),
        ("-2 to 0|−2-0", "−2 to 0"),
        ("-4 - -2|-4--2|−4–−2", "−4 to −2"),
        ("9,991–10,000|9991-0000", "9991–10000"),
        ("111,112", "111, 112"),
    ] {
        for written in written.split('|') {
            assert_eq!(Ranges::read(written).map(|ranges| ranges.to_string()).as_deref(), Some(clean), "{written}");
        }
    }
    for written in ["", "-", "5-3", "3.5", "1st", "3 wolves", "5-Mar", "99999999999999999999", "1,", "é-1"] {
        assert_eq!(Ranges::read(written), None, "{written}");
    }
}

#[test]
fn the_die_is_the_headers_or_follows_from_the_rows() {
    let dice =
        |header: &str, labels: &[&str]| only("t.md", &piped(header, labels)).split(':').next().unwrap().to_owned();
    for (header, notation) in [
        ("d20", "d20"),
        ("1d100", "d100"),
        ("D%", "d100"),
        ("**2d6**", "2d6"),
        ("d66", "d66"),
        ("`dice: 1d7`", "d7"),
        ("Roll (d8)", "d8"),
        ("d8 + d12", "d8+d12"),
        ("d20 + level", "d20"),
        ("4d6kh3", "4d6kh3"),
        ("Road", "d12"),
        ("4dF", "4dF"),
        ("`dice: 1d4*3`", "d4*3"),
        ("d00", "d100"),
        ("2W6", "2d6"),
        ("d10,000", "d10000"),
        ("Two 2d6s", "2d6"),
        ("d6/d12", "d12"),
        ("d8 or d10", "d8"),
    ] {
        assert_eq!(dice(header, &["1-11", "12"]), notation, "{header}");
    }
    assert_eq!(dice("Roll", &["11-36", "41-66"]), "d66");
    assert_eq!(dice("Roll", &["1-30", "31-66"]), "d67r67");
    assert_eq!(dice("", &["01-95", "96-00"]), "d100");
    assert_eq!(only("t.md", "| | |\n|-|-|\n| **d4** | Sky |\n| 1-2 | Rain |\n| 3 | Sun |"), "d4: 1–2 Rain; 3 Sun");
    assert_eq!(only("t.md", &piped("d10", &["0", "1-9"])), "d10: 0, 10 x; 1–9 x");
    assert_eq!(
        faults("t.md", &piped("Roll", &["2-6", "7-12"])),
        ["t.md:1: its rows run from 2 to 12, which could be 2d6: name the dice in its first header"]
    );
}

#[test]
fn rows_that_fit_no_one_die_ask_for_it() {
    for labels in [
        &["6 or less", "7-9", "10+"][..],
        &["6-", "7-9", "10+"],
        &["2 or less", "3-11", "12+"],
        &["-1 or less", "0", "1+"],
        &["-2 to 0", "1-2"],
        &["0-2", "3-5"],
    ] {
        assert!(faults("t.md", &piped("Roll", labels))[0].ends_with("name the dice in its first header"), "{labels:?}");
    }
    assert_eq!(only("t.md", &piped("2d6", &["6-", "7-9", "10+"])), "2d6: 6 or less x; 7–9 x; 10+ x");
    assert_eq!(only("t.md", &piped("Roll", &["1 or less", "2-5", "6+"])), "d6: 1 or less x; 2–5 x; 6+ x");
    assert_eq!(only("t.md", &piped("Roll", &["0-49", "50-99"])), "d100: 0–49, 100 x; 50–99 x");
    assert_eq!(only("t.md", &piped("Roll", &["0-499", "500-999"])), "d1000: 0–499, 1000 x; 500–999 x");
}

#[test]
fn a_gap_or_an_overlap_is_named_with_its_line() {
    assert_eq!(
        faults("t.md", &format!("# Sky\n\n{}", piped("d12", &["2-3", "5-8", "8-9", "ten"]))),
        [
            "t.md:5: Sky: a gap: no row has 1",
            "t.md:6: Sky: a gap: no row has 4",
            "t.md:7: Sky: an overlap: 8 is also on line 6",
            "t.md:7: Sky: a gap: no row has 10–12",
            "t.md:8: Sky: `ten` is no number or range, so its row is left out",
        ]
    );
    assert_eq!(faults("t.md", &piped("d66", &["11-16", "21-56", "61-66"])), [""; 0]);
    assert_eq!(faults("t.md", &piped("2d6", &["0-6", "7-15"])), [""; 0], "rows for a modifier are no fault");
    assert!(
        faults("t.csv", "d6,Sky\n\n1,Rain\n05-Feb,Fog\n6,Sun")[0]
            .starts_with("t.csv:4: `05-Feb` is no number or range, so its row is left out: a spreadsheet")
    );
    assert!(faults("t.txt", &"entry\n".repeat(10_001))[0].contains("limit of 10,000"));
}

#[test]
fn a_note_gives_up_its_tables_and_nothing_else() {
    let table = piped("d2", &["1", "2"]);
    let quoted = table.replace("\n|", "\n> |");
    let note = format!(
        "---\ntitle: a | b\n---\n{table}\nProse.\n\n## Second ##\n```\n# Code\n{table}```\n> {quoted}\n| Name | Cost |\n|-|-|\n| Rope | 2 |\n\n\
         {table}\n^by-id\n\nThird\n=====\nd2 | Result\n:-: | --\n1 | a \\| b<br>c\n2 | [[Elsewhere|there]] | ^last"
    );
    let file = file("note.md", &note);
    let paths: Vec<String> = file.tables.iter().map(|table| table.path.concat()).collect();
    assert_eq!(paths, ["", "Second", "by-id", "last"]);
    assert_eq!(brief(&file.tables[3]), "d2: 1 a | b c; 2 there");
}

#[test]
fn a_folded_table_is_one_and_a_column_of_prices_is_no_fold() {
    let folded = "| d5 | Sky | | d5 | Sky |\n|-|-|-|-|-|\n| 1 | a | | 4 | d |\n| 2 | b | | 5 | e |\n| 3 | c | | | |";
    assert_eq!(only("t.md", folded), "d5: 1 a; 2 b; 3 c; 4 d; 5 e");
    assert_eq!(
        only("t.csv", "d2,Item,Cost,Note\n1,Rope,3,long\n2,Lamp,4,dim"),
        "d2: 1 Rope · 3 · long; 2 Lamp · 4 · dim"
    );
    assert_eq!(only("t.csv", "d2,Verb,d2,Noun\n1,a,1,c\n2,b,2,d"), "d2: 1 a · c; 2 b · d");
}

#[test]
fn lists_are_numbered_bulleted_or_bare() {
    for list in [
        "Rain\nFog\nSun",
        "\n- Rain\n* Fog\n\n• Sun\n",
        "1. Rain\n2) Fog\n3 - Sun",
        "1. Rain\n1. Fog\n1. Sun",
        "Weather\n1 Rain\n2 Fog\n3 Sun",
        "# Weather\nd3\nRain\nFog\nSun",
        "d3\tSky\n1\tRain\n2\tFog\n3\tSun",
    ] {
        assert_eq!(only("t.txt", list), "d3: 1 Rain; 2 Fog; 3 Sun", "{list}");
    }
    assert_eq!(
        only("t.txt", "1 - 3 Rain, and\nthen more\n4, 5: 2 crows\n6 Sun"),
        "d6: 1–3 Rain, and then more; 4, 5 2 crows; 6 Sun"
    );
    assert_eq!(only("t.txt", "3 wolves\n2 bandits\n1d4 crows"), "d3: 1 3 wolves; 2 2 bandits; 3 1d4 crows");
    assert_eq!(only("t.txt", "1d4 crows\nRain"), "d2: 1 1d4 crows; 2 Rain");
}

#[test]
fn every_way_that_windows_and_spreadsheets_save_reads_the_same() {
    let wide = |text: &str| {
        [0xff, 0xfe].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect::<Vec<u8>>()
    };
    let foundry = r#"{"formula": "1d4", "results": [{"text": "Café, shut", "range": [1, 3]},
        {"text": "Sun", "range": [4, 4]}]}"#;
    let files = [
        ("md", "| d4 | Sky |\n|---|---|\n| 1–3 | Café, shut |\n| 4 | Sun |\n"),
        ("txt", "1–3 Café, shut\n4 Sun\n"),
        ("txt", "d4\tSky\n1–3\t\"Café, shut\"\n4\tSun\n"),
        ("CSV", "d4,Sky,,\n1–3,\"Café, shut\",,\n4,Sun,,\n,,,\n"),
        ("csv", "sep=;\nd4;Sky\n1–3;Café, shut\n4;Sun\n"),
        ("csv", "Weather,\nd4,Sky\n\"1–3\",\"Café, shut\"\n\"4\",\"Sun\""),
        ("tsv", "1–3\tCafé, shut\n4\tSun\n"),
        ("json", foundry),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (ending, text) in files {
        let windows = text.replace('\n', "\r\n");
        let ansi = encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned();
        for bytes in [text.into(), format!("\u{feff}{windows}").into_bytes(), wide(&windows), ansi] {
            let path = folder.path().join(format!("t.{ending}"));
            std::fs::write(&path, &bytes).unwrap();
            let read: Vec<String> = TableFile::read(&path).tables.iter().map(brief).collect();
            assert_eq!(read, ["d4: 1–3 Café, shut; 4 Sun"], "{text} as {bytes:?}");
        }
        assert_eq!(brief(&read_pasted(text).1.tables[0]), "d4: 1–3 Café, shut; 4 Sun", "pasted: {text}");
    }
    assert_eq!(brief(&read_pasted("1, 2 Rain\n3, 4 Sun").1.tables[0]), "d4: 1, 2 Rain; 3, 4 Sun");
}

#[test]
fn foundry_results_lose_their_markup_and_keep_their_throws() {
    let export = r#"{"name": "Loot", "formula": "(1d6 * 10) + 1d6", "results": [
        {"type": 0, "text": "<p><b>[[/r 2d6]]{some}</b> coins &amp; @UUID[Item.x]{a ring}</p>", "range": [11, 36]},
        {"type": "text", "name": "Trap", "description": "<p>A dart.</p>", "range": [41, 56]},
        {"type": "text", "text": "A note", "range": [41, 56]},
        {"type": "document", "documentCollection": "RollTable", "text": "Gems", "range": [61, 66]}]}"#;
    let vault = Vault::new(&[("fvtt-RollTable-loot.json", export), ("gems.txt", "Opal\nJet")]);
    assert_eq!(vault.text("table loot faces=11,3,4"), "7 (some) coins & a ring");
    assert_eq!(vault.text("table loot faces=41"), "Trap: A dart.; A note");
    assert_eq!(vault.text("table loot faces=61,2"), "Jet");
}

#[test]
fn a_bad_range_in_json_is_named_and_costs_only_its_own_row() {
    for [low, high] in [["3", "2"], ["2", "2.5"], ["2", "null"], ["\"two\"", "2"], ["2", "1e30"]] {
        let foundry = format!(
            r#"{{"formula": "1d3", "results": [{{"text": "a", "range": [1, 1]}},
            {{"text": "b", "range": [{low}, {high}]}}, {{"text": "c", "range": [3.0, "3"]}}]}}"#
        );
        let datasworn = format!(
            r#"{{"oracles": {{"a": {{"dice": "1d3", "rows": [{{"text": "a", "min": 1, "max": 1}},
            {{"text": "b", "min": {low}, "max": {high}}}, {{"text": "c", "min": 3, "max": 3}}, {{"text": "never"}}]}}}}}}"#
        );
        for json in [foundry, datasworn] {
            assert_eq!(only("t.json", &json), "d3: 1 a; 3 c");
            let faults = faults("t.json", &json);
            assert!(faults[0].contains("result 2 is left out"), "{faults:?}");
        }
    }
    assert!(file("t.json", r#"{"results": [{"id": 1}]}"#).tables.is_empty());
}

#[test]
fn a_file_past_the_limit_or_of_broken_json_is_refused_and_stops_no_other() {
    let mut vault = Vault::new(&[("broken.json", "{\n\"name\": "), ("fine.txt", "Opal")]);
    vault.write("huge.md", vec![b'|'; (16 << 20) + 1]);
    let faults: Vec<String> = vault.library.tables().faults().collect();
    assert!(faults[0].contains("broken.json:2: it is not JSON") && faults[1].contains("limit of 16 MiB"), "{faults:?}");
    assert_eq!(vault.text("table fine faces=1"), "Opal");
}
