//! Synthesises each sound from a few sine waves, so that there are no audio files to download.

use std::f32::consts::TAU;

use crate::rules::{Cell, CellSet, Side};

pub const SAMPLE_RATE: u32 = 44_100;
/// When the replay of a winning line begins, in seconds after the move, and how long it takes.
const LINE_START: f32 = 0.3;
const LINE_SECONDS: f32 = 0.48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A mark lands, on the pitch of its cell.
    Place(Side, Cell),
    /// The cells of a winning line sound in turn, as the line is struck through.
    Line(CellSet),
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

/// The pitch of a cell in hertz, from the C major pentatonic scale. The scale rises from a1 along each row, and
/// from row to row. It starts again after eleven notes, a prime number, so no line has the same note twice.
fn pitch_of(cell: Cell) -> f32 {
    const SCALE: [f32; 11] =
        [329.6, 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5, 1174.7, 1318.5];
    SCALE[usize::from(cell.column() + 3 * cell.row()) % SCALE.len()]
}

impl Sound {
    /// All notes are in the C major pentatonic scale, so that any two sounds go well together. They
    /// are timed to match the board's effects.
    fn notes(self) -> Vec<Note> {
        match self {
            // A tick as the mark starts to be drawn, and then its note with a low thud under it as it lands. X is a
            // short knock, and O rings on.
            Self::Place(side, cell) => vec![
                note(0.0, 0.05, 1046.5, 0.05),
                note(0.09, if side == Side::X { 0.3 } else { 0.55 }, pitch_of(cell), 0.2),
                note(0.09, 0.13, if side == Side::X { 130.8 } else { 98.0 }, 0.18),
            ],
            Self::Line(cells) => {
                let step = LINE_SECONDS / cells.len() as f32;
                let start = |index: usize| LINE_START + index as f32 * step;
                cells
                    .iter()
                    .enumerate()
                    .map(|(index, cell)| note(start(index), 0.35, pitch_of(cell), 0.16))
                    .collect()
            }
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
            // The endings wait for the winning line to be played.
            Self::Victory => vec![
                note(0.80, 0.85, 1046.5, 0.15),
                note(0.80, 0.85, 659.3, 0.09),
                note(0.80, 0.85, 261.6, 0.12),
                note(0.95, 0.5, 1568.0, 0.04),
                note(1.07, 0.5, 2093.0, 0.03),
            ],
            Self::Fanfare => vec![
                note(1.20, 0.2, 784.0, 0.12),
                note(1.33, 0.2, 880.0, 0.12),
                note(1.46, 0.2, 1046.5, 0.12),
                note(1.59, 0.2, 1174.7, 0.12),
                note(1.75, 1.1, 1318.5, 0.13),
                note(1.75, 1.1, 784.0, 0.09),
                note(1.75, 1.1, 523.3, 0.1),
                note(1.75, 1.1, 130.8, 0.12),
            ],
            Self::Defeat => vec![note(0.8, 0.5, 293.7, 0.11), note(1.1, 0.7, 220.0, 0.12)],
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
