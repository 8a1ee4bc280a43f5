//! The chooser's buttons: a picture, a name and a line about it.

use std::sync::Arc;

use bevy_egui::egui::{FontId, Galley, Rect, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::picture::GamePicture;
use crate::panels::{theme, widgets};

const SPACE: f32 = 10.0;
/// The width of the frame round a picture.
const FRAME: f32 = 5.0;
const EMBLEM: f32 = 54.0;

pub struct Poster<'a> {
    pub name: &'a str,
    pub line: &'a str,
    pub picture: &'a GamePicture,
    pub is_in_play: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PosterSize {
    /// The whole picture, over the words.
    Large,
    /// Only the dice, beside the words.
    Small,
}

/// Shows posters in rows of three. Gives the place of the one that was clicked.
pub fn grid(ui: &mut Ui, posters: &[Poster<'_>], size: PosterSize) -> Option<usize> {
    const COLUMNS: usize = 3;
    let width = ((ui.available_width() + SPACE) / COLUMNS as f32 - SPACE).floor();
    let (picture, words_at) = match size {
        PosterSize::Large => {
            let picture = vec2(width - 2.0 * FRAME, (width * 0.46).round());
            (picture, vec2(14.0, picture.y + FRAME + 8.0))
        }
        PosterSize::Small => (Vec2::splat(EMBLEM), vec2(EMBLEM + FRAME + 10.0, 6.0)),
    };
    let mut clicked = None;
    for (row, posters) in posters.chunks(COLUMNS).enumerate() {
        let words: Vec<_> = posters.iter().map(|poster| poster.words(ui, size, width - words_at.x - 10.0)).collect();
        let tallest = words.iter().map(|[name, line]| name.size().y + line.size().y).fold(0.0, f32::max);
        let height = (words_at.y + tallest + 10.0).max(picture.y + 2.0 * FRAME);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = SPACE;
            for (column, (poster, [name, line])) in posters.iter().zip(words).enumerate() {
                let (rect, is_clicked) = poster.frame(ui, vec2(width, height));
                let picture = Rect::from_min_size(rect.min + Vec2::splat(FRAME), picture);
                match size {
                    PosterSize::Large => poster.picture.paint(ui.painter(), picture),
                    PosterSize::Small => poster.picture.paint_emblem(ui.painter(), picture),
                }
                ui.painter().galley(rect.min + words_at + vec2(0.0, name.size().y), line, theme::QUIET);
                ui.painter().galley(rect.min + words_at, name, theme::TEXT);
                clicked = clicked.or(is_clicked.then_some(row * COLUMNS + column));
            }
        });
        ui.add_space(SPACE - ui.spacing().item_spacing.y);
    }
    clicked
}

impl Poster<'_> {
    fn words(&self, ui: &Ui, size: PosterSize, width: f32) -> [Arc<Galley>; 2] {
        let (name_size, line_size) = if size == PosterSize::Large { (24.0, 13.0) } else { (17.0, 11.5) };
        [
            ui.painter().layout(self.name.to_owned(), theme::display_font(name_size), theme::TEXT, width),
            ui.painter().layout(self.line.to_owned(), FontId::proportional(line_size), theme::QUIET, width),
        ]
    }

    /// Adds the button, with nothing on it yet. Gives its rectangle, and whether it was clicked.
    fn frame(&self, ui: &mut Ui, size: Vec2) -> (Rect, bool) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, self.is_in_play, self.name));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(self.line));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let (top, edge) = if response.hovered() || response.has_focus() {
            (theme::CONTROL_HOVERED, (2.0, self.picture.accent()))
        } else {
            (theme::CONTROL, (1.0, if self.is_in_play { theme::ACCENT } else { theme::CONTROL_HOVERED }))
        };
        ui.painter().add(widgets::gradient(rect.shrink(0.5), theme::PLATE_RADIUS.into(), top, theme::CARD));
        ui.painter().rect_stroke(rect, theme::PLATE_RADIUS, edge, StrokeKind::Inside);
        (rect, response.clicked())
    }
}
