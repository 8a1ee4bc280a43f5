//! What a Markdown note's tables are called, which of them are listed, and how their text reads.

use super::{Vault, faults, markdown, notes, only, piped};

fn listed(vault: &Vault) -> Vec<String> {
    let shelf = vault.library.tables();
    let tables = shelf.search("").into_iter().map(|place| &shelf.tables[place]);
    tables.filter(|table| !table.is_shipped).map(|table| table.name.clone()).collect()
}

#[test]
fn markdown_reads_as_it_shows_and_other_text_stays() {
    for (written, shown) in [
        ("**Bold**, _slanted_ and `code`", "Bold, slanted and code"),
        ("[Spark](#spark), [Mist](/spells/mist) and [Knit](Knit%20(2).md)", "Spark, Mist and Knit"),
        ("Pike&#x27;s &amp; perch &#124; e&#8203;el&nbsp;pie", "Pike's & perch | eel pie"),
        ("**{1d1+1}** owls, *[[Absent|some]]* bats", "2 owls, some bats"),
        ("1d6*10 or 2d4*100, snake_case_name, 5 * 3 \\*", "1d6*10 or 2d4*100, snake_case_name, 5 * 3 *"),
        ("# 1. <name> & <script>", "# 1. <name> & <script>"),
    ] {
        let vault = Vault::new(&[("t.md", &format!("| d1 | x |\n|-|-|\n| 1 | {written} |"))]);
        assert_eq!(vault.text(if written.contains('{') { "table t faces=1,1" } else { "table t faces=1" }), shown);
    }
    assert_eq!(only("t.txt", "**a** &amp; b"), "d1: 1 **a** &amp; b");
    assert_eq!(only("t.md", &piped("[d4](#dice)", &["**1**&ndash;**3**", "[4](#four)"])), "d4: 1–3 x; 4 x");
}

#[test]
fn a_table_of_levels_is_unlisted_but_thrown_when_named_and_takes_no_others_place() {
    let note = format!("# Ranks\n{}\n{}", markdown("Level,Title / 1,Page / 2,Squire"), markdown("d1,Oath / 1,Silence"));
    let vault = Vault::new(&[("Knight.md", &note), ("meet.txt", "[[Knight]]")]);
    assert_eq!(listed(&vault), ["Knight/Ranks", "meet"]);
    assert_eq!([vault.text("table ranks 2 faces=2"), vault.text("table meet faces=1,1")], ["Squire", "Silence"]);
    assert!(notes("t.md", &note)[0].starts_with("t.md:2: Ranks: not listed"));
    for not_thrown in ["Tin,Gold / 10,0", "Die,Of / d4,Imp / d6,Orc", "Foe,Attack roll / Imp,+5 / Orc,+10"] {
        assert_eq!((faults("t.md", &markdown(not_thrown)), notes("t.md", &markdown(not_thrown)).len()), (vec![], 1));
    }
    assert_eq!(faults("t.md", &markdown("Copper,Silver / 10,1 / 100,10")), [""; 0]);
}

#[test]
fn a_table_with_no_numbers_is_counted_if_it_is_one_column_or_has_an_id() {
    let note = [markdown("Hue / Red / Teal"), markdown("Name,Trade / Ode,Smith / Pim,Cook") + "^folk\n"].join("\n");
    let vault = Vault::new(&[("t.md", &note), ("meet.txt", "`dice: [[t#^folk]]` in [[t]]")]);
    assert_eq!(
        (listed(&vault), vault.text("table meet faces=1,2,1")),
        (vec!["meet".into(), "t".into()], "Pim · Cook in Red".into())
    );
}

#[test]
fn every_table_that_is_skipped_is_named_with_the_reason() {
    let note = format!(
        "# Prices\n{}\n# Old\n<table>\n\n# Sample\n```\n{}```",
        markdown("Ware,Cost / Rope,2"),
        piped("d1", &["1"])
    );
    assert_eq!(
        notes("t.md", &note),
        [
            "t.md:2: Prices: skipped, since no column numbers its rows: to throw it, add a first column of numbers or ranges",
            "t.md:7: Old: skipped, since it has no rows",
            "t.md:11: Sample: skipped, since it is inside a block of code",
        ]
    );
    let vault = Vault::new(&[("t.md", &note), ("html.md", "<table>")]);
    assert!(vault.library.tables().find("prices").unwrap_err().contains("t.md:2: Prices: skipped"));
    assert_eq!(vault.library.tables().left_out().count(), 4);
}

#[test]
fn a_table_is_read_in_html_in_a_callout_with_a_broken_row_and_with_no_line_of_dashes() {
    let html = "<table>\n<tr><th><b>d2</b></th><th>Sky</th></tr>\n\n<TR><td>1<td><a href=\"x\">Rain</a> &amp;<br>hail\n\
                <tr><td>2</td><td><p>Sun</p></td></tr></table>";
    assert_eq!(only("t.md", html), "d2: 1 Rain & hail; 2 Sun");
    assert_eq!(
        only("t.md", "| d2 | Sky |\n|-|-|\n| 1 | Rain\nand\nhail |\n| 2 | Sun\nProse."),
        "d2: 1 Rain and hail; 2 Sun"
    );
    assert_eq!(only("t.md", &format!("```ad-note\n{}```", piped("d1", &["1"]))), "d1: 1 x");
    assert_eq!(only("t.md", "| d2 | Sky |\n| 1 | Rain |\n| 2 | Sun |"), "d2: 1 Rain; 2 Sun");
}

#[test]
fn a_subtitle_does_not_name_a_notes_only_table() {
    let table = piped("d1", &["1"]);
    let vault = Vault::new(&[
        ("a_1.md", &format!("# Cries at dusk\n### Part: Marsh\n\n{table}")),
        ("b.md", &format!("# Moor\n## [Paths](#p)\n\n**Ways over**\n\n{table}")),
    ]);
    assert_eq!(listed(&vault), ["a_1/Cries at dusk", "b/Paths"]);
    let places = ["a 1", "part marsh", "moor", "ways over"].map(|name| vault.library.tables().find(name).unwrap());
    assert_eq!(places, [0, 0, 1, 1]);
}
