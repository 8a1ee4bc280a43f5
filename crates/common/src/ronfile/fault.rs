//! What is wrong with a file, and how that is shown.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::text::{counted, is_unprintable, printable};

/// The most faults that are listed for one file. More would bury the first ones, which often cause the rest.
const MOST_SHOWN: usize = 30;

/// One thing wrong, at a range of bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub span: Range<usize>,
    pub message: String,
    pub fix: String,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { span, message: message.into(), fix: fix.into() }
    }
}

/// Everything wrong with one file.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct FileError {
    pub file: String,
    pub faults: Vec<PlacedFault>,
    /// How many more were found than are listed.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct PlacedFault {
    pub message: String,
    pub fix: String,
    #[serde(flatten)]
    pub place: Option<FaultPlace>,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct FaultPlace {
    pub line: usize,
    pub column: usize,
    pub text: String,
    #[serde(skip)]
    marked: Range<usize>,
}

impl FaultPlace {
    fn find(source: &str, span: &Range<usize>) -> Self {
        let start = source.floor_char_boundary(span.start);
        let line_start = source[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |at| start + at);
        let end = source.floor_char_boundary(span.end).clamp(start, line_end);
        let before = printable(&source[line_start..start]);
        let inside = printable(&source[start..end]);
        let after: String = source[end..line_end].chars().take(200).filter(|&c| !is_unprintable(c)).collect();
        Self {
            line: source[..start].matches('\n').count() + 1,
            column: before.chars().count() + 1,
            marked: before.len()..before.len() + inside.len(),
            text: before + &inside + &after,
        }
    }
}

impl FileError {
    pub fn new(file: &str, source: &str, mut faults: Vec<Fault>) -> Self {
        faults.sort_by_key(|fault| fault.span.start);
        faults.dedup();
        let more = faults.len().saturating_sub(MOST_SHOWN);
        let faults = faults.iter().take(MOST_SHOWN).map(|fault| PlacedFault {
            message: printable(&fault.message),
            fix: printable(&fault.fix),
            place: Some(FaultPlace::find(source, &fault.span)),
        });
        Self { file: printable(file), faults: faults.collect(), more }
    }

    pub fn whole_file(file: &str, message: &str) -> Self {
        let fault = PlacedFault { message: printable(message), fix: String::new(), place: None };
        Self { file: printable(file), faults: vec![fault], more: 0 }
    }

    /// The first fault on one line.
    pub fn summary(&self) -> String {
        let Some(first) = self.faults.first() else { return self.file.clone() };
        let place = first.place.as_ref().map(|at| format!(":{}:{}", at.line, at.column)).unwrap_or_default();
        let fix = if first.fix.is_empty() { String::new() } else { format!("; {}", first.fix) };
        let others = match self.faults.len() + self.more - 1 {
            0 => String::new(),
            count => format!(" ({})", counted(count, "more fault", "more faults")),
        };
        format!("{}{place}: {}{fix}{others}", self.file, first.message)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for fault in &self.faults {
            let Some(place) = &fault.place else {
                writeln!(out, "error: {}: {}", self.file, fault.message)?;
                continue;
            };
            let snippet = Snippet::source(&place.text)
                .line_start(place.line)
                .path(&self.file)
                .annotation(AnnotationKind::Primary.span(place.marked.clone()));
            let mut group = Level::ERROR.primary_title(&fault.message).element(snippet);
            if !fault.fix.is_empty() {
                group = group.element(Level::HELP.message(&fault.fix));
            }
            writeln!(out, "{}\n", Renderer::plain().render(&[group]))?;
        }
        if self.more > 0 {
            writeln!(out, "… and {} more", self.more)?;
        }
        Ok(())
    }
}
