//! Which sound goes with what happened.

mod synth;

use bevy::prelude::*;
pub use synth::{SAMPLE_RATE, Sound};

use super::{
    frame::Step,
    interface::Preferences,
    request::{Cue, Errand},
    stage::Stage,
};
use crate::rules::{Game, Side, Status};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose_sounds.in_set(Step::Present));
}

fn choose_sounds(
    mut cues: MessageReader<Cue>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut last_volume: Local<Option<u8>>,
    mut errands: MessageWriter<Errand>,
) {
    let settings = preferences.settings;
    let mut sounds = Vec::new();
    for cue in cues.read() {
        match cue {
            Cue::Moved(game) => {
                sounds.push(if game.position().to_move() == Side::O {
                    Sound::PlaceX
                } else {
                    Sound::PlaceO
                });
                sounds.extend(game.last_vanished().map(|_| Sound::Vanish));
                sounds.extend(ending(game, &stage));
            }
            Cue::Refused(_) | Cue::Failed => sounds.push(Sound::Refused),
            Cue::Solved => sounds.push(Sound::Win),
        }
    }
    // A new volume is heard as it is chosen.
    if last_volume.replace(settings.volume).is_some_and(|volume| volume != settings.volume) {
        sounds.push(Sound::PlaceX);
    }
    // Loudness is heard on a curve.
    let gain = (f32::from(settings.volume.min(100)) / 100.0).powi(2);
    if !settings.muted && gain > 0.0 {
        errands.write_batch(sounds.into_iter().map(|sound| Errand::Play { sound, gain }));
    }
}

fn ending(game: &Game, stage: &Stage) -> Option<Sound> {
    let lineup = stage.session.lineup;
    match game.status() {
        _ if !stage.is_playing() || stage.demo.is_some() => None,
        Status::Playing => None,
        Status::Won(side) if lineup.rival().is_some() && side != lineup.first_plays => {
            Some(Sound::Loss)
        }
        Status::Won(_) => Some(Sound::Win),
        Status::Drawn(_) => Some(Sound::Draw),
    }
}
