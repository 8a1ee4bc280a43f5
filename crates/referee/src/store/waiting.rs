//! Edits that wait for a locked database. They are kept in a file, so that quitting or a crash loses none.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

use super::{edit::JournalEdit, own_files::WAITING_FOLDER};

const FORMAT: u32 = 1;

/// One line of a file.
#[derive(Serialize, Deserialize)]
struct Line<E> {
    format: u32,
    edit: E,
}

/// It stays locked while its edits are this process's to make.
struct HeldFile {
    path: PathBuf,
    file: File,
}

#[derive(Default)]
pub struct WaitingEdits {
    folder: Option<PathBuf>,
    edits: Vec<JournalEdit>,
    adopted: Vec<HeldFile>,
    own: Option<HeldFile>,
}

impl WaitingEdits {
    /// Starts with whatever earlier runs left waiting.
    pub fn open(home: Option<&Path>) -> Self {
        let mut waiting = Self { folder: home.map(|home| home.join(WAITING_FOLDER)), ..Self::default() };
        let files = waiting.folder.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let mut paths: Vec<PathBuf> = files.map(|file| file.path()).collect();
        paths.sort();
        for (held, edits) in paths.into_iter().filter_map(adopt) {
            waiting.adopted.push(held);
            waiting.edits.extend(edits);
        }
        waiting
    }

    /// Oldest first.
    pub fn edits(&self) -> &[JournalEdit] {
        &self.edits
    }

    /// After an error the edit still waits, but only for as long as this process runs.
    pub fn push(&mut self, edit: JournalEdit) -> io::Result<()> {
        let line = serde_json::to_string(&Line { format: FORMAT, edit: &edit })? + "\n";
        self.edits.push(edit);
        let held = match self.own.take() {
            Some(held) => held,
            None => create(self.folder.as_deref().ok_or(io::ErrorKind::NotFound)?)?,
        };
        let file = &mut self.own.insert(held).file;
        file.write_all(line.as_bytes())?;
        file.sync_data()
    }

    /// The edits have been made.
    pub fn clear(&mut self) {
        self.edits.clear();
        for held in self.adopted.drain(..).chain(self.own.take()) {
            // Emptied first, so that nobody who has just opened it makes its edits again.
            let _ = held.file.set_len(0);
            let _ = fs::remove_file(&held.path);
        }
    }
}

fn create(folder: &Path) -> io::Result<HeldFile> {
    fs::create_dir_all(folder)?;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let path = folder.join(format!("{now:015}-{:08x}.jsonl", rand::random::<u32>()));
    let file = File::create_new(&path)?;
    file.lock()?;
    Ok(HeldFile { path, file })
}

/// `None` for a file that a running Pipfall holds, that is still empty, or that this build cannot read.
fn adopt(path: PathBuf) -> Option<(HeldFile, Vec<JournalEdit>)> {
    let file = File::options().read(true).write(true).open(&path).ok().filter(|file| file.try_lock().is_ok())?;
    let mut edits = Vec::new();
    for line in serde_json::Deserializer::from_reader(io::BufReader::new(&file)).into_iter::<Line<JournalEdit>>() {
        match line {
            Ok(line) if line.format == FORMAT => edits.push(line.edit),
            // A crash cut the last line short, so its result was never shown.
            Err(error) if error.is_eof() => break,
            _ => return None,
        }
    }
    (!edits.is_empty()).then_some((HeldFile { path, file }, edits))
}
