//! The Sheets drawer: every stored character, in this campaign or not, and every saved check.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};
use pipfall_looks::Looks;
use pipfall_referee::{
    Link, Stored,
    store::{CastEdit, Edit, sheet_file},
};
use pipfall_rules::Sheet;

use super::{
    saved_list,
    sheet_editor::{self, SheetEditor},
};
use crate::panels::{
    cast::{add_samples, avatar},
    files::{Content, Dialogs, NameClash},
    panel::run,
    theme,
    throwing::Throwing,
    widgets,
};

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<SheetEditor>().is_open() {
        return run(ui, world, sheet_editor::show);
    }
    run(ui, world, settle_clash);
    run(ui, world, list);
    run(ui, world, list_removed);
    run(ui, world, saved_list::show);
}

/// Asks what to do with an imported character whose name is taken.
fn settle_clash(InMut(ui): InMut<Ui>, mut clash: ResMut<NameClash>, link: Res<Link>) {
    let Some(sheet) = clash.0.take() else { return };
    ui.label(RichText::new(format!("There is already a character called {}.", sheet.name)).color(theme::WARNING));
    let [both, replace, cancel] =
        ui.horizontal(|ui| ["Keep both", "Replace", "Cancel"].map(|answer| ui.button(answer).clicked())).inner;
    if both {
        link.edit(Edit::AddCopy(sheet));
    } else if replace {
        link.edit(Edit::ImportSheet { sheet, replace: true });
    } else if !cancel {
        clash.0 = Some(sheet);
    }
}

#[derive(SystemParam)]
struct Cards<'w, 's> {
    throwing: Throwing<'w>,
    looks: Res<'w, Looks>,
    editor: ResMut<'w, SheetEditor>,
    dialogs: Dialogs<'w>,
    /// The id of the character that was last removed on this page.
    just_removed: Local<'s, Option<i64>>,
}

/// Lists the characters that were removed or replaced, each with a button that brings it back.
fn list_removed(InMut(ui): InMut<Ui>, stored: Res<Stored>, link: Res<Link>) {
    if stored.removed_sheets.is_empty() {
        return;
    }
    ui.collapsing("Removed and replaced characters", |ui| {
        for sheet in &stored.removed_sheets {
            let button = |ui: &mut Ui| widgets::named(ui.button("Bring back"), &format!("Bring back {}", sheet.name));
            if widgets::row(ui, &sheet.name, &sheet.notes, button).clicked() {
                link.edit(Edit::SetRemoved { character: sheet.id, removed: false });
            }
        }
    });
}

fn list(InMut(ui): InMut<Ui>, stored: Res<Stored>, mut cards: Cards) {
    if let Some(sheet) = stored.removed_sheets.iter().find(|sheet| Some(sheet.id) == *cards.just_removed)
        && widgets::row(ui, format!("Removed {}.", sheet.name), "", |ui| ui.button("Undo").clicked())
    {
        cards.throwing.link.edit(Edit::SetRemoved { character: sheet.id, removed: false });
    }
    ui.horizontal(|ui| {
        let Cards { throwing, editor, dialogs, .. } = &mut cards;
        if ui.button("New character").clicked() {
            editor.open_blank(throwing.draft.game(), &throwing.games);
        }
        if widgets::named(ui.button("Open…"), "Open a character").clicked() {
            dialogs.open(Content::Character);
        }
        if stored.sheets.is_empty() && !throwing.draft.game().is_game() && ui.button("Add samples").clicked() {
            throwing.link.edit(add_samples(throwing.draft.game(), &throwing.games));
        }
    });
    for same_place in stored.sheets.chunk_by(|one, next| one.in_cast == next.in_cast) {
        widgets::heading(ui, if same_place[0].in_cast { "In this campaign" } else { "Not in this campaign" });
        for sheet in same_place {
            ui.push_id(sheet.id, |ui| theme::card().inner_margin(7).show(ui, |ui| cards.card(ui, sheet)));
        }
    }
}

impl Cards<'_, '_> {
    fn card(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        let game = self.throwing.games.find(&sheet.ruleset).map(|entry| entry.item.name.clone());
        ui.horizontal(|ui| {
            let disc = ui.add(avatar(ui.ctx(), &self.looks, sheet).diameter(26.0));
            if widgets::named(disc, &format!("Edit {}", sheet.name)).clicked() {
                self.editor.open(sheet);
            }
            widgets::row(ui, theme::bold(&sheet.name, 14.0), "", |ui| {
                let more = ui.menu_button("…", |ui| self.menu(ui, sheet));
                widgets::named(more.response, &format!("More for {}", sheet.name));
                let text = if sheet.in_cast { "Play" } else { "Join" };
                if widgets::named(ui.button(text), &format!("{text}: {}", sheet.name)).clicked() {
                    self.play_or_join(sheet);
                }
            });
        });
        let game = game.unwrap_or_else(|| format!("{}, which is not installed", sheet.ruleset));
        ui.label(theme::quiet(if sheet.foe { format!("A foe in {game}") } else { game }));
        if !sheet.notes.is_empty() {
            ui.label(RichText::new(&sheet.notes).size(13.0));
        }
    }

    fn play_or_join(&mut self, sheet: &Arc<Sheet>) {
        let throwing = &mut self.throwing;
        if sheet.in_cast {
            throwing.draft.play_as(sheet, &throwing.games);
            throwing.close_drawer();
        } else {
            throwing.link.edit(Edit::Cast(CastEdit::SetInCast { character: sheet.id, in_cast: true }));
        }
    }

    fn menu(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        if ui.button("Edit").clicked() {
            self.editor.open(sheet);
        }
        if ui.button("Make a copy").clicked() {
            self.throwing.link.edit(Edit::AddCopy((**sheet).clone()));
        }
        if ui.button("Save to a file…").clicked() {
            self.dialogs.save_text(&sheet.name, "ron", sheet_file::write(sheet));
        }
        if sheet.in_cast && ui.button("Leave this campaign").clicked() {
            self.throwing.link.edit(Edit::Cast(CastEdit::SetInCast { character: sheet.id, in_cast: false }));
        }
        if ui.button("Remove").clicked() {
            self.throwing.link.edit(Edit::SetRemoved { character: sheet.id, removed: true });
            *self.just_removed = Some(sheet.id);
        }
    }
}
