//! Tunes the evaluation weights by self-play.
//!
//! Each round plays games with the current weights. It then fits new weights, so that the static
//! evaluation of each quiet position predicts both the result of its game and its search score.

use strum::EnumCount;

use super::{
    in_parallel,
    self_play::{random_opening, score_of},
};
use crate::{
    ai::{
        SeededRng, block_on,
        deep::{Feature, FeatureCounts, SearchRequest, Weights, features_of},
    },
    rules::{Position, Rules, Side},
};

/// The search is kept small, because many quick games give a better fit than a few good ones.
const NODES: u32 = 2_000;
/// How much of the target is the game's result. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.5;
/// The new weights play this many games against the current ones, on each board.
const TRIAL_GAMES: u64 = 1000;
const TRIAL_NODES: u32 = 4_000;
/// The seeds of the games that the weights are fitted to are all far below this.
const FIRST_TRIAL_SEED: u64 = 1 << 59;
const STEPS: i32 = 400;
/// Adam's learning rate at the start. It falls linearly to zero.
const LEARNING_RATE: f32 = 0.03;
/// Adam's β₁, for the mean of the gradient.
const FIRST_MOMENT: MovingAverage = MovingAverage { old_share: 0.9, new_share: 0.1 };
/// Adam's β₂, for the mean of the squared gradient.
const SECOND_MOMENT: MovingAverage = MovingAverage { old_share: 0.99, new_share: 0.01 };
/// Adam's ε. The gradient that it is added to is a sum over all the samples, not a mean.
const EPSILON: f32 = 1.0;
/// The model's inputs are the mover's counts, the waiting side's counts, and a 1 for the tempo.
const INPUTS: usize = 2 * Feature::COUNT + 1;

struct MovingAverage {
    old_share: f32,
    new_share: f32,
}

impl MovingAverage {
    fn update(&self, average: &mut f32, value: f32) {
        *average = self.old_share * *average + self.new_share * value;
    }
}

struct Sample {
    inputs: [f32; INPUTS],
    /// The expected score of the side to move.
    target: f32,
}

/// Starts from the current weights for `boards`, and plays `games` games in each round.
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
    for &rules in boards {
        let points = in_parallel(TRIAL_GAMES, |number| trial_game(rules, &weights, number));
        let percent = 100.0 * points.iter().sum::<f64>() / TRIAL_GAMES as f64;
        eprintln!("{rules}: the new weights score {percent:.1}% against the current ones");
    }
    weights
}

/// Plays `weights` against the current weights, and returns their score. Each opening is played
/// twice, with the sides swapped.
fn trial_game(rules: Rules, weights: &Weights, number: u64) -> f64 {
    let mut rng = SeededRng::new(FIRST_TRIAL_SEED + number / 2);
    let (mut game, side) = (random_opening(rules, 4, &mut rng), Side::after(number as usize));
    while let Some(mover) = game.to_move() {
        let mut request = SearchRequest::new(&game, TRIAL_NODES);
        if mover == side {
            request.weights = weights;
        }
        game = game.followed_by(block_on(request.run(&mut rng)).map(|result| result.best_move));
    }
    score_of(side, &game)
}

fn logistic(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The search never evaluates a position in which either side can complete a line. All the others
/// are kept, even if the search has decided them: dropping only the wins would teach the evaluation
/// pessimism, and dropping the losses as well makes it play worse.
fn is_worth_fitting(position: &Position) -> bool {
    position.threats().is_empty() && position.winning_moves().is_empty()
}

fn samples_of_a_game(rules: Rules, weights: &Weights, seed: u64) -> Vec<Sample> {
    let mut rng = SeededRng::new(seed);
    // Each game begins with two to six random plies.
    let mut game = random_opening(rules, 2 + rng.next_below(5), &mut rng);
    let (mut positions, mut scores) = (Vec::new(), Vec::new());
    while let Some(searched) =
        block_on(SearchRequest { weights, ..SearchRequest::new(&game, NODES) }.run(&mut rng))
    {
        if is_worth_fitting(game.position()) {
            positions.push(*game.position());
            scores.push(logistic(f32::from(searched.score) / Weights::TUNING_POINTS_PER_LOGIT));
        }
        game = game.followed_by([searched.best_move]);
    }
    let mut samples = Vec::new();
    for (index, counts) in features_of(&positions).iter().enumerate() {
        let result = score_of(positions[index].to_move(), &game) as f32;
        let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * scores[index];
        samples.push(Sample { inputs: inputs_of(counts), target });
    }
    samples
}

fn inputs_of(counts: &FeatureCounts) -> [f32; INPUTS] {
    // The last input is the tempo, which stays at 1.
    let mut inputs = [1.0; INPUTS];
    for (input, &count) in inputs.iter_mut().zip(counts.as_flattened()) {
        *input = count as f32;
    }
    inputs
}

/// Fits the weights by logistic regression with the Adam optimiser, starting from `start`.
fn fit(samples: &[Sample], start: &Weights) -> Weights {
    let flat = [&start.mover[..], &start.waiting, &[start.tempo]].concat();
    let mut logits: [f32; INPUTS] =
        std::array::from_fn(|input| flat[input] as f32 / Weights::TUNING_POINTS_PER_LOGIT);
    let (mut momentum, mut mean_square) = ([0.0_f32; INPUTS], [0.0_f32; INPUTS]);
    let mut squared_error = 0.0;
    for step in 1..=STEPS {
        let mut gradient = [0.0_f32; INPUTS];
        squared_error = 0.0;
        for Sample { inputs, target } in samples {
            let error =
                logistic(inputs.iter().zip(&logits).map(|(input, logit)| input * logit).sum())
                    - target;
            squared_error += error * error;
            for (slope, input) in gradient.iter_mut().zip(inputs) {
                *slope += error * input;
            }
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / STEPS as f32);
        for input in 0..INPUTS {
            FIRST_MOMENT.update(&mut momentum[input], gradient[input]);
            SECOND_MOMENT.update(&mut mean_square[input], gradient[input].powi(2));
            let bias_correction = 1.0 - SECOND_MOMENT.old_share.powi(step);
            let root_mean_square = (mean_square[input] / bias_correction).sqrt();
            logits[input] -= rate * momentum[input] / (root_mean_square + EPSILON);
        }
    }
    eprintln!(
        "{} positions, mean squared error {:.5}",
        samples.len(),
        squared_error / samples.len() as f32
    );
    let points = |input: usize| (logits[input] * Weights::TUNING_POINTS_PER_LOGIT).round() as i32;
    Weights {
        mover: std::array::from_fn(points),
        waiting: std::array::from_fn(|feature| points(Feature::COUNT + feature)),
        tempo: points(2 * Feature::COUNT),
    }
}
