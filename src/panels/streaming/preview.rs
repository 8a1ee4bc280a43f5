//! A small picture of the overlay on a 1080p canvas, whose region can be moved and resized.

use bevy_egui::egui::{
    Align, Align2, Color32, CursorIcon, FontId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, pos2, vec2,
};
use pipfall_looks::pips;
use pipfall_rules::ruleset::Tone;

use crate::{
    panels::theme,
    settings::{Overlay, Position, Showing},
};

/// These sizes are in the canvas's pixels, and match `web/src/layout.js` and `flight.js`.
const CANVAS: Vec2 = vec2(1920.0, 1080.0);
const CARD: Vec2 = vec2(760.0, 240.0);
const RECENT_HEIGHT: f32 = 43.0;
const DIE: f32 = 156.0;
const MOST_FOR_WORDS: f32 = 0.45;
/// The region's least width and height, in percent of the canvas.
const SMALLEST_REGION: f32 = 20.0;
/// Each die's face, and its place as a share of the room.
const DICE: [(u16, Vec2); 3] = [(5, vec2(0.15, 0.6)), (3, vec2(0.5, 0.2)), (6, vec2(0.85, 0.75))];

pub fn show(ui: &mut Ui, overlay: &mut Overlay) {
    let (canvas, whole) = ui.allocate_exact_size(CANVAS * ui.available_width() / CANVAS.x, Sense::hover());
    whole.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "Preview of the overlay"));
    let [left, top, width, height] = overlay.region.map(f32::from);
    let percent = canvas.size() / 100.0;
    let region = Rect::from_min_size(canvas.min + vec2(left, top) * percent, vec2(width, height) * percent);
    let corner = Rect::from_min_max(region.max - Vec2::splat(14.0), region.max);

    let moving = ui.interact(region, ui.id().with("region"), Sense::DRAG).on_hover_cursor(CursorIcon::Move);
    let sizing = ui.interact(corner, ui.id().with("corner"), Sense::DRAG).on_hover_cursor(CursorIcon::ResizeNwSe);
    if let Some(to) = dragged(&moving, vec2(left, top), percent) {
        let to = to.clamp(Vec2::ZERO, (Vec2::splat(100.0) - vec2(width, height)).max(Vec2::ZERO));
        overlay.region = [to.x, to.y, width, height].map(|part| part.round() as u8);
    }
    if let Some(to) = dragged(&sizing, vec2(width, height), percent) {
        let to = to.max(Vec2::splat(SMALLEST_REGION)).min(Vec2::splat(100.0) - vec2(left, top));
        overlay.region = [left, top, to.x, to.y].map(|part| part.round() as u8);
    }

    let painter = ui.painter_at(canvas);
    painter.rect_filled(canvas, 4, Color32::from_rgb(0x2b, 0x36, 0x42));
    painter.rect(region, 3, Color32::from_white_alpha(14), Stroke::new(1.0, theme::ACCENT), StrokeKind::Inside);
    paint_contents(&painter, region.shrink(3.0), overlay, overlay.scale * canvas.width() / CANVAS.x);
    let grip = vec![corner.right_top(), corner.right_bottom(), corner.left_bottom()];
    painter.add(bevy_egui::egui::Shape::convex_polygon(grip, theme::ACCENT, Stroke::NONE));
}

/// Where a drag has taken a pair of percentages. It counts from the drag's start, so that slow ones are not rounded away.
fn dragged(handle: &Response, now: Vec2, percent: Vec2) -> Option<Vec2> {
    if handle.drag_started() {
        handle.ctx.data_mut(|data| data.insert_temp(handle.id, now));
    }
    let moved = handle.total_drag_delta()?;
    Some(handle.ctx.data(|data| data.get_temp::<Vec2>(handle.id))? + moved / percent)
}

/// `zoom` is the preview's points for each pixel of the overlay's design.
fn paint_contents(painter: &Painter, region: Rect, overlay: &Overlay, zoom: f32) {
    let card = if overlay.show == Showing::Dice { Vec2::ZERO } else { CARD };
    let words = vec2(CARD.x, card.y + RECENT_HEIGHT * f32::from(overlay.recent));
    let most_height = region.height() * if overlay.show == Showing::Card { 1.0 } else { MOST_FOR_WORDS };
    let fitted = zoom.min(region.width() / words.x).min(most_height / words.y);
    let anchor = anchor(overlay.position);
    let words = anchor.align_size_within_rect(words * fitted, region);
    paint_words(painter, words, card.y * fitted, overlay, fitted);

    if overlay.show != Showing::Card {
        let room =
            if anchor.y() == Align::Min { region.with_min_y(words.bottom()) } else { region.with_max_y(words.top()) };
        let width = (DIE * zoom).min(room.height() * 0.6).min(room.width() / 4.0);
        for (face, place) in DICE {
            let centre = room.shrink(width * 0.6).lerp_inside(place);
            painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(width)), width / 6.0, theme::TEXT);
            for [x, y] in pips(face) {
                painter.circle_filled(centre + vec2(x, y) * width / 4.0, width / 11.0, theme::FIELD);
            }
        }
    }
}

fn paint_words(painter: &Painter, words: Rect, card_height: f32, overlay: &Overlay, zoom: f32) {
    let colours = overlay.theme.colours(overlay.accent);
    let card = words.with_max_y(words.top() + card_height);
    if card_height > 0.0 {
        painter.rect_filled(card, 3, theme::rgb(colours.panel));
        painter.rect_filled(card.with_max_y(card.top() + 2.0), 1, theme::rgb(colours.accent));
        let line = |down: f32, text: &str, font: FontId, colour| {
            painter.text(card.lerp_inside(vec2(0.5, down)), Align2::CENTER_CENTER, text, font, theme::rgb(colour))
        };
        let size = |pixels: f32| (pixels * zoom).round().max(1.0);
        line(0.3, "Pick the lock", FontId::proportional(size(56.0)), colours.quiet);
        line(0.68, "Success", theme::bold_font(size(96.0)), colours.tone(Some(Tone::Good)));
    }
    for row in 0..overlay.recent {
        let centre = pos2(words.center().x, card.bottom() + (f32::from(row) + 0.6) * RECENT_HEIGHT * zoom);
        let strip = Rect::from_center_size(centre, vec2(words.width() * 0.7, RECENT_HEIGHT * zoom * 0.75));
        painter.rect_filled(strip, 2, theme::rgb(colours.panel));
    }
}

fn anchor(position: Position) -> Align2 {
    match position {
        Position::Bottom => Align2::CENTER_BOTTOM,
        Position::BottomLeft => Align2::LEFT_BOTTOM,
        Position::BottomRight => Align2::RIGHT_BOTTOM,
        Position::Top => Align2::CENTER_TOP,
        Position::TopLeft => Align2::LEFT_TOP,
        Position::TopRight => Align2::RIGHT_TOP,
    }
}
