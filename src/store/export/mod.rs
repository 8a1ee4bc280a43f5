//! Writes the journal out as Markdown, CSV or JSON lines. From a damaged database it writes all that can be read.

mod csv;
mod json;
mod markdown;
mod walk;

use std::{
    fs::File,
    io::{self, BufWriter, Write},
};

pub use walk::Lost;

use super::{database::Store, error::StoreError, journal::Campaign};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Markdown,
    Csv,
    Json,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Output(#[from] io::Error),
}

impl Store {
    /// Writes these campaigns one after another, each oldest first.
    pub fn export(&self, campaigns: &[Campaign], format: Format, out: &mut dyn Write) -> Result<Lost, ExportError> {
        if format == Format::Csv {
            csv::write_heading(out)?;
        }
        let mut lost = Lost::default();
        for campaign in campaigns {
            let mut last_day = None;
            for page in self.entries_in_order(campaign.id, &mut lost)?.chunks(walk::PAGE) {
                for entry in self.readable_entries(page, &mut lost)? {
                    match format {
                        Format::Markdown => markdown::write(out, &entry, &campaign.name, &mut last_day)?,
                        Format::Csv => csv::write(out, &entry, &campaign.name)?,
                        Format::Json => json::write(out, entry, &campaign.name)?,
                    }
                }
            }
        }
        out.flush()?;
        Ok(lost)
    }

    pub fn export_to_file(&self, campaigns: &[Campaign], format: Format, file: File) -> Result<Lost, ExportError> {
        let mut out = BufWriter::new(file);
        if format == Format::Csv {
            // Without this mark, a spreadsheet that opens the file misreads accents.
            out.write_all("\u{feff}".as_bytes())?;
        }
        self.export(campaigns, format, &mut out)
    }
}
