//! A throw in a large campaign, beside the same throw in a new one.

use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{Receiver, channel},
    },
    time::Duration,
};

use pipfall_dice::Handling;
use pipfall_referee::{
    Command, Event, Hosting, Link, Listener, Randomness, Referee, Request, Ruling, Seat, Setup, Storage, Ticket,
    TimeSource,
    store::{CastEdit, Edit, Store},
};
use pipfall_rules::{Choice, Offer};

use crate::{
    journal::LongJournal,
    tools::{PIPFALL, command, median_time, ms, percentile, presets},
};

const CHARACTERS: usize = 200;
const ENTRIES: usize = 100_000;
const RUNS: usize = 101;
const THROWS: [(&str, &str); 3] = [
    ("plain dice", "10d6"),
    ("a character's check", "fifth-edition as=Hero modifier=dexterity dc=12"),
    ("an attack with damage", "d20+30 as=Hero target=Troll dc=armour damage=1d8+@dexterity"),
];

pub fn run() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    drop(LongJournal::filled(homes[1].path(), ENTRIES));
    for (home, others) in homes.iter().zip([0, CHARACTERS - 2]) {
        add_characters(home.path(), others);
    }
    println!("  each pair is with 2 characters and no entries, and with {CHARACTERS} characters and 100,000 entries");
    for (name, phrase) in THROWS {
        let roll = |home: usize| {
            assert!(command(PIPFALL, homes[home].path(), &format!("roll {phrase}")).status().unwrap().success());
        };
        compare(&format!("roll, {name}"), roll);
    }
    for (name, phrase) in THROWS {
        let mut tables = homes.each_ref().map(|home| Table::open(home.path()));
        let check = Store::new(Some(homes[0].path().into())).read_phrase(phrase, &presets()).unwrap();
        compare(&format!("window, {name}"), |home| {
            tables[home].throw(Command::Throw { ticket: Ticket::default(), check: check.clone(), release: None })
        });
        compare(&format!("deck, {name}"), |home| {
            tables[home].throw(Command::Ask { seat: Seat::deck(), request: Request::throw(phrase), reply: None })
        });
    }
}

/// Times the two homes turn about, so that both meet the same machine.
fn compare(name: &str, mut throw_in: impl FnMut(usize)) {
    let times: Vec<[Duration; 2]> = (0..RUNS).map(|_| [0, 1].map(|home| median_time(1, || throw_in(home)))).collect();
    let [new, large] = [0, 1].map(|home| ms(percentile(times.iter().map(|pair| pair[home]), 50)));
    println!("  {name:<32}{new} and {large}");
}

/// A hero, a troll that no benchmark can fell, and so many others with three saved checks each.
fn add_characters(home: &Path, others: usize) {
    let (store, game) = (Store::new(Some(home.into())), presets().find("fifth-edition").unwrap().item.clone());
    let add = |name: &str, hp: i64| {
        let line = format!("{name}, hp {hp} armour 13 str 1 dex 3 con 2 int 0 wis 1 cha -1");
        store.apply(&Edit::Cast(CastEdit::AddFoe { line, game: game.clone() })).unwrap();
    };
    add("Hero", 30);
    add("Troll", 100_000);
    for number in 0..others {
        add(&format!("Goblin {number}"), 7);
        for name in ["Stab", "Shoot", "Hide"] {
            let phrase = format!("fifth-edition as=\"Goblin {number}\" modifier=dexterity");
            store.apply(&Edit::SaveCheck { name: name.into(), phrase, owner: Some(number as i64 + 3) }).unwrap();
        }
    }
}

/// A window's referee with a viewer, on a clock that never makes it wait.
struct Table {
    referee: Referee,
    link: Link,
    time: TimeSource,
    results: Receiver<Arc<Ruling>>,
}

impl Table {
    fn open(home: &Path) -> Self {
        let (sender, results) = channel();
        let host = Listener::host(move |event| {
            if let Event::Ruled(ruling) = event {
                sender.send(ruling.clone()).unwrap();
            }
        });
        let (time, listeners) = (TimeSource::driven(), vec![host, Listener::public(|_| Ok(()))]);
        let setup = Setup::new(Hosting::Window, Some(home.into()), presets());
        // With the same seeds, both homes throw the same dice.
        let randomness = Randomness::new(Some(1));
        let (referee, link) = Referee::new(Setup { time: time.clone(), listeners, randomness, ..setup });
        let mut table = Self { referee, link, time, results };
        table.play(Command::SetViewers(Some(Duration::ZERO)));
        table
    }

    /// Plays a throw to its end, with the damage that it is offered.
    fn throw(&mut self, command: Command) {
        self.play(command);
        let ruling = self.results.try_iter().last().unwrap();
        assert_eq!(ruling.storage, Storage::Stored);
        if let [Offer::Damage { side }] = ruling.offers[..] {
            let (id, choice) = (ruling.id().to_owned(), Choice::Damage { side });
            let request = Request::Choose { id, choice, handling: Handling::default() };
            self.throw(Command::Ask { seat: Seat::host(), request, reply: None });
        }
    }

    /// Does all that a command leads to: the throw, its entry, and what the window and the viewers are then sent.
    fn play(&mut self, command: Command) {
        self.link.send(command);
        while let Some(wait) = self.referee.catch_up() {
            self.time.advance(wait);
        }
    }
}
