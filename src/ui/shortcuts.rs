//! Keys that act on the table. While a control has the focus, keys are that control's.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Event, Key};

use super::{Screen, top_bar};
use crate::{play::Request, rules::Offer};

/// As far as this many pixels of drag.
const ORBIT_STEP: f32 = 25.0;
const ZOOM_STEP: f32 = 1.12;

pub fn handle(context: &egui::Context, screen: &mut Screen<'_>, covered: bool) {
    // Escape has already cleared the focus by now, so remember where it was.
    let focused = context.memory(|memory| memory.focused().is_some());
    let was_focused =
        context.data_mut(|data| std::mem::replace(data.get_temp_mut_or("had focus".into(), false), focused));
    let mut type_a_check = false;
    context.input_mut(|input| {
        let mut leaving_to_controls = false;
        input.events.retain(|event| {
            let free = !(focused || covered || type_a_check || leaving_to_controls);
            match *event {
                Event::Key { key: Key::Enter, pressed: true, repeat: false, modifiers, .. }
                    if modifiers.command && !covered =>
                {
                    screen.desk.throw_draft(None)
                }
                Event::Key { key: Key::Escape, .. } if was_focused && !screen.hand.is_holding() => return true,
                Event::Key { key: Key::Tab, .. } => {
                    leaving_to_controls = true;
                    return true;
                }
                Event::Text(ref text) if text == "?" && (free || screen.desk.help_open) => {
                    screen.desk.help_open ^= true
                }
                Event::Text(ref text) if text == "/" && free => type_a_check = true,
                Event::Key { key, pressed: true, repeat, modifiers, .. }
                    if free && !modifiers.command && !modifiers.alt =>
                {
                    return !press(screen, key, repeat);
                }
                _ => return true,
            }
            false
        });
    });
    if type_a_check {
        screen.desk.phrase.clear();
        screen.desk.phrase_error = None;
        context.memory_mut(|memory| memory.request_focus(top_bar::quick_entry_id()));
    }
}

/// Says whether the key meant anything.
fn press(screen: &mut Screen<'_>, key: Key, repeat: bool) -> bool {
    let offer = screen.referee.offers().first();
    match key {
        Key::ArrowLeft => screen.view.orbit(Vec2::NEG_X * ORBIT_STEP),
        Key::ArrowRight => screen.view.orbit(Vec2::X * ORBIT_STEP),
        Key::ArrowUp => screen.view.orbit(Vec2::Y * ORBIT_STEP),
        Key::ArrowDown => screen.view.orbit(Vec2::NEG_Y * ORBIT_STEP),
        Key::Plus | Key::Equals => screen.view.zoom_by(ZOOM_STEP),
        Key::Minus => screen.view.zoom_by(1.0 / ZOOM_STEP),
        // A key that is held down acts once.
        _ if repeat => return false,
        Key::Escape if screen.hand.is_holding() => screen.hand.put_back(),
        _ if screen.hand.is_holding() => return false,
        Key::Space => screen.desk.throw_draft(None),
        Key::Escape => screen.desk.requests.push(Request::Decline),
        Key::Enter => offer.into_iter().for_each(|offer| screen.desk.take(offer)),
        Key::S => screen.view.stage ^= true,
        Key::C => screen.desk.streaming.controls_window = screen.view.stage,
        Key::R => screen.view.reset(),
        Key::O => screen.settings.show_odds ^= true,
        Key::I => screen.settings.instant ^= true,
        Key::M => screen.settings.muted ^= true,
        _ => match key.name().parse::<usize>() {
            Ok(digit @ 1..=9) => number_key(screen, digit - 1),
            _ => return false,
        },
    }
    true
}

/// Holds a die while a hold is open, and otherwise throws a saved check.
fn number_key(screen: &mut Screen<'_>, index: usize) {
    let holding = screen.referee.current.as_ref().and_then(|current| {
        let resolution = &current.play.resolution;
        current.offers.iter().find_map(|offer| match offer {
            Offer::Again { side, dice } if resolution.check.sides[*side].rules.holds_dice() => {
                Some((resolution, *side, dice))
            }
            _ => None,
        })
    });
    let Some((resolution, side, free)) = holding else { return screen.desk.throw_saved(index) };
    // Dice are numbered as the result panel lists them.
    let mut listed =
        (0..resolution.dice.len()).filter(|&id| resolution.dice[id].side == side && !resolution.dice[id].replaced);
    if let Some(id) = listed.nth(index).filter(|id| free.contains(id)) {
        screen.desk.toggle_hold(id);
    }
}
