//! From a phrase's words to a check.

use std::sync::Arc;

use super::{
    values,
    words::{self, Word},
};
use crate::{
    rules::{Check, CheckError, MOST_SIDES, Ruleset, Sheet, Side, notation, refuse, ruleset::InputKind},
    text::{folded, free_text, quoted, suggestion},
};

pub const LONGEST_PHRASE: usize = 2000;

/// Keys that belong to phrases themselves, so that no input may have one as its id.
pub const CHECK_WORDS: [&str; 6] = ["dc", "label", "name", "faces", "private", "as"];

/// Reads the words that follow a game's id.
pub fn parse_for(rules: &Arc<Ruleset>, words: &str) -> Result<Check, CheckError> {
    read(Some(rules), &split_typed(words)?, &[])
}

/// Reads a clean phrase under the rules that it was made with; `None` for dice notation.
pub fn parse_clean(rules: Option<&Arc<Ruleset>>, phrase: &str) -> Result<Check, CheckError> {
    read(rules, &words::split(phrase)?, &[])
}

/// Whether reading this phrase needs the stored characters.
pub fn names_character(phrase: &str) -> bool {
    split_typed(phrase)
        .is_ok_and(|words| words.iter().any(|word| matches!(word, Word::Pair(key, _) if folded(key) == "as")))
}

/// Reads words that are all `key=value`, each key once.
pub fn pairs(text: &str) -> Result<Vec<(String, String)>, CheckError> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for word in split_typed(text)? {
        match word {
            Word::Bare(word) => refuse!("unknown word {}: write key=value", quoted(&word)),
            Word::Pair(key, _) if pairs.iter().any(|(earlier, _)| folded(earlier) == folded(&key)) => {
                refuse!("{} is given twice", quoted(&key))
            }
            Word::Pair(key, value) => pairs.push((key, value)),
        }
    }
    Ok(pairs)
}

/// Splits a phrase as a person or a bot gave it, which has a limit.
pub fn split_typed(phrase: &str) -> Result<Vec<Word>, CheckError> {
    if phrase.chars().nth(LONGEST_PHRASE).is_some() {
        refuse!("the check is longer than the limit of 2,000 characters");
    }
    words::split(phrase)
}

/// With no ruleset, each side brings its own dice notation.
pub fn read(rules: Option<&Arc<Ruleset>>, words: &[Word], sheets: &[Arc<Sheet>]) -> Result<Check, CheckError> {
    let [opposed, together] = ["vs", "and"].map(|joiner| words.iter().any(|word| word.is(joiner)));
    if opposed && together {
        refuse!("one check cannot have both `vs` and `and`: its sides either oppose each other or face one DC");
    }
    let parts: Vec<&[Word]> = words.split(Word::joins_sides).collect();
    if parts.len() > MOST_SIDES {
        refuse!("that is {} sides, past the limit of {MOST_SIDES}", parts.len());
    }
    let mut sides = Vec::new();
    let mut shared = Vec::new();
    for part in parts {
        let (bare, pairs) = gather(part, rules);
        let mut side = Side::new(match rules {
            Some(rules) => no_stray_words(rules, &bare, &pairs)?,
            None => notation::compile(&bare.join(" "))?,
        });
        let mut seen = Vec::new();
        if let Some((_, name)) = pairs.iter().find(|(key, _)| folded(key) == "as") {
            side.sheet = Some(Sheet::find(sheets, name)?.clone());
        }
        for (key, value) in pairs {
            let (id, input) = known_key(&side.rules, &key)?;
            let is_switch = input.is_some_and(|index| side.rules.inputs[index].kind == InputKind::Switch);
            let is_shared = is_switch || matches!(id.as_str(), "dc" | "label" | "private");
            if seen.contains(&id) || shared.iter().any(|(earlier, _, _)| *earlier == id) {
                refuse!("`{id}` is given twice");
            }
            match input {
                _ if is_shared => shared.push((id.clone(), input, value)),
                Some(index) if side.sheet.is_some() && value.starts_with(char::is_alphabetic) => {
                    side.use_stat(index, value.trim_end_matches([',', ';']))?
                }
                Some(index) => side.inputs[index] = Some(values::input(&side.rules.inputs[index], &value)?),
                None if id == "as" => {}
                None if id == "name" => side.name = free_text(&value),
                None => side.faces = Some(values::faces(&value, &side.rules)?),
            }
            seen.push(id);
        }
        let given = side.inputs.clone();
        side.play_as(side.sheet.clone().as_ref(), |index| given[index].is_some());
        sides.push(side);
    }
    let mut check = Check { sides, opposed, dc: None, label: None, private: false };
    for (id, input, value) in shared {
        match (id.as_str(), input) {
            (_, Some(index)) => check.set_switch(index, values::switch(&id, &value)?),
            ("dc", _) if opposed => {
                refuse!("an opposed check has no `dc`: remove it, or join the sides with `and` in place of `vs`")
            }
            ("dc", _) => check.dc = Some(values::dc(check.rules(), &value)?),
            ("label", _) => check.label = free_text(&value),
            _ => check.private = values::switch(&id, &value)?,
        }
    }
    check.pools()?;
    Ok(check)
}

