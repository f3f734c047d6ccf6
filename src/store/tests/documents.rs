use std::{fs, path::Path};

use super::*;
use crate::{ai::Opponent, text::Language};

fn tab_in(folder: &Path) -> Tab {
    Tab::with_backend(Folder(Some(folder.into())).into_backend())
}

#[test]
fn an_unreadable_save_is_kept_told_once_and_stepped_round() {
    let damaged = UnusableFile::Damaged("v2/settings.json".into());
    for (bytes, trouble) in [
        (&b""[..], &damaged),
        (b"\xff\xfe\0", &damaged),
        (br#"{"version":2,"volu"#, &damaged),
        (br#"{"version":2,"volume":-1}"#, &damaged),
        (br#"{"version":3,"shape":[]}"#, &UnusableFile::Newer("v2/settings.json".into())),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("v2/settings.json");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        let mut tab = tab_in(folder.path());
        tab.change_settings(|settings| settings.volume = 20);
        assert_eq!(tab.take_unusable_files(), std::slice::from_ref(trouble));
        assert_eq!(fs::read(path).unwrap(), bytes);

        let mut next_launch = tab_in(folder.path());
        assert_eq!(
            (next_launch.settings().volume, next_launch.take_unusable_files()),
            (20, vec![])
        );
    }
}

#[test]
fn a_damaged_game_is_left_untouched_and_play_goes_on_beside_it() {
    for (old, new) in [
        (": b2", ": b2 b2"),
        ("\"cursor\":1", "\"cursor\":2"),
        ("\"version\":2", "\"version\":3"),
        (": b2", ":B2"),
        ("}", ""),
    ] {
        let storage = MemoryStorage::default();
        let mut tab = Tab::on(&storage);
        tab.play("b2");
        let name = format!("v2/games/{}.json", tab.session.id);
        let damaged = storage.texts()[&name].replace(old, new);
        storage.write(&name, &damaged);
        tab.play("a1");
        let next = Tab::on(&storage);
        assert_eq!((&storage.texts()[&name], next.unreadable_games()), (&damaged, 1));
        assert_eq!(next.session, tab.session);
    }
}

#[test]
fn a_change_that_waited_is_made_to_what_another_window_has_saved_since() {
    let storage = MemoryStorage::default();
    let [mut first, mut second] = [Tab::on(&storage), Tab::on(&storage)];
    storage.set_full(true);
    first.change_settings(|settings| settings.hints = true);
    first.change_progress(solve_in_run);
    assert!(first.cannot_save() && first.settings().hints);
    storage.set_full(false);
    second.change_settings(|settings| settings.language = Some(Language::Simplified));
    second.change_progress(solve_in_run);
    first.read_all_games();
    let saved = storage.as_seen_by_new_window();
    assert_eq!(
        (saved.settings().hints, saved.settings().language),
        (true, Some(Language::Simplified))
    );
    assert_eq!((saved.progress().best_run, first.cannot_save()), (2, false));
}

#[test]
fn a_folder_that_cannot_be_made_leaves_everything_waiting() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut tab = tab_in(&file.path().join("below"));
    tab.play(X_WINS);
    assert_eq!(
        (tab.cannot_save(), tab.running_score(), tab.take_unusable_files()),
        (true, [1, 0, 0], vec![])
    );
}

#[test]
fn two_windows_at_once_lose_nothing_of_each_others() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut tab = tab_in(folder.path());
                for _ in 0..10 {
                    tab.start(Lineup::default());
                    tab.play(X_WINS);
                    tab.change_progress(solve_in_run);
                }
            });
        }
    });
    let tab = tab_in(folder.path());
    assert_eq!(
        (tab.running_score(), tab.progress().best_run, tab.unreadable_games()),
        ([20, 0, 0], 20, 0)
    );
}

#[test]
fn what_a_crash_left_half_written_is_swept_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    tab_in(folder.path()).play("b2");
    let files = [
        ("v2/games/.tmpAb3dEf", false),
        ("v2/.tmpAb3dEf", false),
        ("v2/notes", true),
        (".tmpAb3dEf", true),
    ];
    for (name, _) in files {
        fs::File::create(folder.path().join(name)).unwrap();
    }
    tab_in(folder.path());
    for (name, stays) in files {
        assert_eq!(folder.path().join(name).exists(), stays, "{name}");
    }
}

#[test]
fn results_count_only_a_persons_own_games_against_others() {
    let mut tab = Tab::on(&MemoryStorage::default());
    let watched = Lineup { seats: [Seat::Computer(Opponent::Club); 2], ..Lineup::default() };
    for lineup in [Lineup::default().swapped(), watched, Lineup::TWO_PEOPLE, Lineup::default()] {
        tab.start(lineup);
        tab.change(Session::mark_as_helped);
        tab.play(X_WINS);
    }
    tab.open("a3 a2 b3 b2 c3");
    let count = |ending| tab.ladder().count(Opponent::Gentle, ending);
    assert_eq!((tab.ladder().games(), count(Ending::WonWithHelp), count(Ending::Lost)), (2, 1, 1));
}

#[test]
fn saved_puzzle_streaks_are_kept() {
    let saved = serde_json::json!({
        "lessons": [], "defences": {}, "beat_perfect": false, "daily_solved": null,
        "rating": 20, "streak": 4, "best_streak": 6,
        "puzzle_choice": { "collection": "vanishing", "length": 9 },
        "waiting_puzzle": { "seed": 5, "earned_length": 8 },
    });
    let progress: Progress = serde_json::from_value(saved).unwrap();
    let saved_again = serde_json::to_value(&progress).unwrap();
    assert_eq!([&saved_again["streak"], &saved_again["best_streak"]], [4, 6]);
}

