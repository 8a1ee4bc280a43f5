//! The result, under the tray: the outcome large, its meaning, the arithmetic and the faces.

use bevy_egui::egui::{self, Align2, Label, Panel, RichText, ScrollArea, Sense, Stroke, Ui, vec2};

use super::{Screen, die_icon::DieIcon, offers, outlook::Slot, theme, widgets};
use crate::{
    play::{Current, Scored},
    rules::Offer,
    table::side_looks,
    text::{for_chat, number},
};

const LUCKINESS_WIDTH: f32 = 190.0;

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let Some((current, scored)) =
        screen.referee.current.as_ref().and_then(|current| Some((current, current.scored.as_ref()?)))
    else {
        return waiting(ui, screen);
    };
    let roomy = ui.available_width() > 600.0;
    if !current.offers.is_empty() {
        let panel = Panel::right("offers").resizable(false).show_separator_line(false).exact_size(if roomy {
            236.0
        } else {
            200.0
        });
        panel
            .frame(egui::Frame::NONE)
            .show(ui, |ui| ScrollArea::vertical().id_salt("offers").show(ui, |ui| offers::show(ui, screen, current)));
    }
    let headline = scored.verdict.headline();
    let colour = theme::tone(headline.tone);
    ui.horizontal_top(|ui| {
        if let [side] = &scored.verdict.sides[..]
            && (roomy || current.offers.is_empty())
        {
            medallion(
                ui,
                (side.total as f64 * f64::from(screen.scene.tally_share())).round() as i64,
                colour,
                if roomy { 1.0 } else { 0.7 },
            );
        }
        ScrollArea::vertical().id_salt(&current.id).auto_shrink(false).show(ui, |ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let about = [
                    Some(scored.verdict.check.subject()),
                    scored.source.remark().map(str::to_uppercase),
                    current.unrecorded.as_ref().map(|_| "NOT RECORDED".to_owned()),
                ];
                ui.scope(|ui| {
                    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (18.0, 0.0);
                    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
                    widgets::row(
                        ui,
                        theme::quiet(about.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")),
                        "",
                        |ui| {
                            ui.add_space(theme::GAP);
                            widgets::copy_button(ui, "Copy", || for_chat(&scored.line()));
                        },
                    );
                });
                let title = ui.add(
                    Label::new(theme::bold(&headline.title, if roomy { 32.0 } else { 26.0 }).color(colour)).truncate(),
                );
                // A screen reader hears the whole result, where the eye takes it in piece by piece.
                ui.ctx().accesskit_node_builder(title.id, |node| {
                    node.set_value(format!("{} {}", scored.line(), headline.means).trim_end())
                });
                widgets::announce(&title);
                if !headline.means.is_empty() {
                    ui.label(&headline.means);
                }
                for index in 0..scored.verdict.sides.len() {
                    side(ui, screen, current, scored, index);
                }
            });
        });
    });
}

fn waiting(ui: &mut Ui, screen: &Screen<'_>) {
    let (title, hint) = match screen.referee.current {
        _ if screen.hand.is_holding() => ("Shake, and let go", "Escape puts the dice back."),
        Some(_) => ("Rolling…", ""),
        None => ("Ready to throw", "Press Space, or pick the dice up and flick them."),
    };
    ui.vertical_centered(|ui| {
        ui.add_space(ui.available_height() / 2.0 - 34.0);
        ui.label(theme::bold(title, 22.0).color(theme::QUIET));
        ui.label(RichText::new(hint).color(theme::QUIET));
    });
}

fn medallion(ui: &mut Ui, total: i64, colour: egui::Color32, scale: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(104.0, 116.0) * scale, Sense::hover());
    let (centre, text) = (rect.center() - vec2(6.0 * scale, 0.0), number(total));
    let font = theme::bold_font((112.0 / text.chars().count() as f32).min(42.0) * scale);
    ui.painter().circle(centre, 42.0 * scale, colour.lerp_to_gamma(theme::PANEL, 0.88), Stroke::new(2.5, colour));
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, colour);
}

fn side(ui: &mut Ui, screen: &mut Screen<'_>, current: &Current, scored: &Scored, index: usize) {
    let verdict = &scored.verdict;
    let (side, rules) = (&verdict.sides[index], &verdict.check.sides[index].rules);
    let colour = side_looks(&current.play.resolution, screen.looks, screen.settings)[index].colour;
    let alone = verdict.sides.len() == 1;
    let can_hold = |id: usize| {
        rules.holds_dice()
            && current.offers.iter().any(|offer| matches!(offer, Offer::Again { dice, .. } if dice.contains(&id)))
    };
    let mut faces = |ui: &mut Ui| {
        // Dice that were picked up and thrown again are no longer on the table.
        for (place, scored) in side.dice.iter().filter(|scored| !scored.die.replaced).enumerate() {
            let group = &rules.groups[scored.die.group];
            let held = can_hold(scored.id).then(|| screen.desk.held.contains(&scored.id));
            let icon = DieIcon {
                face: scored.die.face,
                symbol: group.symbol(scored.die.face),
                colour: group.colour.unwrap_or(colour),
                kept: scored.kept,
                mark: scored.mark,
                held,
            };
            if icon.show(ui, &format!("die {}", place + 1)).on_hover_text(&group.label).clicked() {
                screen.desk.toggle_hold(scored.id);
            }
        }
        // Among several sides, it is not worth a line of its own.
        let has_room = alone || ui.available_size_before_wrap().x > LUCKINESS_WIDTH;
        for words in side.remarks().into_iter().chain(luckiness(screen, scored, index).filter(|_| has_room)) {
            ui.add_space(4.0);
            ui.add(Label::new(theme::quiet(words)).extend());
        }
    };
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
            let text = if flag.means.is_empty() { flag.name.clone() } else { format!("{}: {}", flag.name, flag.means) };
            ui.label(RichText::new(text).color(theme::tone(Some(flag.tone))));
        }
        if !alone {
            faces(ui);
        }
    });
    if alone {
        ui.add_space(4.0);
        ui.horizontal_wrapped(faces);
    }
}

/// Where the total stands among all that this check could have thrown.
fn luckiness(screen: &mut Screen<'_>, scored: &Scored, index: usize) -> Option<String> {
    let verdict = &scored.verdict;
    let side = Some(&verdict.sides[index]).filter(|side| screen.settings.show_odds && !side.dice.is_empty())?;
    let outlook = screen.desk.outlooks.before(Slot::Luckiness, &verdict.check)?.ok()?;
    let totals = &outlook.sides.get(index)?.totals;
    let share =
        |wanted| totals.iter().filter(|(total, _)| total.cmp(&side.total) == wanted).map(|(_, p)| p).sum::<f64>();
    let (mut worse, mut better) = (share(std::cmp::Ordering::Less), share(std::cmp::Ordering::Greater));
    if verdict.check.rules().low_is_lucky {
        (worse, better) = (better, worse);
    }
    let percent = |share: f64| (share * 100.0).round().min(99.0);
    Some(match worse - better {
        0.2.. => format!("Lucky: beats {}% of throws", percent(worse)),
        ..-0.2 => format!("Unlucky: {}% of throws beat it", percent(better)),
        _ => "About average luck".to_owned(),
    })
}
