//! Every claim is checked by playing moves, and never by the code that made it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::*;
use crate::{
    ai::{Analysis, Opponent, block_on},
    coach::insight::Insight,
    rules::{tests::*, *},
    text::Language,
};

fn kind(point: &Point) -> String {
    format!("{point:?}").split([' ', '(']).next().unwrap().into()
}

fn wins_with(game: &Game, cell: Cell, line: CellSet) -> bool {
    let end = game.followed_by([cell]);
    !game.is_over() && line.contains(cell) && end.position().winning_runs().contains(&line)
}

fn replies(game: &Game) -> impl Iterator<Item = (Cell, Game)> {
    game.legal_moves().iter().map(|cell| (cell, game.followed_by([cell])))
}

fn can_win_now(game: &Game) -> bool {
    replies(game).any(|(_, next)| next.position().winner().is_some())
}

/// Whether every move but `target` lets the other side complete `line` on it.
fn only_a_block_stops(game: &Game, target: Cell, line: CellSet) -> bool {
    replies(game).all(|(cell, next)| cell == target || wins_with(&next, target, line))
}

/// Whether `point` is true of the first move of `line` in `game`.
fn holds(
    point: &Point,
    game: &Game,
    line: &[Cell],
    value_of: &impl Fn(&Game, Cell) -> Value,
) -> bool {
    let (cell, mover) = (line[0], game.to_move().unwrap());
    let after = game.followed_by([cell]);
    let upto = |plies: usize| game.followed_by(line[..plies].iter().copied());
    let best_rank =
        |game: &Game| game.legal_moves().iter().map(|cell| value_of(game, cell).rank()).max();
    match *point {
        Point::WinsNow { line } => wins_with(game, cell, line),
        Point::EndsInDraw(reason) => after.status() == Status::Drawn(reason),
        Point::MustBlock { line } => only_a_block_stops(game, cell, line) && !can_win_now(&after),
        Point::Threatens { target, line } => {
            only_a_block_stops(&after, target, line)
                && after.legal_moves().contains(target)
                && !can_win_now(&after.followed_by([target]))
        }
        Point::DoubleThreat { targets, lines } => {
            targets[0] != targets[1]
                && (0..2).all(|n| only_a_block_stops(&after, targets[n], lines[n]))
        }
        Point::ThreatOnDeparting { target, line } => {
            after.check(target) == Err(MoveError::NotYetGone(!mover))
                && only_a_block_stops(&after, target, line)
        }
        Point::FalseThreat { side, line, departing } => [game, &after].into_iter().any(|game| {
            let gaps = line - game.position().cells_of(side);
            let gap = gaps
                .first()
                .filter(|&gap| gaps.len() == 1 && game.position().mark_at(gap).is_none());
            let Some(gap) = gap else { return false };
            let turns: Vec<Game> = match game.to_move() == Some(side) {
                true => vec![game.clone()],
                false => replies(game)
                    .map(|(_, next)| next)
                    .filter(|next| next.check(gap).is_ok())
                    .collect(),
            };
            lines::has_line(line, game.rules().line())
                && line.contains(departing)
                && turns.iter().map(|turn| turn.followed_by([gap])).all(|end| {
                    end.position().winner().is_none() && end.last_vanished() == Some(departing)
                })
        }),
        Point::BlockVanishes { winner, block, line: won } => {
            let holder = |plies| upto(plies).position().mark_at(block).map(|mark| mark.side);
            let last = upto(line.len() - 1);
            (1..line.len() - 1).all(|plies| holder(plies) == Some(!winner))
                && last.to_move() == Some(winner)
                && wins_with(&last, block, won)
        }
        Point::ForcingRun { ref moves } => {
            moves == line
                && upto(line.len()).status() == Status::Won(mover)
                && (1..line.len()).step_by(2).all(|plies| {
                    replies(&upto(plies))
                        .all(|(reply, next)| reply == line[plies] || can_win_now(&next))
                })
        }
        Point::Quiet { defence, answer } => {
            replies(&after)
                .all(|(reply, next)| value_of(&after, reply).is_loss() && !can_win_now(&next))
                && Some(value_of(&after, defence).rank()) == best_rank(&after)
                && value_of(&after.followed_by([defence]), answer).is_win()
        }
        Point::AllowsWin { target, line } => wins_with(&after, target, line),
        Point::Uncovers { target, line } => {
            game.position().departing(mover) == Some(target) && wins_with(&after, target, line)
        }
        Point::Answered { reply } => {
            value_of(&after, reply).is_win()
                && Some(value_of(&after, reply).rank()) == best_rank(&after)
        }
        Point::Loop { ref moves } => {
            let table = block_on(Table::shared(game.rules())).unwrap();
            let mut path = vec![*game.position()];
            line.iter().for_each(|&cell| path.push(path.last().unwrap().play(cell).unwrap()));
            line.ends_with(moves)
                && path[line.len() - moves.len()] == path[line.len()]
                && path[1..].iter().all(|position| table.value(position) == Value::Draw)
        }
        Point::FillsBoard => upto(line.len()).status() == Status::Drawn(DrawReason::Full),
        Point::DrawnByRule => {
            value_of(game, cell) == Value::Draw
                && (game.plies() > 80 || !game.stood_twice().is_empty())
        }
        Point::HoldsDraw => value_of(game, cell) == Value::Draw,
        Point::Danger { start, holding, .. } => {
            let is_punished = |(cell, next): (Cell, Game)| {
                value_of(game, cell).is_loss()
                    && next.check(start).is_ok()
                    && value_of(&next, start).is_win()
            };
            game.legal_moves()
                .iter()
                .all(|cell| holding.contains(cell) != value_of(game, cell).is_loss())
                && replies(game).any(is_punished)
        }
        Point::Builds { line, marks } => line.contains(cell) && lasts(&after, mover, line, marks),
        Point::AwaitsBlock { line, marks, block } => {
            (line & after.position().cells_of(!mover)).contains(block)
                && line.contains(cell)
                && lasts(&after, mover, line, marks)
        }
        Point::Replaces { line, marks, leaving } => {
            (line & game.position().cells_of(mover)).contains(leaving)
                && line.contains(cell)
                && lasts(&after, mover, line, marks)
        }
        Point::Stops { line, marks } => line.contains(cell) && lasts(game, !mover, line, marks),
        Point::Opens { ref lines } => {
            lines.iter().all(|&line| line.contains(cell) && lasts(&after, mover, line, 1))
        }
        Point::Waits => {
            let mut through =
                lines::all(game.rules()).into_iter().filter(|line| line.contains(cell));
            through.all(|line| (1..line.len()).all(|marks| !lasts(&after, mover, line, marks)))
        }
    }
}

