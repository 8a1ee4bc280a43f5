//! A character's stats by their kinds. A click puts one into the throw, and the arrow in its corner throws it at once.

use bevy::prelude::*;
use bevy_egui::egui::{FontId, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};
use pipfall_common::text::{number, title};
use pipfall_rules::Sheet;

use super::saved_rows::paint_throw_arrow;
use crate::panels::{theme, throwing::Throwing, widgets};

const GAP: f32 = 4.0;
const NARROWEST_TILE: f32 = 44.0;
/// A line that is not full stretches its tiles no wider than this.
const WIDEST_STRETCH: f32 = 76.0;
const CORNER: f32 = 19.0;
/// More stats than this are drawn small, unless the window is tall, so that the saved checks stay in view.
const MOST_TILES: usize = 8;
const TALL_WINDOW: f32 = 950.0;

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing) {
    let Some(sheet) = throwing.draft.character().cloned() else { return };
    let (own_rules, game) = (throwing.rules_for(&sheet), throwing.draft.game().clone());
    let kinds = game.stat_kinds.iter().map(|kind| (Some(&kind.id), kind.label.as_str()));
    let rest = (None, if game.stat_kinds.is_empty() { "Stats" } else { "Other" });
    let has_many = sheet.stats.keys().filter(|stat| own_rules.meter(&sheet, stat).is_none()).count() > MOST_TILES;
    let is_crowded = theme::is_compact(ui.ctx()) || (has_many && ui.ctx().viewport_rect().height() < TALL_WINDOW);
    for (kind, heading) in kinds.chain([rest]) {
        let is_here = |stat: &&str| {
            own_rules.meter(&sheet, stat).is_none() && game.kind_of(&sheet, stat).map(|own| &own.id) == kind
        };
        let stats: Vec<&str> = sheet.stats.keys().map(String::as_str).filter(is_here).collect();
        if stats.is_empty() {
            continue;
        }
        super::heading(ui, heading);
        if is_crowded {
            ui.horizontal_wrapped(|ui| stats.iter().for_each(|stat| small_stat(ui, &sheet, stat, &mut throwing)));
            continue;
        }
        for line in lines(ui, &stats) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for (stat, width) in line {
                    tile(ui, &sheet, stat, width, &mut throwing);
                }
            });
        }
    }
}

/// Breaks the stats into lines that fill the card, and gives each its width. No name is cut short.
fn lines<'a>(ui: &Ui, stats: &[&'a str]) -> Vec<Vec<(&'a str, f32)>> {
    let room = ui.available_width() + GAP;
    let used = |line: &[(&str, f32)]| line.iter().map(|(_, width)| width + GAP).sum::<f32>();
    let mut lines: Vec<Vec<(&str, f32)>> = Vec::new();
    for &stat in stats {
        let name = ui.painter().layout_no_wrap(title(stat), FontId::proportional(11.0), theme::TEXT);
        let width = (name.size().x + 12.0).ceil().max(NARROWEST_TILE).min(room - GAP);
        match lines.last_mut().filter(|line| used(line) + width + GAP <= room) {
            Some(line) => line.push((stat, width)),
            None => lines.push(vec![(stat, width)]),
        }
    }
    for line in &mut lines {
        let share = ((room - used(line)) / line.len() as f32).floor();
        let is_short = line.len() < 3;
        for (_, width) in line {
            *width = if is_short { (*width + share).min(WIDEST_STRETCH.max(*width)) } else { *width + share };
        }
    }
    lines
}

fn tile(ui: &mut Ui, sheet: &Sheet, stat: &str, width: f32, throwing: &mut Throwing) {
    let is_lit = throwing.draft.uses_stat(stat);
    let tile = ui.add(widgets::Tile::new(number(sheet.stats[stat]), title(stat)).lit(is_lit).min_width(width));
    let throws = corner_arrow(ui, &tile, &format!("Throw {}'s {}", sheet.name, title(stat)), is_lit).clicked();
    take_click(&tile, throws, stat, throwing);
}

/// Where there is no room for a tile, there is none for its arrow either.
fn small_stat(ui: &mut Ui, sheet: &Sheet, stat: &str, throwing: &mut Throwing) {
    let pill = ui.add(super::pill(&title(stat), sheet.stats[stat], throwing.draft.uses_stat(stat)));
    take_click(&pill.on_hover_text("Right-click to throw it at once"), false, stat, throwing);
}

fn take_click(button: &Response, is_on_the_arrow: bool, stat: &str, throwing: &mut Throwing) {
    let throws = is_on_the_arrow || button.secondary_clicked();
    if !button.clicked() && !throws {
        return;
    }
    let draft = &mut throwing.draft;
    let mut clicked = draft.click_stat(stat);
    // A stat that was lit has just been taken out, and a throw needs it in.
    if throws && clicked.is_ok() && !draft.uses_stat(stat) {
        clicked = draft.click_stat(stat);
    }
    if throws && clicked.is_ok() {
        throwing.throw_draft(None);
    }
    throwing.say_why(clicked);
}

/// The arrow shows while the pointer is over its tile. Tab passes it by, since Space throws what the tile sets up.
fn corner_arrow(ui: &Ui, tile: &Response, name: &str, is_lit: bool) -> Response {
    let rect = Rect::from_min_size(tile.rect.right_top() - Vec2::X * CORNER, Vec2::splat(CORNER));
    let arrow = ui.interact(rect, tile.id.with("throw"), Sense::CLICK).on_hover_text("Throw it now");
    arrow.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    if ui.rect_contains_pointer(tile.rect) {
        let colour = if is_lit { theme::ON_ACCENT } else { theme::ACCENT };
        paint_throw_arrow(
            ui.painter(),
            rect.center(),
            if arrow.hovered() { colour } else { colour.gamma_multiply(0.55) },
        );
    }
    arrow
}
