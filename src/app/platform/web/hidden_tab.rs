//! Plays a chime and updates the title when a live game changes while the tab is hidden. A hidden
//! tab draws no frames, so the usual systems cannot do this.

use std::cell::Cell;

use bevy::prelude::*;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{Preferences, live_title},
        sound::{SAMPLE_RATE, Sound, gain},
        tasks::HiddenTabNotifier,
    },
    protocol::{RoomChanges, RoomState},
    text::Language,
};

thread_local! {
    /// The language and the sound's gain as of the last frame. `notify` runs outside Bevy, so it
    /// cannot read resources.
    static LANGUAGE_AND_GAIN: Cell<(Language, f32)> = const { Cell::new((Language::English, 0.0)) };
}

pub fn plugin(app: &mut App) {
    app.insert_resource(HiddenTabNotifier(Some(notify)))
        .add_systems(Update, remember_preferences.in_set(FrameSet::RunPlatformCommands));
}

fn remember_preferences(preferences: Res<Preferences>) {
    LANGUAGE_AND_GAIN.set((preferences.language(), gain(preferences.settings)));
}

fn notify(before: &RoomState, now: &RoomState) {
    if !host::is_hidden() {
        return;
    }
    let (language, gain) = LANGUAGE_AND_GAIN.get();
    host::show_title(&language.translate(live_title(now)));
    if gain > 0.0 && RoomChanges::between(before, now).needs_attention() {
        host::play(&Sound::Chime.samples(), SAMPLE_RATE, gain);
    }
}
