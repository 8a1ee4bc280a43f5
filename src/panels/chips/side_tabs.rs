//! A tab for each side of a contest or a group. The card and the chips show the one that is picked.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Color32, RichText, Ui};
use pipfall_looks::{Looks, side_looks};

use crate::{
    panels::{draft::Draft, theme, widgets},
    scene::Hand,
    settings::Settings,
};

pub fn show(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft>,
    hand: Res<Hand>,
    looks: Res<Looks>,
    settings: Res<Settings>,
) {
    if draft.check.sides.len() < 2 {
        return;
    }
    let sides = hand.next.iter().flat_map(|next| side_looks(&next.appearance(), &looks, &settings.look_preferences()));
    let colours: Vec<Color32> = sides.map(|look| theme::rgb(look.colour)).collect();
    let is_for_all = draft.changes_everybody();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        if !draft.check.opposed && draft.check.rules().is_game() && tab(ui, "Everybody", None, is_for_all) {
            draft.pick(None);
        }
        for index in 0..draft.check.sides.len() {
            if tab(
                ui,
                &draft.check.side_name(index),
                colours.get(index).copied(),
                !is_for_all && index == draft.picked(),
            ) {
                draft.pick(Some(index));
            }
        }
        if !is_for_all && draft.check.defender().is_none() {
            name_and_remove(ui, &mut draft);
        }
    });
}

/// Says whether the tab was clicked.
fn tab(ui: &mut Ui, name: &str, colour: Option<Color32>, is_picked: bool) -> bool {
    let dot = RichText::new(if colour.is_some() { "●" } else { "" }).size(11.0).color(colour.unwrap_or_default());
    let button = ui.add(Button::selectable(is_picked, (dot, RichText::new(name).size(13.0))).small());
    widgets::named(button, &format!("Chips for {name}")).clicked()
}

fn name_and_remove(ui: &mut Ui, draft: &mut Draft) {
    let picked = draft.picked();
    let name = draft.check.side_name(picked);
    ui.add_space(theme::GAP);
    if draft.side().sheet.is_none() {
        widgets::optional_text(
            ui,
            &format!("Name of side {}", picked + 1),
            &mut draft.side_mut().name,
            "Name them",
            110.0,
        );
    }
    let remove = ui.add(Button::new(theme::quiet("Remove this side")).small().frame_when_inactive(false));
    if widgets::named(remove, &format!("Remove {name}")).clicked() {
        draft.remove_side(picked);
    }
}
