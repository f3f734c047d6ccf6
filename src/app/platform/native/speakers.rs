//! Plays sounds on the desktop. The game synthesises its own samples, so it passes them straight to
//! rodio's mixer.

use std::num::NonZero;

use bevy::prelude::*;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use crate::app::{
    frame::FrameSet,
    sound::{PlaySound, SAMPLE_RATE},
};

const MONO: NonZero<u16> = NonZero::new(1).unwrap();
const SAMPLES_PER_SECOND: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();

pub fn plugin(app: &mut App) {
    match open_speakers() {
        Ok(speakers) => {
            app.insert_resource(speakers)
                .add_systems(Update, play_sounds.in_set(FrameSet::RunPlatformCommands));
        }
        Err(error) => info!("there will be no sound: {error}"),
    }
}

#[derive(Resource)]
struct Speakers(MixerDeviceSink);

/// Only the default device is tried, because trying the others makes some of them print errors.
fn open_speakers() -> Result<Speakers, rodio::DeviceSinkError> {
    #[cfg(target_os = "linux")]
    let _quiet_alsa = alsa::Output::local_error_handler();
    let mut sink = DeviceSinkBuilder::from_default_device()?
        .with_error_callback(|error| info!("the sound card reported: {error}"))
        .open_sink_or_fallback()?;
    sink.log_on_drop(false);
    Ok(Speakers(sink))
}

fn play_sounds(mut sounds: MessageReader<PlaySound>, speakers: Res<Speakers>) {
    for PlaySound { sound, gain } in sounds.read() {
        let samples = SamplesBuffer::new(MONO, SAMPLES_PER_SECOND, sound.samples());
        speakers.0.mixer().add(samples.amplify(*gain));
    }
}
