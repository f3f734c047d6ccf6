//! The link that takes the progress to another device.

use chrono::{DateTime, Datelike, Days, FixedOffset, NaiveDate};
use strum::IntoEnumIterator;

use super::*;
use crate::{
    ai::Opponent,
    coach::lessons::Lesson,
    journey::{FIRST_DAY, MAP_LEVELS, Stars, TryRow},
    rules::tests::game,
};

fn day(date: NaiveDate) -> LocalDay {
    let hours = if (4..=10).contains(&date.month()) { 2 } else { 1 };
    LocalDay { date, utc_offset: FixedOffset::east_opt(hours * 3600).unwrap() }
}

/// A finished game against `opponent`, `minutes` into 2020.
fn finished(opponent: Opponent, is_won: bool, minutes: i64) -> Session {
    let lineup = Lineup::against(opponent);
    let session =
        Session::from_game(new_id(), game(X_WINS), if is_won { lineup } else { lineup.swapped() });
    Session {
        saved_at: DateTime::from_timestamp(1_577_836_800 + 60 * minutes, 0).unwrap(),
        ..session
    }
}

/// Saves with every level finished, every lesson done, 600 games, and this many days, whose results vary at random.
fn fill(store: &mut Store, days: u64) {
    store.change_journey(move |journey| {
        let mut rng = SeededRng::new(1);
        for level in MAP_LEVELS.iter() {
            journey.stars.raise(level.id, Stars::ALL[1 + rng.next_below(3)]);
        }
        for date in (0..days).map(|later| FIRST_DAY + Days::new(later)) {
            for _ in 0..=rng.next_below(6) {
                journey.count_try(date);
                journey.record_row(date, TryRow { moves: 2 + rng.next_below(5) as u8, kept: 1 });
            }
            if rng.next_below(5) == 0 {
                journey.record_help(date);
            }
            if rng.next_below(30) > 0 {
                journey.record_win(date, Stars::ALL[1 + rng.next_below(3)], day(date));
            }
        }
    });
    store.change_progress(|progress| {
        progress.lessons.extend(Lesson::iter());
        progress.best_run = 23;
        for reply in ["a1", "a2", "a3", "b1", "b2"] {
            progress.raise_mastery(&game(&format!("b3 {reply}")), Mastery::Mastered);
        }
    });
    for number in 0..600 {
        let opponent = Opponent::ALL[number % Opponent::ALL.len()];
        store.merge_or_undelete(finished(opponent, number % 3 == 0, 2500 * number as i64));
    }
    store.wait();
}

fn device() -> Tab {
    Tab::on(&MemoryStorage::default())
}

fn read(text: &str) -> Result<ProgressLink, ProgressLinkError> {
    ProgressLink::found_in(text).unwrap()
}

/// Returns whether the link was expected to bring anything.
fn send(from: &Tab, to: &mut Tab) -> bool {
    let link = read(&format!("https://example.org/{}", from.progress_fragment())).unwrap();
    let gains = to.would_gain_from(&link);
    to.import(Arc::unwrap_or_clone(link.into_export())).unwrap();
    gains
}

fn play_gentle(tab: &mut Tab, minutes: std::ops::Range<i64>) {
    minutes.for_each(|minute| tab.merge_or_undelete(finished(Opponent::Gentle, true, minute)));
}

#[test]
fn all_the_stars_and_three_years_arrive_whole_and_a_second_opening_changes_nothing() {
    let (mut old, mut new) = (device(), device());
    let days = 3 * 366;
    fill(&mut old, days);
    // A QR code of version 31, which is 141 squares wide, holds 2,677 capitals and digits.
    assert!(old.progress_fragment().len() < 2600, "{}", old.progress_fragment().len());
    assert!(send(&old, &mut new));

    let today = day(FIRST_DAY + Days::new(days));
    assert_eq!(
        (&new.journey().stars, new.progress(), new.ladder()),
        (&old.journey().stars, old.progress(), old.ladder())
    );
    assert_eq!(new.streaks().current(today), old.streaks().current(today));
    assert_eq!((new.streaks().best(), new.ladder().games()), (old.streaks().best(), 600));
    assert!(new.has_beaten_unaided(Opponent::Club, Rules::VANISHING) && new.games().count() == 0);
    for date in FIRST_DAY.iter_days().take(days as usize) {
        let (sent, arrived) = (old.journey().day(date), new.journey().day(date));
        let rows = if (today.date - date).num_days() <= 3 { sent.rows.clone() } else { Vec::new() };
        assert_eq!(arrived, BoardDay { rows, ..sent }, "{date}");
    }

    let (before, journey) = (new.export(), old.journey().clone());
    assert!(!send(&old, &mut new) && !send(&new, &mut old));
    assert_eq!((new.export(), old.journey(), old.ladder().games()), (before, &journey, 600));
}

