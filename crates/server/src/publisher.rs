//! Sends the referee's public events to the viewers, in order, on a thread of its own.

use std::{
    sync::{Arc, mpsc::sync_channel},
    thread,
};

use pipfall_looks::{Looks, SideLook, side_looks};
use pipfall_referee::{Event, Round};
use pipfall_rules::Resolution;
use serde_json::json;

use super::{feed::Feed, gallery::Gallery, overlay_events, reply::result_json, viewers::Viewers};

/// A hurried check hands over all its rounds at once.
const BACKLOG: usize = 256;

/// It runs until the feed's `publisher` is taken away.
pub fn spawn(feed: Arc<Feed>, viewers: Arc<Viewers>, gallery: Arc<Gallery>) {
    let (sender, events) = sync_channel(BACKLOG);
    feed.state().publisher = Some(sender);
    thread::spawn(move || {
        let looks = Looks::open(feed.home.as_ref());
        let mut publisher = Publisher { feed, viewers: viewers.clone(), gallery, looks, last_round: None };
        events.iter().filter(|_| viewers.count() > 0).for_each(|event| publisher.publish(event));
    });
}

struct Publisher {
    feed: Arc<Feed>,
    viewers: Arc<Viewers>,
    gallery: Arc<Gallery>,
    looks: Looks,
    last_round: Option<Arc<Round>>,
}

impl Publisher {
    fn publish(&mut self, event: Event) {
        match event {
            Event::Thrown(round) => self.throw(round),
            Event::Ruled(ruling) => {
                let sides = self.sides(&ruling.resolution);
                let round = self.last_round.as_deref().filter(|round| round.id == ruling.id);
                self.viewers.send("card", &overlay_events::card(&ruling, round, &sides));
                self.viewers.send("result", &result_json(&ruling));
            }
            Event::Failed { id, .. } => self.viewers.send("void", &json!({"id": id})),
            Event::Board(board) => self.viewers.send("board", &json!(*board)),
            _ => {}
        }
    }

    fn throw(&mut self, round: Arc<Round>) {
        if round.is_first() {
            self.looks.skins.reload();
        }
        let sides = self.sides(&round.resolution);
        self.viewers.send("throw", &overlay_events::throw(&round, &sides, &self.gallery));
        if let Some(odds) = self.viewers.want_odds().then(|| overlay_events::odds(&round)).flatten() {
            self.viewers.send("odds", &odds);
        }
        self.last_round = Some(round);
    }

    fn sides(&mut self, resolution: &Resolution) -> Vec<SideLook> {
        let mut state = self.feed.state();
        if let Some(pictures) = state.new_pictures.take() {
            self.looks.pictures = pictures;
        }
        side_looks(resolution, &self.looks, &state.look_preferences)
    }
}
