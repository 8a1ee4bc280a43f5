//! One entry a line: numbered, bulleted or bare.

use crate::random_tables::{
    dice::Dice,
    pieces::Cell,
    ranges::Ranges,
    table::{Fault, MOST_ROWS, Row, Table},
};

const BULLETS: [char; 7] = ['-', '*', '+', '•', '·', '–', '—'];
const DASHES: [char; 4] = ['-', '–', '—', '−'];

struct Entry<'a> {
    line: usize,
    text: &'a str,
    /// The numbers that it starts with, and what follows them.
    numbered: Option<(Ranges, &'a str)>,
}

impl Entry<'_> {
    /// Its numbers as they were written, with whatever parts them from the rest.
    fn label(&self) -> &str {
        self.numbered.as_ref().map_or("", |(_, rest)| self.text[..self.text.len() - rest.len()].trim_end_matches(' '))
    }

    /// "3. Wolves" and "3 - Wolves" cannot be three wolves.
    fn is_punctuated(&self) -> bool {
        self.label().contains(['.', ')', ':', '\t']) || self.label().ends_with(DASHES)
    }
}

pub fn read(text: &str) -> Option<Table> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with("# "));
    let entry = |(line, text)| {
        let text = without_bullet(text);
        Entry { line, text, numbered: numbers_in_front(text) }
    };
    let mut entries: Vec<Entry<'_>> = lines.take(4 * MOST_ROWS).map(entry).collect();
    read_dashes_as_punctuation(&mut entries);
    let (first, others) = entries.split_first()?;
    let line = Some(first.line);

    let dice = Dice::in_header(first.text).filter(|_| first.numbered.is_none());
    // "d4" alone is a header. "1d4 wolves" is an entry, unless the rows under it are numbered for a d4.
    let is_alone = dice.as_ref().is_some_and(|dice| Dice::formula(first.text.trim_matches(['*', ':'])) == *dice);
    let (is_numbered, doubt) = match &dice {
        Some(dice) => (is_numbered_for(dice, is_alone, others), None),
        None => is_numbered_by_itself(&entries),
    };
    let named = dice.filter(|_| is_alone || is_numbered);
    entries.drain(..usize::from(named.is_some()));

    let rows = if is_numbered { numbered_rows(entries) } else { counted_rows(&entries, totals(named.as_ref())) };
    let mut table = Table::new(named, vec![String::new()], rows, line);
    table.faults.extend(doubt);
    Some(table)
}

/// The numbers that the dice can give, from their lowest and on past their highest.
fn totals(dice: Option<&Dice>) -> impl Iterator<Item = i64> {
    let lowest = dice.and_then(|dice| dice.reach.as_ref()).map_or(1, |reach| *reach.start());
    (lowest..).filter(move |&number| dice.is_none_or(|dice| !dice.skips(number)))
}

