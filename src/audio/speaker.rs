//! Keeps the default audio device open, on a thread of its own, while devices come and go.
//!
//! It looks for a device only when there is something to play, so a table at rest costs nothing with or without one.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use pipfall_looks::sound::Strike;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::samples::Samples;
use crate::state::Waker;

/// While a device is being opened nothing drains the queue, and further strikes are dropped.
const QUEUE: usize = 128;
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);

enum News {
    Strike(Strike),
    /// The device has failed. It says so over and over, at full speed, until it is closed.
    Failure,
}

#[derive(Resource)]
pub struct Speaker {
    news: SyncSender<News>,
    was_lost: Arc<AtomicBool>,
}

impl Speaker {
    pub fn start(waker: Waker) -> Self {
        let ((news, heard), was_lost) = (sync_channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let (own_news, lost) = (news.clone(), was_lost.clone());
        let on_loss = move || {
            lost.store(true, Relaxed);
            waker.wake();
        };
        thread::spawn(move || keep_playing(&heard, &own_news, on_loss));
        Self { news, was_lost }
    }

    pub fn strike(&self, strike: Strike) {
        let _ = self.news.try_send(News::Strike(strike));
    }

    /// Whether the last device has gone since this was last asked.
    pub fn take_loss(&self) -> bool {
        self.was_lost.swap(false, Relaxed)
    }
}

fn keep_playing(heard: &Receiver<News>, news: &SyncSender<News>, on_loss: impl Fn()) {
    let (mut output, mut looked) = (Output::on_the_default_device(None, news), Instant::now());
    let mut has_said = false;
    for heard in heard {
        let has_failed = output.take_if(|output| output.has_failed.load(Relaxed)).is_some();
        if looked.elapsed() > BETWEEN_LOOKS {
            // It is news again only after a device has lasted, and not each time that a broken one is tried.
            has_said &= output.is_none();
            // A headset that is unplugged may leave the speakers as the default.
            output = Output::on_the_default_device(output, news);
            looked = Instant::now();
        }
        match (&output, heard) {
            (Some(output), News::Strike(strike)) => _ = output.strikes.try_send(strike),
            (None, _) if has_failed && !std::mem::replace(&mut has_said, true) => on_loss(),
            _ => {}
        }
    }
}

struct Output {
    device: Option<DeviceId>,
    strikes: SyncSender<Strike>,
    has_failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

impl Output {
    /// Keeps the one that is open, if that is still the default.
    fn on_the_default_device(open: Option<Self>, news: &SyncSender<News>) -> Option<Self> {
        silence_alsa();
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        if let Some(open) = open.filter(|open| open.device == id) {
            return Some(open);
        }
        let has_failed = Arc::new(AtomicBool::new(false));
        let (failed, news) = (has_failed.clone(), news.clone());
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !failed.swap(true, Relaxed) {
                silence_alsa();
                let _ = news.try_send(News::Failure);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let (mut sink, (strikes, queue)) = (builder.open_sink_or_fallback().ok()?, sync_channel(QUEUE));
        sink.log_on_drop(false);
        sink.mixer().add(Samples::new(queue));
        Some(Self { device: id, strikes, has_failed, _sink: sink })
    }
}

/// ALSA prints its own errors, a screenful at a time. This sends those of one thread to a buffer, which the next call drops.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
