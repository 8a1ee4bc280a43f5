//! Finds the tables among the prose of a note, and names them.
//!
//! They are found line by line, since a vault is thousands of notes and a full parse of each would take too long.

use super::{FoundTables, html, pipes::NoteLines};
use crate::random_tables::{
    dice::TableDice,
    grid::{self, GridLine, Surroundings},
    markup::Markup,
    table::cut_short,
};

/// Whether a note needs reading at all. Most notes of a vault have no table.
pub fn may_hold_a_table(bytes: &[u8]) -> bool {
    let has_html_table =
        || bytes.split(|&byte| byte == b'<').any(|tag| tag.starts_with(b"table") || tag.starts_with(b"TABLE"));
    bytes.contains(&b'|') || (bytes.contains(&b'<') && has_html_table())
}

pub fn read(text: &str) -> FoundTables {
    // A table may be inside a quotation or a callout.
    let lines: Vec<&str> = text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']).trim_end()).collect();
    let mut note = NoteReader {
        lines: NoteLines(&lines),
        contents: FoundTables::default(),
        heading: None,
        title: None,
        subtitle: None,
    };
    let (mut at, mut is_in_a_callout) = (front_matter(&lines), false);
    while let Some(&line) = lines.get(at) {
        let next = lines.get(at + 1).copied().unwrap_or_default();
        if let Some(fence) = fence(line) {
            // Obsidian's admonitions are fenced like code, and hold Markdown.
            let opens_a_callout = line[fence.len()..].starts_with("ad-");
            if opens_a_callout || (is_in_a_callout && line == fence) {
                is_in_a_callout = opens_a_callout;
            } else {
                at = note.skip_code(at, fence);
            }
        } else if has_html_table(line) {
            at = note.read_html_table(at) - 1;
        } else if note.lines.table_starts_at(at) {
            let (rows, end) = note.lines.table_at(at);
            at = note.add_tables(rows, at, end) - 1;
        } else if let Some((level, words)) = hash_heading(line) {
            note.take_heading(at, level, words);
        } else if is_underline(next) && !line.is_empty() {
            note.take_heading(at, if next.starts_with('=') { 1 } else { 2 }, line);
        }
        at += 1;
    }
    note.finish()
}

struct NoteReader<'a> {
    lines: NoteLines<'a>,
    contents: FoundTables,
    /// The latest heading, as it is written.
    heading: Option<&'a str>,
    /// The note's first heading if that is of the first level, with the index of its line.
    title: Option<(usize, &'a str)>,
    /// A heading right under the title that only describes the note, as `### Section: Harbour` does.
    subtitle: Option<&'a str>,
}

fn name_from(heading: &str) -> String {
    // `{#id}` gives a heading an address.
    let words = heading.split_once(" {#").map_or(heading, |(words, _)| words);
    Markup::Markdown.plain_text(words).trim_matches(['*', '_', ' ']).to_owned()
}

impl<'a> NoteReader<'a> {
    /// The index of the last line above `at` that is not blank.
    fn line_above(&self, at: usize) -> Option<usize> {
        self.lines.0[..at].iter().rposition(|line| !line.is_empty())
    }

    fn take_heading(&mut self, at: usize, level: usize, words: &'a str) {
        let words = cut_short(words);
        if level == 1 && self.heading.is_none() {
            self.title = Some((at, words));
        } else if self.title.is_some_and(|(title, _)| self.line_above(at) == Some(title))
            && (level > 2 || words.contains(": "))
        {
            self.subtitle = Some(words);
        }
        self.heading = Some(words).filter(|words| !words.is_empty()).or(self.heading);
    }

    /// Gives the index of the line that closes a block of code.
    fn skip_code(&mut self, start: usize, fence: &str) -> usize {
        let end = start + 1 + self.lines.0[start + 1..].iter().take_while(|line| !line.starts_with(fence)).count();
        if let Some(at) = (start + 1..end).find(|&at| self.lines.has_a_header_at(at)) {
            self.contents.skip(self.heading.map(name_from), Some(at + 1), "it is inside a block of code");
        }
        end
    }

