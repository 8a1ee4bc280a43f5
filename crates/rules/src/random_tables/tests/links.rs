//! Which table a link throws.

use super::Vault;

fn table(heading: &str, result: &str) -> String {
    format!("## {heading}\n| d1 | Result |\n|-|-|\n| 1 | {result} |\n")
}

/// What a link from the file `road.md` throws, or `None` if it stays text.
fn thrown(vault: &mut Vault, link: &str) -> Option<String> {
    vault.write("road.md", table("Meeting", link) + &table("Camp", "near"));
    vault.score("table meeting faces=1,1").ok().map(|verdict| verdict.table().unwrap().text.clone())
}

#[test]
fn a_link_to_a_note_looks_in_no_other_file() {
    let hoard = table("Treasure", "gold") + &table("Wind", "gale") + "^gust";
    let mut vault = Vault::new(&[("hoard.md", &hoard), ("Weather/Wind.txt", "breeze")]);
    assert_eq!(thrown(&mut vault, "[[Treasure]]").as_deref(), Some("gold"));
    for note in ["notes/Treasure.md", "Weather.md", "Meeting.md", "Given name.md"] {
        vault.write(note, "Only prose.");
    }
    for link in
        ["[[Treasure]]", "[[notes/treasure|it]]", "[[Weather]]", "[[Weather#Wind]]", "[[Meeting]]", "[[#^gust]]"]
    {
        assert_eq!(thrown(&mut vault, link), None, "{link}");
        assert_eq!(vault.text("table meeting faces=1"), if link.contains('|') { "it" } else { link });
    }
    assert_eq!(thrown(&mut vault, "[[hoard#Treasure]]").as_deref(), Some("gold"));
    assert!(!vault.text("table stranger faces=1,11,11").contains("[["), "a shipped table keeps its own links");
}

#[test]
fn a_link_to_a_file_throws_its_only_table_or_the_one_that_it_names() {
    let lair = table("Loot", "by heading") + &table("Other", "by id") + "^loot\n" + &table("Lair", "bones");
    let mut vault = Vault::new(&[
        ("monsters/Goblin.md", &table("Tactics", "flees")),
        ("other.md", &(table("Goblin", "unrelated") + &table("Orc", "roars"))),
        ("lair.md", &lair),
        ("camp.txt", "far"),
    ]);
    for (link, text) in [
        ("[[Goblin]]", Some("flees")),
        ("[[../monsters/goblin.md]]", Some("flees")),
        ("[the goblin](monsters/Goblin.md)", Some("flees")),
        ("[loot](<lair.md#%5Eloot>)", Some("by id")),
        ("dice: [[lair^loot]]", Some("by id")),
        ("[[other]]", None),
        ("[[Lair]]", Some("bones")),
        ("[[Lair#Lair]]", Some("bones")),
        ("[[Lair#Loot]]", Some("by heading")),
        ("[[Lair#^loot]]", Some("by id")),
        ("[[Camp]]", Some("near")),
    ] {
        assert_eq!(thrown(&mut vault, link).as_deref(), text, "{link}");
    }
}

#[test]
fn names_that_differ_only_in_their_marks_each_throw_their_own_table() {
    let names = ["Level 1-2", "Level 12", "Loot +1", "Loot -1", "-1", "1", "Rosé", "Rose"];
    let mut vault = Vault::new(&[("note.md", &names.map(|name| table(name, name)).concat())]);
    for name in names {
        assert_eq!(vault.text(&format!("table {name} faces=1")), name);
        for link in [format!("[[{name}]]"), format!("[[note#{name}]]")] {
            assert_eq!(thrown(&mut vault, &link).as_deref(), Some(name), "{link}");
        }
    }
    assert_eq!(vault.text("table LEVEL 1 – 2 faces=1"), "Level 1-2");
    assert_eq!(
        vault.library.tables().find("loot 1").unwrap_err(),
        "`loot 1` could be any of these tables: `note/Loot +1`, `note/Loot -1`"
    );
}

#[test]
fn a_repeated_heading_gets_a_number_that_takes_no_other_tables_name() {
    let tables = [("Level 1", "a"), ("Level 1", "b"), ("Level 12", "c"), ("Loot", "d"), ("Loot", "e"), ("Loot 2", "f")];
    let vault = Vault::new(&[("note.md", &tables.map(|(name, text)| table(name, text)).concat())]);
    let names = ["Level 1", "Level 1 2", "Level 12", "Loot", "Loot 3", "Loot 2"];
    assert_eq!(names.map(|name| vault.text(&format!("table {name} faces=1"))), tables.map(|(_, text)| text));
}

#[test]
fn among_many_namesakes_a_link_still_finds_the_nearest_or_says_that_there_are_several() {
    let mut vault = Vault::new(&[]);
    for region in 0..12 {
        vault.write(&format!("r{region}/Loot.md"), table("Gems", &format!("gem {region}")));
        vault.write(&format!("r{region}/road.md"), table("Road", "[[Gems]], [[Loot]], [[r3/Loot#Gems]]"));
    }
    for region in 0..12 {
        let text = vault.text(&format!("table r{region}/road faces=1,1,1,1"));
        assert_eq!(text, format!("gem {region}, gem {region}, gem 3"));
    }
    assert_eq!([thrown(&mut vault, "[[Gems]]"), thrown(&mut vault, "[[Loot]]")], [None, None]);
}
