//! The user's files, as the window knows them.

use std::path::PathBuf;

use bevy::prelude::*;
use pipfall_rules::Library;

/// Their folder.
#[derive(Resource)]
pub struct Home(pub Option<PathBuf>);

/// The rulesets on offer.
#[derive(Resource, Deref, DerefMut)]
pub struct Games(pub Library);
