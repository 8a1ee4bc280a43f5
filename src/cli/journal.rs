//! `pipfall journal`.

use std::path::{Path, PathBuf};

use pipfall_common::{
    folders,
    names::find_named,
    text::{counted, quoted, suggestion, tell},
};
use pipfall_referee::{
    store,
    store::{Campaign, Edit, ExportError, ExportFormat, IfExists, JournalEdit, LostJournal, Store, StoryOptions},
};
use pipfall_rules::Library;
use serde_json::json;

use super::{
    args::{FormatName, JournalCommand},
    one_shot,
    output::{Failure, Output},
};

pub fn run(command: JournalCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    match command {
        JournalCommand::Note { text } => {
            one_shot::edit(Edit::Journal(JournalEdit::AddNote { text: text.join(" "), after: None }), library).map(drop)
        }
        JournalCommand::Export { format, no_throws, private, campaign, output, replace } => {
            let format =
                choose_format(format, output.as_ref(), out.json, StoryOptions { throws: !no_throws, private })?;
            one_shot::take_in_what_waits(library);
            export(store, &choose_campaigns(store, campaign.as_deref())?, format, output, if_exists(replace), out)
        }
        JournalCommand::Backup { file, replace } => {
            one_shot::take_in_what_waits(library);
            let entries = store.back_up_to(&file, if_exists(replace)).map_err(|error| not_written(&file, error))?;
            Ok(if out.json {
                out.json_line(&json!({"format": 1, "file": file.to_string_lossy(), "entries": entries}))
            } else {
                out.text(&format!("Backed up {} to {}", entries_in_words(entries), file.display()))
            }?)
        }
        JournalCommand::Restore { file } => restore(store, file, out),
        JournalCommand::Keep => one_shot::edit(Edit::KeepJournal, library).map(drop),
    }
}

/// Every command ends with this warning, until the user restores a backup or keeps the new journal.
pub fn warn_of_a_lost_journal() {
    if let Some(lost) = folders::home().and_then(|home| LostJournal::find(&home)) {
        tell(&format!("warning: {}", lost.with_commands()));
    }
}

fn if_exists(replace: bool) -> IfExists {
    if replace { IfExists::Replace } else { IfExists::Refuse }
}

fn not_written(path: &Path, error: ExportError) -> Failure {
    match error {
        ExportError::Output(error) => Failure::Other(format!("cannot write {}: {error}", path.display())),
        ExportError::Store(error) => error.into(),
    }
}

fn entries_in_words(entries: i64) -> String {
    counted(entries as usize, "entry", "entries")
}

/// With no `--format`, a file's ending names one.
fn choose_format(
    named: Option<FormatName>,
    output: Option<&PathBuf>,
    json: bool,
    options: StoryOptions,
) -> Result<ExportFormat, Failure> {
    if json && named.is_some_and(|format| format != FormatName::Json) {
        return Err(Failure::BadInput("`--json` and `--format` ask for different things: give one".to_owned()));
    }
    let by_ending = || clap::ValueEnum::from_str(output?.extension()?.to_str()?, true).ok();
    Ok(match named.or(json.then_some(FormatName::Json)).or_else(by_ending) {
        Some(FormatName::Story) => ExportFormat::Story(options),
        Some(FormatName::Html) => ExportFormat::Html(options),
        _ if !options.throws => {
            return Err(Failure::BadInput("`--no-throws` is for `--format story` and `html`".to_owned()));
        }
        Some(FormatName::Csv) => ExportFormat::Csv,
        Some(FormatName::Json) => ExportFormat::Json,
        Some(FormatName::Md) | None => ExportFormat::Markdown,
    })
}

fn choose_campaigns(store: &Store, name: Option<&str>) -> Result<Vec<Campaign>, Failure> {
    let campaigns = store.campaigns_to_export()?;
    let Some(name) = name else { return Ok(campaigns) };
    if let Some(named) = find_named(name, &campaigns, |campaign| &campaign.name)? {
        return Ok(vec![named.clone()]);
    }
    let fix = suggestion(name, campaigns.iter().map(|campaign| campaign.name.as_str()));
    Err(Failure::BadInput(format!("there is no campaign called {}: {fix}", quoted(name))))
}

fn export(
    store: &Store,
    campaigns: &[Campaign],
    format: ExportFormat,
    output: Option<PathBuf>,
    if_exists: IfExists,
    out: &mut Output,
) -> Result<(), Failure> {
    let lost = match output {
        None => store.export(campaigns, format, &mut out.writer)?,
        Some(path) => {
            store.export_to_file(campaigns, format, &path, if_exists).map_err(|error| not_written(&path, error))?
        }
    };
    if lost.is_empty() {
        return Ok(());
    }
    Err(Failure::Other(format!("{lost}. `pipfall journal restore` brings back the best backup")))
}

fn restore(store: &Store, file: Option<PathBuf>, out: &mut Output) -> Result<(), Failure> {
    let home =
        store.folder().ok_or_else(|| Failure::Other("the journal has no folder: set PIPFALL_HOME".to_owned()))?;
    let restored = store::restore(home, file)?;
    restored.warnings.iter().for_each(|warning| tell(&format!("warning: {warning}")));
    let (from, replaced) =
        (restored.from.to_string_lossy(), restored.replaced.as_ref().map(|path| path.to_string_lossy()));
    if out.json {
        return Ok(
            out.json_line(&json!({"format": 1, "file": from, "entries": restored.entries, "replaced": replaced}))?
        );
    }
    out.text(&format!("Restored {} from {from}", entries_in_words(restored.entries)))?;
    Ok(replaced.map_or(Ok(()), |path| out.text(&format!("The journal that it replaced is kept as {path}")))?)
}
