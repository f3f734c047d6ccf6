//! Several tabs on one store, used at random, with writes that fail and crashes between any two.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::{
    ai::Opponent,
    rules::{Game, GameResult, Side, tests::seeded},
    store::{entry::Entry, scores::ScoredResult},
};

const TABS: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Act {
    Move,
    /// Two moves, made before the tab has heard of what the others have saved, or of its own first write.
    HastyMoves,
    Undo,
    NewGame,
    Resign,
    /// A friend answers the game on the board, or an earlier position of it.
    Reply,
    /// Any address that any tab has had.
    OpenAddress,
    /// The same, as a build without ids would have written it.
    OpenOldAddress,
    /// The tab's history keeps its game.
    Reload,
    Close,
    Resume,
    ToggleFull,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    tab: usize,
    act: Act,
    pick: usize,
    /// The tab dies once it has made this many writes.
    crash_after: Option<usize>,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Act::*;
    let others = vec![
        HastyMoves,
        HastyMoves,
        Undo,
        NewGame,
        Resign,
        Reply,
        Reply,
        OpenAddress,
        OpenOldAddress,
        Reload,
        Close,
        Resume,
        ToggleFull,
    ];
    let act = prop_oneof![3 => Just(Move), 2 => prop::sample::select(others)];
    let step = (0..TABS, act, 0..1000usize, prop::option::weighted(0.08, 0..3usize));
    prop::collection::vec(
        step.prop_map(|(tab, act, pick, crash_after)| Step { tab, act, pick, crash_after }),
        40..100,
    )
}

#[derive(Default)]
struct World {
    storage: MemoryStorage,
    is_full: bool,
    addresses: Vec<String>,
    /// Each game started here has a seed of its own, which its copies share. It is how the test
    /// knows a game without trusting the ids.
    games_started: u32,
    /// The lines that a player has dropped on purpose.
    undone: Vec<(u32, Game)>,
    saved: Vec<(u32, Game)>,
    scored: BTreeMap<u32, ScoredResult>,
}

fn with_a_move(game: &Game, pick: usize) -> Game {
    let moves: Vec<_> = game.legal_moves().iter().collect();
    game.followed_by(moves.get(pick % moves.len().max(1)).copied())
}

impl World {
    fn start(&mut self, tab: &mut Tab, pick: usize) {
        let lineups =
            [Lineup::TWO_PEOPLE, Lineup::against(Opponent::Casual), Lineup::with_friend(Side::X)];
        self.games_started += 1;
        let session = Session::new(new_id(), Rules::CLASSIC, lineups[pick % 3], self.games_started);
        tab.change(|shown| *shown = session);
    }

    fn play(&mut self, session: &mut Session, pick: usize) {
        let before = session.timeline.clone();
        let next = with_a_move(before.displayed_game(), pick);
        if next != *before.displayed_game()
            && session.play(*next.moves().last().unwrap(), new_id()).is_ok()
            && !before.is_at_end()
        {
            self.undone.push((session.seed, before.whole().clone()));
        }
    }

    fn act(&mut self, tab: &mut Tab, act: Act, pick: usize) {
        let address = self
            .addresses
            .get(pick % self.addresses.len().max(1))
            .cloned()
            .unwrap_or_else(|| tab.link());
        match act {
            Act::Move => tab.change(|session| self.play(session, pick)),
            Act::HastyMoves => {
                for _ in 0..2 {
                    tab.change_without_waiting(|session| self.play(session, pick));
                }
                tab.settle();
            }
            Act::Undo => tab.change(|session| {
                session.timeline.jump(session.timeline.cursor().saturating_sub(1 + pick % 2))
            }),
            Act::NewGame => self.start(tab, pick),
            Act::Resign => {
                tab.change(|session| session.end_early(GameResult::resignation_of(Side::X)))
            }
            Act::Reply => {
                let link = Link::to(&tab.session);
                let answered = link.game.truncated(link.game.plies().saturating_sub(pick % 5 / 4));
                let reply = Link {
                    game: with_a_move(&answered, pick),
                    you: link.you.map(|side| !side),
                    ..link
                };
                tab.open(&format!("example.org/{}", reply.query_and_fragment()));
            }
            Act::OpenAddress => {
                tab.open(&address);
            }
            Act::OpenOldAddress => {
                tab.open(&address[address.find('#').unwrap()..]);
            }
            Act::Reload => {
                let kept = Session::from_text(&tab.session.to_text()).unwrap();
                *tab = Tab::on(&self.storage);
                tab.change(|session| *session = kept);
            }
            Act::Close => *tab = Tab::on(&self.storage),
            Act::Resume => {
                tab.read_all_games();
                // Ids differ from run to run, so the games are put in an order that does not.
                let mut games: Vec<Session> = tab.games().cloned().collect();
                games.sort_by_key(|session| (session.seed, session.timeline.whole().to_string()));
                if let Some(chosen) = games.get(pick % games.len().max(1)) {
                    tab.change(|session| session.clone_from(chosen));
                }
            }
            Act::ToggleFull => self.is_full = !self.is_full,
        }
        self.addresses.push(tab.link());
    }

