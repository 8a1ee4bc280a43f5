//! Plays the dice's real contacts, on whichever audio device is the default.

mod samples;
mod speaker;

use bevy::prelude::*;
use pipfall_looks::sound::{SeenImpact, Strike};
use speaker::Speaker;

use crate::{
    settings::Settings,
    state::{Notices, Waker},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start).add_systems(Update, report_loss).add_systems(PostUpdate, send_strikes);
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

fn send_strikes(mut struck: MessageReader<SeenImpact>, speaker: Res<Speaker>, settings: Res<Settings>) {
    let blows: Vec<SeenImpact> = struck.read().copied().collect();
    let volume = if settings.muted { 0.0 } else { settings.volume };
    for strike in Strike::from_blows(&blows, volume) {
        speaker.strike(strike);
    }
}
