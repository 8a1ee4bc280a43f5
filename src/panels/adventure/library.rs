//! The adventures that can be played. They are read when they are first needed, and again whenever a file is saved.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use pipfall_adventures::{Adventure, Adventures};
use pipfall_common::ronfile::FileError;
use pipfall_referee::{Command, Link, RunCommand, Stored};

use crate::state::{Games, Home, Notices};

#[derive(Resource, Default)]
pub struct AdventureFiles(Option<Adventures>);

impl AdventureFiles {
    pub fn problems(&self) -> &[FileError] {
        self.0.as_ref().map_or(&[], |adventures| &adventures.problems)
    }
}

#[derive(SystemParam)]
pub struct AdventureLibrary<'w> {
    pub files: ResMut<'w, AdventureFiles>,
    games: Res<'w, Games>,
    home: Res<'w, Home>,
}

impl AdventureLibrary<'_> {
    pub fn list(&mut self) -> Vec<Arc<Adventure>> {
        let adventures = self.files.0.get_or_insert_with(|| Adventures::open(self.home.0.clone(), &self.games));
        adventures.list().iter().map(|listed| listed.adventure.clone()).collect()
    }

    pub fn find(&mut self, id: &str) -> Option<Arc<Adventure>> {
        self.list().into_iter().find(|adventure| adventure.id == id)
    }
}

/// Reads the files again. The run in play moves to the edited version of its adventure, if it still fits that.
pub fn reload(mut library: AdventureLibrary, (stored, link): (Res<Stored>, Res<Link>), mut notices: ResMut<Notices>) {
    let Some(adventures) = &mut library.files.0 else { return };
    let run = stored.run.as_ref().map(|in_play| &in_play.run);
    let version = |adventures: &Adventures| Some(adventures.find(&run?.adventure.id).ok()?.adventure.clone());
    let before = version(adventures);
    adventures.reload(&library.games);
    let is_new = |edited: &Arc<Adventure>| before.as_ref().is_none_or(|before| !Arc::ptr_eq(before, edited));
    let Some((run, edited)) = run.zip(version(adventures).filter(is_new)) else { return };
    if run.carried_over(edited.clone()).is_some() {
        link.send(Command::Run(RunCommand::FollowEdit(edited)));
    } else {
        notices.tell("The edit changes what this run has already played, so it shows in the next run.".to_owned());
    }
}
