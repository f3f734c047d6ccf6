//! The map, its levels, and the daily and extra boards.

use bevy_egui::egui::vec2;
use chrono::NaiveDate;

use super::{coaching::solve, rig::Rig, studying::play_wrong_move};
use crate::{
    ai::{Analysis, Value},
    app::{model::*, sound::Sound, theme::Palette},
    journey::{Chapter, MAP_LEVELS, Stars, daily_board},
    store::{Backend, tests::MemoryStorage},
};

/// A Monday, whose board is the quickest to win.
const MONDAY: NaiveDate = NaiveDate::from_ymd_opt(2027, 3, 1).unwrap();

fn days_later(days: u64) -> NaiveDate {
    MONDAY + chrono::Days::new(days)
}

fn rig_on(date: NaiveDate, storage: &MemoryStorage) -> Rig {
    let mut rig = Rig::with_storage(storage);
    rig.send(LevelRequest::NewDay(date));
    rig.settle();
    rig
}

fn open_level(rig: &mut Rig, id: &str) {
    let map_level = MAP_LEVELS.iter().find(|map_level| map_level.id == id).unwrap();
    rig.send(StudyRequest::Open(StudyLocation::Level(map_level.index())));
    rig.settle();
}

fn stars_of(rig: &Rig, id: &str) -> Stars {
    rig.get::<Saves>()
        .journey()
        .stars
        .of(MAP_LEVELS.iter().find(|map_level| map_level.id == id).unwrap())
}

#[test]
fn a_chapter_is_played_from_the_map_opens_the_next_and_is_celebrated() {
    let mut rig = Rig::new();
    rig.press("Journey");
    assert!(rig.shows("The Pond: locked") && rig.shows("Finish 4 more levels in The Garden"));
    rig.press("The Pond");
    assert!(rig.shows("not open yet") && !rig.stage().has_board());
    rig.press("The Molehill");
    let theme = rig.get::<Palette>().theme;
    assert_eq!(*rig.get::<Palette>(), Palette::in_chapter(theme, Chapter::Garden));
    for number in 1..=6 {
        solve(&mut rig);
        assert_eq!(rig.shows("The Shore is now open"), number == 4);
        assert_eq!(rig.stage().feat() == Feat::Greatest, number == 6);
        assert!(rig.shows(if number == 6 {
            "You completed The Garden!"
        } else {
            "all three stars"
        }));
        rig.press("Continue");
    }
    assert!(rig.shows("The Daisy: 3 of 3 stars") && rig.shows("The Rock Pool: 0 of 3 stars"));
    assert!(rig.sounds.contains(&Sound::Fanfare) && rig.get::<Saves>().games().count() == 0);
    assert_eq!(rig.get::<Palette>(), Palette::of(theme));
}

#[test]
fn the_map_opens_at_the_level_that_was_played_last_at_any_size() {
    let mut rig = Rig::new();
    open_level(&mut rig, "spider");
    rig.press("Map");
    for size in [vec2(1040.0, 720.0), vec2(320.0, 568.0), vec2(390.0, 844.0)] {
        rig = rig.resized(size);
        let between = rig.button_rect("Today's board").bottom()..size.y - 50.0;
        assert!(between.contains(&rig.button("The Spider").y), "{size}");
    }
}

#[test]
fn a_level_ends_at_the_first_wrong_move_shows_the_reply_and_starts_again_at_one_tap() {
    let mut rig = Rig::new();
    open_level(&mut rig, "crab");
    let start = rig.game();
    rig.place("b3");
    rig.settle();
    play_wrong_move(&mut rig);
    assert!(rig.game().plies() > start.plies() + 3 && rig.shows("Try again"));
    rig.click(rig.centre_of("a2"));
    assert!(rig.game() == start && rig.turn().awaits_person());
    assert_eq!(stars_of(&rig, "crab"), Stars::NONE);
}

