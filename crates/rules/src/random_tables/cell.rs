//! What a result is made of: text, and the dice and tables that it throws.

use pipfall_common::text::{plain_minus, printable};

/// Markup that is longer than this is text. The limit also keeps a run of opening brackets from being searched over and
/// over.
pub const LONGEST_MARKUP: usize = 300;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TableCell(pub Vec<CellPart>);

#[derive(Clone, Debug, PartialEq)]
pub enum CellPart {
    Text(String),
    /// Dice whose total goes into the text. `written` is shown until they are thrown, or if they cannot be.
    Dice {
        notation: String,
        written: String,
    },
    Link(TableLink),
}

/// A throw on another table, whose result goes into the text.
#[derive(Clone, Debug, PartialEq)]
pub struct TableLink {
    /// The name or id of the table. `None` for the table that the link is in.
    pub target: Option<String>,
    /// A name to try if no table has the id in `target`.
    pub fallback_name: Option<String>,
    /// What is shown until it is thrown, or if the target is no table.
    pub written: String,
    pub times: usize,
    /// Whether a row that has already come up is thrown again.
    pub distinct: bool,
    /// Whether it is a link between notes. The ids and names in a package are only ever those of tables.
    pub may_name_a_file: bool,
    /// Whether it asks for a throw, and is not just a mention. Such a link also reaches an unlisted table, and the
    /// result says so if its table is missing.
    pub must_be_thrown: bool,
}

impl TableLink {
    pub fn to(target: &str, written: &str) -> Self {
        Self {
            target: Some(target.to_owned()),
            fallback_name: None,
            written: printable(written),
            times: 1,
            distinct: false,
            may_name_a_file: false,
            must_be_thrown: false,
        }
    }
}

impl CellPart {
    pub fn text(text: &str) -> Self {
        Self::Text(text.to_owned())
    }

    /// `None` for text with no die in it, such as the `name` of `{name}`.
    pub fn dice(notation: &str, written: &str) -> Option<Self> {
        let is_die = |pair: &[u8]| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%' | b'F' | b'f']);
        let part = || Self::Dice { notation: notation.trim().to_owned(), written: printable(written) };
        notation.as_bytes().windows(2).any(is_die).then(part)
    }

    /// How it reads with nothing thrown.
    pub fn written(&self) -> &str {
        let (Self::Text(text) | Self::Dice { written: text, .. } | Self::Link(TableLink { written: text, .. })) = self;
        text
    }
}

impl TableCell {
    /// Splits text at its markup. `markup` is tried at each of the characters `starts`, and gives the parts that the
    /// text there begins with, and their length.
    pub(super) fn split<Parts: IntoIterator<Item = CellPart>>(
        text: &str,
        starts: &[char],
        mut markup: impl FnMut(&str) -> Option<(Parts, usize)>,
    ) -> Self {
        let (mut cell, mut taken) = (Self::default(), 0);
        for (at, _) in text.match_indices(starts) {
            if at >= taken
                && let Some((parts, length)) = markup(&text[at..text.floor_char_boundary(at + LONGEST_MARKUP)])
            {
                cell.add_text(&text[taken..at]);
                parts.into_iter().for_each(|part| cell.add(part));
                taken = at + length;
            }
        }
        cell.add_text(&text[taken..]);
        cell
    }

    pub(super) fn add(&mut self, part: CellPart) {
        match part {
            CellPart::Text(text) => self.add_text(&text),
            part => self.0.push(part),
        }
    }

    pub(super) fn add_text(&mut self, text: &str) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(CellPart::Text(last)) => *last += &printable(text),
            _ => self.0.push(CellPart::Text(printable(text))),
        }
    }

    /// Adds more after a space.
    pub(super) fn append(&mut self, more: Self) {
        if !self.0.is_empty() && !more.0.is_empty() {
            self.add_text(" ");
        }
        more.0.into_iter().for_each(|part| self.add(part));
    }

    /// Whether it has dice or a link in it.
    pub fn throws_more(&self) -> bool {
        self.0.iter().any(|part| !matches!(part, CellPart::Text(_)))
    }

    /// Whether it is empty, or holds only the dash that stands for "none".
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|part| matches!(part, CellPart::Text(text) if is_blank_or_a_dash(text)))
    }

    /// Whether it will read as more than a number.
    pub fn has_words(&self) -> bool {
        self.0.iter().any(|part| match part {
            CellPart::Text(text) => text.contains(char::is_alphabetic),
            CellPart::Dice { .. } => false,
            CellPart::Link(_) => true,
        })
    }

    /// How it reads with nothing thrown.
    pub fn text(&self) -> String {
        self.0.iter().map(CellPart::written).collect()
    }
}

pub fn is_blank_or_a_dash(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || plain_minus(letter) == '-')
}

/// What lies between `open` at the start of the text and the next `close`, and the length of all three.
pub fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, usize)> {
    let (inside, _) = text.strip_prefix(open)?.split_once(close)?;
    Some((inside, open.len() + inside.len() + close.len()))
}

/// The words and the target of a `[words](target)` at the start of the text, and its length.
pub fn markdown_link(text: &str) -> Option<(&str, &str, usize)> {
    let (words, length) = enclosed(text, "[", "]").filter(|(words, _)| !words.contains('['))?;
    let rest = text[length..].strip_prefix('(')?;
    // A file's name may have brackets of its own.
    let mut depth = 1;
    let end = rest.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth == 0
    })?;
    Some((words, &rest[..end], length + end + 2))
}
