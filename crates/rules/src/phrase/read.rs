//! From a phrase's words to a check.

use std::sync::Arc;

use pipfall_common::text::{folded, free_text, quoted, suggestion};

use super::{
    faces,
    gather::{Gathered, gather, keys},
    stored::from_storage,
    values,
    words::{self, Word},
};
use crate::{Check, CheckError, MOST_SIDES, Ruleset, SeenBy, Sheet, Side, notation, refuse, ruleset::InputKind};

pub const LONGEST_PHRASE: usize = 2000;

/// Keys that belong to phrases themselves, so that no input may have one as its id.
pub const CHECK_WORDS: [&str; 6] = ["dc", "label", "name", "faces", "private", "as"];

/// Reads the words that follow a game's id.
pub fn parse_for(rules: &Arc<Ruleset>, words: &str) -> Result<Check, CheckError> {
    read(Some(rules), &split_typed(words)?, &[], 1)
}

/// Reads a stored clean phrase under the ruleset that it was made with. `rules` is `None` for dice notation.
pub fn parse_clean(rules: Option<&Arc<Ruleset>>, phrase: &str) -> Result<Check, CheckError> {
    read(rules, &words::split(&from_storage(phrase))?, &[], 1)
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
            Word::Pair(key, _) if pairs.iter().any(|(earlier, _)| pipfall_common::names::same_name(earlier, &key)) => {
                refuse!("{} is given twice", quoted(&key))
            }
            Word::Pair(key, value) => pairs.push((key, value)),
        }
    }
    Ok(pairs)
}

/// Refuses a typed phrase that is too long. Stored phrases are not limited, since a clean form can be longer than what
/// was typed.
pub fn within_limit(phrase: &str) -> Result<&str, CheckError> {
    if phrase.chars().nth(LONGEST_PHRASE).is_some() {
        refuse!("the check is longer than the limit of 2,000 characters");
    }
    Ok(phrase)
}

fn split_typed(phrase: &str) -> Result<Vec<Word>, CheckError> {
    words::split(within_limit(phrase)?)
}

/// Reads the words that follow a game's id, or with no ruleset, each side's dice notation. `times` repeats the one side
/// that is written, as in `6x 4d6kh3`.
pub fn read(
    rules: Option<&Arc<Ruleset>>,
    words: &[Word],
    sheets: &[Arc<Sheet>],
    times: usize,
) -> Result<Check, CheckError> {
    let [opposed, together] = ["vs", "and"].map(|joiner| words.iter().any(|word| word.is(joiner)));
    if opposed && together {
        refuse!("one check cannot have both `vs` and `and`: its sides either oppose each other or face one DC");
    }
    refuse_number_as_opponent(words)?;
    let parts: Vec<&[Word]> = words.split(Word::joins_sides).collect();
    match (parts.len(), times) {
        (_, 0) => refuse!("`0x` would throw nothing"),
        (2.., 2..) => refuse!("`{times}x` repeats one side, and this check has {}", parts.len()),
        (1, sides) | (sides, _) if sides > MOST_SIDES => {
            refuse!("that is {sides} sides, past the limit of {MOST_SIDES}")
        }
        _ => {}
    }
    let mut builder = CheckBuilder { sheets, shared: Vec::new(), faces: Vec::new() };
    let (mut sides, mut start) = (Vec::new(), 0);
    for part in parts {
        let gathered = gather(part, rules.map(Arc::as_ref));
        let (own_rules, pairs) = match rules {
            Some(rules) => (no_stray_words(rules, &gathered.bare, &gathered.pairs)?, gathered.pairs),
            None => dice_of(gathered, &words[..start], &words[start + part.len()..])?,
        };
        sides.push(builder.side(own_rules, pairs, sides.len())?);
        start += part.len() + 1;
    }
    if times > 1 {
        sides = vec![sides.remove(0); times];
    }
    let blank = Check::new(sides[0].rules.clone());
    builder.finish(Check { sides, opposed, ..blank }, times)
}

