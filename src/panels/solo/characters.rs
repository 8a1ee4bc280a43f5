//! The characters page.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};
use pipfall_referee::{
    Link, Stored,
    store::{Edit, sheet_file},
};
use pipfall_rules::{Check, Sheet};

use super::{
    quick_bar::add_samples,
    saved_list,
    sheet_editor::{self, SheetEditor},
    stat_card::StatCard,
};
use crate::panels::{
    files::{Content, Dialogs, NameClash},
    open_drawer::Drawer,
    panel::run,
    theme, widgets,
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
    stats: StatCard<'w>,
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
        cards.stats.throwing.link.edit(Edit::SetRemoved { character: sheet.id, removed: false });
    }
    for sheet in &stored.sheets {
        ui.push_id(sheet.id, |ui| theme::card().show(ui, |ui| cards.card(ui, sheet)));
    }
    ui.horizontal(|ui| {
        if ui.button("New character").clicked() {
            let (draft, games) = (&cards.stats.throwing.draft, &cards.stats.throwing.games);
            let rules = if draft.check.rules().is_game() { draft.check.rules() } else { &games.list()[0].item }.clone();
            cards.editor.open_blank(&rules);
        }
        if widgets::named(ui.button("Open…"), "Open a character").clicked() {
            cards.dialogs.open(Content::Character);
        }
        if stored.sheets.is_empty() && ui.button("Add samples").clicked() {
            cards.stats.throwing.link.edit(add_samples(&cards.stats.throwing.games));
        }
    });
}

impl Cards<'_, '_> {
    fn card(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        let rules = self.stats.throwing.games.find(&sheet.ruleset).map(|entry| entry.item.clone());
        widgets::row(ui, theme::bold(&sheet.name, 15.0), "", |ui| {
            widgets::named(
                ui.menu_button("…", |ui| self.menu(ui, sheet)).response,
                &format!("More for {}", sheet.name),
            );
            if let Some(rules) = &rules
                && widgets::named(ui.button("Play"), &format!("Play as {}", sheet.name)).clicked()
            {
                self.stats.throwing.set_up(&Check::start_as(rules, sheet));
                self.stats.throwing.next_drawer.set(Drawer::Closed);
            }
        });
        let game =
            rules.as_ref().map_or(format!("{}, which is not installed", sheet.ruleset), |rules| rules.name.clone());
        ui.label(theme::quiet(game));
        self.stats.show(ui, sheet);
        if !sheet.notes.is_empty() {
            ui.label(RichText::new(&sheet.notes).size(13.0));
        }
    }

    fn menu(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        if ui.button("Edit").clicked() {
            self.editor.open(sheet);
        }
        if ui.button("Make a copy").clicked() {
            self.stats.throwing.link.edit(Edit::AddCopy((**sheet).clone()));
        }
        if ui.button("Save to a file…").clicked() {
            self.dialogs.save_text(&sheet.name, "ron", sheet_file::write(sheet));
        }
        if ui.button("Remove").clicked() {
            self.stats.throwing.link.edit(Edit::SetRemoved { character: sheet.id, removed: true });
            *self.just_removed = Some(sheet.id);
        }
    }
}
