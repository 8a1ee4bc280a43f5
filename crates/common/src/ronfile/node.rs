//! Walks a RON document field by field.
//!
//! A derived `Deserialize` stops at the first fault and forgets where values stood. Here `ron` splits each
//! record or list into raw slices of the source, so that reading goes on past a fault and knows every place.

use std::{
    cell::RefCell,
    fmt,
    ops::{Range, RangeInclusive},
};

use ron::value::RawValue;
use serde::{Deserialize, de};

use super::{Fault, FileError};
use crate::text::{closest, folded, quoted, suggestion};

/// Reads `source`, a record whose `format` is at most `newest_format`. Any fault fails the whole file.
pub fn read<T>(
    file: &str,
    source: &str,
    newest_format: i64,
    read_root: impl FnOnce(&mut Record<'_>) -> Option<T>,
) -> Result<T, FileError> {
    if source.trim().is_empty() {
        return Err(FileError::whole_file(file, "the file is empty"));
    }
    // `ron` refuses a comment on the last line unless a line break ends it.
    let source = &if source.ends_with('\n') { source.to_owned() } else { format!("{source}\n") };
    let root = ron::from_str::<&RawValue>(source)
        .map_err(|error| FileError::new(file, source, vec![syntax_fault(source, &error)]))?;
    let faults = RefCell::new(Vec::new());
    let root = Node { source, faults: &faults, raw: root.trim().get_ron() };
    let value = root.record(|record| {
        let format = record.need("format");
        if let Some(node) = format
            && let Some(version) = node.number(1..=i64::MAX)
            && version > newest_format
        {
            node.fault(format!("format {version} is newer than this Pipfall reads"), "update Pipfall");
            record.entries.clear();
            return None;
        }
        read_root(record)
    });
    match (value, faults.take()) {
        (Some(value), faults) if faults.is_empty() => Ok(value),
        (_, faults) => Err(FileError::new(file, source, faults)),
    }
}

fn syntax_fault(source: &str, error: &ron::error::SpannedError) -> Fault {
    let end = error.span.end;
    let line_start: usize = source.split_inclusive('\n').take(end.line.saturating_sub(1)).map(str::len).sum();
    let column: usize = source[line_start..].chars().take(end.col.saturating_sub(1)).map(char::len_utf8).sum();
    let at = line_start + column;
    let fix = match &error.code {
        _ if source[at..].starts_with(['“', '”', '‘', '’', '\'']) => {
            "write text between straight double quotes: \"like this\""
        }
        _ if source[at..].starts_with('#') => "a comment starts with //",
        ron::Error::ExpectedComma => "put a comma after the item before this, or close its bracket",
        ron::Error::ExpectedMapColon => "write a field as `name: value`",
        ron::Error::ExpectedStringEnd => "close the text with \"",
        ron::Error::ExceededRecursionLimit => "brackets are nested too deep",
        ron::Error::TrailingCharacters => "the whole file goes inside one pair of brackets: ( … )",
        _ => "look here and just before for a missing comma, quote or bracket",
    };
    let message = match &error.code {
        ron::Error::ExceededRecursionLimit => "the file is nested past the limit".to_owned(),
        code => code.to_string().chars().take(200).collect(),
    };
    Fault::new(at..at + 1, message, fix)
}

/// One value in the document, not yet read as any type.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    source: &'a str,
    faults: &'a RefCell<Vec<Fault>>,
    raw: &'a str,
}

impl<'a> Node<'a> {
    pub fn span(self) -> Range<usize> {
        let start = self.raw.as_ptr().addr() - self.source.as_ptr().addr();
        start..start + self.raw.len()
    }

