//! The progress in as few bytes as will hold it. Links that have been sent must go on opening, so a change to
//! these fields or to their order needs a new format.

use std::collections::BTreeMap;

use chrono::{Datelike, FixedOffset, NaiveDate, Utc};
use miniz_oxide::{deflate::compress_to_vec, inflate::decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    journey::{EarnedStars, MAP_LEVELS, Stars, TryRow},
    play::GameId,
    store::{
        BoardDay, Export, JourneyProgress, Mergeable, Progress, Store, ladder::LinkedResults,
        scores::Scores,
    },
};

/// This many of the latest days keep the rows of their tries. For three years of days, the rows alone would fill
/// the largest QR code.
const DAYS_WITH_ROWS: usize = 3;

/// A real code unpacks to a few kilobytes.
const LARGEST_UNPACKED: usize = 256 << 10;
const BEST_COMPRESSION: u8 = 10;

pub fn compress(value: &impl Serialize) -> Vec<u8> {
    let bytes = postcard::to_allocvec(value).expect("every list has a known length");
    compress_to_vec(&bytes, BEST_COMPRESSION)
}

pub fn decompress<T: DeserializeOwned>(compressed: &[u8]) -> Option<T> {
    postcard::from_bytes(&decompress_to_vec_with_limit(compressed, LARGEST_UNPACKED).ok()?).ok()
}

/// Like values stand together, in columns, because they compress best that way.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    /// The [`level_key`] of each level that has stars, and those stars.
    levels: Vec<[u8; 2]>,
    stars: Vec<Stars>,
    made_stars: EarnedStars,
    /// For each day, how long it came after the one before, and its time zone.
    gaps: Vec<i32>,
    utc_offsets: Vec<Option<i32>>,
    /// The [`pack_day`] of each day. They are most of a long history, and take less room compressed on their own.
    compressed_results: Vec<u8>,
    /// The rows of the latest days, from the last one backwards.
    rows: Vec<Vec<TryRow>>,
    /// Whether each of those was begun on time.
    were_begun_on_time: Vec<bool>,
    ladder: LinkedResults,
    /// The lessons and the puzzles, as `progress.json` has them.
    progress: String,
}

/// A hash of a level's id, which is shorter than the id and does not depend on the order of the levels.
fn level_key(id: &str) -> [u8; 2] {
    (GameId::derived_from(id).as_seed() as u16).to_be_bytes()
}

/// A day with up to seven tries takes one byte.
fn pack_day(day: &BoardDay) -> u32 {
    u32::from(day.tries) << 4
        | (day.stars.count() as u32) << 2
        | u32::from(day.had_help) << 1
        | u32::from(day.is_on_time)
}

fn unpack_day(bits: u32, utc_offset: Option<i32>) -> Option<BoardDay> {
    Some(BoardDay {
        tries: (bits >> 4).try_into().ok()?,
        stars: Stars::ALL[bits as usize >> 2 & 3],
        had_help: bits & 2 != 0,
        is_on_time: bits & 1 != 0,
        utc_offset: utc_offset.filter(|&seconds| FixedOffset::east_opt(seconds).is_some()),
        ..BoardDay::default()
    })
}

impl Packed {
    pub fn of(store: &Store, named_results: usize) -> Self {
        let JourneyProgress { stars, made_stars, days, .. } = store.journey();
        let (levels, stars) = stars.iter().map(|(id, stars)| (level_key(id), stars)).unzip();
        let numbers = days.keys().map(NaiveDate::num_days_from_ce);
        let gaps =
            numbers.clone().zip([0].into_iter().chain(numbers)).map(|(day, before)| day - before);
        let latest = days.values().rev().take(DAYS_WITH_ROWS);
        // Merging leaves out whatever belongs to one device, such as a run that is under way.
        let mut progress = Progress::default();
        progress.merge(store.progress());
        Self {
            levels,
            stars,
            made_stars: made_stars.clone(),
            gaps: gaps.collect(),
            compressed_results: compress(&Vec::from_iter(days.values().map(pack_day))),
            utc_offsets: days.values().map(|day| day.utc_offset).collect(),
            rows: latest.clone().map(|day| day.rows.clone()).collect(),
            were_begun_on_time: latest.map(|day| day.is_begun_on_time).collect(),
            ladder: store.results_for_link(named_results),
            progress: serde_json::to_string(&progress).expect("the progress has text for keys"),
        }
    }

    pub fn unpack(self) -> Option<Export> {
        let mut journey = JourneyProgress { made_stars: self.made_stars, ..Default::default() };
        let stars_by_key: BTreeMap<_, _> = self.levels.into_iter().zip(self.stars).collect();
        for level in MAP_LEVELS.iter() {
            if let Some(&stars) = stars_by_key.get(&level_key(level.id)) {
                journey.stars.raise(level.id, stars);
            }
        }
        let results: Vec<u32> = decompress(&self.compressed_results)?;
        let mut number = 0_i32;
        for ((gap, bits), utc_offset) in self.gaps.into_iter().zip(results).zip(self.utc_offsets) {
            number = number.checked_add(gap)?;
            journey.days.insert(
                NaiveDate::from_num_days_from_ce_opt(number)?,
                unpack_day(bits, utc_offset)?,
            );
        }
        let details = self.rows.into_iter().zip(self.were_begun_on_time);
        for (day, details) in journey.days.values_mut().rev().zip(details) {
            (day.rows, day.is_begun_on_time) = details;
        }
        Some(Export {
            scores: Scores::with_only(self.ladder.checked(Utc::now())?),
            progress: serde_json::from_str(&self.progress).ok()?,
            journey,
            ..Export::default()
        })
    }
}

#[test]
fn no_two_levels_have_the_same_key() {
    let keys: std::collections::BTreeSet<_> =
        MAP_LEVELS.iter().map(|level| level_key(level.id)).collect();
    assert_eq!(keys.len(), MAP_LEVELS.len());
}

#[test]
fn a_crafted_code_is_refused_if_it_unpacks_too_far_or_has_an_impossible_date() {
    let of_length = |length| decompress::<Vec<u8>>(&compress(&vec![0_u8; length]));
    assert!(of_length(LARGEST_UNPACKED - 3).is_some() && of_length(LARGEST_UNPACKED).is_none());

    let store = Store::open_and_wait(crate::store::tests::MemoryStorage::default());
    let with_gaps = |gaps: [i32; 2]| Packed {
        gaps: gaps.into(),
        utc_offsets: vec![Some(i32::MAX); 2],
        compressed_results: compress(&vec![1_u32 << 4; 2]),
        ..Packed::of(&store, 0)
    };
    let days = with_gaps([739_000, 1]).unpack().unwrap().journey.days;
    assert!(days.len() == 2 && days.values().all(|day| day.utc_offset.is_none()));
    for gaps in [[739_000, i32::MAX], [i32::MIN, 0]] {
        assert!(with_gaps(gaps).unpack().is_none(), "{gaps:?}");
    }
}
