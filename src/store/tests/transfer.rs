use super::*;
use crate::text::Language;

fn player_with_two_games() -> Tab {
    let mut tab = Tab::on(&Shelf::default());
    tab.play(X_WINS);
    tab.start(Lineup::default());
    tab.play("b2 a1");
    tab.change_progress(solve_a_puzzle);
    tab.change_settings(|settings| {
        *settings = Settings { volume: 10, language: Some(Language::Simplified), ..*settings }
    });
    tab
}

#[test]
fn importing_merges_and_twice_is_the_same_as_once() {
    let export = Export::read(player_with_two_games().export().text().as_bytes()).unwrap();
    let shelf = Shelf::default();
    let mut tab = Tab::on(&shelf);
    tab.play("a3 a2 b3 b2 c3");
    tab.change_settings(|settings| settings.volume = 90);
    assert_eq!(tab.import(export.clone()), Ok(2));
    let once = shelf.texts();
    assert_eq!((tab.import(export), shelf.texts()), (Ok(0), once));

    let next = Tab::on(&shelf);
    assert_eq!(records(&next), [X_WINS, "a3 a2 b3 b2 c3", "b2 a1"]);
    assert_eq!((next.running_score(), next.progress().best_streak), ([2, 0, 0], 1));
    assert_eq!(
        (next.settings().volume, next.settings().language),
        (90, Some(Language::Simplified))
    );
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

    let mut elsewhere = Tab::on(&Shelf::default());
    assert_eq!((elsewhere.import(earlier), elsewhere.import(later)), (Ok(2), Ok(1)));
    assert_eq!(records(&elsewhere), records(&tab));
}

#[test]
fn a_bad_file_is_refused_whole_with_its_reason() {
    let good = player_with_two_games().export().text();
    assert!(Export::read(format!("\u{feff}{good}\r\n").as_bytes()).is_ok());
    for (bytes, error) in [
        (&b""[..], ImportError::NotAnExport),
        (b"\xff\xd8\xff", ImportError::NotAnExport),
        (br#"{"version":2}"#, ImportError::NotAnExport),
        (&good.as_bytes()[..good.len() / 2], ImportError::NotAnExport),
        (good.replace("b2 a1", "b2 b2").as_bytes(), ImportError::NotAnExport),
        (good.replace(r#""winner":"x""#, r#""winner":"o""#).as_bytes(), ImportError::NotAnExport),
        ("[".repeat(100_000).as_bytes(), ImportError::NotAnExport),
        (good.replace("\"version\":2", "\"version\":3").as_bytes(), ImportError::Newer),
        (&vec![b' '; Export::LARGEST + 1], ImportError::TooLarge),
    ] {
        assert_eq!(Export::read(bytes), Err(error));
    }
}

#[test]
fn an_import_that_does_not_fit_changes_nothing() {
    let shelf = Shelf::default();
    let mut tab = Tab::on(&shelf);
    tab.play("c3");
    let before = shelf.texts();
    shelf.fail_after(Some(1));
    assert_eq!(tab.import(player_with_two_games().export()), Err(ImportError::NoRoom));
    assert_eq!((shelf.texts(), records(&tab), tab.is_behind()), (before, vec!["c3".into()], false));
}
