//! The endless sound that a device plays: silence, until there is something to play.

use std::{sync::mpsc::Receiver, time::Duration};

use pipfall_looks::sound::{Mixer, SAMPLE_RATE, Sound};
use rodio::{ChannelCount, SampleRate, Source};

/// How many frames the device asks for at a time: about 11 ms.
///
/// Strikes that are sent while one buffer plays all start with the next. So a buffer must be shorter than a step of the
/// physics, or the clicks of several steps fall together. Rodio's default is four times as long.
pub const DEVICE_BUFFER_FRAMES: u32 = 512;
/// How many frames are mixed at a time: about 1 ms.
const BLOCK: usize = 48;

/// Stereo samples, left and right in turn.
pub struct Samples {
    queue: Receiver<Sound>,
    mixer: Mixer,
    block: [[f32; 2]; BLOCK],
    /// The index of the next sample to play from `block`.
    next: usize,
}

impl Samples {
    pub fn new(queue: Receiver<Sound>) -> Self {
        Self { queue, mixer: Mixer::default(), block: [[0.0; 2]; BLOCK], next: 0 }
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.queue.try_iter().for_each(|sound| self.mixer.play(sound));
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

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use pipfall_dice::Surface;
    use pipfall_looks::{Substance, sound::Strike};

    use super::*;

    /// The frames from the sending of a strike to its sound, on a device that takes a whole buffer at a time.
    fn lag(sent_at: usize) -> usize {
        let (strikes, queue) = channel();
        let mut samples = Samples::new(queue);
        let already_taken = sent_at.next_multiple_of(DEVICE_BUFFER_FRAMES as usize);
        assert!(samples.by_ref().take(2 * already_taken).all(|sample| sample == 0.0));
        let click = Strike { surface: Surface::Die, substance: Substance::Resin, loudness: 1.0, pan: 0.0, delay: 0.0 };
        strikes.send(Sound::Strike(click)).unwrap();
        let silence = samples.take(SAMPLE_RATE as usize).position(|sample| sample != 0.0).unwrap() / 2;
        already_taken + silence - sent_at
    }

    #[test]
    fn clicks_of_successive_steps_are_heard_evenly_apart() {
        let step = SAMPLE_RATE as usize / 60;
        let lags: Vec<usize> = (0..60).map(|count| lag(count * step)).collect();
        assert!(lags.iter().max().unwrap() - lags.iter().min().unwrap() < step, "{lags:?}");
    }
}
