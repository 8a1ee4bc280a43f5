//! One side's inputs.

use bevy_egui::egui::Ui;

use crate::{
    rules::{Side, pool_line, ruleset::InputKind},
    table::{Rgb, side_looks},
    text::number,
    ui::{Screen, outlook::Slot, theme, widgets},
};

/// How many further points of a resource have their chance shown.
const POINTS_PRICED: i64 = 4;

pub fn show_all(ui: &mut Ui, screen: &mut Screen<'_>) {
    let count = screen.desk.draft.check.sides.len();
    let looks =
        screen.hand.next.as_ref().map(|next| side_looks(next, screen.looks, screen.settings)).unwrap_or_default();
    let mut removed = None;
    for index in 0..count {
        if count == 1
            && screen.desk.solo.sheets.is_empty()
            && screen.desk.draft.check.rules().inputs.is_empty()
            && !screen.desk.draft.is_notation()
        {
            continue;
        }
        let contents = |ui: &mut Ui| {
            if count > 1 && header(ui, screen, index, looks.get(index).map(|look| look.colour)) {
                removed = Some(index);
            }
            inputs(ui, screen, index);
        };
        ui.push_id(index, |ui| theme::card().show(ui, contents));
    }
    if let Some(index) = removed {
        screen.desk.draft.remove_side(index);
    }
}

/// Says whether the side is to be removed.
fn header(ui: &mut Ui, screen: &mut Screen<'_>, index: usize, colour: Option<Rgb>) -> bool {
    let check = &mut screen.desk.draft.check;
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

fn inputs(ui: &mut Ui, screen: &mut Screen<'_>, index: usize) {
    let (draft, sheets) = (&mut screen.desk.draft, &screen.desk.solo.sheets);
    let side = &mut draft.check.sides[index];
    let mut sheet = side.sheet.clone();
    let characters =
        std::iter::once(("Nobody", None)).chain(sheets.iter().map(|sheet| (sheet.name.as_str(), Some(sheet.clone()))));
    if !sheets.is_empty() && widgets::choose(ui, "Character", &mut sheet, characters) {
        side.play_as(sheet.as_ref(), |_| false);
    }
    if draft.is_notation() {
        if widgets::text_field(ui, "Dice", &mut draft.typed[index].notation, "2d6+1", f32::INFINITY).changed() {
            draft.read_notation(index);
        }
        if let Some(error) = &draft.typed[index].notation_error {
            widgets::error(ui, &error.0);
        }
        return;
    }
    let side = &mut draft.check.sides[index];
    let rules = side.rules.clone();
    for place in (0..rules.inputs.len()).filter(|&place| rules.inputs[place].kind != InputKind::Switch) {
        input_row(ui, side, place);
    }
    if let Some(pool) = draft.check.pool(index).ok().filter(|_| draft.check.sides.len() > 1) {
        ui.label(theme::quiet(pool_line(&pool)));
    }
    spending(ui, screen, index);
}

/// A stepper, and for a character a drop-down of stats. While a stat is chosen, the number is the sheet's.
pub fn input_row(ui: &mut Ui, side: &mut Side, place: usize) {
    let rules = side.rules.clone();
    let input = &rules.inputs[place];
    let optional = input.kind == InputKind::Optional;
    widgets::row(ui, &input.label, &input.help, |ui| {
        let is_spend = rules.spend.as_ref().is_some_and(|rule| rule.input == place);
        let sheet = side.sheet.clone().filter(|sheet| !is_spend && !sheet.stats.is_empty());
        if side.stats[place].is_none() {
            let mut value = if optional { side.inputs[place] } else { Some(side.input(place)) };
            if widgets::stepper(ui, &input.label, &mut value, input.min..=input.max, optional) {
                side.inputs[place] = value;
            }
        }
        let Some(sheet) = sheet else { return };
        let mut stat = side.stats[place].clone();
        let labels: Vec<String> =
            sheet.stats.iter().map(|(stat, &value)| format!("{stat} {}", number(value))).collect();
        let (plain, width) = if stat.is_some() { ("A number", 144.0) } else { ("", 36.0) };
        let options =
            labels.iter().map(String::as_str).zip(sheet.stats.keys().cloned().map(Some)).chain([(plain, None)]);
        if widgets::menu(ui, &format!("Stat for {}", input.label), &mut stat, options, width) {
            side.stats[place] = stat;
            side.read_stats();
        }
    });
}

/// What each further point would buy, and a warning once the last is committed.
fn spending(ui: &mut Ui, screen: &mut Screen<'_>, index: usize) {
    let desk = &mut *screen.desk;
    let side = &desk.draft.check.sides[index];
    let Some(rule) = &side.rules.spend else { return };
    let spent = side.input(rule.input);
    if spent > 0 && side.spendable() == 0 && !rule.last_point.is_empty() {
        ui.label(theme::quiet(&rule.last_point).color(theme::WARNING));
    }
    let price = |extra: i64| {
        let mut check = desk.draft.check.clone();
        check.sides[index].inputs[rule.input] = Some(spent + extra);
        let outlook = desk.outlooks.before(Slot::Spend(index, extra), &check)?.ok()?;
        Some(format!("{}\u{a0}→\u{a0}{}", spent + extra, outlook.sides.get(index)?.prevails.as_ref()?.percent))
    };
    let prices: Vec<String> =
        (1..=side.spendable().min(POINTS_PRICED)).filter(|_| screen.settings.show_odds).filter_map(price).collect();
    if !prices.is_empty() {
        ui.label(theme::quiet(format!("Spend {}", prices.join(",  "))));
    }
}
