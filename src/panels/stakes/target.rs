//! Asks whom an attack or a healing is for, and what of theirs it is thrown against.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_common::text::title;
use pipfall_looks::Looks;

use super::{ROW, rough_chance};
use crate::{
    panels::{
        draft::Draft,
        odds_cache::{Chances, Slot},
        theme,
        throwing::Throwing,
        widgets::{self, Chip},
    },
    settings::Settings,
};

/// The plate offers this many targets. The list of the cast has the rest.
const MOST_OFFERED: usize = 6;

/// Shows a chip for each likely target, with the chance against them.
pub fn ask(
    InMut(ui): InMut<Ui>,
    mut throwing: Throwing,
    mut chances: Chances,
    settings: Res<Settings>,
    looks: Res<Looks>,
) {
    let targets = throwing.draft.likely_targets(&throwing.stored.sheets);
    let heals = throwing.draft.check.sides[0].consequence.as_ref().is_some_and(|consequence| consequence.heals);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(theme::display(if heals { "For whom?" } else { "At whom?" }, 17.0).color(theme::ACCENT));
        if targets.is_empty() {
            ui.label(theme::quiet("Nobody stands against them. Add somebody at the left."));
        }
        for (index, target) in targets.iter().take(MOST_OFFERED).enumerate() {
            let mut aimed = throwing.draft.check.clone();
            let odds = aimed.aim_at(target).ok().filter(|()| settings.show_odds);
            let chance = odds.and_then(|()| rough_chance(&*chances.before(Slot::Target(index), &aimed)?.ok()?));
            let chip = Chip::new(&target.name).value(chance.unwrap_or_default());
            let chip =
                ui.add(chip.colour(theme::rgb(looks.colour_of(target)).lerp_to_gamma(theme::TEXT, 0.45)).lit(true));
            if widgets::named(chip, &format!("Target {}", target.name)).clicked() {
                let aimed = throwing.draft.throw_against(target);
                throwing.say_why(aimed);
            }
        }
    };
    ui.add_space((ROW - 28.0) / 2.0);
    ui.horizontal_wrapped(contents);
    ui.add_space((ROW - 28.0) / 2.0 - 1.0);
}

/// Lists the game's defences and the target's stats, any of which the check can be thrown against.
pub fn what_to_throw_against(ui: &mut Ui, draft: &mut Draft) {
    let Some(target) = draft.check.target_sheet().cloned() else { return };
    let rules = draft.check.game_of(&target).clone();
    let defences: Vec<String> = draft.check.rules().defences.keys().cloned().collect();
    let stats = target.stats.keys().filter(|stat| rules.meter(&target, stat).is_none() && !defences.contains(stat));
    let mut offer = |ui: &mut Ui, name: &String, words: String| {
        if ui.selectable_label(draft.check.against.as_ref() == Some(name), words).clicked() {
            // Each name was just read from the game or from the target's sheet.
            let _ = draft.check.set_against(Some(name));
        }
    };
    for defence in &defences {
        offer(ui, defence, format!("{} throws to {defence}", target.name));
    }
    ui.menu_button(format!("A stat of {}'s", target.name), |ui| {
        stats.for_each(|stat| offer(ui, stat, format!("{} {}", title(stat), target.stats[stat])));
    });
    ui.separator();
}
