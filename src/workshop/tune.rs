//! Tuning the weights by self-play.
//!
//! Each round plays games with the weights so far, and fits new ones so that the guess for each calm
//! position predicts both its game's result and what the search made of it.

use super::{in_parallel, self_play::random_opening};
use crate::{
    ai::{
        SeededRng, block_on,
        deep::{FEATURES, Inquiry, Weights, features_of},
        score::DECIDED,
    },
    rules::{Position, Rules, Status},
};

/// A quick search, since many games teach more than a few good ones.
const NODES: u32 = 2_000;
/// How much of the target is the game's result. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.5;
const STEPS: i32 = 400;
/// Both sides' counts, and a constant for the tempo.
const INPUTS: usize = 2 * FEATURES + 1;

struct Sample {
    inputs: [f32; INPUTS],
    /// The expected score of the side to move.
    target: f32,
}

/// Improves on the present weights for `boards`, with `games` a round.
pub fn tune(boards: &[Rules], rounds: u64, games: u64) -> Weights {
    let mut weights = Weights::tuned_for(boards[0]).clone();
    for round in 0..rounds {
        let play = |number: u64| {
            samples_of_a_game(
                boards[number as usize % boards.len()],
                &weights,
                round << 32 | number,
            )
        };
        let samples: Vec<Sample> = in_parallel(games, play).into_iter().flatten().collect();
        weights = fit(&samples, &weights);
    }
    weights
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn samples_of_a_game(rules: Rules, weights: &Weights, seed: u64) -> Vec<Sample> {
    let mut dice = SeededRng::new(seed);
    let mut game = random_opening(rules, 2 + dice.below(5), &mut dice);
    let (mut positions, mut scores) = (Vec::new(), Vec::new());
    while let Some(found) =
        block_on(Inquiry { weights, ..Inquiry::new(&game, NODES) }.run(&mut dice))
    {
        // The search never guesses at a position with a threat on the board.
        if game.position().threats().is_empty() && found.score < DECIDED {
            positions.push(*game.position());
            scores.push(logistic(f32::from(found.score) / Weights::POINTS_PER_LOGIT));
        }
        game = game.followed_by([found.best]);
    }
    let counted = features_of(&positions).into_iter().zip(&positions).zip(scores);
    let sample = |((counts, position), searched): (([[i32; FEATURES]; 2], &Position), f32)| {
        let result = match game.status() {
            Status::Won(winner) => f32::from(winner == position.to_move()),
            _ => 0.5,
        };
        Sample {
            inputs: std::array::from_fn(|input| {
                *counts.as_flattened().get(input).unwrap_or(&1) as f32
            }),
            target: RESULT_SHARE * result + (1.0 - RESULT_SHARE) * searched,
        }
    };
    counted.map(sample).collect()
}

/// Logistic regression by Adam, from the weights so far.
fn fit(samples: &[Sample], start: &Weights) -> Weights {
    let flat = [&start.mover[..], &start.waiting, &[start.tempo]].concat();
    let mut logits: [f32; INPUTS] =
        std::array::from_fn(|input| flat[input] as f32 / Weights::POINTS_PER_LOGIT);
    let (mut momentum, mut spread) = ([0.0_f32; INPUTS], [0.0_f32; INPUTS]);
    let mut squared_error = 0.0;
    for step in 1..=STEPS {
        let mut gradient = [0.0_f32; INPUTS];
        squared_error = 0.0;
        for Sample { inputs, target } in samples {
            let error = logistic(inputs.iter().zip(&logits).map(|(x, w)| x * w).sum()) - target;
            squared_error += error * error;
            gradient.iter_mut().zip(inputs).for_each(|(slope, input)| *slope += error * input);
        }
        let rate = 0.03 * (1.0 - step as f32 / STEPS as f32);
        for input in 0..INPUTS {
            momentum[input] = 0.9 * momentum[input] + 0.1 * gradient[input];
            spread[input] = 0.99 * spread[input] + 0.01 * gradient[input].powi(2);
            let typical = (spread[input] / (1.0 - 0.99_f32.powi(step))).sqrt();
            logits[input] -= rate * momentum[input] / (typical + 1.0);
        }
    }
    eprintln!(
        "{} positions, mean squared error {:.5}",
        samples.len(),
        squared_error / samples.len() as f32
    );
    let points = |input: usize| (logits[input] * Weights::POINTS_PER_LOGIT).round() as i32;
    Weights {
        mover: std::array::from_fn(points),
        waiting: std::array::from_fn(|feature| points(FEATURES + feature)),
        tempo: points(2 * FEATURES),
    }
}
