//! Each side's inputs, and the switches that all sides share.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use pipfall_common::text::sentence;
use pipfall_looks::{Looks, Rgb, side_looks};
use pipfall_referee::Stored;
use pipfall_rules::{Check, Library, MOST_SIDES, Sheet, pool_line, ruleset::InputKind};

use crate::{
    panels::{
        draft::Draft,
        input_row::input_row,
        odds_cache::{Chances, Slot},
        theme, widgets,
    },
    scene::Hand,
    settings::Settings,
    state::Games,
};

/// How many further points of a resource have their chance shown.
const POINTS_PRICED: i64 = 4;

pub fn show_all(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft>,
    mut chances: Chances,
    (stored, hand, games): (Res<Stored>, Res<Hand>, Res<Games>),
    (looks, settings): (Res<Looks>, Res<Settings>),
) {
    let count = draft.check.sides.len();
    let looks = hand
        .next
        .as_ref()
        .map(|next| side_looks(&next.appearance(), &looks, &settings.look_preferences()))
        .unwrap_or_default();
    let nothing_to_set =
        count == 1 && stored.sheets.is_empty() && draft.check.rules().inputs.is_empty() && !draft.is_notation();
    let mut removed = None;
    for index in (0..count).filter(|_| !nothing_to_set) {
        let contents = |ui: &mut Ui| {
            if count > 1 && header(ui, &mut draft.check, index, looks.get(index).map(|look| look.colour)) {
                removed = Some(index);
            }
            inputs(ui, &mut draft, index, &stored.sheets, &games);
            spending(ui, &draft.check, index, settings.show_odds.then_some(&mut chances));
        };
        let frame = if count > 1 { theme::card().inner_margin(6) } else { bevy_egui::egui::Frame::NONE };
        ui.push_id(index, |ui| frame.show(ui, contents));
    }
    if let Some(index) = removed {
        draft.remove_side(index);
    }
    add_side(ui, &mut draft);
    switches(ui, &mut draft.check);
}

/// Shows a side's colour, its name and a button to remove it. Says whether that was clicked.
fn header(ui: &mut Ui, check: &mut Check, index: usize, colour: Option<Rgb>) -> bool {
    let name = check.side_name(index);
    let contents = |ui: &mut Ui| {
        widgets::swatch(ui, colour.unwrap_or_default());
        widgets::optional_text(
            ui,
            &format!("Name of side {}", index + 1),
            &mut check.sides[index].name,
            &name,
            ui.available_width() - 36.0,
        );
        widgets::named(ui.button("×"), &format!("Remove {name}")).on_hover_text("Remove this side").clicked()
    };
    ui.horizontal(contents).inner
}

fn inputs(ui: &mut Ui, draft: &mut Draft, index: usize, sheets: &[Arc<Sheet>], games: &Library) {
    let side = &mut draft.check.sides[index];
    let mut sheet = side.sheet.clone();
    let characters =
        std::iter::once(("Nobody", None)).chain(sheets.iter().map(|sheet| (sheet.name.as_str(), Some(sheet.clone()))));
    if !sheets.is_empty() && side.rules.table.is_none() && widgets::choose(ui, "Character", &mut sheet, characters) {
        side.play_as(sheet.as_ref(), |_| false);
        if sheet.is_some_and(|sheet| sheet.ruleset == side.rules.id) {
            side.use_first_stat();
        }
    }
    if draft.is_notation() {
        return dice_field(ui, draft, index, games);
    }
    let from_the_clock = draft.check.clock.as_ref().and_then(|clock| clock.fills);
    let has_card = draft.check.sides.len() == 1;
    let side = &mut draft.check.sides[index];
    let rules = side.rules.clone();
    for (place, input) in rules.inputs.iter().enumerate() {
        // An input that is one of the character's meters gets no row, since the character's card just above shows it.
        let is_on_the_card =
            has_card && side.stats[place].as_ref() == Some(&input.id) && rules.resource(&input.id).is_some();
        if input.kind != InputKind::Switch && !input.hidden && !is_on_the_card {
            ui.add_enabled_ui(from_the_clock != Some(place), |ui| input_row(ui, side, place));
        }
    }
    if let Some(pool) = draft.check.pool(index).ok().filter(|_| draft.check.sides.len() > 1) {
        ui.label(theme::quiet(pool_line(&pool)));
    }
}

fn dice_field(ui: &mut Ui, draft: &mut Draft, index: usize, games: &Library) {
    // A lone side has no field here, since the rack and the phrase box set its dice.
    if let [typed] = &draft.typed[..] {
        let about = &draft.check.rules().about;
        ui.label(theme::quiet(if typed.notation_error.is_none() { sentence(about) } else { String::new() }));
        return;
    }
    let typed = &mut draft.typed[index];
    let mut changed = widgets::text_field(ui, "Dice", &mut typed.notation, "d20+5", f32::INFINITY).changed();
    match &typed.notation_error {
        Some(error) => {
            if let Some(reading) = widgets::refusal(ui, error) {
                (typed.notation, changed) = (reading, true);
            }
        }
        None => _ = ui.label(theme::quiet(sentence(&draft.check.sides[index].rules.about))),
    }
    if changed {
        draft.read_notation(index, games);
    }
}

/// Shows the chance that each further point would buy, and a warning once the last point is set aside.
fn spending(ui: &mut Ui, check: &Check, index: usize, chances: Option<&mut Chances>) {
    let side = &check.sides[index];
    let Some(rule) = side.rules.spend.as_ref().filter(|rule| !side.rules.inputs[rule.input].hidden) else { return };
    let spent = side.input(rule.input);
    if spent > 0 && side.spendable() == 0 && !rule.last_point.is_empty() {
        ui.label(theme::quiet(&rule.last_point).color(theme::WARNING));
    }
    let Some(chances) = chances else { return };
    let price = |extra: i64| {
        let mut check = check.clone();
        check.sides[index].inputs[rule.input] = Some(spent + extra);
        let odds = chances.before(Slot::Spend(index, extra), &check)?.ok()?;
        Some(format!("{}\u{a0}→\u{a0}{}", spent + extra, odds.sides.get(index)?.prevails.as_ref()?.percent))
    };
    let prices: Vec<String> = (1..=side.spendable().min(POINTS_PRICED)).filter_map(price).collect();
    if !prices.is_empty() {
        ui.label(theme::quiet(format!("Spend {}", prices.join(",  "))));
    }
}

fn add_side(ui: &mut Ui, draft: &mut Draft) {
    let check = &draft.check;
    let (count, opposed) = (check.sides.len(), check.opposed);
    let can_oppose = (count == 1 || opposed) && count < check.rules().contest.most_sides;
    let can_join = (count == 1 || !opposed) && count < MOST_SIDES && check.rules().table.is_none();
    ui.horizontal(|ui| {
        if can_oppose && ui.button("+ Opponent").on_hover_text("Add a side to throw against").clicked() {
            draft.add_side(true);
        }
        if can_join && ui.button("+ Companion").on_hover_text("Add a side that faces the same difficulty").clicked() {
            draft.add_side(false);
        }
    });
}

fn switches(ui: &mut Ui, check: &mut Check) {
    let rules = check.rules().clone();
    for (index, input) in
        rules.inputs.iter().enumerate().filter(|(_, input)| input.kind == InputKind::Switch && !input.hidden)
    {
        let mut on = check.sides[0].input(index) != 0;
        let response = ui.checkbox(&mut on, &input.label);
        if response.changed() {
            check.set_switch(index, on);
        }
        if !input.help.is_empty() {
            response.on_hover_text(&input.help);
        }
    }
}
