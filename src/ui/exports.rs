//! Writes the journal or a character to a new file in `exports/`, in the background.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::job::{Job, finished};
use crate::{
    client::{Home, Notices, Waker},
    folders::unused_path,
    rules::Sheet,
    store::{Campaign, Format, Store, sheet_file},
};

/// It ends with a message, good or bad.
#[derive(Resource, Default)]
pub struct Exporting(Option<Job<Result<String, String>>>);

#[derive(SystemParam)]
pub struct Exports<'w> {
    exporting: ResMut<'w, Exporting>,
    home: Res<'w, Home>,
    waker: Res<'w, Waker>,
}

impl Exports<'_> {
    /// One goes at a time.
    pub fn is_busy(&self) -> bool {
        self.exporting.0.is_some()
    }

    pub fn journal(&mut self, campaign: Campaign, format: Format, ending: &'static str) {
        let home = self.home.0.clone();
        self.exporting.0 = Some(Job::start(&self.waker, move || {
            let failed = |error: &dyn std::fmt::Display| format!("The journal could not be exported: {error}");
            let (path, file) = new_file(home.as_deref(), &campaign.name, ending).map_err(|error| failed(&error))?;
            let written = Store::new(home).export_to_file(&[campaign], format, file);
            let lost = written.inspect_err(|_| _ = fs::remove_file(&path)).map_err(|error| failed(&error))?;
            let exported = format!("Exported to {}", path.display());
            if lost.is_empty() { Ok(exported) } else { Err(format!("{exported}, but {lost}.")) }
        }));
    }

    pub fn character(&mut self, sheet: &Sheet) {
        let (home, sheet) = (self.home.0.clone(), sheet.clone());
        self.exporting.0 = Some(Job::start(&self.waker, move || {
            let failed = |error| format!("{} could not be exported: {error}", sheet.name);
            let (path, mut file) = new_file(home.as_deref(), &sheet.name, "ron").map_err(failed)?;
            file.write_all(sheet_file::write(&sheet).as_bytes()).map_err(failed)?;
            Ok(format!("Exported to {}", path.display()))
        }));
    }
}

pub fn report_when_done(mut exporting: ResMut<Exporting>, mut notices: ResMut<Notices>) {
    match finished(&mut exporting.0) {
        Some(Ok(message)) => notices.tell(message),
        Some(Err(message)) => notices.warn(message),
        None => {}
    }
}

fn new_file(home: Option<&Path>, name: &str, ending: &str) -> io::Result<(PathBuf, File)> {
    let folder = home.ok_or(io::ErrorKind::NotFound)?.join("exports");
    fs::create_dir_all(&folder)?;
    let stem: String =
        name.chars().take(50).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    let path = unused_path(|number| folder.join(format!("{stem}-{number}.{ending}")))?;
    let file = File::create_new(&path)?;
    Ok((path, file))
}
