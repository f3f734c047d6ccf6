//! Lets a screen reader press and focus the game's controls.
//!
//! bevy_egui sends the accessibility tree to AccessKit but ignores the actions that come back, and
//! Bevy queues those actions without waking an idle window. This module fills both gaps.

use std::{thread, time::Duration};

use bevy::{
    a11y::{AccessibilityRequested, ActionRequest},
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent, accessibility::WinitActionRequestHandlers},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

const POLL_INTERVAL: Duration = Duration::from_millis(100);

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

/// Starts a thread that wakes the window when a screen reader connects or sends an action. The
/// polling itself draws no frames.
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
            thread::sleep(POLL_INTERVAL);
            let has_connected = !was_requested && requested.get();
            was_requested |= has_connected;
            let has_actions =
                queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()));
            if has_connected || has_actions {
                // One frame takes the action from the queue, and the next hands it to egui.
                for _ in 0..2 {
                    let _ = proxy.send_event(WinitUserEvent::WakeUp);
                    thread::sleep(POLL_INTERVAL / 2);
                }
            }
        }
    });
}
