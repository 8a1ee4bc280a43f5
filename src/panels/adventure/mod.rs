//! Adventures in the window: the shelf, a run's scene round the tray, and the last screen.
//!
//! The referee keeps the run. These panels show its page, and send it the player's choices.

mod chart;
mod choices;
mod hero;
mod last_screen;
mod library;
mod picking;
mod scene;
mod shelf;
mod throw_bar;
mod title_page;

use bevy::prelude::*;
pub use hero::show as hero;
pub use last_screen::show as last_screen;
pub use library::{AdventureFiles, AdventureLibrary};
pub use picking::{Picked, follow_the_run};
use pipfall_referee::Stored;
pub use scene::show as scene;
pub use shelf::{Shelf, button, posters, show as shelf};
pub use throw_bar::show as throw_bar;

use crate::{frame::FrameStep, state::Games};

pub fn plugin(app: &mut App) {
    app.init_resource::<AdventureFiles>().init_resource::<Picked>().init_resource::<Shelf>();
    app.add_systems(Update, library::reload.run_if(resource_changed::<Games>).in_set(FrameStep::FollowChanges));
}

pub fn is_in_play(stored: Res<Stored>) -> bool {
    stored.run.is_some()
}
