//! The stars and the daily boards: in two tabs and on two devices.

use chrono::{FixedOffset, NaiveDate};

use super::*;
use crate::journey::{MAP_LEVELS, Stars};

fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 3, day).unwrap()
}

/// This day of the month, this many hours east of UTC.
fn local(day: u32, hours: i32) -> LocalDay {
    LocalDay { date: date(day), utc_offset: FixedOffset::east_opt(3600 * hours).unwrap() }
}

fn earn(tab: &mut Tab, index: usize, stars: Stars) {
    tab.change_journey(move |journey| journey.stars.raise(MAP_LEVELS[index].id, stars));
}

fn win_day(tab: &mut Tab, day: u32, tries: u16, today: u32) {
    tab.change_journey(move |journey| {
        (0..tries).for_each(|_| journey.count_try(date(day)));
        journey.record_win(date(day), Stars::TWO, local(today, 0));
    });
}

fn first_stars(store: &Store) -> [usize; 3] {
    [0, 1, 2].map(|index| store.journey().stars.of(&MAP_LEVELS[index]).count())
}

#[test]
fn the_best_stars_and_days_of_two_devices_win_in_either_order() {
    let [mut phone, mut laptop] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    earn(&mut phone, 0, Stars::THREE);
    earn(&mut phone, 1, Stars::ONE);
    win_day(&mut phone, 1, 5, 1);
    earn(&mut laptop, 0, Stars::TWO);
    earn(&mut laptop, 1, Stars::TWO);
    win_day(&mut laptop, 1, 2, 2);
    win_day(&mut laptop, 2, 1, 2);

    let [from_phone, from_laptop] = [phone.export(), laptop.export()];
    assert!(phone.missing_from(&from_laptop).has_scores_or_progress);
    phone.import(from_laptop.clone()).unwrap();
    laptop.import(from_phone).unwrap();
    assert_eq!(phone.journey(), laptop.journey());
    assert_eq!((first_stars(&phone), phone.journey().day(date(1)).tries), ([3, 2, 0], 2));
    assert_eq!(phone.streaks().current(local(2, 0)), 2);
    assert!(!phone.missing_from(&from_laptop).has_scores_or_progress);
}

#[test]
fn another_tab_never_wipes_a_star() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [Tab::on(&storage), Tab::on(&storage)];
    earn(&mut one, 0, Stars::THREE);
    earn(&mut other, 0, Stars::ONE);
    earn(&mut other, 2, Stars::TWO);
    assert_eq!(first_stars(&storage.as_seen_by_new_window()), [3, 0, 2]);
}

#[test]
fn the_streak_of_the_daily_puzzle_goes_on_and_a_late_win_does_not_mend_it() {
    let storage = MemoryStorage::default();
    let earlier =
        r#"{"version":2,"daily_solved":"2027-03-01","days":{"2027-03-02":{"is_solved":true}}}"#;
    storage.write("v2/progress.json", earlier);
    let mut tab = Tab::on(&storage);
    win_day(&mut tab, 3, 1, 3);
    assert_eq!([3, 4, 5].map(|today| tab.streaks().current(local(today, 0))), [3, 3, 0]);
    win_day(&mut tab, 4, 1, 5);
    win_day(&mut tab, 5, 1, 5);
    assert!(tab.journey().day(date(4)).is_won() && tab.streaks().current(local(5, 0)) == 1);
}

#[test]
fn the_sample_of_this_format_opens_and_is_written_back_the_same() {
    let sample = include_str!("../../../tests/saves/v2-journey/journey.json");
    let storage = MemoryStorage::default();
    storage.write("v2/journey.json", sample);
    let tab = Tab::on(&storage);
    assert_eq!((first_stars(&tab), tab.streaks().current(local(2, 0))), ([3, 1, 0], 1));
    assert_eq!(format::encode(tab.journey()).trim_end(), sample.trim_end());
}

#[test]
fn a_game_on_a_shape_is_saved_linked_and_exported() {
    let storage = MemoryStorage::default();
    let mut tab = Tab::on(&storage);
    let rules: Rules = "4x4-3-3-a1a4d1d4".parse().unwrap();
    tab.change(|session| *session = Session::new(new_id(), rules, Lineup::TWO_PEOPLE, 0));
    tab.play("b2 c3");
    let [mut by_link, mut by_file] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    by_link.open(&tab.link());
    by_file.import(tab.export()).unwrap();
    for store in [&Tab::on(&storage).store, &by_link.store, &by_file.store] {
        let records: Vec<_> = store.games().map(|game| game.timeline.whole().to_string()).collect();
        assert_eq!(records, ["4x4-3-3-a1a4d1d4: b2 c3"]);
    }
}

#[test]
fn a_board_counts_if_it_is_won_early_or_begun_on_its_date_and_won_after_midnight() {
    for (is_begun_on_time, won_on, counts) in
        [(false, 9, true), (true, 11, true), (false, 11, false), (true, 12, false)]
    {
        let mut tab = Tab::on(&MemoryStorage::default());
        if is_begun_on_time {
            tab.change_journey(|journey| journey.record_beginning_on_time(date(10)));
        }
        win_day(&mut tab, 10, 1, won_on);
        assert_eq!(tab.streaks().current(local(11, 0)), usize::from(counts), "{won_on}");
    }
}

#[test]
fn a_date_that_a_flight_skips_does_not_end_the_streak() {
    let mut tab = Tab::on(&MemoryStorage::default());
    let win = |tab: &mut Tab, day: LocalDay| {
        tab.change_journey(move |journey| journey.record_win(day.date, Stars::ONE, day));
    };
    win(&mut tab, local(1, -8));
    win(&mut tab, local(2, -8));
    let streaks = [local(4, 11), local(4, -5), local(5, 11)].map(|day| tab.streaks().current(day));
    assert_eq!(streaks, [2, 0, 0]);
    win(&mut tab, local(4, 11));
    assert_eq!([local(4, 11), local(5, -8)].map(|day| tab.streaks().current(day)), [3, 3]);
}

#[test]
fn an_import_says_what_it_brought_and_a_star_is_worth_keeping() {
    let [mut phone, mut laptop] = [(); 2].map(|()| Tab::on(&MemoryStorage::default()));
    earn(&mut phone, 0, Stars::THREE);
    win_day(&mut phone, 1, 1, 1);
    assert!(phone.has_something_to_keep() && !laptop.has_something_to_keep());
    earn(&mut laptop, 0, Stars::ONE);
    let mut import = |export| {
        crate::text::Language::English.translate(laptop.import_summary(export).unwrap().phrase())
    };
    assert_eq!(import(phone.export()), "Imported: 2 stars, one daily board.");
    assert_eq!(import(phone.export()), "You already have all of that.");
    phone.play(X_WINS);
    phone.change_progress(solve_in_run);
    phone.change_settings(|settings| settings.muted = true);
    assert_eq!(
        import(phone.export()),
        "Imported: one game, your lessons and puzzles, your settings."
    );
}
