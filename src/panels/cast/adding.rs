//! Adds to the cast: a new hero, a foe in one line, a game's samples, or a character from another campaign.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Button, Response, Ui};
use pipfall_referee::{
    EditAnswer,
    store::{CastEdit, Edit, Samples, read_foe_line},
};
use pipfall_rules::{Library, Ruleset, SampleCharacter, Sheet};

use crate::panels::{
    job::answered, open_drawer::Drawer, panel::scrolling, pop_up, solo::sheet_editor::SheetEditor, theme,
    throwing::Throwing, widgets,
};

/// Plain dice have no samples of their own, and offer the parties of this many of the first games.
const GAMES_SAMPLED: usize = 3;

#[derive(SystemParam)]
pub struct Adding<'w, 's> {
    editor: ResMut<'w, SheetEditor>,
    foe_line: Local<'s, String>,
    /// The answer to adding the first members, one of whom is then picked.
    first_answer: Local<'s, Option<EditAnswer>>,
    wants_a_hero_picked: Local<'s, bool>,
}

/// The edit that adds a game's sample party. For plain dice it adds those of the first few games.
pub fn add_samples(game: &Arc<Ruleset>, games: &Library) -> Edit {
    let first_games =
        games.list().into_iter().map(|entry| entry.item.clone()).filter(|rules| !rules.samples.is_empty());
    Edit::AnswerSamples(if game.is_game() { vec![game.clone()] } else { first_games.take(GAMES_SAMPLED).collect() })
}

impl Adding<'_, '_> {
    /// Picks the first hero once the sample party has come.
    pub fn take_answer(&mut self, throwing: &mut Throwing) {
        if let Some(outcome) = answered(&mut self.first_answer) {
            *self.wants_a_hero_picked = outcome.is_ok() && throwing.draft.game().is_game();
            throwing.notices.report(outcome);
        }
        if *self.wants_a_hero_picked
            && let Some(first) = throwing.members().first()
        {
            *self.wants_a_hero_picked = false;
            throwing.draft.play_as(first, &throwing.games);
        }
    }

    /// Shows the ways to start, while nobody plays this game.
    pub fn first_members(&mut self, ui: &mut Ui, throwing: &mut Throwing) {
        let game = throwing.draft.game().clone();
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(theme::quiet("No character needed: the chips below take numbers."));
        let has_samples = !game.is_game() || game.samples.iter().any(|sample| !sample.is_foe());
        if has_samples && widgets::small_button(ui, "Add sample characters").clicked() {
            *self.first_answer = Some(throwing.link.ask(add_samples(&game, &throwing.games)));
        }
        ui.horizontal(|ui| [false, true].map(|foes| self.button(ui, foes, throwing)));
    }

    /// Shows the button that adds to the foes, or to the party.
    pub fn button(&mut self, ui: &mut Ui, foes: bool, throwing: &mut Throwing) {
        let (text, name) = if foes { ("+ Foe", "Add a foe") } else { ("+ Hero", "Add a hero") };
        let button = widgets::named(ui.add(Button::new(theme::quiet(text)).small().frame_when_inactive(false)), name);
        let game = throwing.draft.game().clone();
        pop_up::show(&button, |ui| {
            ui.set_width(290.0);
            if foes {
                self.foe_in_a_line(ui, &button, &game, throwing);
            } else if ui.button("Make a character…").clicked() {
                self.editor.open_blank(&game, &throwing.games);
                throwing.next_drawer.set(Drawer::Characters);
                ui.close();
            }
            scrolling(ui, "to add", 320.0, |ui| {
                samples(ui, foes, &game, throwing);
                others(ui, foes, &game, throwing);
            });
        });
    }

    fn foe_in_a_line(&mut self, ui: &mut Ui, opener: &Response, game: &Arc<Ruleset>, throwing: &Throwing) {
        let hint = format!("Wolf {} 11, and any other stats", game.harm_names()[0]);
        let field = widgets::text_field(ui, "Foe's name and stats", &mut self.foe_line, &hint, f32::INFINITY);
        pop_up::focus_first(&field, opener);
        if self.foe_line.trim().is_empty() {
            return;
        }
        let (foe, count) = match read_foe_line(&self.foe_line, game) {
            Ok(read) => read,
            Err(error) => {
                ui.label(theme::quiet(error.to_string()).color(theme::WARNING));
                return;
            }
        };
        ui.label(theme::quiet(read_back(&foe, count)));
        let buttons = |ui: &mut Ui| {
            let add = ui.button("Add").clicked() || widgets::submitted(&field);
            (add, count == 1 && ui.button("Three of these").clicked())
        };
        let (add, add_three) = ui.horizontal(buttons).inner;
        if add || add_three {
            let line = std::mem::take(&mut *self.foe_line);
            let line = if add_three { format!("3x {line}") } else { line };
            throwing.link.edit(Edit::Cast(CastEdit::AddFoe { line, game: game.clone() }));
            pop_up::finish(ui);
        }
    }
}

/// "3 × Wolf: hp 11, armour 13".
fn read_back(foe: &Sheet, count: usize) -> String {
    let stats: Vec<String> = foe.stats.iter().map(|(stat, value)| format!("{stat} {value}")).collect();
    let times = if count == 1 { String::new() } else { format!("{count} × ") };
    format!("{times}{}: {}", foe.name, if stats.is_empty() { "no stats yet".to_owned() } else { stats.join(", ") })
}

fn samples(ui: &mut Ui, foes: bool, game: &Arc<Ruleset>, throwing: &Throwing) {
    let add = |which: Samples| throwing.link.edit(Edit::Cast(CastEdit::AddSamples { game: game.clone(), which }));
    let is_missing = |name: &str| foes || !throwing.stored.sheets.iter().any(|sheet| sheet.name == name);
    let samples = game.samples.iter().filter(|sample| sample.is_foe() == foes).map(SampleCharacter::name);
    let names: Vec<&str> = samples.filter(|name| is_missing(name)).collect();
    if names.is_empty() {
        return;
    }
    widgets::heading(ui, "Samples");
    for &name in &names {
        widgets::row(ui, name, "", |ui| {
            let three = foes && widgets::named(ui.button("Three"), &format!("Add three of {name}")).clicked();
            let one = widgets::named(ui.button("Add"), &format!("Add {name}")).clicked();
            (0..if three { 3 } else { usize::from(one) }).for_each(|_| add(Samples::Named(name.to_owned())));
        });
    }
    if names.len() > 1 && ui.button(if foes { "Add one of each" } else { "Add the sample party" }).clicked() {
        add(if foes { Samples::Foes } else { Samples::Party });
        ui.close();
    }
}

/// Lists the stored characters of this game who are not in the campaign.
fn others(ui: &mut Ui, foes: bool, game: &Ruleset, throwing: &Throwing) {
    let can_join =
        |sheet: &&Arc<Sheet>| !sheet.in_cast && sheet.foe == foes && (sheet.ruleset == game.id || !game.is_game());
    for (index, sheet) in throwing.stored.sheets.iter().filter(can_join).enumerate() {
        if index == 0 {
            widgets::heading(ui, "Not in this campaign");
        }
        let button = |ui: &mut Ui| widgets::named(ui.button("Join"), &format!("Have {} join", sheet.name));
        if widgets::row(ui, &sheet.name, "", button).clicked() {
            throwing.link.edit(Edit::Cast(CastEdit::SetInCast { character: sheet.id, in_cast: true }));
        }
    }
}
