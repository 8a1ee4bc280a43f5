//! What a command prints, and how it can fail.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};
use pipfall_adventures::Unsolved;
use pipfall_common::{names::AmbiguousName, ronfile::FileError, text::counted};
use pipfall_referee::store::{ExportError, StoreError};
use pipfall_rules::CheckError;
use serde_json::json;

const BAR_WIDTH: usize = 30;

#[derive(Debug)]
pub enum Failure {
    BadInput(String),
    /// Already in the form of a report.
    BadFile(String),
    Output(io::Error),
    Other(String),
}

impl From<CheckError> for Failure {
    fn from(error: CheckError) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<AmbiguousName> for Failure {
    fn from(error: AmbiguousName) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::BadFile(error.to_string())
    }
}

impl From<Unsolved> for Failure {
    fn from(error: Unsolved) -> Self {
        match error {
            Unsolved::Faulty(faults) => faults.into(),
            Unsolved::Refused(_) => Self::BadInput(error.to_string()),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused(message) => Self::BadInput(message),
            StoreError::Locked(message) | StoreError::Unavailable(message) => Self::Other(message),
        }
    }
}

impl From<ExportError> for Failure {
    fn from(error: ExportError) -> Self {
        match error {
            ExportError::Store(error) => error.into(),
            ExportError::Output(error) => error.into(),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Standard output, for people or as JSON lines.
pub struct Output {
    pub writer: io::BufWriter<io::Stdout>,
    pub json: bool,
}

impl Output {
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.writer, value)?;
        writeln!(self.writer)
    }

    pub fn text(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.writer, "{}", text.trim_end())
    }

    /// Prints the file that defines `id`, with nothing in it that a terminal would act on.
    pub fn file_text(&mut self, id: &str, source: &str) -> io::Result<()> {
        if self.json {
            return self.json_line(&json!({"format": 1, "id": id, "text": source}));
        }
        self.text(&source.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " "))
    }

    /// Gives the report of a file's faults, for standard error. With `--json`, they are printed too.
    pub fn faults_of_a_file(&mut self, file: &str, error: &FileError) -> io::Result<String> {
        if self.json {
            self.json_line(&json!({"format": 1, "file": file, "ok": false, "faults": error.faults}))?;
        }
        Ok(format!("{error}{file}: {}", counted(error.faults.len() + error.more, "fault", "faults")))
    }
}

/// A share from 0 to 1 as a bar, padded to a fixed width.
pub fn bar(share: f64) -> String {
    let eighths = (share * BAR_WIDTH as f64 * 8.0).round() as usize;
    format!("{:<BAR_WIDTH$}", "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8])
}

/// It draws on standard error, and only where that is a terminal.
pub fn progress_bar(length: u64, unit: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left"));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
