//! Plays the check that the window was opened with.

use bevy::{diagnostic::FrameCount, prelude::*};
use pipfall_referee::{Command, Link};

use super::opening::First;
use crate::state::Current;

/// Frames drawn before the first throw, in which the panels are laid out and the shaders compile.
pub const WARM_UP_FRAMES: u32 = 5;

#[derive(Resource)]
pub struct FirstCheck(pub Option<First>);

pub fn start_when_warm(
    frames: Res<FrameCount>,
    link: Res<Link>,
    mut first: ResMut<FirstCheck>,
    mut current: ResMut<Current>,
) {
    match first.0.take_if(|_| frames.0 >= WARM_UP_FRAMES) {
        Some(First::Throw(check)) => link.send(Command::Throw { ticket: current.expect(), check, release: None }),
        Some(First::Replay(play)) => link.send(Command::Replay { ticket: current.expect(), play }),
        None => {}
    }
}
