//! Foundry's tables, drawn as Foundry draws them.

use serde_json::{Value, json};

use super::{Vault, chances, faults, notes, only};

/// A table of results that are only text, each with its range.
fn table(formula: &str, results: &[(&str, i64, i64)]) -> Value {
    let result = |&(text, low, high): &(&str, i64, i64)| json!({"type": 0, "text": text, "range": [low, high]});
    json!({"name": "T", "formula": formula, "results": results.iter().map(result).collect::<Vec<_>>()})
}

fn vault_of(table: &Value) -> Vault {
    Vault::new(&[("t.json", &table.to_string())])
}

#[test]
fn a_gap_is_thrown_again_and_an_overlap_draws_every_row() {
    let export = table("2d4", &[("Net", 2, 3), ("Oar", 3, 3)]);
    let vault = vault_of(&export);
    assert_eq!(faults("t.json", &export.to_string()), [""; 0]);
    assert_eq!([vault.text("table t faces=1,2"), vault.text("table t faces=4,4,2,2,1,1")], ["Net; Oar", "Net"]);
    assert_eq!(chances(&vault, "table t"), ["1/1", "2/3", "0/1"]);
    assert_eq!(vault.text("table t modifier=20 faces=1,1"), "Net; Oar");
    assert!(faults("t.json", &table("d4", &[("Net", 5, 6)]).to_string())[0].contains("only with a modifier"));
}

#[test]
fn the_formula_is_read_as_foundry_reads_it() {
    for (formula, high, read) in [("1d1007", 1007, "d1007"), ("1d66", 40, "d67r67"), ("1", 1, "d1"), ("1d100", 3, "d3")]
    {
        let export = table(formula, &[("a", 1, 1), ("b", 1, high)]).to_string();
        assert!(only("t.json", &export).starts_with(&format!("{read}:")), "{formula}");
    }
    assert!(faults("t.json", &table("1d6 + @luck", &[("a", 1, 6)]).to_string())[0].contains("@luck"));
    let mut weighted = table("", &[("Often", 1, 1), ("Rare", 2, 2)]);
    weighted["results"][0]["weight"] = 4.into();
    assert_eq!(chances(&vault_of(&weighted), "table t"), ["4/5", "1/5", "0/1"]);
}

#[test]
fn drawing_without_replacement_is_said_and_a_drawn_result_stays_out() {
    let mut export = table("1d2", &[("Ace", 1, 1), ("King", 2, 2)]);
    (export["replacement"], export["results"][0]["drawn"]) = (false.into(), true.into());
    let said = notes("t.json", &export.to_string());
    assert!(said[0].contains("without replacement") && said[1].contains("1 result is marked as drawn"), "{said:?}");
    let verdict = vault_of(&export).score("table t faces=1,2").unwrap();
    assert!(verdict.headline().title == "King" && verdict.sides[0].remarks()[0].contains("without replacement"));
}

#[test]
fn inline_rolls_are_thrown_and_links_read_as_their_words() {
    for (written, faces, shown) in [
        ("Asleep for [[/br 1d4 #hours]]{1d4 hours}.", ",3", "Asleep for 3 hours."),
        ("[[/r 2d6[cold]]] and [[1d4 + 1]]", ",1,2,4", "3 and 5"),
        ("[[/damage 1d8 type=acid average=true]] damage", ",5", "5 acid damage"),
        ("Roll [[/save con 15]] or [[/check wis]]{Insight}", "", "Roll save con 15 or Insight"),
        ("&amp;Reference[blinded] by a @UUID[Compendium.a.b.Item.Brass Lamp]", "", "blinded by a Brass Lamp"),
        ("See @UUID[RollTable.abcdefgh12345678]{Weather} too", "", "See Weather too"),
    ] {
        assert_eq!(vault_of(&table("1d1", &[(written, 1, 1)])).text(&format!("table t faces=1{faces}")), shown);
    }
}

#[test]
fn a_nested_table_is_found_by_its_id_as_each_version_writes_it() {
    const ID: &str = "Zx81Qq0abcdEFGH2";
    let mut inner = table("1d1", &[("Opal", 1, 1)]);
    (inner["name"], inner["_id"]) = ("Renamed".into(), ID.into());
    let thrown = |mut result: Value, faces: &str| {
        result["range"] = json!([1, 1]);
        let outer = json!({"_id": "outer", "name": "Outer", "formula": "1d1", "results": [result]});
        // As a compendium's log, with a line that a later one replaces.
        let log = format!(
            "{}\n{inner}\n{outer}\n",
            json!({"_id": "outer", "name": "Outer", "formula": "1d9", "results": []})
        );
        let vault = Vault::new(&[("pack.db", &log), ("Thumbs.db", "\0\0")]);
        assert_eq!(vault.library.tables().faults().count(), 0);
        vault.score(&format!("table outer faces={faces}")).unwrap()
    };
    for result in [
        json!({"type": 1, "text": "Gems", "collection": "RollTable", "resultId": ID}),
        json!({"type": 2, "text": "Gems", "collection": "shop.stock", "resultId": ID}),
        json!({"type": 2, "text": "Gems", "documentCollection": "shop.stock", "documentId": ID}),
        json!({"type": "pack", "text": "Renamed", "documentCollection": "shop.tables", "documentId": "lost"}),
        json!({"type": "document", "name": "Gems", "documentUuid": format!("Compendium.shop.stock.RollTable.{ID}")}),
    ] {
        assert_eq!(thrown(result.clone(), "1,1").headline().title, "Opal", "{result}");
    }
    let item = json!({"type": 2, "text": "Renamed", "documentCollection": "shop.items", "documentId": "other"});
    assert_eq!(thrown(item, "1").headline().title, "Renamed");
    let missing = thrown(json!({"type": "document", "name": "Gems", "documentUuid": "RollTable.lost"}), "1");
    assert_eq!(missing.sides[0].remarks(), ["`Gems` is not among the tables, so it was not thrown"]);
}
