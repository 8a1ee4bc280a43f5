//! The chips of plain dice: the notation, which can be typed over, and what is added to it.

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};
use pipfall_common::text::sentence;
use pipfall_rules::CheckError;

use super::number_chip::NumberChip;
use crate::panels::{pop_up, theme, throwing::Throwing, widgets};

const LARGEST_MODIFIER: i64 = 999;
/// Longer notation is shown by its start, and whole in the chip's field.
const LONGEST_SHOWN: usize = 48;

#[derive(Default)]
pub struct TypedDice {
    text: String,
    error: Option<CheckError>,
}

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut typed: Local<TypedDice>) {
    let draft = &mut throwing.draft;
    if !draft.is_notation() || draft.check.is_only_damage() {
        return;
    }
    let mut rack = draft.rack();
    let modifier = rack.modifier();
    rack.set_modifier(0);
    let dice = if rack.is_empty() { "none".to_owned() } else { rack.notation().chars().take(LONGEST_SHOWN).collect() };
    let chip =
        ui.add(widgets::Chip::new("Dice").value(dice).lit(true)).on_hover_text(sentence(&draft.side().rules.about));
    if chip.clicked() {
        *typed = TypedDice { text: draft.written_dice().to_owned(), error: None };
    }
    pop_up::show(&chip, |ui| {
        ui.set_width(300.0);
        let field = widgets::text_field(ui, "Dice", &mut typed.text, "d20+5", f32::INFINITY);
        pop_up::focus_first(&field, &chip);
        if field.changed() {
            typed.error = draft.write_dice(&typed.text).err();
        }
        match typed.error.clone().map(|error| widgets::refusal(ui, &error)) {
            Some(Some(reading)) => *typed = TypedDice { error: draft.write_dice(&reading).err(), text: reading },
            Some(None) => {}
            None if widgets::submitted(&field) => pop_up::finish(ui),
            None => _ = ui.add(Label::new(theme::quiet(sentence(&draft.side().rules.about))).wrap()),
        }
    });

    let (value, range) = ((modifier != 0).then_some(modifier), -LARGEST_MODIFIER..=LARGEST_MODIFIER);
    if let (_, Some(asked)) = (NumberChip { name: "Modifier", value, range, neutral: 0 }).show(ui) {
        let changed = draft.change_rack(|rack| rack.set_modifier(asked));
        throwing.say_why(changed);
    }
}
