//! One of an oracle's inputs, as a stepper or a menu.

use bevy_egui::egui::Ui;
use pipfall_common::text::number;
use pipfall_rules::{Side, ruleset::InputKind};

use crate::panels::widgets;

pub fn input_row(ui: &mut Ui, side: &mut Side, place: usize) {
    let rules = side.rules.clone();
    let input = &rules.inputs[place];
    let numbered = input.choices.iter().map(|&choice| (number(choice), choice));
    let options: Vec<(String, i64)> =
        if input.is_named_throughout() { input.named.clone() } else { numbered.collect() };
    widgets::row(ui, &input.label, &input.help, |ui| {
        let (mut value, is_optional) = (side.input(place), input.kind == InputKind::Optional);
        if options.is_empty() {
            let mut given = if is_optional { side.inputs[place] } else { Some(value) };
            if widgets::stepper(ui, &input.label, &mut given, input.min..=input.max, is_optional) {
                side.inputs[place] = given;
            }
        } else if widgets::menu(ui, &input.label, &mut value, options.iter().map(|(name, own)| (&**name, *own)), 132.0)
        {
            side.inputs[place] = Some(value);
        }
    });
}
