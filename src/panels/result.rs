//! The result's card, above the tray: the outcome in large letters, with its reason and its choices.

use bevy::prelude::{InMut, Res, World};
use bevy_egui::egui::{self, Align2, Label, RichText, Sense, Stroke, Ui, vec2};
use pipfall_common::text::number;
use pipfall_referee::{Ruling, Storage};

use super::{afterwards, offers, panel::run, side_rows::SideRows, theme, widgets};
use crate::{
    scene::{Hand, Scene},
    state::Current,
};

/// Shows the result, or a prompt if there is none.
pub fn show(ui: &mut Ui, world: &mut World) {
    let (current, hand) = (world.resource::<Current>(), world.resource::<Hand>());
    let has_offers = !current.offers().is_empty();
    // Once the next check is being set up, the last result stays only for as long as it has a choice.
    if current.ruling.is_none() || current.is_expecting() || hand.is_holding() || (hand.is_setting_up && !has_offers) {
        return prompt(ui, current, hand);
    }
    widgets::edged_plate(ui, theme::mood(ui.ctx()).edge, |ui| {
        with_what_follows(ui, world);
        run(ui, world, offers::show);
    });
}

fn with_what_follows(ui: &mut Ui, world: &mut World) {
    run(ui, world, result);
    run(ui, world, afterwards::show);
}

fn prompt(ui: &mut Ui, current: &Current, hand: &Hand) {
    let words = if hand.is_holding() {
        "Shake, and let go. Escape puts them back."
    } else if current.is_flying() || current.is_expecting() {
        "Rolling…"
    } else {
        "Hold the dice and flick them, or press Space."
    };
    widgets::plate(ui, |ui| ui.label(words));
}

fn result(InMut(ui): InMut<Ui>, scene: Res<Scene>, mut rows: SideRows) {
    let Some(ruling) = rows.current.ruling.clone() else { return };
    let verdict = &ruling.scored.verdict;
    ui.horizontal_top(|ui| {
        let medallion = if let [side] = &verdict.sides[..] {
            let counted_so_far = (side.total as f64 * f64::from(scene.counted_share())).round() as i64;
            Some(medallion(ui, counted_so_far, theme::tone(ruling.summary.tone)))
        } else {
            None
        };
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = 18.0;
            ui.scope(|ui| caption(ui, &ruling));
            // A total that nothing judges is the whole result, and the medallion has said it.
            let is_bare_total = verdict.sides[0].outcome().is_none() && verdict.table().is_none();
            let said = medallion.filter(|_| is_bare_total).unwrap_or_else(|| headline(ui, &ruling));
            announce(&said, &ruling);
            rows.show(ui, &ruling);
        });
    });
}

fn caption(ui: &mut Ui, ruling: &Ruling) {
    let mut parts = vec![ruling.summary.subject.clone()];
    parts.extend(ruling.summary.marks.words().into_iter().map(str::to_uppercase));
    parts.extend(matches!(ruling.storage, Storage::Failed(_)).then(|| "NOT RECORDED".to_owned()));
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().button_padding.y = 0.0;
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
    widgets::row(ui, theme::quiet(parts.join("  ·  ")), "", |ui| {
        widgets::copy_button(ui, "Copy", || ruling.summary.chat_line());
    });
}

fn headline(ui: &mut Ui, ruling: &Ruling) -> egui::Response {
    let (summary, means) = (&ruling.summary, ruling.scored.verdict.headline().means);
    let contents = |ui: &mut Ui| {
        let title = ui.add(
            Label::new(
                theme::bold(&summary.title, theme::title_size(&summary.title, 26.0)).color(theme::tone(summary.tone)),
            )
            .wrap(),
        );
        if !means.is_empty() {
            widgets::unbroken(ui, RichText::new(means).size(13.0));
        }
        title
    };
    ui.horizontal_wrapped(contents).inner
}

/// Has a screen reader speak the whole result as one line.
fn announce(said: &egui::Response, ruling: &Ruling) {
    let words = format!("{} {}", ruling.summary.line(), ruling.scored.verdict.headline().means);
    said.ctx.accesskit_node_builder(said.id, |node| node.set_value(words.trim_end()));
    widgets::announce(said);
}

fn medallion(ui: &mut Ui, total: i64, colour: egui::Color32) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(84.0, 78.0), Sense::hover());
    let (centre, text) = (rect.center() - vec2(3.0, 0.0), number(total));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, &text));
    let font = theme::bold_font((98.0 / text.chars().count() as f32).min(42.0).round());
    ui.painter().circle(centre, 36.0, colour.lerp_to_gamma(theme::PANEL, 0.88), Stroke::new(2.5, colour));
    ui.painter().text(centre, Align2::CENTER_CENTER, text, font, colour);
    response
}
