//! Mends two things in the input that `bevy_egui` 0.42 gives egui.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{Event, Modifiers},
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, mend.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

fn mend(inputs: Query<&mut EguiInput>, mut held: Local<Modifiers>, mut focused: Local<bool>) {
    for mut input in inputs {
        // It reports the modifier keys every frame, and any event makes egui ask for another: the window would never rest.
        input.events.retain(
            |event| !matches!(event, Event::ModifiersChanged(now) if std::mem::replace(&mut *held, *now) == *now),
        );
        // It reports no change of focus, on which the hand lets go.
        if std::mem::replace(&mut *focused, input.focused) != input.focused {
            input.events.push(Event::WindowFocused(*focused));
        }
    }
}
