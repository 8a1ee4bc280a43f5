//! Sends the referee's public events to the viewers, in order, on a thread of its own.

use std::{
    sync::{Arc, mpsc::sync_channel},
    thread,
};

use serde_json::json;

use super::{feed::Feed, overlay_events, viewers::Viewers};
use crate::{
    looks::{Looks, side_looks},
    referee::Event,
};

/// A hurried check hands over all its rounds at once.
const BACKLOG: usize = 256;

/// It runs until the feed's `publisher` is taken away.
pub fn spawn(feed: Arc<Feed>, viewers: Arc<Viewers>) {
    let (sender, events) = sync_channel(BACKLOG);
    feed.state().publisher = Some(sender);
    thread::spawn(move || {
        let mut looks = Looks::open(feed.home.as_ref());
        for event in events.iter().filter(|_| viewers.count() > 0) {
            match event {
                Event::Thrown(round) => {
                    if round.is_first() {
                        looks.skins.reload();
                    }
                    let taste = feed.state().taste.clone();
                    viewers
                        .send("throw", &overlay_events::throw(&round, &side_looks(&round.resolution, &looks, &taste)));
                    if let Some(odds) = overlay_events::odds(&round) {
                        viewers.send("odds", &odds);
                    }
                }
                Event::Ruled(ruling) => {
                    viewers.send("card", &overlay_events::card(&ruling));
                    viewers.send("result", &json!(ruling.report()));
                }
                Event::Failed { id, .. } => viewers.send("void", &json!({"id": id})),
                _ => {}
            }
        }
    });
}
