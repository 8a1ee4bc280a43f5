//! A table as a check: its modifier, its columns, and the throws inside a result.

use super::source;
use crate::{
    Library, Resolution,
    odds::{Chance, odds},
    testing::{LINKED_TABLES, Vault, landed_at_random},
};

fn vault() -> Vault {
    Vault::new(&[
        ("note.md", LINKED_TABLES),
        ("goblin.md", "# Tactics\n| d1 | Does |\n|-|-|\n| 1 | Flees |"),
        ("other/camp.txt", "Far"),
    ])
}

#[test]
fn a_row_is_read_across_unless_each_column_is_thrown_for() {
    let vault = vault();
    assert_eq!(vault.text("table pair faces=1"), "Bury · Oath");
    assert_eq!(vault.text("table pair faces=4"), "Warn");
    assert_eq!(vault.text("/r TABLE “Pair” each=on faces=4,2,5"), "Warn · 5 maps");
    assert_eq!(vault.text("table pair each=on modifier=-1 faces=3,2"), "Mend · Oath");
}

#[test]
fn one_column_is_picked_by_its_header_or_its_number() {
    let mut vault = vault();
    assert_eq!(
        [vault.text("table pair column=NOUN faces=1"), vault.text("table pair column=1 faces=1")],
        ["Oath", "Bury"]
    );
    assert!(vault.score("table pair column=nuon faces=1").unwrap_err().to_string().contains("did you mean `noun`"));
    vault.write("grid.csv", "d1,2,1\n1,first,second");
    let check = vault.library.read_check("table grid column=2 faces=1", &[]).unwrap();
    assert_eq!(vault.text(&check.to_string()), "second");
}

#[test]
fn a_bare_number_in_a_result_gets_its_header_and_a_dash_is_left_out() {
    let vault = Vault::new(&[("hoard.csv", "d3,Tin,Amber,Also\n1,–,{d8},-\n2,40,3,\n3,{d4},2,A comb")]);
    let texts = ["1,6", "2", "3,1"].map(|faces| vault.text(&format!("table hoard faces={faces}")));
    assert_eq!(texts, ["Amber: 6", "Tin: 40 · Amber: 3", "Tin: 1 · 2 · A comb"]);
}

#[test]
fn dice_or_a_table_that_cannot_be_thrown_are_named_in_the_result() {
    let vault = Vault::new(&[("host.txt", "{101d6} rats and `dice: [[Gone]]`")]);
    let remarks = vault.score("table host faces=1").unwrap().sides[0].remarks().join("\n");
    assert!(remarks.contains("`{101d6}` was not thrown") && remarks.contains("`Gone` is not among"), "{remarks}");
}

#[test]
fn past_either_end_counts_as_that_end_and_a_gap_says_so() {
    let mut vault = vault();
    assert_eq!(vault.text("table road modifier=30 faces=1,1"), "Quiet");
    assert_eq!(vault.score("table pair modifier=-9 faces=2").unwrap().sides[0].remarks(), ["−7 counts as 1"]);
    assert_eq!(vault.text("table road faces=4,5"), "(a gap: Road has no row for 9)");
    vault.write("digits.txt", "11-16 low\n21-66 high");
    assert_eq!(
        ["1 faces=16", "-1 faces=21"].map(|words| vault.text(&format!("table digits modifier={words}"))),
        ["high", "low"]
    );

    let check = vault.library.read_check("table road modifier=1", &[]).unwrap();
    let (rows, gap) = odds(&check).unwrap().rows(&check).unwrap();
    assert_eq!(
        rows.iter().chain([&gap]).map(Chance::exact).collect::<Vec<_>>(),
        ["1/6", "1/9", "5/36", "1/6", "5/18", "5/36"]
    );
}

#[test]
fn what_is_inside_a_result_is_thrown_in_the_order_that_it_reads() {
    let vault = vault();
    assert_eq!(vault.text("table road faces=1,1,3,4,2"), "7 crows and 20 geese");
    assert_eq!(vault.text("table road faces=3,3,1,4,3,2"), "7 tents, then sun");
    assert_eq!(vault.text("table road faces=4,4,1,2,2"), "rain; sun, sun");
    assert_eq!(vault.text("table road faces=3,4,1"), "[[Inn]] {name} <b>x</b> map Flees");
    assert_eq!(vault.text("table goblin faces=1"), "Flees");
    assert!(vault.score("table road faces=1,1").unwrap_err().to_string().contains("needs 5"));
    assert!(vault.score("table pair and faces=1").is_err() && vault.score("table pair dc=3 faces=1").is_err());
}

fn thrown(vault: &Vault, phrase: &str, seed: u64) -> Resolution {
    landed_at_random(vault.library.read_check(phrase, &[]).unwrap(), seed)
}

#[test]
fn a_loop_and_a_flood_of_throws_each_stop_with_a_message() {
    let vault = Vault::new(&[("a.txt", "[[b]]"), ("b.txt", "[[a]]"), ("many.txt", &"{d2} ".repeat(60))]);
    let looped = thrown(&vault, "table a", 1);
    assert_eq!(
        looped.verdict().unwrap().headline().title,
        "(stopped at the limit of ten deep: a loop leads back to B)"
    );
    assert_eq!((looped.dice.len(), vault.library.tables().endless_loops().len()), (11, 2));
    let flooded = thrown(&vault, "table many", 1);
    assert_eq!(flooded.dice.len(), 50);
    assert_eq!(flooded.verdict().unwrap().headline().title.matches("limit of 50 throws").count(), 1);
}

#[test]
fn a_loop_that_branches_says_so_once_and_a_table_is_not_repeated() {
    let vault = Vault::new(&[("a.txt", "[[a]] [[a]]")]);
    assert_eq!(thrown(&vault, "table a", 1).verdict().unwrap().headline().title.matches("ten deep").count(), 1);
    assert!(vault.library.read_check("3x table a", &[]).unwrap_err().to_string().contains("alone and once"));
}

#[test]
fn a_game_called_table_or_with_an_input_called_clock_reads_as_it_always_did() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.ron");
    let fields = r#"inputs: [(id: "clock")], dice: [(id: "d", count: 1)], total: "sum() + clock""#;
    std::fs::write(&path, source(fields).replace("\"test\"", "\"table\"")).unwrap();
    let check = Library::open(None, vec![path]).read_check("table clock=2 vs clock 3", &[]).unwrap();
    assert_eq!((check.to_string(), check.clock.is_none()), ("table clock=2 vs clock=3".into(), true));
}
