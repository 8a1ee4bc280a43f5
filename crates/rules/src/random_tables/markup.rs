//! Reads the markup in a result: `[[Name]]`, `{2d6}` and `` `dice: …` `` in any file, and Markdown's own in a note.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Parser};

use super::cell::{CellPart, TableCell, TableLink, enclosed, markdown_link};

/// What may follow a bar in `` `dice: …` `` and only says how a notes app shows the result.
const DISPLAY_OPTIONS: [&str; 5] = ["nodice", "render", "norender", "form", "noform"];
/// Stands for dice or a link while the Markdown around it is read. Unicode reserves it for such uses.
const PLACEHOLDER: char = '\u{fdd0}';

/// Whether a file's text is Markdown. In a list or a spreadsheet, `*` and `&amp;` are only text.
#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Plain,
    Markdown,
}

impl Markup {
    pub fn read_cell(self, text: &str) -> TableCell {
        let text = text.trim();
        // Obsidian's Dice Roller lets a whole cell leave out the backticks.
        if let Some(part) = thrown_by_code(text).and_then(|thrown| code_part(thrown, text)) {
            return TableCell(vec![part]);
        }
        let starts = ['[', '{', '`', '!'];
        let cell = TableCell::split(text, &starts, |text| thrown_part(text).map(|(part, length)| ([part], length)));
        let has_markdown = |part: &CellPart| matches!(part, CellPart::Text(text) if may_have_markdown(text));
        if self == Self::Plain || !cell.0.iter().any(has_markdown) {
            return cell;
        }
        let mut parts = Vec::new();
        let with_placeholders = TableCell::split(&text.replace(PLACEHOLDER, ""), &starts, |text| {
            let (part, length) = thrown_part(text)?;
            parts.push(part);
            Some(([CellPart::Text(PLACEHOLDER.into())], length))
        });
        let (mut cell, mut parts) = (TableCell::default(), parts.into_iter());
        for text in without_markdown(&with_placeholders.text()).split(PLACEHOLDER) {
            cell.add_text(text);
            parts.next().into_iter().for_each(|part| cell.add(part));
        }
        cell
    }

    /// The words of a header, a heading or a row's number.
    pub fn plain_text(self, text: &str) -> Cow<'_, str> {
        if self == Self::Markdown { without_markdown(text) } else { text.into() }
    }
}

fn may_have_markdown(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'*' | b'_' | b'[' | b'&' | b'\\' | b'<' | b'`'))
}

/// One line as Markdown shows it: with no emphasis, escapes or entities, and a link as its words. HTML stays as text.
fn without_markdown(line: &str) -> Cow<'_, str> {
    if !may_have_markdown(line) {
        return line.into();
    }
    // Inside a heading, nothing can start a list, a quotation or any other block.
    let heading = format!("# {} #", with_products_escaped(line));
    let mut text = String::new();
    for event in Parser::new(&heading) {
        match event {
            Event::InlineHtml(tag) if tag.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br") => {
                text.push(' ')
            }
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => text += &words,
            _ => {}
        }
    }
    text.replace('\u{200b}', "").replace('\u{a0}', " ").trim().to_owned().into()
}

/// Markdown would take the stars of `1d6*10 or 2d4*100` for emphasis, and drop them.
fn with_products_escaped(line: &str) -> String {
    let (mut escaped, mut is_in_code) = (String::new(), false);
    let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    for (at, letter) in line.char_indices() {
        is_in_code ^= letter == '`';
        if letter == '*' && !is_in_code && at > 0 && is_digit(at - 1) && is_digit(at + 1) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}

/// The dice or the link that the text starts with, and its length.
fn thrown_part(text: &str) -> Option<(CellPart, usize)> {
    if let Some((inside, length)) = enclosed(text, "[[", "]]").or_else(|| enclosed(text, "![[", "]]")) {
        let alias = inside.split_once('|').map(|(_, alias)| alias.trim()).filter(|_| !text.starts_with('!'));
        return Some((CellPart::Link(link_to_a_note(inside, alias.unwrap_or(&text[..length]))), length));
    }
    if let Some((inside, length)) = enclosed(text, "{", "}") {
        return Some((CellPart::dice(inside, &text[..length])?, length));
    }
    if let Some((words, target, length)) = markdown_link(text) {
        let is_to_a_note = target.contains(".md") && !target.contains("://");
        return is_to_a_note.then(|| (CellPart::Link(link_by_address(target, &without_markdown(words))), length));
    }
    let (code, length) = enclosed(text, "`", "`")?;
    Some((code_part(thrown_by_code(code)?, &text[..length])?, length))
}

/// What follows `dice:` at the start of some code.
pub fn thrown_by_code(code: &str) -> Option<&str> {
    let (keyword, thrown) = code.split_once(':')?;
    let is_keyword =
        ["dice", "dice+", "dice-", "dice-mod"].iter().any(|word| keyword.trim().eq_ignore_ascii_case(word));
    is_keyword.then(|| thrown.trim())
}

/// `thrown` is what follows `dice:`.
fn code_part(thrown: &str, written: &str) -> Option<CellPart> {
    match thrown.find('[').filter(|_| thrown.contains("[[") || thrown.contains("](")) {
        Some(at) => Some(link_in_code(thrown.split_at(at), written).map_or_else(|| plain(written), CellPart::Link)),
        // Display options follow a bar.
        None => CellPart::dice(thrown.split('|').next()?.trim_end_matches('\\'), written),
    }
}

fn plain(written: &str) -> CellPart {
    CellPart::Text(pipfall_common::text::printable(written))
}

/// `None` where it asks for more than a fixed number of whole rows, as `1d4[[Names]]` and `[[Names]]|Female` do.
fn link_in_code((times, link): (&str, &str), written: &str) -> Option<TableLink> {
    let (found, length) = match enclosed(link, "[[", "]]") {
        Some((inside, length)) => (link_to_a_note(inside, written), length),
        None => markdown_link(link).map(|(_, target, length)| (link_by_address(target, written), length))?,
    };
    let mut options = link[length..].split(['|', '\\']).map(str::trim).filter(|option| !option.is_empty());
    let times = match times.trim().trim_end_matches(['d', 'D']) {
        "" => 1,
        times => times.parse().ok().filter(|&times| times > 0)?,
    };
    let only_display = options.all(|option| DISPLAY_OPTIONS.contains(&option));
    only_display.then_some(TableLink { times, must_be_thrown: true, ..found })
}

/// For the target of `[words](Deep%20caves.md#Loot)`.
fn link_by_address(address: &str, written: &str) -> TableLink {
    link_to_a_note(&percent_decode_str(address.trim_matches(['<', '>'])).decode_utf8_lossy(), written)
}

fn link_to_a_note(inside: &str, written: &str) -> TableLink {
    let target = inside.split(['|', '\\']).next().unwrap_or_default().replace(".md#", "#");
    TableLink { may_name_a_file: true, ..TableLink::to(target.trim_end_matches(".md"), written) }
}
