//! The verdict, which comes last and largest, with its moment's name above it and what it means below.

use bevy_egui::egui::{
    Align, Align2, Color32, Direction, Label, Painter, Rect, Response, Sense, Shape, Ui, WidgetInfo, WidgetType, pos2,
    text::LayoutJob, vec2,
};
use pipfall_common::text::number;
use pipfall_looks::graphics::ramp;
use pipfall_referee::view::reveal::{Change, VERDICT_SECONDS};

use super::brush::{self, Words};
use crate::{
    panels::{theme, widgets},
    scene::{Playing, spectacles::slowing},
};

/// A longer title, such as a random table's paragraph, is wrapped and does not swell.
const MOST_LETTERS_ON_A_LINE: usize = 40;

/// Goes from 0 to 1 as the verdict lands.
pub fn landed(playing: &Playing) -> f32 {
    slowing(playing.since_verdict() / VERDICT_SECONDS)
}

/// Goes from 0 to 1 just after that, for the small print.
pub fn afterglow(playing: &Playing) -> f32 {
    ramp(0.05, VERDICT_SECONDS, playing.since_verdict())
}

/// Call this only once the verdict has come. Gives the title's response.
pub fn show(ui: &mut Ui, playing: &Playing) -> Response {
    let reveal = &playing.reveal;
    let shown = ui.vertical_centered(|ui| {
        captions(ui, playing);
        let title = title(ui, playing);
        ui.multiply_opacity(afterglow(playing));
        if let Some(change) = &reveal.meter {
            meter(ui, change, ramp(0.1, 0.6, playing.since_verdict()));
        }
        if !reveal.means.is_empty() {
            let size = if theme::is_compact(ui.ctx()) { 16.0 } else { 19.0 };
            ui.add(Label::new(theme::prose(&reveal.means, size).color(theme::TEXT)).wrap());
        }
        title
    });
    shown.inner
}

/// The names of the moments: "Natural 20".
fn captions(ui: &mut Ui, playing: &Playing) {
    let captions = playing.reveal.moments.iter().map(|cue| cue.caption.as_str()).filter(|words| !words.is_empty());
    let line = captions.collect::<Vec<_>>().join("   ·   ");
    if !line.is_empty() {
        let (size, colour) =
            (if theme::is_compact(ui.ctx()) { 17.0 } else { 23.0 }, theme::TEXT.gamma_multiply(afterglow(playing)));
        ui.add(Label::new(theme::display(line, size).extra_letter_spacing(1.5).color(colour)).wrap());
    }
}

fn title(ui: &mut Ui, playing: &Playing) -> Response {
    let (title, landed, width) = (&playing.reveal.title, landed(playing), ui.available_width());
    let colour = theme::tone(playing.reveal.tone);
    let largest = if theme::is_compact(ui.ctx()) { 46.0 } else { 68.0 };
    let is_one_line = title.chars().count() <= MOST_LETTERS_ON_A_LINE;
    let words = if is_one_line {
        Words::new(ui.painter(), title, theme::display_font(largest))
    } else {
        let font = theme::display_font(theme::title_size(title, largest * 0.6));
        let job = LayoutJob::simple(title.clone(), font, Color32::PLACEHOLDER, width);
        Words(ui.painter().layout_job(LayoutJob { halign: Align::Center, ..job }))
    };
    let fitted = ((width - 12.0) / words.width()).min(1.0);
    let size = words.0.size() * fitted;
    let (rect, response) = ui.allocate_exact_size(vec2(width, size.y), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, title));

    // It swells beyond its own room as it lands.
    let mut painter = ui.painter().clone();
    if is_one_line {
        painter.set_clip_rect(ui.ctx().viewport_rect());
        let flare = 0.13 * landed + 0.3 * brush::jolt(playing.since_verdict() / 3.0) * landed;
        painter.add(brush::glow(rect.center(), vec2(size.x * 0.8, size.y * 0.7), colour.gamma_multiply(flare)));
        rules_beside(&painter, Rect::from_center_size(rect.center(), size), width, colour, afterglow(playing));
    }
    let swollen = if is_one_line { 1.5 - 0.5 * landed } else { 1.0 };
    let ink = Color32::WHITE.lerp_to_gamma(colour, landed * landed).gamma_multiply(0.6 + 0.4 * landed);
    words.paint_raised(&painter, rect.center(), fitted * swollen, ink);
    response
}

/// A line that runs out from each end of the title, with a glint at its root.
fn rules_beside(painter: &Painter, title: Rect, width: f32, colour: Color32, drawn: f32) {
    const GAP: f32 = 24.0;
    let length = ((width - title.width()) / 2.0 - GAP).min(150.0) * drawn;
    for outward in [-1.0, 1.0].into_iter().filter(|_| length > 12.0) {
        let root = title.center() + vec2(outward * (title.width() / 2.0 + GAP), title.height() * 0.06);
        let line = Rect::from_two_pos(root - vec2(0.0, 0.75), root + vec2(outward * length, 0.75));
        let direction = if outward > 0.0 { Direction::LeftToRight } else { Direction::RightToLeft };
        painter.add(Shape::gradient_rect(line, direction, [colour, Color32::TRANSPARENT]));
        brush::star(painter, root, 8.0, colour);
    }
}

/// "Wolf 11 → 3", over a bar that drains or fills.
fn meter(ui: &mut Ui, change: &Change, moved: f32) {
    let words = format!("{} {} → {}", change.name, number(change.was), number(change.now));
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width().min(300.0), 36.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &words));
    let painter = ui.painter();
    painter.text(pos2(rect.center().x, rect.top()), Align2::CENTER_TOP, words, theme::bold_font(16.0), theme::TEXT);

    let bar = Rect::from_x_y_ranges(rect.x_range(), rect.bottom() - 13.0..=rect.bottom() - 3.0);
    let [was, now] = [change.was, change.now].map(|value| (value as f32 / change.most.max(1) as f32).clamp(0.0, 1.0));
    widgets::paint_meter(painter, bar, was + (now - was) * moved, theme::HEALTH);
    let changed =
        bar.with_min_x(bar.left() + bar.width() * was.min(now)).with_max_x(bar.left() + bar.width() * was.max(now));
    painter.rect_filled(changed, 3, Color32::WHITE.gamma_multiply(0.16 + 0.5 * (1.0 - moved)));
}
