//! Which game is played: its name over the left column, and the chooser.

mod chooser;
mod first_check;
mod header;
mod picture;
mod poster;

use bevy::prelude::*;
pub use chooser::{GameChooser, show as chooser};
pub use header::show as header;
pub use picture::GamePicture;
pub use poster::{Poster, PosterSize, grid as poster_grid};

use crate::frame::FrameStep;

pub fn plugin(app: &mut App) {
    app.init_resource::<GameChooser>().init_resource::<first_check::AwaitedParty>();
    app.add_systems(Update, first_check::set_up.in_set(FrameStep::FollowChanges));
}
