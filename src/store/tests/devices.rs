//! One player with several devices, who plays, shares links, exports and imports in any order.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use proptest::prelude::*;

use super::*;
use crate::store::puzzles::Day;
use crate::{
    ai::Opponent,
    coach::lessons::Lesson,
    rules::{Game, Side, tests::seeded},
    store::scores::ScoredResult,
};

const DEVICES: usize = 3;
/// The player is always X against the friend, so a game in which they are O has had its seats changed.
const LINEUPS: [fn() -> Lineup; 3] =
    [|| Lineup::TWO_PEOPLE, || Lineup::against(Opponent::Casual), || Lineup::with_friend(Side::X)];

#[derive(Clone, Copy, Debug)]
enum Action {
    NewGame,
    Move,
    PlayToTheEnd,
    StepThrough,
    Resume,
    Delete,
    /// Opens any link that any device has shown.
    OpenLink,
    Export,
    /// Imports any export that has been made.
    Import,
    Study,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Action, usize)>> {
    use Action::*;
    let action = prop_oneof![
        1 => prop::sample::select(vec![NewGame, Delete, Study]),
        5 => prop::sample::select(vec![Move, Move, PlayToTheEnd, StepThrough, Resume, OpenLink, Export, Import]),
    ];
    prop::collection::vec((0..DEVICES, action, 0..10_000usize), 40..90)
}

fn pick_from<T: Clone>(items: &[T], pick: usize) -> Option<T> {
    items.get(pick % items.len().max(1)).cloned()
}

/// The games in an order that does not depend on their ids, which differ from run to run.
fn sorted_games(tab: &Tab) -> Vec<Session> {
    let mut games: Vec<Session> = tab.games().cloned().collect();
    games.sort_by_key(|game| (game.timeline.whole().to_string(), game.seed, game.known_seats()));
    games
}

fn make_a_move(tab: &mut Tab, pick: usize) {
    tab.change(|session| {
        session.confirm_side(Side::X);
        let moves: Vec<_> = session.timeline.displayed_game().legal_moves().iter().collect();
        if let Some(cell) = pick_from(&moves, pick) {
            session.play(cell, new_id()).unwrap();
        }
    });
}

fn study(progress: &mut Progress, pick: usize) {
    let date = NaiveDate::from_ymd_opt(2026, 3, 1 + pick as u32 % 2).unwrap();
    match pick / 2 % 4 {
        0 => solve_in_run(progress),
        1 => progress.solve_step(Lesson::Countdown, pick / 8 % Lesson::Countdown.steps().len()),
        2 => progress.days.entry(date).or_default().merge(Day { misses: 1, ..Day::default() }),
        _ => {
            progress.days.entry(date).or_default().merge(Day { is_solved: true, ..Day::default() })
        }
    }
}

#[derive(Default)]
struct World {
    links: Vec<String>,
    exports: Vec<Export>,
    games_started: u32,
}

impl World {
    fn act(&mut self, tab: &mut Tab, action: Action, pick: usize) {
        match action {
            Action::NewGame => {
                self.games_started += 1;
                let lineup = LINEUPS[pick % LINEUPS.len()]();
                let session = Session::new(new_id(), Rules::CLASSIC, lineup, self.games_started);
                tab.change(|shown| *shown = session);
            }
            Action::Move => make_a_move(tab, pick),
            Action::PlayToTheEnd => (1..10).for_each(|turn| make_a_move(tab, pick / turn)),
            Action::StepThrough => {
                for ply in [0, 1, 2, if pick.is_multiple_of(3) { pick % 7 } else { usize::MAX }] {
                    tab.change(|session| session.timeline.jump(ply));
                }
            }
            Action::Resume => {
                if let Some(game) = pick_from(&sorted_games(tab), pick) {
                    tab.change(|session| *session = game);
                }
            }
            Action::Delete => {
                if let Some(game) = pick_from(&sorted_games(tab), pick) {
                    tab.delete(game.id);
                    tab.change(|_| {});
                }
            }
            Action::OpenLink => {
                if let Some(link) = pick_from(&self.links, pick) {
                    tab.open(&link);
                }
            }
            Action::Export => self.exports.push(tab.export()),
            Action::Import => {
                if let Some(export) = pick_from(&self.exports, pick) {
                    tab.import(export).unwrap();
                }
            }
            Action::Study => tab.change_progress(move |progress| study(progress, pick)),
        }
        // The new game that replaces a deleted one copies its seats, which may have been only a guess.
        if tab.session.is_untouched() && !tab.session.is_side_unconfirmed {
            tab.session.lineup.first_plays = Side::X;
        }
        if !self.links.contains(&tab.link()) {
            self.links.push(tab.link());
        }
    }
}