/// Whether `side` can finish `line` with `marks` of its present marks on it, if the other side keeps
/// off it. It is played out on two queues of cells, in which any move off the line is a blank.
fn lasts(game: &Game, side: Side, line: CellSet, marks: usize) -> bool {
    fn finishes(
        queues: [Vec<Option<Cell>>; 2],
        turn: usize,
        moves: usize,
        kept: usize,
        line: CellSet,
    ) -> bool {
        let cells =
            |queue: &Vec<Option<Cell>>| queue.iter().flatten().copied().collect::<CellSet>();
        if moves == 0 {
            return (line - cells(&queues[0])).is_empty();
        }
        let empty =
            if turn == 0 { line - cells(&queues[0]) - cells(&queues[1]) } else { CellSet::EMPTY };
        empty.iter().map(Some).chain([None]).any(|placed| {
            let mut next = queues.clone();
            next[turn].insert(0, placed);
            next[turn].truncate(kept);
            finishes(next, 1 - turn, moves - usize::from(turn == 0), kept, line)
        })
    }
    let newest_first = |of: Side| {
        (0..game.plies())
            .rev()
            .filter(|&ply| Side::after(ply) == of)
            .map(|ply| Some(game.moves()[ply]))
            .collect::<Vec<_>>()
    };
    let kept = usize::from(game.rules().kept().unwrap());
    let queues = [side, !side].map(|of| newest_first(of).into_iter().take(kept).collect());
    let turn = usize::from(game.position().to_move() != side);
    // Waiting for a block to go may take more moves than there are cells to fill.
    (line & game.position().cells_of(side)).len() >= marks
        && (line.len() - marks..line.len())
            .any(|moves| finishes(Clone::clone(&queues), turn, moves, kept, line))
}

fn check(why: &Why, game: &Game, value_of: &impl Fn(&Game, Cell) -> Value) {
    if let Some(plies) = why.value.plies() {
        let end = game.followed_by(why.line.iter().copied());
        let winner = if why.value.is_win() { why.mover } else { !why.mover };
        assert_eq!(
            (why.line.len(), end.status()),
            (plies.into(), Status::Won(winner)),
            "{game}: {why:?}"
        );
    }
    let (mut about, mut line) = (game.clone(), &why.line[..]);
    for point in &why.points {
        assert!(holds(point, &about, line, value_of), "{game}: {point:?} in {why:?}");
        if let Point::Answered { .. } = point {
            (about, line) = (about.followed_by([why.cell]), &line[1..]);
        }
    }
}

