//! What a result is made of: text, and the dice and tables that it throws.

use pipfall_common::text::printable;

/// Markup that is longer than this is text. It also keeps a run of opening brackets from being searched over and over.
pub const LONGEST_MARKUP: usize = 300;
/// What may follow a bar in `` `dice: …` `` and only says how a notes app shows the result.
const WAYS_TO_SHOW: [&str; 5] = ["nodice", "render", "norender", "form", "noform"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell(pub Vec<Piece>);

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// `written` stands in its place if the notation is none.
    Dice {
        notation: String,
        written: String,
    },
    Link(Link),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// `None` for the table that it is in.
    pub target: Option<String>,
    /// What stands in its place if the target is no table.
    pub written: String,
    pub times: usize,
    /// Whether a row that has already come up is thrown again.
    pub distinct: bool,
    /// Whether it is a link between notes. The ids and names in a package are only ever those of tables.
    pub may_name_a_file: bool,
}

impl Link {
    pub fn to(target: &str, written: &str) -> Self {
        Self {
            target: Some(target.to_owned()),
            written: printable(written),
            times: 1,
            distinct: false,
            may_name_a_file: false,
        }
    }
}

impl Cell {
    /// Reads the markup of notes: `[[Name]]`, `{2d6}` and `` `dice: …` ``.
    pub fn read(text: &str) -> Self {
        Self::split(text.trim(), &['[', '{', '`', '!'], notes_markup)
    }

    /// `markup` is tried at each of `starts`. It gives the piece that the text begins with, and that piece's length.
    pub fn split(text: &str, starts: &[char], mut markup: impl FnMut(&str) -> Option<(Piece, usize)>) -> Self {
        let (mut cell, mut taken) = (Self::default(), 0);
        for (at, _) in text.match_indices(starts) {
            if at >= taken
                && let Some((piece, length)) = markup(&text[at..text.floor_char_boundary(at + LONGEST_MARKUP)])
            {
                cell.add_text(&text[taken..at]);
                match piece {
                    Piece::Text(text) => cell.add_text(&text),
                    piece => cell.0.push(piece),
                }
                taken = at + length;
            }
        }
        cell.add_text(&text[taken..]);
        cell
    }

    pub fn add_text(&mut self, text: &str) {
        match self.0.last_mut() {
            _ if text.is_empty() => {}
            Some(Piece::Text(last)) => *last += &printable(text),
            _ => self.0.push(Piece::Text(printable(text))),
        }
    }

    /// Adds more after a space.
    pub fn append(&mut self, more: Self) {
        if !self.0.is_empty() && !more.0.is_empty() {
            self.add_text(" ");
        }
        self.0.extend(more.0);
    }

    pub fn leads_on(&self) -> bool {
        self.0.iter().any(|piece| !matches!(piece, Piece::Text(_)))
    }

    /// With nothing thrown.
    pub fn text(&self) -> String {
        let written = |piece: &Piece| {
            let (Piece::Text(text) | Piece::Dice { written: text, .. } | Piece::Link(Link { written: text, .. })) =
                piece;
            text.clone()
        };
        self.0.iter().map(written).collect()
    }
}

/// What lies between `open` at the start of the text and the next `close`, and the length of all three.
pub fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, usize)> {
    let (inside, _) = text.strip_prefix(open)?.split_once(close)?;
    Some((inside, open.len() + inside.len() + close.len()))
}

/// The words and the target of `[words](target)`, and its length.
pub fn markdown_link(text: &str) -> Option<(&str, &str, usize)> {
    let (words, length) = enclosed(text, "[", "]").filter(|(words, _)| !words.contains('['))?;
    let (target, more) = enclosed(&text[length..], "(", ")")?;
    Some((words, target, length + more))
}

/// `None` for text with no die in it, such as `{name}`.
pub fn dice_piece(notation: &str, written: &str) -> Option<Piece> {
    let is_die = |pair: &[u8]| matches!(pair, [b'd' | b'D', b'0'..=b'9' | b'%' | b'F' | b'f']);
    let piece = || Piece::Dice { notation: notation.trim().to_owned(), written: printable(written) };
    notation.as_bytes().windows(2).any(is_die).then(piece)
}

fn notes_markup(text: &str) -> Option<(Piece, usize)> {
    if let Some((inside, length)) = enclosed(text, "[[", "]]").or_else(|| enclosed(text, "![[", "]]")) {
        return Some((Piece::Link(link_in_a_vault(inside, &text[..length])), length));
    }
    if let Some((inside, length)) = enclosed(text, "{", "}") {
        return Some((dice_piece(inside, &text[..length])?, length));
    }
    if let Some((words, target, length)) = markdown_link(text) {
        // The path of another note is of no use in a result.
        return (target.contains(".md") && !target.contains("://")).then(|| (Piece::Text(words.to_owned()), length));
    }
    let (code, length) = enclosed(text, "`", "`")?;
    let (thrown, written) = (thrown_by_code(code)?, &text[..length]);
    let piece = match thrown.find('[').filter(|_| thrown.contains("[[") || thrown.contains("](")) {
        Some(at) => {
            thrown_table(thrown.split_at(at), written).map_or_else(|| Piece::Text(written.to_owned()), Piece::Link)
        }
        // Options for showing it follow a bar.
        None => dice_piece(thrown.split('|').next()?.trim_end_matches('\\'), written)?,
    };
    Some((piece, length))
}

/// What follows `dice:` at the start of some code.
pub fn thrown_by_code(code: &str) -> Option<&str> {
    let (keyword, thrown) = code.split_once(':')?;
    ["dice", "dice+", "dice-", "dice-mod"].contains(&&*keyword.trim().to_lowercase()).then(|| thrown.trim())
}

/// `None` where it asks for more than a fixed number of whole rows, as `1d4[[Names]]` and `[[Names]]|Female` do.
fn thrown_table((times, link): (&str, &str), written: &str) -> Option<Link> {
    let (target, length) =
        enclosed(link, "[[", "]]").or_else(|| markdown_link(link).map(|(_, target, length)| (target, length)))?;
    let mut options = link[length..].split(['|', '\\']).map(str::trim).filter(|option| !option.is_empty());
    let times = match times.trim().trim_end_matches(['d', 'D']) {
        "" => 1,
        times => times.parse().ok().filter(|&times| times > 0)?,
    };
    options.all(|option| WAYS_TO_SHOW.contains(&option)).then(|| Link { times, ..link_in_a_vault(target, written) })
}

fn link_in_a_vault(inside: &str, written: &str) -> Link {
    let target = inside.split(['|', '\\']).next().unwrap_or_default().replace("%20", " ").replace(".md#", "#");
    Link { may_name_a_file: true, ..Link::to(target.trim_end_matches(".md"), written) }
}