#[test]
fn each_game_counts_once_whether_it_comes_by_link_or_by_export() {
    let [mut first, mut second, mut third] = [(); 3].map(|()| device());
    play_gentle(&mut first, 0..5);
    play_gentle(&mut second, 2..5);
    play_gentle(&mut third, 9..11);
    send(&first, &mut second);
    send(&third, &mut second);
    send(&second, &mut first);
    assert_eq!([&first, &second].map(|tab| tab.ladder().wins(Opponent::Gentle)), [10, 10]);

    let deleted = first.games().next().unwrap().id;
    first.delete(deleted);
    second.import(first.export()).unwrap();
    send(&second, &mut first);
    assert_eq!([&first, &second].map(|tab| tab.ladder().games()), [10, 10]);
}

#[test]
fn games_go_on_counting_after_a_link_that_had_room_only_for_totals() {
    let (mut old, mut new) = (device(), device());
    play_gentle(&mut old, 0..150);
    send(&old, &mut new);
    play_gentle(&mut new, 200..207);
    play_gentle(&mut old, 300..302);
    send(&new, &mut old);
    assert_eq!([&old, &new].map(|tab| tab.ladder().games()), [159, 157]);
    new.import(old.export()).unwrap();
    assert_eq!(new.ladder().games(), 159);
}

#[test]
fn a_game_that_is_deleted_between_two_links_still_counts_once() {
    let (mut old, mut new) = (device(), device());
    play_gentle(&mut old, 0..150);
    send(&old, &mut new);
    let latest = old.games().max_by_key(|game| game.saved_at).unwrap().id;
    old.delete(latest);
    send(&old, &mut new);
    assert_eq!([&old, &new].map(|tab| tab.ladder().games()), [150, 150]);
}

#[test]
fn new_games_count_after_a_link_from_a_clock_that_ran_fast() {
    const A_CENTURY: i64 = 100 * 365 * 24 * 60;
    let (mut old, mut new) = (device(), device());
    play_gentle(&mut old, A_CENTURY..A_CENTURY + 150);
    send(&old, &mut new);
    new.merge_or_undelete(Session {
        saved_at: chrono::Utc::now(),
        ..finished(Opponent::Gentle, true, 0)
    });
    assert_eq!(new.ladder().games(), 151);
}

#[test]
fn a_link_that_is_cut_short_or_has_any_character_changed_is_refused() {
    let mut tab = device();
    fill(&mut tab, 10);
    let link = tab.progress_fragment();
    for at in "#progress=".len()..link.len() {
        let changed = if &link[at..=at] == "A" { "B" } else { "A" };
        for damaged in [&link[..at], &format!("{}{changed}{}", &link[..at], &link[at + 1..])] {
            assert_eq!(read(damaged), Err(ProgressLinkError::Damaged), "{damaged}");
        }
    }
}

#[test]
fn a_link_is_read_however_it_was_passed_on() {
    let mut tab = device();
    fill(&mut tab, 10);
    let link = format!("https://example.org/?fbclid=1{}", tab.progress_fragment());
    let lines: Vec<&str> =
        link.as_bytes().chunks(72).map(|line| str::from_utf8(line).unwrap()).collect();
    for text in [
        link.to_lowercase(),
        format!("\u{feff}Here: <{link}>. Bye"),
        format!("{link}\nSent from my phone"),
        format!("进度：{link}，好"),
        link.replace('#', "%23").replace('=', "%3D"),
        lines.join("\r\n") + "\r\nBye",
    ] {
        assert_eq!(read(&text), Ok(read(&link).unwrap()), "{text}");
    }
    assert_eq!(ProgressLink::found_in("https://example.org/#vanishing:b2"), None);
}

#[test]
fn a_link_of_format_1_opens_whole() {
    let link = read(include_str!("../../../tests/saves/progress-link-1.txt")).unwrap();
    let mut source = device();
    fill(&mut source, 10);
    let (journey, progress) = (link.journey(), link.progress());
    assert_eq!(
        (journey.stars.iter().count(), journey.days_won(), progress.best_run),
        (85, source.journey().days_won(), 23)
    );
    assert_eq!((progress, link.ladder()), (source.progress(), source.ladder()));
    assert_eq!(
        journey.day(FIRST_DAY + Days::new(9)),
        source.journey().day(FIRST_DAY + Days::new(9))
    );
}
