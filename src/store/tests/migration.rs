use std::{fs, path::Path};

use super::*;
use crate::{
    ai::Opponent,
    journey::Stars,
    rules::{DrawnBy, GameResult, Side, WonBy, tests::game},
    text::Language,
};

fn samples(format: &str) -> MemoryStorage {
    fn copy(root: &Path, folder: &Path, storage: &MemoryStorage) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                copy(root, &path, storage);
            } else {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                storage.write(&name, &fs::read_to_string(path).unwrap());
            }
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(format);
    let storage = MemoryStorage::default();
    copy(&root, &root, &storage);
    storage
}

/// A game against Expert in format 1. The sample's game in progress has the seed 7.
fn old_game(moves: &str, seed: u32) -> String {
    let game = game(moves);
    let endings = if game.is_over() { vec![&game] } else { vec![] };
    serde_json::json!({
        "version": 1, "record": game, "cursor": game.plies(), "players": ["person", "expert"], "first_plays": "o",
        "seed": seed, "helped": true, "imported": false, "endings": endings,
    })
    .to_string()
}

fn check_sample_of_format_1(tab: &Tab) {
    let Session { timeline, lineup, seed, helped, .. } = &tab.session;
    assert_eq!(
        (timeline.displayed_game(), timeline.whole()),
        (&game("b3 a1 b2"), &game("b3 a1 b2 b1"))
    );
    assert_eq!((*lineup, *seed, *helped), (Lineup::against(Opponent::Expert).swapped(), 7, true));
    assert_eq!(
        (tab.running_score(), records(tab)),
        ([2, 3, 1], vec![X_WINS.into(), "b3 a1 b2 b1".into()])
    );

    let past = tab.games().find(|session| session.is_over()).unwrap();
    assert_eq!(
        (past.saved_at.timestamp(), past.rules(), past.helped),
        (1_798_185_600, Rules::CLASSIC, true)
    );
    assert_eq!(tab.ladder().count(Opponent::Novice, Ending::WonWithHelp), 1);

    let expected = Settings {
        language: Some(Language::Traditional),
        volume: 40,
        muted: true,
        memory_mode: true,
        hints: true,
        reduced_motion: Some(false),
        ..Settings::default()
    };
    assert_eq!(tab.settings(), expected);
    let mut progress: serde_json::Value =
        serde_json::from_str(&samples("v1").texts()["progress.json"]).unwrap();
    for unused in ["version", "rating"] {
        progress.as_object_mut().unwrap().remove(unused);
    }
    assert_eq!(serde_json::to_value(tab.progress()).unwrap(), progress);
    assert!(tab.has_passed_final_test());
}

#[test]
fn format_1_opens_whole_wherever_its_migration_is_cut_short_and_is_never_changed() {
    for writes in 0..9 {
        let storage = samples("v1");
        let before = storage.texts();
        storage.fail_after(Some(writes));
        check_sample_of_format_1(&Tab::on(&storage));
        storage.fail_after(None);
        check_sample_of_format_1(&Tab::on(&storage));
        assert!(before.iter().all(|(name, text)| storage.texts()[name] == *text));
    }
}

const DONE_FILE: &str = "v2/migrated.json";

#[test]
fn format_1_is_copied_whole_and_is_never_read_again() {
    let storage = samples("v1");
    let old_names = Vec::from_iter(storage.texts().into_keys());
    Tab::on(&storage);
    storage.write("games/2-0.json", &old_game("a2 c2", 8));
    old_names.iter().for_each(|name| storage.remove(name));
    storage.take_written();
    check_sample_of_format_1(&Tab::on(&storage));
    assert_eq!(storage.take_written(), [""; 0]);
}

#[test]
fn a_file_of_format_1_that_could_not_be_read_is_copied_at_the_next_start() {
    for blocked in ["games", "0000002a", "scores.json", "settings.json", "progress.json"] {
        let storage = samples("v1");
        storage.block_reads_of(Some(blocked));
        Tab::on(&storage);
        storage.block_reads_of(None);
        check_sample_of_format_1(&Tab::on(&storage));
    }
}

#[test]
fn a_migration_that_is_made_again_undoes_nothing_that_was_done_since() {
    let storage = samples("v1");
    let mut tab = Tab::on(&storage);
    tab.change(|session| session.timeline.jump(2));
    tab.play("c3");
    tab.change_settings(|settings| *settings = Settings::default());
    let finished = tab.games().find(|session| session.is_over()).unwrap().id;
    tab.delete(finished);
    let before = storage.texts();
    storage.remove(DONE_FILE);
    assert_eq!(records(&Tab::on(&storage)), ["b3 a1 c3"]);
    assert_eq!(storage.texts(), before);
}

#[test]
fn a_game_that_was_copied_before_it_ended_is_listed_and_scored_once() {
    const LOST: &str = "b3 a1 b2 b1 a3 c1";
    for is_copy_finished in [false, true] {
        let storage = samples("v1");
        let mut tab = Tab::on(&storage);
        if is_copy_finished {
            tab.change(|session| session.timeline.jump(4));
            tab.play("a3 c1");
        }
        storage.write("current.json", &old_game(LOST, 7));
        storage.write("games/2-0.json", &old_game(LOST, 7));
        storage.write(
            "scores.json",
            &storage.texts()["scores.json"].replace("\"wins\":2", "\"wins\":3"),
        );
        for _ in 0..2 {
            storage.remove(DONE_FILE);
            let tab = Tab::on(&storage);
            assert_eq!(
                (records(&tab), tab.running_score()),
                (vec![X_WINS.into(), LOST.into()], [3, 3, 1])
            );
        }
    }
}

