//! The desktop's speakers.

use bevy::{audio::Volume, prelude::*};

use crate::app::{
    frame::FrameSet,
    sound::{PlaySound, SAMPLE_RATE},
};

/// More sounds than this at once can only be waiting for a sound card that is not there.
const MOST_SOUNDS: usize = 16;

pub fn plugin(app: &mut App) {
    let has_speakers = resource_exists::<Assets<AudioSource>>;
    app.add_systems(Update, play_sounds.run_if(has_speakers).in_set(FrameSet::Save));
}

fn play_sounds(
    mut commands: Commands,
    mut sounds: MessageReader<PlaySound>,
    mut sources: ResMut<Assets<AudioSource>>,
    playing: Query<(), With<AudioPlayer>>,
) {
    for PlaySound { sound, gain } in sounds.read() {
        if playing.count() < MOST_SOUNDS {
            let source = sources.add(AudioSource { bytes: wave_file(&sound.samples()).into() });
            let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(*gain));
            commands.spawn((Name::new("Sound"), AudioPlayer::new(source), settings));
        }
    }
}

/// Mono 16-bit PCM in a WAVE container.
fn wave_file(samples: &[f32]) -> Vec<u8> {
    const PCM_MONO: u32 = 1 | 1 << 16;
    const TWO_BYTES_OF_16_BITS: u32 = 2 | 16 << 16;
    let data: Vec<u8> = samples
        .iter()
        .flat_map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes())
        .collect();
    let format = [PCM_MONO, SAMPLE_RATE, SAMPLE_RATE * 2, TWO_BYTES_OF_16_BITS]
        .map(u32::to_le_bytes)
        .concat();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}

#[test]
fn bevy_decodes_the_wave_file() {
    let samples = crate::app::sound::Sound::Victory.samples();
    let decoded: Vec<f32> = AudioSource { bytes: wave_file(&samples).into() }.decoder().collect();
    assert_eq!(decoded.len(), samples.len());
    assert!(decoded.iter().zip(samples).all(|(decoded, made)| (decoded - made).abs() < 1e-3));
}
