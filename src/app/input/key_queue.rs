//! Queues key presses and releases them one at a time, with an empty frame after each.
//!
//! What a key means depends on the keys before it. For example, S opens a dialog, so a digit after
//! it must not play a move. The game takes one frame to act on a key, and egui takes another to
//! notice that a dialog has opened or closed. Allowing both frames makes the result independent of
//! typing speed.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key};

use super::key_press::KeyPress;

#[derive(Resource, Default)]
pub struct KeyQueue {
    waiting: VecDeque<KeyPress>,
    current: Option<KeyPress>,
}

impl KeyQueue {
    pub fn push(&mut self, press: KeyPress) {
        // Repeats are dropped while keys are waiting. On a slow machine they would pile up, and go
        // on acting after the key was released.
        if !press.is_repeat || self.waiting.is_empty() {
            self.waiting.push_back(press);
        }
    }

    /// Takes this frame's press from the queue, and returns it as egui events.
    pub fn begin_frame(&mut self) -> Vec<Event> {
        self.current = if self.current.is_some() { None } else { self.waiting.pop_front() };
        let Some(KeyPress { key, character, modifiers, is_repeat, .. }) = self.current else {
            return Vec::new();
        };
        // A held Enter presses a button only once.
        if is_repeat && matches!(key, Key::Enter | Key::Space) {
            return Vec::new();
        }
        // egui is sent a release at once, because the real release may never come, or may name a
        // different key.
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        let text = character.map(|character| Event::Text(character.into()));
        [event(true), event(false)].into_iter().chain(text).collect()
    }

    pub fn current(&self) -> Option<KeyPress> {
        self.current
    }

    /// Whether another frame is needed, for a key or for the gap after one.
    pub fn is_busy(&self) -> bool {
        self.current.is_some() || !self.waiting.is_empty()
    }
}
