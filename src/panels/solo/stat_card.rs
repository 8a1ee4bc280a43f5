//! A character as a card: stats that throw when they are clicked, and meters.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};
use pipfall_common::text::{number, title};
use pipfall_referee::store::Edit;
use pipfall_rules::{Check, CheckError, Meter, Ruleset, Sheet};

use crate::panels::{theme, throwing::Throwing, widgets};

const STAT_SIZE: egui::Vec2 = vec2(72.0, 42.0);
const GAP: f32 = 4.0;

/// In a game that adds two stats: the character and the stat that was clicked first.
#[derive(Resource, Default)]
pub struct FirstStat(Option<(i64, String)>);

#[derive(SystemParam)]
pub struct StatCard<'w> {
    pub throwing: Throwing<'w>,
    first: ResMut<'w, FirstStat>,
}

/// Shows the card of the character who makes the check, unless the check has several sides.
pub fn of_the_check(InMut(ui): InMut<Ui>, mut card: StatCard) {
    let [side] = &card.throwing.draft.check.sides[..] else { return };
    if let Some(sheet) = side.sheet.clone().filter(|_| side.rules.is_game()) {
        card.show(ui, &sheet);
        ui.separator();
    }
}

impl StatCard<'_> {
    pub fn show(&mut self, ui: &mut Ui, sheet: &Arc<Sheet>) {
        self.forget_a_stale_click();
        let own_game = self.throwing.games.find(&sheet.ruleset).map(|entry| entry.item.clone());
        let playing = self.is_playing(sheet).then(|| self.throwing.draft.check.rules().clone());
        let games = || playing.iter().chain(&own_game);
        let meter =
            |stat: &str| sheet.meters.get(stat).copied().or_else(|| games().find_map(|rules| rules.meter(sheet, stat)));
        let thrown_by = games().find(|rules| !rules.stat_inputs.is_empty());

        let stats: Vec<_> = sheet.stats.iter().filter(|(stat, _)| meter(stat).is_none()).collect();
        let across = ((ui.available_width() + GAP) / (STAT_SIZE.x + GAP)).floor().max(1.0);
        let width = ((ui.available_width() + GAP) / across - GAP).floor();
        for line in stats.chunks(across as usize) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for &(stat, &value) in line {
                    let is_first = self.first.0.as_ref().is_some_and(|(id, first)| (*id, first) == (sheet.id, stat));
                    let button = ui
                        .add_enabled_ui(thrown_by.is_some(), |ui| stat_button(ui, sheet, stat, value, width, is_first));
                    if let Some(rules) = thrown_by.filter(|_| button.inner) {
                        let thrown = self.click(sheet, rules, stat);
                        self.throwing.say_why(thrown);
                    }
                }
            });
        }
        if let Some((_, first)) = self.first.0.as_ref().filter(|(id, _)| *id == sheet.id) {
            ui.label(theme::quiet(format!("Click a second stat, or {} again to throw it alone.", title(first))));
        }
        for (stat, meter) in sheet.stats.keys().filter_map(|stat| Some(stat).zip(meter(stat))) {
            let is_resource = games().any(|rules| rules.resource(stat).is_some());
            self.meter(ui, sheet, stat, meter, is_resource);
        }
    }

    fn is_playing(&self, sheet: &Sheet) -> bool {
        let side = &self.throwing.draft.check.sides[0];
        side.rules.is_game() && side.sheet.as_ref().is_some_and(|own| own.id == sheet.id)
    }

    /// Forgets the first of two clicked stats after any throw, or once the check no longer has that stat.
    fn forget_a_stale_click(&mut self) {
        let side = &self.throwing.draft.check.sides[0];
        let in_use = side.rules.stat_inputs.first().and_then(|&input| side.stats[input].as_ref());
        self.first.0.take_if(|(_, first)| self.throwing.current.is_expecting() || in_use != Some(first));
    }

    /// Throws the clicked stat, or waits for a second one. A check that is already this character's keeps its DC,
    /// its label and its modifiers.
    fn click(&mut self, sheet: &Arc<Sheet>, rules: &Arc<Ruleset>, stat: &str) -> Result<(), CheckError> {
        let first = self.first.0.take().filter(|(id, _)| *id == sheet.id).map(|(_, first)| first);
        if !self.is_playing(sheet) || self.throwing.draft.check.rules().id != rules.id {
            self.throwing.set_up(&Check::start_as(rules, sheet));
        }
        let draft = &mut self.throwing.draft;
        draft.drop_used_label();
        let stats: Vec<&str> = first.as_deref().filter(|&first| first != stat).into_iter().chain([stat]).collect();
        draft.check.sides[0].use_stats(&stats)?;
        if first.is_none() && rules.stat_inputs.len() > 1 {
            self.first.0 = Some((sheet.id, stat.to_owned()));
            return Ok(());
        }
        draft.resolution()?;
        self.throwing.throw_draft(None);
        Ok(())
    }

    fn meter(&self, ui: &mut Ui, sheet: &Arc<Sheet>, stat: &str, Meter { min, max }: Meter, is_resource: bool) {
        const MOST_PIPS: i64 = 16;
        let (label, before) = (title(stat), sheet.stats[stat]);
        let mut value = Some(before);
        let changed = widgets::row(ui, &label, "", |ui| {
            let changed = widgets::stepper(ui, &format!("{}'s {label}", sheet.name), &mut value, min..=max, false);
            if max - min <= MOST_PIPS {
                gauge(ui, before, Meter { min, max });
            }
            changed
        });
        // A meter that was stored past one of its ends comes back to that end at the first step.
        let Some(value) = value.filter(|_| changed).map(|value| value.clamp(min, max)) else { return };
        self.throwing.link.edit(if is_resource && value >= 0 {
            Edit::SetStat { character: sheet.id, stat: stat.to_owned(), value }
        } else {
            let mut edited = (**sheet).clone();
            edited.stats[stat] = value;
            Edit::UpdateSheet { base: sheet.clone(), edited }
        });
    }
}

