use super::*;
use crate::{rules::Side, text::Language};

fn player_with_two_games() -> Tab {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.play(X_WINS);
    tab.start(Lineup::default());
    tab.play("b2 a1");
    tab.change_progress(solve_in_run);
    tab.change_settings(|settings| {
        *settings = Settings { volume: 10, language: Some(Language::Simplified), ..*settings }
    });
    tab
}

#[test]
fn importing_merges_and_twice_is_the_same_as_once() {
    let export = player_with_two_games().export();
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    tab.play("a3 a2 b3 b2 c3");
    tab.change_settings(|settings| settings.volume = 90);
    assert_eq!(tab.import(export.clone()), Ok(2));
    let once = storage.texts();
    assert_eq!((tab.import(export), storage.texts()), (Ok(0), once));

    let next = Tab::on(&storage);
    assert_eq!(records(&next), [X_WINS, "a3 a2 b3 b2 c3", "b2 a1"]);
    assert_eq!((next.running_score(), next.progress().best_run), ([2, 0, 0], 1));
    assert_eq!(
        (next.settings().volume, next.settings().language),
        (90, Some(Language::Simplified))
    );
}

#[test]
fn games_with_special_cells_come_back_whole_from_the_saves_and_from_an_export() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    let rules = crate::rules::special_tests::EVERY_KIND;
    for moves in ["b2 a2 c2", "a1 b3 c3 a2"] {
        tab.session = Session::new(new_id(), rules.parse().unwrap(), Lineup::default(), 0);
        tab.play(moves);
    }
    let mut elsewhere = Tab::on(&MemoryStorage::default());
    assert_eq!(elsewhere.import(parse(tab.export().text()).unwrap()), Ok(2));
    let expected = [format!("{rules}: a1 b3 c3 a2"), format!("{rules}: b2 a2 c2")];
    for tab in [Tab::on(&storage), elsewhere] {
        let mut saved =
            Vec::from_iter(tab.games().map(|session| session.timeline.whole().to_string()));
        saved.sort();
        assert_eq!(saved, expected);
    }
}

#[test]
fn an_import_moves_games_on_and_brings_back_deleted_ones_but_never_undoes_a_move() {
    let mut tab = player_with_two_games();
    let earlier = tab.export();
    tab.play("c3");
    let finished = tab.games().find(|session| session.is_over()).unwrap().id;
    tab.delete(finished);
    let later = tab.export();
    assert_eq!((tab.import(earlier.clone()), tab.running_score()), (Ok(1), [1, 0, 0]));
    assert_eq!(records(&tab), [X_WINS, "b2 a1 c3"]);

    let mut elsewhere = Tab::on(&MemoryStorage::default());
    assert_eq!((elsewhere.import(earlier), elsewhere.import(later)), (Ok(2), Ok(1)));
    assert_eq!(records(&elsewhere), records(&tab));
}

