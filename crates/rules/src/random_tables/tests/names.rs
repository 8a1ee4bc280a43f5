//! Finding a table by name, and following the files.

use std::sync::Arc;

use super::{Vault, piped};
use crate::random_tables::{Shelf, TableFolders};

fn found(vault: &Vault, name: &str) -> String {
    let shelf = vault.library.tables();
    shelf.find(name).map_or_else(|error| error, |place| shelf.tables[place].name.clone())
}

#[test]
fn any_end_of_a_path_that_fits_only_one_finds_it() {
    let note = format!("# Night Encounters\n{0}\n# Loot\n{0}^coins\n\n{0}\n{0}", piped("d1", &["1"]));
    let vault = Vault::new(&[
        ("Forêt/notes.md", &note),
        ("cave/loot.txt", "a"),
        ("loot.txt", "b"),
        ("weather.txt", "c"),
        (".trash/loot.txt", "d"),
    ]);
    for name in ["night encounters", "NIGHT_ENCOUNTERS!", "notes#Night-Encounters", "foret/notes/nightencounters"] {
        assert_eq!(found(&vault, name), "Forêt/notes/Night Encounters");
    }
    assert_eq!(found(&vault, "notes#^coins"), "Forêt/notes/coins");
    assert_eq!(
        found(&vault, "loot"),
        "`loot` could be any of these tables: `Forêt/notes/Loot`, `cave/loot`, `tables/loot`"
    );
    assert_eq!(found(&vault, "loot 2"), "Forêt/notes/Loot 2");
    assert!(found(&vault, "encounters").starts_with("there is no table called"));
    assert!(found(&vault, "wether").ends_with("did you mean `weather`?"));
    assert_eq!(found(&vault, "weather"), "weather", "the player's own comes before the shipped one");
}

#[test]
fn every_listed_name_reads_back_as_its_own_table_whatever_is_in_it() {
    let table = piped("d1", &["1"]);
    let headings =
        ["War and peace", "A vs B", "x=1 # \"y\"", "'Tis [odd]", "Modifier 3", "🎲", "-1", "Weather", "Weather"];
    let note: String = headings.iter().flat_map(|heading| ["# ", heading, "\n", &table, "\n"]).collect();
    let vault = Vault::new(&[
        ("odd.md", &note),
        ("odd.csv", "1,a"),
        ("tables/odd.txt", "a"),
        ("🎲.txt", "a"),
        ("World/Weather.txt", "a"),
    ]);
    for shelved in vault.library.tables().tables.iter() {
        let check = vault.library.read_check(&format!("table {} modifier=1 # Why", shelved.name), &[]).unwrap();
        let again = vault.library.read_check(&check.to_string(), &[]).unwrap();
        assert!(std::ptr::eq(again.rules().table.as_ref().unwrap().shelved(), shelved), "{}", shelved.name);
        assert_eq!((again.label.as_deref(), again.sides[0].input(0)), (Some("Why"), 1));
    }
}

#[test]
fn only_files_that_have_changed_are_read_again_and_none_until_a_table_is_wanted() {
    let mut vault = Vault::new(&[("a.txt", "Rain"), ("b.txt", "Fog")]);
    vault.library.read_check("2d6", &[]).unwrap();
    // Had that read the tables, they would be remembered without this one.
    std::fs::write(vault.home.path().join("tables/c.txt"), "Hail").unwrap();
    let before = vault.library.tables().clone();
    vault.write("b.txt", "Sunshine");
    assert_eq!([vault.text("table b faces=1"), vault.text("table c faces=1")], ["Sunshine", "Hail"]);
    assert!(Arc::ptr_eq(&before.tables[0].file, &vault.library.tables().tables[0].file));
}

#[test]
fn a_further_folder_is_read_where_it_is_and_a_copy_overwrites_nothing() {
    let (home, other) = (Vault::new(&[("sky.txt", "Mine")]), Vault::new(&[("sky.txt", "Theirs")]));
    let (folders, folder) = (&home.library.table_folders, other.home.path().join("tables"));
    let own =
        |folders: &TableFolders| Shelf::read(folders, None).tables.iter().filter(|table| !table.is_shipped).count();
    for _ in 0..2 {
        folders.add(&folder).unwrap();
    }
    assert_eq!(own(folders), 2);
    folders.forget_folder(&folder).unwrap();
    for _ in 0..2 {
        assert!(folders.add(&folder.join("sky.txt")).unwrap().path.ends_with("sky 2.txt"));
    }
    assert_eq!((own(folders), home.text("table sky faces=1")), (2, "Mine".into()));
    assert!(folders.keep_pasted("../..", "a").is_err());
    assert_eq!(folders.keep_pasted("../up", "a").unwrap().path, home.home.path().join("tables/up.txt"));
}

#[test]
fn a_limited_shelf_answers_the_same_whatever_other_tables_there_are() {
    let shared = [("cave/loot.txt", "[[gems]]"), ("cave/air.txt", "Stale"), ("gems.txt", "Jet")];
    let secret = [("loot.txt", "a"), ("cave/lute.txt", "b"), ("Traitors.md", "| Who | Why |\n|-|-|\n| Pell | Debt |")];
    let answers = [Vault::new(&shared), Vault::new(&[shared, secret].concat())].map(|mut vault| {
        let only = vault.library.tables().only(&["cave/loot", "tables/cave/air", "weather"].map(String::from));
        assert_eq!((only.search("").len(), only.faults().chain(only.left_out()).count()), (2, 0));
        vault.library.set_tables(Arc::new(only));
        assert_eq!(vault.text("table loot faces=1,1"), "Jet", "a link still reaches any table");
        ["loot", "lute", "lot", "cave", "gems", "gem", "traitors", "weather", ""].map(|name| found(&vault, name))
    });
    assert_eq!(answers[0], answers[1]);
    assert_eq!(answers[0][..2], ["cave/loot", "there is no table called `lute`"]);
    assert_eq!(answers[0][3], "`cave` could be any of these tables: `cave/air`, `cave/loot`");
    assert_eq!(answers[0][4], "there is no table called `gems`");
}

#[test]
fn tables_past_the_limit_are_left_out_and_that_is_said() {
    let vault = Vault::new(&[("many.md", &(piped("d1", &["1"]) + "\n").repeat(20_001))]);
    let shelf = vault.library.tables();
    assert_eq!(shelf.tables.iter().filter(|table| !table.is_shipped).count(), 20_000);
    assert!(shelf.faults().next().unwrap().contains("limit of 20,000"));
}
