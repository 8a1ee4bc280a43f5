//! The rules plugin: turns requests into orders for the dice, and landed faces into results.

use bevy::prelude::*;

use super::{Event, Referee, Request, Ruling};
use crate::{
    dice::plugin::{DiceLanded, DiceOrder, DiceSystems},
    rules::CheckError,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_message::<Ruling>().add_message::<CheckFailed>();
    app.add_systems(Update, (take_requests, publish).chain().before(DiceSystems));
    app.add_systems(Update, (take_faces, publish).chain().in_set(ScoringSystems).after(DiceSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ScoringSystems;

#[derive(Message)]
pub struct CheckFailed(pub CheckError);

fn take_requests(mut requests: MessageReader<Request>, mut referee: ResMut<Referee>) {
    for request in requests.read() {
        referee.request(request.clone());
    }
}

fn take_faces(mut landings: MessageReader<DiceLanded>, mut referee: ResMut<Referee>) {
    for DiceLanded(landing) in landings.read() {
        referee.land(landing);
    }
}

pub fn publish(
    mut referee: ResMut<Referee>,
    mut orders: MessageWriter<DiceOrder>,
    mut rulings: MessageWriter<Ruling>,
    mut failures: MessageWriter<CheckFailed>,
) {
    for event in referee.events.drain(..) {
        match event {
            Event::Dice(order) => _ = orders.write(order),
            Event::Ruled(ruling) => _ = rulings.write(*ruling),
            Event::Failed(error) => _ = failures.write(CheckFailed(error)),
        }
    }
}
