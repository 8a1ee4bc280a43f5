//! Helpers for tests, here and in the crates that build on this one.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a test that cannot be set up should stop")]

use std::{fs, sync::Arc};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};

use crate::{Check, CheckError, Examples, Library, Resolution, Ruleset, Sheet, Verdict, load};

thread_local! {
    pub static PRESETS: Library = Library::open(None, Vec::new());
}

pub fn check(text: &str) -> Check {
    PRESETS.with(|presets| presets.read_check(text, &[])).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn verdict(text: &str) -> Verdict {
    Resolution::entered(check(text))
        .and_then(|resolution| resolution.verdict())
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// The text of a ruleset file with these fields, a DC, and the outcomes `yes` and `no`.
pub fn source(fields: &str) -> String {
    format!(
        "(format: 1, id: \"test\", dc: (), outcomes: [(id: \"yes\", when: \"margin >= 0\", success: true), (id: \"no\", success: false)],\n{fields})"
    )
}

pub fn ruleset(fields: &str) -> Arc<Ruleset> {
    load("test.ron", &source(fields), Examples::Run).unwrap_or_else(|error| panic!("{fields}\n{error}")).rules
}

/// Property tests are seeded, so that a failure can be repeated.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A check whose dice have all landed, on faces that are drawn at random with no physics.
pub fn landed_at_random(check: Check, seed: u64) -> Resolution {
    let (mut resolution, mut rng) = (Resolution::new(check).unwrap(), ChaCha8Rng::seed_from_u64(seed));
    while !resolution.waiting().is_empty() {
        let faces: Vec<_> = resolution.waiting().iter().map(|die| die.kind.faces().choose(&mut rng).unwrap()).collect();
        resolution.land(&faces);
    }
    resolution
}

/// A user's folder with these files in `tables/`.
pub struct Vault {
    pub library: Library,
    pub home: tempfile::TempDir,
}

impl Vault {
    pub fn new(files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let mut vault = Self { library: Library::open(Some(home.path().into()), Vec::new()), home };
        for (name, text) in files {
            vault.write(name, text);
        }
        vault
    }

    pub fn write(&mut self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.home.path().join("tables").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self.library.outdate_tables();
    }

    pub fn score(&self, phrase: &str) -> Result<Verdict, CheckError> {
        Resolution::entered(self.library.read_check(phrase, &[])?)?.verdict()
    }

    pub fn text(&self, phrase: &str) -> String {
        self.score(phrase).unwrap_or_else(|error| panic!("{phrase}: {error}")).table().unwrap().text.clone()
    }
}

/// A note whose tables have several columns, dice in their rows, and links to one another.
pub const LINKED_TABLES: &str = "\
# Pair
| d4 | Verb | Noun |
|-|-|-|
| 1 | Bury | Oath |
| 2 | Mend | {d6} maps |
| 3-4 | Warn | |

# Road
| 2d6 | Result |
|-|-|
| 2-5 | {2d6} crows and `dice: 1d4*10\\|avg` geese |
| 6 | [[Camp]], then [[#^sky]] |
| 7 | [[Inn]] {name} <b>**x**</b> [map](a.md#b) [[Goblin]] |
| 8 | `dice: 2d[[Note^sky]]`, `dice: [](note.md#^sky)` |
| 10-12 | Quiet |

# Camp
| d2 | Result |
|-|-|
| 1 | {1d4!} tents |
| 2 | Ashes |

| d2 | Result |
|-|-|
| 1 | rain |
| 2 | sun |
^sky
";

/// The sample party and foes of built-in games, as a campaign's cast.
pub struct Cast(pub Vec<Arc<Sheet>>);

impl Cast {
    pub fn of(games: &[&str]) -> Self {
        let games =
            PRESETS.with(|presets| games.iter().map(|id| presets.find(id).unwrap().item.clone()).collect::<Vec<_>>());
        let sheets = games.iter().flat_map(|game| game.samples.iter().map(|sample| sample.sheet(game)));
        Self((1..).zip(sheets).map(|(id, sheet)| Arc::new(Sheet { id, ..sheet })).collect())
    }

    pub fn sheet(&self, name: &str) -> &Arc<Sheet> {
        Sheet::find(&self.0, name).unwrap()
    }

    pub fn edit(&mut self, name: &str) -> &mut Sheet {
        Arc::make_mut(self.0.iter_mut().find(|sheet| sheet.name == name).unwrap())
    }

    pub fn set(&mut self, name: &str, stat: &str, value: i64) {
        self.edit(name).stats.insert(stat.to_owned(), value);
    }

    pub fn read(&self, phrase: &str) -> Result<Check, CheckError> {
        PRESETS.with(|presets| presets.read_check(phrase, &self.0))
    }

    pub fn check(&self, phrase: &str) -> Check {
        self.read(phrase).unwrap_or_else(|error| panic!("{phrase}: {error}"))
    }

    /// Scores a phrase that has its faces in it, if it may be thrown.
    pub fn score(&self, phrase: &str) -> Result<Verdict, CheckError> {
        let check = self.read(phrase)?;
        check.ready_to_throw()?;
        Resolution::entered(check)?.verdict()
    }

    pub fn verdict(&self, phrase: &str) -> Verdict {
        self.score(phrase).unwrap_or_else(|error| panic!("{phrase}: {error}"))
    }

    pub fn refusal(&self, phrase: &str) -> String {
        self.score(phrase).err().unwrap_or_else(|| panic!("{phrase} is not refused")).to_string()
    }

    /// Makes a result's changes to the meters, as the store would.
    pub fn apply(&mut self, verdict: &Verdict) {
        for change in verdict.meter_changes() {
            let sheet = Arc::make_mut(self.0.iter_mut().find(|sheet| sheet.id == change.character).unwrap());
            PRESETS.with(|presets| presets.game_of(sheet)).change_meter(sheet, &change.stat, change.by);
        }
    }
}
