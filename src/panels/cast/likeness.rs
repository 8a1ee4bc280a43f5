//! A character's disc, in their colour and with their portrait.

use bevy_egui::egui::Context;
use pipfall_looks::Looks;
use pipfall_rules::Sheet;

use crate::panels::{
    theme,
    widgets::{self, Avatar},
};

pub fn avatar<'a>(context: &Context, looks: &Looks, sheet: &'a Sheet) -> Avatar<'a> {
    let portrait = sheet.portrait.as_deref().and_then(|name| widgets::portrait_texture(context, looks, name));
    Avatar::new(&sheet.name, theme::rgb(looks.colour_of(sheet))).portrait(portrait)
}
