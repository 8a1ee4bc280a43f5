//! `pipfall order`.

use pipfall_common::text::number;
use pipfall_referee::store::{Applied, Edit, OrderEdit, OrderPlace, Store, TurnOrder};
use pipfall_rules::Library;
use serde_json::json;

use super::{
    args::OrderCommand,
    one_shot,
    output::{Failure, Output},
};

pub fn run(command: OrderCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    one_shot::take_in_what_waits(library);
    let edit = |edit| match one_shot::edit(Edit::Order(edit), library)? {
        Applied::Order(order) => Ok::<_, Failure>(order),
        _ => Ok(None),
    };
    let none_yet = "This campaign has no turn order. Start one with: pipfall roll GAME as=everyone order=on";
    let (order, if_none) = match command {
        OrderCommand::Show => (store.order()?, none_yet),
        OrderCommand::Next => (edit(OrderEdit::Next)?, none_yet),
        OrderCommand::End => (edit(OrderEdit::End)?, "The turn order has ended."),
    };
    if !out.json {
        return Ok(out.text(&order.as_ref().map_or(if_none.to_owned(), describe))?);
    }
    let places = order.iter().flat_map(|order| &order.places);
    Ok(out.json_line(&json!({
        "format": 1,
        "round": order.as_ref().map(|order| order.round),
        "turn": order.as_ref().map(|order| &order.current().name),
        "names": places.clone().map(|place| &place.name).collect::<Vec<_>>(),
        "down": places.filter(|place| place.is_out).map(|place| &place.name).collect::<Vec<_>>(),
    }))?)
}

fn describe(order: &TurnOrder) -> String {
    let line = |(index, place): (usize, &OrderPlace)| {
        let (pointer, down) = (if index == order.turn { '▶' } else { ' ' }, if place.is_out { " (down)" } else { "" });
        format!("{pointer} {:>3}  {}{down}", number(place.total), place.name)
    };
    let heading = format!("Round {}: {}'s turn", order.round, order.current().name);
    std::iter::once(heading).chain(order.places.iter().enumerate().map(line)).collect::<Vec<_>>().join("\n")
}
