//! One entry a line: numbered, bulleted or bare.

use pipfall_common::text::quoted;

use crate::random_tables::{
    coverage::TableParts,
    dice::TableDice,
    markup::Markup,
    ranges::Ranges,
    table::{Drawing, MOST_LINES, RandomTable, TableMessage, TableRow},
};

const BULLETS: [char; 7] = ['-', '*', '+', '•', '·', '–', '—'];
const DASHES: [char; 4] = ['-', '–', '—', '−'];

struct ListLine<'a> {
    line: usize,
    text: &'a str,
    /// The numbers that it starts with, and what follows them.
    numbered: Option<(Ranges, &'a str)>,
    /// Whether its numbers stood on a line of their own, above its text.
    has_numbers_above: bool,
}

impl ListLine<'_> {
    /// Its numbers as they were written, with whatever parts them from the rest.
    fn label(&self) -> &str {
        self.numbered.as_ref().map_or("", |(_, rest)| self.text[..self.text.len() - rest.len()].trim_end_matches(' '))
    }

    /// "3. Wolves" and "3 - Wolves" cannot be three wolves.
    fn is_punctuated(&self) -> bool {
        self.has_numbers_above || self.label().contains(['.', ')', ':', '\t']) || self.label().ends_with(DASHES)
    }
}

/// `None` if the text is blank.
pub fn read(text: &str) -> Option<RandomTable> {
    read_lines((1..).zip(text.lines()))
}

/// Reads lines, each with its number in the file.
pub fn read_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Option<RandomTable> {
    let (mut entries, mut notes) = (Vec::new(), Vec::new());
    for (line, text) in lines.map(|(line, text)| (line, text.trim())).filter(|(_, text)| !text.is_empty()) {
        if entries.len() + notes.len() > MOST_LINES {
            return Some(TableParts::too_long(Some(1)));
        } else if !text.starts_with("# ") {
            let text = without_bullet(text);
            entries.push(ListLine { line, text, numbered: numbers_in_front(text), has_numbers_above: false });
        } else if !entries.is_empty() {
            notes.push(TableMessage::new(
                line,
                format!("the heading {} is no entry: a list is one table", quoted(text)),
            ));
        }
    }
    let mut entries = with_numbers_joined_to_the_line_below(entries);
    read_dashes_as_punctuation(&mut entries);
    let (first, others) = entries.split_first()?;
    let (line, header) = (Some(first.line), first.text);

    let dice = TableDice::in_header(header).and_then(Result::ok).filter(|_| first.numbered.is_none());
    // "d4" alone is a header. "1d4 wolves" is an entry, unless the rows under it are numbered for a d4.
    let is_alone = dice.is_some() && TableDice::stand_alone_in(header);
    let (is_numbered, doubt) = match &dice {
        Some(dice) => (is_numbered_for(dice, is_alone, others), None),
        None => is_numbered_by_itself(&entries),
    };
    let dice = dice.filter(|_| is_alone || is_numbered);
    entries.drain(..usize::from(dice.is_some()));

    let rows = if is_numbered { numbered_rows(entries, &mut notes) } else { counted_rows(&entries, dice.as_ref()) };
    notes.retain(|note| doubt.as_ref().is_none_or(|doubt| doubt.line != note.line));
    let (dice, columns, faults) = (dice.map(Ok), vec![String::new()], Vec::from_iter(doubt));
    let parts = TableParts { dice, header, words_above: &[], columns, rows, line, faults, notes };
    Some(parts.finish(Drawing::FirstRow))
}

/// The totals that the dice can give, from their lowest, and then the numbers past their highest.
fn totals(dice: Option<&TableDice>) -> impl Iterator<Item = i64> {
    let known = dice.and_then(TableDice::totals).unwrap_or_default();
    known.iter().copied().chain(known.last().map_or(1, |highest| highest + 1)..)
}