/// Refuses `2d6+3 vs 10`, and suggests `dc=10`: people say a DC that way, but `vs` needs dice on both sides.
fn refuse_number_as_opponent(words: &[Word]) -> Result<(), CheckError> {
    let Some(joiner) = words.iter().position(|word| word.is("vs")) else { return Ok(()) };
    let (dc, rest) = match &words[joiner + 1..] {
        [called, Word::Bare(dc), rest @ ..] if called.is("dc") || called.is("ac") => (dc, rest),
        [Word::Bare(dc), rest @ ..] => (dc, rest),
        _ => return Ok(()),
    };
    let is_pair = |word: &Word| matches!(word, Word::Pair(..));
    let Some(dc) = values::whole_number("dc", dc)?.filter(|_| rest.iter().all(is_pair)) else { return Ok(()) };
    let as_dc = Word::Pair("dc".to_owned(), dc.to_string());
    let error = CheckError::new(format!("`vs` sets dice against dice, and {dc} is only a number"));
    Err(error.suggesting(words::spell(words[..joiner].iter().chain([&as_dc]).chain(rest)), "to make it the DC"))
}

type Pairs = Vec<(String, String)>;

/// Compiles a side's dice notation. Returns its ruleset and the side's pairs, with any DC that the notation sets. The
/// phrase's other words, `before` and `after`, go into the suggestions of an error.
fn dice_of(gathered: Gathered, before: &[Word], after: &[Word]) -> Result<(Arc<Ruleset>, Pairs), CheckError> {
    let Gathered { bare, mut pairs } = gathered;
    let whole_phrase = |suggestion: &str| {
        let (dice, label) = suggestion.split_at(suggestion.find(" # ").unwrap_or(suggestion.len()));
        let own = pairs.iter().cloned().map(|(key, value)| Word::Pair(key, value));
        let own: Vec<Word> = std::iter::once(Word::Bare(dice.to_owned())).chain(own).collect();
        words::spell(before.iter().chain(&own).chain(after)) + label
    };
    let notation = notation::compile(&bare.join(" ")).map_err(|error| error.map_suggestions(whole_phrase))?;
    pairs.extend(notation.dc.map(|dc| ("dc".to_owned(), dc.to_string())));
    Ok((notation.rules, pairs))
}

/// Builds a check side by side. It holds back the words that can be applied only once all the sides are known.
struct CheckBuilder<'a> {
    sheets: &'a [Arc<Sheet>],
    /// The pairs that are about the whole check: each one's key, the switch that it sets, and its value.
    shared: Vec<(String, Option<usize>, String)>,
    /// Each side that has faces, and their text.
    faces: Vec<(usize, String)>,
}

impl CheckBuilder<'_> {
    fn side(&mut self, rules: Arc<Ruleset>, pairs: Pairs, place: usize) -> Result<Side, CheckError> {
        let mut side = Side::new(rules);
        let mut seen = Vec::new();
        if let Some((_, name)) = pairs.iter().find(|(key, _)| folded(key) == "as") {
            side.sheet = Some(Sheet::find(self.sheets, name)?.clone());
        }
        for (key, value) in pairs {
            let (id, input) = known_key(&side.rules, &key)?;
            let is_switch = input.is_some_and(|index| side.rules.inputs[index].kind == InputKind::Switch);
            let is_shared = is_switch
                || (input.is_none() && matches!(id.as_str(), "dc" | "label" | "private" | "blind" | "hide" | "clock"));
            if seen.contains(&id) || self.shared.iter().any(|(earlier, _, _)| *earlier == id) {
                refuse!("`{id}` is given twice");
            }
            match input {
                _ if is_shared => self.shared.push((id.clone(), input, value)),
                Some(index) => set_input(&mut side, index, &value)?,
                None if id == "as" => {}
                None if id == "name" => side.name = free_text(&value),
                None => self.faces.push((place, value)),
            }
            seen.push(id);
        }
        let given = side.inputs.clone();
        side.play_as(side.sheet.clone().as_ref(), |index| given[index].is_some());
        Ok(side)
    }

    fn finish(self, mut check: Check, times: usize) -> Result<Check, CheckError> {
        for (id, input, value) in self.shared {
            match (id.as_str(), input) {
                (_, Some(index)) => check.set_switch(index, values::switch(&id, &value)?),
                ("dc", _) if check.opposed => {
                    refuse!("an opposed check has no `dc`: remove it, or join the sides with `and` in place of `vs`")
                }
                ("dc", _) => set_dc(&mut check, &value)?,
                ("label", _) => check.label = free_text(&value),
                ("clock", _) => {
                    let Some(name) = free_text(&value) else {
                        refuse!("`clock` has no value: write it like clock=Ritual")
                    };
                    let given = check.sides[0].inputs.clone();
                    check.name_clock(Some(name), |input| given[input].is_some());
                }
                ("hide", _) if folded(&value) == "dc" => check.audience.hides_dc = true,
                ("hide", _) => refuse!("`hide` takes `dc`, and not {}", quoted(&value)),
                (_, _) if !values::switch(&id, &value)? => {}
                ("blind", _) => check.audience.restrict_to(SeenBy::HostAlone),
                _ => check.audience.restrict_to(SeenBy::ThrowerAndHost),
            }
        }
        check.pools()?;
        if check.audience.hides_dc && check.effective_dc().is_none() {
            refuse!(
                "`hide=dc` hides only a DC, and this check has none: give it one with `dc=`, or make it `private=on`"
            );
        }
        for (first, text) in self.faces {
            for (side, faces) in (first..).zip(faces::faces_of_sides(&text, &check, first..first + times)?) {
                check.sides[side].faces = Some(faces);
            }
        }
        Ok(check)
    }
}

