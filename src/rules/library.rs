//! Every ruleset in play, and finding the one that a phrase starts with.

use std::{path::PathBuf, sync::Arc};

use super::{
    Check, CheckError, Examples, Ruleset, Sheet, load, notation,
    phrase::{self, Word},
    refuse,
};
use crate::{
    ronfile::{Catalogue, FileError, Item},
    text::{closest, quoted},
};

const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rulesets.rs"));

pub type Library = Catalogue<Ruleset>;

impl Item for Ruleset {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError> {
        Ok(load(file, source, Examples::Skip)?.rules)
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }

    fn order(&self) -> i64 {
        self.order
    }
}

impl Library {
    pub fn open(folder: Option<PathBuf>, named: Vec<PathBuf>) -> Self {
        Self::new(PRESETS, folder, named)
    }

    pub fn read_check(&self, phrase: &str, sheets: &[Arc<Sheet>]) -> Result<Check, CheckError> {
        let read = |phrase: &str| self.read_words(&phrase::split_typed(phrase)?, sheets);
        read(phrase).map_err(|mut error| {
            // A reading is offered only if it works, or leads to a further choice.
            error.readings.retain(|reading| read(&reading.phrase).err().is_none_or(|next| !next.readings.is_empty()));
            error
        })
    }

    /// Reads a clean phrase under today's rules. It may be longer than the phrase that was typed, so it has no limit.
    pub fn read_recorded(&self, phrase: &str) -> Result<Check, CheckError> {
        self.read_words(&phrase::split(phrase)?, &[])
    }

    fn read_words(&self, words: &[Word], sheets: &[Arc<Sheet>]) -> Result<Check, CheckError> {
        const START: &str = "a check starts with a game's id or with dice such as 2d6+1";
        let mut rest = words;
        let mut take_prefix = |is_prefix: fn(&Word) -> bool| {
            let prefix = rest.first().filter(|word| is_prefix(word) && self.game_at(rest).is_none())?;
            rest = &rest[1..];
            Some(prefix)
        };
        take_prefix(Word::is_command);
        let times = take_prefix(|word| word.repeats().is_some()).and_then(Word::repeats).unwrap_or(1);
        let (rules, rest) = match (self.game_at(rest), rest.first()) {
            (Some((rules, rest)), _) => (Some(rules), rest),
            (None, Some(Word::Bare(first) | Word::Pair(first, _))) if notation::looks_like(first) => (None, rest),
            (None, Some(Word::Bare(first))) => return Err(self.unknown(first)),
            (None, Some(Word::Pair(key, _))) => refuse!("{START}, not with {}", quoted(key)),
            (None, None) => refuse!("{START}"),
        };
        let opening = phrase::spell(&words[..words.len() - rest.len()]);
        phrase::read(rules, rest, sheets, times)
            .map_err(|error| error.within(|reading| format!("{opening} {reading}").trim_start().to_owned()))
    }

    /// The game that these words start with, and the words after its name.
    fn game_at<'a>(&self, words: &'a [Word]) -> Option<(&Arc<Ruleset>, &'a [Word])> {
        const MOST_WORDS_IN_A_NAME: usize = 6;
        // A game's name may be typed with spaces in place of hyphens. The longest name that fits counts.
        let mut name = String::new();
        let mut found = None;
        for (index, word) in words.iter().take(MOST_WORDS_IN_A_NAME).enumerate() {
            let Word::Bare(word) = word else { break };
            name += word;
            if let Some(entry) = self.find(&name) {
                found = Some((&entry.item, &words[index + 1..]));
            }
        }
        found
    }

    /// The error for a name that [`Self::find`] does not know.
    pub fn unknown(&self, name: &str) -> CheckError {
        let list = self.list();
        let fix = match closest(name, list.iter().flat_map(|entry| entry.item.names())) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "start with dice such as 2d6+1, or with an id from `pipfall rules list`".to_owned(),
        };
        CheckError::new(format!("unknown game {}: {fix}", quoted(name)))
    }
}

impl Check {
    /// The opening check of the first game in the menu.
    pub fn first(library: &Library) -> Self {
        Self::start(&library.list()[0].item)
    }

    /// The check that a game opens with.
    pub fn start(rules: &Arc<Ruleset>) -> Self {
        phrase::parse_for(rules, &rules.start).unwrap_or_else(|_| Self::new(rules.clone()))
    }
}
