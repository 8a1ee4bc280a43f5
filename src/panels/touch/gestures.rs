//! The pointer's gestures over the scene. They are read through egui, so a press on a panel never gets here, and a
//! touch screen needs no code of its own.
//!
//! A press does nothing by itself. It becomes a click, a hold, a sweep or a slide by what follows it.

use bevy::prelude::*;
use bevy_egui::egui::{self, CursorIcon, Event, PointerButton, Pos2, Response, Sense, Ui};

use super::DiceActions;
use crate::{
    panels::{open_drawer::Drawer, shortcuts::TrayIsCovered},
    scene::CameraRig,
};

/// A press that stays put for this many seconds is a hold, which picks up the dice.
const HOLD_SECONDS: f64 = 0.35;
/// A hold takes longer on a thrown die, where a pause may come before a slide or a click.
const HOLD_SECONDS_ON_A_DIE: f64 = 0.8;
/// A press that moves this many pixels is a drag.
const DRAG_PIXELS: f32 = 7.0;

#[derive(Clone, Copy, Default)]
pub enum Gesture {
    #[default]
    None,
    /// The button is down, and the gesture is not yet known. It may move over the felt, and becomes a sweep when it
    /// meets a die.
    Pressed { from: Vec2, at: Vec2, since: f64 },
    /// A die is being dragged. `offset` runs from the pointer to the die's middle, on the felt.
    Sliding { id: usize, offset: Vec2, height: f32 },
}

/// Turns this frame's pointer events into gestures. While a menu or a dialog is open, a click only closes that.
pub fn handle(
    InMut(ui): InMut<Ui>,
    mut actions: DiceActions,
    mut rig: ResMut<CameraRig>,
    (covered, drawer): (Res<TrayIsCovered>, Res<State<Drawer>>),
    mut gesture: Local<Gesture>,
) {
    let context = ui.ctx().clone();
    let response = ui.interact(ui.max_rect(), "scene".into(), Sense::CLICK | Sense::DRAG);
    let in_window = |point: Pos2| Vec2::new(point.x, point.y) * context.zoom_factor();
    let is_on_the_scene = |point| !covered.0 && context.layer_id_at(point).is_none_or(|layer| layer == ui.layer_id());

    let has_drawer = *drawer != Drawer::Closed;

    // Events are taken one by one, since at a low frame rate a whole flick can arrive in one frame.
    let (now, events) = context.input(|input| (input.time, input.events.clone()));
    for event in events {
        match event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_on_the_scene(pos) => {
                context.memory_mut(egui::Memory::stop_text_input);
                actions.throwing.close_drawer();
                // A click that closes a drawer must not spend as well.
                if !has_drawer || actions.scene().pile_at(in_window(pos)).is_none() {
                    *gesture = Gesture::Pressed { from: in_window(pos), at: in_window(pos), since: now };
                }
            }
            Event::PointerMoved(pos) => gesture.move_to(in_window(pos), now, &mut actions),
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. } => {
                gesture.move_to(in_window(pos), now, &mut actions);
                std::mem::take(&mut *gesture).end(&mut actions);
            }
            Event::WindowFocused(false) | Event::Touch { phase: egui::TouchPhase::Cancel, .. } => {
                *gesture = Gesture::None;
                actions.hand.put_back();
                actions.slide.let_go();
            }
            _ => {}
        }
    }
    if let Some(pointer) = context.pointer_latest_pos() {
        actions.hand.move_to(in_window(pointer), now);
    }
    if let Gesture::Pressed { from, at, since } = *gesture {
        context.request_repaint();
        let scene = actions.scene();
        let is_on_a_die = scene.shows_a_result() && scene.die_at(from).is_some();
        let is_held = now - since >= if is_on_a_die { HOLD_SECONDS_ON_A_DIE } else { HOLD_SECONDS };
        if is_held && scene.pile_at(from).is_none() && from.distance(at) < DRAG_PIXELS {
            *gesture = Gesture::None;
            actions.gather(at, now);
        }
    }

    if response.dragged_by(PointerButton::Secondary) {
        rig.orbit(in_window(response.drag_delta().to_pos2()));
        context.request_repaint();
    }
    let Some(pointer) = response.hover_pos().map(in_window) else { return };
    rig.zoom_by(context.input(|input| (input.smooth_scroll_delta.y / 500.0).exp() * input.zoom_delta()));
    // egui also calls a long touch a right click, and that is a hold here.
    if let Some(die) =
        actions.scene().die_at(pointer).filter(|_| response.clicked_by(PointerButton::Secondary) && !covered.0).cloned()
    {
        actions.throw_alone(&die);
    }
    hint(response, pointer, &actions);
}

impl Gesture {
    fn move_to(&mut self, pointer: Vec2, now: f64, actions: &mut DiceActions) {
        let scene = actions.scene();
        match *self {
            Self::None => actions.hand.move_to(pointer, now),
            // A throw has ended the slide.
            Self::Sliding { .. } if !actions.slide.is_live() => *self = Self::None,
            Self::Sliding { id, offset, height } => {
                let to = scene.viewpoint.on_plane(pointer, height) + offset;
                actions.slide.drag(id, to);
            }
            Self::Pressed { from, at, since } => {
                *self = Self::Pressed { from, at: pointer, since };
                if from.distance(pointer) < DRAG_PIXELS {
                    return;
                }
                let mut way = (0..=64_u8).map(|step| at.lerp(pointer, f32::from(step) / 64.0));
                if let Some(die) = scene.die_at(from).filter(|_| scene.shows_a_result()) {
                    let (id, centre) = (die.id, die.pose.position);
                    *self = Self::Sliding {
                        id,
                        offset: centre.xz() - scene.viewpoint.on_plane(from, centre.y),
                        height: centre.y,
                    };
                    actions.slide.drag(id, centre.xz());
                    self.move_to(pointer, now, actions);
                } else if let Some(met) = way.find(|&point| scene.die_at(point).is_some()) {
                    *self = Self::None;
                    actions.gather(met, now);
                    actions.hand.move_to(pointer, now);
                }
            }
        }
    }

    fn end(self, actions: &mut DiceActions) {
        let scene = actions.scene();
        match self {
            Self::None => actions.let_go(),
            Self::Sliding { .. } => actions.slide.let_go(),
            Self::Pressed { from, at, .. } if from.distance(at) >= DRAG_PIXELS => {}
            Self::Pressed { at, .. } => {
                if let Some(pile) = scene.pile_at(at).cloned() {
                    actions.click_pile(&pile);
                } else if let Some(die) = scene.die_at(at).filter(|die| actions.can_hold(die)).map(|die| die.die) {
                    actions.toggle_hold(die);
                }
            }
        }
    }
}

/// Sets the cursor and the tooltip for the die or the pile under the pointer.
fn hint(response: Response, pointer: Vec2, actions: &DiceActions) {
    let scene = actions.scene();
    let pile_use = scene.pile_at(pointer).and_then(|pile| actions.use_of(pile));
    response.ctx.set_cursor_icon(match (&pile_use, scene.die_at(pointer)) {
        _ if actions.hand.is_holding() || actions.slide.is_live() => CursorIcon::Grabbing,
        (Some(_), _) => CursorIcon::PointingHand,
        (_, Some(die)) if actions.can_hold(die) => CursorIcon::PointingHand,
        (_, Some(_)) => CursorIcon::Grab,
        _ => CursorIcon::Default,
    });
    if let Some(words) = pile_use.filter(|_| !actions.hand.is_holding()) {
        response.on_hover_text_at_pointer(words);
    }
}
