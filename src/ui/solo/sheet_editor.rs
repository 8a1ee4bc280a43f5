//! Making or editing one character.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};

use crate::{
    client::Games,
    looks::Looks,
    referee::{Answer, Link},
    rules::{LARGEST_NUMBER, Ruleset, Sheet, stat_name},
    store::Edit,
    ui::{job::answered, theme, widgets},
};

#[derive(Resource, Default)]
pub struct SheetEditor(Option<Editing>);

#[derive(Default)]
struct Editing {
    /// `None` for a new character.
    base: Option<Arc<Sheet>>,
    sheet: Sheet,
    new_stat: String,
    error: Option<String>,
    answer: Option<Answer>,
}

impl SheetEditor {
    pub fn open(&mut self, sheet: &Arc<Sheet>) {
        self.0 = Some(Editing { base: Some(sheet.clone()), sheet: (**sheet).clone(), ..default() });
    }

    pub fn open_blank(&mut self, rules: &Ruleset) {
        self.0.insert(Editing::default()).choose_game(rules);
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
    editing.stats(ui);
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

impl Editing {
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

    fn stats(&mut self, ui: &mut Ui) {
        widgets::heading(ui, "Stats");
        self.sheet.stats.retain(|stat, value| {
            let mut number = Some(*value);
            let removed = widgets::row(ui, stat.as_str(), "", |ui| {
                let removed =
                    widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), &format!("Remove {stat}"))
                        .clicked();
                widgets::stepper(ui, stat, &mut number, -LARGEST_NUMBER..=LARGEST_NUMBER, false);
                removed
            });
            *value = number.unwrap_or(0);
            !removed
        });
        let field =
            widgets::text_field(ui, "New stat", &mut self.new_stat, "Add a stat: its name, then Enter", f32::INFINITY);
        if widgets::submitted(&field) {
            self.error = stat_name(&self.new_stat).map(|stat| self.add_stat(stat)).err().map(|error| error.to_string());
            if self.error.is_none() {
                self.new_stat.clear();
            }
        }
    }

    /// Adds the game's suggested stats. A new sheet drops the last game's, if they were left at 0.
    fn choose_game(&mut self, rules: &Ruleset) {
        self.sheet.ruleset.clone_from(&rules.id);
        self.sheet.stats.retain(|_, value| *value != 0 || self.base.is_some());
        for stat in &rules.stats {
            self.add_stat(stat.clone());
        }
    }

    fn add_stat(&mut self, stat: String) {
        if self.sheet.stat(&stat).is_none() {
            self.sheet.stats.insert(stat, 0);
        }
    }
}
