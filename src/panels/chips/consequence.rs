//! The damage or healing that the check carries, and whom it is aimed at.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};
use pipfall_common::text::sentence;
use pipfall_rules::{Consequence, Target};

use crate::panels::{
    draft::Draft,
    pop_up, theme,
    widgets::{self, Chip},
};

#[derive(Default)]
pub struct TypedAmount {
    text: String,
    error: Option<String>,
}

pub fn show(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft>, mut typed: Local<TypedAmount>) {
    if let Some(consequence) = draft.side().consequence.clone() {
        let dice =
            draft.side().consequence_in_numbers().map_or(consequence.dice.clone(), |own| in_plain_words(&own.dice));
        let colour = if consequence.heals { theme::GOOD } else { theme::BAD };
        let chip = ui.add(Chip::new(sentence(consequence.noun())).value(dice).colour(colour).lit(true));
        if chip.clicked() {
            *typed = TypedAmount { text: consequence.dice.clone(), error: None };
        }
        pop_up::show(&chip, |ui| {
            if typed.field(ui, &mut draft, consequence.heals, &chip) {
                pop_up::finish(ui);
            }
            if !draft.check.is_only_damage() && ui.button(format!("No {}", consequence.noun())).clicked() {
                draft.side_mut().consequence = None;
                draft.drop_target();
            }
        });
    }
    let Some(name) = draft.check.target.as_ref().map(|target| Target::name(target).unwrap_or("open").to_owned()) else {
        return;
    };
    let chip = widgets::named(ui.add(Chip::new("Target").value(name).removable()), "Remove the target");
    if !chip.clicked() {
        return;
    }
    // One click asks for another target, and a second does without.
    if draft.check.has_open_target() { draft.drop_target() } else { draft.check.open_target() }
}

/// "1d8+3[dexterity]" as "1d8+3 dexterity".
fn in_plain_words(dice: &str) -> String {
    dice.replace('[', " ").replace(']', "")
}

impl TypedAmount {
    /// Shows the field for the dice, and gives them to the picked side once they are entered. Says whether they were.
    pub fn field(&mut self, ui: &mut Ui, draft: &mut Draft, heals: bool, opener: &Response) -> bool {
        ui.set_width(260.0);
        let name = if heals { "Healing dice" } else { "Damage dice" };
        let field = widgets::text_field(ui, name, &mut self.text, "1d8+3, or 1d8+strength, then Enter", f32::INFINITY);
        pop_up::focus_first(&field, opener);
        self.error.take_if(|_| field.changed());
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
        if !widgets::submitted(&field) {
            return false;
        }
        match Consequence::new(heals, &self.text, draft.side().sheet.as_deref()) {
            Ok(consequence) => draft.side_mut().consequence = Some(consequence),
            Err(error) => self.error = Some(error.to_string()),
        }
        self.error.is_none()
    }
}
