//! The endless sound that a device plays: silence, until a strike comes.

use std::{sync::mpsc::Receiver, time::Duration};

use pipfall_looks::sound::{Mixer, SAMPLE_RATE, Strike};
use rodio::{ChannelCount, SampleRate, Source};

/// Frames between two looks at the queue: about 1 ms.
const BLOCK: usize = 48;

pub struct Samples {
    queue: Receiver<Strike>,
    mixer: Mixer,
    block: [[f32; 2]; BLOCK],
    next: usize,
}

impl Samples {
    pub fn new(queue: Receiver<Strike>) -> Self {
        Self { queue, mixer: Mixer::default(), block: [[0.0; 2]; BLOCK], next: 0 }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.queue.try_iter().for_each(|strike| self.mixer.strike(strike));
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
