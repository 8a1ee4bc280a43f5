//! Making or editing one character.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_common::names::same_name;
use pipfall_looks::{Looks, Picture};
use pipfall_referee::{EditAnswer, Link, store::Edit};
use pipfall_rules::{LARGEST_NUMBER, Library, Meter, Ruleset, Sheet, stat_name};

use super::sheet_looks;
use crate::{
    panels::{files::Dialogs, job::answered, theme, widgets},
    state::Games,
};

const USUAL_METER: i64 = 5;

#[derive(Resource, Default)]
pub struct SheetEditor(Option<SheetForm>);

#[derive(Default)]
struct SheetForm {
    /// `None` for a new character.
    base: Option<Arc<Sheet>>,
    sheet: Sheet,
    /// The stats that the chosen game has added, with their starting numbers.
    suggested: indexmap::IndexMap<String, i64>,
    new_stat: String,
    new_meter: String,
    error: Option<String>,
    answer: Option<EditAnswer>,
}

impl SheetEditor {
    pub fn open(&mut self, sheet: &Arc<Sheet>) {
        self.0 = Some(SheetForm { base: Some(sheet.clone()), sheet: (**sheet).clone(), ..default() });
    }

    /// Starts a character for the game in play. Plain dice have no sheets of their own, so there it is the first game.
    pub fn open_blank(&mut self, in_play: &Ruleset, games: &Library) {
        let rules = if in_play.is_game() { in_play } else { &games.list()[0].item };
        self.0.insert(SheetForm::default()).choose_game(rules);
    }

    /// Makes a picture the portrait of the character who is being edited.
    pub fn take_portrait(&mut self, path: &Path, looks: &Looks) {
        let Some(editing) = &mut self.0 else { return };
        let added = Picture::read(path).and_then(|picture| looks.portraits.add(&picture));
        editing.error = added.map(|name| editing.sheet.portrait = Some(name)).err();
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut editor: ResMut<SheetEditor>,
    games: Res<Games>,
    looks: Res<Looks>,
    link: Res<Link>,
    mut dialogs: Dialogs,
) {
    let Some(editing) = &mut editor.0 else { return };
    // The buttons come first, since a long sheet would push them out of view.
    let (save, cancel) =
        ui.horizontal(|ui| (ui.add(widgets::primary("Save character")).clicked(), ui.button("Cancel").clicked())).inner;
    if let Some(error) = &editing.error {
        widgets::error(ui, error);
    }
    editing.name_and_game(ui, &games);
    sheet_looks::show(ui, &mut editing.sheet, &looks, &mut dialogs);
    let game = games.find(&editing.sheet.ruleset).map(|entry| &*entry.item);
    editing.numbers(ui, game, false);
    editing.numbers(ui, game, true);
    widgets::heading(ui, "Notes");
    widgets::text_area(
        ui,
        "Character's notes",
        widgets::lines(&mut editing.sheet.notes, "Gear, bonds, looks, debts…", 3),
    );
    if save && editing.answer.is_none() {
        let edited = editing.sheet.clone();
        editing.answer = Some(link.ask(match editing.base.clone() {
            Some(base) => Edit::UpdateSheet { base, edited },
            None => Edit::AddSheet(edited),
        }));
    }
    match answered(&mut editing.answer) {
        Some(Err(error)) => editing.error = Some(error.to_string()),
        None if !cancel => return,
        _ => editor.0 = None,
    }
    ui.ctx().request_repaint();
}

impl SheetForm {
    fn name_and_game(&mut self, ui: &mut Ui, games: &Games) {
        widgets::text_field(ui, "Character's name", &mut self.sheet.name, "Name", f32::INFINITY);
        let mut game = self.sheet.ruleset.clone();
        let all_games = games.list().into_iter().map(|entry| (entry.item.name.as_str(), entry.item.id.clone()));
        if widgets::choose(ui, "Ruleset", &mut game, all_games)
            && let Some(entry) = games.find(&game)
        {
            self.choose_game(&entry.item);
        }
        widgets::choose(ui, "Side", &mut self.sheet.foe, [("In the party", false), ("A foe", true)]);
    }

