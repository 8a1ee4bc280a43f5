//! The tables that come with Pipfall, and the real Datasworn packages, which `scripts/test` installs.

use std::path::Path;

use pipfall_common::die_kind::Face;
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use serde_json::json;

use super::Vault;
use crate::{
    Check, Library, Resolution,
    random_tables::{CellPart, Shelf},
    testing::landed_at_random,
};

fn with_packages() -> Vault {
    let mut vault = Vault::new(&[]);
    for (package, file) in [("ironsworn-classic", "classic.json"), ("starforged", "starforged.json")] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("../../web/node_modules/@datasworn")
            .join(package)
            .join("json")
            .join(file);
        vault.write(file, std::fs::read(path).expect("`npm --prefix web ci` installs the packages"));
    }
    vault
}

/// The text when the first die shows this face, and the rest fall at random.
fn text_from(check: &Check, first: Face, rng: &mut ChaCha8Rng) -> String {
    let mut resolution = Resolution::new(check.clone()).unwrap();
    while !resolution.waiting().is_empty() {
        let mut faces: Vec<Face> =
            resolution.waiting().iter().map(|die| die.kind.faces().choose(rng).unwrap()).collect();
        if resolution.dice[0].face == 0 {
            faces[0] = first;
        }
        resolution.land(&faces);
    }
    resolution.verdict().unwrap().table().unwrap().text.clone()
}

fn assert_every_link_leads_to_one_table(shelf: &Shelf) {
    for (place, shelved) in shelf.tables.iter().enumerate() {
        for part in shelved.table().rows.iter().flat_map(|row| &row.cells).flat_map(|cell| &cell.0) {
            if let CellPart::Link(link) = part {
                assert_eq!(shelf.linked(place, link).len(), 1, "{link:?} in {}", shelved.name);
            }
        }
    }
}

#[test]
fn every_oracle_loads_and_throws_and_no_markup_is_left() {
    let (vault, rng) = (with_packages(), &mut ChaCha8Rng::seed_from_u64(1));
    let shelf = vault.library.tables();
    assert_eq!(shelf.search("").len(), 16 + 38 + 262);
    assert_every_link_leads_to_one_table(shelf);
    for shelved in shelf.tables.iter() {
        let check = vault.library.read_check(&format!("table {}", shelved.name), &[]).unwrap();
        let landed = landed_at_random(check.clone(), 1);
        let first_faces = shelved.table().rows.iter().map(|row| row.ranges.lowest() as Face);
        let fits = |face: &Face| landed.dice[0].kind.has(*face);
        let texts = first_faces.filter(fits).map(|face| text_from(&check, face, rng));
        for text in texts.chain([landed.verdict().unwrap().headline().title]) {
            let markup = ["](", "id:", "{", "[[", "__", "**", "…"].into_iter().find(|markup| text.contains(markup));
            assert_eq!(markup, None, "{}: {text}", shelved.name);
        }
    }
}

#[test]
fn an_oracles_linked_rolls_are_thrown() {
    let vault = with_packages();
    let starforged = |words: &str| vault.text(&format!("table starforged/oracles/{words}"));
    let [action, theme] = ["action", "theme"].map(|name| starforged(&format!("core/{name} faces=7")));
    assert_eq!(starforged("characters/goal faces=85,7,7"), format!("{action} + {theme}"));
    let [one, other] = [1, 50].map(|face| starforged(&format!("characters/goal faces={face}")));
    let twice = starforged("characters/goal faces=100,1,99,1,50");
    assert_eq!(twice, format!("Roll twice: {one}; {other}"), "itself and a repeat are thrown again");
    let [legacy, kind] = ["legacy", "affiliation"].map(|name| starforged(&format!("factions/name/{name} faces=7")));
    assert_eq!(starforged("factions/name/template faces=1,7,7"), format!("{legacy} {kind}"));
    assert!(vault.score("table action").unwrap_err().to_string().contains("`classic/Action and Theme Oracles/Action`"));
}

#[test]
fn an_oracle_inside_a_move_is_read_and_other_rows_link_to_it() {
    let row = |text: &str| json!({"roll": {"min": 1, "max": 100}, "text": text});
    let id = "move.oracle_rollable:moor/fate/falter.cost";
    let oracle = json!({"_id": id, "name": "Falter", "dice": "1d100", "rows": [row("You lose the path")]});
    let package = json!({
        "datasworn_version": "0.1.0",
        "oracles": {"night": {"name": "Night", "contents": {"a": {"name": "Fog", "rows": [row(&format!("{{{{text>{id}}}}}!"))]}}}},
        "moves": {"fate": {"name": "Fate", "contents": {"falter": {"name": "Falter", "oracles": {"cost": oracle}}}}},
        "truths": {"sky": {"name": "Sky", "options": [row("Grey")]}},
    });
    let vault = Vault::new(&[("moor.json", &package.to_string())]);
    assert_eq!(vault.text("table moves/fate/falter/falter faces=7"), "You lose the path");
    assert_eq!(vault.text("table fog faces=1,1"), "You lose the path!");
    assert!(vault.library.tables().left_out().next().unwrap().contains("Sky (options): skipped"));
}

#[test]
fn the_shipped_tables_are_sound_and_are_what_the_games_follow_up_with() {
    let library = Library::open(None, Vec::new());
    let shelf = library.tables();
    assert_eq!(shelf.tables.len(), 16);
    assert_eq!(shelf.tables.iter().flat_map(crate::random_tables::ShelvedTable::faults).collect::<Vec<_>>(), [""; 0]);
    let follow_ups: Vec<_> = library.list().into_iter().flat_map(|entry| &entry.item.follow_ups).collect();
    assert!(follow_ups.len() >= 3 && follow_ups.iter().all(|(_, phrase)| library.read_check(phrase, &[]).is_ok()));
}