/// Sets the check's DC, or in a game where an input takes that word, that input on every side.
fn set_dc(check: &mut Check, value: &str) -> Result<(), CheckError> {
    let rules = check.rules().clone();
    let Some(index) = rules.dc_input else {
        check.dc = Some(values::dc(&rules, value)?);
        return Ok(());
    };
    let input = &rules.inputs[index];
    if check.sides.iter().any(|side| side.inputs[index].is_some()) {
        refuse!("`dc` and `{}` are the same thing in {}: give one of them", input.id, rules.name);
    }
    let level = values::input(input, value)?;
    check.sides.iter_mut().for_each(|side| side.inputs[index] = Some(level));
    Ok(())
}

/// Sets an input to a number, or to a stat of the side's character.
fn set_input(side: &mut Side, index: usize, value: &str) -> Result<(), CheckError> {
    let (number, stat) = (values::input(&side.rules.inputs[index], value), value.trim_end_matches([',', ';']));
    let names_stat =
        |sheet: &Arc<Sheet>| value.starts_with(char::is_alphabetic) && (number.is_err() || sheet.stat(stat).is_some());
    if side.sheet.as_ref().is_some_and(names_stat) {
        return side.use_stat(index, stat);
    }
    side.inputs[index] = Some(number?);
    Ok(())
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
    let fix = if let Some(key) = pipfall_common::text::closest(key_part, keys(Some(rules))) {
        format!("did you mean `{key}=…`?")
    } else if word.eq_ignore_ascii_case("versus") || word.eq_ignore_ascii_case("v") {
        "did you mean `vs`?".to_owned()
    } else if pairs.iter().any(|(key, _)| matches!(folded(key).as_str(), "label" | "name" | "as" | "clock")) {
        "a label or name with spaces needs quotes, as in label=\"Pick the lock\"".to_owned()
    } else {
        format!("write key=value, where the keys are {}", keys(Some(rules)).collect::<Vec<_>>().join(", "))
    };
    refuse!("unknown word {}: {fix}", quoted(word))
}

/// A key's clean spelling, and the input that it sets, if any.
fn known_key(rules: &Ruleset, key: &str) -> Result<(String, Option<usize>), CheckError> {
    let wanted = folded(key);
    match keys(Some(rules)).enumerate().find(|(_, id)| folded(id) == wanted) {
        Some((index, id)) => Ok((id.to_owned(), (index < rules.inputs.len()).then_some(index))),
        None if wanted == "dc" => refuse!("{} is judged with no `dc`: leave it out", rules.name),
        None => refuse!("unknown word {} in {}: {}", quoted(key), rules.name, suggestion(key, keys(Some(rules)))),
    }
}
