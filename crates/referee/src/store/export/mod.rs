//! Writes the journal out as Markdown, CSV, JSON lines, a story or a page. From a damaged database it writes all that can be read.

mod csv;
mod json;
mod markdown;
mod page;
mod story;
mod telling;
mod walk;

use std::{
    io::{self, BufWriter, Write},
    path::Path,
};

pub use walk::UnreadEntries;

use super::{database::Store, error::StoreError, journal::Campaign, own_files::IfExists};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportFormat {
    Markdown,
    Csv,
    Json,
    /// Markdown that reads as a story.
    Story(StoryOptions),
    /// The same as an HTML page.
    Html(StoryOptions),
}

/// A story is for sharing, so it leaves out more than the other formats do. Chat's throws are never in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoryOptions {
    /// Whether throws and changes are told between the prose. Table results are told even without this.
    pub throws: bool,
    /// Whether private entries and hidden DCs are kept.
    pub private: bool,
}

impl Default for StoryOptions {
    fn default() -> Self {
        Self { throws: true, private: false }
    }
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
    pub fn export(
        &self,
        campaigns: &[Campaign],
        format: ExportFormat,
        out: &mut dyn Write,
    ) -> Result<UnreadEntries, ExportError> {
        match (format, campaigns) {
            (ExportFormat::Csv, _) => csv::write_heading(out)?,
            (ExportFormat::Html(_), [only]) => page::write_head(out, &only.name)?,
            (ExportFormat::Html(_), _) => page::write_head(out, "Journal")?,
            _ => {}
        }
        let mut lost = UnreadEntries::default();
        let write_passage = if matches!(format, ExportFormat::Html(_)) { page::write } else { story::write };
        for campaign in campaigns {
            let (mut last_day, mut left_out) = (None, 0);
            let ids = self.entries_in_order(campaign.id, &mut lost)?;
            match format {
                ExportFormat::Story(_) if !ids.is_empty() => story::write_title(out, &campaign.name)?,
                ExportFormat::Html(_) if !ids.is_empty() => page::write_title(out, &campaign.name)?,
                _ => {}
            }
            for ids in ids.chunks(walk::PAGE) {
                for entry in self.readable_entries(ids, &mut lost)? {
                    match format {
                        ExportFormat::Markdown => markdown::write(out, &entry, &campaign.name, &mut last_day)?,
                        ExportFormat::Csv => csv::write(out, &entry, &campaign.name)?,
                        ExportFormat::Json => json::write(out, &entry, &campaign.name)?,
                        ExportFormat::Story(options) | ExportFormat::Html(options) => {
                            let passages = story::passages(&entry, options);
                            if entry.audience.is_secret() && !options.private {
                                left_out += usize::from(!passages.is_empty());
                            } else {
                                passages.iter().try_for_each(|passage| write_passage(out, passage))?;
                            }
                        }
                    }
                }
            }
            story::note_on_left_out(left_out).iter().try_for_each(|note| write_passage(out, note))?;
        }
        if matches!(format, ExportFormat::Html(_)) {
            page::write_end(out)?;
        }
        out.flush()?;
        Ok(lost)
    }

    /// Exports to a file that the user has named.
    pub fn export_to_file(
        &self,
        campaigns: &[Campaign],
        format: ExportFormat,
        path: &Path,
        if_exists: IfExists,
    ) -> Result<UnreadEntries, ExportError> {
        self.write_users_file(path, if_exists, |draft| {
            let mut out = BufWriter::new(draft);
            if format == ExportFormat::Csv {
                // Without this mark, a spreadsheet that opens the file misreads accents.
                out.write_all("\u{feff}".as_bytes())?;
            }
            self.export(campaigns, format, &mut out)
        })
    }
}