#[test]
fn a_hint_comes_in_three_steps_and_costs_two_stars_until_the_level_is_played_again() {
    let mut rig = Rig::new();
    open_level(&mut rig, "rock-pool");
    let start = rig.game();
    rig.press("Hint");
    assert!(rig.shows("Aim at the line a3–b3–c3") && !rig.shows("Play c3"));
    rig.press("Show the cell");
    assert!(rig.shows("Play c3."));
    rig.push_key("H");
    while !rig.game().is_over() {
        rig.step();
    }
    rig.settle();
    assert!(rig.game() == start && stars_of(&rig, "rock-pool") == Stars::NONE);
    solve(&mut rig);
    assert!(rig.shows("You earned one star") && stars_of(&rig, "rock-pool") == Stars::ONE);
    rig.press("Try again");
    solve(&mut rig);
    assert_eq!(stars_of(&rig, "rock-pool"), Stars::THREE);
}

#[test]
fn a_slower_win_earns_two_stars_and_holding_out_is_a_victory() {
    let mut rig = Rig::new();
    open_level(&mut rig, "frog");
    let slower = Analysis::of(&rig.game()).cells_where(|value| matches!(value, Value::Win(7..)));
    rig.send(MoveRequest::Place(slower.first().unwrap()));
    rig.settle();
    solve(&mut rig);
    assert!(
        rig.shows("For the third star, win in 3 moves") && stars_of(&rig, "frog") == Stars::TWO
    );

    open_level(&mut rig, "tower");
    solve(&mut rig);
    assert!(rig.shows("You held out") && stars_of(&rig, "tower") == Stars::THREE);
    assert!(
        matches!(rig.stage().outcome(), Some(Outcome::Victory { .. })) && !rig.game().is_over()
    );
}

#[test]
fn a_daily_counts_its_tries_across_a_restart_and_shares_its_shape_and_a_link_to_itself() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY, &storage);
    assert!(!rig.shows("Today's board"));
    rig.press("Journey");
    rig.press("Today's board");
    play_wrong_move(&mut rig);
    for _ in 0..2 {
        rig = rig_on(MONDAY, &storage);
        rig.press("Today's board");
        solve(&mut rig);
        assert!(rig.shows("Won in 2 tries. Your streak is 1 day in a row."));
    }
    rig.press("Share");
    let Some(PlatformCommand::SendResult(text, link)) = rig.commands.pop() else {
        panic!("nothing was sent")
    };
    let start = daily_board(MONDAY).start;
    assert!(
        text.starts_with("Fleeting, the board of 1 March 2027\n")
            && text.ends_with("\nWon in 2 tries.")
    );
    assert_eq!((text.matches('🟨').count(), &link.game), (start.rules().cells().len(), &start));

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
fn after_midnight_the_new_board_is_offered_and_the_old_one_claims_no_streak() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY, &storage);
    rig.send(StudyRequest::Open(StudyLocation::TodaysBoard));
    rig.send(LevelRequest::NewDay(days_later(3)));
    rig.settle();
    assert!(rig.shows("A new day has begun") && rig.game() == daily_board(MONDAY).start);
    // This is what a reload opens.
    assert_eq!(rig.stage().study_location(), Some(StudyLocation::TodaysBoard));
    solve(&mut rig);
    assert!(rig.shows("Only today's board adds to your streak") && !rig.shows("in a row"));
    rig.press("Today's board");
    assert_eq!(rig.game(), daily_board(days_later(3)).start);
}

#[test]
fn a_board_that_was_won_a_day_early_is_still_offered_on_its_own_day() {
    let storage = MemoryStorage::default();
    let mut rig = rig_on(MONDAY.pred_opt().unwrap(), &storage);
    rig.send(StudyRequest::Open(StudyLocation::BoardOfDay(MONDAY)));
    solve(&mut rig);
    rig = rig_on(MONDAY, &storage);
    assert!(rig.shows("Today's board. A new shape every day"));
    rig.press("Today's board");
    solve(&mut rig);
    assert!(rig.shows("Your streak is 1 day in a row"));
}

#[test]
fn a_returning_player_sees_todays_board_and_the_streak_until_they_play() {
    for size in [vec2(320.0, 568.0), vec2(390.0, 844.0), vec2(1040.0, 720.0)] {
        let storage = MemoryStorage::default();
        storage.write("v2/progress.json", r#"{"version":2,"daily_solved":"2027-02-28"}"#).unwrap();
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
    rig.press("Another board");
    assert!(rig.game().rules() != first.rules() && rig.shows("Easy"));
}
