//! Synthesises each sound from a few sine waves, so that there are no audio files to download.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PlaceX,
    PlaceO,
    Vanish,
    Bell,
    Refused,
    Victory,
    /// It follows `Victory` when the player has beaten one of the strongest opponents.
    Fanfare,
    Defeat,
    Draw,
    /// Something has happened in a live game.
    Chime,
    /// The player's clock has almost run out.
    LowTime,
}

/// One note, which starts sharply and dies away like a soft mallet stroke.
#[derive(Clone, Copy)]
struct Note {
    /// The start and the length are in seconds.
    start: f32,
    length: f32,
    /// In hertz.
    pitch: f32,
    loudness: f32,
}

const fn note(start: f32, length: f32, pitch: f32, loudness: f32) -> Note {
    Note { start, length, pitch, loudness }
}

impl Sound {
    /// All notes are in the C major pentatonic scale, so that any two sounds go well together. They
    /// are timed to match the board's effects.
    fn notes(self) -> Vec<Note> {
        // A tick as the mark starts to be drawn, and then a knock with a low thud under it as the
        // mark lands.
        let landing = |pitch: f32| {
            vec![
                note(0.0, 0.05, 2.0 * pitch, 0.07),
                note(0.09, 0.2, pitch, 0.22),
                note(0.09, 0.13, pitch / 4.0, 0.22),
            ]
        };
        match self {
            Self::PlaceX => landing(523.3),
            Self::PlaceO => landing(392.0),
            // The notes rise and grow fainter as the mark's dots burst one after another.
            Self::Vanish => vec![
                note(0.14, 0.25, 1046.5, 0.04),
                note(0.21, 0.25, 1318.5, 0.036),
                note(0.27, 0.25, 1568.0, 0.032),
                note(0.34, 0.3, 2093.0, 0.026),
                note(0.40, 0.3, 2637.0, 0.018),
                note(0.47, 0.4, 3136.0, 0.012),
            ],
            // A bell has a hum an octave below its note, and overtones that die sooner. Two notes that
            // are nearly in tune make it throb, and it is struck again, softly, as it swings back.
            Self::Bell => vec![
                note(0.2, 1.25, 392.0, 0.07),
                note(0.2, 1.25, 784.0, 0.1),
                note(0.2, 1.25, 788.0, 0.05),
                note(0.2, 0.7, 1174.7, 0.05),
                note(0.2, 0.5, 1568.0, 0.05),
                note(0.2, 0.25, 2093.0, 0.04),
                note(0.44, 1.0, 784.0, 0.05),
                note(0.44, 0.3, 2093.0, 0.02),
            ],
            Self::Refused => vec![note(0.0, 0.09, 220.0, 0.3), note(0.1, 0.12, 196.0, 0.3)],
            // There is a note for each mark that the win line passes, and a chord when it reaches the
            // end.
            Self::Victory => vec![
                note(0.20, 0.3, 523.3, 0.18),
                note(0.32, 0.3, 659.3, 0.18),
                note(0.43, 0.3, 784.0, 0.18),
                note(0.55, 0.85, 1046.5, 0.15),
                note(0.55, 0.85, 659.3, 0.09),
                note(0.55, 0.85, 261.6, 0.12),
                note(0.70, 0.5, 1568.0, 0.04),
                note(0.82, 0.5, 2093.0, 0.03),
            ],
            Self::Fanfare => vec![
                note(0.95, 0.2, 784.0, 0.12),
                note(1.08, 0.2, 880.0, 0.12),
                note(1.21, 0.2, 1046.5, 0.12),
                note(1.34, 0.2, 1174.7, 0.12),
                note(1.50, 1.1, 1318.5, 0.13),
                note(1.50, 1.1, 784.0, 0.09),
                note(1.50, 1.1, 523.3, 0.1),
                note(1.50, 1.1, 130.8, 0.12),
            ],
            Self::Defeat => vec![note(0.35, 0.5, 293.7, 0.11), note(0.7, 0.7, 220.0, 0.12)],
            Self::Chime => vec![note(0.0, 0.35, 784.0, 0.16), note(0.14, 0.6, 1174.7, 0.14)],
            Self::LowTime => [0.0, 0.16, 0.32].map(|start| note(start, 0.12, 880.0, 0.24)).into(),
            // An open fifth sounds neither happy nor sad.
            Self::Draw => vec![note(0.3, 1.1, 293.7, 0.11), note(0.3, 1.1, 440.0, 0.11)],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let sample_at = |index: u32| {
            let time = index as f32 / SAMPLE_RATE as f32;
            notes.iter().map(|note| note.amplitude_at(time)).sum()
        };
        (0..=(seconds * SAMPLE_RATE as f32) as u32).map(sample_at).collect()
    }
}

impl Note {
    fn amplitude_at(self, seconds: f32) -> f32 {
        /// How long a note takes to reach full volume. A faster attack makes an audible click.
        const ATTACK_SECONDS: f32 = 0.004;
        let time = seconds - self.start;
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let decay = (1.0 - time / self.length).powi(3);
        let angle = TAU * self.pitch * time;
        let wave = angle.sin() + 0.3 * decay * (2.0 * angle).sin();
        self.loudness * (time / ATTACK_SECONDS).min(1.0) * decay * wave
    }
}

#[test]
fn sounds_are_short_soft_and_end_in_silence_and_a_loss_is_quieter_than_a_win() {
    use Sound::*;
    let peak =
        |sound: Sound| sound.samples().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
    for sound in [PlaceX, PlaceO, Vanish, Bell, Refused, Victory, Defeat, Draw, Chime, LowTime] {
        let samples = sound.samples();
        assert!(samples.len() as f32 <= 1.5 * SAMPLE_RATE as f32, "{sound:?}");
        assert!((0.03..0.5).contains(&peak(sound)), "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
    }
    assert!(peak(Defeat) < peak(Victory) / 2.0);
}