/// Sorts a side's words, letting `dc=very hard` and `faces=6, 5, 3` run on past a space.
fn gather(words: &[Word], rules: Option<&Arc<Ruleset>>) -> (Vec<String>, Vec<(String, String)>) {
    let difficulties = rules.map_or(&[][..], |rules| rules.difficulties());
    let (mut bare, mut pairs) = (Vec::new(), Vec::<(String, String)>::new());
    for word in words {
        match (word, pairs.last_mut()) {
            (Word::Pair(key, value), _) => pairs.push((key.clone(), value.clone())),
            (Word::Bare(word), Some((key, value))) => {
                let longer = format!("{value} {word}");
                let runs_on = match folded(key).as_str() {
                    "dc" => {
                        difficulties.iter().any(|difficulty| folded(&difficulty.name).starts_with(&folded(&longer)))
                    }
                    "faces" => !word.contains(char::is_alphabetic),
                    _ => false,
                };
                if runs_on { *value = longer } else { bare.push(word.clone()) }
            }
            (Word::Bare(word), None) => bare.push(word.clone()),
        }
    }
    (bare, pairs)
}

fn keys(rules: &Ruleset) -> impl Iterator<Item = &str> {
    let dc = rules.dc.as_ref().map(|_| "dc");
    rules.inputs.iter().map(|input| input.id.as_str()).chain(dc).chain(["label", "name", "as", "faces", "private"])
}

fn no_stray_words(
    rules: &Arc<Ruleset>,
    bare: &[String],
    pairs: &[(String, String)],
) -> Result<Arc<Ruleset>, CheckError> {
    // A later side may repeat the game's id.
    let Some(word) = bare.iter().find(|word| !rules.names().any(|name| folded(name) == folded(word))) else {
        return Ok(rules.clone());
    };
    let key_part = word.trim_end_matches(|c: char| !c.is_alphabetic());
    let fix = if let Some(key) = crate::text::closest(key_part, keys(rules)) {
        format!("did you mean `{key}=…`?")
    } else if word.eq_ignore_ascii_case("versus") || word.eq_ignore_ascii_case("v") {
        "did you mean `vs`?".to_owned()
    } else if pairs.iter().any(|(key, _)| matches!(folded(key).as_str(), "label" | "name" | "as")) {
        "a label or name with spaces needs quotes, as in label=\"Pick the lock\"".to_owned()
    } else {
        format!("write key=value, where the keys are {}", keys(rules).collect::<Vec<_>>().join(", "))
    };
    refuse!("unknown word {}: {fix}", quoted(word))
}

/// A key's clean spelling, and the input that it sets, if any.
fn known_key(rules: &Ruleset, key: &str) -> Result<(String, Option<usize>), CheckError> {
    let wanted = folded(key);
    match keys(rules).enumerate().find(|(_, id)| folded(id) == wanted) {
        Some((index, id)) => Ok((id.to_owned(), (index < rules.inputs.len()).then_some(index))),
        None if wanted == "dc" => refuse!("{} is judged with no `dc`: leave it out", rules.name),
        None => refuse!("unknown word {} in {}: {}", quoted(key), rules.name, suggestion(key, keys(rules))),
    }
}
