//! Plays a chime and updates the title when a live game changes while the tab is hidden, and warns of
//! a low clock. A hidden tab draws no frames, so the usual systems cannot do this.

use std::cell::Cell;

use bevy::prelude::*;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{LOW_TIME, Preferences, Stage, live_title},
        sound::{SAMPLE_RATE, Sound, gain},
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
    app.add_systems(
        Update,
        (remember_preferences, clear_alarm_after_leaving).in_set(FrameSet::RunPlatformCommands),
    );
}

fn remember_preferences(preferences: Res<Preferences>) {
    LANGUAGE_AND_GAIN.set((preferences.language(), gain(preferences.settings)));
}

fn clear_alarm_after_leaving(stage: Res<Stage>) {
    if stage.is_changed() && stage.live_room().is_none() {
        host::clear_hidden_alarm();
    }
}

/// The connection calls this as soon as a state arrives, outside any frame.
pub fn notify(before: &RoomState, now: &RoomState) {
    let (language, gain) = LANGUAGE_AND_GAIN.get();
    // The tab may be hidden before the time runs low, so the alarm is set even while it is shown.
    let own_running_clock = now.running.filter(|&side| now.you == Some(side));
    match own_running_clock.and_then(|side| now.players[side].left_ms) {
        Some(left_ms) if gain > 0.0 => {
            let delay = left_ms.saturating_sub(LOW_TIME.as_millis() as u64);
            host::set_hidden_alarm(delay as u32, &Sound::LowTime.samples(), SAMPLE_RATE, gain);
        }
        _ => host::clear_hidden_alarm(),
    }
    if !host::is_hidden() {
        return;
    }
    host::show_title(&language.translate(live_title(now)));
    if gain > 0.0 && RoomChanges::between(before, now).needs_attention() {
        host::play(&Sound::Chime.samples(), SAMPLE_RATE, gain);
    }
}
