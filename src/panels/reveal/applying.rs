//! The menu that takes any total from anybody's harm meter, or gives it back.

use bevy_egui::egui::{
    PopupCloseBehavior, ScrollArea, Ui,
    containers::menu::{MenuButton, MenuConfig},
};
use pipfall_common::text::number;
use pipfall_referee::store::Edit;
use pipfall_rules::{Sheet, Verdict};

use super::brush::signed;
use crate::panels::{theme, throwing::Throwing, widgets};

/// A member of the cast, with the name and the value of the meter that their damage is taken from.
struct Member<'a> {
    sheet: &'a Sheet,
    stat: &'a str,
    value: i64,
}

/// The total that a result could deal. Several sides have no one total, and a table's means nothing.
pub fn total_of(verdict: &Verdict) -> Option<i64> {
    let plain = || Some(verdict.sides[0].total).filter(|_| verdict.sides.len() == 1 && verdict.table().is_none());
    verdict.damage.as_ref().map(|damage| damage.total).or_else(plain).filter(|&total| total > 0)
}

pub fn has_anybody_to_harm(throwing: &Throwing) -> bool {
    members(throwing).next().is_some()
}

fn members<'a>(throwing: &'a Throwing) -> impl Iterator<Item = Member<'a>> {
    throwing.stored.sheets.iter().filter(|sheet| sheet.in_cast).filter_map(|sheet| {
        let game = throwing.games.game_of(sheet);
        let harm = game.harm_meter(sheet)?;
        Some(Member { sheet, stat: harm.stat, value: harm.value })
    })
}

/// The menu stays open, since one blast may harm several.
pub fn menu(ui: &mut Ui, throwing: &Throwing, total: i64) {
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::new(format!("Apply {total} to…")).config(stays_open).ui(ui, |ui| {
        ui.set_width(330.0);
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for member in members(throwing) {
                row(ui, throwing, &member, total);
            }
        });
    });
}

fn row(ui: &mut Ui, throwing: &Throwing, &Member { sheet, stat, value }: &Member, total: i64) {
    let (name, half) = (&sheet.name, total / 2);
    let buttons = [
        (total, theme::GOOD, format!("Heal {name} by {total}")),
        (-half, theme::WARNING, format!("Half damage to {name}: {half}")),
        (-total, theme::BAD, format!("{total} damage to {name}")),
    ];
    widgets::row(ui, format!("{name}  ·  {} {stat}", number(value)), "", |ui| {
        for (amount, colour, words) in buttons.into_iter().filter(|&(amount, ..)| amount != 0) {
            let button = ui.button(theme::bold(signed(amount), 14.0).color(colour)).on_hover_text(&words);
            if widgets::named(button, &words).clicked() {
                throwing.link.edit(Edit::ChangeMeter { character: sheet.id, stat: stat.to_owned(), amount });
            }
        }
    });
}
