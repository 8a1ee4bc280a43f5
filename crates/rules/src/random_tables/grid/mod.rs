//! Turns lines of cells, from Markdown or a spreadsheet, into tables.
//!
//! `shapes` first brings any grid into one form, with its numbers in the first column. `columns` then works out which
//! columns belong together, and `rows` reads them.

mod columns;
mod rows;
mod shapes;

use std::borrow::Cow;

use super::{
    coverage::TableParts,
    dice::TableDice,
    markup::Markup,
    ranges::Ranges,
    table::{MOST_LINES, RandomTable},
};

/// A reader keeps one more cell than this, so that a line which is cut short can be reported.
pub const MOST_COLUMNS: usize = 100;

#[derive(Clone)]
pub struct GridLine<'a> {
    /// Its line in the file.
    pub number: usize,
    pub cells: Vec<GridCell<'a>>,
}

#[derive(Clone, Default)]
pub struct GridCell<'a> {
    text: Cow<'a, str>,
    /// Its numbers, if it is nothing else.
    ranges: Option<Ranges>,
}

/// What is known of a grid from the file around it.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub markup: Markup,
    /// The heading and the prose above it, which may name its dice.
    pub words_above: &'a [&'a str],
    /// Whether it has a block id, by which other tables can throw it.
    pub has_id: bool,
}

impl<'a> GridCell<'a> {
    pub fn new(text: Cow<'a, str>, markup: Markup) -> Self {
        let is_short_markup = text.len() < 40 && text.contains(['&', '[', '\\', '*']);
        let ranges =
            Ranges::read(&text).or_else(|| Ranges::read(&markup.plain_text(is_short_markup.then_some(&text)?)));
        Self { text, ranges }
    }

    fn of_ranges(ranges: Ranges) -> Self {
        Self { text: ranges.to_string().into(), ranges: Some(ranges) }
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }
}

impl GridLine<'_> {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", GridCell::text)
    }

    pub fn ranges(&self, column: usize) -> Option<&Ranges> {
        self.cells.get(column)?.ranges.as_ref()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.text().is_empty())
    }
}

/// The lines of one table, or of several side by side.
struct Grid<'a> {
    /// Lines above the header.
    titles: Vec<GridLine<'a>>,
    header: Option<GridLine<'a>>,
    body: Vec<GridLine<'a>>,
    /// Its dice, where its shape settles them and the first header does not.
    dice: Option<Result<TableDice, String>>,
    /// Why it may not be meant as a random table, where its shape says so.
    why_unlisted: Option<&'static str>,
}

/// The tables in a grid, or why it is no random table. The first has an empty path, and each other is named by its
/// columns.
pub fn read(mut lines: Vec<GridLine<'_>>, around: Surroundings<'_>) -> Result<Vec<RandomTable>, &'static str> {
    let first_line = lines.first().map(|line| line.number);
    if lines.len() > MOST_LINES {
        return Ok(vec![TableParts::too_long(first_line)]);
    }
    let has_header = around.markup == Markup::Markdown && lines.first().is_some_and(|line| !line.is_blank());
    lines.retain(|line| !line.is_blank());

    let mut tables = Vec::new();
    let parts = split_stacked(lines);
    let is_stacked = parts.len() > 1;
    for part in parts {
        let line = if tables.is_empty() { first_line } else { part.first().map(|line| line.number) };
        let grid = match shapes::numbers_first(part, has_header, around) {
            Ok(grid) => grid,
            Err(why) if is_stacked => {
                tables.push(rows::refused(why, line));
                continue;
            }
            Err(why) => return Err(why),
        };
        for layout in grid.layouts() {
            let mut table = grid.read_table(&layout, line, around);
            if !tables.is_empty() {
                table.path.push(grid.name_of(&layout, &table, around.markup));
            }
            tables.push(table);
        }
    }
    if tables.is_empty() { Err("it has no results beside its numbers") } else { Ok(tables) }
}

/// Splits where a new header stands among the rows, and the numbers start again under it.
fn split_stacked(lines: Vec<GridLine<'_>>) -> Vec<Vec<GridLine<'_>>> {
    let mut parts = vec![Vec::new()];
    // The lines since the last that had a number, and the lowest number of each row of this part.
    let (mut unnumbered, mut starts) = (Vec::<GridLine<'_>>::new(), Vec::<i64>::new());
    for line in lines {
        let Some(lowest) = line.ranges(0).map(Ranges::lowest) else {
            unnumbered.push(line);
            continue;
        };
        if let (Some(&first), Some(&last)) = (starts.first(), starts.last())
            && !unnumbered.is_empty()
        {
            let names_dice = || unnumbered.iter().any(|line| TableDice::in_header(line.text(0)).is_some());
            if (first < last && lowest <= first) || (first <= last && lowest <= last && names_dice()) {
                parts.push(Vec::new());
                starts.clear();
            }
        }
        starts.push(lowest);
        if let Some(part) = parts.last_mut() {
            part.append(&mut unnumbered);
            part.push(line);
        }
    }
    if let Some(part) = parts.last_mut() {
        part.append(&mut unnumbered);
    }
    parts
}

impl<'a> Grid<'a> {
    /// Splits lines at the one that is their header.
    fn new(mut body: Vec<GridLine<'a>>, header: Option<usize>) -> Self {
        let mut titles: Vec<GridLine<'a>> = body.drain(..header.map_or(0, |at| at + 1)).collect();
        Self { header: titles.pop(), titles, body, dice: None, why_unlisted: None }
    }

    /// The header is among the first lines that have no number: the last that names dice, or else the first that fills
    /// a second column.
    fn find_header(lines: &[GridLine<'_>]) -> Option<usize> {
        let top = lines.iter().take(3).take_while(|line| line.ranges(0).is_none()).count();
        let has_rows_under = lines.get(top).is_some_and(|line| line.ranges(0).is_some());
        let names_dice = |&at: &usize| match lines[at].text(0) {
            words if has_rows_under => TableDice::in_header(words).is_some(),
            words => TableDice::stand_alone_in(words) && lines[..at].iter().all(|above| above.text(1).is_empty()),
        };
        let fills_columns = |&at: &usize| !lines[at].text(1).is_empty();
        (0..top).rfind(names_dice).or_else(|| (0..top).find(fills_columns)).or((top > 0).then_some(0))
    }

    fn into_lines(self) -> Vec<GridLine<'a>> {
        self.titles.into_iter().chain(self.header).chain(self.body).collect()
    }

    fn width(&self) -> usize {
        self.body.iter().map(|line| line.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS)
    }

    fn header(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |line| line.text(column))
    }

    /// Whether one of these words is in a column's header.
    fn header_says(&self, column: usize, words: &[&str]) -> bool {
        let mut written = self.header(column).split(|letter: char| !letter.is_alphabetic());
        written.any(|written| words.iter().any(|word| written.eq_ignore_ascii_case(word)))
    }

    /// The cells of a column that are not blank.
    fn texts(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |line| line.text(column)).filter(|text| !text.is_empty())
    }

    fn numbers(&self, column: usize) -> impl Iterator<Item = &Ranges> {
        self.body.iter().filter_map(move |line| line.ranges(column))
    }
}
