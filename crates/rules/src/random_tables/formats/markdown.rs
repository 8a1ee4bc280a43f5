//! Pipe tables among the prose of a note.
//!
//! They are found line by line, since a vault is thousands of notes and a full parse of each would take too long.

use std::borrow::Cow;

use crate::random_tables::{
    grid,
    grid::{Line, MOST_COLUMNS},
    pieces::{LONGEST_MARKUP, thrown_by_code},
    table::{Table, cut_short},
};

pub fn read(text: &str) -> Vec<Table> {
    // A table may be inside a quotation or a callout.
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
    let (mut tables, mut heading, mut at) = (Vec::new(), None, front_matter(&lines));
    while let Some(&line) = lines.get(at) {
        let next = lines.get(at + 1).copied().unwrap_or_default();
        if let Some(fence) = fence(line) {
            at += 1 + lines[at + 1..].iter().take_while(|line| !line.starts_with(fence)).count();
        } else if line.contains('|') && is_rule(next) {
            let is_row = |line: &str| line.contains('|') && hash_heading(line).is_none();
            let end = at + 2 + lines[at + 2..].iter().take_while(|line| is_row(line)).count();
            tables.extend(table(&lines, at, end, heading));
            at = end - 1;
        } else if let Some(words) = hash_heading(line).or_else(|| is_underline(next).then_some(line)) {
            heading = Some(cut_short(words)).filter(|words| !words.is_empty()).or(heading);
        }
        at += 1;
    }
    tables
}

/// How many lines it takes.
fn front_matter(lines: &[&str]) -> usize {
    let Some((&"---", rest)) = lines.split_first() else { return 0 };
    rest.iter().position(|&line| line == "---" || line == "...").map_or(0, |end| end + 2)
}

/// The run of marks that opens a block of code.
fn fence(line: &str) -> Option<&str> {
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let rest = line.trim_start_matches(mark);
    Some(&line[..line.len() - rest.len()]).filter(|marks| marks.len() >= 3 && !rest.contains(mark))
}

/// The line of dashes under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: \t".contains(&byte))
}

fn is_underline(line: &str) -> bool {
    line.len() >= 3 && [b'=', b'-'].iter().any(|mark| line.bytes().all(|byte| byte == *mark))
}

fn hash_heading(line: &str) -> Option<&str> {
    let words = line.strip_prefix('#')?.trim_start_matches('#').strip_prefix([' ', '\t'])?;
    Some(words.trim_end_matches('#').trim())
}

fn block_id(text: &str) -> Option<&str> {
    let id = text.trim().strip_prefix('^')?;
    (!id.is_empty() && id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))).then_some(id)
}

/// The table whose header is at `start`, and whose rows end before `end`.
fn table(lines: &[&str], start: usize, end: usize, heading: Option<&str>) -> Option<Table> {
    let line = |at: usize| Line { number: at + 1, cells: cells(lines[at]) };
    let mut rows: Vec<Line<'_>> = std::iter::once(start).chain(start + 2..end).map(line).collect();
    // A block id follows the last row, on its line or on one of its own. An editor may make a row of it.
    let mut id =
        lines[end..].iter().take(2).find(|line| !line.is_empty()).and_then(|line| block_id(line)).map(str::to_owned);
    if let Some(last) = rows.last_mut()
        && let Some(place) = last.cells.iter().position(|cell| block_id(cell).is_some())
    {
        id = block_id(&std::mem::take(&mut last.cells[place])).map(str::to_owned);
    }

    let mut table = grid::table(&rows)?;
    let heading = heading.map(|words| words.trim_matches(['*', '_', ' ']).to_owned());
    match id {
        Some(id) => {
            // With its caret, a link tells it from a heading of the same name.
            table.other_paths.push(vec![format!("^{id}")]);
            table.path = vec![id];
            table.other_paths.extend(heading.map(|heading| vec![heading]));
        }
        None => table.path.extend(heading),
    }
    Some(table)
}

/// A bar that is escaped, or inside `[[…]]` or `` `dice: …` ``, parts no cells.
fn cells(line: &str) -> Vec<Cow<'_, str>> {
    let mut rest = line.strip_prefix('|').unwrap_or(line);
    let (mut cells, mut searched) = (Vec::new(), 0);
    while !rest.is_empty() && cells.len() < MOST_COLUMNS {
        let end = rest[searched..].find('|').map_or(rest.len(), |bar| searched + bar);
        let (part, after) = (&rest[searched..end], rest.get(end + 1..).unwrap_or_default());
        if end < rest.len()
            && (part.ends_with('\\') || is_inside_a_link(part, after) || is_inside_dice(&rest[..end], after))
        {
            searched = end + 1;
            continue;
        }
        cells.push(unescaped(rest[..end].trim()));
        (rest, searched) = (after, 0);
    }
    cells
}

fn is_inside_a_link(before: &str, after: &str) -> bool {
    let is_opened = before.contains('[') && before.rfind("[[") > before.rfind("]]");
    is_opened && after.split('|').next().is_some_and(|next| next.split("[[").next().unwrap_or(next).contains("]]"))
}

fn is_inside_dice(before: &str, after: &str) -> bool {
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(LONGEST_MARKUP))..];
    let is_opened = before.rsplit_once('`').is_some_and(|(_, code)| thrown_by_code(code).is_some());
    // A backtick with a word right after it opens other code, and closes none.
    let closes = |(_, next): (&str, &str)| !next.starts_with(char::is_alphanumeric);
    is_opened && after[..after.floor_char_boundary(LONGEST_MARKUP)].split_once('`').is_some_and(closes)
}

/// A cell is on one line, so these are its only ways to hold a bar or a break.
fn unescaped(cell: &str) -> Cow<'_, str> {
    if !cell.contains(['\\', '<']) {
        return cell.into();
    }
    ["<br>", "<br/>", "<br />"].iter().fold(cell.replace("\\|", "|"), |cell, tag| cell.replace(tag, " ")).into()
}
