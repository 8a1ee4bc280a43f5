//! The story is told in a reader's words.

use super::TestHome;
use crate::store::{Amendment, ClockEdit, Edit, ExportFormat, StoryOptions};

impl TestHome {
    /// Its lines after the title, without their Markdown.
    fn story(&self) -> Vec<String> {
        let story = self.export(ExportFormat::Story(StoryOptions::default()));
        story.lines().skip(1).filter(|line| !line.is_empty()).map(|line| line.replace(['*', '\\'], "")).collect()
    }
}

#[test]
fn each_kind_of_throw_is_told_as_who_tried_what_and_what_came_of_it() {
    let throws = [
        ("oracle label='Is it dark?' faces=4", "Is it dark? Yes, but…"),
        (
            "midnight as=Ana stat=agility spend=1 dc=9 label='Pick the lock' faces=2",
            "Ana · Pick the lock: Success, with 9 against 9. Ana spends 1 luck.",
        ),
        ("2d6 faces=3,4", "The dice give 7."),
        ("traits name=Bo faces=6,5 vs name=Cy faces=1,2 label=Wrestle", "Wrestle: Bo wins against Cy."),
        ("d6 name=Bo faces=6 and d6 name=Cy faces=1 and d6 name=Di faces=5 dc=4", "Bo and Di succeed; Cy fails."),
        ("d20 name=Bo faces=2 and d20 name=Cy faces=9 order=on label=Initiative", "Initiative: Cy, then Bo."),
        ("d20 dc=armour target=Wolf damage=1d8 hide=dc label=Stab faces=15,5", "Stab: Hit. Wolf takes 5 damage."),
        ("damage=9 target=Wolf", "Wolf takes 9 damage and is down."),
        ("heal=2 target=Wolf", "Wolf regains 2 hp and is no longer down."),
    ];
    let home = TestHome::new();
    home.add_foe("Wolf hp 11 armour 13");
    for (phrase, _) in throws {
        home.record(phrase).unwrap();
    }
    assert_eq!(home.story(), throws.map(|(_, told)| told));
}

#[test]
fn no_games_throw_is_told_with_its_faces_its_sums_or_its_notes() {
    let home = TestHome::new();
    let games = home.library.list();
    for game in &games {
        home.record(&format!("{} {}", game.item.id, game.item.start)).unwrap();
    }
    let story = home.story();
    assert_eq!(story.len(), games.len());
    for line in story {
        assert!(!line.contains(['[', '=', '—', '(', '→']) && !line.contains("rolled"), "{line}");
    }
}

#[test]
fn bookkeeping_corrections_and_what_was_undone_are_left_out() {
    let home = TestHome::new();
    let clock = home.store.edit_clock(&ClockEdit::Set { name: "Dawn".into(), size: 4, boxes: None }).unwrap().id;
    home.store.edit_clock(&ClockEdit::Tick { clock, ticks: 1 }).unwrap();
    home.store.edit_clock(&ClockEdit::Tick { clock, ticks: 2 }).unwrap();
    home.store.apply(&Edit::Undo { entry: 3, only: None }).unwrap();
    home.store.set_stat(home.ana.id, "lockpicks", 2).unwrap();
    home.store.set_stat(home.ana.id, "lockpicks", 1).unwrap();
    let id = home.record("midnight as=Ana spend=2 dc=6 faces=1").unwrap();
    home.amend(id, Amendment::UndoSpend).unwrap();
    assert_eq!(home.story(), ["Dawn stands at 1 of 4.", "Ana loses 1 lockpicks.", "Ana: Failure, with 4 against 6."]);
}
