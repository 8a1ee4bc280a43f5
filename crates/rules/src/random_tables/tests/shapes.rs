//! The shapes that people give a table, other than numbers down the left and results beside them.

use super::{Vault, brief, chances, faults, file, markdown, notes, only, piped};

/// Each table of a file, with its path.
fn all(name: &str, text: &str) -> Vec<String> {
    file(name, text).tables.iter().map(|table| format!("{} = {}", table.path.join("/"), brief(table))).collect()
}

#[test]
fn each_column_of_dice_is_a_table_and_none_is_a_result() {
    let note = markdown("Near: d2,Far: d4,Light / ,1,Moon / 1,2-3,Lamp / 2,4,Star");
    assert_eq!(all("t.md", &note), [" = d2: 1 Lamp; 2 Star", "Light (Far: d4) = d4: 1 Moon; 2–3 Lamp; 4 Star"]);
    assert_eq!(
        (faults("t.md", &note), Vault::new(&[("t.md", &note)]).text("table t faces=1")),
        (vec![], "Lamp".into())
    );

    let unnamed = markdown("Minor,Major,Ring / 1-6,—,Tin / 7-8,1-8,Gold");
    assert_eq!(all("t.md", &unnamed), [" = d8: 1–6 Tin; 7–8 Gold", "Ring (Major) = d8: 1–8 Gold"]);
    let side_by_side = "d2,Wind,d3,Sea\n1,Calm,1,Flat\n2,Gale,2,Choppy\n,,3,High";
    assert_eq!(all("t.csv", side_by_side), [" = d2: 1 Calm; 2 Gale", "Sea = d3: 1 Flat; 2 Choppy; 3 High"]);
    assert_eq!(only("t.csv", "d2,Hits (d6),Foe\n1,4,Rat\n2,2,Bat"), "d2: 1 4 · Rat; 2 2 · Bat");
}

#[test]
fn tables_that_are_stacked_in_one_grid_are_parted_and_a_repeated_header_is_not() {
    let note = format!(
        "# Fish\n{}",
        markdown("d2,Lake,Weir / 1,Pike,Eel / 2,Carp,Dace / d2,Reef,Deep / 1,Wrasse,Ling / 2,Goby,Hake")
    );
    assert_eq!(all("t.md", &note)[1], "Fish/Reef and Deep = d2: 1 Wrasse · Ling; 2 Goby · Hake");
    assert_eq!(faults("t.md", &note), [""; 0]);
    assert_eq!(all("t.csv", "d2,Fish\n1,Pike\n2,Carp\n\nBait,\nd2,Kind\n1,Worm\n2,Fly")[1], "Bait = d2: 1 Worm; 2 Fly");
    let halves = [markdown("d4,Fish / 1,a / 2,b"), markdown("d4,Fish / 3,c"), "| 4 | d |".to_owned()].join("\n");
    assert_eq!((only("t.md", &halves), faults("t.md", &halves)), ("d4: 1 a; 2 b; 3 c; 4 d".into(), vec![]));
}

#[test]
fn a_table_may_lie_on_its_side() {
    let note = format!("## Tide (2d4)\n{}", markdown("2,3-7,8 / Ebb,Slack,Flood"));
    assert_eq!(Vault::new(&[("t.md", &note)]).text("table tide faces=2,3"), "Slack");
    assert_eq!(
        only("t.md", &markdown("d4,1-3,4 / Sky,Rain,Sun / Wind,Gale,Calm")),
        "d4: 1–3 Rain · Gale; 4 Sun · Calm"
    );
}

#[test]
fn the_numbers_may_be_in_a_later_column() {
    assert_eq!(only("t.csv", "Tree,d2\nElm,1.0\nYew,2.0"), "d2: 1 Elm; 2 Yew");
    assert_eq!(only("t.csv", "Cost,Roll,Tree\n9,1,Elm\n4,2,Yew"), "d2: 1 9 · Elm; 2 4 · Yew");
}

#[test]
fn weights_become_ranges_in_whichever_column_they_are() {
    for sheet in [
        "Weight,Tree\n2,Elm\n1,Yew\n1,Ash",
        "Tree;weight\nElm;2\nYew;1\nAsh;1",
        "Tree,Chance\nElm,0.5\nYew,.25\nAsh,.25",
    ] {
        assert_eq!(chances(&Vault::new(&[("t.csv", sheet)]), "table t"), ["1/2", "1/4", "1/4", "0/1"], "{sheet}");
    }
    assert_eq!(only("t.csv", "Weight,Tree\n1,Elm\n2,Yew\n3,Ash"), "d6: 1 Elm; 2–3 Yew; 4–6 Ash");
    assert_eq!(only("t.md", &markdown("Chance,Tree / 70%,Elm / 30%,Yew")), "d100: 1–70 Elm; 71–100 Yew");
    assert_eq!(only("t.csv", "d2,Tool,Weight\n1,Axe,4\n2,Awl,1"), "d2: 1 Axe · 4; 2 Awl · 1");
    assert!(file("t.md", &markdown("Tool,Cost,Weight / Axe,5 gp,4 / Awl,1 gp,1")).tables.is_empty());
    assert_eq!(notes("t.csv", "Weight,Tree\n2,Elm\n0,Yew"), ["t.csv:3: `Yew` has no chance, so it never comes up"]);
}

