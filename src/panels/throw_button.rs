//! The Throw button, beside the check's chance.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align2, FontId, Sense, Ui, WidgetInfo, WidgetType, vec2};
use pipfall_common::text::number;
use pipfall_rules::odds::OddsSummary;

use super::{
    odds_cache::{Chances, Slot},
    theme,
    throwing::Throwing,
    widgets,
};
use crate::{settings::Settings, state::Privacy};

const CHANCE_WIDTH: f32 = 108.0;
pub const WIDTH: f32 = CHANCE_WIDTH + 124.0;

pub fn show(
    InMut(ui): InMut<Ui>,
    mut throwing: Throwing,
    mut chances: Chances,
    settings: Res<Settings>,
    privacy: Res<Privacy>,
) {
    let resolution = throwing.draft.resolution().ok();
    let odds = resolution
        .as_ref()
        .filter(|_| settings.show_odds)
        .and_then(|next| chances.before(Slot::Draft, &next.check)?.ok());
    chance(ui, odds.and_then(|odds| odds.short_line().or_else(|| average(&odds))).unwrap_or_default().as_str());

    let button = widgets::primary(if privacy.0 { "Throw in private" } else { "Throw" }).wrap();
    let size = ui.available_size();
    if ui.add_enabled_ui(resolution.is_some(), |ui| ui.add_sized(size, button)).inner.on_hover_text("Space").clicked() {
        throwing.throw_draft(None);
    }
}

/// "7.0 on average", for dice that have no outcome. A random table gets `None`, since its average would mean nothing.
fn average(odds: &OddsSummary) -> Option<String> {
    let ([side], true) = (&odds.sides[..], odds.rows.is_empty()) else { return None };
    let tenths = (side.totals.iter().map(|&(total, p)| total as f64 * p).sum::<f64>() * 10.0).round() as i64;
    let sign = if tenths < 0 { "−" } else { "" };
    Some(format!("{sign}{}.{} on average", number((tenths / 10).abs()), (tenths % 10).abs()))
}

/// Shows a line such as "70% to succeed", with its first word large and the rest under it.
fn chance(ui: &mut Ui, line: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(CHANCE_WIDTH, 44.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, line));
    let (figure, words) = line.split_once(' ').unwrap_or((line, ""));
    let (painter, size) = (ui.painter_at(rect), if figure.chars().count() > 7 { 15.0 } else { 21.0 });
    painter.text(rect.center() + vec2(0.0, 5.0), Align2::CENTER_BOTTOM, figure, theme::bold_font(size), theme::ACCENT);
    let words: String = words.chars().take(17).collect();
    painter.text(
        rect.center() + egui::Vec2::Y * 5.0,
        Align2::CENTER_TOP,
        words,
        FontId::proportional(11.5),
        theme::QUIET,
    );
}
