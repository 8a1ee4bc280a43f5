//! One of a game's inputs, as the check panel and the oracle both show it.

use bevy_egui::egui::Ui;
use pipfall_common::text::number;
use pipfall_rules::{Side, ruleset::InputKind};

use super::widgets;

/// Shows an input as a stepper or a menu. A character also gets a menu of stats, and a chosen stat supplies the number.
pub fn input_row(ui: &mut Ui, side: &mut Side, place: usize) {
    let rules = side.rules.clone();
    let input = &rules.inputs[place];
    let optional = input.kind == InputKind::Optional;
    widgets::row(ui, &input.label, &input.help, |ui| {
        let is_spend = rules.spend.as_ref().is_some_and(|rule| rule.input == place);
        let sheet = side.sheet.clone().filter(|sheet| !is_spend && !sheet.stats.is_empty());
        if side.stats[place].is_none() && input.is_named_throughout() {
            let mut value = side.input(place);
            if widgets::menu(
                ui,
                &input.label,
                &mut value,
                input.named.iter().map(|(name, number)| (name.as_str(), *number)),
                132.0,
            ) {
                side.inputs[place] = Some(value);
            }
        } else if side.stats[place].is_none() && !input.choices.is_empty() {
            let (mut value, labels) =
                (side.input(place), input.choices.iter().copied().map(number).collect::<Vec<_>>());
            let options = labels.iter().map(String::as_str).zip(input.choices.iter().copied());
            if widgets::menu(ui, &input.label, &mut value, options, 100.0) {
                side.inputs[place] = Some(value);
            }
        } else if side.stats[place].is_none() {
            let mut value = if optional { side.inputs[place] } else { Some(side.input(place)) };
            if widgets::stepper(ui, &input.label, &mut value, input.min..=input.max, optional) {
                side.inputs[place] = value;
            }
        }
        let Some(sheet) = sheet else { return };
        let mut stat = side.stats[place].clone();
        let labels: Vec<String> =
            sheet.stats.iter().map(|(stat, &value)| format!("{stat} {}", number(value))).collect();
        let (plain, width) = if stat.is_some() { ("A number", 132.0) } else { ("", 36.0) };
        let options =
            labels.iter().map(String::as_str).zip(sheet.stats.keys().cloned().map(Some)).chain([(plain, None)]);
        if widgets::menu(ui, &format!("Stat for {}", input.label), &mut stat, options, width) {
            side.stats[place] = stat;
            side.read_stats();
        }
    });
}
