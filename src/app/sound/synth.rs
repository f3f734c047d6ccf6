//! The sounds, made from a few sine waves each, so that there is nothing to download.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PlaceX,
    PlaceO,
    Vanish,
    Refused,
    Win,
    Loss,
    Draw,
}

/// A soft mallet stroke: when it starts and how long it rings in seconds, its pitch in hertz,
/// and its loudness.
struct Note(f32, f32, f32, f32);

impl Sound {
    /// All are in C major pentatonic, so that any two sound well together.
    fn notes(self) -> &'static [Note] {
        match self {
            Self::PlaceX => &[Note(0.0, 0.18, 523.3, 0.3)],
            Self::PlaceO => &[Note(0.0, 0.18, 392.0, 0.3)],
            Self::Vanish => &[
                Note(0.08, 0.2, 1568.0, 0.05),
                Note(0.15, 0.2, 1318.5, 0.04),
                Note(0.22, 0.25, 1046.5, 0.03),
            ],
            Self::Refused => &[Note(0.0, 0.09, 220.0, 0.3), Note(0.1, 0.12, 196.0, 0.3)],
            Self::Win => &[
                Note(0.15, 0.3, 523.3, 0.2),
                Note(0.25, 0.3, 659.3, 0.2),
                Note(0.35, 0.3, 784.0, 0.2),
                Note(0.45, 0.5, 1046.5, 0.2),
            ],
            Self::Loss => &[
                Note(0.15, 0.3, 329.6, 0.22),
                Note(0.32, 0.3, 293.7, 0.22),
                Note(0.49, 0.45, 220.0, 0.24),
            ],
            Self::Draw => &[Note(0.15, 0.3, 440.0, 0.2), Note(0.35, 0.45, 440.0, 0.18)],
        }
    }

    pub fn samples(self) -> Vec<f32> {
        let seconds =
            self.notes().iter().map(|Note(start, length, ..)| start + length).fold(0.0, f32::max);
        let at = |index: u32| {
            self.notes().iter().map(|note| note.at(index as f32 / SAMPLE_RATE as f32)).sum()
        };
        (0..=(seconds * SAMPLE_RATE as f32) as u32).map(at).collect()
    }
}

impl Note {
    fn at(&self, seconds: f32) -> f32 {
        /// Starting any faster clicks.
        const ATTACK: f32 = 0.004;
        let Self(start, length, pitch, loudness) = *self;
        let time = seconds - start;
        if !(0.0..length).contains(&time) {
            return 0.0;
        }
        let ring = (1.0 - time / length).powi(3);
        let wave = (TAU * pitch * time).sin() + 0.3 * ring * (TAU * 2.0 * pitch * time).sin();
        loudness * (time / ATTACK).min(1.0) * ring * wave
    }
}

#[test]
fn sounds_are_short_soft_and_end_in_silence() {
    use Sound::*;
    for sound in [PlaceX, PlaceO, Vanish, Refused, Win, Loss, Draw] {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(samples.len() < SAMPLE_RATE as usize && (0.03..0.5).contains(&peak), "{sound:?}");
        assert!(samples[0].abs() + samples[samples.len() - 1].abs() < 1e-4, "{sound:?}");
    }
}
