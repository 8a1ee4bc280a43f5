//! Keeps every seat's view in step with the store: the clocks and meters on show, the tally, and what is struck out.

use bevy::prelude::*;
use pipfall_common::text::title;
use pipfall_rules::{Library, Sheet};

use super::{
    check_reader::CheckReader,
    event::Event,
    journal::Journal,
    outbox::Outbox,
    preferences::OnShow,
    queue::Queue,
    setup::HostState,
    store::{Store, StoreError},
    view::{Board, Gauge},
};

/// Sends the clocks, the meters and the tally to viewers. Waits until the dice rest, so that a tick does not spoil
/// the result. While the store cannot be read, viewers keep the board that they have.
pub fn publish_board(
    (queue, host, reader): (Queue, Res<HostState>, Res<CheckReader>),
    journal: NonSend<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut made_from: Local<Option<(u64, OnShow)>>,
) {
    let (version, chosen) = (journal.version(), &host.preferences.on_show);
    let is_up_to_date = made_from.as_ref().is_some_and(|(then, on_show)| (*then, on_show) == (version, chosen));
    if is_up_to_date || host.viewers_time_on_show.is_none() || queue.has_dice_in_the_air() {
        return;
    }
    *made_from = Some((version, chosen.clone()));
    if let Ok(board) = read_board(&journal.store, chosen, reader.games()) {
        outbox.send(&Event::Board(board));
    }
}

fn read_board(store: &Store, chosen: &OnShow, library: &Library) -> Result<Board, StoreError> {
    let (sheets, clocks) = store.public_values()?;
    let characters = sheets.iter().map(|sheet| (sheet.name.clone(), meters(sheet, chosen, library)));
    Ok(Board {
        clocks: clocks.iter().filter(|clock| chosen.clocks.contains(&clock.name)).map(Gauge::from).collect(),
        characters: characters.filter(|(_, meters)| !meters.is_empty()).collect(),
        evening: store.evening()?,
    })
}

fn meters(sheet: &Sheet, chosen: &OnShow, library: &Library) -> Vec<Gauge> {
    let is_chosen = |stat: &str| chosen.meters.contains(&OnShow::meter(&sheet.name, stat));
    let meters = library.meters(sheet).filter(|(stat, ..)| is_chosen(stat));
    meters
        .map(|(stat, value, ends)| Gauge {
            name: title(stat),
            value: value.max(ends.min).min(ends.max),
            min: ends.min,
            max: ends.max,
            is_pie: false,
        })
        .collect()
}

/// Takes each result that has been struck out off every output, whichever Pipfall struck it.
pub fn withdraw_struck_results(
    queue: Queue,
    journal: NonSend<Journal>,
    mut outbox: NonSendMut<Outbox>,
    mut checked_at: Local<Option<u64>>,
) {
    if !outbox.has_seats_listening() || checked_at.replace(journal.version()) == Some(journal.version()) {
        return;
    }
    // The dice in the air may be a struck check's, thrown again, so look once more when they have landed.
    checked_at.take_if(|_| queue.has_dice_in_the_air());
    for id in outbox.ids_on_show().into_iter().filter(|id| journal.is_struck(id)) {
        outbox.send(&Event::Struck { id });
    }
}
