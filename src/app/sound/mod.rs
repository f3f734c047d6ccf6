//! Chooses the sounds to play for each game event, and the vibrations that go with them.

mod haptics;
mod synth;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
#[allow(unused_imports, reason = "a desktop cannot vibrate")]
pub use haptics::Vibrate;
pub use synth::{SAMPLE_RATE, Sound};

use super::{
    frame::FrameSet,
    model::{Feat, GameEvent, Outcome, Preferences, Stage},
};
use crate::{
    rules::{Cell, Game, Side},
    store::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(haptics::plugin)
        .add_message::<PlaySound>()
        .add_systems(Update, choose_sounds.in_set(FrameSet::Present));
}

/// Asks the platform to play a sound.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    pub gain: f32,
}

fn choose_sounds(
    mut events: MessageReader<GameEvent>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut last_volume: Local<Option<u8>>,
    mut speakers: MessageWriter<PlaySound>,
) {
    let settings = preferences.settings;
    let mut sounds = Vec::new();
    for event in events.read() {
        match event {
            GameEvent::Moved(game) => sounds.extend(sounds_of_move(game, &stage)),
            GameEvent::Refused(_) | GameEvent::ExerciseFailed => sounds.push(Sound::Refused),
            GameEvent::ExerciseSolved if stage.feat() >= Feat::Great => {
                sounds.extend([Sound::Victory, Sound::Fanfare])
            }
            GameEvent::ExerciseSolved => sounds.push(Sound::Victory),
            GameEvent::LiveGameEnded if stage.live_game().is_some() => sounds.extend(
                stage.outcome().map_or(vec![Sound::Chime], |it| sounds_of_ending(it, &stage)),
            ),
            GameEvent::LiveNews | GameEvent::LiveGameEnded => sounds.push(Sound::Chime),
            GameEvent::LowOnTime => sounds.push(Sound::LowTime),
        }
    }
    // Changing the volume plays a sample, so that the player hears the new level.
    if last_volume.is_some_and(|volume| volume != settings.volume) {
        sounds.push(Sound::Place(Side::X, Cell::at(1, 1)));
    }
    *last_volume = Some(settings.volume);
    let gain = gain(settings);
    if gain > 0.0 {
        speakers.write_batch(sounds.into_iter().map(|sound| PlaySound { sound, gain }));
    }
}

/// The amplitude for these settings. The volume is squared, because perceived loudness is not
/// linear.
pub fn gain(settings: Settings) -> f32 {
    if settings.muted { 0.0 } else { (f32::from(settings.volume.min(100)) / 100.0).powi(2) }
}

fn sounds_of_move(game: &Game, stage: &Stage) -> Vec<Sound> {
    let mover = !game.position().to_move();
    let mut sounds = Vec::from_iter(game.moves().last().map(|&cell| Sound::Place(mover, cell)));
    if game.last_rung_bell().is_some() {
        sounds.push(Sound::Bell);
    }
    if !game.last_vanished().is_empty() {
        sounds.push(Sound::Vanish);
    }
    sounds.extend(game.position().winning_runs().into_iter().next().map(Sound::Line));
    // An exercise has its own sounds, and a win at the end of a demo is not a real win.
    if stage.local_game().is_some() && stage.demo().is_none() && game.is_over() {
        sounds.extend(
            stage.outcome().into_iter().flat_map(|outcome| sounds_of_ending(outcome, stage)),
        );
    }
    sounds
}

fn sounds_of_ending(outcome: Outcome, stage: &Stage) -> Vec<Sound> {
    match outcome {
        Outcome::Victory { .. } if stage.feat() >= Feat::Great => {
            vec![Sound::Victory, Sound::Fanfare]
        }
        Outcome::Victory { .. } => vec![Sound::Victory],
        Outcome::Defeat { .. } => vec![Sound::Defeat],
        Outcome::Draw => vec![Sound::Draw],
    }
}
