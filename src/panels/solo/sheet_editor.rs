//! Making or editing one character.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_common::names::same_name;
use pipfall_looks::Looks;
use pipfall_referee::{EditAnswer, Link, store::Edit};
use pipfall_rules::{LARGEST_NUMBER, Meter, Ruleset, Sheet, stat_name};

use crate::{
    panels::{job::answered, theme, widgets},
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

    pub fn open_blank(&mut self, rules: &Ruleset) {
        self.0.insert(SheetForm::default()).choose_game(rules);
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
) {
    let Some(editing) = &mut editor.0 else { return };
    editing.name_game_and_skin(ui, &games, &looks);
    let game = games.find(&editing.sheet.ruleset).map(|entry| &*entry.item);
    editing.numbers(ui, game, false);
    editing.numbers(ui, game, true);
    widgets::heading(ui, "Notes");
    widgets::text_area(
        ui,
        "Character's notes",
        widgets::lines(&mut editing.sheet.notes, "Gear, bonds, looks, debts…", 3),
    );
    if let Some(error) = &editing.error {
        widgets::error(ui, error);
    }
    ui.add_space(theme::GAP);
    let (save, cancel) =
        ui.horizontal(|ui| (ui.add(widgets::primary("Save character")).clicked(), ui.button("Cancel").clicked())).inner;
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
    fn name_game_and_skin(&mut self, ui: &mut Ui, games: &Games, looks: &Looks) {
        widgets::text_field(ui, "Character's name", &mut self.sheet.name, "Name", f32::INFINITY);
        let mut game = self.sheet.ruleset.clone();
        let all_games = games.list().into_iter().map(|entry| (entry.item.name.as_str(), entry.item.id.clone()));
        if widgets::choose(ui, "Ruleset", &mut game, all_games)
            && let Some(entry) = games.find(&game)
        {
            self.choose_game(&entry.item);
        }
        let skins = looks.skins.list().into_iter().map(|entry| (entry.item.name.as_str(), Some(entry.item.id.clone())));
        widgets::choose(ui, "Dice", &mut self.sheet.skin, std::iter::once(("The table's", None)).chain(skins));
    }

    /// Shows either the meters or the other stats, with a field that adds one.
    fn numbers(&mut self, ui: &mut Ui, game: Option<&Ruleset>, meters: bool) {
        widgets::heading(ui, if meters { "Meters" } else { "Stats" });
        for stat in self.sheet.stats.keys().cloned().collect::<Vec<_>>() {
            let meter = game.map_or(self.sheet.meters.get(&stat).copied(), |rules| rules.meter(&self.sheet, &stat));
            if meter.is_some() == meters {
                self.number(ui, &stat, meter);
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

    fn number(&mut self, ui: &mut Ui, stat: &str, meter: Option<Meter>) {
        let (mut value, mut most) = (Some(self.sheet.stats[stat]), meter.map(|meter| meter.max));
        let range = meter.map_or(-LARGEST_NUMBER..=LARGEST_NUMBER, |meter| meter.min..=meter.max);
        let removed = widgets::row(ui, stat, "", |ui| {
            let cross = widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), &format!("Remove {stat}"));
            if widgets::stepper(ui, stat, &mut value, range.clone(), false) {
                value = value.map(|value| value.clamp(*range.start(), *range.end()));
            }
            cross.clicked()
        });
        self.sheet.stats[stat] = value.unwrap_or(0);
        if let Some(Meter { min, .. }) = meter {
            let most_changed = widgets::row(ui, theme::quiet("      up to"), "", |ui| {
                ui.add_space(32.0);
                widgets::stepper(ui, &format!("the most {stat}"), &mut most, min + 1..=LARGEST_NUMBER, false)
            });
            self.sheet.meters.extend(most.filter(|_| most_changed).map(|max| (stat.to_owned(), Meter { min, max })));
        }
        if removed {
            self.sheet.stats.shift_remove(stat);
            self.sheet.meters.shift_remove(stat);
        }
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