#[test]
fn the_damaged_files_of_format_1_are_reported_and_the_rest_is_copied() {
    let storage = samples("v1");
    storage.write("settings-2.json", &storage.texts()["settings.json"]);
    for name in ["games/2-0.json", "settings.json", "scores.json"] {
        storage.write(name, "{");
    }
    for damaged in [vec![UnusableFile::Damaged("scores.json".into())], vec![]] {
        let mut tab = Tab::on(&storage);
        assert_eq!((tab.unreadable_games(), tab.take_unusable_files()), (1, damaged));
        assert_eq!((records(&tab).len(), tab.settings().volume), (2, 40));
    }
}

#[test]
fn a_finished_game_in_progress_is_its_copy_and_a_deleted_old_game_stays_deleted() {
    let storage = MemoryStorage::default();
    for name in ["current.json", "games/1-0.json"] {
        storage.write(name, &old_game(X_WINS, 1));
    }
    let mut tab = Tab::on(&storage);
    assert_eq!(
        (records(&tab), tab.session.is_over(), tab.running_score()),
        (vec![X_WINS.into()], true, [0; 3])
    );
    let id = tab.session.id;
    tab.delete(id);
    assert!(records(&Tab::on(&storage)).is_empty());
}

#[test]
fn an_imported_game_in_progress_outlives_a_finished_one_that_began_alike() {
    let storage = MemoryStorage::default();
    let imported = |moves| old_game(moves, 0).replace("\"imported\":false", "\"imported\":true");
    storage.write("games/1-0.json", &imported(X_WINS));
    storage.write("current.json", &imported("a1 c3"));
    assert_eq!(records(&Tab::on(&storage)), [X_WINS, "a1 c3"]);
}

#[test]
fn carried_scores_travel_once_and_can_be_reset() {
    let storage = samples("v1");
    let export = Tab::on(&storage).export();
    let mut elsewhere = Tab::on(&MemoryStorage::default());
    elsewhere.start(Lineup::against(Opponent::Expert));
    for tab in [&mut elsewhere, &mut Tab::on(&storage)] {
        for _ in 0..2 {
            tab.import(export.clone()).unwrap();
            assert_eq!(tab.running_score(), [2, 3, 1]);
        }
        let pairing = Pairing::of(&tab.session);
        tab.reset_score(pairing);
    }
    assert_eq!(Tab::on(&storage).running_score(), [0; 3]);
}

#[test]
fn format_2_opens_whole() {
    let storage = samples("v2");
    let mut tab = Tab::on(&storage);
    assert_eq!((tab.session.lineup, tab.session.sent), (Lineup::with_friend(Side::O), true));
    // Two carried wins, and one deleted; the game that was reset is left out.
    assert_eq!(
        tab.score(Pairing {
            seats: Lineup::against(Opponent::Casual).seats,
            friend: None,
            rules: Rules::VANISHING
        })
        .wins,
        3
    );
    let results: Vec<_> = tab.games().filter_map(|session| session.result).collect();
    let won_by = |by| GameResult::Won { winner: Side::X, by };
    let agreed = GameResult::Drawn { by: DrawnBy::Agreement };
    assert_eq!(
        results,
        [won_by(WonBy::Line), won_by(WonBy::Resignation), won_by(WonBy::Time), agreed]
    );
    assert_eq!(
        (tab.running_score(), tab.unreadable_games(), tab.take_unusable_files()),
        ([1, 1, 1], 0, vec![])
    );

    // Taken elsewhere, they are the same to the byte, so no field was dropped but the unused `rating`.
    let copy = MemoryStorage::default();
    let export = parse(&storage.texts()["export.json"]).unwrap();
    assert_eq!(export, tab.export());
    Tab::on(&copy).import(export).unwrap();
    for (name, text) in copy.texts().into_iter().filter(|(name, _)| name != "v2/scores.json") {
        assert_eq!(text, storage.texts()[&name].replace(r#""rating":4,"#, ""));
    }
}

#[test]
fn what_a_tab_saved_in_local_storage_after_the_move_to_indexed_db_is_merged_in() {
    let old = MemoryStorage::default();
    let mut old_tab = Tab::on(&old);
    old_tab.play("a1 a2");
    old_tab.change_progress(solve_in_run);
    let storage = old.copy();
    Tab::on(&storage).change_journey(|journey| journey.stars.raise("pond", Stars::TWO));
    old_tab.play("b1 b2 c1");
    old_tab.change_progress(solve_in_run);
    old_tab.change_journey(|journey| journey.stars.raise("frog", Stars::THREE));
    old.texts().iter().for_each(|(name, text)| storage.write(&format!("unmerged/{name}"), text));
    for _ in 0..2 {
        let tab = Tab::on(&storage);
        assert_eq!((records(&tab), tab.running_score()), (vec![X_WINS.into()], [1, 0, 0]));
        assert_eq!((tab.journey().stars.total(), tab.progress().best_run), (5, 2));
    }
    let mut set_aside =
        storage.texts().into_iter().filter(|(name, _)| name.starts_with("unmerged/"));
    assert!(set_aside.all(|(_, text)| text.starts_with(r#"{"merged":"#)));
}

#[test]
fn derived_ids_never_change() {
    assert_eq!(
        GameId::derived_from("games/1798185600000-0000002a.json").to_string(),
        "69b539e61a1a"
    );
}
