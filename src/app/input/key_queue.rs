//! Hands out key presses one at a time, with a frame between each two.
//!
//! What a key means depends on what the keys before it did: a digit after S belongs to a dialog.
//! The game takes one frame to act on a key, and egui another to see that a dialog has come or
//! gone. Given both, it makes no difference how quickly the keys were typed.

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
        // On a slow machine a held key would pile up, and go on acting after its release.
        if !press.is_repeat || self.waiting.is_empty() {
            self.waiting.push_back(press);
        }
    }

    /// Takes this frame's press from the queue, and returns it as egui wants it.
    pub fn begin_frame(&mut self) -> Vec<Event> {
        self.current = if self.current.is_some() { None } else { self.waiting.pop_front() };
        let Some(KeyPress { key, character, modifiers, is_repeat, .. }) = self.current else {
            return Vec::new();
        };
        // A held Enter presses a button only once.
        if is_repeat && matches!(key, Key::Enter | Key::Space) {
            return Vec::new();
        }
        // It is released at once. The real release may come under another name, or never.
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