#[test]
fn a_read_that_fails_is_tried_again_and_no_second_file_is_made() {
    for blocked in ["progress.json", "settings.json", "v2/games/", "v2/games", "v2/"] {
        let storage = MemoryStorage::default();
        let mut earlier = Tab::on(&storage);
        earlier.play(X_WINS);
        earlier.start(Lineup::default());
        earlier.change_progress(solve_in_run);
        earlier.change_settings(|settings| settings.volume = 20);

        storage.block_reads_of(Some(blocked));
        let mut tab = Tab::on(&storage);
        tab.change_progress(solve_in_run);
        tab.change_settings(|settings| settings.muted = true);
        assert!(tab.needs_retry(), "{blocked}");
        storage.block_reads_of(None);
        tab.retry();
        tab.wait();

        for store in [&tab.store, &storage.as_seen_by_new_window()] {
            let settings = store.settings();
            assert_eq!(
                (store.progress().best_run, settings.volume, settings.muted, records(store)),
                (2, 20, true, vec![X_WINS.into()]),
                "{blocked}"
            );
        }
        assert!(!tab.needs_retry() && tab.take_unusable_files().is_empty());
        assert!(!storage.texts().keys().any(|name| name.ends_with("-2.json")));
    }
}

#[test]
fn progress_that_went_to_a_second_file_comes_back() {
    let storage = MemoryStorage::default();
    storage.write("v2/progress.json", r#"{"version":2,"best_streak":1,"beat_perfect":true}"#);
    storage.write("v2/progress-2.json", r#"{"version":2,"best_streak":7}"#);
    let tab = Tab::on(&storage);
    assert_eq!((tab.progress().best_streak, tab.has_passed_final_test()), (7, true));
}

#[test]
fn two_computers_have_one_score_in_whichever_order_they_were_chosen() {
    let mut tab = Tab::on(&MemoryStorage::default());
    let watch = |x, o| Lineup { seats: [x, o].map(Seat::Computer), ..Lineup::TWO_PEOPLE };
    let (perfect, expert) = (Opponent::Perfect, Opponent::Expert);
    for lineup in [watch(perfect, expert), watch(perfect, expert), watch(expert, perfect)] {
        tab.start(lineup);
        tab.play(X_WINS);
    }
    assert_eq!(tab.running_score(), [1, 0, 2]);
    let pairing = Pairing::of(&tab.session);
    tab.start(watch(perfect, expert));
    assert_eq!(tab.running_score(), [2, 0, 1]);
    tab.reset_score(pairing);
    assert_eq!(tab.running_score(), [0; 3]);
}

#[test]
fn changes_made_before_any_reply_are_each_applied_once_to_what_another_window_saved() {
    let storage = MemoryStorage::default();
    let mut tabs = [Tab::on(&storage), Tab::on(&storage)];
    tabs[0].change_settings(|settings| settings.muted = true);
    storage.pause();
    for (tab, puzzles) in tabs.iter_mut().zip([3, 2]) {
        for _ in 0..puzzles {
            tab.store.change_progress(solve_in_run);
            tab.start_jobs();
        }
        assert_eq!(tab.progress().best_run, puzzles);
    }
    storage.resume();
    tabs.iter_mut().for_each(|tab| tab.wait());
    let saved = storage.as_seen_by_new_window();
    assert_eq!(saved.progress().best_run, 5);
}

#[test]
fn a_window_opens_and_plays_while_another_holds_the_lock_and_saves_when_it_lets_go() {
    let folder = tempfile::tempdir().unwrap();
    tab_in(folder.path()).play("b2");
    let lock = fs::File::open(folder.path().join("v2/lock")).unwrap();
    lock.lock().unwrap();
    let mut tab = tab_in(folder.path());
    tab.change_without_waiting(|session| session.play(cell("a1"), new_id()).unwrap());
    assert_eq!((records(&tab), tab.is_writing()), (vec!["b2 a1".into()], true));
    assert_eq!(records(&tab_in(folder.path())), ["b2"]);
    drop(lock);
    tab.finish_saving();
    assert_eq!(records(&tab_in(folder.path())), ["b2 a1"]);
}

#[test]
fn a_save_that_an_editor_stored_with_a_byte_order_mark_or_as_utf_16_is_the_same_save() {
    let text = "\u{feff}{\"version\":2,\"volume\":20}\r\n";
    for bytes in [text.into(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))] {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("v2")).unwrap();
        fs::write(folder.path().join("v2/settings.json"), bytes).unwrap();
        tab_in(folder.path()).change_settings(|settings| settings.muted = true);
        let settings = tab_in(folder.path()).settings();
        assert_eq!((settings.volume, settings.muted), (20, true));
    }
}

#[test]
fn storage_that_refuses_everything_has_no_unreadable_games() {
    let storage = MemoryStorage::default();
    storage.block_reads_of(Some(""));
    let mut tab = Tab::on(&storage);
    tab.read_all_games();
    assert_eq!((tab.unreadable_games(), tab.cannot_save()), (0, false));
    tab.play("b2");
    assert_eq!((tab.unreadable_games(), tab.cannot_save()), (0, true));
}
