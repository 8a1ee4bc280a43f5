//! A chip for each of the game's inputs: the stat that fills it, or its number.

use bevy::prelude::*;
use bevy_egui::egui::{Popup, Ui};
use pipfall_common::text::{counted, number, title};
use pipfall_rules::{
    Check, Ruleset, Scope, Side, pool_line,
    ruleset::{Input, InputKind},
};

use super::number_chip::NumberChip;
use crate::{
    panels::{
        draft::Draft,
        odds_cache::{Chances, Slot},
        stakes::rough_chance,
        theme,
        widgets::{self, Chip},
    },
    settings::Settings,
};

/// How many further points of a resource have their chance shown.
const POINTS_PRICED: i64 = 4;

pub fn show(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft>, mut chances: Chances, settings: Res<Settings>) {
    let rules = draft.side().rules.clone();
    let spend = rules.spend.as_ref().map(|rule| rule.input);
    for (index, input) in rules.inputs.iter().enumerate().filter(|&(index, _)| Some(index) != rules.dc_input) {
        let side = draft.side();
        if draft.check.clock.as_ref().is_some_and(|clock| clock.fills == Some(index)) {
            ui.add(Chip::new(&input.label).value(number(side.input(index)))).on_hover_text("It comes from the clock");
        } else if let Some(stat) = side.stats[index].clone() {
            stat_chip(ui, &mut draft, index, &stat);
        } else if input.hidden || is_edge(&rules, index) {
            added_chip(ui, &mut draft, index);
        } else if input.kind == InputKind::Switch {
            switch_chip(ui, &mut draft.check, index, input);
        } else if input.is_named_throughout() || !input.choices.is_empty() {
            choice_chip(ui, &mut draft, index, input);
        } else if spend == Some(index) {
            spend_chip(ui, &mut draft, index, settings.show_odds.then_some(&mut chances));
        } else {
            number_chip(ui, &mut draft, index, input);
        }
    }
    // The tray shows how many dice there are, so only a pool with more to it needs words.
    if let Ok(pool) = draft.check.pool(draft.picked())
        && pool.dice() > 0
        && pool_line(&pool) != counted(pool.dice(), "die", "dice")
    {
        widgets::unbroken(ui, theme::quiet(pool_line(&pool)));
    }
}

/// Whether the rack's Adv or Dis sets this input under its own name, so that it needs no chip to offer it.
pub fn is_edge(rules: &Ruleset, input: usize) -> bool {
    let is_set_by_the_rack = [rules.rack.advantage, rules.rack.disadvantage].contains(&Some(input));
    is_set_by_the_rack && matches!(&*rules.inputs[input].label, "Advantage" | "Disadvantage")
}

fn stat_chip(ui: &mut Ui, draft: &mut Draft, index: usize, stat: &str) {
    let side = draft.side();
    let (rules, value) = (side.rules.clone(), side.input(index));
    let input = &rules.inputs[index];
    // In a group each character has a number of their own.
    let figure = if draft.changes_everybody() { String::new() } else { number(value) };
    if !input.from_sheet {
        let chip = ui.add(Chip::new(title(stat)).value(figure).lit(true).removable());
        let chip = widgets::named(chip, &format!("Remove {}", title(stat)));
        if chip.on_hover_text(format!("{}, from the sheet. Click to take it out.", input.label)).clicked() {
            // Taking a stat out cannot fail.
            let _ = draft.toggle_stat(stat);
        }
    } else if rules.spend.is_none() && !draft.changes_everybody() {
        number_chip(ui, draft, index, input);
    } else if adds_to_the_throw(side, index) {
        ui.add(Chip::new(title(stat)).value(figure))
            .on_hover_text(format!("From the sheet. {}", input.help).trim_end());
    }
}

/// Whether the side's total would be other without this input. Luck, for one, may count only where no second stat does.
fn adds_to_the_throw(side: &Side, index: usize) -> bool {
    let mut without = side.inputs.clone();
    without[index] = Some(0);
    let total = |inputs| Scope::new(side.rules.clone(), inputs, None).number(side.rules.total()).ok();
    total(without) != total(side.inputs.clone())
}

/// A chip for what the rack or a phrase has added, which shows only while it is there.
fn added_chip(ui: &mut Ui, draft: &mut Draft, index: usize) {
    let rules = draft.side().rules.clone();
    let (input, value) = (&rules.inputs[index], draft.side().input(index));
    if value != input.default {
        let figure = if value == 1 { String::new() } else { format!("×{}", number(value)) };
        let chip = ui.add(Chip::new(&input.label).value(figure).lit(true).removable());
        if widgets::named(chip, &format!("Remove {}", input.label)).clicked() {
            draft.set_input(index, None);
        }
    }
}

