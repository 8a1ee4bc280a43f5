//! Tables that a note has in HTML, as a page that was clipped from the web often does.

use crate::random_tables::{
    grid::{GridCell, GridLine, MOST_COLUMNS},
    markup::Markup,
    table::MOST_LINES,
};

/// The words of some HTML, on one line.
pub fn plain_text(html: &str) -> String {
    nanohtml2text::html2text(html).replace('\u{ad}', "").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The rows of one `<table>`. `first_line` is the number of the line that the HTML starts on.
pub fn rows(html: &str, first_line: usize) -> Vec<GridLine<'static>> {
    // Each cell's contents are gathered as HTML, and then read as text.
    let (mut rows, mut number) = (Vec::<(usize, Vec<String>)>::new(), first_line);
    for piece in html.split('<') {
        let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        let cells = rows.last_mut().map(|(_, cells)| cells);
        match (&*name, cells) {
            ("tr", _) => rows.push((number, Vec::new())),
            ("td" | "th", Some(cells)) => cells.push(text.to_owned()),
            (_, Some(cells)) => {
                // A link reads as its words, without its address.
                let kept = if ["a", "/a", ""].contains(&&*name) { text.to_owned() } else { format!("<{piece}") };
                cells.last_mut().into_iter().for_each(|cell| *cell += &kept);
            }
            (_, None) => {}
        }
        if rows.len() > MOST_LINES {
            break;
        }
        number += piece.matches('\n').count();
    }
    let cell = |html: &String| GridCell::new(plain_text(html).into(), Markup::Plain);
    let line = |(number, cells): (usize, Vec<String>)| GridLine {
        number,
        cells: cells.iter().take(MOST_COLUMNS + 1).map(cell).collect(),
    };
    rows.into_iter().map(line).collect()
}