    /// Shows either the meters or the other stats by their kinds, with a field that adds one.
    fn numbers(&mut self, ui: &mut Ui, game: Option<&Ruleset>, meters: bool) {
        let kinds = game.iter().flat_map(|game| &game.stat_kinds).filter(|_| !meters);
        let rest = (
            None,
            if meters {
                "Meters"
            } else if kinds.clone().next().is_some() {
                "Any kind"
            } else {
                "Stats"
            },
        );
        for (kind, heading) in kinds.map(|kind| (Some(&kind.id), kind.label.as_str())).chain([rest]) {
            widgets::heading(ui, heading);
            for stat in self.sheet.stats.keys().cloned().collect::<Vec<_>>() {
                let meter = game.map_or(self.sheet.meters.get(&stat).copied(), |rules| rules.meter(&self.sheet, &stat));
                let own_kind = game.and_then(|game| game.kind_of(&self.sheet, &stat)).filter(|_| !meters);
                if meter.is_some() == meters && own_kind.map(|own| &own.id) == kind {
                    self.number(ui, &stat, meter, game);
                }
            }
        }
        let (name, hint, typed) = if meters {
            ("New meter", "Add one, such as Wounds, then Enter", &mut self.new_meter)
        } else {
            ("New stat", "Add a stat: its name, then Enter", &mut self.new_stat)
        };
        if !widgets::submitted(&widgets::text_field(ui, name, typed, hint, f32::INFINITY)) {
            return;
        }
        let named = stat_name(typed).inspect(|_| typed.clear());
        self.error = named.as_ref().err().map(ToString::to_string);
        if let Ok(stat) = named {
            let (stat, value) = self.add_stat(stat, 0);
            if meters {
                self.sheet.meters.entry(stat).or_insert(Meter { min: value.min(0), max: value.max(USUAL_METER) });
            }
        }
    }

    fn number(&mut self, ui: &mut Ui, stat: &str, meter: Option<Meter>, game: Option<&Ruleset>) {
        let mut value = Some(self.sheet.stats[stat]);
        let range = meter.map_or(-LARGEST_NUMBER..=LARGEST_NUMBER, |meter| meter.min..=meter.max);
        let removed = widgets::row(ui, stat, "", |ui| {
            let cross = widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), &format!("Remove {stat}"));
            if widgets::stepper(ui, stat, &mut value, range.clone(), false) {
                value = value.map(|value| value.clamp(*range.start(), *range.end()));
            }
            if let Some(game) = game.filter(|game| meter.is_none() && !game.stat_kinds.is_empty()) {
                self.kind(ui, stat, game);
            }
            cross.clicked()
        });
        self.sheet.stats[stat] = value.unwrap_or(0);
        if let Some(meter) = meter {
            self.maximum(ui, stat, meter);
        }
        if removed {
            self.sheet.kinds.shift_remove(stat);
            self.sheet.stats.shift_remove(stat);
            self.sheet.meters.shift_remove(stat);
        }
    }

    fn maximum(&mut self, ui: &mut Ui, stat: &str, meter: Meter) {
        let (mut most, min) = (meter.top(), meter.min);
        let changed = widgets::row(ui, theme::quiet("      up to"), "", |ui| {
            ui.add_space(32.0);
            widgets::stepper(ui, &format!("the most {stat}"), &mut most, min + 1..=LARGEST_NUMBER, true)
        });
        if changed {
            // A first maximum is at least what the meter holds.
            let least = if meter.top().is_none() { self.sheet.stats[stat] } else { min };
            self.sheet
                .meters
                .insert(stat.to_owned(), Meter { min, max: most.map_or(Meter::OPEN.max, |most| most.max(least)) });
        }
    }

    fn kind(&mut self, ui: &mut Ui, stat: &str, game: &Ruleset) {
        let menu = ui.menu_button(theme::quiet("Kind"), |ui| {
            for kind in &game.stat_kinds {
                if ui.button(&kind.label).clicked() {
                    self.sheet.kinds.insert(stat.to_owned(), kind.id.clone());
                }
            }
        });
        widgets::named(menu.response, &format!("Kind of {stat}"));
    }

    /// Adds the game's suggested stats. A new sheet drops the last game's, if they were left as they came.
    fn choose_game(&mut self, rules: &Ruleset) {
        self.sheet.ruleset.clone_from(&rules.id);
        let last_game = std::mem::replace(&mut self.suggested, rules.starting_stats());
        self.sheet.stats.retain(|stat, value| last_game.get(stat) != Some(value) || self.base.is_some());
        for (stat, start) in rules.starting_stats() {
            self.add_stat(stat, start);
        }
    }

    /// Adds a stat unless the sheet has one of that name. Gives the stat's name and number as the sheet then has them.
    fn add_stat(&mut self, stat: String, start: i64) -> (String, i64) {
        let known = self.sheet.stats.iter().find(|(own, _)| same_name(own, &stat));
        let (stat, value) = known.map_or((stat.clone(), start), |(own, &value)| (own.clone(), value));
        self.sheet.stats.insert(stat.clone(), value);
        (stat, value)
    }
}
