//! A tile: a large value over its name, as a stat is on a character's card.

use bevy_egui::egui::{Align2, FontId, Response, Sense, Ui, Widget, WidgetInfo, WidgetType, vec2};

use super::plate::raised;
use crate::panels::theme;

const HEIGHT: f32 = 44.0;
const PADDING: f32 = 6.0;

/// It grows to fit its name. A screen reader calls it by its name and its value: "Agility 4".
pub struct Tile {
    value: String,
    name: String,
    is_lit: bool,
    min_width: f32,
}

impl Tile {
    pub fn new(value: impl Into<String>, name: impl Into<String>) -> Self {
        Self { value: value.into(), name: name.into(), is_lit: false, min_width: HEIGHT }
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    pub fn min_width(self, min_width: f32) -> Self {
        Self { min_width, ..self }
    }
}

impl Widget for Tile {
    fn ui(self, ui: &mut Ui) -> Response {
        let [value_colour, name_colour] = if self.is_lit { [theme::ON_ACCENT; 2] } else { [theme::TEXT, theme::QUIET] };
        let widest = ui.max_rect().width() - 2.0 * PADDING;
        let name = ui.painter().layout(self.name.clone(), FontId::proportional(11.0), name_colour, widest);
        let value = ui.painter().layout_no_wrap(self.value.clone(), theme::display_font(22.0), value_colour);
        let width = (name.size().x.max(value.size().x) + 2.0 * PADDING).max(self.min_width);
        let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT.max(name.size().y + 30.0)), Sense::click());
        let label = format!("{} {}", self.name, self.value);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), self.is_lit, &label));

        ui.painter().add(raised(rect, theme::RADIUS.into(), self.is_lit.then_some(theme::ACCENT), &response));
        for (words, corner, margin) in [(value, Align2::CENTER_TOP, 2.0), (name, Align2::CENTER_BOTTOM, 4.0)] {
            let place = corner.align_size_within_rect(words.size(), rect.shrink(margin));
            ui.painter().galley(place.min, words, theme::TEXT);
        }
        response
    }
}
