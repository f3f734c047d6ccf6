//! A hidden tab draws no frames, so news of a live game is sounded and put in its title from here.

use std::cell::Cell;

use bevy::prelude::*;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{Preferences, live_title},
        sound::{SAMPLE_RATE, Sound, gain},
        tasks::Eavesdropper,
    },
    protocol::{RoomChanges, RoomState},
    text::Language,
};

thread_local! {
    /// The language and the gain, as of the last frame.
    static MANNER: Cell<(Language, f32)> = const { Cell::new((Language::English, 0.0)) };
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Eavesdropper(Some(tell)))
        .add_systems(Update, note_manner.in_set(FrameSet::TellPlatform));
}

fn note_manner(preferences: Res<Preferences>) {
    MANNER.set((preferences.language(), gain(preferences.settings)));
}

fn tell(before: &RoomState, now: &RoomState) {
    if !host::is_hidden() {
        return;
    }
    let (language, gain) = MANNER.get();
    host::show_title(&language.translate(live_title(now)));
    if gain > 0.0 && RoomChanges::between(before, now).needs_attention() {
        host::play(&Sound::Chime.samples(), SAMPLE_RATE, gain);
    }
}
