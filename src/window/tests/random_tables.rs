//! Editing, removing and reading the player's own tables in the Tables drawer.

use super::Player;

fn with_a_typed_table(name: &str, rows: &str) -> Player {
    let mut player = Player::new("2d6", 1);
    player.click_all(&["Tables", "Add a table"]);
    player.type_in("Table's name", name);
    player.type_in("Table's rows", rows);
    player.click_all(&["Keep the table", &format!("Throw {name}")]);
    player
}

#[test]
fn a_typed_table_is_edited_and_renamed_or_left_as_it_was() {
    let mut player = with_a_typed_table("Omens", "Crows");
    player.click("Edit this table");
    assert!(player.sees("Read as 1 row on d1"));
    player.type_in("Table's rows", "Smoke");
    player.click_all(&["‹ Leave it as it was", "Throw Omens"]);
    assert_eq!(player.scored().verdict.headline().title, "Crows");

    player.click("Edit this table");
    player.type_in("Table's name", "Portents");
    player.type_in("Table's rows", "1-2 Bells");
    player.click_all(&["Save the table", "Throw Portents"]);
    assert_eq!(player.scored().verdict.headline().title, "Bells");
    assert_eq!(std::fs::read_dir(player.home.path().join("tables")).unwrap().count(), 1);
}

#[test]
fn a_typed_table_is_removed_and_put_back_and_a_shipped_one_is_neither() {
    let mut player = with_a_typed_table("Omens", "Crows");
    player.click("Remove this table");
    assert!(player.sees("Removed Omens.txt") && player.sees("No table has that in its name"));
    player.click_all(&["Put it back", "Throw Omens"]);
    assert_eq!(player.journal().len(), 2);

    player.type_in("Search the tables", "weather");
    player.click("Throw Weather");
    assert!(
        player.sees("Came up: ") && !player.sees("Edit this") && !player.sees("Edit its") && !player.sees("Remove its")
    );
}

#[test]
fn a_long_table_opens_at_the_page_of_the_row_that_came_up() {
    let rows: Vec<String> = (1..=2000).map(|row| format!("Ware {row}")).collect();
    let mut player = with_a_typed_table("Shop", &rows.join("\n"));
    let face = usize::from(player.faces()[0]);
    let first = (face - 1) / 250 * 250 + 1;
    assert!(player.sees(&format!("Came up: Ware {face}")) && player.sees(&format!("Rows {first} to")));
    player.click(if first == 1 { "Later rows" } else { "Earlier rows" });
    assert!(!player.sees("Came up: "));
}
