//! Lets a screen reader press and focus the controls that it is told about.
//!
//! bevy_egui sends AccessKit the tree but takes no actions back, and Bevy queues an action
//! without waking a resting window.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        forward_actions.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .add_systems(Startup, watch_for_reader);
}

fn forward_actions(mut actions: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input
        .events
        .extend(actions.read().map(|action| egui::Event::AccessKitActionRequest(action.0.clone())));
}

/// Wakes the window when a screen reader arrives or acts. Looking draws no frame.
fn watch_for_reader(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    proxy: Res<EventLoopProxyWrapper>,
) {
    let (requested, proxy) = (requested.clone(), (**proxy).clone());
    let queues: Vec<_> = handlers.values().cloned().collect();
    let mut was_requested = false;
    thread::spawn(move || {
        loop {
            thread::sleep(LOOK_EVERY);
            let has_arrived = requested.get() && !std::mem::replace(&mut was_requested, true);
            if has_arrived
                || queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                // One frame takes the action from the queue, and the next hands it to egui.
                for _ in 0..2 {
                    let _ = proxy.send_event(WinitUserEvent::WakeUp);
                    thread::sleep(LOOK_EVERY / 2);
                }
            }
        }
    });
}
