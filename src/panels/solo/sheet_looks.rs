//! How a character looks, in the sheet editor: their portrait, their colour and their dice.

use bevy_egui::egui::{Sense, Ui, Vec2, WidgetInfo, WidgetType};
use pipfall_looks::{Looks, palette::CAST_COLOURS};
use pipfall_rules::Sheet;

use crate::panels::{
    cast::avatar,
    files::{Content, Dialogs},
    theme, widgets,
};

pub fn show(ui: &mut Ui, sheet: &mut Sheet, looks: &Looks, dialogs: &mut Dialogs) {
    let skins = looks.skins.list().into_iter().map(|entry| (entry.item.name.as_str(), Some(entry.item.id.clone())));
    widgets::choose(ui, "Dice", &mut sheet.skin, std::iter::once(("In their colour", None)).chain(skins));
    if sheet.skin.is_none() {
        ui.horizontal_wrapped(|ui| colours(ui, &mut sheet.colour));
    }
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(44.0), Sense::hover());
        avatar(ui.ctx(), looks, sheet).diameter(44.0).paint(ui.painter(), rect.center());
        if ui.button("Choose a portrait…").on_hover_text("Or drop a picture on the window").clicked() {
            dialogs.open(Content::Picture);
        }
        if sheet.portrait.is_some() && widgets::named(ui.button("Remove"), "Remove the portrait").clicked() {
            sheet.portrait = None;
        }
    });
}

fn colours(ui: &mut Ui, chosen: &mut Option<u8>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for (slot, colour) in (0..).zip(CAST_COLOURS) {
        let (rect, swatch) = ui.allocate_exact_size(Vec2::splat(25.0), Sense::click());
        let is_chosen = *chosen == Some(slot);
        swatch.widget_info(|| {
            WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, format!("Colour {}", slot + 1))
        });
        ui.painter().circle_filled(rect.center(), 8.5, theme::rgb(colour));
        if is_chosen || swatch.hovered() || swatch.has_focus() {
            ui.painter().circle_stroke(rect.center(), 11.5, (1.5, if is_chosen { theme::TEXT } else { theme::QUIET }));
        }
        if swatch.clicked() {
            *chosen = Some(slot);
        }
    }
}
