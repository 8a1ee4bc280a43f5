//! Throws or replays the check that the command line asked for, once the window is ready.

use bevy::{diagnostic::FrameCount, prelude::*};
use pipfall_referee::{Command, Link, RunCommand};

use super::options::FirstThrow;
use crate::state::Current;

/// Frames drawn before the first throw, in which the panels are laid out and the shaders compile.
pub const WARM_UP_FRAMES: u32 = 5;

#[derive(Resource)]
pub struct PendingFirstThrow(pub Option<FirstThrow>);

pub fn start_when_warm(
    frames: Res<FrameCount>,
    link: Res<Link>,
    mut first: ResMut<PendingFirstThrow>,
    mut current: ResMut<Current>,
) {
    match first.0.take_if(|_| frames.0 >= WARM_UP_FRAMES) {
        Some(FirstThrow::Throw(check)) => link.send(Command::Throw { ticket: current.expect(), check, release: None }),
        Some(FirstThrow::Replay(play)) => link.send(Command::Replay { ticket: current.expect(), play }),
        Some(FirstThrow::Adventure { adventure, hero }) => {
            link.send(Command::Run(RunCommand::Start { adventure, hero }))
        }
        None => {}
    }
}