/// Text that is copied from a web page or a PDF often has each row's numbers on a line of their own.
fn with_numbers_joined_to_the_line_below(entries: Vec<ListLine<'_>>) -> Vec<ListLine<'_>> {
    let alone: Vec<Option<Ranges>> = entries.iter().map(|entry| Ranges::read(entry.text)).collect();
    let numbers: Vec<&Ranges> = alone.iter().flatten().collect();
    let each_has_text_below = alone.windows(2).all(|pair| pair[0].is_none() || pair[1].is_none());
    let starts_at_the_top = alone.iter().take(4).any(Option::is_some);
    let counts_up = are_unbroken(&numbers) || (any_is_a_range(&numbers) && mostly_rise(&numbers, numbers.len()));
    if numbers.len() < 2 || !each_has_text_below || !starts_at_the_top || !counts_up || alone.last() != Some(&None) {
        return entries;
    }
    let (mut joined, mut above) = (Vec::new(), None);
    for (entry, ranges) in entries.into_iter().zip(alone) {
        match (ranges, above.take()) {
            (Some(ranges), _) => above = Some(ranges),
            (None, above) => {
                let (has_numbers_above, numbered) = (above.is_some(), above.map(|ranges| (ranges, entry.text)));
                joined.push(ListLine { numbered, has_numbers_above, ..entry });
            }
        }
    }
    joined
}

/// One "6- Miss" is 6 or less, but "1- Rain" over "2- Fog" is a way to number lines.
fn read_dashes_as_punctuation(entries: &mut [ListLine<'_>]) {
    let has_dash = |entry: &ListLine<'_>| entry.label().ends_with(DASHES);
    if entries.iter().filter(|entry| has_dash(entry) && !entry.label().contains(' ')).count() < 2 {
        return;
    }
    for entry in entries.iter_mut().filter(|entry| has_dash(entry)) {
        if let Some((ranges, _)) = &mut entry.numbered
            && ranges.lowest() == i64::MIN
        {
            *ranges = Ranges::only(ranges.highest());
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

fn numbers<'a>(entries: &'a [ListLine<'_>]) -> Vec<&'a Ranges> {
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

/// Whether the rows' numbers are beyond doubt, however many lines of text lie between them.
fn are_plainly_numbered(entries: &[ListLine<'_>]) -> bool {
    let marked = entries.iter().filter(|entry| entry.is_punctuated());
    let numbers: Vec<&Ranges> = marked.filter_map(|entry| Some(&entry.numbered.as_ref()?.0)).collect();
    let starts_at_the_top = entries.iter().take(3).any(ListLine::is_punctuated);
    entries.iter().any(|entry| entry.has_numbers_above)
        || (numbers.len() > 1 && starts_at_the_top && are_unbroken(&numbers))
}

fn any_is_a_range(numbers: &[&Ranges]) -> bool {
    numbers.iter().any(|ranges| ranges.lowest() < ranges.highest())
}

/// Whether the lines under one that names dice are numbered for them. `is_alone` says that it has no other words.
fn is_numbered_for(dice: &TableDice, is_alone: bool, entries: &[ListLine<'_>]) -> bool {
    let numbers = numbers(entries);
    if are_plainly_numbered(entries) {
        return true;
    }
    if !mostly_rise(&numbers, entries.len()) {
        return false;
    }
    let is_punctuated = entries.iter().any(ListLine::is_punctuated);
    let Some(reach) = dice.reach().filter(|_| !is_punctuated) else { return true };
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
fn is_numbered_by_itself(entries: &[ListLine<'_>]) -> (bool, Option<TableMessage>) {
    let numbers = numbers(entries);
    if are_plainly_numbered(entries) {
        return (true, None);
    }
    if !mostly_rise(&numbers, entries.len()) {
        return (false, None);
    }
    if entries.iter().any(ListLine::is_punctuated) {
        return (true, None);
    }
    let (is_unbroken, has_ranges) = (are_unbroken(&numbers), any_is_a_range(&numbers));
    let starts_like_a_die = matches!(numbers[0].lowest(), i64::MIN..=1 | 11);
    if !(has_ranges || (is_unbroken && (starts_like_a_die || numbers.len() > 2))) {
        return (false, None);
    }

    let doubt = |entry: &ListLine<'_>, reading: &str| {
        let message = format!("this line has no number, so {reading}: to be sure, start each entry with `1.`, `2.`, …");
        TableMessage::new(entry.line, message)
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
fn numbered_rows(entries: Vec<ListLine<'_>>, notes: &mut Vec<TableMessage>) -> Vec<TableRow> {
    let mut rows: Vec<TableRow> = Vec::new();
    for ListLine { line, text, numbered, .. } in entries {
        let mut note = |reading: &str| {
            notes.push(TableMessage::new(line, format!("{} has no number, so it is read as {reading}", quoted(text))))
        };
        match (numbered, rows.last_mut()) {
            (Some((ranges, text)), _) => rows.push(row(ranges, text, line)),
            (None, Some(above)) => {
                above.cells[0].append(Markup::Plain.read_cell(text));
                note("the rest of the row above");
            }
            (None, None) => note("a title"),
        }
    }
    rows
}

fn counted_rows(entries: &[ListLine<'_>], dice: Option<&TableDice>) -> Vec<TableRow> {
    let counted = |(entry, number): (&ListLine<'_>, i64)| {
        // Markdown lets every line of a numbered list start with "1.".
        row(Ranges::only(number), entry.text.strip_prefix("1. ").unwrap_or(entry.text), entry.line)
    };
    entries.iter().zip(totals(dice)).map(counted).collect()
}

fn row(ranges: Ranges, text: &str, line: usize) -> TableRow {
    TableRow { ranges, cells: vec![Markup::Plain.read_cell(text)], line: Some(line) }
}
