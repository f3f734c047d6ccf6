//! `fleeting match`

use std::{io, time::Duration};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{Output, arguments::Contest};
use crate::{
    ai::{Dice, Opponent},
    rules::{Game, Side, Status},
    text::{Language, Words, phrase},
};

/// A match that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default, Serialize)]
struct Outcomes {
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Default, Serialize)]
struct Answer {
    as_x: Outcomes,
    as_o: Outcomes,
    /// Of all games together.
    plies: usize,
}

pub fn run(contest: &Contest, output: &mut Output) -> io::Result<()> {
    if let Err(error) = contest.a.check(contest.rules).and(contest.b.check(contest.rules)) {
        return output.refuse(error.phrase());
    }
    let mut answer = Answer::default();
    let mut dice = Dice::new(contest.seed);
    let mut opening = Game::new(contest.rules);
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(contest.games.into());
    for number in 0..contest.games {
        let side = Side::after(number as usize);
        if side == Side::X {
            opening = (0..contest.opening).fold(Game::new(contest.rules), |game, _| {
                game.followed_by(dice.pick(game.legal_moves().iter()))
            });
        }
        let game = play_out(
            opening.clone(),
            |mover| if mover == side { contest.a } else { contest.b },
            dice.roll(),
        );
        let outcomes = if side == Side::X { &mut answer.as_x } else { &mut answer.as_o };
        match game.status() {
            Status::Won(winner) if winner == side => outcomes.wins += 1,
            Status::Won(_) => outcomes.losses += 1,
            Status::Drawn(_) | Status::Playing => outcomes.draws += 1,
        }
        answer.plies += game.plies();
        if progress.elapsed() > PATIENCE {
            progress.set_position(u64::from(number) + 1);
        }
    }
    progress.finish_and_clear();
    output.answer(&answer, |language| text(contest, &answer, language))
}

fn play_out(mut game: Game, player: impl Fn(Side) -> Opponent, seed: u64) -> Game {
    while let Ok(cell) = player(game.position().to_move()).choose(&game, seed) {
        game = game.followed_by([cell]);
    }
    game
}

fn text(contest: &Contest, answer: &Answer, language: Language) -> Vec<String> {
    let row = |side: Side, outcomes: &Outcomes| {
        let counts = phrase(Words::CliMatchSide)
            .with("side", side)
            .with("wins", format!("{:4}", outcomes.wins));
        counts
            .with("draws", format!("{:4}", outcomes.draws))
            .with("losses", format!("{:4}", outcomes.losses))
    };
    let points = |outcomes: &Outcomes| f64::from(outcomes.wins) + f64::from(outcomes.draws) / 2.0;
    let games = f64::from(contest.games.max(1));
    let title = phrase(Words::CliMatch)
        .nest("a", contest.a.phrase())
        .nest("b", contest.b.phrase())
        .with("rules", contest.rules);
    let total = phrase(Words::CliMatchScore)
        .nest("a", contest.a.phrase())
        .with(
            "score",
            format!("{:.1}", 100.0 * (points(&answer.as_x) + points(&answer.as_o)) / games),
        )
        .with("plies", format!("{:.1}", answer.plies as f64 / games));
    [title, row(Side::X, &answer.as_x), row(Side::O, &answer.as_o), total]
        .map(|line| language.say(line))
        .into()
}