/// Checks every move of every game, and returns the kinds of point that came up.
fn check_all(games: impl Iterator<Item = Game>) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for game in games {
        let exact = block_on(ExactValues::of(&game)).unwrap();
        for (cell, value) in exact.values(&game) {
            let why = block_on(Why::of(&game, cell, value, Some(&exact)));
            check(&why, &game, &|game, cell| exact.value_of(game, cell));
            if why.points.iter().filter(|point| kinds.insert(kind(point))).count() > 0 {
                for language in Language::iter() {
                    assert!(language.translate(why.headline()).contains(&cell.to_string()));
                    assert!(!language.translate_all(why.sentences()).is_empty());
                }
            }
        }
    }
    kinds
}

#[test]
fn every_claim_holds_in_vanishing() {
    let kinds = check_all(every_position(Rules::VANISHING));
    let wanted = "WinsNow MustBlock Threatens FalseThreat BlockVanishes ThreatOnDeparting ForcingRun Quiet Loop Uncovers";
    assert!(wanted.split(' ').all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn every_claim_holds_in_last_chance() {
    assert!(!check_all(every_position(Rules::LAST_CHANCE)).contains("FalseThreat"));
}

#[test]
fn every_claim_holds_in_classic() {
    let kinds = check_all(every_position(Rules::CLASSIC));
    assert!(kinds.contains("DoubleThreat") && kinds.contains("FillsBoard"));
}

#[test]
fn claims_hold_near_a_repetition_and_the_limit() {
    let looped = game(&("b3 a2 a1 c2 b2 c3 a3 b1 ".repeat(2) + "b3 a2 a1 c2 b2"));
    let long = long_game(99);
    let games =
        (10..=21).map(|ply| looped.truncated(ply)).chain((85..=99).map(|ply| long.truncated(ply)));
    let kinds = check_all(games);
    assert!(kinds.contains("DrawnByRule") && kinds.contains("EndsInDraw"), "{kinds:?}");
}

#[test]
fn nearly_every_won_position_gets_a_specific_reason() {
    let exact = block_on(ExactValues::of(&Game::default())).unwrap();
    let mut reasons = BTreeMap::<String, usize>::new();
    for game in every_position(Rules::VANISHING) {
        if let Some((cell, value @ Value::Win(_))) = exact.best(&game) {
            let why = block_on(Why::of(&game, cell, value, Some(&exact)));
            *reasons
                .entry(why.points.iter().map(kind).collect::<Vec<_>>().join(" + "))
                .or_default() += 1;
        }
    }
    println!("{reasons:#?}");
    let unexplained = reasons.get("").copied().unwrap_or(0);
    assert!(unexplained * 20 <= reasons.values().sum());
}

#[test]
fn every_unproved_move_in_a_game_on_a_larger_board_has_a_true_reason() {
    let mut kinds = BTreeSet::new();
    for record in ["6x6-5-8: c3", "7x7-5-8: d4", "5x5-4-5: a1"] {
        let mut game = game(record);
        while let Ok(next) = Opponent::Club.choose(&game, 1) {
            let unproved = replies(&game).filter(|(_, next)| !next.is_over() && !can_win_now(next));
            for (cell, _) in unproved.filter(|_| game.plies() < 30) {
                let why = block_on(Why::of(&game, cell, Value::Unknown, None));
                check(&why, &game, &|_, _| Value::Unknown);
                assert!(!why.points.is_empty(), "{game} {cell}");
                kinds.extend(why.points.iter().map(kind));
            }
            game.play(next).unwrap();
        }
    }
    let wanted = "Builds AwaitsBlock Replaces Stops Opens Waits Threatens MustBlock";
    assert!(wanted.split(' ').all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_named_danger_is_real() {
    let game = game("6x6-5-8: c4 d3 c5 c3 d5 e5 e6 a2 b6 e3");
    let insight = block_on(Insight::of(&game, &[]));
    let why = insight.why(insight.analysis.suggestion().unwrap()).unwrap();
    assert_eq!(kind(&why.points[0]), "Danger");
    check(why, &game, &|asked, cell| {
        let proved = || block_on(Analysis::prove(asked, 0));
        if *asked == game { insight.analysis.value_of(cell) } else { proved().value_of(cell) }
            .unwrap()
    });
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn claims_hold_on_larger_boards(played in games_of((3..=4u8, 3..=6u8).prop_map(|(line, kept)| Rules::clamped(4, line, kept)))) {
        let game = played.truncated(played.plies().saturating_sub(3));
        let value_of = |game: &Game, cell| block_on(Analysis::prove(game, 0)).value_of(cell).unwrap();
        for &(cell, value) in block_on(Analysis::prove(&game, 0)).moves() {
            let why = block_on(Why::of(&game, cell, value, None));
            if value.plies().is_none_or(|plies| plies <= 4) {
                check(&why, &game, &value_of);
            }
        }
    }
}
