//! The choices that are open after a throw, each with what it buys.

use bevy_egui::egui::Ui;

use super::{Screen, odds, outlook::Slot, theme, widgets};
use crate::{
    play::{Current, Request},
    rules::{Choice, Offer},
    text::{counted, number},
};

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>, current: &Current) {
    theme::card().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for offer in &current.offers {
            let check = &current.play.resolution.check;
            let (Offer::Spend { side, .. } | Offer::Again { side, .. }) = *offer;
            if check.sides.len() > 1 {
                ui.label(theme::bold(check.side_name(side), 13.0));
            }
            match *offer {
                Offer::Spend { amount, last_point, .. } => {
                    spend(ui, screen, current, offer, (side, amount, last_point))
                }
                Offer::Again { .. } => again(ui, screen, current, offer, side),
            }
        }
        if ui
            .add_sized([ui.available_width(), 24.0], bevy_egui::egui::Button::new("Let it stand"))
            .on_hover_text("Escape")
            .clicked()
        {
            screen.desk.requests.push(Request::Decline);
        }
    });
}

fn take_button(ui: &mut Ui, screen: &mut Screen<'_>, offer: &Offer, text: String) {
    let button = widgets::primary(text).wrap();
    if ui.add_sized([ui.available_width(), 30.0], button).on_hover_text("Enter").clicked() {
        screen.desk.take(offer);
    }
}

fn spend(
    ui: &mut Ui,
    screen: &mut Screen<'_>,
    current: &Current,
    offer: &Offer,
    (side, amount, last_point): (usize, i64, bool),
) {
    /// More points than this are not listed one by one.
    const LISTED: i64 = 4;
    let resolution = &current.play.resolution;
    let rules = &resolution.check.sides[side].rules;
    let Some(rule) = &rules.spend else { return };
    let goal = if resolution.check.is_contest() { "win" } else { "succeed" };
    take_button(ui, screen, offer, format!("Spend {amount} {} to {goal}", rules.inputs[rule.from].label));
    let buys = |points: i64| {
        let total = resolution.after(&Choice::Spend { side, amount: points }).ok()?.verdict().ok()?.sides[side].total;
        Some(format!("{points} makes {}", number(total)))
    };
    let steps: Vec<String> = ((amount - LISTED + 1).max(1)..=amount).filter_map(buys).collect();
    ui.label(theme::quiet(format!("{}. You have {}.", steps.join(", "), resolution.check.sides[side].spendable())));
    if last_point && !rule.last_point.is_empty() {
        ui.label(theme::quiet(&rule.last_point).color(theme::WARNING));
    }
}

fn again(ui: &mut Ui, screen: &mut Screen<'_>, current: &Current, offer: &Offer, side: usize) {
    let resolution = &current.play.resolution;
    let Some(rule) = &resolution.check.sides[side].rules.again else { return };
    let Some(after) = screen.desk.choice(offer).and_then(|choice| resolution.after(&choice).ok()) else {
        ui.label(theme::quiet("Every die is held."));
        return;
    };
    take_button(ui, screen, offer, format!("{}: {}", rule.label, counted(after.waiting().len(), "die", "dice")));
    if rule.hold {
        let left = (rule.times - resolution.pools[side].scope.rethrows) as usize;
        ui.label(theme::quiet(format!("Click dice to hold them. {} left.", counted(left, "throw", "throws"))));
    }
    if let Some(Ok(outlook)) =
        screen.settings.show_odds.then(|| screen.desk.outlooks.after_choice(Slot::Choice(side), &after)).flatten()
        && let Some(outlook) = outlook.sides.get(side)
    {
        if let Some(chance) = &outlook.prevails {
            ui.label(
                theme::bold(
                    format!("Then {} {}", chance.percent, if after.check.is_contest() { "to win" } else { "success" }),
                    13.0,
                )
                .color(theme::ACCENT),
            );
        }
        odds::bar(ui, &outlook.outcomes, &odds::tones(&outlook.outcomes));
    }
}
