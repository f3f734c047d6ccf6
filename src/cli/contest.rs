//! `fleeting match`

use std::{io, time::Duration};

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    Output,
    arguments::Contest,
    contestant::{Contestant, Entrant},
    output::note,
};
use crate::{
    ai::{Opening, SeededRng, block_on},
    rules::{Cell, Game, Side},
    text::{Language, MessageId, Phrase, phrase},
};

/// A match that is over sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);
/// A program that fails this often, with no move in between, is not asked again.
const HOPELESS_FAULTS: u32 = 3;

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
    /// They are among the losses too.
    forfeits: Forfeits,
}

#[derive(Default, Serialize)]
struct Forfeits {
    a: u32,
    b: u32,
}

/// One of the two players, and how it has been failing.
struct Player<'a> {
    entrant: &'a Entrant,
    contestant: Contestant,
    forfeits: u32,
    faults_since_a_move: u32,
}

pub fn run(contest: &Contest, output: &mut Output) -> io::Result<()> {
    if let Err(error) = contest.a.check(contest.rules).and(contest.b.check(contest.rules)) {
        return output.refuse(error.phrase());
    }
    if contest.fair && !Opening::is_offered_for(contest.rules) {
        return output.refuse(phrase(MessageId::CliNoFairStart).with("rules", contest.rules));
    }
    let mut players = [&contest.a, &contest.b].map(|entrant| Player {
        entrant,
        contestant: entrant.seated(contest.move_time),
        forfeits: 0,
        faults_since_a_move: 0,
    });
    let mut answer = Answer::default();
    let mut rng = SeededRng::new(contest.seed);
    let mut opening = Game::new(contest.rules);
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(contest.games.into());
    for number in 0..contest.games {
        let side = Side::after(number as usize);
        if side == Side::X && contest.fair {
            opening = block_on(Opening::deal(contest.rules, rng.next_u64())).game;
        } else if side == Side::X {
            opening = (0..contest.opening).fold(Game::new(contest.rules), |game, _| {
                game.followed_by(rng.pick(game.legal_moves().iter()))
            });
        }
        let mut game = opening.clone();
        let seed = rng.next_u64();
        let winner = loop {
            let mover = game.position().to_move();
            match players[usize::from(mover != side)].choose(&game, seed) {
                Ok(Some(cell)) => game = game.followed_by([cell]),
                Ok(None) => break game.position().winner(),
                Err(news) => {
                    for sentence in news {
                        let sentence = sentence.with("number", number + 1);
                        progress.suspend(|| note(&output.language.translate(sentence)))?;
                    }
                    break Some(!mover);
                }
            }
        };
        let outcomes = if side == Side::X { &mut answer.as_x } else { &mut answer.as_o };
        match winner {
            Some(winner) if winner == side => outcomes.wins += 1,
            Some(_) => outcomes.losses += 1,
            None => outcomes.draws += 1,
        }
        answer.plies += game.plies();
        if progress.elapsed() > PATIENCE {
            progress.set_position(u64::from(number) + 1);
        }
    }
    progress.finish_and_clear();
    let [a, b] = players.map(|player| player.forfeits);
    answer.forfeits = Forfeits { a, b };
    output.answer(&answer, |language| text(contest, &answer, language))
}

impl Player<'_> {
    /// Its move, or `None` once the game is over. If it forfeits, the error is what to say of that.
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Option<Cell>, Vec<Phrase>> {
        if self.faults_since_a_move >= HOPELESS_FAULTS && !game.is_over() {
            self.forfeits += 1;
            return Err(Vec::new());
        }
        let fault = match self.contestant.choose(game, seed) {
            Ok(cell) => {
                self.faults_since_a_move = 0;
                return Ok(cell);
            }
            Err(fault) => fault,
        };
        self.forfeits += 1;
        self.faults_since_a_move += 1;
        let about = |words| phrase(words).nest("player", self.entrant.phrase());
        let mut news =
            vec![about(MessageId::CliForfeit).with("record", game).nest("reason", fault.phrase())];
        if self.faults_since_a_move == HOPELESS_FAULTS {
            news.push(about(MessageId::CliForfeitsTheRest));
        }
        Err(news)
    }
}

fn text(contest: &Contest, answer: &Answer, language: Language) -> Vec<String> {
    let row = |side: Side, outcomes: &Outcomes| {
        let counts = phrase(MessageId::CliMatchSide)
            .with("side", side)
            .with("wins", format!("{:4}", outcomes.wins));
        counts
            .with("draws", format!("{:4}", outcomes.draws))
            .with("losses", format!("{:4}", outcomes.losses))
    };
    let points = |outcomes: &Outcomes| f64::from(outcomes.wins) + f64::from(outcomes.draws) / 2.0;
    let games = f64::from(contest.games.max(1));
    let title = phrase(MessageId::CliMatch)
        .nest("a", contest.a.phrase())
        .nest("b", contest.b.phrase())
        .with("rules", contest.rules);
    let total = phrase(MessageId::CliMatchScore)
        .nest("a", contest.a.phrase())
        .with(
            "score",
            format!("{:.1}", 100.0 * (points(&answer.as_x) + points(&answer.as_o)) / games),
        )
        .with("plies", format!("{:.1}", answer.plies as f64 / games));
    let mut lines = vec![title, row(Side::X, &answer.as_x), row(Side::O, &answer.as_o), total];
    for (entrant, count) in [(&contest.a, answer.forfeits.a), (&contest.b, answer.forfeits.b)] {
        if count > 0 {
            lines.push(
                phrase(MessageId::CliForfeits)
                    .nest("player", entrant.phrase())
                    .with("count", count),
            );
        }
    }
    lines.into_iter().map(|line| language.translate(line)).collect()
}