/// Each result in the score, with its game's original id. A result that counts twice appears twice.
fn scores(store: &Store) -> Vec<String> {
    let describe =
        |(id, ScoredResult { pairing, outcome, .. })| format!("{id} {pairing:?} {outcome:?}");
    let mut scores: Vec<String> = store.archive.scored_results().map(describe).collect();
    scores.sort();
    scores
}

fn unaided_results(store: &Store) -> usize {
    store.archive.scored_results().filter(|(_, result)| !result.helped).count()
}

/// The games whose players are known.
fn seated_games(store: &Store) -> Vec<Session> {
    store.games().filter(|game| game.known_seats() == KnownSeats::Certain).cloned().collect()
}

fn scored_endings(store: &Store) -> BTreeSet<(GameId, String)> {
    let scored = store.games().filter(|game| ScoredResult::of(game).is_some());
    scored.map(|game| (game.original_id(), game.timeline.whole().to_string())).collect()
}

/// Whether `all` has every item of `part`, and at least as many times.
fn includes(all: &[String], part: &[String]) -> bool {
    let count = |items: &[String], item| items.iter().filter(|&other| other == item).count();
    part.iter().all(|item| count(all, item) >= count(part, item))
}

fn has_game(store: &Store, lineup: Lineup, moves: &Game) -> bool {
    seated_games(store).iter().any(|game| game.lineup == lineup && game.has_been_through(moves))
}

fn merged_in_order<'a>(exports: impl Iterator<Item = &'a Export>) -> Tab {
    let mut tab = Tab::on(&MemoryStorage::default());
    for export in exports {
        tab.import(export.clone()).unwrap();
    }
    tab
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn no_result_seat_or_progress_is_lost_and_the_order_does_not_matter(steps in steps()) {
        let mut world = World::default();
        let storages = [(); DEVICES].map(|()| MemoryStorage::default());
        let mut devices = storages.each_ref().map(Tab::on);
        for (index, tab) in devices.iter_mut().enumerate() {
            world.act(tab, Action::NewGame, index);
        }
        for (device, action, pick) in steps {
            let tab = &mut devices[device];
            let (scores_before, unaided_before) = (scores(tab), unaided_results(tab));
            let (games_before, progress_before) = (seated_games(tab), tab.progress().clone());
            world.act(tab, action, pick);

            if matches!(action, Action::OpenLink | Action::Resume) {
                let restarted = Tab::on(&storages[device]);
                prop_assert_eq!(sorted_games(&restarted), sorted_games(tab), "a restart changed a game");
            }
            prop_assert!(includes(&scores(tab), &scores_before), "{action:?} lost a result");
            prop_assert!(unaided_results(tab) >= unaided_before, "{action:?} marked a result as helped");
            for game in seated_games(tab) {
                prop_assert_eq!(game.lineup.first_plays, Side::X, "{:?} changed a seat", action);
            }
            if matches!(action, Action::Import | Action::OpenLink) {
                for game in games_before {
                    prop_assert!(has_game(tab, game.lineup, game.timeline.whole()), "{action:?} lost {game:?}");
                }
                prop_assert!(tab.progress().includes(&progress_before));
            }
        }

        // A new device ends up the same in whatever order it imports the three.
        let last_exports = devices.each_mut().map(Tab::export);
        let orders = [[0, 1, 2], [2, 1, 0], [1, 2, 0]];
        let [first, others @ ..] = orders.map(|order| merged_in_order(order.iter().map(|&index| &last_exports[index])));
        for other in &others {
            prop_assert_eq!(scores(other), scores(&first));
            prop_assert_eq!(scored_endings(other), scored_endings(&first));
            prop_assert_eq!(other.progress(), first.progress());
        }
        // So does each of the three, and importing everything a second time adds no result.
        for tab in &mut devices {
            prop_assert!(includes(&scores(&first), &scores(tab)));
            for export in last_exports.iter().chain(&last_exports) {
                tab.import(export.clone()).unwrap();
            }
            prop_assert_eq!(scores(tab), scores(&first));
            let mut progress = tab.progress().clone();
            // A run stays on its own device.
            progress.run = None;
            prop_assert_eq!(&progress, first.progress());
        }
    }
}
