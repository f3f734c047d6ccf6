//! Writes the lists in `assets/journey`: a board for each day, more boards at three difficulties, and
//! balanced shapes. No shape comes twice in all of them, or is the shape of a level on the map.

use std::{collections::HashSet, fs, io, ops::RangeInclusive, path::Path};

use super::{in_parallel, shapes};
use crate::{
    ai::{SeededRng, Table, Value},
    journey::{Level, LevelGoal, MAP_LEVELS, model_player::ModelPlayer},
    rules::{Game, Rules, Symmetry},
};

const WEEKS: usize = 530;
const EXTRA_BOARDS: usize = 150;
const BALANCED_SHAPES: usize = 300;
const SHAPES_AT_A_TIME: usize = 64;
const TRIES: u32 = 400;
/// A player who sees only one move ahead must pass less often than this.
const MAX_GUESSING_RATE: f64 = 0.025;
const MAX_WINNING_MOVES: usize = 2;

/// What the board of one day of the week must be like.
struct Weekday {
    par: RangeInclusive<u8>,
    /// How often the model player who looks two moves ahead passes.
    pass_rate: RangeInclusive<f64>,
    /// The list of extra boards that are as hard as this day's.
    extra_list: Option<&'static str>,
}

const WEEK: [Weekday; 7] = [
    Weekday { par: 3..=3, pass_rate: 0.1..=1.0, extra_list: Some("easy.txt") },
    Weekday { par: 4..=4, pass_rate: 0.05..=0.15, extra_list: None },
    Weekday { par: 4..=5, pass_rate: 0.025..=0.05, extra_list: None },
    Weekday { par: 5..=5, pass_rate: 0.01..=0.025, extra_list: Some("medium.txt") },
    Weekday { par: 6..=6, pass_rate: 0.0..=0.015, extra_list: None },
    Weekday { par: 7..=7, pass_rate: 0.0..=0.01, extra_list: None },
    Weekday { par: 8..=11, pass_rate: 0.0..=0.005, extra_list: Some("hard.txt") },
];

/// What a shape is good for.
enum Find {
    Board { weekday: usize, level: Level },
    Balanced(Rules),
}

#[derive(Default)]
struct Lists {
    by_weekday: [Vec<Level>; 7],
    balanced: Vec<Rules>,
}

impl Lists {
    fn lacks(&self, weekday: usize) -> bool {
        let extra = if WEEK[weekday].extra_list.is_some() { EXTRA_BOARDS } else { 0 };
        self.by_weekday[weekday].len() < WEEKS + extra
    }

    fn is_full(&self) -> bool {
        self.balanced.len() == BALANCED_SHAPES
            && !(0..WEEK.len()).any(|weekday| self.lacks(weekday))
    }

    fn add(&mut self, find: Find) {
        match find {
            Find::Board { weekday, level } if self.lacks(weekday) => {
                self.by_weekday[weekday].push(level)
            }
            Find::Balanced(rules) if self.balanced.len() < BALANCED_SHAPES => {
                self.balanced.push(rules)
            }
            Find::Board { .. } | Find::Balanced(_) => {}
        }
    }
}

pub fn write(folder: &Path) -> io::Result<()> {
    let key = |rules: Rules| Symmetry::shape_key(rules.cells());
    let mut seen: HashSet<u64> =
        MAP_LEVELS.iter().map(|map_level| key(map_level.level().start.rules())).collect();
    let mut shapes =
        shapes::random(10..=12, SeededRng::new(1)).filter(|&rules| seen.insert(key(rules)));
    let mut lists = Lists::default();
    while !lists.is_full() {
        let batch: Vec<Rules> = shapes.by_ref().take(SHAPES_AT_A_TIME).collect();
        let finds =
            in_parallel(batch.len() as u64, |number| examine(batch[number as usize], &lists));
        finds.into_iter().flatten().for_each(|find| lists.add(find));
        let counts = lists.by_weekday.each_ref().map(Vec::len);
        eprintln!("by weekday: {counts:?}, balanced: {}", lists.balanced.len());
    }

    let rng = &mut SeededRng::new(2);
    let line = |level: &Level| format!("{} {}\n", level.par, level.start.fragment());
    for (weekday, levels) in WEEK.iter().zip(&mut lists.by_weekday) {
        rng.shuffle(levels);
        if let Some(name) = weekday.extra_list {
            fs::write(folder.join(name), levels[WEEKS..].iter().map(line).collect::<String>())?;
        }
    }
    let days = (0..WEEKS).flat_map(|week| lists.by_weekday.iter().map(move |levels| &levels[week]));
    fs::write(folder.join("daily.txt"), days.map(line).collect::<String>())?;
    let balanced: String = lists.balanced.iter().map(|rules| format!("{rules}\n")).collect();
    fs::write(folder.join("balanced.txt"), balanced)
}

/// Finds a use for a shape that `lists` still has room for. The empty board is the best start, and
/// otherwise each side has played one move.
fn examine(rules: Rules, lists: &Lists) -> Option<Find> {
    let table = Table::solve(rules)?;
    let rng = &mut SeededRng::new(rules.cells().0);
    if lists.balanced.len() < BALANCED_SHAPES && is_balanced_and_lively(rules, &table, rng) {
        return Some(Find::Balanced(rules));
    }
    let mut starts = shapes::openings(rules, 2);
    rng.shuffle(&mut starts);
    let mut starts = std::iter::once(Game::new(rules)).chain(starts);
    starts.find_map(|start| as_daily_board(start, &table, lists, rng))
}

fn as_daily_board(start: Game, table: &Table, lists: &Lists, rng: &mut SeededRng) -> Option<Find> {
    let position = start.position();
    let Value::Win(plies) = table.value(position) else { return None };
    let par = plies.div_ceil(2);
    let mut weekdays = (0..WEEK.len())
        .filter(|&weekday| lists.lacks(weekday) && WEEK[weekday].par.contains(&par))
        .peekable();
    let wins = position.moves().iter().filter(|&cell| table.value_of_move(position, cell).is_win());
    if weekdays.peek().is_none() || wins.count() > MAX_WINNING_MOVES {
        return None;
    }
    let level = Level { start, goal: LevelGoal::Win, par };
    if (ModelPlayer { moves_ahead: 1 }).pass_rate(&level, table, 1, TRIES, rng) > MAX_GUESSING_RATE
    {
        return None;
    }
    let rate = ModelPlayer { moves_ahead: 2 }.pass_rate(&level, table, 1, TRIES, rng);
    let weekday = weekdays.find(|&weekday| WEEK[weekday].pass_rate.contains(&rate))?;
    Some(Find::Board { weekday, level })
}

/// Whether the shape is drawn, and yet has enough lines and traps that most games between people will
/// not be.
fn is_balanced_and_lively(rules: Rules, table: &Table, rng: &mut SeededRng) -> bool {
    const MIN_LINES: usize = 6;
    const MOVES_TO_HOLD: u8 = 8;
    const MAX_HOLDING_RATE: f64 = 0.4;
    let level = Level { start: Game::new(rules), goal: LevelGoal::Hold, par: MOVES_TO_HOLD };
    table.value(level.start.position()) == Value::Draw
        && rules.board().lines().len() >= MIN_LINES
        && ModelPlayer { moves_ahead: 1 }.pass_rate(&level, table, 1, TRIES / 10, rng)
            <= MAX_HOLDING_RATE
}
