//! The reason for a result: each side's arithmetic, faces and remarks.

use std::cmp::{Ordering, Reverse};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Label, RichText, Ui};
use pipfall_looks::{Looks, Rgb, side_looks};
use pipfall_referee::Ruling;
use pipfall_rules::{ScoredDie, Verdict};

use super::{
    die_icon::DieIcon,
    odds_cache::{Chances, Slot},
    theme, widgets,
};
use crate::{settings::Settings, state::Current};

/// More dice than this are sorted, and those that are alike are shown once, with their number.
const MOST_DICE_LISTED: usize = 10;

#[derive(SystemParam)]
pub struct SideRows<'w> {
    pub current: ResMut<'w, Current>,
    chances: Chances<'w>,
    settings: Res<'w, Settings>,
    looks: Res<'w, Looks>,
}

impl SideRows<'_> {
    pub fn show(&mut self, ui: &mut Ui, ruling: &Ruling) {
        ui.spacing_mut().item_spacing = bevy_egui::egui::vec2(5.0, 3.0);
        for (index, look) in side_looks(&ruling.resolution.appearance(), &self.looks, &self.settings.look_preferences())
            .iter()
            .enumerate()
        {
            ui.horizontal_wrapped(|ui| self.side(ui, ruling, index, look.colour));
        }
    }

    fn side(&mut self, ui: &mut Ui, ruling: &Ruling, index: usize, colour: Rgb) {
        let verdict = &ruling.scored.verdict;
        let (side, alone) = (&verdict.sides[index], verdict.sides.len() == 1);
        if !alone {
            widgets::swatch(ui, colour);
            ui.label(theme::bold(verdict.check.side_name(index), 14.0));
            if let Some(outcome) = side.outcome() {
                ui.label(theme::bold(&outcome.name, 14.0).color(theme::tone(Some(outcome.tone))));
            }
        }
        let is_all_that_is_said = alone && side.outcome().is_none() && side.table.is_none();
        let arithmetic = side.arithmetic();
        // A bare sum would only say the total again.
        if !(alone && side.outcome().is_none() && arithmetic == format!("{} rolled", side.total)) {
            ui.label(theme::bold(arithmetic, if is_all_that_is_said { 20.0 } else { 13.5 }));
            if is_all_that_is_said || (alone && side.dice.len() > 3) {
                ui.end_row();
            }
        }
        let in_the_tray: Vec<&ScoredDie> = side.dice.iter().filter(|scored| !scored.die.replaced).collect();
        if side.scope.rules.holds_dice() || in_the_tray.len() <= MOST_DICE_LISTED {
            self.each_face(ui, ruling, &in_the_tray, colour);
        } else {
            grouped_faces(ui, ruling, in_the_tray, colour);
        }
        for flag in side.flags() {
            let text = if flag.means.is_empty() { flag.name.clone() } else { format!("{}: {}", flag.name, flag.means) };
            widgets::unbroken(ui, RichText::new(text).color(theme::tone(Some(flag.tone))));
        }
        for words in side.remarks().into_iter().chain(self.standing(verdict, index).filter(|_| alone)) {
            ui.add_space(3.0);
            widgets::unbroken(ui, theme::quiet(words));
        }
    }

    fn each_face(&mut self, ui: &mut Ui, ruling: &Ruling, dice: &[&ScoredDie], colour: Rgb) {
        for (place, scored) in dice.iter().enumerate() {
            let rules = &ruling.resolution.check.sides[scored.die.side].rules;
            let held = self.current.can_hold(scored.id).then(|| self.current.held.contains(&scored.id));
            let response = DieIcon { held, ..icon(ruling, scored, colour) }.show(ui, &format!("die {}", place + 1));
            if response.on_hover_text(&rules.groups[scored.die.group].label).clicked() {
                self.current.toggle_hold(scored.id);
            }
        }
    }

    /// Where the total stands among all that this check could have thrown.
    fn standing(&mut self, verdict: &Verdict, index: usize) -> Option<String> {
        let side =
            Some(&verdict.sides[index]).filter(|side| self.settings.show_odds && side.total_sums_up_the_throw())?;
        let odds = self.chances.before(Slot::Standing, &verdict.check)?.ok()?;
        let totals = &odds.sides.get(index)?.totals;
        let share =
            |wanted| totals.iter().filter(|(total, _)| total.cmp(&side.total) == wanted).map(|(_, p)| p).sum::<f64>();
        let worse_is = if verdict.check.rules().low_is_lucky { Ordering::Greater } else { Ordering::Less };
        let (worse, better) = (share(worse_is), share(worse_is.reverse()));
        let percent = |share: f64| (share * 100.0).round().min(99.0);
        Some(match worse - better {
            0.2.. => format!("Good throw: it beats {}%", percent(worse)),
            ..-0.2 => format!("Poor throw: {}% beat it", percent(better)),
            _ => "Middling throw".to_owned(),
        })
    }
}

/// Shows each distinct face once, with its count. Kept dice come first, and the highest first among them.
fn grouped_faces(ui: &mut Ui, ruling: &Ruling, mut dice: Vec<&ScoredDie>, colour: Rgb) {
    let order = |scored: &ScoredDie| (!scored.kept, scored.die.group, Reverse(scored.die.face));
    dice.sort_by_key(|scored| order(scored));
    for alike in dice.chunk_by(|one, other| order(one) == order(other)) {
        // A face and its count stay on one line.
        ui.allocate_ui(bevy_egui::egui::vec2(62.0, 25.0), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            icon(ruling, alike[0], colour).show(ui, "");
            ui.add(Label::new(theme::bold(format!("×{}", alike.len()), 13.0)).extend());
        });
    }
}

fn icon<'a>(ruling: &'a Ruling, scored: &ScoredDie, colour: Rgb) -> DieIcon<'a> {
    let group = &ruling.resolution.check.sides[scored.die.side].rules.groups[scored.die.group];
    DieIcon {
        kind: scored.die.kind,
        face: scored.die.face,
        symbol: group.symbol(scored.die.kind, scored.die.face),
        colour: group.colour.unwrap_or(colour),
        kept: scored.kept,
        mark: scored.mark,
        held: None,
    }
}
