//! The one door by which events leave. This is where a private one is kept from the stream.

use super::event::{Audience, Event, Notice};

/// Hears each event in order, on the referee's thread, so it must be quick.
pub struct Listener {
    audience: Audience,
    /// An error is a message for the owner.
    hear: Box<dyn FnMut(&Event) -> Result<(), String> + Send>,
}

impl Listener {
    /// Hears everything.
    pub fn owner(mut hear: impl FnMut(&Event) + Send + 'static) -> Self {
        let hear = move |event: &Event| {
            hear(event);
            Ok(())
        };
        Self { audience: Audience::Owner, hear: Box::new(hear) }
    }

    /// Hears only what may be on stream.
    pub fn public(hear: impl FnMut(&Event) -> Result<(), String> + Send + 'static) -> Self {
        Self { audience: Audience::Public, hear: Box::new(hear) }
    }
}

pub struct Outbox(pub Vec<Listener>);

impl Outbox {
    pub fn send(&mut self, event: &Event) {
        let may_hear =
            |listener: &&mut Listener| listener.audience == Audience::Owner || event.audience() == Audience::Public;
        let problems: Vec<String> =
            self.0.iter_mut().filter(may_hear).filter_map(|listener| (listener.hear)(event).err()).collect();
        for problem in problems {
            self.warn(problem);
        }
    }

    pub fn tell(&mut self, text: String) {
        self.send(&Event::Notice(Notice { text, is_error: false }));
    }

    pub fn warn(&mut self, text: String) {
        self.send(&Event::Notice(Notice { text, is_error: true }));
    }
}
