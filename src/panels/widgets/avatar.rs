//! A character's disc: a portrait or an initial, in a ring of their colour.

use bevy_egui::egui::{
    Align2, Color32, ColorImage, Context, Id, Painter, Pos2, Rect, Response, Sense, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, Widget, WidgetInfo, WidgetType, epaint::RectShape, pos2,
};
use pipfall_looks::Looks;

use crate::panels::theme;

/// A screen reader calls it by the character's name.
pub struct Avatar<'a> {
    name: &'a str,
    colour: Color32,
    diameter: f32,
    portrait: Option<TextureId>,
    is_lit: bool,
    is_down: bool,
}

impl<'a> Avatar<'a> {
    pub fn new(name: &'a str, colour: Color32) -> Self {
        Self { name, colour, diameter: 36.0, portrait: None, is_lit: false, is_down: false }
    }

    pub fn diameter(self, diameter: f32) -> Self {
        Self { diameter, ..self }
    }

    pub fn portrait(self, portrait: Option<TextureId>) -> Self {
        Self { portrait, ..self }
    }

    /// Gives the disc a halo, as for whoever throws next.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Dims the disc and strikes it through.
    pub fn down(self, is_down: bool) -> Self {
        Self { is_down, ..self }
    }

    pub fn paint(&self, painter: &Painter, centre: Pos2) {
        let radius = self.diameter / 2.0 - 1.0;
        let colour = if self.is_down { theme::CONTROL_HOVERED } else { self.colour };
        if self.is_lit {
            painter.circle_filled(centre, radius + 4.0, colour.gamma_multiply(0.3));
        }
        painter.circle_filled(centre, radius, colour.lerp_to_gamma(theme::PANEL, 0.72));
        if let Some(portrait) = self.portrait {
            let disc = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
            let tint = if self.is_down { Color32::DARK_GRAY } else { Color32::WHITE };
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            painter.add(RectShape::filled(disc, radius, tint).with_texture(portrait, whole));
        } else {
            let font = theme::display_font((self.diameter * 0.56).round());
            let ink = if self.is_down { theme::QUIET } else { theme::TEXT };
            painter.text(centre, Align2::CENTER_CENTER, initial(self.name), font, ink);
        }
        painter.circle_stroke(centre, radius - 1.0, (2.0, colour));
        if self.is_down {
            let reach = Vec2::new(0.7, -0.7) * radius;
            painter.line_segment([centre - reach, centre + reach], (2.0, theme::QUIET));
        }
    }
}

impl Widget for Avatar<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(self.diameter), Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), self.is_lit, self.name));
        self.paint(ui.painter(), rect.center());
        if response.hovered() || response.has_focus() {
            ui.painter().circle_stroke(rect.center(), self.diameter / 2.0, (1.5, theme::TEXT));
        }
        response
    }
}

/// The first letter of a name, in capitals. "The Scout" has an S.
fn initial(name: &str) -> String {
    let name = name.strip_prefix("The ").unwrap_or(name);
    name.chars().next().into_iter().flat_map(char::to_uppercase).collect()
}

/// The texture of a stored portrait, which is loaded the first time that it is asked for.
pub fn portrait_texture(context: &Context, looks: &Looks, name: &str) -> Option<TextureId> {
    /// In pixels. It is near the size that is drawn, since egui has no mipmaps here.
    const SIZE: usize = 96;
    let id = Id::new(("portrait", name));
    if let Some(kept) = context.data(|data| data.get_temp::<TextureHandle>(id)) {
        return Some(kept.id());
    }
    let image = ColorImage::from_rgba_unmultiplied([SIZE; 2], &looks.portraits.get(name)?.filling(SIZE, SIZE));
    let texture = context.load_texture(name, image, TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(id, texture.clone()));
    Some(texture.id())
}
