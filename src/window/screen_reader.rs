//! Passes a screen reader's requests to egui. `bevy_egui` 0.42 only sends egui's controls to the screen reader.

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

/// How often a thread checks whether a screen reader has come, and from then on, whether it has asked for anything.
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

/// Starts a thread that wakes the window for a screen reader. Bevy notes its arrival and its requests, but wakes
/// nobody.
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

/// Asks for one more frame after a request. Bevy reads requests at the end of a frame, so the next one acts on them.
fn draw_again_for_requests(mut requests: MessageReader<ActionRequest>, mut redraw: MessageWriter<RequestRedraw>) {
    if requests.read().count() > 0 {
        redraw.write(RequestRedraw);
    }
}

/// A request does not name its window, so it goes to the host's, which is the only one with controls.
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

/// Adds two names that egui leaves out: the window's, and a menu's choice, which egui gives as a value that AT-SPI has
/// no place for.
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
