//! The row under a result: what it does to its clock, and buttons for what the player may want next.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use pipfall_referee::{Command, Storage};

use super::{open_drawer::Drawer, random_tables::Browser, theme, throwing::Throwing, widgets};

pub const REVEAL_HINT: &str = "Show it to everybody, with its DC and what it did to clocks and meters";

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing, mut browser: ResMut<Browser>) {
    let Some(ruling) = throwing.current.ruling.clone() else { return };
    let (check, is_stored) = (&ruling.scored.verdict.check, ruling.storage == Storage::Stored);
    let clock = ruling.summary.clock.as_ref().filter(|_| is_stored || ruling.storage == Storage::Waiting);
    let has_spent = is_stored && check.costs().next().is_some();
    let rules = check.rules();
    let can_be_revealed = is_stored && ruling.summary.marks.audience != default();
    if !can_be_revealed && clock.is_none() && !has_spent && rules.follow_ups.is_empty() && rules.table.is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if let Some(line) = clock {
            let when = if ruling.offers.is_empty() { "" } else { ", if it stands" };
            ui.label(RichText::new(format!("{line}{when}")).color(theme::ACCENT));
        }
        if has_spent
            && widgets::small_button(ui, "Undo spend")
                .on_hover_text("Give it back, and score the same dice without it")
                .clicked()
        {
            throwing.link.send(Command::Undo {
                id: ruling.id().to_owned(),
                only: Some(pipfall_referee::store::EffectKind::Spend),
            });
        }
        if can_be_revealed && widgets::small_button(ui, "Reveal").on_hover_text(REVEAL_HINT).clicked() {
            throwing.link.send(Command::Reveal { id: ruling.id().to_owned() });
        }
        if !rules.follow_ups.is_empty() {
            ui.label(theme::quiet("Follow up with"));
        }
        for (name, phrase) in &rules.follow_ups {
            if widgets::small_button(ui, name).clicked() {
                throwing.throw_or_say_why(throwing.read(phrase));
            }
        }
        if let Some(table) = &rules.table {
            if widgets::small_button(ui, "Throw it again").clicked() {
                throwing.throw_or_say_why(throwing.read(&check.reusable_phrase()));
            }
            if widgets::small_button(ui, "See the table").clicked() {
                browser.select(&table.shelved().name);
                throwing.next_drawer.set(Drawer::Tables);
            }
        }
    });
}
