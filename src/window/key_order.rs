//! Keeps each key with the modifier keys that were down when it was pressed.
//!
//! `bevy_egui` gives all of a frame's keys the modifiers that are down at the frame's end. In a slow frame, Ctrl+1 would
//! then be a plain 1. So a frame's keys end where a modifier changes after another key, and the rest wait for the next.

use std::collections::VecDeque;

use bevy::{
    ecs::message::MessageCursor,
    input::{
        InputSystems,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::RequestRedraw,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, hold_over.before(InputSystems));
}

fn hold_over(
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(cursor.read(&keys).cloned());
    if waiting.is_empty() {
        return;
    }
    let count = under_the_same_modifiers(&waiting);
    keys.clear();
    keys.write_batch(waiting.drain(..count));
    cursor.clear(&keys);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

/// How many of these keys, from the first, can be read in one frame.
fn under_the_same_modifiers(keys: &VecDeque<KeyboardInput>) -> usize {
    // A letter carries its own case, so Shift matters only to keys such as Tab, Enter and the arrows.
    let (mut any_pressed, mut any_named_pressed) = (false, false);
    let changes_a_pressed_key = |input: &KeyboardInput| match &input.logical_key {
        Key::Control | Key::Alt | Key::Super | Key::Meta => any_pressed,
        Key::Shift => any_named_pressed,
        key => {
            any_pressed |= input.state.is_pressed();
            any_named_pressed |= input.state.is_pressed() && !matches!(key, Key::Character(_) | Key::Space);
            false
        }
    };
    keys.iter().position(changes_a_pressed_key).unwrap_or(keys.len())
}

#[cfg(test)]
mod tests {
    use bevy::input::ButtonState;

    use super::*;

    /// Sends all the keys in one frame, each after + for a press or - for a release. Gives those that each frame reads.
    fn frames(keys: &str) -> Vec<String> {
        const NAMED: [(&str, Key); 3] = [("ctrl", Key::Control), ("shift", Key::Shift), ("tab", Key::Tab)];
        let input = |word: &str| {
            let named = NAMED.into_iter().find(|(name, _)| *name == &word[1..]);
            KeyboardInput {
                key_code: KeyCode::KeyA,
                logical_key: named.map_or(Key::Character(word[1..].into()), |(_, key)| key),
                state: if word.starts_with('+') { ButtonState::Pressed } else { ButtonState::Released },
                text: Some(word.into()),
                repeat: false,
                window: Entity::PLACEHOLDER,
            }
        };
        let mut app = App::new();
        app.add_message::<KeyboardInput>().add_message::<RequestRedraw>().add_plugins(plugin);
        app.world_mut().write_message_batch(keys.split(' ').map(input));
        let mut cursor = MessageCursor::<KeyboardInput>::default();
        let frame = || {
            app.update();
            let read = cursor.read(app.world().resource()).map(|input| input.text.clone().unwrap().to_string());
            Some(read.collect::<Vec<_>>().join(" ")).filter(|keys| !keys.is_empty())
        };
        std::iter::from_fn(frame).take(10).collect()
    }

    #[test]
    fn no_frame_ends_with_other_modifiers_than_its_keys_had() {
        assert_eq!(frames("+ctrl +1 -1 -ctrl +2 -2 +ctrl +p"), ["+ctrl +1 -1", "-ctrl +2 -2", "+ctrl +p"]);
        assert_eq!(frames("+shift +tab -tab -shift"), ["+shift +tab -tab", "-shift"]);
        assert_eq!(frames("+shift +A -A -shift +b -b"), ["+shift +A -A -shift +b -b"]);
    }
}
