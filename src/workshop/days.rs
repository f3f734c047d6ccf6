//! Makes the list of daily boards that visit the lands, and proves and measures the list that is shipped.

use std::{cell::LazyCell, collections::HashSet, ops::RangeInclusive, time::Instant};

use chrono::Days;

use super::{in_parallel, levels::sharp_level, puzzles, shapes};
use crate::{
    ai::{SeededRng, Table},
    journey::{
        DAILY_TRIES, FIRST_DAY_IN_LANDS, Level, LevelGoal, MAP_LEVELS,
        criteria::{PlainBoards, falls_to_threats, is_proved, right_moves},
        daily_board,
        model_player::ModelPlayer,
    },
    rules::{CellKind, Rules, Symmetry},
};

const WEEKS: usize = 530;
const SAMPLES: u32 = 200;
const MAX_START_PLIES: usize = 4;
/// The Saturdays come from later games than the puzzles and the levels on Courtyard do.
const FIRST_COURTYARD_GAME: u64 = 2_000_000;
const MAX_COURTYARD_PLIES: usize = 28;
/// Even Monday's board must leave [`PLAYER`] something to guess.
const MAX_AT_FIRST_TRY: f64 = 0.5;
const PLAYER: ModelPlayer = ModelPlayer { moves_ahead: 2 };

enum Cells {
    Plain,
    /// The five lands take turns.
    OfOneLand,
    Mixed,
}

/// What the board of one day of the week must be like.
struct Weekday {
    cells: Cells,
    goal: LevelGoal,
    par: RangeInclusive<u8>,
    /// How often [`PLAYER`] passes within `tries`.
    pass_rate: RangeInclusive<f64>,
    tries: usize,
}

/// Saturday is on Courtyard.
const WEEK: [Option<Weekday>; 7] = {
    use {Cells::*, LevelGoal::*};
    [
        Some(Weekday { cells: Plain, goal: Win, par: 3..=3, pass_rate: 0.85..=1.0, tries: 3 }),
        Some(Weekday { cells: OfOneLand, goal: Win, par: 3..=4, pass_rate: 0.5..=0.9, tries: 3 }),
        Some(Weekday { cells: OfOneLand, goal: Win, par: 3..=4, pass_rate: 0.8..=0.99, tries: 6 }),
        Some(Weekday { cells: OfOneLand, goal: Hold, par: 4..=4, pass_rate: 0.7..=0.95, tries: 6 }),
        Some(Weekday { cells: OfOneLand, goal: Win, par: 4..=6, pass_rate: 0.6..=0.8, tries: 6 }),
        None,
        Some(Weekday { cells: Mixed, goal: Win, par: 5..=6, pass_rate: 0.42..=0.58, tries: 6 }),
    ]
};

/// Prints `assets/journey/daily-in-lands.txt`. No board comes twice, whichever way it is turned.
pub fn print() {
    let mut saturdays = puzzles::find(WEEKS, 3..=3, FIRST_COURTYARD_GAME, MAX_COURTYARD_PLIES);
    let mut seen: HashSet<_> =
        MAP_LEVELS.iter().map(|it| Symmetry::board_key(it.level().start.rules())).collect();
    let first_choices = in_parallel((WEEKS * WEEK.len()) as u64, |day| {
        eprint!("day {day}\r");
        find(day as usize, 0)
    });
    for (day, first_choice) in first_choices.into_iter().enumerate() {
        let others = (1..).map_while(|attempt| find(day, attempt));
        let mut choices = first_choice.into_iter().chain(others);
        let Level { start, goal, par } = choices
            .find(|level| seen.insert(Symmetry::board_key(level.start.rules())))
            .unwrap_or_else(|| {
                let puzzle = saturdays.pop().expect("there is a puzzle for each Saturday");
                Level { start: puzzle.game, goal: LevelGoal::Win, par: puzzle.win_in }
            });
        let prefix = if goal == LevelGoal::Hold { "hold " } else { "" };
        println!("{prefix}{par} {}", start.fragment());
    }
}

