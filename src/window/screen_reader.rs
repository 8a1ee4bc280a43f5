//! Completes the link between egui and a screen reader, of which `bevy_egui` 0.42 makes only the outward half.

use std::{
    sync::{Arc, Mutex, PoisonError},
    thread,
    time::Duration,
};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    window::RequestRedraw,
    winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers},
};
use bevy_egui::{
    EguiInput, EguiOutput, EguiPostUpdateSet, EguiPreUpdateSet, PrimaryEguiContext,
    egui::{Event, accesskit::Role},
    input::WindowToEguiContextMap,
    update_accessibility_system,
};

use crate::state::Waker;

/// Between two looks for a screen reader, and then for what it asks.
const PAUSES: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(40)];

pub fn plugin(app: &mut App) {
    app.init_resource::<ActionQueues>().add_systems(Startup, wake_for_requests);
    app.add_systems(
        PreUpdate,
        pass_requests_on.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(PostUpdate, name_more.after(EguiPostUpdateSet::ProcessOutput).before(update_accessibility_system));
    app.add_systems(Last, (follow_the_windows, draw_again_for_requests));
}

/// Each window's requests that Bevy has not taken yet.
#[derive(Resource, Default, Clone)]
struct ActionQueues(Arc<Mutex<Vec<Arc<Mutex<WinitActionRequestHandler>>>>>);

impl ActionQueues {
    fn hold_any(&self) -> bool {
        let queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
    }
}

fn follow_the_windows(handlers: Res<WinitActionRequestHandlers>, queues: Res<ActionQueues>) {
    *queues.0.lock().unwrap_or_else(PoisonError::into_inner) = handlers.values().cloned().collect();
}

/// Bevy notes a screen reader's coming and its requests on another thread, and wakes no window that sleeps.
fn wake_for_requests(requested: Res<AccessibilityRequested>, queues: Res<ActionQueues>, waker: Res<Waker>) {
    let (requested, queues, waker) = (requested.clone(), queues.clone(), waker.clone());
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(PAUSES[0]);
        }
        loop {
            waker.wake();
            thread::sleep(PAUSES[1]);
            while !queues.hold_any() {
                thread::sleep(PAUSES[1]);
            }
        }
    });
}

/// Bevy takes them at the end of a frame, so it is the next that acts on them.
fn draw_again_for_requests(mut requests: MessageReader<ActionRequest>, mut redraw: MessageWriter<RequestRedraw>) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}

/// A request does not say which window it is for, but only one window ever has controls.
fn pass_requests_on(
    mut requests: MessageReader<ActionRequest>,
    mut inputs: Query<&mut EguiInput, With<PrimaryEguiContext>>,
) {
    for request in requests.read() {
        for mut input in &mut inputs {
            input.events.push(Event::AccessKitActionRequest(request.0.clone()));
        }
    }
}

/// egui leaves a window unnamed. It gives a menu's choice as a value, which AT-SPI has no place for.
fn name_more(outputs: Query<(Entity, &mut EguiOutput)>, owners: Res<WindowToEguiContextMap>, windows: Query<&Window>) {
    for (context, mut output) in outputs {
        let window = owners.context_to_window.get(&context).and_then(|&window| windows.get(window).ok());
        for (_, node) in output.platform_output.accesskit_update.iter_mut().flat_map(|update| &mut update.nodes) {
            match (node.role(), window, node.label().zip(node.value())) {
                (Role::Window, Some(window), _) if node.label().is_none() => node.set_label(window.title.as_str()),
                (Role::ComboBox, _, Some((name, choice))) if cfg!(target_os = "linux") && !name.ends_with(choice) => {
                    node.set_label(format!("{name}: {choice}"));
                }
                _ => {}
            }
        }
    }
}
