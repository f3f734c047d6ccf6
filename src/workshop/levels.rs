//! Lists candidates for the levels of the Journey, and measures how hard the chosen levels are.

use serde::Serialize;
use strum::IntoEnumIterator;

use super::{in_parallel, shapes};
use crate::{
    ai::{ExactValues, SeededRng, Table, Value, block_on},
    journey::{Land, Level, LevelGoal, model_player::ModelPlayer},
    rules::{CellSet, Game, Rules, spaced},
};

const TRIES: u32 = 200;
const MAX_START_PLIES: usize = 4;
/// How many starts of each length and goal are tried on one shape.
const STARTS_OF_EACH_KIND: usize = 3;
/// A start with more right moves than this is no puzzle.
const MAX_RIGHT_MOVES: usize = 4;
const MOVES_TO_HOLD: u8 = 4;

#[derive(Serialize)]
struct Candidate {
    record: Game,
    goal: LevelGoal,
    par: u8,
    lines: usize,
    /// The first moves that keep the goal within reach.
    right_moves: CellSet,
    /// The first moves that make a threat, and yet fail.
    tempting_moves: CellSet,
    best_play: String,
    /// A letter for each of the player's moves in `best_play`: `w` wins, `d` makes two threats, `v`
    /// makes one on a block that vanishes, `t` makes one, `b` only blocks, and `q` is quiet.
    plan: String,
    /// How often the model players who look 1, 2 and 3 moves ahead pass.
    pass_rates: [f64; 3],
}

/// Prints one line of JSON for each candidate on each symmetric shape.
pub fn print_candidates() {
    let shapes = shapes::symmetric(8..=12);
    let found = in_parallel(shapes.len() as u64, |number| candidates_on(shapes[number as usize]));
    for candidate in found.into_iter().flatten() {
        println!("{}", serde_json::to_string(&candidate).expect("every key is text"));
    }
}

/// Prints how often each model player passes the levels of each land.
pub fn print_pass_rates() {
    println!("land  looking 1, 2 and 3 moves ahead");
    for land in Land::iter() {
        let rates_of = |level: Level| Some(pass_rates(&level, &Table::solve(level.start.rules())?));
        let rates: Vec<[f64; 3]> =
            land.levels().filter_map(|map_level| rates_of(map_level.level())).collect();
        let [one, two, three] = [0, 1, 2].map(|player| {
            100.0 * rates.iter().map(|rates| rates[player]).sum::<f64>() / rates.len() as f64
        });
        println!("{:8} {one:6.1}% {two:6.1}% {three:6.1}%", format!("{land:?}"));
    }
}

fn pass_rates(level: &Level, table: &Table) -> [f64; 3] {
    let rng = &mut SeededRng::new(0);
    [1, 2, 3].map(|moves_ahead| ModelPlayer { moves_ahead }.pass_rate(level, table, TRIES, rng))
}

fn candidates_on(rules: Rules) -> Vec<Candidate> {
    let Some(exact) = block_on(ExactValues::of(&Game::new(rules))) else { return Vec::new() };
    let mut found = Vec::new();
    for plies in 0..=MAX_START_PLIES {
        let mut starts = shapes::openings(rules, plies);
        SeededRng::new(0).shuffle(&mut starts);
        for goal in [LevelGoal::Win, LevelGoal::Hold] {
            let candidates = starts.iter().filter_map(|start| candidate(start, goal, &exact));
            found.extend(candidates.take(STARTS_OF_EACH_KIND));
        }
    }
    found
}

fn candidate(start: &Game, goal: LevelGoal, exact: &ExactValues) -> Option<Candidate> {
    let position = start.position();
    let value = exact.base_table().value(position);
    let (par, max_plies) = match (goal, value) {
        (LevelGoal::Win, Value::Win(plies @ 3..)) => (plies.div_ceil(2), plies),
        (LevelGoal::Hold, Value::Draw) => (MOVES_TO_HOLD, 2 * MOVES_TO_HOLD),
        _ => return None,
    };
    let moves = position.moves().iter();
    let right_moves: CellSet =
        moves.clone().filter(|&cell| exact.value_of(start, cell).has_outcome_of(value)).collect();
    // If the first move is a forced block, the player has nothing to find.
    if right_moves.len() > MAX_RIGHT_MOVES || !position.threats().is_empty() {
        return None;
    }
    let threats: CellSet =
        moves.filter(|&cell| !position.after(cell).threats().is_empty()).collect();
    let best_play = exact.best_variation(start, max_plies.into());
    let own_moves = (0..best_play.len()).step_by(2);
    let game = start.followed_by(best_play.iter().copied());
    Some(Candidate {
        record: start.clone(),
        goal,
        par,
        lines: start.rules().board().lines().len(),
        right_moves,
        tempting_moves: threats - right_moves,
        plan: own_moves
            .map(|ply| kind_of_last_move(&game.truncated(start.plies() + ply + 1)))
            .collect(),
        best_play: spaced(best_play),
        pass_rates: pass_rates(&Level { start: start.clone(), goal, par }, exact.base_table()),
    })
}

fn kind_of_last_move(game: &Game) -> char {
    let (after, before) = (game.position(), game.truncated(game.plies() - 1));
    let threats = after.threats();
    if after.winner().is_some() {
        'w'
    } else if !(threats - after.empty_cells()).is_empty() {
        'v'
    } else if threats.len() > 1 {
        'd'
    } else if threats.len() == 1 {
        't'
    } else if before.position().threats().is_empty() {
        'q'
    } else {
        'b'
    }
}
