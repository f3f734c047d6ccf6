//! The daily and extra boards.

use bevy_egui::egui::vec2;
use chrono::NaiveDate;

use super::{coaching::solve, levels::fail, rig::Rig};
use crate::{
    ai::Analysis,
    app::model::*,
    journey::daily_board,
    store::{LocalDay, tests::MemoryStorage},
};

/// A Monday, whose board is the quickest to win.
const MONDAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();

fn days_later(days: u64) -> NaiveDate {
    MONDAY + chrono::Days::new(days)
}

fn set_date(rig: &mut Rig, date: NaiveDate) {
    rig.send(StudyRequest::NewDay(LocalDay { date, ..local_day() }));
    rig.settle();
}

fn rig_on(date: NaiveDate, storage: &MemoryStorage) -> Rig {
    let mut rig = Rig::with_storage(storage);
    set_date(&mut rig, date);
    rig
}

fn play_right_move(rig: &mut Rig) {
    rig.send(MoveRequest::Place(Analysis::of(&rig.game()).suggestion().unwrap()));
    rig.settle();
}

#[test]
fn a_daily_counts_its_tries_across_a_restart_and_shares_its_rows_and_a_link_to_itself() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY, &storage);
    assert!(!rig.shows("Today's board"));
    rig.press("Journey");
    rig.press("Today's board");
    assert!(rig.shows("Try 1 of 6"));
    fail(&mut rig);
    let moves = rig.stage().exercise().unwrap().row().unwrap().moves.into();
    rig = rig_on(MONDAY, &storage);
    rig.press("Today's board");
    solve(&mut rig);
    let won = rig.game();
    rig = rig_on(MONDAY, &storage);
    rig.press("Today's board");
    assert!(rig.game() == won && rig.shows("Won on try 2 of 6. Your streak is 1 day in a row."));
    rig.press("Try again");
    assert!(rig.shows("Your first result: Won on try 2 of 6."));
    rig.press("Share");
    let Some(PlatformCommand::SendResult(text, link)) = rig.commands.pop() else {
        panic!("nothing was sent")
    };
    let start = daily_board(MONDAY).start;
    let rows = format!("{:⬜<moves$}\n🟩🟩🟩⭐", "🟥");
    assert_eq!(text, format!("Fleeting, the board of 1 March 2027\nWon on try 2 of 6.\n{rows}"));
    assert_eq!(link.game, start);

    let mut friend = rig_on(days_later(1), &MemoryStorage::default());
    friend.send(ShareRequest::Pasted(format!(
        "{text}\nhttps://example.org/{} Try it!",
        link.query_and_fragment()
    )));
    assert_eq!(
        (friend.stage().study_location(), friend.game()),
        (Some(StudyLocation::BoardOfDay(MONDAY)), start)
    );
}

#[test]
fn a_row_shows_only_once_its_try_has_ended_and_undo_begins_another_try() {
    let mut rig = rig_on(MONDAY, &MemoryStorage::default());
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    play_right_move(&mut rig);
    let first_reply = rig.game();
    assert!(rig.shows("Try 1 of 6") && !rig.shows("Try 1:"));
    rig.press("Start again");
    assert!(rig.shows("Try 2 of 6") && rig.shows("Try 1: 1 of 1 moves were right."));
    play_right_move(&mut rig);
    assert_eq!(rig.game(), first_reply);
    fail(&mut rig);
    assert!(rig.shows("Try 2: 1 of "));
    rig.press("Undo");
    assert!(rig.shows("Try 3 of 6") && rig.game() == first_reply);
    solve(&mut rig);
    assert!(
        rig.shows("Won on try 3 of 6.") && rig.shows("Try 3: 3 of 3") && rig.shows("two stars")
    );
}

#[test]
fn after_six_tries_the_result_can_be_shared_and_a_later_win_keeps_the_streak() {
    let mut rig = rig_on(MONDAY, &MemoryStorage::default());
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    for _ in 0..6 {
        fail(&mut rig);
        rig.press("Start again");
    }
    assert!(rig.shows("Your tries are used up") && !rig.shows("Try 7"));
    rig.press("Share");
    let Some(PlatformCommand::SendResult(text, _)) = rig.commands.pop() else {
        panic!("nothing was sent")
    };
    assert!(text.contains("Not won in 6 tries.") && text.matches('🟥').count() == 6, "{text}");
    solve(&mut rig);
    assert!(rig.shows("but on try 7. Your streak is 1 day in a row.") && !rig.shows("Try 7:"));
}

