//! The list of the party and the foes. During a fight it is in the order of their turns.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_looks::Looks;
use pipfall_referee::store::TurnOrder;
use pipfall_rules::Sheet;

use super::{adding::Adding, member_row::MemberRow};
use crate::panels::{theme, throwing::Throwing, widgets};

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, looks: Res<Looks>, mut adding: Adding) {
    adding.take_answer(&mut throwing);
    let mut members = throwing.members();
    if let Some(order) = throwing.order_here().cloned() {
        in_order(ui, &order, &mut members, &mut throwing, &looks);
        if !members.is_empty() {
            widgets::heading(ui, "Not in the order");
        }
        for sheet in &members {
            MemberRow { sheet, has_the_turn: false }.show(ui, &mut throwing, &looks);
        }
        ui.horizontal(|ui| [false, true].map(|foes| adding.button(ui, foes, &mut throwing)));
        return;
    }
    if members.is_empty() {
        return adding.first_members(ui, &mut throwing);
    }
    for (heading, foes) in [("Party", false), ("Foes", true)] {
        ui.spacing_mut().interact_size.y = 18.0;
        let heading = theme::bold(heading.to_uppercase(), 10.5).extra_letter_spacing(1.1).color(theme::QUIET);
        widgets::row(ui, heading, "", |ui| adding.button(ui, foes, &mut throwing));
        for sheet in members.iter().filter(|sheet| sheet.foe == foes) {
            MemberRow { sheet, has_the_turn: false }.show(ui, &mut throwing, &looks);
        }
    }
}

/// Shows a row for each place in the order, and takes those characters out of `members`.
fn in_order(ui: &mut Ui, order: &TurnOrder, members: &mut Vec<Arc<Sheet>>, throwing: &mut Throwing, looks: &Looks) {
    for (index, place) in order.places.iter().enumerate() {
        let has_the_turn = index == order.turn;
        if let Some(found) = members.iter().position(|sheet| Some(sheet.id) == place.character) {
            MemberRow { sheet: &members.remove(found), has_the_turn }.show(ui, throwing, looks);
        } else if !place.is_out {
            ui.label(theme::bold(&place.name, 13.0).color(if has_the_turn { theme::ACCENT } else { theme::QUIET }));
        }
    }
}
