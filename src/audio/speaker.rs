//! Keeps the default audio device open, on a thread of its own, while devices come and go.
//!
//! It looks for a device only when there is something to play, so a window at rest costs nothing with or without one.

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
use pipfall_looks::sound::Sound;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, BufferSize, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::samples::{DEVICE_BUFFER_FRAMES, Samples};
use crate::state::Waker;

/// How many sounds may wait. While a device is being opened nothing takes them, and any more are dropped.
const QUEUE: usize = 128;
/// The least time between two checks of which device is the default.
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);

enum SpeakerEvent {
    Play(Sound),
    /// The device has failed. It must be closed, since until then it reports the error over and over, at full speed.
    Failure,
}

/// The handle by which the window sends sounds to the audio thread.
#[derive(Resource)]
pub struct Speaker {
    events: SyncSender<SpeakerEvent>,
    was_lost: Arc<AtomicBool>,
}

impl Speaker {
    pub fn start(waker: Waker) -> Self {
        let ((events, inbox), was_lost) = (sync_channel(QUEUE), Arc::new(AtomicBool::new(false)));
        let (own_events, lost) = (events.clone(), was_lost.clone());
        let on_loss = move || {
            lost.store(true, Relaxed);
            waker.wake();
        };
        thread::spawn(move || keep_playing(&inbox, &own_events, on_loss));
        Self { events, was_lost }
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.events.try_send(SpeakerEvent::Play(sound));
    }

    /// Whether the last device has gone since this was last asked.
    pub fn take_loss(&self) -> bool {
        self.was_lost.swap(false, Relaxed)
    }
}

/// The audio thread. `events` sends to its own inbox, for a device to report a failure.
fn keep_playing(inbox: &Receiver<SpeakerEvent>, events: &SyncSender<SpeakerEvent>, on_loss: impl Fn()) {
    let (mut device, mut last_check) = (OpenDevice::on_the_default_device(None, events), Instant::now());
    let mut has_reported_loss = false;
    for event in inbox {
        let has_failed = device.take_if(|device| device.has_failed.load(Relaxed)).is_some();
        if last_check.elapsed() > BETWEEN_CHECKS {
            // A loss is reported again only after a device has worked, and not each time that a broken one is tried.
            has_reported_loss &= device.is_none();
            // A headset that is unplugged may leave the speakers as the default.
            device = OpenDevice::on_the_default_device(device, events);
            last_check = Instant::now();
        }
        match (&device, event) {
            (Some(device), SpeakerEvent::Play(sound)) => _ = device.sounds.try_send(sound),
            (None, _) if has_failed && !std::mem::replace(&mut has_reported_loss, true) => on_loss(),
            _ => {}
        }
    }
}

struct OpenDevice {
    id: Option<DeviceId>,
    sounds: SyncSender<Sound>,
    has_failed: Arc<AtomicBool>,
    _sink: MixerDeviceSink,
}

impl OpenDevice {
    /// Opens the default device, or keeps `open` if that is still the default.
    fn on_the_default_device(open: Option<Self>, events: &SyncSender<SpeakerEvent>) -> Option<Self> {
        silence_alsa();
        let device = cpal::default_host().default_output_device()?;
        let id = device.id().ok();
        if let Some(open) = open.filter(|open| open.id == id) {
            return Some(open);
        }
        let has_failed = Arc::new(AtomicBool::new(false));
        let (failed, events) = (has_failed.clone(), events.clone());
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !failed.swap(true, Relaxed) {
                silence_alsa();
                let _ = events.try_send(SpeakerEvent::Failure);
            }
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let builder = builder.with_buffer_size(BufferSize::Fixed(DEVICE_BUFFER_FRAMES));
        let (mut sink, (sounds, queue)) = (builder.open_sink_or_fallback().ok()?, sync_channel(QUEUE));
        sink.log_on_drop(false);
        sink.mixer().add(Samples::new(queue));
        Some(Self { id, sounds, has_failed, _sink: sink })
    }
}

/// ALSA prints its own errors, a screenful at a time. This sends those of one thread to a buffer, which the next call drops.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