fn switch_chip(ui: &mut Ui, check: &mut Check, index: usize, input: &Input) {
    let is_on = check.sides[0].input(index) != 0;
    let chip = Chip::new(&input.label).value(if is_on { "on" } else { "off" });
    let chip = ui.add(chip.colour(if is_on { theme::ACCENT } else { theme::QUIET }).lit(is_on && input.default == 0));
    if chip.on_hover_text(help(input)).clicked() {
        check.set_switch(index, !is_on);
    }
}

fn choice_chip(ui: &mut Ui, draft: &mut Draft, index: usize, input: &Input) {
    let name_of =
        |value: i64| input.named.iter().find(|(_, own)| *own == value).map_or(number(value), |(name, _)| name.clone());
    let now = draft.side().input(index);
    let chip = ui.add(Chip::new(&input.label).value(format!("{} ▾", name_of(now))));
    let named = input.named.iter().map(|&(_, value)| value);
    let values: Vec<i64> = if input.choices.is_empty() { named.collect() } else { input.choices.clone() };
    Popup::menu(&chip.on_hover_text(help(input))).show(|ui| {
        for value in values {
            if ui.selectable_label(value == now, name_of(value)).clicked() {
                draft.set_input(index, Some(value));
            }
        }
    });
}

fn number_chip(ui: &mut Ui, draft: &mut Draft, index: usize, input: &Input) {
    let side = draft.side();
    let (is_optional, given) = (input.kind == InputKind::Optional, side.inputs[index]);
    let takes_a_stat = side.rules.stat_inputs.contains(&index)
        || side.rules.stat_kinds.iter().any(|kind| kind.inputs.contains(&index));
    let is_first = index == 0 && side.sheet.is_none();
    let counts = |value: &i64| is_optional || is_first || *value != 0 || (takes_a_stat && side.sheet.is_some());
    let value = given.or((is_first || input.default != 0).then_some(input.default)).filter(counts);
    // A character's card fills these and holds their resource, so an empty one needs no chip.
    let is_empty = value.is_none_or(|value| is_optional && value == 0);
    let is_on_the_card = (takes_a_stat && side.rules.stat_inputs.len() > 1) || side.rules.resource(&input.id).is_some();
    if is_empty && is_on_the_card && side.sheet.is_some() {
        return;
    }
    // An optional input starts at 0, which is not the same as leaving it out.
    let neutral = if is_optional { input.min - 1 } else { input.default };
    let (body, asked) = NumberChip { name: &input.label, value, range: input.min..=input.max, neutral }.show(ui);
    body.on_hover_text(help(input));
    if let Some(asked) = asked.filter(|&asked| asked >= input.min || is_optional) {
        draft.set_input(index, Some(asked).filter(|&asked| asked >= input.min));
    }
}

/// The chip for what is spent before the throw. Pointing at it shows the chance that each further point would buy.
fn spend_chip(ui: &mut Ui, draft: &mut Draft, index: usize, chances: Option<&mut Chances>) {
    let (side, picked) = (draft.side(), draft.picked());
    let (rules, spent, left) = (side.rules.clone(), side.input(index), side.spendable());
    if spent + left <= 0 || draft.changes_everybody() {
        return;
    }
    let input = &rules.inputs[index];
    let chip =
        NumberChip { name: &input.label, value: (spent > 0).then_some(spent), range: 0..=spent + left, neutral: 0 };
    let (body, asked) = chip.show(ui);
    body.on_hover_ui(|ui| {
        ui.label(help(input));
        let Some(chances) = chances else { return };
        for amount in spent + 1..=spent + left.min(POINTS_PRICED) {
            let mut check = draft.check.clone();
            check.sides[picked].inputs[index] = Some(amount);
            let chance =
                chances.before(Slot::Spend(picked, amount - spent), &check).and_then(|odds| rough_chance(&*odds.ok()?));
            ui.label(theme::quiet(format!("Spend {amount}: {}", chance.unwrap_or_default())));
        }
    });
    if let Some(asked) = asked {
        draft.set_input(index, Some(asked.max(0)));
    }
}

fn help(input: &Input) -> &str {
    match input.kind {
        _ if !input.help.is_empty() => &input.help,
        InputKind::Switch => "Click to switch it.",
        _ => "Click to add 1. Right-click to take 1 away.",
    }
}
