use std::{
    collections::BTreeMap,
    fs,
    path::Path,
    sync::{Arc, Mutex},
};

use super::*;
use crate::{
    ai::Opponent,
    rules::{Rules, Side, tests::game},
    text::Language,
};

/// Storage in memory that several stores can share, and that can fill up.
#[derive(Clone, Default)]
pub struct Shelf(Arc<Mutex<(BTreeMap<String, String>, bool)>>);

impl Shelf {
    pub fn set_full(&self, is_full: bool) {
        self.0.lock().unwrap().1 = is_full;
    }
}

impl Backend for Shelf {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.0.lock().unwrap().0.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let (texts, is_full) = &mut *self.0.lock().unwrap();
        if *is_full {
            return Err(io::ErrorKind::StorageFull.into());
        }
        texts.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.lock().unwrap().0.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self
            .0
            .lock()
            .unwrap()
            .0
            .keys()
            .filter(|name| name.starts_with(folder))
            .cloned()
            .collect())
    }
}

fn store_in(folder: &Path) -> Store {
    Store::new(Folder(Some(folder.into())))
}

fn finished(lineup: Lineup) -> Session {
    let mut session =
        Session { timeline: game("a1 a2 b1 b2 c1").into(), lineup, ..Session::default() };
    session.note_ending();
    session
}

#[test]
fn version_1_opens_whole() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/v1");
    let mut store = store_in(&samples);
    let (settings, session): (Settings, Session) = (store.load().unwrap(), store.load().unwrap());
    let (scores, progress): (Scores, Progress) = (store.load().unwrap(), store.load().unwrap());
    let saved = store.load_game(&store.game_names()[0]).unwrap().unwrap();
    assert_eq!((settings.language, settings.volume), (Some(Language::Traditional), 40));
    assert_eq!(
        (session.timeline.shown(), session.timeline.whole().plies()),
        (&game("b3 a1 b2"), 4)
    );
    assert_eq!(session.lineup.player(Side::X), Player::Computer(Opponent::Expert));
    assert_eq!(scores.of(session.lineup, Rules::VANISHING).draws, 3);
    assert_eq!(
        (progress.mastery(&game("b3 a1")), progress.puzzle_length()),
        (Mastery::Mastered, 3)
    );

    // Written back, they are the same to the byte, so no field was dropped.
    let shelf = Shelf::default();
    let mut copy = Store::new(shelf.clone());
    copy.save(&settings);
    copy.save(&session);
    copy.save(&scores);
    copy.save(&progress);
    copy.save_game(&saved);
    assert_eq!(shelf.list("").unwrap().len(), 5);
    for name in shelf.list("").unwrap() {
        assert_eq!(
            shelf.read(&name).unwrap().unwrap(),
            fs::read_to_string(samples.join(name)).unwrap()
        );
    }
}

#[test]
fn an_unreadable_save_is_kept_told_once_and_stepped_round() {
    let damaged = Trouble::Damaged("current.json".into());
    let good =
        serde_json::to_string(&Versioned { version: 1, content: Session::default() }).unwrap();
    for (bytes, trouble) in [
        (&b""[..], &damaged),
        (b"\xff\xfe\0", &damaged),
        (&good.as_bytes()[..30], &damaged),
        (good.replace("vanishing:", "vanishing: a1 a1").as_bytes(), &damaged),
        (good.replace("\"cursor\":0", "\"cursor\":1").as_bytes(), &damaged),
        (b"{\"version\":2,\"shape\":[]}", &Trouble::Newer("current.json".into())),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("current.json"), bytes).unwrap();
        let mut store = store_in(folder.path());
        assert_eq!(store.load::<Session>(), None);
        store.save(&finished(Lineup::default()));
        assert_eq!(store.take_troubles(), std::slice::from_ref(trouble));
        assert_eq!(fs::read(folder.path().join("current.json")).unwrap(), bytes);

        let mut next_launch = store_in(folder.path());
        assert_eq!(next_launch.load(), Some(finished(Lineup::default())));
        assert_eq!(next_launch.take_troubles(), []);
    }
}

