//! The characters page.

use std::{path::Path, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Button, RichText, Ui};

use super::{
    quick_bar::add_samples,
    saved_list,
    sheet_editor::{self, SheetEditor},
};
use crate::{
    client::Games,
    referee::{Link, Stored},
    rules::{Check, Ruleset, Sheet},
    store::Edit,
    text::number,
    ui::{
        draft::Draft,
        exports::Exports,
        importing::{Importing, NameClash},
        page::Page,
        panel::run,
        theme, widgets,
    },
};

pub fn show(ui: &mut Ui, world: &mut World) {
    if world.resource::<SheetEditor>().is_open() {
        return run(ui, world, sheet_editor::show);
    }
    run(ui, world, settle_clash);
    run(ui, world, list);
    run(ui, world, import_field);
    run(ui, world, saved_list::show);
}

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

fn import_field(InMut(ui): InMut<Ui>, mut importing: Importing, mut typed: Local<String>) {
    let field =
        widgets::text_field(ui, "File to import", &mut typed, "Import: drop a file, or type its path", f32::INFINITY);
    let path = widgets::typed_path(&typed);
    if widgets::submitted(&field) && !path.is_empty() && importing.character_file(Path::new(path)) {
        typed.clear();
    }
}

#[derive(SystemParam)]
struct Cards<'w, 's> {
    games: Res<'w, Games>,
    link: Res<'w, Link>,
    draft: ResMut<'w, Draft>,
    page: ResMut<'w, NextState<Page>>,
    editor: ResMut<'w, SheetEditor>,
    exports: Exports<'w>,
    /// Those removed in this sitting, latest last.
    removed: Local<'s, Vec<Arc<Sheet>>>,
}

fn list(InMut(ui): InMut<Ui>, stored: Res<Stored>, mut cards: Cards) {
    let still_removed = |sheet: &&Arc<Sheet>| !stored.sheets.iter().any(|living| living.id == sheet.id);
    if let Some(sheet) = cards.removed.iter().rfind(still_removed)
        && widgets::row(ui, format!("Removed {}.", sheet.name), "", |ui| ui.button("Undo").clicked())
    {
        cards.link.edit(Edit::SetRemoved { character: sheet.id, removed: false });
    }
    for sheet in &stored.sheets {
        ui.push_id(sheet.id, |ui| theme::card().show(ui, |ui| cards.card(ui, sheet)));
    }
    ui.horizontal(|ui| {
        if ui.button("New character").clicked() {
            let check = if cards.draft.is_notation() { &Check::first(&cards.games) } else { &cards.draft.check };
            cards.editor.open_blank(check.rules());
        }
        if stored.sheets.is_empty() && ui.button("Add samples").clicked() {
            cards.link.edit(add_samples(&cards.games));
        }
    });
}

impl Cards<'_, '_> {
    fn card(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        let rules = self.games.find(&sheet.ruleset).map(|entry| entry.item.clone());
        widgets::row(ui, theme::bold(&sheet.name, 15.0), "", |ui| {
            widgets::named(
                ui.menu_button("…", |ui| self.menu(ui, sheet)).response,
                &format!("More for {}", sheet.name),
            );
            if let Some(rules) = &rules
                && widgets::named(ui.button("Play"), &format!("Play as {}", sheet.name)).clicked()
            {
                *self.draft = Draft::new(&Check::start(rules));
                self.draft.check.sides[0].play_as(Some(sheet), |_| false);
                self.page.set(Page::Closed);
            }
        });
        let game =
            rules.as_ref().map_or(format!("{}, which is not installed", sheet.ruleset), |rules| rules.name.clone());
        ui.label(theme::quiet(game));
        self.stats(ui, sheet, rules.as_deref());
    }

    /// The game's resource has a stepper, and the rest are listed.
    fn stats(&self, ui: &mut Ui, sheet: &Sheet, rules: Option<&Ruleset>) {
        let input = rules.and_then(|rules| Some(&rules.inputs[rules.spend.as_ref()?.from]));
        let resource = input.and_then(|input| sheet.stat(&input.id));
        let others = sheet.stats.iter().filter(|(stat, _)| resource.is_none_or(|(own, _)| own != *stat));
        ui.label(others.map(|(stat, &value)| format!("{stat}\u{a0}{}", number(value))).collect::<Vec<_>>().join(", "));

        let Some((input, (stat, before))) = input.zip(resource) else { return };
        let (name, mut value) = (format!("{}'s {}", sheet.name, input.label), Some(before));
        if widgets::row(ui, &input.label, "", |ui| widgets::stepper(ui, &name, &mut value, 0..=input.max, false)) {
            self.link.edit(Edit::SetStat {
                character: sheet.id,
                stat: stat.to_owned(),
                value: value.unwrap_or(before),
            });
        }
    }

    fn menu(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        if ui.button("Edit").clicked() {
            self.editor.open(sheet);
        }
        if ui.button("Make a copy").clicked() {
            self.link.edit(Edit::AddCopy((**sheet).clone()));
        }
        if ui.add_enabled(!self.exports.is_busy(), Button::new("Export to a file")).clicked() {
            self.exports.character(sheet);
        }
        if ui.button("Remove").clicked() {
            self.link.edit(Edit::SetRemoved { character: sheet.id, removed: true });
            self.removed.push(sheet.clone());
        }
    }
}
