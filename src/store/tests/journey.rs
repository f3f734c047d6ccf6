//! The stars and the daily boards: in two tabs, on two devices, and beside an earlier version.

use chrono::NaiveDate;

use super::*;
use crate::journey::{MAP_LEVELS, Stars};

fn date(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 3, day).unwrap()
}

fn earn(tab: &mut Tab, index: usize, stars: Stars) {
    tab.change_journey(move |journey| journey.stars.raise(MAP_LEVELS[index].id, stars));
}

fn win_day(tab: &mut Tab, day: u32, tries: u16, today: u32) {
    tab.change_journey(move |journey| {
        (0..tries).for_each(|_| journey.count_try(date(day)));
        journey.record_win(date(day), Stars::TWO, date(today));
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
    assert_eq!(phone.daily_streak(date(2)), 2);
    assert!(!phone.missing_from(&from_laptop).has_scores_or_progress);
}

#[test]
fn neither_another_tab_nor_one_of_an_earlier_version_wipes_a_star() {
    let storage = MemoryStorage::default();
    let [mut one, mut other] = [Tab::on(&storage), Tab::on(&storage)];
    earn(&mut one, 0, Stars::THREE);
    earn(&mut other, 0, Stars::ONE);
    earn(&mut other, 2, Stars::TWO);
    // An earlier version rewrites the whole of this file, with only the fields that it knows.
    storage.write("v2/progress.json", r#"{"version":2,"lessons":["loop"]}"#).unwrap();
    assert_eq!(first_stars(&storage.as_seen_by_new_window()), [3, 0, 2]);
}

#[test]
fn the_streak_of_the_daily_puzzle_goes_on_and_a_late_win_does_not_mend_it() {
    let storage = MemoryStorage::default();
    let earlier =
        r#"{"version":2,"daily_solved":"2027-03-01","days":{"2027-03-02":{"is_solved":true}}}"#;
    storage.write("v2/progress.json", earlier).unwrap();
    let mut tab = Tab::on(&storage);
    win_day(&mut tab, 3, 1, 3);
    assert_eq!([3, 4, 5].map(|today| tab.daily_streak(date(today))), [3, 3, 0]);
    win_day(&mut tab, 4, 1, 5);
    win_day(&mut tab, 5, 1, 5);
    assert!(tab.journey().day(date(4)).is_won() && tab.daily_streak(date(5)) == 1);
}

#[test]
fn the_sample_of_this_format_opens_and_is_written_back_the_same() {
    let sample = include_str!("../../../tests/saves/v2-journey/journey.json");
    let storage = MemoryStorage::default();
    storage.write("v2/journey.json", sample).unwrap();
    let tab = Tab::on(&storage);
    assert_eq!((first_stars(&tab), tab.daily_streak(date(2))), ([3, 1, 0], 1));
    assert_eq!(storage::encode(tab.journey()).trim_end(), sample.trim_end());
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