/// A board for the day with this number, unless it is a Saturday.
fn find(day: usize, attempt: u64) -> Option<Level> {
    let (week, weekday) = (day / WEEK.len(), day % WEEK.len());
    let wanted = WEEK[weekday].as_ref()?;
    let (mixed, lands) = shapes::KINDS_BY_LAND.split_last()?;
    let choices: &[&[CellKind]] = match wanted.cells {
        Cells::Plain => &[&[]],
        Cells::OfOneLand => lands[(week + weekday - 1) % lands.len()],
        Cells::Mixed => mixed,
    };
    let mut rng = SeededRng::new(attempt << 32 | day as u64);
    shapes::random(9..=11, SeededRng::new(rng.next_u64()))
        .find_map(|shape| start_on(shapes::furnished(shape, choices, &mut rng)?, wanted, &mut rng))
}

fn start_on(rules: Rules, wanted: &Weekday, rng: &mut SeededRng) -> Option<Level> {
    let table = Table::solve(rules)?;
    let plain = LazyCell::new(|| PlainBoards::of(rules));
    let starts = shapes::starts(rules, MAX_START_PLIES, rng);
    starts.into_iter().filter_map(|start| sharp_level(start, &table)).find(|level| {
        let right_moves = || right_moves(level.start.position(), level.goal, &table);
        level.goal == wanted.goal
            && wanted.par.contains(&level.par)
            && match wanted.cells {
                Cells::Plain => {
                    PLAYER.pass_rate(level, &table, 1, SAMPLES, rng) <= MAX_AT_FIRST_TRY
                }
                _ => !falls_to_threats(level) && plain.refute(level, right_moves()),
            }
            && wanted.pass_rate.contains(&PLAYER.pass_rate(
                level,
                &table,
                wanted.tries,
                SAMPLES,
                rng,
            ))
    })
}

/// Proves every board again. It prints how hard each weekday is, and what solving the boards costs.
pub fn check() {
    let day_of = |number: usize| daily_board(FIRST_DAY_IN_LANDS + Days::new(number as u64));
    let days: Vec<Level> = (0..WEEKS * WEEK.len()).map(day_of).collect();
    println!("day  won within 1, 3 and {DAILY_TRIES} tries  won by threats");
    for weekday in 0..WEEK.len() {
        let results = in_parallel(WEEKS as u64, |week| {
            let level = &days[week as usize * WEEK.len() + weekday];
            assert!(is_proved(level), "{}", level.start);
            let rates = Table::solve(level.start.rules()).map(|table| {
                let rng = &mut SeededRng::new(week);
                [1, 3, DAILY_TRIES]
                    .map(|tries| PLAYER.pass_rate(level, &table, tries, SAMPLES, rng))
            });
            (rates, falls_to_threats(level))
        });
        print!("{:3}", weekday + 1);
        for column in 0..3 {
            let sum: Option<f64> = results.iter().map(|(rates, _)| Some((*rates)?[column])).sum();
            print!(
                " {:>8}",
                sum.map_or("-".into(), |sum| format!("{:.1}%", 100.0 * sum / WEEKS as f64))
            );
        }
        println!("  {}", results.iter().filter(|(_, by_threats)| *by_threats).count());
    }
    println!("All {} boards are proved at their par.", days.len());
    let levels = MAP_LEVELS.iter().map(|map_level| map_level.level());
    print_costs(days.into_iter().chain(levels).map(|level| level.start.rules()));
}

/// Each time is the least of a few, on one thread.
fn print_costs(boards: impl Iterator<Item = Rules>) {
    let cost = |rules: Rules| {
        let solve = |_| {
            let began = Instant::now();
            let bytes = Table::solve(rules)?.bytes();
            Some((began.elapsed(), bytes, rules.to_string()))
        };
        (0..3).map(solve).min()?
    };
    let mut costs: Vec<_> =
        boards.filter(|rules| rules.has_special_cells()).filter_map(cost).collect();
    costs.sort();
    let plain = "4x4-3-3-a1a4d1d4".parse().ok().and_then(cost);
    let largest = costs.iter().max_by_key(|(_, bytes, _)| bytes);
    let (median, slowest) = (costs.get(costs.len() / 2), costs.last());
    for (name, cost) in
        [("plain", plain.as_ref()), ("median", median), ("slowest", slowest), ("largest", largest)]
    {
        let Some((time, bytes, rules)) = cost else { continue };
        println!("{name:8} {time:8.1?} {:5} KiB  {rules}", bytes / 1024);
    }
}