/// One "6- Miss" is 6 or less, but "1- Rain" over "2- Fog" is a way to number lines.
fn read_dashes_as_punctuation(entries: &mut [Entry<'_>]) {
    let has_dash = |entry: &Entry<'_>| entry.label().ends_with(DASHES);
    if entries.iter().filter(|entry| has_dash(entry) && !entry.label().contains(' ')).count() < 2 {
        return;
    }
    for entry in entries.iter_mut().filter(|entry| has_dash(entry)) {
        if let Some((ranges, _)) = &mut entry.numbered
            && ranges.lowest() == i64::MIN
        {
            *ranges = Ranges(vec![ranges.highest()..=ranges.highest()]);
        }
    }
}

fn without_bullet(line: &str) -> &str {
    line.strip_prefix(BULLETS).filter(|rest| rest.starts_with([' ', '\t'])).map_or(line, str::trim_start)
}

/// The longest start of the line that is a range, so that "3 - 5 Wolves" is not 3.
fn numbers_in_front(line: &str) -> Option<(Ranges, &str)> {
    let ends = line.char_indices().take(40).filter(|&(_, letter)| matches!(letter, ' ' | '\t' | '.' | ')' | ':'));
    let split = |(at, _): (usize, char)| {
        let (numbers, rest) = line.split_at(at);
        // Not the start of "3.5 miles" or "3:15".
        let is_inside_a_number =
            !rest.starts_with([' ', '\t']) && rest[1..].starts_with(|next: char| next.is_ascii_digit());
        let has_ended = numbers.contains(['.', ')', ':', '\t']);
        // The dash of "3 - Sun" does not make it 3 or less.
        let ends_in_a_bullet = numbers.trim_end().strip_suffix(DASHES).is_some_and(|number| number.ends_with(' '));
        let rest = without_bullet(rest[1..].trim_start());
        (!is_inside_a_number && !has_ended && !ends_in_a_bullet && !rest.is_empty())
            .then_some((Ranges::read(numbers)?, rest))
    };
    ends.filter_map(split).last()
}

fn numbers<'a>(entries: &'a [Entry<'_>]) -> Vec<&'a Ranges> {
    entries.iter().filter_map(|entry| Some(&entry.numbered.as_ref()?.0)).collect()
}

/// Whether most lines have a number, and most of those are higher than the last.
fn mostly_rise(numbers: &[&Ranges], lines: usize) -> bool {
    let rising = numbers.windows(2).filter(|pair| pair[0].lowest() < pair[1].lowest()).count();
    numbers.len() * 2 > lines && (rising + 1) * 4 > numbers.len() * 3
}

/// Whether each number is the next after the last. A long list may slip once in ten, and that is then named as a gap.
fn are_unbroken(numbers: &[&Ranges]) -> bool {
    let breaks = numbers.windows(2).filter(|pair| !pair[1].follows(pair[0].highest())).count();
    breaks * 10 <= numbers.len()
}

fn any_is_a_range(numbers: &[&Ranges]) -> bool {
    numbers.iter().any(|ranges| ranges.lowest() < ranges.highest())
}

/// Whether the lines under one that names dice are numbered for them. `is_alone` says that it has no other words.
fn is_numbered_for(dice: &Dice, is_alone: bool, entries: &[Entry<'_>]) -> bool {
    let numbers = numbers(entries);
    if !mostly_rise(&numbers, entries.len()) {
        return false;
    }
    let is_punctuated = entries.iter().any(Entry::is_punctuated);
    let Some(reach) = dice.reach.as_ref().filter(|_| !is_punctuated) else { return true };
    let starts_at_the_lowest = numbers.iter().any(|ranges| ranges.lowest() <= *reach.start());
    if any_is_a_range(&numbers) {
        return is_alone || starts_at_the_lowest;
    }
    let has_a_line_for_each_total = totals(Some(dice)).nth(entries.len() - 1) == Some(*reach.end());
    if is_alone && has_a_line_for_each_total {
        return starts_at_the_lowest && numbers.len() == entries.len() && are_unbroken(&numbers);
    }
    let ends_at_the_highest = numbers.last().is_some_and(|last| last.highest() == *reach.end());
    (is_alone || starts_at_the_lowest) && (are_unbroken(&numbers) || ends_at_the_highest)
}

/// Whether a list with no header is numbered: "3 wolves" starts with a number and is not. Where that cannot be told for
/// sure, a fault says how it was read.
fn is_numbered_by_itself(entries: &[Entry<'_>]) -> (bool, Option<Fault>) {
    let numbers = numbers(entries);
    if !mostly_rise(&numbers, entries.len()) {
        return (false, None);
    }
    if entries.iter().any(Entry::is_punctuated) {
        return (true, None);
    }
    let (is_unbroken, has_ranges) = (are_unbroken(&numbers), any_is_a_range(&numbers));
    let starts_like_a_die = matches!(numbers[0].lowest(), i64::MIN..=1 | 11);
    if !(has_ranges || (is_unbroken && (starts_like_a_die || numbers.len() > 2))) {
        return (false, None);
    }

    let doubt = |entry: &Entry<'_>, reading: &str| {
        let message = format!("this line has no number, so {reading}: to be sure, start each entry with `1.`, `2.`, …");
        Fault { line: Some(entry.line), message }
    };
    let is_small = |text: &str| text.starts_with(char::is_lowercase);
    let look_like_counts = entries.iter().filter_map(|entry| entry.numbered.as_ref()).all(|(_, text)| is_small(text));
    if look_like_counts
        && !(has_ranges && is_unbroken)
        && let Some(bare) = entries.iter().find(|entry| entry.numbered.is_none())
    {
        let could_be_rows = is_unbroken && starts_like_a_die;
        return (
            false,
            could_be_rows.then(|| doubt(bare, "the numbers on other lines are read as part of their text")),
        );
    }
    let mut under_the_title = entries.iter().skip_while(|entry| entry.numbered.is_none());
    let joined = under_the_title.find(|entry| entry.numbered.is_none() && !is_small(entry.text) && !has_ranges);
    (true, joined.map(|entry| doubt(entry, "it is read as the rest of the line above")))
}

/// A line with no number is a title before the first row, and after it the rest of a row that was too long.
fn numbered_rows(entries: Vec<Entry<'_>>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries {
        match (entry.numbered, rows.last_mut()) {
            (Some((ranges, text)), _) => {
                rows.push(Row { ranges, cells: vec![Cell::read(text)], line: Some(entry.line) })
            }
            (None, Some(last)) => last.cells[0].append(Cell::read(entry.text)),
            (None, None) => {}
        }
    }
    rows
}

fn counted_rows(entries: &[Entry<'_>], numbers: impl Iterator<Item = i64>) -> Vec<Row> {
    let row = |(entry, number): (&Entry<'_>, i64)| {
        // Markdown lets every line of a numbered list start with "1.".
        let text = entry.text.strip_prefix("1. ").unwrap_or(entry.text);
        Row { ranges: Ranges(vec![number..=number]), cells: vec![Cell::read(text)], line: Some(entry.line) }
    };
    entries.iter().zip(numbers).map(row).collect()
}
