//! The choices that are open after a throw, each with what it buys.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_common::text::{counted, number};
use pipfall_rules::{Offer, Resolution};

use super::{
    odds,
    odds_cache::{Chances, Slot},
    theme,
    throwing::Throwing,
    widgets,
};
use crate::settings::Settings;

/// The most amounts to spend whose totals are listed under the offer.
const POINTS_LISTED: i64 = 4;

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut chances: Chances, settings: Res<Settings>) {
    let Some(ruling) = throwing.current.ruling.clone().filter(|ruling| !ruling.offers.is_empty()) else { return };
    let resolution = &ruling.resolution;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for offer in &ruling.offers {
            if resolution.check.sides.len() > 1 {
                ui.label(theme::bold(resolution.check.side_name(offer.side()), 13.0));
            }
            let taken = match *offer {
                Offer::Spend { side, amount, last_point } => spend(ui, resolution, side, amount, last_point),
                Offer::Damage { side } => take_button(ui, resolution.damage_words(side), "Ctrl+P"),
                Offer::Again { side, .. } => {
                    let after = throwing.current.choice(offer).and_then(|choice| resolution.after(&choice).ok());
                    again(ui, resolution, after.as_ref(), side, settings.show_odds.then_some(&mut chances))
                }
            };
            if taken {
                throwing.take(offer);
            }
        }
        if ui.add_sized([ui.available_width(), 24.0], Button::new("Let it stand")).on_hover_text("Escape").clicked() {
            throwing.decline();
        }
    });
}

fn take_button(ui: &mut Ui, text: String, key: &str) -> bool {
    ui.add_sized([ui.available_width(), 30.0], widgets::primary(text).wrap()).on_hover_text(key).clicked()
}

fn spend(ui: &mut Ui, resolution: &Resolution, side: usize, amount: i64, last_point: bool) -> bool {
    let own = &resolution.check.sides[side];
    let taken = take_button(ui, resolution.spend_words(side, amount), "Ctrl+P");
    let total_after = |points: i64| Some(number(resolution.verdict_after_spending(side, points)?.sides[side].total));
    let buys = |points: i64| Some(format!("{points} makes {}", total_after(points)?));
    let steps: Vec<String> = ((amount - POINTS_LISTED + 1).max(1)..=amount).filter_map(buys).collect();
    ui.label(theme::quiet(if own.rules.spend.as_ref().is_some_and(|rule| rule.label.is_some()) {
        format!("The total becomes {}.", total_after(amount).unwrap_or_default())
    } else {
        format!("{}. You have {}.", steps.join(", "), own.spendable())
    }));
    if let Some(rule) = own.rules.spend.as_ref().filter(|rule| last_point && !rule.last_point.is_empty()) {
        ui.label(theme::quiet(&rule.last_point).color(theme::WARNING));
    }
    taken
}

/// Shows an offer to throw again, and says whether it was taken. `after` is the check once the dice that are not held
/// are picked up.
fn again(
    ui: &mut Ui,
    now: &Resolution,
    after: Option<&Resolution>,
    side: usize,
    chances: Option<&mut Chances>,
) -> bool {
    let Some((rule, after)) = now.check.sides[side].rules.again.as_ref().zip(after) else {
        ui.label(theme::quiet("Every die is held."));
        return false;
    };
    let taken = take_button(ui, format!("{}: {}", rule.label, counted(after.waiting().len(), "die", "dice")), "Enter");
    if rule.hold {
        let left = (rule.times - now.pools[side].scope.rethrows) as usize;
        ui.label(theme::quiet(format!(
            "Click dice to hold them, and flick the rest. {} left.",
            counted(left, "throw", "throws")
        )));
    }
    if let Some(Ok(summary)) = chances.and_then(|chances| chances.after_choice(Slot::Choice(side), after))
        && let Some(own) = summary.sides.get(side)
    {
        if let Some(line) = summary.side_line(side) {
            ui.label(theme::bold(format!("Then {line}"), 13.0).color(theme::ACCENT));
        }
        odds::bar(ui, &own.outcomes, &odds::tones(&own.outcomes));
    }
    taken
}
