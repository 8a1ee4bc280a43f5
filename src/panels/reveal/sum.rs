//! The score of a game that adds up: a tile for the dice and for each bonus, their total, and what it is measured against.

use bevy_egui::egui::{Color32, FontId, Painter, Pos2, Rect, StrokeKind, pos2, vec2};
use pipfall_common::text::{number, sentence};
use pipfall_referee::view::reveal::{Stakes, Step, StepKind};

use super::{
    brush::{self, Words},
    plate::Landing,
    verdict,
};
use crate::{panels::theme, scene::Playing};

const GAP: f32 = 7.0;

/// One thing in the line: a figure, perhaps over a caption, and perhaps on a tile.
struct Piece {
    figure: Words,
    caption: Option<Words>,
    colour: Color32,
    tile: Option<Color32>,
    /// How hard something has just landed on it, from 0 to 1.
    jolt: f32,
    width: f32,
}

pub fn paint(painter: &Painter, rect: Rect, stakes: &Stakes, playing: Option<&Playing>) -> Vec<Landing> {
    let Some(playing) = playing else {
        let mut line = goal(painter, stakes, "Needs");
        line.extend(line.is_empty().then(|| Piece::quiet(painter, "Rolling…")));
        paint_line(painter, rect, &line);
        return Vec::new();
    };
    let terms: Vec<&[Step]> = brush::terms(&playing.reveal.rows[0]).collect();
    // One plain term would only say the total again.
    let has_tiles = terms.len() > 1;
    let mut line: Vec<Piece> =
        terms.iter().filter(|_| has_tiles).map(|term| tile(painter, term, playing.seconds)).collect();
    line.extend(has_tiles.then(|| Piece::quiet(painter, "=")));
    let total_is = line.len();
    line.push(total(painter, playing));
    line.extend(goal(painter, stakes, "against"));

    let centres = paint_line(painter, rect, &line);
    let landings = terms.iter().enumerate().flat_map(|(index, term)| {
        let (own, total) = (centres[if has_tiles { index } else { total_is }], centres[total_is]);
        let landing = move |step: &Step| match step.kind {
            StepKind::Bonus => Landing { at: total, from: Some(own) },
            _ => Landing { at: own, from: None },
        };
        term.iter().map(landing)
    });
    landings.collect()
}

/// A bonus's tile shows its number from the start, and lights up as it joins the total. The dice's is empty until then.
fn tile(painter: &Painter, term: &[Step], seconds: f32) -> Piece {
    let (first, landed) = (&term[0], brush::landed_of(term, seconds));
    let (figure, lit_at) = match first.kind {
        StepKind::Bonus => (brush::signed(first.amount), first.starts_at),
        StepKind::Spend => (brush::signed(first.amount), first.lands_at),
        _ => (landed.map(number).unwrap_or_default(), first.lands_at),
    };
    let caption = if first.source.is_empty() && first.kind == StepKind::Dice { "Rolled" } else { &first.source };
    let lit = match first.kind {
        StepKind::Dice => theme::TEXT,
        _ if first.amount < 0 => theme::BAD,
        _ => theme::ACCENT,
    };
    let colour = if seconds >= lit_at { lit } else { theme::QUIET.gamma_multiply(0.6) };
    let piece =
        Piece::new(Words::new(painter, figure, theme::display_font(24.0)), colour).over(painter, &sentence(caption));
    Piece { tile: Some(colour), jolt: brush::jolt(seconds - lit_at), width: piece.width.max(32.0) + 14.0, ..piece }
}

fn total(painter: &Painter, playing: &Playing) -> Piece {
    let (row, font) = (&playing.reveal.rows[0], theme::display_font(42.0));
    let so_far = if playing.has_verdict() { Some(row.total) } else { brush::landed_of(&row.steps, playing.seconds) };
    let colour = theme::TEXT.lerp_to_gamma(theme::tone(playing.reveal.tone), verdict::landed(playing));
    // Its room is that of the final total, so that nothing shifts as it grows.
    let width = Words::new(painter, number(row.total), font.clone()).width().max(42.0) + 6.0;
    let figure = Words::new(painter, so_far.map(number).unwrap_or_default(), font);
    Piece { jolt: brush::jolt_of_total(row, playing.seconds), width, ..Piece::new(figure, colour) }
}

/// What the total must reach. `word` goes before a DC.
fn goal(painter: &Painter, stakes: &Stakes, word: &str) -> Vec<Piece> {
    let dc = |dc: i64| {
        let figure = Words::new(painter, number(dc), theme::display_font(42.0));
        [Piece::quiet(painter, word), Piece::new(figure, theme::TEXT)]
    };
    let needs = (!stakes.needs.is_empty()).then(|| Piece::quiet(painter, &stakes.needs));
    stakes.dc.into_iter().flat_map(dc).chain(needs).collect()
}

/// Paints the pieces side by side, smaller if they would not fit, and gives the middle of each.
fn paint_line(painter: &Painter, rect: Rect, line: &[Piece]) -> Vec<Pos2> {
    let width = line.iter().map(|piece| piece.width + GAP).sum::<f32>() - GAP;
    let scale = (rect.width() / width).min(1.0);
    let mut left = rect.center().x - width * scale / 2.0;
    let paint = |piece: &Piece| {
        let centre = pos2(left + piece.width * scale / 2.0, rect.center().y + 2.0);
        left += (piece.width + GAP) * scale;
        piece.paint(painter, centre, scale);
        centre
    };
    line.iter().map(paint).collect()
}

impl Piece {
    fn new(figure: Words, colour: Color32) -> Self {
        Self { width: figure.width(), figure, caption: None, colour, tile: None, jolt: 0.0 }
    }

    fn quiet(painter: &Painter, words: &str) -> Self {
        Self::new(Words::new(painter, words, FontId::proportional(15.0)), theme::QUIET)
    }

    fn over(self, painter: &Painter, caption: &str) -> Self {
        let caption = (!caption.is_empty()).then(|| Words::within(painter, caption, FontId::proportional(10.5), 130.0));
        Self { width: caption.as_ref().map_or(0.0, Words::width).max(self.width), caption, ..self }
    }

    fn paint(&self, painter: &Painter, centre: Pos2, scale: f32) {
        if let Some(colour) = self.tile {
            let rect = Rect::from_center_size(centre, vec2(self.width, 40.0) * scale * (1.0 + 0.16 * self.jolt));
            let fill = theme::FIELD.lerp_to_gamma(colour, 0.1 + 0.4 * self.jolt);
            painter.rect(rect, 7, fill, (1.0, colour.gamma_multiply(0.55)), StrokeKind::Inside);
        }
        let raised = if self.caption.is_some() { 7.0 } else { 0.0 };
        self.figure.paint(painter, centre - vec2(0.0, raised * scale), scale * (1.0 + 0.45 * self.jolt), self.colour);
        if let Some(caption) = &self.caption {
            caption.paint(
                painter,
                centre + vec2(0.0, 11.5 * scale),
                scale,
                theme::QUIET.lerp_to_gamma(self.colour, 0.3),
            );
        }
    }
}