    pub fn raw(self) -> &'a str {
        self.raw
    }

    pub fn fault(self, message: impl Into<String>, fix: impl Into<String>) {
        self.faults.borrow_mut().push(Fault::new(self.span(), message, fix));
    }

    /// Reports a fault whose span counts from the start of this string's own text.
    pub fn fault_inside(self, mut fault: Fault) {
        let whole = self.span();
        let verbatim = self.raw.starts_with('"') && !self.raw.contains('\\');
        fault.span =
            if verbatim { whole.start + 1 + fault.span.start..whole.start + 1 + fault.span.end } else { whole };
        self.faults.borrow_mut().push(fault);
    }

    fn parse<T: Deserialize<'a>>(self, wanted: &str, example: &str) -> Option<T> {
        let parsed = ron::from_str(self.raw).ok();
        if parsed.is_none() {
            let found = self.raw.lines().next().unwrap_or_default();
            self.fault(format!("expected {wanted}, found {}", quoted(found)), format!("write it like {example}"));
        }
        parsed
    }

    fn child(self, value: &'a RawValue) -> Self {
        Self { raw: value.trim().get_ron(), ..self }
    }

    pub fn string(self) -> Option<String> {
        self.parse("text in quotes", "\"this\"")
    }

    /// Text for people to read, on one line.
    pub fn prose(self) -> Option<String> {
        Some(crate::text::printable(&self.string()?).split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn truth(self) -> Option<bool> {
        self.parse("true or false", "true, with no quotes")
    }

    pub fn number(self, range: RangeInclusive<i64>) -> Option<i64> {
        self.within(self.parse("a whole number", "3, with no quotes")?, &range)
    }

    pub fn decimal(self, range: RangeInclusive<f32>) -> Option<f32> {
        self.within(self.parse("a number", "0.5, with no quotes")?, &range)
    }

    fn within<T: PartialOrd + fmt::Display>(self, value: T, range: &RangeInclusive<T>) -> Option<T> {
        if range.contains(&value) {
            return Some(value);
        }
        self.fault(format!("{value} is out of range"), format!("use {} to {}", range.start(), range.end()));
        None
    }

    /// One of a few bare words, such as `Switch`.
    pub fn word<T: Copy>(self, options: &[(&str, T)]) -> Option<T> {
        let word = self.raw.trim_matches('"');
        let found = options.iter().find(|(name, _)| folded(name) == folded(word));
        if found.is_none() {
            self.fault(
                format!("{} is not known here", quoted(word)),
                suggestion(word, options.iter().map(|(name, _)| *name)),
            );
        }
        found.map(|&(_, value)| value)
    }

    /// A colour written `"#rrggbb"`.
    pub fn colour(self) -> Option<[u8; 3]> {
        let text = self.string()?;
        let digits = text.trim().trim_start_matches('#');
        let well_formed = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let Some([_, red, green, blue]) =
            u32::from_str_radix(digits, 16).ok().filter(|_| well_formed).map(u32::to_be_bytes)
        else {
            self.fault(format!("{} is not a colour", quoted(&text)), "write six hex digits, like \"#d9a441\"");
            return None;
        };
        Some([red, green, blue])
    }

    pub fn list(self, most: usize) -> Vec<Self> {
        let items: Vec<&RawValue> = self.parse("a list", "[first, second]").unwrap_or_default();
        if items.len() > most {
            self.fault(format!("this list has {} items, past the limit of {most}", items.len()), "remove some");
        }
        items.into_iter().take(most).map(|item| self.child(item)).collect()
    }

    /// The fields of a record whose names are the author's own.
    pub fn entries(self) -> Option<Vec<(String, Self)>> {
        let Entries(entries) = self.parse("fields in brackets", "(name: value, other: value)")?;
        Some(entries.into_iter().map(|(name, value)| (name, self.child(value))).collect())
    }

    /// Reads a record, then reports the fields that `read` did not ask for and those that it missed.
    pub fn record<T>(self, read: impl FnOnce(&mut Record<'a>) -> Option<T>) -> Option<T> {
        let mut record = Record { node: self, entries: self.entries()?, known: Vec::new(), missing: Vec::new() };
        let value = read(&mut record);
        record.finish();
        value
    }
}

pub struct Record<'a> {
    pub node: Node<'a>,
    entries: Vec<(String, Node<'a>)>,
    known: Vec<&'static str>,
    missing: Vec<&'static str>,
}

impl<'a> Record<'a> {
    pub fn get(&mut self, name: &'static str) -> Option<Node<'a>> {
        self.known.push(name);
        self.entries.iter().find(|(key, _)| key == name).map(|&(_, node)| node)
    }

    pub fn need(&mut self, name: &'static str) -> Option<Node<'a>> {
        let node = self.get(name);
        if node.is_none() {
            self.missing.push(name);
        }
        node
    }

    pub fn prose(&mut self, name: &'static str) -> Option<String> {
        self.get(name).and_then(Node::prose)
    }

    pub fn is_set(&mut self, name: &'static str) -> bool {
        self.get(name).and_then(Node::truth).unwrap_or(false)
    }

    pub fn list(&mut self, name: &'static str, most: usize) -> Vec<Node<'a>> {
        self.get(name).map(|node| node.list(most)).unwrap_or_default()
    }

    fn finish(mut self) {
        /// The most fields that are looked at, which is enough to fill a report. A hostile file could have a hundred thousand.
        const MOST_EXAMINED: usize = 200;
        let mut faults = self.node.faults.borrow_mut();
        for (index, (name, value)) in self.entries.iter().enumerate().take(MOST_EXAMINED) {
            let value_start = value.span().start;
            let start = self.node.source[..value_start].rfind(name.as_str()).unwrap_or(value_start);
            let span = start..start + name.len();
            if !self.known.contains(&name.as_str()) {
                // A misspelt field is one fault, not an unknown field and a missing one.
                let meant = closest(name, self.known.iter().copied());
                self.missing.retain(|&missing| Some(missing) != meant);
                faults.push(Fault::new(
                    span,
                    format!("unknown field {}", quoted(name)),
                    suggestion(name, self.known.iter().copied()),
                ));
            } else if self.entries[..index].iter().any(|(earlier, _)| earlier == name) {
                faults.push(Fault::new(span, format!("the field `{name}` is given twice"), "remove one of them"));
            }
        }
        let start = self.node.span().start;
        for name in &self.missing {
            faults.push(Fault::new(
                start..start + 1,
                format!("the field `{name}` is missing"),
                format!("add `{name}: …,` inside these brackets"),
            ));
        }
    }
}

struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: de::Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'a> de::Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("fields in brackets")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_map<A: de::MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
