//! The pointer over the tray. It is read through egui, so a click on a panel never gets here and touch needs no code of its own.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{self, CursorIcon, Event, PointerButton, Pos2, Sense, Ui};

use super::Screen;
use crate::rules::Offer;

/// `covered` says that a menu or sheet was open, so that a click is only meant to close it.
pub fn handle(ui: &mut Ui, screen: &mut Screen<'_>, covered: bool) {
    let context = ui.ctx().clone();
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let in_window = |point: Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
    let viewport = Rect::from_corners(in_window(rect.min), in_window(rect.max));
    if viewport != screen.view.viewport && viewport.size().min_element() > 1.0 {
        screen.view.viewport = viewport;
        context.request_repaint();
    }

    // Events are taken one by one, since at a low frame rate a whole flick can arrive in one frame.
    let (now, events) = context.input(|input| (input.time, input.events.clone()));
    for event in events {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if !covered
                    && rect.contains(pos)
                    && context.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id()) =>
            {
                press(screen, in_window(pos), now);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                screen.hand.move_to(in_window(pos), now);
                if let Some(release) = screen.hand.release(screen.scene) {
                    screen.desk.throw_draft(Some(release));
                }
            }
            Event::WindowFocused(false) | Event::Touch { phase: egui::TouchPhase::Cancel, .. } => {
                screen.hand.put_back()
            }
            _ => {}
        }
    }
    if let Some(pointer) = context.pointer_latest_pos() {
        screen.hand.move_to(in_window(pointer), now);
    }

    if response.dragged_by(PointerButton::Secondary) {
        screen.view.orbit(in_window(response.drag_delta().to_pos2()));
        context.request_repaint();
    }
    if let Some(pointer) = response.hover_pos() {
        let zoom = context.input(|input| (input.smooth_scroll_delta.y / 500.0).exp() * input.zoom_delta());
        screen.view.zoom_by(zoom);
        context.set_cursor_icon(match choosable_die(screen, in_window(pointer)) {
            _ if screen.hand.is_holding() => CursorIcon::Grabbing,
            Some(_) => CursorIcon::PointingHand,
            None if is_choosing(screen) => CursorIcon::Default,
            None => CursorIcon::Grab,
        });
    }
}

fn is_choosing(screen: &Screen<'_>) -> bool {
    screen.referee.offers().iter().any(|offer| matches!(offer, Offer::Again { .. }))
}

/// While dice can be held or pushed, a press that misses them does nothing, so that a slip cannot throw the choice away.
fn press(screen: &mut Screen<'_>, pointer: Vec2, now: f64) {
    match choosable_die(screen, pointer) {
        Some((id, _, true)) => screen.desk.toggle_hold(id),
        Some((_, offer, false)) => screen.desk.take(offer),
        None if is_choosing(screen) => {}
        None => screen.hand.grab(pointer, now, screen.scene),
    }
}

/// The die under the pointer, if it can be thrown again: its id, the offer, and whether dice are held one by one.
fn choosable_die<'a>(screen: &Screen<'a>, pointer: Vec2) -> Option<(usize, &'a Offer, bool)> {
    let (scene, lens) = (screen.scene, &screen.scene.lens);
    let distances = scene
        .dice
        .iter()
        .map(|die| (lens.project(die.pose.position).distance(pointer) / lens.scale_at(die.pose.position), die));
    let (_, die) = distances.filter(|&(distance, _)| distance < 0.85).min_by(|one, other| one.0.total_cmp(&other.0))?;
    let offer = screen
        .referee
        .offers()
        .iter()
        .find(|offer| matches!(offer, Offer::Again { dice, .. } if dice.contains(&die.id)))?;
    Some((die.id, offer, scene.sides[die.side].rules.holds_dice()))
}
