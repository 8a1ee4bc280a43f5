//! The Odds drawer: a bar of the outcomes, and a chart of totals.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::{Color32, Rect, Sense, Stroke, Ui, vec2};
use pipfall_looks::{Looks, side_looks};
use pipfall_rules::{Check, Offer, Resolution, odds::NamedChance};

use super::{
    chart,
    draft::Draft,
    odds_cache::{Chances, Slot},
    theme, widgets,
};
use crate::{settings::Settings, state::Current};

pub fn show(
    InMut(ui): InMut<Ui>,
    (draft, current, looks): (Res<Draft>, Res<Current>, Res<Looks>),
    mut settings: ResMut<Settings>,
    mut chances: Chances,
) {
    if !settings.show_odds {
        ui.label(theme::quiet("The odds are hidden."));
        settings.show_odds = ui.button("Show odds").clicked();
        return;
    }
    let (title, answer, resolution) = if let Some((side, after)) = if_thrown_again(&current, &draft) {
        (" if thrown again", chances.after_choice(Slot::Choice(side), &after), after)
    } else {
        let Ok(resolution) = draft.resolution() else { return };
        ("", chances.before(Slot::Draft, &resolution.check), resolution)
    };
    let colours: Vec<Color32> = side_looks(&resolution.appearance(), &looks, &settings.look_preferences())
        .iter()
        .map(|look| theme::rgb(look.colour))
        .collect();
    let Some(Ok(odds)) = &answer else {
        ui.label(theme::quiet(
            answer
                .and_then(Result::err)
                .map_or("Working out the odds…".to_owned(), |error| format!("No odds: {error}.")),
        ));
        return;
    };
    if !odds.contest.is_empty() {
        widgets::heading(ui, &format!("Contest{title}"));
        let colours: Vec<Color32> = colours.iter().copied().chain([theme::CONTROL_HOVERED]).collect();
        bar(ui, &odds.contest, &colours);
        legend(ui, &odds.contest, &colours);
    }
    for side in odds.sides.iter().filter(|side| !side.outcomes.is_empty()) {
        let whose = side.prevails.as_ref().filter(|_| odds.sides.len() > 1).map_or("Outcomes", |share| &share.name);
        widgets::heading(ui, &format!("{whose}{title}"));
        bar(ui, &side.outcomes, &tones(&side.outcomes));
        legend(ui, &side.outcomes, &tones(&side.outcomes));
        if side.flags.iter().any(|flag| flag.p > 0.0) {
            legend(ui, &side.flags, &[]);
        }
    }
    widgets::heading(ui, &format!("Totals{title}"));
    chart::totals(ui, odds, &colours);
}

/// The side that may throw again, and the check as it would then stand. `None` unless that offer is for the check in
/// the panel.
fn if_thrown_again(current: &Current, draft: &Draft) -> Option<(usize, Resolution)> {
    let resolution = current.resolution()?;
    let offer = current.offers().iter().find(|offer| matches!(offer, Offer::Again { .. }))?;
    if (Check { audience: draft.check.audience, ..resolution.check.clone() }).to_string() != draft.check.to_string() {
        return None;
    }
    Some((offer.side(), resolution.after(&current.choice(offer)?).ok()?))
}

/// Each outcome's colour. Neighbours of one tone get different shades of it.
pub fn tones(shares: &[NamedChance]) -> Vec<Color32> {
    let shade = |(index, share): (usize, &NamedChance)| {
        let earlier = shares[..index].iter().filter(|other| other.tone == share.tone).count();
        theme::tone(share.tone).lerp_to_gamma(theme::PANEL, (0.17 * earlier as f32).min(0.6))
    };
    shares.iter().enumerate().map(shade).collect()
}

pub fn bar(ui: &mut Ui, shares: &[NamedChance], colours: &[Color32]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 12.0), Sense::hover());
    let mut left = rect.left();
    for (share, &colour) in shares.iter().zip(colours).filter(|(share, _)| share.p > 0.0) {
        let width = rect.width() * share.p as f32;
        ui.painter().rect_filled(
            Rect::from_x_y_ranges(left..=left + (width - 1.5).max(1.0), rect.y_range()),
            3,
            colour,
        );
        left += width;
    }
    response.on_hover_ui(|ui| {
        ui.set_width(220.0);
        legend(ui, shares, colours);
    });
}

/// Shows a row for each share that can happen. A share with no colour is no part of the bar, and gets a ring in place
/// of a dot.
fn legend(ui: &mut Ui, shares: &[NamedChance], colours: &[Color32]) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, share) in shares.iter().enumerate().filter(|(_, share)| share.p > 0.0) {
            ui.horizontal(|ui| {
                let dot = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover()).0.center();
                match colours.get(index) {
                    Some(&colour) => ui.painter().circle_filled(dot, 4.5, colour),
                    None => ui.painter().circle_stroke(dot, 3.5, Stroke::new(1.5, theme::tone(share.tone))),
                };
                widgets::row(ui, &share.name, "", |ui| ui.label(&share.percent));
            });
        }
    });
}
