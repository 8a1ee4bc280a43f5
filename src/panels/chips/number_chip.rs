//! A chip that holds a number. A click on it adds 1, a right click takes 1 away, and the number can be typed over.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    FontId, Id, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2,
};
use pipfall_common::text::number;

use crate::panels::{number_field, theme, widgets};

const HEIGHT: f32 = 28.0;
const PADDING: f32 = 10.0;
const ARROWS_WIDTH: f32 = 19.0;

pub struct NumberChip<'a> {
    pub name: &'a str,
    /// `None` while it is out of the throw. It is then only an outline, which offers to add it.
    pub value: Option<i64>,
    pub range: RangeInclusive<i64>,
    /// The number that it stands for while it is out of the throw.
    pub neutral: i64,
}

impl NumberChip<'_> {
    /// Gives the chip's body, and the number that the player asked for, if any. That may be 1 below the range.
    pub fn show(&self, ui: &mut Ui) -> (Response, Option<i64>) {
        let now = self.value.unwrap_or(self.neutral);
        let has_arrows = self.value.is_some() || *self.range.start() < self.neutral;
        let words = if has_arrows { self.name.to_owned() } else { format!("+ {}", self.name) };
        let ink = if self.value.is_some() { theme::TEXT } else { theme::QUIET };
        let words = ui.painter().layout_no_wrap(words, FontId::proportional(13.0), ink);
        let body_width = PADDING + words.size().x + if has_arrows { 2.0 } else { PADDING };
        let figure_width = self.value.map_or(0.0, |value| 12.0 + 9.0 * number(value).chars().count() as f32);
        let (_, rect) =
            ui.allocate_space(vec2(body_width + figure_width + if has_arrows { ARROWS_WIDTH } else { 0.0 }, HEIGHT));
        let (body, rest) = rect.split_left_right_at_x(rect.left() + body_width);
        let (figure, arrows) = rest.split_left_right_at_x(rest.left() + figure_width);

        let id = Id::new(("number chip", self.name));
        let body = button(ui, body, id, Sense::click(), &format!("Raise {}", self.name));
        if self.value.is_some() || body.hovered() || body.has_focus() {
            ui.painter().add(widgets::raised(rect, HEIGHT / 2.0, None, &body));
        } else {
            ui.painter().rect_stroke(rect, HEIGHT / 2.0, (1.0, theme::CONTROL_HOVERED), StrokeKind::Inside);
        }
        ui.painter().galley(rect.left_center() + vec2(PADDING, -words.size().y / 2.0), words, ink);

        let typed = self.value.and_then(|value| self.figure(ui, figure, value));
        let [up, down] = if has_arrows { self.arrows(ui, arrows, id) } else { [false; 2] };
        let raised = (body.clicked() || up).then(|| (now + 1).min(*self.range.end()));
        let lowered = (down || (body.secondary_clicked() && has_arrows)).then_some(now - 1);
        (body, typed.or(raised).or(lowered))
    }

    fn figure(&self, ui: &mut Ui, rect: Rect, value: i64) -> Option<i64> {
        let (mut typed, mut ui) = (value, ui.new_child(UiBuilder::new().max_rect(rect)));
        ui.visuals_mut().override_text_color = Some(theme::ACCENT);
        let rect = rect.shrink2(vec2(0.0, 3.0));
        number_field::show(&mut ui, rect, self.name, &mut typed, self.range.clone(), theme::bold_font(14.0));
        (typed != value).then_some(typed)
    }

    /// Says whether the upper and the lower arrow were clicked. Tab passes the upper by, since the body does the same.
    fn arrows(&self, ui: &Ui, rect: Rect, id: Id) -> [bool; 2] {
        let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
        let up = ui.interact(upper, id.with("up"), Sense::CLICK);
        let down = button(ui, lower, id.with("down"), Sense::click(), &format!("Lower {}", self.name));
        [(up, -1.0), (down, 1.0)].map(|(arrow, toward)| {
            let colour =
                if arrow.hovered() || arrow.has_focus() { theme::ACCENT } else { theme::QUIET.gamma_multiply(0.7) };
            let tip = rect.center() + vec2(-3.0, 7.0 * toward);
            let points =
                [vec2(-3.5, -3.5 * toward), Vec2::ZERO, vec2(3.5, -3.5 * toward)].map(|from_tip| tip + from_tip);
            ui.painter()
                .add(Shape::line(points.into(), Stroke::new(if arrow.has_focus() { 2.5 } else { 1.5 }, colour)));
            arrow.clicked()
        })
    }
}

fn button(ui: &Ui, rect: Rect, id: Id, sense: Sense, name: &str) -> Response {
    let response = ui.interact(rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    response
}
