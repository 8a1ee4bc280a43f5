//! The system's Open and Save dialogs. No frame waits for one, nor for the file that is then written.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, platform::cell::SyncCell, prelude::*};

use super::content::Content;
use crate::{
    panels::job::{Job, finished},
    state::{Home, Waker},
};

/// The library gives the same answer for Cancel as for a dialog that could not open. Nobody cancels sooner than this.
const TOO_QUICK: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, PartialEq)]
pub enum DialogRequest {
    Open(Content),
    /// Holds the file name to suggest.
    Save(String),
}

/// Shows a dialog, and gives the path that was chosen. Tests replace it with one that answers at once.
#[derive(Resource, Clone)]
pub struct Chooser(pub Arc<dyn Fn(&DialogRequest) -> Option<PathBuf> + Send + Sync>);

impl Default for Chooser {
    fn default() -> Self {
        Self(Arc::new(|request| match request {
            DialogRequest::Open(content) => {
                let (sought, endings) = content.sought_as();
                let dialog = rfd::FileDialog::new().set_title(format!("Open {sought}"));
                if *content == Content::TableFolder {
                    return dialog.pick_folder();
                }
                dialog.add_filter(endings.join(", "), endings).add_filter("All files", &["*"]).pick_file()
            }
            DialogRequest::Save(name) => rfd::FileDialog::new().set_title("Save as").set_file_name(name).save_file(),
        }))
    }
}

pub enum DialogOutcome {
    Chosen(PathBuf, Content),
    /// A message, good or bad.
    Message(Result<String, String>),
    Cancelled,
    /// This desktop has no file dialog, so the player is to type the path.
    NoDialog(PathQuestion),
}

/// What a dialog asks, and what is then done with the path.
pub struct PathQuestion {
    pub request: DialogRequest,
    then: SyncCell<Box<dyn FnOnce(PathBuf) -> DialogOutcome + Send>>,
}

#[derive(Resource, Default)]
pub struct OpenDialog(Option<Job<DialogOutcome>>);

impl OpenDialog {
    pub fn outcome(&mut self) -> Option<DialogOutcome> {
        finished(&mut self.0)
    }
}

#[derive(SystemParam)]
pub struct Dialogs<'w> {
    open_dialog: ResMut<'w, OpenDialog>,
    chooser: Res<'w, Chooser>,
    waker: Res<'w, Waker>,
    pub(super) home: Res<'w, Home>,
}

impl Dialogs<'_> {
    pub fn open(&mut self, content: Content) {
        self.ask(DialogRequest::Open(content), move |path| DialogOutcome::Chosen(path, content));
    }

    /// Asks where to save. `write` then writes the file there, and gives a message for the player.
    pub(super) fn save(
        &mut self,
        name: &str,
        ending: &str,
        write: impl FnOnce(&Path) -> Result<String, String> + Send + 'static,
    ) {
        let stem: String =
            name.chars().take(50).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        self.ask(DialogRequest::Save(format!("{stem}.{ending}")), |path| DialogOutcome::Message(write(&path)));
    }

    /// Goes on as if a dialog had given this path.
    pub(super) fn answer(&mut self, question: PathQuestion, path: PathBuf) {
        self.open_dialog.0 = Some(Job::start(&self.waker, move || SyncCell::to_inner(question.then)(path)));
    }

    /// Opens a dialog on another thread. While one is open, a second click does nothing.
    fn ask(&mut self, request: DialogRequest, then: impl FnOnce(PathBuf) -> DialogOutcome + Send + 'static) {
        let chooser = self.chooser.clone();
        let work = move || match (Instant::now(), chooser.0(&request)) {
            (_, Some(path)) => then(path),
            (asked, None) if asked.elapsed() < TOO_QUICK => {
                DialogOutcome::NoDialog(PathQuestion { request, then: SyncCell::new(Box::new(then)) })
            }
            _ => DialogOutcome::Cancelled,
        };
        self.open_dialog.0.get_or_insert_with(|| Job::start(&self.waker, work));
    }
}
