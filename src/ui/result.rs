//! The result, under the tray: the outcome large, its meaning, the arithmetic and the faces.

use std::cmp::Ordering;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Label, Panel, RichText, ScrollArea, Sense, Stroke, Ui};

use super::{
    die_icon::DieIcon,
    odds_cache::{Chances, Slot},
    offers,
    panel::run,
    theme, widgets,
};
use crate::{
    client::Current,
    looks::{Looks, Rgb, side_looks},
    referee::{Keeping, Ruling},
    rules::{Offer, Verdict},
    store::Settings,
    table::{Hand, Tabletop},
    text::number,
};

/// From this width on, the total and the offers both have room.
const ROOMY: f32 = 600.0;
const STANDING_WIDTH: f32 = 190.0;

pub fn show(ui: &mut Ui, world: &mut World) {
    let Some(ruling) = &world.resource::<Current>().ruling else { return run(ui, world, waiting) };
    if !ruling.offers.is_empty() {
        let width = if ui.available_width() > ROOMY { 236.0 } else { 200.0 };
        let panel = Panel::right("offers").resizable(false).show_separator_line(false).exact_size(width);
        panel.frame(egui::Frame::NONE).show(ui, |ui| {
            ScrollArea::vertical().id_salt("offers").show(ui, |ui| run(ui, world, offers::show));
        });
    }
    run(ui, world, result);
}

fn waiting(InMut(ui): InMut<Ui>, current: Res<Current>, hand: Res<Hand>) {
    let (title, hint) = if hand.is_holding() {
        ("Shake, and let go", "Escape puts the dice back.")
    } else if current.is_flying() || current.is_expecting() {
        ("Rolling…", "")
    } else {
        ("Ready to throw", "Press Space, or pick the dice up and flick them.")
    };
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() / 2.0 - 34.0);
        ui.label(theme::bold(title, 22.0).color(theme::QUIET));
        ui.label(RichText::new(hint).color(theme::QUIET));
    });
}

#[derive(SystemParam)]
struct SideRows<'w> {
    current: ResMut<'w, Current>,
    chances: Chances<'w>,
    settings: Res<'w, Settings>,
    looks: Res<'w, Looks>,
}

fn result(InMut(ui): InMut<Ui>, tabletop: Res<Tabletop>, mut rows: SideRows) {
    let Some(ruling) = rows.current.ruling.clone() else { return };
    let verdict = &ruling.scored.verdict;
    let roomy = ui.max_rect().width() > ROOMY;
    ui.horizontal_top(|ui| {
        if let [side] = &verdict.sides[..]
            && (roomy || ruling.offers.is_empty())
        {
            let counted_so_far = (side.total as f64 * f64::from(tabletop.tally_share())).round() as i64;
            medallion(ui, counted_so_far, theme::tone(ruling.summary.tone), if roomy { 1.0 } else { 0.7 });
        }
        ScrollArea::vertical().id_salt(&ruling.id).auto_shrink(false).show(ui, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.scope(|ui| caption(ui, &ruling));
                headline(ui, &ruling, if roomy { 32.0 } else { 26.0 });
                for (index, look) in side_looks(&ruling.resolution, &rows.looks, &rows.settings.skin).iter().enumerate()
                {
                    rows.side(ui, &ruling, index, look.colour);
                }
            });
        });
    });
}

fn caption(ui: &mut Ui, ruling: &Ruling) {
    let mut parts = vec![ruling.summary.subject.clone()];
    parts.extend(ruling.summary.marks.words().into_iter().map(str::to_uppercase));
    parts.extend(matches!(ruling.keeping, Keeping::Failed(_)).then(|| "NOT RECORDED".to_owned()));
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    widgets::row(ui, theme::quiet(parts.join("  ·  ")), "", |ui| {
        ui.add_space(theme::GAP);
        widgets::copy_button(ui, "Copy", || ruling.summary.chat_line());
    });
}