#[test]
fn full_storage_keeps_the_last_good_save_and_the_score_in_memory() {
    let shelf = Shelf::default();
    let (mut store, mut scores) = (Store::new(shelf.clone()), Scores::default());
    let win = |scores: &mut Scores| {
        scores.add(Lineup::default(), Rules::VANISHING, crate::rules::Status::Won(Side::X))
    };
    let wins = |scores: &Scores| scores.of(Lineup::default(), Rules::VANISHING).wins;
    store.update(&mut scores, win);
    shelf.set_full(true);
    store.update(&mut scores, win);
    assert_eq!(store.take_troubles(), [Trouble::CannotSave]);
    store.update(&mut scores, win);
    assert_eq!(
        (store.take_troubles(), wins(&scores), wins(&store.load().unwrap())),
        (vec![], 3, 1)
    );
    shelf.set_full(false);
    store.update(&mut scores, win);
    assert_eq!(wins(&store.load().unwrap()), 4);
}

#[test]
fn a_folder_that_cannot_be_made_is_one_trouble() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for mut store in [store_in(&file.path().join("below")), Store::new(Folder(None))] {
        assert_eq!((store.load::<Session>(), store.game_names()), (None, vec![]));
        store.save(&Session::default());
        store.save(&Settings::default());
        assert_eq!(store.take_troubles(), [Trouble::CannotSave]);
    }
}

#[test]
fn two_windows_lose_no_games_and_a_reader_never_sees_half_a_write() {
    let folder = tempfile::tempdir().unwrap();
    let now = chrono::Utc::now();
    std::thread::scope(|scope| {
        for window in 0..2 {
            let mut store = store_in(folder.path());
            scope.spawn(move || {
                for number in 0..25 {
                    store.save_game(&SavedGame::new(
                        finished(Lineup::default()),
                        now,
                        window * 100 + number,
                    ));
                    store.save(&finished(Lineup::default()));
                }
                assert_eq!(store.take_troubles(), []);
            });
        }
    });
    fs::write(folder.path().join("games/0-broken.json"), "{").unwrap();
    let store = store_in(folder.path());
    let (good, bad): (Vec<_>, Vec<_>) =
        store.game_names().iter().map(|name| store.load_game(name)).partition(Result::is_ok);
    assert_eq!((good.len(), bad.len()), (50, 1));
}

#[test]
fn results_count_only_first_finishes_of_a_person_against_the_computer() {
    let watched = Lineup { players: [Player::Computer(Opponent::Club); 2], first_plays: Side::X };
    let mut replayed = finished(Lineup::default());
    replayed.endings.insert(0, game("a2 a1 b2 b1 c2"));
    let mut results = Results::default();
    for session in [
        Session { helped: true, ..finished(Lineup::default()) },
        finished(Lineup::default().swapped()),
        Session { imported: true, ..finished(Lineup::default()) },
        finished(watched),
        finished(Lineup::TWO_PEOPLE),
        replayed,
    ] {
        results.add(&session);
    }
    let casual = results.0[&Opponent::Casual];
    assert_eq!(
        (results.0.len(), casual.tally.wins, casual.tally.losses, casual.helped_wins),
        (1, 1, 1, 1)
    );
}

#[test]
fn puzzles_lengthen_with_solves_and_shorten_with_misses() {
    let mut progress = Progress::default();
    (0..3).for_each(|_| progress.solve_puzzle());
    assert_eq!((progress.puzzle_length(), progress.streak), (3, 3));
    progress.miss_puzzle();
    assert_eq!((progress.puzzle_length(), progress.streak, progress.best_streak), (2, 0, 3));
    (0..500).for_each(|_| progress.solve_puzzle());
    assert!((8..=9).contains(&progress.puzzle_length()));
}