#[test]
fn after_midnight_the_new_board_is_offered_and_the_old_one_claims_no_streak() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY, &storage);
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    set_date(&mut rig, days_later(3));
    assert!(rig.shows("A new day has begun") && rig.game() == daily_board(MONDAY).start);
    // This is what a reload opens.
    assert_eq!(rig.stage().study_location(), Some(StudyLocation::TodaysBoard));
    solve(&mut rig);
    assert!(rig.shows("Only today's board adds to your streak") && !rig.shows("in a row"));
    rig.press("Today's board");
    assert_eq!(rig.game(), daily_board(days_later(3)).start);
}

#[test]
fn a_board_begun_before_midnight_survives_a_reload_counts_and_can_be_shared() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY, &storage);
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    play_right_move(&mut rig);
    rig.press("Hint");
    let mut reloaded = rig_on(days_later(1), &storage).resized(vec2(320.0, 568.0));
    reloaded.restore(&rig);
    assert_eq!(reloaded.game(), rig.game());
    solve(&mut reloaded);
    assert!(reloaded.shows("You earned one star"));
    assert!(reloaded.shows("Won on try 1 of 6. A hint was used. Your streak is 1 day in a row."));
    reloaded.press("Share");
    assert!(matches!(reloaded.commands.pop(), Some(PlatformCommand::SendResult(..))));
}

#[test]
fn a_hint_in_an_earlier_try_still_counts_at_the_first_win() {
    let mut rig = rig_on(MONDAY, &MemoryStorage::default());
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    rig.settle();
    rig.press("Hint");
    rig.press("Start again");
    solve(&mut rig);
    assert!(rig.shows("You earned one star") && rig.shows("A hint was used"));
    rig.press("Try again");
    solve(&mut rig);
    assert!(
        rig.shows("all three stars") && rig.shows("Your first result: Won on try 1 of 6. A hint")
    );
}

#[test]
fn tomorrows_board_counts_tomorrow_a_later_one_waits_and_another_years_names_its_year() {
    let storage = MemoryStorage::default();
    let sunday = MONDAY.pred_opt().unwrap();
    let mut rig = rig_on(sunday, &storage);
    let open = |rig: &mut Rig, date| {
        rig.send(StudyRequest::Open(StudyLocation::BoardOfDay(date)));
        rig.settle();
    };
    open(&mut rig, days_later(1));
    assert!(rig.game() == daily_board(sunday).start && rig.shows("opens on 2 March 2027"));
    open(&mut rig, "2026-12-30".parse().unwrap());
    assert!(rig.shows("30 December 2026"));
    open(&mut rig, MONDAY);
    solve(&mut rig);
    assert!(rig.shows("It will count for your streak tomorrow"));
    assert!(rig_on(MONDAY, &storage).shows("Today's board. Won · 1 day in a row"));
}

#[test]
fn a_returning_player_sees_todays_board_and_the_streak_until_they_play() {
    for size in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(1040.0, 720.0)] {
        let storage = MemoryStorage::default();
        storage.write("v2/progress.json", r#"{"version":2,"daily_solved":"2027-02-28"}"#);
        let mut rig = rig_on(MONDAY, &storage).resized(size);
        let board = rig.button_rect("Board");
        assert!(rig.shows("Today's board. 1 day in a row"), "{size}");
        assert!(!rig.button_rect("Today's board").intersects(board));
        rig.keys("5");
        assert!(!rig.shows("Today's board") && rig.button_rect("Board") == board);
    }
}

#[test]
fn the_calendar_opens_a_past_day_and_no_future_one_and_extra_boards_never_repeat() {
    let mut rig = rig_on(days_later(2), &MemoryStorage::default());
    rig.press("Journey");
    rig.press("More boards");
    assert!(rig.shows("3 March: 0 of 3 stars") && !rig.shows("4 March"));
    rig.press("Earlier month");
    rig.press("22 February");
    assert_eq!(rig.game(), daily_board("2027-02-22".parse().unwrap()).start);
    solve(&mut rig);
    rig.press("More boards");
    rig.press("Easy");
    let first = rig.game();
    solve(&mut rig);
    assert!(rig.shows("Nobody could have won faster") && !rig.shows("star"));
    rig.press("Another board");
    assert!(rig.game().rules() != first.rules() && rig.shows("Easy"));
}
