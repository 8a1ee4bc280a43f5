//! The score of a game that counts successes: a socket for each that is needed, and the count of those to spare.

use bevy_egui::egui::{Color32, FontId, Painter, Pos2, Rect, pos2, vec2};
use pipfall_common::text::number;
use pipfall_looks::graphics::ramp;
use pipfall_referee::view::reveal::{Stakes, Step};

use super::{
    brush::{self, Words},
    plate::Landing,
};
use crate::{
    panels::{theme, widgets},
    scene::{Playing, spectacles::slowing},
};

const WIDEST_PITCH: f32 = 38.0;
const COUNT_WIDTH: f32 = 58.0;
const GAP: f32 = 12.0;

pub fn paint(painter: &Painter, rect: Rect, stakes: &Stakes, playing: Option<&Playing>) -> Vec<Landing> {
    let (row, seconds) =
        (playing.map(|playing| &playing.reveal.rows[0]), playing.map_or(0.0, |playing| playing.seconds));
    let steps = row.map_or(&[][..], |row| &row.steps);
    let total = row.map_or(0, |row| row.total_at(seconds));

    // With no sockets, one gem stands for all the successes.
    let places = stakes.sockets.max(1) as f32;
    let label = Words::new(painter, label(stakes), FontId::proportional(15.0));
    let pitch = WIDEST_PITCH.min((rect.width() - label.width() - GAP - COUNT_WIDTH) / places);
    let left = rect.center().x - (label.width() + GAP + pitch * places + COUNT_WIDTH) / 2.0;
    let socket_at = |socket: usize| pos2(left + label.width() + GAP + pitch * (socket as f32 + 0.5), rect.center().y);
    let count_at = pos2(socket_at(0).x + pitch * (places - 0.5) + COUNT_WIDTH / 2.0, rect.center().y);
    label.paint(painter, pos2(left + label.width() / 2.0, rect.center().y), 1.0, theme::QUIET);

    let radius = pitch * 0.4;
    for socket in 0..stakes.sockets.max(1) {
        widgets::paint_socket(painter, socket_at(socket), radius, (total > socket as i64).into(), theme::GOOD);
    }
    let to_spare = if total < 0 { total } else { (total - stakes.sockets as i64).max(0) };
    if playing.is_some() && (to_spare != 0 || stakes.sockets == 0) {
        let count = if stakes.sockets == 0 { number(total) } else { brush::signed(to_spare) };
        let scale = 1.0 + 0.5 * row.map_or(0.0, |row| brush::jolt_of_total(row, seconds));
        let colour = if total < 0 { theme::BAD } else { theme::ACCENT };
        Words::new(painter, count, theme::display_font(34.0)).paint(painter, count_at, scale, colour);
    }
    let landing = |step: &Step| {
        // A success lands in the last socket that it fills, and a setback on the first that it empties.
        let socket = usize::try_from(if step.amount > 0 { step.total - 1 } else { step.total });
        let at = socket.ok().filter(|&socket| socket < stakes.sockets).map_or(count_at, socket_at);
        if step.amount < 0 && step.total > step.amount {
            knocked_out(painter, at, radius * 0.85, seconds - step.lands_at);
        }
        Landing { at, from: None }
    };
    steps.iter().map(landing).collect()
}

fn label(stakes: &Stakes) -> String {
    match stakes.dc {
        Some(dc) if stakes.needs.is_empty() || stakes.sockets == 0 => format!("Needs {}", number(dc)),
        None if stakes.needs.is_empty() => "Successes".to_owned(),
        _ => stakes.needs.clone(),
    }
}

/// The gem that a setback struck so many seconds ago. It jumps out, turns red and falls.
fn knocked_out(painter: &Painter, from: Pos2, radius: f32, seconds: f32) {
    const FALL_SECONDS: f32 = 0.55;
    let share = seconds / FALL_SECONDS;
    if (0.0..1.0).contains(&share) {
        let colour: Color32 = theme::GOOD.lerp_to_gamma(theme::BAD, slowing(2.0 * share));
        let centre = from + vec2(64.0 * share, 190.0 * share * share - 90.0 * share);
        brush::gem(painter, centre, radius, colour.gamma_multiply(ramp(1.0, 0.6, share)));
    }
}