    /// Gives the index of the first line after the table.
    fn read_html_table(&mut self, start: usize) -> usize {
        let is_its_last = |line: &&str| line.contains("</table") || line.contains("</TABLE");
        let lines = &self.lines.0[start..];
        // A table that is never closed ends at the next heading.
        let length = lines.iter().position(|line| is_its_last(line) || hash_heading(line).is_some());
        let length = length.map_or(lines.len(), |last| last + usize::from(is_its_last(&lines[last])));
        self.add_tables(html::rows(&lines[..length].join("\n"), start + 1), start, start + length)
    }

    /// Adds the tables in the rows between the lines `start` and `end`, and gives `end` back.
    fn add_tables(&mut self, mut rows: Vec<GridLine<'_>>, start: usize, end: usize) -> usize {
        let (id, heading) = (self.take_block_id(&mut rows, end), self.heading.map(name_from));
        let name = id.clone().or(heading.clone());
        let above = self.line_above(start).map(|at| cut_short(self.lines.get(at))).filter(|line| !line.contains('|'));
        let words_above = [above.unwrap_or_default(), self.heading.unwrap_or_default()];
        let around = Surroundings { markup: Markup::Markdown, words_above: &words_above, has_id: id.is_some() };
        let mut tables = grid::read(rows, around).unwrap_or_else(|why| {
            self.contents.skip(name.clone(), Some(start + 1), why);
            Vec::new()
        });
        for table in &mut tables {
            // A further table in the same grid has a name of its own, which goes under the first's.
            table.path.retain(|name| !name.is_empty());
            table.path.splice(..0, name.clone());
        }
        if let Some(first) = tables.first_mut() {
            let caption = above.filter(|line| line.len() > 4 && line.starts_with("**") && line.ends_with("**"));
            let other_names = [
                // With its caret, a link tells a block id from a heading of the same name.
                id.as_ref().map(|id| format!("^{id}")),
                heading.clone().filter(|_| id.is_some()),
                heading.as_deref().and_then(without_dice),
                caption.map(name_from),
            ];
            first.other_paths.extend(other_names.into_iter().flatten().map(|name| vec![name]));
        }
        self.contents.tables.append(&mut tables);
        end
    }

    /// A block id follows the last row, on its line or on one of its own. An editor may make a row of it.
    fn take_block_id(&self, rows: &mut [GridLine<'_>], end: usize) -> Option<String> {
        let in_the_last_row =
            rows.last_mut().and_then(|last| last.cells.iter_mut().find(|cell| block_id(cell.text()).is_some()));
        if let Some(cell) = in_the_last_row {
            return block_id(std::mem::take(cell).text()).map(str::to_owned);
        }
        let below = self.lines.0.iter().skip(end).take(2).find(|line| !line.is_empty());
        block_id(below?).map(str::to_owned)
    }

    /// A note's only table also goes by the note's title, and is named by it in place of a subtitle.
    fn finish(mut self) -> FoundTables {
        if let ([table], Some((_, title))) = (&mut self.contents.tables[..], self.title) {
            let title = vec![name_from(title)];
            let is_under_the_subtitle = self.subtitle.is_some_and(|subtitle| table.path == [name_from(subtitle)]);
            if is_under_the_subtitle {
                table.other_paths.push(std::mem::replace(&mut table.path, title));
            } else if table.path != title {
                table.other_paths.push(title);
            }
        }
        self.contents
    }
}

/// "Greeting", of "Greeting (2d6)". `None` if the heading names no dice.
fn without_dice(heading: &str) -> Option<String> {
    let (_, dice) = TableDice::find(heading)?;
    Some(format!("{} {}", &heading[..dice.start], &heading[dice.end..]))
}

/// How many lines the note's properties take, between two lines of `---` at its top.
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

fn is_underline(line: &str) -> bool {
    line.len() >= 3 && [b'=', b'-'].iter().any(|mark| line.bytes().all(|byte| byte == *mark))
}

/// The level and the words of a heading that starts with `#`.
fn hash_heading(line: &str) -> Option<(usize, &str)> {
    let words = line.strip_prefix('#')?.trim_start_matches('#');
    Some((line.len() - words.len(), words.strip_prefix([' ', '\t'])?.trim_end_matches('#').trim()))
}

fn has_html_table(line: &str) -> bool {
    line.starts_with('<') && (line.contains("<table") || line.contains("<TABLE"))
}

fn block_id(text: &str) -> Option<&str> {
    let id = text.trim().strip_prefix('^')?;
    (!id.is_empty() && id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))).then_some(id)
}
