//! A character's disc, in their colour and with their portrait.

use bevy_egui::egui::{ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use pipfall_looks::Looks;
use pipfall_rules::Sheet;

use crate::panels::{theme, widgets::Avatar};

/// The width of a portrait's texture in pixels. It is near the size that is drawn, since egui has no mipmaps here.
const TEXTURE_SIZE: usize = 96;

pub fn avatar<'a>(context: &Context, looks: &Looks, sheet: &'a Sheet) -> Avatar<'a> {
    let portrait = sheet.portrait.as_deref().and_then(|name| texture(context, looks, name));
    Avatar::new(&sheet.name, theme::rgb(looks.colour_of(sheet))).portrait(portrait)
}

fn texture(context: &Context, looks: &Looks, name: &str) -> Option<TextureId> {
    let id = Id::new(("portrait", name));
    if let Some(kept) = context.data(|data| data.get_temp::<TextureHandle>(id)) {
        return Some(kept.id());
    }
    let pixels = looks.portraits.get(name)?.filling(TEXTURE_SIZE, TEXTURE_SIZE);
    let image = ColorImage::from_rgba_unmultiplied([TEXTURE_SIZE; 2], &pixels);
    let texture = context.load_texture(name, image, TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture.id())
}
