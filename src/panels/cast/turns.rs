//! The turn order: throwing for it, the round, and going on to the next character.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_referee::store::{Edit, OrderEdit};
use pipfall_rules::{Check, Sheet};

use crate::panels::{theme, throwing::Throwing, widgets};

/// Shows the round and Next turn during a fight, and before one the buttons that set up a throw for everybody.
pub fn bar(InMut(ui): InMut<Ui>, mut throwing: Throwing) {
    let Some(round) = throwing.stored.order.as_ref().map(|order| order.round) else {
        return throws_for_all(ui, &mut throwing);
    };
    widgets::row(ui, theme::display(format!("Round {round}"), 17.0), "", |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        let more = ui.menu_button("…", |ui| {
            throws_for_all(ui, &mut throwing);
            if ui.button("End the fight").clicked() {
                throwing.link.edit(Edit::Order(OrderEdit::End));
            }
        });
        widgets::named(more.response, "More for the turn order");
        if ui.add(Button::new(theme::bold("Next turn", 13.0).color(theme::ACCENT))).on_hover_text("N").clicked() {
            throwing.next_turn();
        }
    });
}

fn throws_for_all(ui: &mut Ui, throwing: &mut Throwing) {
    let members = throwing.members();
    if members.len() < 2 {
        return;
    }
    let game = throwing.draft.game().clone();
    let can_act = |sheet: &&Arc<Sheet>| !sheet.foe && !throwing.rules_for(sheet).is_down(sheet);
    let party: Vec<Arc<Sheet>> = members.iter().filter(can_act).cloned().collect();
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 23.0;
        let group = (party.len() > 1).then(|| widgets::small_button(ui, "Everybody rolls"));
        if group.is_some_and(|button| button.on_hover_text("The whole party makes the same check").clicked()) {
            throwing.draft.set_up_group(&party);
        }
        if widgets::small_button(ui, "Initiative")
            .on_hover_text("The party and the foes throw for the turn order")
            .clicked()
        {
            let set_up = Check::initiative(&game, &members).map(|check| throwing.set_up(&check));
            throwing.say_why(set_up);
        }
    });
}

impl Throwing<'_> {
    pub fn next_turn(&mut self) {
        if self.stored.order.is_some() {
            self.link.edit(Edit::Order(OrderEdit::Next));
            self.draft.is_touched = true;
        }
    }

    /// Picks a character, with the attack that they last made or else their first one.
    fn give_the_turn_to(&mut self, sheet: &Arc<Sheet>) {
        self.draft.play_as(sheet, &self.games);
        let attacks = self.stored.saved_of(Some(sheet.id)).filter_map(|saved| {
            let check = saved.check(&self.games, &self.stored.sheets, &self.stored.clocks).ok()?;
            let is_attack = check.sides[0].consequence.as_ref().is_some_and(|consequence| !consequence.heals);
            (is_attack && check.forbidding(0).is_none() && !check.audience.is_secret()).then(|| (saved.clone(), check))
        });
        let last = self.draft.last_attack(sheet);
        if let Some((saved, check)) = attacks.min_by_key(|(saved, _)| Some(saved.id) != last) {
            self.set_up_saved(&saved, &check);
        }
    }
}

/// Picks whoever's turn it has become, whether by the window or by `pipfall order next`.
pub fn follow(mut throwing: Throwing, mut last_seen: Local<Option<(i64, usize, Vec<i64>)>>) {
    let Some(order) = &throwing.stored.order else { return *last_seen = None };
    let now = (order.round, order.turn, order.places.iter().map(|place| place.total).collect());
    let character = order.current().character;
    if last_seen.replace(now) != *last_seen
        && let Some(sheet) = throwing.members().into_iter().find(|sheet| Some(sheet.id) == character)
    {
        // The throw that made the order stays on show until the player touches the next check.
        let was_touched = throwing.draft.is_touched;
        throwing.give_the_turn_to(&sheet);
        throwing.draft.is_touched = was_touched;
    }
}
