//! The system's Open and Save dialogs. No frame waits for one, nor for the file that is then written.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::content::Content;
use crate::{
    panels::job::{Job, finished},
    state::{Home, Waker},
};

/// Nobody cancels sooner than this, so no dialog was shown. The library does not tell the two apart.
const TOO_QUICK: Duration = Duration::from_millis(300);
const NO_DIALOG: &str = "No file dialog could be opened. Install xdg-desktop-portal or zenity.";

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Open(Content),
    /// With the name that is suggested.
    Save(String),
}

/// Puts a question to the player. Tests have one of their own.
#[derive(Resource, Clone)]
pub struct Chooser(pub Arc<dyn Fn(&Question) -> Option<PathBuf> + Send + Sync>);

impl Default for Chooser {
    fn default() -> Self {
        Self(Arc::new(|question| match question {
            Question::Open(content) => {
                let (sought, endings) = content.sought_as();
                let dialog = rfd::FileDialog::new().set_title(format!("Open {sought}"));
                if *content == Content::TableFolder {
                    return dialog.pick_folder();
                }
                dialog.add_filter(endings.join(", "), endings).add_filter("All files", &["*"]).pick_file()
            }
            Question::Save(name) => rfd::FileDialog::new().set_title("Save as").set_file_name(name).save_file(),
        }))
    }
}

pub enum Outcome {
    Chosen(PathBuf, Content),
    /// A message, good or bad.
    Said(Result<String, String>),
    Cancelled,
}

#[derive(Resource, Default)]
pub struct Asking(Option<Job<Outcome>>);

impl Asking {
    pub fn outcome(&mut self) -> Option<Outcome> {
        finished(&mut self.0)
    }
}

#[derive(SystemParam)]
pub struct Dialogs<'w> {
    asking: ResMut<'w, Asking>,
    chooser: Res<'w, Chooser>,
    waker: Res<'w, Waker>,
    pub(super) home: Res<'w, Home>,
}

impl Dialogs<'_> {
    pub fn open(&mut self, content: Content) {
        self.ask(Question::Open(content), move |path| Outcome::Chosen(path, content));
    }

    /// `write` is given the path that the player chose, and gives a message.
    pub(super) fn save(
        &mut self,
        name: &str,
        ending: &str,
        write: impl FnOnce(&Path) -> Result<String, String> + Send + 'static,
    ) {
        let stem: String =
            name.chars().take(50).map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        self.ask(Question::Save(format!("{stem}.{ending}")), |path| Outcome::Said(write(&path)));
    }

    /// One goes at a time, so a second click does nothing.
    fn ask(&mut self, question: Question, then: impl FnOnce(PathBuf) -> Outcome + Send + 'static) {
        let chooser = self.chooser.clone();
        let work = move || match (Instant::now(), chooser.0(&question)) {
            (_, Some(path)) => then(path),
            (asked, None) if asked.elapsed() < TOO_QUICK => Outcome::Said(Err(NO_DIALOG.to_owned())),
            _ => Outcome::Cancelled,
        };
        self.asking.0.get_or_insert_with(|| Job::start(&self.waker, work));
    }
}