/// Draws a stat as a button, and says whether it was clicked.
fn stat_button(ui: &mut Ui, sheet: &Sheet, stat: &str, value: i64, width: f32, is_first: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, STAT_SIZE.y), Sense::click());
    let name = format!("Throw {}'s {stat}, {}", sheet.name, number(value));
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_first, &name));
    let look = ui.style().interact_selectable(&response, is_first);
    let painter = ui.painter_at(rect);
    painter.rect(rect, theme::RADIUS, look.weak_bg_fill, look.bg_stroke, egui::StrokeKind::Inside);
    painter.text(
        rect.center() - vec2(0.0, 7.0),
        Align2::CENTER_CENTER,
        number(value),
        theme::bold_font(19.0),
        theme::ACCENT,
    );
    let words = egui::WidgetText::from(egui::RichText::new(title(stat)).size(11.0));
    let words = words.into_galley(ui, Some(egui::TextWrapMode::Truncate), width - 4.0, egui::TextStyle::Small);
    painter.galley(rect.center_bottom() - vec2(words.size().x / 2.0, words.size().y + 3.0), words, theme::TEXT);
    response.on_hover_text(name).clicked()
}

/// A bar for each point, lit from zero to the value.
fn gauge(ui: &mut Ui, value: i64, Meter { min, max }: Meter) {
    let (rect, _) = ui.allocate_exact_size(vec2(48.0, 10.0), Sense::hover());
    let step = rect.width() / (max - min) as f32;
    for point in min..max {
        let left = rect.left() + (point - min) as f32 * step;
        let colour = match point {
            0.. if point < value => theme::ACCENT,
            ..0 if point >= value => theme::BAD,
            _ => theme::CONTROL_HOVERED,
        };
        ui.painter().rect_filled(Rect::from_x_y_ranges(left..=left + step - 1.0, rect.y_range()), 1, colour);
    }
}