    fn holds(&self, store: &Store, seed: u32, line: &Game) -> bool {
        // A move that crosses a resignation is kept in the game, but comes too late to stand.
        let has_line = |game: &Session| {
            game.timeline.whole().continues(line)
                || (game.result.is_some_and(GameResult::is_early) && game.has_been_through(line))
        };
        let on_board = store.archive.games().any(|game| game.seed == seed && has_line(game));
        on_board || self.undone.iter().any(|(of, undone)| *of == seed && undone.continues(line))
    }

    fn check(&mut self) -> Result<(), TestCaseError> {
        for text in self.storage.take_written() {
            if let Ok(Entry::Game(session)) = format::decode(&text, format::VERSION) {
                self.saved.push((session.seed, session.timeline.whole().clone()));
            }
        }
        let store = self.storage.as_seen_by_new_window();
        for (seed, line) in &self.saved {
            prop_assert!(self.holds(&store, *seed, line), "game {seed} has lost {line}");
        }
        let mut scored = BTreeMap::new();
        for session in store.games().filter(|session| session.seed > 0) {
            if let Some(result) = ScoredResult::of(session) {
                prop_assert!(
                    scored.insert(session.seed, result).is_none(),
                    "game {} scores twice",
                    session.seed
                );
            }
        }
        for (seed, result) in &self.scored {
            prop_assert_eq!(
                scored.get(seed).map(|now| now.outcome),
                Some(result.outcome),
                "game {}",
                seed
            );
        }
        self.scored = scored;
        Ok(())
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_saved_move_is_lost_and_no_game_scores_twice(steps in steps()) {
        let mut world = World::default();
        let mut tabs = vec![Tab::on(&world.storage)];
        world.start(&mut tabs[0], steps[0].pick);
        tabs.extend((1..TABS).map(|_| Tab::on(&world.storage)));
        for Step { tab, act, pick, crash_after } in steps {
            world.storage.fail_after(if world.is_full { Some(0) } else { crash_after });
            world.act(&mut tabs[tab], act, pick);
            world.storage.set_full(world.is_full);
            if crash_after.is_some() {
                tabs[tab] = Tab::on(&world.storage);
            }
            world.check()?;
        }

        // Once there is room, all that any living tab holds is saved too.
        world.storage.set_full(false);
        for tab in &mut tabs {
            world.saved.extend(tab.archive.games().map(|session| (session.seed, session.timeline.whole().clone())));
            tab.change(|_| {});
            prop_assert!(!tab.cannot_save());
        }
        world.check()?;
    }
}

#[test]
fn two_tabs_that_part_ways_keep_both_lines_and_score_the_one_that_ended() {
    let storage = MemoryStorage::default();
    let mut first = Tab::on(&storage);
    first.play("a1 a2 b1 b2");
    let mut second = Tab::on(&storage);
    storage.set_full(true);
    first.play("c1");
    storage.set_full(false);
    second.play("c3");
    first.change(|_| {});
    second.play("c2");

    let store = storage.as_seen_by_new_window();
    assert_eq!(records(&store), [X_WINS, "a1 a2 b1 b2 c3 c2"]);
    second.read_all_games();
    assert_eq!((second.running_score(), second.session.counting), ([1, 0, 0], Counting::Branch));
}

#[test]
fn a_tab_that_was_written_over_in_a_race_mends_it() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    tab.play("a1");
    let stale = storage.texts();
    tab.play("a2");
    stale.iter().for_each(|(name, text)| storage.write(name, text));
    tab.read_all_games();
    assert_eq!(records(&storage.as_seen_by_new_window()), ["a1 a2"]);
}

#[test]
fn a_deleted_game_stays_deleted_in_every_tab_and_keeps_its_score() {
    let storage = MemoryStorage::default();
    let mut first = Tab::on(&storage);
    first.play(X_WINS);
    let mut second = Tab::on(&storage);
    let id = first.session.id;
    let deleted = first.delete(id).unwrap();
    second.change(|_| {});
    assert!(second.session.is_untouched() && records(&storage.as_seen_by_new_window()).is_empty());
    assert_eq!(Tab::on(&storage).running_score(), [1, 0, 0]);
    first.merge_or_undelete(deleted);
    assert_eq!(
        (records(&storage.as_seen_by_new_window()), Tab::on(&storage).running_score()),
        (vec![X_WINS.into()], [1, 0, 0])
    );
}

#[test]
fn an_ending_after_undo_is_a_game_of_its_own_that_does_not_score() {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.play(X_WINS);
    for ending in ["c1", "c3 c2"] {
        tab.change(|session| session.timeline.jump(4));
        tab.play(ending);
    }
    assert_eq!(
        (records(&tab), tab.running_score()),
        (vec![X_WINS.into(), "a1 a2 b1 b2 c3 c2".into()], [1, 0, 0])
    );
}
