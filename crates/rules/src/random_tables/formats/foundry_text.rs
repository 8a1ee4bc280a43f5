//! The text of a Foundry result: HTML, with inline rolls such as `[[/r 2d6]]` and links such as `@UUID[…]{Gems}`.

use crate::random_tables::{
    cell::{CellPart, TableCell, TableLink, enclosed},
    dice::TableDice,
};

/// Reads the inline rolls and links in a result's words.
pub fn read_text(text: &str) -> TableCell {
    let mut cell = TableCell::split(text, &['[', '@', '&'], |text| inline_roll(text).or_else(|| document_link(text)));
    // Foundry only shows a link to a table. It is thrown here where the result says nothing else.
    let is_prose = |part: &CellPart| matches!(part, CellPart::Text(text) if text.contains(char::is_alphanumeric));
    if cell.0.iter().any(is_prose) {
        for part in std::mem::take(&mut cell.0) {
            match part {
                CellPart::Link(link) if !link.may_name_a_file => cell.add_text(&link.written),
                part => cell.add(part),
            }
        }
    }
    cell
}

/// The `{label}` that may follow markup of this length, and the length of both.
fn with_label(text: &str, length: usize) -> (Option<&str>, usize) {
    enclosed(&text[length..], "{", "}").map_or((None, length), |(label, more)| (Some(label), length + more))
}

/// Reads `[[2d6]]`, `[[/r 2d6[fire] #burn]]{2d6 damage}`, or a game system's own, such as `[[/damage 2d6 fire]]`.
fn inline_roll(text: &str) -> Option<(Vec<CellPart>, usize)> {
    let (mut inside, mut length) = enclosed(text, "[[", "]]")?;
    if text[length..].starts_with(']') && inside.contains('[') {
        (inside, length) = (&text[2..length - 1], length + 1);
    }
    let (label, length) = with_label(text, length);
    let (command, words) = match inside.strip_prefix('/') {
        Some(rest) => rest.split_once(' ').unwrap_or((rest, "")),
        None => ("", inside),
    };
    let words = words.split('#').next().unwrap_or_default().trim();
    let Some((dice, found)) = TableDice::find(words) else {
        let part = match label {
            Some(label) => CellPart::text(label),
            None if command.is_empty() && !words.contains(|letter: char| letter.is_ascii_digit()) => {
                CellPart::Link(TableLink { may_name_a_file: true, ..TableLink::to(words, words) })
            }
            None => CellPart::text(format!("{command} {}", without_options(words)).trim()),
        };
        return Some((vec![part], length));
    };
    // Words after the dice, such as a kind of damage, are text. Anything else is part of the formula.
    let rest = without_options(&words[found.end..]);
    let has_words_after = dice.is_ok() && found.start == 0 && rest.starts_with(char::is_alphabetic);
    let formula = if has_words_after || (found.start == 0 && rest.is_empty()) { &words[found] } else { words };
    let thrown = CellPart::dice(formula, formula)?;
    let parts = match label.map(|label| (label, TableDice::find(label))) {
        Some((label, Some((_, at)))) => {
            vec![CellPart::text(&label[..at.start]), thrown, CellPart::text(&label[at.end..])]
        }
        Some((label, None)) => vec![thrown, CellPart::Text(format!(" ({label})"))],
        None if has_words_after => vec![thrown, CellPart::Text(format!(" {rest}"))],
        None => vec![thrown],
    };
    Some((parts, length))
}

/// Writes `ability=con dc=15 format=long` as `con 15`.
fn without_options(words: &str) -> String {
    let is_for_display = |word: &&str| ["average", "format=", "apply="].iter().any(|option| word.starts_with(option));
    let values =
        words.split_whitespace().filter(|word| !is_for_display(word)).filter_map(|word| word.rsplit('=').next());
    values.collect::<Vec<_>>().join(" ")
}

/// Reads `@UUID[…]`, `@Compendium[…]`, `&Reference[…]` and their like.
fn document_link(text: &str) -> Option<(Vec<CellPart>, usize)> {
    let rest = text.strip_prefix(['@', '&'])?;
    let kind = &rest[..rest.find('[')?];
    if kind.is_empty() || !kind.chars().all(|letter| letter.is_ascii_alphabetic()) {
        return None;
    }
    let (target, length) = enclosed(&rest[kind.len()..], "[", "]")?;
    let (label, length) = with_label(text, 1 + kind.len() + length);

    // An address ends in the document's id, or in its name.
    let mut address = target.rsplit('.');
    let (last, before_it) = (address.next().unwrap_or(target), address.next().unwrap_or(kind));
    let is_an_id = last.len() == 16 && last.chars().all(|letter| letter.is_ascii_alphanumeric());
    let words = match label {
        Some(label) => label.to_owned(),
        None if is_an_id => format!("(a link to {before_it} {last})"),
        None => without_options(last),
    };
    let is_a_table = before_it == "RollTable";
    let part = if is_a_table || kind == "Compendium" {
        CellPart::Link(TableLink { fallback_name: is_a_table.then(|| words.clone()), ..TableLink::to(last, &words) })
    } else {
        CellPart::Text(words)
    };
    Some((vec![part], length))
}
