//! The pointer over the tray. It is read through egui, so a click on a panel never gets here and touch needs no code of its own.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, CursorIcon, Event, PointerButton, Pos2, Sense, Ui};

use super::{shortcuts::Covered, throwing::Throwing};
use crate::{
    rules::Offer,
    table::{Hand, ShownDie, Tabletop, View},
};

#[derive(SystemParam)]
pub struct Tray<'w> {
    tabletop: Res<'w, Tabletop>,
    hand: ResMut<'w, Hand>,
    throwing: Throwing<'w>,
}

/// While a menu or sheet is open, a click is only meant to close it.
pub fn handle(InMut(ui): InMut<Ui>, mut tray: Tray, mut view: ResMut<View>, covered: Res<Covered>) {
    let context = ui.ctx().clone();
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
    let in_window = |point: Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
    let viewport = Rect::from_corners(in_window(rect.min), in_window(rect.max));
    if viewport != view.viewport && viewport.size().min_element() > 1.0 {
        view.viewport = viewport;
        context.request_repaint();
    }

    // Events are taken one by one, since at a low frame rate a whole flick can arrive in one frame.
    let (now, events) = context.input(|input| (input.time, input.events.clone()));
    for event in events {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if !covered.0
                    && rect.contains(pos)
                    && context.layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id()) =>
            {
                context.memory_mut(egui::Memory::stop_text_input);
                tray.press(in_window(pos), now);
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                tray.hand.move_to(in_window(pos), now);
                if let Some(release) = tray.hand.release(&tray.tabletop) {
                    tray.throwing.throw_draft(Some(release));
                }
            }
            Event::WindowFocused(false) | Event::Touch { phase: egui::TouchPhase::Cancel, .. } => tray.hand.put_back(),
            _ => {}
        }
    }
    if let Some(pointer) = context.pointer_latest_pos() {
        tray.hand.move_to(in_window(pointer), now);
    }

    if response.dragged_by(PointerButton::Secondary) {
        view.orbit(in_window(response.drag_delta().to_pos2()));
        context.request_repaint();
    }
    if let Some(pointer) = response.hover_pos() {
        let zoom = context.input(|input| (input.smooth_scroll_delta.y / 500.0).exp() * input.zoom_delta());
        view.zoom_by(zoom);
        context.set_cursor_icon(match tray.choosable_die(in_window(pointer)) {
            _ if tray.hand.is_holding() => CursorIcon::Grabbing,
            Some(_) => CursorIcon::PointingHand,
            None if tray.is_choosing() => CursorIcon::Default,
            None => CursorIcon::Grab,
        });
    }
}

impl Tray<'_> {
    fn is_choosing(&self) -> bool {
        self.throwing.current.offers().iter().any(|offer| matches!(offer, Offer::Again { .. }))
    }

    /// While dice can be held or pushed, a press that misses them does nothing, so that a slip cannot throw the choice away.
    fn press(&mut self, pointer: Vec2, now: f64) {
        match self.choosable_die(pointer) {
            Some((die, _)) if self.tabletop.sides[die.side].rules.holds_dice() => {
                self.throwing.current.toggle_hold(die.die)
            }
            Some((_, offer)) => self.throwing.take(&offer),
            None if self.is_choosing() => {}
            None => self.hand.grab(pointer, now, &self.tabletop),
        }
    }

    /// The die under the pointer, if it can be thrown again, and that offer.
    fn choosable_die(&self, pointer: Vec2) -> Option<(ShownDie, Offer)> {
        let viewpoint = &self.tabletop.viewpoint;
        let widths_away = |die: &ShownDie| {
            viewpoint.project(die.pose.position).distance(pointer) / viewpoint.scale_at(die.pose.position)
        };
        let nearest = self.tabletop.dice.iter().min_by(|one, other| widths_away(one).total_cmp(&widths_away(other)));
        let die = nearest.filter(|die| widths_away(die) < 0.85)?;
        let includes_it = |offer: &&Offer| matches!(offer, Offer::Again { dice, .. } if dice.contains(&die.die));
        Some((die.clone(), self.throwing.current.offers().iter().find(includes_it)?.clone()))
    }
}