#[test]
fn a_bad_file_is_refused_whole_with_its_cause_and_its_game() {
    let mut tab = Tab::on(&MemoryStorage::default());
    tab.play(X_WINS);
    let good = tab.export().text();
    let bad_game = format!("game 1 in the file (id {}) is damaged: ", tab.session.id);
    assert!(parse(format!("\u{feff}{good}\r\n")).is_ok());
    for (bytes, cause) in [
        (&b""[..], "is not one that Fleeting exported"),
        (b"\xff\xd8\xff", "is not one that Fleeting exported"),
        (br#"{"version":2}"#, "is not one that Fleeting exported"),
        ("[".repeat(100_000).as_bytes(), "is not one that Fleeting exported"),
        (&good.as_bytes()[..good.len() / 2], "ends too soon"),
        (good.replace("\"seed\":", "\nseed:").as_bytes(), "at line 2, column 1"),
        (good.replace("a1 a2", "a1 a1").as_bytes(), &format!("{bad_game}O's move 1, a1")),
        (
            good.replace("\"winner\":\"x", "\"winner\":\"o").as_bytes(),
            &format!("{bad_game}its result"),
        ),
        (
            good.replace("\"seed\"", "\"sed\"").as_bytes(),
            &format!("{bad_game}missing field `seed`"),
        ),
        (good.replace("\"volume\":70", "\"volume\":700").as_bytes(), "the “settings” part"),
        (good.replace("\"version\":2", "\"version\":3").as_bytes(), "a newer version"),
        (good.replace("\"games\":[", "\"games\":[{\"\":0},").as_bytes(), "game 1 in the file"),
        (
            good.replace("\"seed\"", &format!("\"{}\":0,\"seed\"", "x".repeat(1 << 18))).as_bytes(),
            "too long",
        ),
    ] {
        let message = Language::English.translate(parse(bytes).unwrap_err().phrase());
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(Export::read(good.as_bytes(), Export::LARGEST + 1), Err(ImportError::TooLarge));
    assert_eq!(Export::read(std::io::repeat(b'x'), 0), Err(ImportError::NotAnExport));
}

#[test]
fn an_export_that_a_windows_shell_saved_as_utf_16_is_the_same_export() {
    let export = player_with_two_games().export();
    let text = format!("\u{feff}{}", export.text());
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(utf_16), Ok(export));
}

#[test]
fn an_import_that_does_not_fit_removes_nothing_that_a_second_import_has_confirmed() {
    let export = Arc::new(export_of_many_games());
    let storage = MemoryStorage::default();
    let [mut first, mut second] = [Tab::on(&storage), Tab::on(&storage)];
    let mut importer = Importer::new(&mut first, Arc::clone(&export));
    first.wait();
    importer.step(&mut first);
    first.wait();
    let some_games = Export { games: export.games[..10].into(), ..(*export).clone() };
    assert_eq!(second.import(some_games), Ok(0));

    let before = storage.texts();
    storage.set_full(true);
    assert_eq!(importer.run(&mut first, drop), Err(ImportError::NoRoom));
    assert_eq!(storage.texts(), before);
    storage.set_full(false);
    first.import((*export).clone()).unwrap();
    assert_eq!(storage.as_seen_by_new_window().games().count(), 600);
}

fn export_of_many_games() -> Export {
    let mut source = Tab::on(&MemoryStorage::default());
    for _ in 0..600 {
        let game = crate::rules::tests::game(X_WINS);
        source.store.merge_or_undelete(Session::from_game(new_id(), game, Lineup::default()));
    }
    source.export()
}

#[test]
fn a_damaged_save_is_left_out_of_exports_only_until_an_import_restores_it() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    tab.play(X_WINS);
    tab.change_journey(|journey| journey.stars.raise("pond", crate::journey::Stars::TWO));
    let backup = tab.export();
    let game = format!("v2/games/{}.json", tab.session.id);
    let damaged = [game.as_str(), "v2/scores.json", "v2/journey.json"];
    damaged.iter().for_each(|name| storage.write(name, "{"));
    assert_eq!(storage.as_seen_by_new_window().export().1.left_out, damaged);
    Tab::on(&storage).import(backup).unwrap();
    let expected = ExportSummary { games: 1, left_out: Vec::new() };
    assert_eq!(storage.as_seen_by_new_window().export().1, expected);
}

#[test]
fn a_shared_copy_never_changes_the_game_that_it_came_from() {
    for (moves, score) in [(X_WINS, [1, 0, 0]), ("a1 a2 b1", [0; 3])] {
        let [mut first, mut second] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
        first.play(moves);
        second.open(&first.link());
        for ply in [0, 1, 2, 1, 0, 2, 1, usize::MAX] {
            second.change(|session| session.timeline.jump(ply));
        }
        assert_eq!(first.import(second.export()), Ok(0));
        assert_eq!(second.import(first.export()), Ok(1));
        for tab in [&first, &second] {
            assert_eq!(
                (tab.session.lineup, tab.session.counting, tab.running_score(), records(tab)),
                (Lineup::default(), Counting::Scores, score, vec![moves.into()])
            );
        }
    }
}