#[test]
fn a_bad_weight_costs_only_its_row_and_a_total_is_no_row() {
    let sheet = "Tree,Weight\nElm,2\nAsh,n/a\nOak,\nYew,1\nFir,1\nTotal,4";
    assert_eq!(only("t.csv", sheet), "d4: 1–2 Elm; 3 Yew; 4 Fir");
    assert!(faults("t.csv", sheet).len() == 2 && notes("t.csv", sheet)[0].contains("`Total` has no chance"));
    for no_list in ["d6,Tree", "Tree,Bird\nElm,\nYew,Owl"] {
        assert!(notes("t.csv", no_list)[0].contains("skipped"), "{no_list}");
    }
}

#[test]
fn a_header_may_name_any_dice_that_the_notation_can_throw() {
    let vault = Vault::new(&[
        ("fate.md", &piped("4dF", &["-4 - -1", "0", "+1 to +4"])),
        ("tens.md", &markdown("dice: 1d3*10,Toll / 10,None / 20-30,Dear")),
        ("pair.md", &markdown("dice: 1d4;1d10,Lid / 1-2;1-5,a / 1-2;6-10,b / 3-4;1+,c")),
    ]);
    assert_eq!(vault.library.tables().faults().collect::<Vec<_>>(), [""; 0]);
    assert_eq!(chances(&vault, "table fate"), ["31/81", "19/81", "31/81", "0/1"]);
    assert_eq!([vault.text("table tens faces=2"), vault.text("table pair faces=2,10")], ["Dear", "b"]);
    assert_eq!(chances(&vault, "table pair"), ["1/4", "1/4", "1/2", "0/1"]);
    assert_eq!(faults("t.md", &piped("4d6kh3", &["3-16"])), ["t.md:3: a gap: no row has 17–18"]);
}

#[test]
fn one_column_of_a_spreadsheet_is_a_list() {
    for sheet in
        ["\"Oak, ash\",\nElm,\nYew,", "\"Oak, ash\"\nElm\nYew", "Oak, ash\nElm\nYew", "Oak, ash;;\nElm;;\nYew;;"]
    {
        assert_eq!(only("t.csv", sheet), "d3: 1 Oak, ash; 2 Elm; 3 Yew", "{sheet}");
    }
}

#[test]
fn a_list_may_have_its_numbers_on_lines_of_their_own() {
    assert_eq!(only("t.txt", "01–60\n\n3 crows\n\n61–00\n\nFog"), "d100: 1–60 3 crows; 61–100 Fog");
    assert_eq!(only("t.txt", "d2\n1\nRain\nand more\nand more\n2\nFog"), "d2: 1 Rain and more and more; 2 Fog");
    assert_eq!(only("t.txt", "13\nCrows\n7\nFog"), "d4: 1 13; 2 Crows; 3 7; 4 Fog");
}

#[test]
fn a_line_that_is_merged_or_dropped_is_named() {
    assert_eq!(
        faults("t.md", &markdown("d2,Boot / ,Clog / 1,Sandal / ,with straps / 2,Wader")),
        [
            "t.md:3: `Clog` has no number, so its row is left out",
            "t.md:5: `with straps` has no number, so it is read as the rest of the row above"
        ]
    );
    assert_eq!(
        notes("t.txt", "Boots\n1. Clog, worn\nthin\n# Hats\n2. Cap"),
        [
            "t.txt:4: the heading `# Hats` is no entry: a list is one table",
            "t.txt:1: `Boots` has no number, so it is read as a title",
            "t.txt:3: `thin` has no number, so it is read as the rest of the row above"
        ]
    );
    assert!(faults("t.csv", &format!("1{}", ",x".repeat(100)))[0].contains("limit of 100"));
    assert!(notes("t.md", &piped("d2", &["1", "2", "3"]))[0].contains("1 row can come up on d2 only with a modifier"));
    assert!(faults("t.md", &piped("d2", &["one", "two"]))[1].contains("`one` is no number"));
}
