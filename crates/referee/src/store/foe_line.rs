//! Reads a foe from one line, as people type it: "Wolf hp 11 armour 13", "3x Goblin, 7 HP, AC: 15, dex +2".

use pipfall_common::text::{folded, plain_minus, quoted};
use pipfall_rules::{CheckError, Meter, Ruleset, Sheet, phrase, refuse, stat_name};

const EXAMPLE: &str = "write it like: Wolf hp 11 armour 13";
/// The words in each row mean one stat, which gets whichever name the game has for it.
const SYNONYMS: [&[&str]; 2] =
    [&["hp", "health", "hit-points", "life"], &["armour", "armor", "ac", "armour-class", "armor-class"]];
const MOST_WORDS_IN_A_STAT: usize = 3;

/// The foe, and how many of it the line asks for.
pub fn read_foe_line(line: &str, game: &Ruleset) -> Result<(Sheet, usize), CheckError> {
    let line: String = line.chars().map(plain_minus).collect();
    let mut parts: Vec<Vec<String>> = line.split([',', ';', '(', ')']).map(|part| words_of(part, game)).collect();
    let count = take_count(&mut parts)?;
    let name = take_name(&mut parts[0], game);
    if name.is_empty() || (parts[0].first().is_some_and(|word| is_number(word)) && known_stat(&name, game).is_some()) {
        refuse!("a foe needs a name: {EXAMPLE}");
    }
    let mut sheet = Sheet { name, ruleset: game.id.clone(), foe: true, ..Sheet::default() };
    for words in &parts {
        for (stat, value) in pairs(words)? {
            set_stat(&mut sheet, game, &known_stat(&stat, game).map_or_else(|| stat_name(&stat), Ok)?, value)?;
        }
    }
    if let Some((stat, rule)) = game.harm.as_ref().and_then(|harm| game.meters.get_key_value(harm)) {
        sheet.stats.entry(stat.clone()).or_insert(rule.start);
    }
    // What a foe starts with is all that it has, so its bar starts full.
    if let Some(harm) = game.harm_meter(&sheet).filter(|harm| harm.value > 0) {
        let (stat, full) = (harm.stat.to_owned(), Meter { min: harm.limits.min, max: harm.value });
        sheet.meters.entry(stat).or_insert(full);
    }
    Ok((sheet, count))
}

fn starts_like_a_number(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with(|letter: char| letter.is_ascii_digit())
}

fn is_number(word: &str) -> bool {
    starts_like_a_number(word) && word.chars().all(|letter| letter.is_ascii_digit() || "+-/".contains(letter))
}

/// Splits at spaces, `:` and `=`. A stat that is joined to its number, as in "7hp" or "dex+2", becomes the stat and
/// then the number.
fn words_of(part: &str, game: &Ruleset) -> Vec<String> {
    let split = |word: &str| {
        let halves = word.char_indices().skip(1).map(|(at, _)| word.split_at(at));
        let mut either_way = halves.flat_map(|(start, end)| [(start, end), (end, start)]);
        let joined = either_way.find(|(stat, value)| is_number(value) && known_stat(stat, game).is_some());
        joined.map_or_else(|| vec![word.to_owned()], |(stat, value)| vec![stat.to_owned(), value.to_owned()])
    };
    let words = part.split(|letter: char| letter.is_whitespace() || matches!(letter, ':' | '='));
    words.map(|word| word.trim_end_matches('.')).filter(|word| !matches!(*word, "" | "-")).flat_map(split).collect()
}

/// Takes out "3x" or "x3" from anywhere, or a plain number from before the name.
fn take_count(parts: &mut [Vec<String>]) -> Result<usize, CheckError> {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    for (index, words) in parts.iter_mut().enumerate() {
        words.retain(|word| word != "×");
        for place in 0..words.len() {
            let word = &words[place];
            let digits = word.strip_prefix(TIMES).or(word.strip_suffix(TIMES));
            if let Some(digits) = digits.or((index + place == 0).then_some(word)).filter(|digits| is_number(digits)) {
                let Ok(count) = digits.parse() else { refuse!("{} is no number of foes", quoted(word)) };
                words.remove(place);
                return Ok(count);
            }
        }
    }
    Ok(1)
}

