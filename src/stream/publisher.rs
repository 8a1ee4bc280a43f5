//! Turns throws and results into the overlay's events, in order, on a thread of its own.

use std::{
    sync::{Arc, mpsc::Receiver},
    thread,
};

use serde_json::{Value, json};
use tokio::sync::broadcast;

use super::{Hub, footage};
use crate::{
    dice::Table,
    odds::odds,
    play::{Play, Report, Ruling},
    rules::{Check, ruleset::Tone},
    table::{Looks, side_looks},
};

pub enum Cue {
    /// A play whose waiting dice are being thrown.
    Throw(Box<Play>),
    Result(Box<Ruling>),
}

/// Each event's name, and its JSON.
pub type Events = broadcast::Sender<(&'static str, Arc<str>)>;

pub fn spawn(hub: Arc<Hub>, cues: Receiver<Cue>, events: Events) {
    thread::spawn(move || {
        let send = |name, data: Value| _ = events.send((name, data.to_string().into()));
        let mut looks = Looks::open(hub.home.as_ref());
        // The same throws as the real table's, run ahead of it, with the id of their check.
        let mut twin: (String, Table) = Default::default();
        for cue in cues {
            match cue {
                Cue::Throw(play) => {
                    let Some(throw) = play.next_throw() else { continue };
                    if throw.dice.start == 0 && events.receiver_count() > 0 {
                        looks.skins.reload();
                        twin.0.clone_from(&play.id);
                    }
                    if twin.0 == play.id {
                        let sides = side_looks(&play.resolution, &looks, &hub.state().settings);
                        send("throw", footage::record(&mut twin.1, &throw, &play, &sides));
                        if let Some(line) = (throw.dice.start == 0).then(|| odds_line(&play.check)).flatten() {
                            send("odds", json!({"id": play.id, "line": line}));
                        }
                    }
                }
                Cue::Result(ruling) => {
                    send("card", card(&ruling));
                    send("result", json!(Report::of(&ruling)));
                }
            }
        }
    });
}

fn odds_line(check: &Check) -> Option<String> {
    let odds = odds(check).ok()?;
    let chance = |side: usize| {
        let percent = odds.prevails(side)?.percent();
        Some(if check.sides.len() == 1 {
            format!("{percent} to succeed")
        } else {
            format!("{} {percent}", check.side_name(side))
        })
    };
    Some((0..check.sides.len()).map(chance).collect::<Option<Vec<_>>>()?.join(" · "))
}

fn card(ruling: &Ruling) -> Value {
    let (scored, headline) = (&ruling.scored, ruling.scored.verdict.headline());
    let dice = scored.verdict.sides.iter().flat_map(|side| &side.dice);
    json!({
        "id": ruling.id,
        "subject": scored.caption(),
        "title": headline.title,
        "tone": headline.tone.map(Tone::name),
        "lines": scored.arithmetic_lines(),
        "pending": ruling.pending.then(|| scored.pending_words()),
        "dropped": dice.filter(|die| !die.kept).map(|die| die.id).collect::<Vec<_>>(),
    })
}