fn headline(ui: &mut Ui, ruling: &Ruling, size: f32) {
    let (summary, means) = (&ruling.summary, ruling.scored.verdict.headline().means);
    let title = ui.add(Label::new(theme::bold(&summary.title, size).color(theme::tone(summary.tone))).truncate());
    // A screen reader hears the whole result, where the eye takes it in piece by piece.
    ui.ctx().accesskit_node_builder(title.id, |node| node.set_value(format!("{} {means}", summary.line()).trim_end()));
    widgets::announce(&title);
    if !means.is_empty() {
        ui.label(means);
    }
}

fn medallion(ui: &mut Ui, total: i64, colour: egui::Color32, scale: f32) {
    let (rect, _) = ui.allocate_exact_size(egui::vec2(104.0, 116.0) * scale, Sense::hover());
    let (centre, text) = (rect.center() - egui::vec2(6.0 * scale, 0.0), number(total));
    let font = theme::bold_font((112.0 / text.chars().count() as f32).min(42.0) * scale);
    ui.painter().circle(centre, 42.0 * scale, colour.lerp_to_gamma(theme::PANEL, 0.88), Stroke::new(2.5, colour));
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, colour);
}

impl SideRows<'_> {
    fn side(&mut self, ui: &mut Ui, ruling: &Ruling, index: usize, colour: Rgb) {
        let verdict = &ruling.scored.verdict;
        let (side, alone) = (&verdict.sides[index], verdict.sides.len() == 1);
        ui.horizontal_wrapped(|ui| {
            if !alone {
                widgets::swatch(ui, colour);
                ui.label(theme::bold(verdict.check.side_name(index), 14.0));
                if let Some(outcome) = side.outcome() {
                    ui.label(theme::bold(&outcome.name, 14.0).color(theme::tone(Some(outcome.tone))));
                }
            }
            ui.label(if alone { theme::bold(side.arithmetic(), 15.0) } else { RichText::new(side.arithmetic()) });
            for flag in side.flags() {
                let text =
                    if flag.means.is_empty() { flag.name.clone() } else { format!("{}: {}", flag.name, flag.means) };
                ui.label(RichText::new(text).color(theme::tone(Some(flag.tone))));
            }
            if !alone {
                self.faces(ui, ruling, index, colour);
            }
        });
        if alone {
            ui.add_space(4.0);
            ui.horizontal_wrapped(|ui| self.faces(ui, ruling, index, colour));
        }
    }

    fn faces(&mut self, ui: &mut Ui, ruling: &Ruling, index: usize, colour: Rgb) {
        let verdict = &ruling.scored.verdict;
        let (side, rules) = (&verdict.sides[index], &verdict.check.sides[index].rules);
        let offered =
            |id| ruling.offers.iter().any(|offer| matches!(offer, Offer::Again { dice, .. } if dice.contains(&id)));
        // Dice that were picked up and thrown again are no longer on the table.
        for (place, scored) in side.dice.iter().filter(|scored| !scored.die.replaced).enumerate() {
            let group = &rules.groups[scored.die.group];
            let icon = DieIcon {
                kind: scored.die.kind,
                face: scored.die.face,
                symbol: group.symbol(scored.die.kind, scored.die.face),
                colour: group.colour.unwrap_or(colour),
                kept: scored.kept,
                mark: scored.mark,
                held: (rules.holds_dice() && offered(scored.id)).then(|| self.current.held.contains(&scored.id)),
            };
            if icon.show(ui, &format!("die {}", place + 1)).on_hover_text(&group.label).clicked() {
                self.current.toggle_hold(scored.id);
            }
        }
        // Among several sides, it is not worth a line of its own.
        let has_room = verdict.sides.len() == 1 || ui.available_size_before_wrap().x > STANDING_WIDTH;
        for words in side.remarks().into_iter().chain(self.standing(verdict, index).filter(|_| has_room)) {
            ui.add_space(4.0);
            ui.add(Label::new(theme::quiet(words)).extend());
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
