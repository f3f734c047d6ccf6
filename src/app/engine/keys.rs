//! Reads keys straight from the window system.
//!
//! bevy_egui works the modifiers out from key-ups, which can be renamed or missing, gives every key
//! those of the frame's end, and does not pass on whether a key is repeating.

use bevy::{
    prelude::*,
    winit::{
        RawWinitWindowEvent,
        converters::{convert_logical_key, convert_physical_key_code},
    },
};
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui, input::ModifierKeysState};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use crate::app::input::{KeyPress, KeyQueue};

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.input_system_settings.run_write_modifiers_keys_state_system = false;
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_systems(
        PreUpdate,
        (
            queue_keys.before(EguiPreUpdateSet::ProcessInput),
            hand_key_to_egui
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

fn queue_keys(
    mut messages: MessageReader<RawWinitWindowEvent>,
    mut held: ResMut<ModifierKeysState>,
    mut queue: ResMut<KeyQueue>,
) {
    let events: Vec<&WindowEvent> = messages.read().map(|message| &message.event).collect();
    for (index, event) in events.iter().enumerate() {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => hold(&mut held, modifiers.state()),
            WindowEvent::KeyboardInput { event: key, is_synthetic: false, .. }
                if key.state.is_pressed() =>
            {
                if let Some(state) = late_modifiers(&events[index + 1..]) {
                    hold(&mut held, state);
                }
                let typed = convert_logical_key(&key.logical_key);
                let place = convert_physical_key_code(key.physical_key);
                let mut modifiers = held.to_egui_modifiers();
                modifiers.command |= held.win;
                if let Some(press) = KeyPress::read(&typed, place, modifiers, key.repeat) {
                    queue.push(press);
                }
            }
            _ => {}
        }
    }
}

/// In a browser, winit reports a change that it sees in a key's modifiers just after that key. It
/// also clears them when the focus goes, which has nothing to do with the key.
fn late_modifiers(after_key: &[&WindowEvent]) -> Option<ModifiersState> {
    match after_key {
        [WindowEvent::ModifiersChanged(_), WindowEvent::Focused(false), ..] => None,
        [WindowEvent::ModifiersChanged(modifiers), ..] if cfg!(target_family = "wasm") => {
            Some(modifiers.state())
        }
        _ => None,
    }
}

fn hold(held: &mut ModifierKeysState, state: ModifiersState) {
    held.shift = state.shift_key();
    held.ctrl = state.control_key();
    held.alt = state.alt_key();
    held.win = state.super_key();
}

fn hand_key_to_egui(
    mut queue: ResMut<KeyQueue>,
    mut input: Single<&mut EguiInput>,
    mut last_modifiers: Local<egui::Modifiers>,
) {
    // bevy_egui reports the modifiers in every frame, and egui redraws after any event, so the
    // screen would never rest.
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last_modifiers, now) != now,
        _ => true,
    });
    input.events.extend(queue.begin_frame());
}
