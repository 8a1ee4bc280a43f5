//! Adventures, played in the window from the first start to an ending.

use std::{fs, sync::Arc};

use bevy_egui::egui::Key;
use pipfall_adventures::Page;
use pipfall_referee::{RunInPlay, Stored};

use super::{Player, clear_view::SIZES};
use crate::state::Games;

const LANTERN: &str = r#"(
    format: 1, id: "lantern", name: "The Lantern", game: "rolling-traits",
    heroes: [(name: "Wren", stats: (daring: 3))],
    scenes: [
        (id: "door", text: "The door is open.", choices: [(text: "Go in", next: "stair")]),
        (id: "stair", text: "The stair is rotten.", choices: [
            (text: "Climb", check: "trait=daring dc=10", outcomes: {"success": (next: "lit"), "failure": (next: "dark")}),
        ]),
    ],
    endings: [
        (id: "lit", title: "Lit", text: "The ship turns.", won: true),
        (id: "dark", title: "Dark", text: "The ship does not.", won: false),
    ],
)"#;

impl Player {
    fn in_play(&self) -> &RunInPlay {
        self.get::<Stored>().run.as_ref().unwrap()
    }

    fn page(&self) -> Arc<Page> {
        self.in_play().page.clone()
    }

    /// Takes the first open choice by keyboard, and lets its throw stand.
    fn take_a_choice(&mut self, faults: &mut Vec<String>) {
        let (page, steps) = (self.page(), self.in_play().run.steps_taken());
        let place = page.choices.iter().position(|choice| choice.needs.is_none()).unwrap();
        self.press(Key::from_name(&(place + 1).to_string()).unwrap());
        assert!(page.choices[place].check.is_some() || self.poses().is_empty());
        self.look_for_faults(&page.title, faults);
        self.press(Key::Space);
        self.look_for_faults(&format!("after {}", page.title), faults);
        if self.page().offer.is_some() {
            self.press(Key::Escape);
        }
        assert_eq!(self.in_play().run.steps_taken(), steps + 1, "in {}", page.title);
    }
}

#[test]
fn each_adventure_is_played_from_a_first_start_to_its_chart_and_again() {
    let adventures = pipfall_adventures::Adventures::open(None, &pipfall_rules::Library::open(None, Vec::new()));
    let mut faults = Vec::new();
    for (listed, size) in adventures.list().iter().zip(SIZES) {
        let (adventure, mut player) = (&listed.adventure, Player::starting_for_the_first_time(size));
        player.click(&adventure.name);
        assert!(player.sees("ENDINGS FOUND: 0 OF"));
        player.click(&format!("Play as {}", adventure.heroes[1].sheet.name));
        assert!(player.poses().is_empty() && player.sees(&adventure.scenes[0].title));
        while player.page().ending.is_none() {
            player.take_a_choice(&mut faults);
        }
        player.press(Key::Space);
        player.wait_until(|player| player.sees("The best play wins"));
        assert!(player.sees("Chart of your chance") && player.sees("ENDINGS FOUND: 1 OF"));
        faults.extend(player.cut_words());

        let (path, _) = player.will_choose("story.html");
        player.click("Export the story…");
        player.wait_until(|player| player.sees("Exported to"));
        assert!(fs::read_to_string(path).unwrap().contains(&adventure.scenes[0].title));
        player.click_all(&["See how it went", "Play again"]);
        assert_eq!((player.in_play().run.steps_taken(), player.in_play().run.hero), (0, 1));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn in_a_run_of_their_own() -> Player {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("adventures")).unwrap();
    fs::write(home.path().join("adventures/lantern.ron"), LANTERN).unwrap();
    let mut player = Player::at_home(home, "pbta stat=2", 1, SIZES[2]);
    player.click_all(&["Play", "The Lantern", "Play as Wren"]);
    player
}

#[test]
fn a_run_that_is_left_gives_back_the_players_check_and_can_be_taken_up() {
    let mut player = in_a_run_of_their_own();
    player.press(Key::Space);
    assert_eq!(player.in_play().run.steps_taken(), 0, "nothing is picked yet");
    player.click("Choose: Go in");
    player.click("Leave");
    assert!(player.draft().starts_with("pbta") && !player.poses().is_empty());
    player.click_all(&["Play", "The Lantern", "Go on with your run as Wren"]);
    assert!(player.sees("The stair is rotten."));
}

#[test]
fn a_saved_file_shows_in_the_run_and_a_fault_names_its_line_and_loses_nothing() {
    let mut player = in_a_run_of_their_own();
    let mut save = |from: &str, to: &str| {
        fs::write(player.home.path().join("adventures/lantern.ron"), LANTERN.replace(from, to)).unwrap();
        player.get_mut::<Games>().reload();
        player.wait();
        ["The door is shut.", "did you mean `stair`"].map(|words| player.sees(words))
    };
    assert_eq!(save("is open.", "is shut."), [true, false]);
    assert_eq!(save(r#"next: "stair""#, r#"next: "stiar""#), [true, true]);
}