#[test]
fn moves_played_in_a_shared_copy_do_not_finish_a_game_against_the_computer() {
    let [mut first, mut second] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    first.play("a1 a2 b1 b2");
    second.open(&first.link());
    second.play("c1");
    first.import(second.export()).unwrap();
    assert_eq!(records(&first), ["a1 a2 b1 b2", X_WINS]);
    assert_eq!((first.session.is_over(), first.running_score()), (false, [0; 3]));
}

#[test]
fn a_game_that_ended_differently_on_two_devices_keeps_both_results() {
    let [mut first, mut second] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    first.play("a1 a2 b1 b2");
    second.import(first.export()).unwrap();
    second.change(|session| session.clone_from(&first.session));
    first.play("c1");
    second.play("c3 c2");
    for _ in 0..2 {
        first.import(second.export()).unwrap();
        second.import(first.export()).unwrap();
        for tab in [&first, &second] {
            assert_eq!((tab.running_score(), tab.games().count()), ([1, 0, 1], 2));
        }
    }
}

#[test]
fn importing_a_friends_export_does_not_change_your_side_of_your_game_with_them() {
    let [mut host, mut guest] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    host.start(Lineup::with_friend(Side::X));
    host.play("b2");
    guest.open(&host.link());
    guest.play("a1");
    host.import(guest.export()).unwrap();
    assert_eq!(
        (host.open(&guest.link()), host.session.lineup.first_plays),
        (Arrival::Continued, Side::X)
    );
}

#[test]
fn an_import_never_lowers_the_best_run_or_undoes_a_choice_of_setting() {
    let [mut expert, mut beginner] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    (0..9).for_each(|_| expert.change_progress(solve_in_run));
    expert.change_settings(|settings| settings.muted = true);
    beginner.change_progress(solve_in_run);
    expert.import(beginner.export()).unwrap();
    beginner.import(expert.export()).unwrap();
    assert_eq!((beginner.progress().best_run, beginner.settings().muted), (9, true));

    beginner.change_settings(|settings| settings.muted = false);
    beginner.import(expert.export()).unwrap();
    assert!(!beginner.settings().muted);
}

#[test]
fn an_export_names_what_it_had_to_leave_out() {
    let storage = MemoryStorage::default();
    Tab::on(&storage).play(X_WINS);
    storage.write("v2/games/000000000001.json", "{");
    storage.block_reads_of(Some("progress"));
    let (_, summary) = Store::open_and_wait(storage.clone()).export();
    assert_eq!(
        Language::English.translate(summary.phrase("all.json")),
        "Exported one game, with your scores, progress and settings, to all.json. Some saves could not be \
         read, so the file lacks some of your games, your lessons and puzzles."
    );
    storage.block_reads_of(Some("v2/games"));
    assert!(Store::open_and_wait(storage).export().1.left_out.contains(&"v2/games".into()));
}

#[test]
fn a_device_misses_nothing_from_its_own_earlier_export_and_everything_from_anothers() {
    let mut tab = player_with_two_games();
    let earlier = tab.export();
    tab.play("c3");
    let finished = tab.games().find(|session| session.is_over()).unwrap().id;
    tab.delete(finished);
    tab.change_progress(solve_in_run);
    assert_eq!(tab.missing_from(&earlier), Missing::default());
    let expected = Missing { games: 2, has_scores_or_progress: true };
    assert_eq!(Tab::on(&MemoryStorage::default()).missing_from(&earlier), expected);
}

#[test]
fn a_large_import_that_is_cut_short_is_completed_by_the_next() {
    let export = export_of_many_games();
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    let mut importer = Importer::new(&mut tab, Arc::new(export.clone()));
    tab.wait();
    assert_eq!(importer.step(&mut tab), None);
    tab.finish_saving();
    let games_done = (importer.fraction_done() * 600.0).round() as usize;
    let mut tab = Tab::on(&storage);
    assert!((1..600).contains(&games_done) && tab.games().count() == games_done);
    assert_eq!((tab.import(export), tab.running_score()), (Ok(600 - games_done), [600, 0, 0]));
}
