//! A character's conditions, on their card.

use bevy_egui::egui::{Response, Ui};
use pipfall_common::text::free_text;
use pipfall_referee::{Link, store::Edit};
use pipfall_rules::{Ruleset, Sheet};

use crate::panels::{
    pop_up, theme,
    widgets::{self, Chip},
};

/// Shows a chip for each condition. A click takes away one that was added by name.
pub fn chips(ui: &mut Ui, sheet: &Sheet, rules: &Ruleset, link: &Link) {
    for condition in rules.conditions_of(sheet) {
        let chip = Chip::new(&condition.name).colour(theme::tone(Some(condition.tone))).lit(true);
        if condition.follows_meter {
            ui.add(chip).on_hover_text(format!("{} It ends when the meter changes.", condition.means).trim_start());
        } else if widgets::named(ui.add(chip.removable()), &format!("Remove {}", condition.name)).clicked() {
            link.edit(Edit::SetCondition { character: sheet.id, name: condition.id, on: false });
        }
    }
}

/// Shows the field that `button` opens, in which a condition is added by its name.
pub fn ask_for_one(button: &Response, sheet: &Sheet, link: &Link, typed: &mut String) {
    pop_up::show(button, |ui| {
        let field = widgets::text_field(ui, "Condition", typed, "Such as Poisoned, then Enter", 200.0);
        pop_up::focus_first(&field, button);
        if let Some(name) = free_text(typed).filter(|_| widgets::submitted(&field)) {
            link.edit(Edit::SetCondition { character: sheet.id, name, on: true });
            typed.clear();
            pop_up::finish(ui);
        }
    });
}
