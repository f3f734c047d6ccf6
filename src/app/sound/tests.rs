//! No sound clips or clicks, alone or with those that it is played with. With `FLEETING_SOUNDS` set to a folder,
//! these tests also write each sound there as a WAV file.

use std::{collections::HashSet, path::Path};

use super::{SAMPLE_RATE, Sound, Sound::*};
use crate::rules::{
    Rules, Side,
    tests::{cell, game},
};

/// Each sound starts at its own time, in seconds.
fn mix(sounds: impl IntoIterator<Item = (f32, Sound)>) -> Vec<f32> {
    let mut mixed = Vec::new();
    for (start, sound) in sounds {
        let (first, samples) = ((start * SAMPLE_RATE as f32) as usize, sound.samples());
        mixed.resize(mixed.len().max(first + samples.len()), 0.0);
        mixed[first..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
    mixed
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// A click is a jump in the wave. The third difference shows one, and nearly cancels the smooth notes around it.
fn largest_jump(samples: &[f32]) -> f32 {
    let padded = [&[0.0; 3], samples, &[0.0; 3]].concat();
    peak(&Vec::from_iter(padded.windows(4).map(|it| it[3] - 3.0 * (it[2] - it[1]) - it[0]))) / 2.0
}

fn check(name: &str, samples: &[f32]) {
    assert!((0.03..0.9).contains(&peak(samples)), "{name} peaks at {}", peak(samples));
    assert!(largest_jump(samples) < 0.005, "{name} jumps by {}", largest_jump(samples));
    if let Some(folder) = std::env::var_os("FLEETING_SOUNDS") {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 32,
            sample_format: hound::SampleFormat::Float,
        };
        let path = Path::new(&folder).join(format!("{name}.wav"));
        let mut file = hound::WavWriter::create(path, format).unwrap();
        samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
    }
}

#[test]
fn no_sound_clips_or_clicks_and_a_loss_is_quieter_than_a_win() {
    for sound in [Vanish, Bell, Refused, Victory, Fanfare, Defeat, Draw, Chime, LowTime] {
        check(&format!("{sound:?}"), &sound.samples());
    }
    for side in [Side::X, Side::O] {
        for cell in Rules::TERRACE.cells().iter() {
            check(&format!("{side}-{cell}"), &Place(side, cell).samples());
        }
    }
    assert!(peak(&Defeat.samples()) < peak(&Victory.samples()) / 2.0);
}

#[test]
fn a_sound_that_is_cut_off_counts_as_a_click() {
    let samples = Chime.samples();
    let loudest = samples.iter().position(|sample| sample.abs() == peak(&samples)).unwrap();
    assert!(largest_jump(&samples[..loudest]) > 0.05);
}

#[test]
fn the_loudest_moves_do_not_clip() {
    for rules in [Rules::VANISHING, Rules::COURTYARD] {
        for (number, &line) in rules.board().lines().iter().enumerate().take(8) {
            let last = line.iter().last().unwrap();
            let at_once = [Place(Side::O, last), Bell, Vanish, Line(line), Victory, Fanfare];
            check(&format!("win-{rules}-{number}"), &mix(at_once.map(|sound| (0.0, sound))));
        }
    }
    let played = game("b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3");
    let moves = played.moves().iter().enumerate();
    let mut sounds: Vec<_> =
        moves.map(|(ply, &cell)| (0.4 * ply as f32, Place(Side::after(ply), cell))).collect();
    let end = 0.4 * (played.plies() - 1) as f32;
    sounds.extend([(end, Line(played.position().winning_runs()[0])), (end, Victory)]);
    check("a-whole-game", &mix(sounds));
}

#[test]
fn each_cell_of_a_line_has_its_own_note_of_the_pentatonic_scale() {
    let note_of = |cell| {
        let samples = Place(Side::O, cell).samples();
        // After a quarter of a second the tick and the thud have ended.
        let ringing = &samples[SAMPLE_RATE as usize / 4..][..SAMPLE_RATE as usize / 4];
        let hertz = 4 * ringing.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        (12.0 * (hertz as f32 / 261.63).log2()).round() as u8
    };
    let notes: Vec<_> = Rules::MEADOW.cells().iter().map(|cell| (cell, note_of(cell))).collect();
    assert!(notes.iter().all(|(_, semitones)| [0, 2, 4, 7, 9].contains(&(semitones % 12))));
    let distinct = |cells: crate::rules::CellSet| {
        notes
            .iter()
            .filter(|(cell, _)| cells.contains(*cell))
            .map(|(_, note)| note)
            .collect::<HashSet<_>>()
            .len()
    };
    assert!(Rules::MEADOW.board().lines().iter().all(|&line| distinct(line) == line.len()));
    assert_eq!((distinct(Rules::VANISHING.cells()), note_of(cell("a1"))), (9, 4));
}
