//! `fleeting match`: plays a series of games between two players and counts the results.

use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use super::{
    CommandResult, Output, STANDARD_STREAM,
    arguments::MatchArgs,
    match_file::MatchFile,
    output::print_error,
    player::{ComputerPlayer, PlayerSpec},
};
use crate::{
    ai::{SeededRng, block_on, opening},
    rules::{Cell, Game, Side},
    text::{MessageId, Phrase, phrase},
};

/// The progress bar appears only after this long, so that a quick match does not show one.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(500);
/// A program that fails this many times without making a move forfeits the remaining games.
const MAX_CONSECUTIVE_FAULTS: u32 = 3;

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
    /// The total over all games.
    plies: usize,
    /// Forfeited games are also counted as losses.
    forfeits: Forfeits,
}

#[derive(Default, Serialize)]
struct Forfeits {
    a: u32,
    b: u32,
}

/// One of the two players, with a count of its failures.
struct MatchPlayer<'a> {
    spec: &'a PlayerSpec,
    computer: ComputerPlayer,
    forfeits: u32,
    consecutive_faults: u32,
}

pub fn run(args: &MatchArgs, output: &mut Output) -> CommandResult {
    args.a.check(args.rules).and(args.b.check(args.rules)).map_err(|error| error.phrase())?;
    if args.fair && !block_on(opening::exists_for(args.rules)) {
        return Err(phrase(MessageId::CliNoFairStart).with("rules", args.rules).into());
    }
    let file = args.write_games.as_ref().map(|path| MatchFile::create(path, &args.a, &args.b));
    let mut file = file.transpose()?;
    let mut players = [&args.a, &args.b].map(|spec| MatchPlayer {
        spec,
        computer: spec.to_player(args.move_time),
        forfeits: 0,
        consecutive_faults: 0,
    });
    let mut answer = Answer::default();
    let mut rng = SeededRng::new(args.seed);
    let mut opening = Game::new(args.rules);
    // The bar is drawn on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(args.games.into());
    for number in 0..args.games {
        let side_of_a = Side::after(number as usize);
        // Each opening is played twice, so that A has it once as X and once as O.
        if side_of_a == Side::X {
            opening = next_opening(args, &mut rng);
        }
        let mut game = opening.clone();
        let seed = rng.next_u64();
        let winner = loop {
            let mover = game.position().to_move();
            let [a, b] = &mut players;
            let player = if mover == side_of_a { a } else { b };
            match player.choose(&game, seed) {
                Ok(Some(cell)) => game = game.followed_by([cell]),
                Ok(None) => break game.position().winner(),
                Err(messages) => {
                    for message in messages {
                        progress.suspend(|| output.note(message.with("number", number + 1)))?;
                    }
                    break Some(!mover);
                }
            }
        };
        let outcomes = if side_of_a == Side::X { &mut answer.as_x } else { &mut answer.as_o };
        match winner {
            Some(winner) if winner == side_of_a => outcomes.wins += 1,
            Some(_) => outcomes.losses += 1,
            None => outcomes.draws += 1,
        }
        answer.plies += game.plies();
        if let Some(file) = &mut file {
            progress.suspend(|| file.add(number + 1, &game, side_of_a, winner))?;
        }
        if progress.elapsed() > PROGRESS_BAR_DELAY {
            progress.set_position(u64::from(number) + 1);
        }
    }
    progress.finish_and_clear();
    let [a, b] = players.map(|player| player.forfeits);
    answer.forfeits = Forfeits { a, b };
    let lines = summary(args, &answer);
    if args.write_games.as_ref().is_some_and(|path| path == STANDARD_STREAM) {
        // The games have gone to standard output, so the score stays out of it.
        let text = lines.into_iter().map(|line| output.language.translate(line));
        return Ok(print_error(&Vec::from_iter(text).join("\n"))?);
    }
    output.answer_with_phrases(&answer, lines)
}

/// A dealt opening with `--fair`, and otherwise as many random plies as `--opening` asks for.
fn next_opening(args: &MatchArgs, rng: &mut SeededRng) -> Game {
    if args.fair
        && let Some(opening) = block_on(opening::deal(args.rules, rng.next_u64()))
    {
        return opening;
    }
    let mut game = Game::new(args.rules);
    for _ in 0..args.opening {
        game = game.followed_by(rng.pick(game.legal_moves().iter()));
    }
    game
}

impl MatchPlayer<'_> {
    /// Returns the player's move, or `None` if the game is over. If the player forfeits, the error
    /// holds the messages to print about it.
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Option<Cell>, Vec<Phrase>> {
        if self.consecutive_faults >= MAX_CONSECUTIVE_FAULTS && !game.is_over() {
            self.forfeits += 1;
            return Err(Vec::new());
        }
        let fault = match self.computer.choose(game, seed) {
            Ok(cell) => {
                self.consecutive_faults = 0;
                return Ok(cell);
            }
            Err(fault) => fault,
        };
        self.forfeits += 1;
        self.consecutive_faults += 1;
        let about = |id| phrase(id).nest("player", self.spec.phrase());
        let mut messages =
            vec![about(MessageId::CliForfeit).with("record", game).nest("reason", fault)];
        if self.consecutive_faults == MAX_CONSECUTIVE_FAULTS {
            messages.push(about(MessageId::CliForfeitsTheRest));
        }
        Err(messages)
    }
}

fn summary(args: &MatchArgs, answer: &Answer) -> Vec<Phrase> {
    let row = |side: Side, outcomes: &Outcomes| {
        phrase(MessageId::CliMatchSide)
            .with("side", side)
            .with("wins", format!("{:4}", outcomes.wins))
            .with("draws", format!("{:4}", outcomes.draws))
            .with("losses", format!("{:4}", outcomes.losses))
    };
    let points = |outcomes: &Outcomes| f64::from(outcomes.wins) + f64::from(outcomes.draws) / 2.0;
    let games = f64::from(args.games.max(1));
    let title = phrase(MessageId::CliMatch)
        .nest("a", args.a.phrase())
        .nest("b", args.b.phrase())
        .with("rules", args.rules);
    let score_percent = 100.0 * (points(&answer.as_x) + points(&answer.as_o)) / games;
    let total = phrase(MessageId::CliMatchScore)
        .nest("a", args.a.phrase())
        .with("score", format!("{score_percent:.1}"))
        .with("plies", format!("{:.1}", answer.plies as f64 / games));
    let mut lines = vec![title, row(Side::X, &answer.as_x), row(Side::O, &answer.as_o), total];
    for (spec, count) in [(&args.a, answer.forfeits.a), (&args.b, answer.forfeits.b)] {
        if count > 0 {
            lines.push(
                phrase(MessageId::CliForfeits).nest("player", spec.phrase()).with("count", count),
            );
        }
    }
    lines
}
