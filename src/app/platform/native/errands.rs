//! The desktop's clipboard and speakers.

use arboard::Clipboard;
use bevy::{audio::Volume, prelude::*};

use crate::{
    app::{
        frame::{Clock, Step},
        interface::Dialog,
        request::{Errand, Request},
        sound::SAMPLE_RATE,
    },
    text::phrase,
};

/// More sounds than this at once can only be waiting for a sound card that is not there.
const MOST_SOUNDS: usize = 16;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_errands.in_set(Step::Save));
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    // Kept, because under X11 copied text lives only as long as its owner.
    mut clipboard: Local<Option<Clipboard>>,
    mut sources: Option<ResMut<Assets<AudioSource>>>,
    playing: Query<(), With<AudioPlayer>>,
    mut commands: Commands,
    mut requests: MessageWriter<Request>,
    mut clock: ResMut<Clock>,
) {
    for errand in errands.read() {
        clock.keep_awake();
        if clipboard.is_none() && matches!(errand, Errand::Copy(_) | Errand::Paste) {
            *clipboard = Clipboard::new().ok();
        }
        requests.write(match errand {
            Errand::Copy(game) => {
                let record = game.to_string();
                Request::Copied(
                    clipboard
                        .as_mut()
                        .and_then(|clipboard| clipboard.set_text(&record).ok())
                        .ok_or(record),
                )
            }
            Errand::Paste => {
                match clipboard.as_mut().and_then(|clipboard| clipboard.get_text().ok()) {
                    Some(text) if !text.trim().is_empty() => Request::Load(text.parse()),
                    _ => Request::PasteRefused,
                }
            }
            Errand::OfferText(Some(text)) => Request::ShowDialog(Some(Dialog::Copy(text.clone()))),
            Errand::OfferText(None) => Request::Alert(phrase("alert-nothing-to-paste")),
            Errand::Play { sound, gain } => {
                if let Some(sources) = sources.as_mut().filter(|_| playing.count() < MOST_SOUNDS) {
                    let source =
                        sources.add(AudioSource { bytes: wave_file(&sound.samples()).into() });
                    commands.spawn((
                        AudioPlayer::new(source),
                        PlaybackSettings::DESPAWN.with_volume(Volume::Linear(*gain)),
                    ));
                }
                continue;
            }
        });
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
    let samples = crate::app::sound::Sound::Win.samples();
    let decoded: Vec<f32> = AudioSource { bytes: wave_file(&samples).into() }.decoder().collect();
    assert_eq!(decoded.len(), samples.len());
    assert!(decoded.iter().zip(samples).all(|(decoded, made)| (decoded - made).abs() < 1e-3));
}
