//! A campaign's cast: who is in it, how foes and samples join it, and how each member looks.

use std::sync::Arc;

use pipfall_common::{
    names::same_name,
    text::{quoted, suggestion},
};
use pipfall_rules::{Ruleset, SampleCharacter, Sheet};
use rusqlite::Connection;

use super::{
    characters::namesake,
    database::Store,
    error::{DbResult, StoreError, refused},
    foe_line::read_foe_line,
    sheet_rows::sheet_by_id,
    sql::rows,
};

/// The slots of the palette. Heroes take them from the front, and foes from the back.
pub const COLOURS: u8 = 20;
/// The most characters that one edit makes alike.
pub const MOST_COPIES: usize = 20;

/// Each of these is answered with the sheet that it changed, or the last that it added.
#[derive(Clone, Debug)]
pub enum CastEdit {
    /// Makes a foe from a line such as "Wolf hp 11 armour 13". A name that is taken gets a number.
    AddFoe {
        line: String,
        game: Arc<Ruleset>,
    },
    /// Adds so many more like this character, unhurt and with its saved checks.
    AddCopies {
        character: i64,
        count: usize,
    },
    /// Adds one just like this character, with its saved checks. A name that is taken is refused.
    CopyAs {
        character: i64,
        name: String,
    },
    /// Adds some of a game's sample characters, with their saved checks.
    AddSamples {
        game: Arc<Ruleset>,
        which: Samples,
    },
    /// Has a character join the current campaign, or leave it.
    SetInCast {
        character: i64,
        in_cast: bool,
    },
    SetFoe {
        character: i64,
        foe: bool,
    },
    /// Says which of its game's kinds a stat is.
    SetKind {
        character: i64,
        stat: String,
        kind: Option<String>,
    },
    SetColour {
        character: i64,
        colour: u8,
    },
    SetSkin {
        character: i64,
        skin: Option<String>,
    },
    SetPortrait {
        character: i64,
        portrait: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Samples {
    Party,
    Foes,
    Named(String),
}

/// Adds a character at the end of the current campaign's cast, unless it is there already.
pub(super) fn join(connection: &Connection, character: i64) -> DbResult<()> {
    let query = "INSERT OR IGNORE INTO members (campaign, character) SELECT campaign, ? FROM state";
    Ok(connection.prepare_cached(query)?.execute([character]).map(drop)?)
}

/// The colour of a new character: the one on its sheet if nobody in its game has that, and otherwise the least used.
/// The cast counts for more than the rest, and a hero shares a colour with a foe only as a last resort.
pub(super) fn colour_for(connection: &Connection, sheet: &Sheet) -> DbResult<u8> {
    let query =
        "SELECT colour, foe, id IN (SELECT character FROM members WHERE campaign = (SELECT campaign FROM state))
                 FROM characters WHERE NOT removed AND ruleset = ?";
    let others = rows::<(u8, bool, bool)>(connection, query, [&sheet.ruleset])?;
    let uses = |slot: u8| {
        let with_it = || others.iter().filter(move |&&(colour, ..)| colour == slot);
        let in_cast = |is_foe: bool| with_it().filter(|&&(_, foe, in_cast)| in_cast && foe == is_foe).count();
        (in_cast(!sheet.foe), in_cast(sheet.foe), with_it().count())
    };
    let from_own_end = (0..COLOURS).map(|slot| if sheet.foe { COLOURS - 1 - slot } else { slot });
    let wished = sheet.colour.filter(|&slot| uses(slot) == (0, 0, 0));
    Ok(wished.or_else(|| from_own_end.min_by_key(|&slot| uses(slot))).unwrap_or(0))
}

/// Gives a stat one of its game's kinds, or none.
pub fn set_kind(sheet: &mut Sheet, game: &Ruleset, stat: &str, kind: Option<&str>) -> Result<(), StoreError> {
    let Some(stat) = sheet.stat(stat).map(|(own, _)| own.to_owned()) else {
        return Err(StoreError::Refused(format!("{} has no stat {}", sheet.name, quoted(stat))));
    };
    let Some(kind) = kind else {
        sheet.kinds.shift_remove(&stat);
        return Ok(());
    };
    let kinds = || game.stat_kinds.iter().map(|known| known.id.as_str());
    let Some(known) = kinds().find(|known| same_name(known, kind)) else {
        let fix = if game.stat_kinds.is_empty() { "it sorts no stats".to_owned() } else { suggestion(kind, kinds()) };
        return Err(StoreError::Refused(format!("{} has no kind of stat {}: {fix}", game.name, quoted(kind))));
    };
    sheet.kinds.insert(stat, known.to_owned());
    Ok(())
}

impl Store {
    pub(super) fn edit_cast(&self, edit: &CastEdit) -> Result<Sheet, StoreError> {
        let set = |character: i64, change: &dyn Fn(&mut Sheet)| {
            self.change_sheet(character, |sheet| {
                change(sheet);
                Ok("Sheet changed")
            })
        };
        match *edit {
            CastEdit::AddFoe { ref line, ref game } => {
                let (foe, count) = read_foe_line(line, game)?;
                self.add_alike(&foe, count)
            }
            CastEdit::AddCopies { character, count } => self.add_unhurt_copies(character, count),
            CastEdit::CopyAs { character, ref name } => self.write(|connection| {
                let copy = self.add_sheet(&Sheet { name: name.clone(), ..sheet_by_id(connection, character)? })?;
                self.copy_saved_checks(character, &copy)?;
                Ok(copy)
            }),
            CastEdit::AddSamples { ref game, ref which } => self.add_samples(game, which),
            CastEdit::SetInCast { character, in_cast } => self.set_in_cast(character, in_cast),
            CastEdit::SetFoe { character, foe } => set(character, &|sheet| sheet.foe = foe),
            CastEdit::SetColour { character, colour } => set(character, &|sheet| sheet.colour = Some(colour % COLOURS)),
            CastEdit::SetSkin { character, ref skin } => set(character, &|sheet| sheet.skin.clone_from(skin)),
            CastEdit::SetPortrait { character, ref portrait } => {
                set(character, &|sheet| sheet.portrait.clone_from(portrait))
            }
            CastEdit::SetKind { character, ref stat, ref kind } => self.change_sheet(character, |sheet| {
                set_kind(sheet, &self.games.of(sheet), stat, kind.as_deref())?;
                Ok("Sheet changed")
            }),
        }
    }

    fn set_in_cast(&self, character: i64, in_cast: bool) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let sheet = sheet_by_id(connection, character)?;
            if in_cast {
                join(connection, character)?;
            } else {
                let query = "DELETE FROM members WHERE character = ? AND campaign = (SELECT campaign FROM state)";
                connection.execute(query, [character])?;
            }
            Ok(Sheet { in_cast, ..sheet })
        })
    }

    fn add_unhurt_copies(&self, character: i64, count: usize) -> Result<Sheet, StoreError> {
        self.write(|connection| {
            let mut model = Sheet { conditions: Vec::new(), ..sheet_by_id(connection, character)? };
            let rules = self.games.of(&model);
            if let Some(harm) = rules.harm_meter(&model).filter(|harm| harm.limits.top().is_some()) {
                let (stat, lost) = (harm.stat.to_owned(), harm.limits.max - harm.value);
                rules.change_meter(&mut model, &stat, lost);
            }
            Ok(self.add_alike(&model, count)?)
        })
    }

    fn add_alike(&self, model: &Sheet, count: usize) -> Result<Sheet, StoreError> {
        if !(1..=MOST_COPIES).contains(&count) {
            return Err(StoreError::Refused(format!(
                "from 1 to {MOST_COPIES} can be added at a time, and not {count}"
            )));
        }
        self.exclusively(|| (1..count).try_fold(self.add_copy(model)?, |_, _| self.add_copy(model)))
    }

    fn add_samples(&self, game: &Ruleset, which: &Samples) -> Result<Sheet, StoreError> {
        let is_wanted = |sample: &&SampleCharacter| match which {
            Samples::Party => !sample.is_foe(),
            Samples::Foes => sample.is_foe(),
            Samples::Named(name) => same_name(sample.name(), name),
        };
        self.write(|connection| {
            let mut last = None;
            for sample in game.samples.iter().filter(is_wanted) {
                last = Some(self.add_sample(game, sample)?);
            }
            connection.execute("UPDATE state SET samples_offered = 1", [])?;
            last.map_or_else(|| refused(format!("{} has no such sample characters", game.name)), Ok)
        })
    }

    /// A foe is always a new one. A hero who is stored already joins the campaign, and is not made twice.
    fn add_sample(&self, game: &Ruleset, sample: &SampleCharacter) -> Result<Sheet, StoreError> {
        let stored = self.read(|connection| namesake(connection, sample.name()))?;
        if let Some(hero) = stored.filter(|stored| !sample.is_foe() && !stored.foe && stored.ruleset == game.id) {
            return self.set_in_cast(hero.id, true);
        }
        let sheet = self.add_copy(&sample.sheet(game))?;
        for (name, phrase) in sample.saved_checks(game, &sheet.name) {
            self.save_check(&name, &phrase, Some(sheet.id))?;
        }
        Ok(sheet)
    }

    /// Ends the offer of sample characters, and adds these games' parties.
    pub(super) fn answer_samples(&self, games: &[Arc<Ruleset>]) -> Result<(), StoreError> {
        self.write(|connection| {
            for game in games.iter().filter(|game| game.samples.iter().any(|sample| !sample.is_foe())) {
                self.add_samples(game, &Samples::Party)?;
            }
            Ok(connection.execute("UPDATE state SET samples_offered = 1", []).map(drop)?)
        })
    }

    /// Whether the player has answered the offer of sample characters.
    pub fn samples_offered(&self) -> Result<bool, StoreError> {
        self.read(|connection| Ok(connection.query_row("SELECT samples_offered FROM state", [], |row| row.get(0))?))
    }
}
