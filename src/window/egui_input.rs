//! Mends three things in the input that `bevy_egui` 0.42 gives egui.

use bevy::{prelude::*, window::WindowFocused};
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{Event, Modifiers},
    input::ModifierKeysState,
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<EguiInput, LastInput>();
    let systems = (mend, release_modifiers.run_if(on_message::<WindowFocused>));
    app.add_systems(PreUpdate, systems.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// Counts the modifier keys as up whenever the focus moves. `bevy_egui` does so only when it leaves all our windows, so
/// closing the stage with Alt+F4 could leave Alt down, and every shortcut off.
fn release_modifiers(mut modifiers: ResMut<ModifierKeysState>) {
    *modifiers = default();
}

/// What a window's egui was last told: which modifier keys are down, and whether the window has the focus.
#[derive(Component, Default)]
struct LastInput(Modifiers, bool);

fn mend(inputs: Query<(&mut EguiInput, &mut LastInput)>) {
    for (mut input, mut last) in inputs {
        let LastInput(held, focused) = &mut *last;
        // `bevy_egui` reports the modifier keys in every frame. Any event makes egui ask for another frame, so the
        // window would never sleep.
        input
            .events
            .retain(|event| !matches!(event, Event::ModifiersChanged(now) if std::mem::replace(held, *now) == *now));
        // `bevy_egui` reports no change of focus, and the hand needs that in order to put its dice back.
        if std::mem::replace(focused, input.focused) != input.focused {
            input.events.push(Event::WindowFocused(*focused));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idle_frame_has_no_events_and_a_change_of_focus_has_one() {
        let mut app = App::new();
        app.add_message::<WindowFocused>();
        let context = app.add_plugins(plugin).world_mut().spawn(EguiInput::default()).id();
        let mut frame = |modifiers, focused| {
            let mut input = app.world_mut().get_mut::<EguiInput>(context).unwrap();
            (input.events, input.focused) = (vec![Event::ModifiersChanged(modifiers)], focused);
            app.update();
            app.world().get::<EguiInput>(context).unwrap().events.clone()
        };
        assert_eq!(
            frame(Modifiers::CTRL, true),
            [Event::ModifiersChanged(Modifiers::CTRL), Event::WindowFocused(true)]
        );
        assert_eq!(frame(Modifiers::CTRL, true), []);
        assert_eq!(frame(Modifiers::CTRL, false), [Event::WindowFocused(false)]);
    }
}
