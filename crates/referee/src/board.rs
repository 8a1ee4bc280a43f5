//! What the stream may know of the store: the clocks and meters that the player has chosen, and the evening's tally.

use std::sync::Arc;

use bevy::prelude::*;
use pipfall_common::text::title;
use pipfall_rules::{Library, Sheet};

use super::{
    event::{Board, Event, Gauge},
    journal::Journal,
    outbox::Outbox,
    remote::RemoteReader,
    setup::Situation,
    turn::CurrentTurn,
};

/// What the last board was made from, and the board.
#[derive(Default)]
pub struct Published {
    from: Option<(u64, OnShow, bool)>,
    board: Arc<Board>,
}

/// It waits for the dice, whose result it would give away.
pub fn publish(
    (current, situation, reader): (Res<CurrentTurn>, Res<Situation>, Res<RemoteReader>),
    mut journal: NonSendMut<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut published: Local<Published>,
) {
    let from = Some((journal.version(), situation.on_show.clone(), situation.has_viewers));
    if current.is_busy() || from == published.from {
        return;
    }
    let board = if situation.has_viewers { read(&mut journal, &situation.on_show, &reader.0) } else { default() };
    published.from = from;
    if board != *published.board {
        published.board = Arc::new(board);
        outbox.send(&Event::Board(published.board.clone()));
    }
}

fn read(journal: &mut Journal, chosen: &OnShow, library: &Library) -> Board {
    let clocks = journal.clocks().iter().filter(|clock| chosen.clocks.contains(&clock.name));
    let clocks = clocks
        .map(|clock| Gauge {
            name: clock.name.clone(),
            value: clock.filled,
            min: 0,
            max: clock.size,
            is_pie: !clock.boxes,
        })
        .collect();
    let characters = journal.sheets().into_iter().map(|sheet| (sheet.name.clone(), meters(&sheet, chosen, library)));
    Board {
        clocks,
        characters: characters.filter(|(_, meters)| !meters.is_empty()).collect(),
        evening: journal.store.evening().unwrap_or_default(),
    }
}

fn meters(sheet: &Sheet, chosen: &OnShow, library: &Library) -> Vec<Gauge> {
    let is_chosen = |stat: &str| chosen.meters.contains(&OnShow::meter(&sheet.name, stat));
    let meters = library.meters(sheet).filter(|(stat, ..)| is_chosen(stat));
    meters
        .map(|(stat, value, ends)| Gauge { name: title(stat), value, min: ends.min, max: ends.max, is_pie: false })
        .collect()
}

/// The clocks and meters that the player has chosen to show. They go by name, so a new one is never on show by chance.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
pub struct OnShow {
    pub clocks: Vec<String>,
    /// As [`Self::meter`] names them.
    pub meters: Vec<String>,
}

impl OnShow {
    pub fn meter(character: &str, stat: &str) -> String {
        format!("{character}: {stat}")
    }
}
