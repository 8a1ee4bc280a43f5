//! Plays the dice's real contacts and the reveal's music, on whichever audio device is the default.

mod samples;
mod speaker;

use bevy::prelude::*;
use pipfall_looks::sound::{Cue, SeenImpact, Sound, Strike};
use speaker::Speaker;

use crate::{
    settings::Settings,
    state::{Notices, Waker},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(Update, report_loss).add_systems(PostUpdate, send_sounds);
}

fn start(mut commands: Commands, waker: Res<Waker>) {
    commands.insert_resource(Speaker::start(waker.clone()));
}

fn report_loss(speaker: Res<Speaker>, mut notices: ResMut<Notices>) {
    if speaker.take_loss() {
        let message = "The audio device has gone. Sound returns by itself once there is one.";
        pipfall_common::text::tell(message);
        notices.tell(message.to_owned());
    }
}

fn send_sounds(
    (mut struck, mut cues): (MessageReader<SeenImpact>, MessageReader<Cue>),
    speaker: Res<Speaker>,
    settings: Res<Settings>,
) {
    let blows: Vec<SeenImpact> = struck.read().copied().collect();
    let volume = if settings.muted { 0.0 } else { settings.volume };
    for strike in Strike::from_blows(&blows, volume) {
        speaker.play(Sound::Strike(strike));
    }
    for note in cues.read().flat_map(|cue| cue.notes()).filter(|_| volume > 0.0) {
        speaker.play(Sound::Note(note.at_volume(volume)));
    }
}
