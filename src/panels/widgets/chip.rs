//! A chip: one thing that goes into a throw, with its source and its value.

use bevy_egui::egui::{Align2, Color32, FontId, Response, Sense, StrokeKind, Ui, Widget, WidgetInfo, WidgetType, vec2};

use super::plate::raised;
use crate::panels::theme;

const HEIGHT: f32 = 28.0;
const PADDING: f32 = 11.0;
const SPACE: f32 = 6.0;
const CROSS_WIDTH: f32 = 12.0;

/// A screen reader calls it by its source and its value: "Agility 4".
pub struct Chip {
    source: String,
    value: String,
    colour: Color32,
    is_lit: bool,
    is_removable: bool,
}

impl Chip {
    pub fn new(source: impl Into<String>) -> Self {
        Self { source: source.into(), value: String::new(), colour: theme::ACCENT, is_lit: false, is_removable: false }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }

    /// The colour of the value, and of the edge while the chip is lit.
    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }

    /// Ends the chip with a cross, which says that a click takes it away.
    pub fn removable(self) -> Self {
        Self { is_removable: true, ..self }
    }
}

impl Widget for Chip {
    fn ui(self, ui: &mut Ui) -> Response {
        let source = ui.painter().layout_no_wrap(self.source.clone(), FontId::proportional(13.0), theme::TEXT);
        let value = ui.painter().layout_no_wrap(self.value.clone(), theme::bold_font(14.0), self.colour);
        let parts: Vec<_> = [source, value].into_iter().filter(|part| !part.text().is_empty()).collect();
        let words_width = parts.iter().map(|part| part.size().x + SPACE).sum::<f32>() - SPACE;
        let width = words_width + 2.0 * PADDING + if self.is_removable { CROSS_WIDTH } else { 0.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(width.max(HEIGHT), HEIGHT), Sense::click());
        let name = format!("{} {}", self.source, self.value);
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), self.is_lit, name.trim()));

        let painter = ui.painter();
        painter.add(raised(rect, HEIGHT / 2.0, None, &response));
        if self.is_lit && !response.has_focus() {
            painter.rect(rect, HEIGHT / 2.0, self.colour.gamma_multiply(0.16), (1.2, self.colour), StrokeKind::Inside);
        }
        let mut left = rect.left_center() + vec2(PADDING, 0.0);
        for part in parts {
            let size = part.size();
            painter.galley(left - vec2(0.0, size.y / 2.0), part, theme::TEXT);
            left.x += size.x + SPACE;
        }
        if self.is_removable {
            let colour = if response.hovered() { theme::TEXT } else { theme::QUIET };
            painter.text(left, Align2::LEFT_CENTER, "×", FontId::proportional(13.0), colour);
        }
        response
    }
}
