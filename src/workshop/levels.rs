//! Lists candidates for the levels of the Journey, and measures how hard the chosen levels are.

use serde::Serialize;

use super::{in_parallel, shapes};
use crate::{
    ai::{ExactValues, SeededRng, Table, Value, block_on},
    journey::{
        Land, Level, LevelGoal,
        criteria::{PlainBoards, falls_to_threats, right_moves},
        model_player::ModelPlayer,
    },
    rules::{CellSet, Game, Rules, spaced},
};

const SAMPLES: u32 = 200;
const MAX_START_PLIES: usize = 5;
/// How many starts of each length and goal are tried on one shape.
const STARTS_OF_EACH_KIND: usize = 4;
/// A start with more right moves than this is no puzzle.
const MAX_RIGHT_MOVES: usize = 2;
const MAX_PAR: u8 = 6;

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
    falls_to_threats: bool,
    /// How often the model players who look 1, 2 and 3 moves ahead pass.
    pass_rates: [f64; 3],
}

/// Prints one line of JSON for each candidate on each symmetric shape, which is tried once for each land.
pub fn print_candidates(seed: u64) {
    let (symmetric, rng) = (shapes::symmetric(8..=12), &mut SeededRng::new(seed));
    let mut boards = Vec::new();
    for choices in shapes::KINDS_BY_LAND {
        boards.extend(symmetric.iter().filter_map(|&shape| shapes::furnished(shape, choices, rng)));
    }
    let found = in_parallel(boards.len() as u64, |number| candidates_on(boards[number as usize]));
    for candidate in found.into_iter().flatten() {
        println!("{}", serde_json::to_string(&candidate).expect("every key is text"));
    }
}

/// Prints how often each model player passes the levels of each land whose boards are solved, and how often
/// the one who looks two moves ahead passes its first and its last.
pub fn print_pass_rates() {
    println!("land        looking 1, 2 and 3 moves ahead, first, last, won by threats");
    for land in Land::along_path() {
        let levels: Vec<Level> = land.levels().map(|map_level| map_level.level()).collect();
        let rates_of = |level: &Level| Some(pass_rates(level, &Table::solve(level.start.rules())?));
        let rates: Vec<[f64; 3]> = levels.iter().filter_map(rates_of).collect();
        print!("{:11}", format!("{land:?}"));
        if let (Some(first), Some(last)) = (rates.first(), rates.last()) {
            let mean =
                |player: usize| rates.iter().map(|it| it[player]).sum::<f64>() / rates.len() as f64;
            for rate in [mean(0), mean(1), mean(2), first[1], last[1]] {
                print!(" {:6.1}%", 100.0 * rate);
            }
        }
        println!(
            "  {} of {}",
            levels.iter().filter(|it| falls_to_threats(it)).count(),
            levels.len()
        );
    }
}

fn pass_rates(level: &Level, table: &Table) -> [f64; 3] {
    let rng = &mut SeededRng::new(0);
    [1, 2, 3]
        .map(|moves_ahead| ModelPlayer { moves_ahead }.pass_rate(level, table, 1, SAMPLES, rng))
}

fn candidates_on(rules: Rules) -> Vec<Candidate> {
    let Some(exact) = block_on(ExactValues::of(&Game::new(rules))) else { return Vec::new() };
    let (plain, table) = (PlainBoards::of(rules), exact.base_table());
    let mut starts = shapes::starts(rules, MAX_START_PLIES, &mut SeededRng::new(0));
    starts.sort_by_key(Game::plies);
    let mut levels: Vec<Level> = Vec::new();
    for level in starts.into_iter().filter_map(|start| sharp_level(start, table)) {
        let alike = levels.iter().filter(|it| (it.goal, it.par) == (level.goal, level.par));
        if alike.count() < STARTS_OF_EACH_KIND
            && plain.refute(&level, right_moves(level.start.position(), level.goal, table))
        {
            levels.push(level);
        }
    }
    levels.into_iter().map(|level| describe(level, &exact)).collect()
}

/// The level that starts here, if few moves are right and the player has something to find.
pub fn sharp_level(start: Game, table: &Table) -> Option<Level> {
    const MIN_LEGAL_MOVES: usize = 4;
    let position = start.position();
    if start.legal_moves().len() < MIN_LEGAL_MOVES || !position.threats().is_empty() {
        return None;
    }
    let (goal, par) = match table.value(position) {
        Value::Win(plies @ 3..) => (LevelGoal::Win, plies.div_ceil(2)),
        Value::Draw => (LevelGoal::Hold, Level::MOVES_TO_HOLD),
        _ => return None,
    };
    let is_sharp = par <= MAX_PAR && right_moves(position, goal, table).len() <= MAX_RIGHT_MOVES;
    is_sharp.then_some(Level { start, goal, par })
}

fn describe(level: Level, exact: &ExactValues) -> Candidate {
    let (start, position) = (&level.start, level.start.position());
    let right_moves = right_moves(position, level.goal, exact.base_table());
    let is_threat = |&cell: &_| !position.after(cell).threats().is_empty();
    let threats: CellSet = position.moves().iter().filter(is_threat).collect();
    let best_play = exact.best_variation(start, 2 * usize::from(level.par) - 1);
    let own_moves = (0..best_play.len()).step_by(2);
    let game = start.followed_by(best_play.iter().copied());
    Candidate {
        lines: start.rules().board().lines().len(),
        right_moves,
        tempting_moves: threats - right_moves,
        plan: own_moves
            .map(|ply| kind_of_last_move(&game.truncated(start.plies() + ply + 1)))
            .collect(),
        best_play: spaced(best_play),
        falls_to_threats: falls_to_threats(&level),
        pass_rates: pass_rates(&level, exact.base_table()),
        record: level.start,
        goal: level.goal,
        par: level.par,
    }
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
