//! Plays the dice's real contacts, through one synthesised source that lasts as long as the window.

mod mixer;
#[cfg(test)]
mod tests;
mod timbre;
mod voice;

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source},
    prelude::*,
};
use mixer::{Mixer, SAMPLE_RATE, Strike};

use crate::{client::Struck, store::Settings};

/// With no audio device nothing drains the queue, and further strikes are dropped.
const QUEUE: usize = 128;
/// Frames between two looks at the queue: about 1 ms.
const BLOCK: usize = 48;

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clatter>().add_systems(Startup, start).add_systems(PostUpdate, send_strikes);
}

#[derive(Asset, TypePath)]
struct Clatter(Arc<Mutex<Receiver<Strike>>>);

#[derive(Resource)]
struct Strikes(SyncSender<Strike>);

fn start(mut commands: Commands, mut sources: ResMut<Assets<Clatter>>) {
    let (sender, receiver) = sync_channel(QUEUE);
    commands.insert_resource(Strikes(sender));
    commands.spawn((Name::new("Sound"), AudioPlayer(sources.add(Clatter(Arc::new(Mutex::new(receiver)))))));
}

fn send_strikes(mut struck: MessageReader<Struck>, strikes: Res<Strikes>, settings: Res<Settings>) {
    let blows: Vec<Struck> = struck.read().copied().collect();
    let volume = if settings.muted { 0.0 } else { settings.volume };
    for strike in Strike::from_blows(&blows, volume) {
        let _ = strikes.0.try_send(strike);
    }
}

struct Samples {
    queue: Arc<Mutex<Receiver<Strike>>>,
    mixer: Mixer,
    block: [[f32; 2]; BLOCK],
    next: usize,
}

impl Decodable for Clatter {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples { queue: self.0.clone(), mixer: Mixer::default(), block: [[0.0; 2]; BLOCK], next: 0 }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            if let Ok(queue) = self.queue.try_lock() {
                queue.try_iter().for_each(|strike| self.mixer.strike(strike));
            }
            self.mixer.fill(&mut self.block);
        }
        let sample = self.block[self.next / 2][self.next % 2];
        self.next = (self.next + 1) % (2 * BLOCK);
        Some(sample)
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
