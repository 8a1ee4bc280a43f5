//! The check's card, generated from the ruleset. Only its inputs scroll, so the difficulty and the label are always in view.

mod clock;
mod difficulty;
mod game;
mod label;
mod real_dice;
mod side;

use bevy::prelude::{InMut, Res, World};
use bevy_egui::egui::{self, Align2, Context, Rect, ScrollArea, Ui};

use super::{
    draft::Draft,
    panel::{float, run},
    solo, theme, widgets,
};

/// Shows the card at the top of `room`, and the saved checks at the bottom. If the card is folded, gives where it ends.
pub fn show(context: &Context, world: &mut World, room: Rect, must_fold: bool) -> Option<f32> {
    let (folded_id, footer_id) = (egui::Id::new("check is folded"), egui::Id::new("check's footer height"));
    let (mut wants_folded, footer_height) =
        context.data(|data| (data.get_temp(folded_id).unwrap_or(false), data.get_temp(footer_id).unwrap_or(120.0)));
    let is_folded = wants_folded || must_fold;
    let saved_top = if is_folded { None } else { solo::quick_bar::show(context, world, room) };
    let room = room.with_max_y(saved_top.map_or(room.bottom(), |top| top - theme::GAP));

    let card = float(context, "check", room, Align2::LEFT_TOP, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            let (sign, name) = if is_folded { ("+", "Unfold the check") } else { ("−", "Fold the check away") };
            let button =
                widgets::named(ui.add_enabled(!must_fold, egui::Button::new(sign).frame_when_inactive(false)), name);
            wants_folded ^=
                button.on_hover_text(name).on_disabled_hover_text("The pinned drawer leaves no room").clicked();
            run(ui, world, game::show);
        });
        run(ui, world, game::badge);
        if !is_folded {
            let height = (ui.available_height() - footer_height - 4.0_f32).max(0.0);
            let scrolling = ScrollArea::vertical().id_salt("check").max_height(height).min_scrolled_height(0.0);
            scrolling.auto_shrink([false, true]).show(ui, |ui| {
                run(ui, world, solo::stat_card::of_the_check);
                run(ui, world, side::show_all);
                run(ui, world, clock::show);
                let real_dice = egui::CollapsingHeader::new(theme::quiet("Score real dice"));
                real_dice.show_unindented(ui, |ui| run(ui, world, real_dice::show));
            });
        }
        let footer = ui.scope(|ui| {
            ui.separator();
            run(ui, world, difficulty::show);
            run(ui, world, label::show);
            run(ui, world, error);
        });
        ui.data_mut(|data| data.insert_temp(footer_id, footer.response.rect.height()));
    });
    context.data_mut(|data| data.insert_temp(folded_id, wants_folded));
    is_folded.then_some(card.bottom())
}

fn error(InMut(ui): InMut<Ui>, draft: Res<Draft>) {
    if let Err(error) = draft.resolution() {
        widgets::error(ui, &error.to_string());
    }
}