/// Takes the name from the start of the line. It ends where the first stat begins.
fn take_name(words: &mut Vec<String>, game: &Ruleset) -> String {
    // Dice count as a number here, so that they are refused as one and not taken into the name.
    let follows_a_stat =
        |place: usize| starts_like_a_number(&words[place]) && known_stat(&words[place - 1], game).is_some();
    let mut numbers = (1..words.len()).filter(|&place| is_number(&words[place]) || follows_a_stat(place));
    let end = numbers.find_map(|number| start_of_stat(words, number, game)).unwrap_or(words.len());
    words.drain(..end).collect::<Vec<_>>().join(" ")
}

/// Where the stat that this number belongs to begins. `None` if the number is part of the name, as in "Guard 2".
fn start_of_stat(words: &[String], number: usize, game: &Ruleset) -> Option<usize> {
    let mut starts = number.saturating_sub(MOST_WORDS_IN_A_STAT).max(1)..number;
    if let Some(start) = starts.find(|&start| known_stat(&words[start..number].join(" "), game).is_some()) {
        return Some(start);
    }
    let numbers_come_first = words.last().is_some_and(|last| !is_number(last));
    if numbers_come_first || (number == 1 && known_stat(&words[0], game).is_some()) {
        return Some(number);
    }
    let before = &words[number - 1];
    let reads_as_a_name = before.starts_with(char::is_uppercase) && before.chars().any(char::is_lowercase);
    (number > 1 && (!reads_as_a_name || words[number].starts_with(['+', '-']))).then_some(number - 1)
}

/// Pairs each stat with its number, whichever of the two comes first.
fn pairs(words: &[String]) -> Result<Vec<(String, &str)>, CheckError> {
    let runs: Vec<&[String]> = words.chunk_by(|one, next| !is_number(one) && !is_number(next)).collect();
    let mut pairs = Vec::new();
    for two in runs.chunks(2) {
        match *two {
            [[value], stat] | [stat, [value]] if is_number(value) && !is_number(&stat[0]) => {
                pairs.push((stat.join(" "), value.as_str()))
            }
            _ => refuse!("{} needs a stat and a whole number: {EXAMPLE}", quoted(&two.concat().join(" "))),
        }
    }
    Ok(pairs)
}

/// The game's own name for a stat that is typed in full, by a synonym, or by its first three letters or more.
fn known_stat(typed: &str, game: &Ruleset) -> Option<String> {
    let typed = folded(typed);
    let samples: Vec<Sheet> = game.samples.iter().map(|sample| sample.sheet(game)).collect();
    let of_samples = samples.iter().flat_map(|sample| sample.stats.keys());
    let known: Vec<&String> = game.meters.keys().chain(&game.stats).chain(of_samples).collect();
    let named = |name: &str| known.iter().find(|stat| folded(stat) == folded(name)).map(|&stat| stat.clone());
    let by_synonym = || {
        let row = SYNONYMS.iter().find(|row| row.iter().any(|word| folded(word) == typed))?;
        Some(row.iter().find_map(|word| named(word)).unwrap_or_else(|| row[0].to_owned()))
    };
    let by_its_start = || {
        let mut fitting = known.iter().filter(|stat| typed.chars().count() >= 3 && folded(stat).starts_with(&typed));
        fitting.next().filter(|first| fitting.all(|other| other == *first)).map(|&stat| stat.clone())
    };
    named(&typed).or_else(by_synonym).or_else(by_its_start)
}

/// Sets a stat to a number. A value like `2/5` also makes it a meter that goes up to 5.
pub fn set_stat(sheet: &mut Sheet, game: &Ruleset, stat: &str, value: &str) -> Result<(), CheckError> {
    let (value, most) = value.split_once('/').map_or((value, None), |(value, most)| (value, Some(most)));
    let value = phrase::number(stat, value)?;
    if let Some(max) = most.map(|most| phrase::number(stat, most)).transpose()? {
        let min = game.meter(sheet, stat).map_or(0, |meter| meter.min).min(value);
        if value > max || max <= min {
            refuse!("`{stat}={value}/{max}` is no meter: the second number is the most that it holds");
        }
        sheet.meters.insert(stat.to_owned(), Meter { min, max });
    }
    sheet.stats.insert(stat.to_owned(), value);
    Ok(())
}
