//! How far the player has come in lessons and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Document, Mergeable, is_default, puzzles::Day};
use crate::{
    coach::{
        lessons::Lesson,
        puzzle_run::{Miss, PuzzleRun, RunPuzzleId},
    },
    rules::{CellKind, Game},
};

/// How well the player has learnt to beat one defence to the edge opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mastery {
    #[default]
    New,
    /// Won with the coach pointing the way.
    Guided,
    /// Won unaided, with no wrong move.
    Mastered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<Lesson>,
    /// The key is the record of a defence's first two moves.
    defences: BTreeMap<String, Mastery>,
    /// Only format 1 set this. A win in the current format is found among the saved games.
    pub(super) beat_perfect: bool,
    /// The latest and the longest streak of puzzles that were solved at the first try, outside any run. A save may
    /// hold them, but nothing adds to them.
    #[serde(skip_serializing_if = "is_default")]
    streak: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub best_streak: u32,
    /// The last day whose puzzle was solved, as format 1 noted it. Later ones are in `days`.
    daily_solved: Option<NaiveDate>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) days: BTreeMap<NaiveDate, Day>,
    /// The solved steps of the lessons that are not yet done.
    #[serde(skip_serializing_if = "is_default")]
    steps: BTreeMap<Lesson, BTreeSet<usize>>,
    /// The run that is under way or, until another is begun, the one that ended last.
    #[serde(skip_serializing_if = "is_default")]
    pub run: Option<PuzzleRun>,
    /// The most puzzles that were solved in one run.
    #[serde(skip_serializing_if = "is_default")]
    pub best_run: u16,
    /// The tip that explains the countdown has been shown on this device. An import leaves it alone.
    #[serde(skip_serializing_if = "is_default")]
    pub has_seen_countdown_tip: bool,
    /// The offer to install the page has been shown on this device. An import leaves it alone.
    #[serde(skip_serializing_if = "is_default")]
    pub has_seen_install_offer: bool,
    /// The kinds of special cell whose tip has been shown.
    #[serde(skip_serializing_if = "is_default")]
    pub seen_kinds: BTreeSet<CellKind>,
}

impl Progress {
    /// One home explains the other.
    pub fn see_kind(&mut self, kind: CellKind) {
        const HOMES: [CellKind; 2] = [CellKind::HomeX, CellKind::HomeO];
        self.seen_kinds.insert(kind);
        if HOMES.contains(&kind) {
            self.seen_kinds.extend(HOMES);
        }
    }

    pub fn mastery(&self, defence: &Game) -> Mastery {
        self.defences.get(&defence.truncated(2).to_string()).copied().unwrap_or_default()
    }

    pub fn raise_mastery(&mut self, defence: &Game, mastery: Mastery) {
        self.defences.insert(defence.truncated(2).to_string(), mastery.max(self.mastery(defence)));
    }

    /// Marks a step as solved. Solving the last open step marks the whole lesson as done.
    pub fn solve_step(&mut self, lesson: Lesson, index: usize) {
        let solved = self.steps.entry(lesson).or_default();
        solved.insert(index);
        if self.lessons.contains(&lesson)
            || (0..lesson.steps().len()).all(|step| solved.contains(&step))
        {
            self.steps.remove(&lesson);
            self.lessons.insert(lesson);
        }
    }

    /// The step at which the lesson opens.
    pub fn first_unsolved_step(&self, lesson: Lesson) -> usize {
        let is_solved =
            |step: &usize| self.steps.get(&lesson).is_some_and(|solved| solved.contains(step));
        (0..).take_while(is_solved).count()
    }

    /// Begins a run, unless one is under way. Another tab may have begun it.
    pub fn begin_run(&mut self, seed: u32) {
        if self.run.as_ref().is_none_or(PuzzleRun::is_over) {
            self.run = Some(PuzzleRun::new(seed, self.best_run));
        }
    }

    /// The run, if it is waiting for this puzzle. A puzzle counts only once, however many tabs show it.
    fn run_at(&mut self, puzzle: RunPuzzleId) -> Option<&mut PuzzleRun> {
        self.run.as_mut().filter(|run| run.current() == Some(puzzle))
    }

    pub fn solve_in_run(&mut self, puzzle: RunPuzzleId) {
        if let Some(run) = self.run_at(puzzle) {
            let solved = run.solved.saturating_add(1);
            run.solved = solved;
            self.best_run = self.best_run.max(solved);
        }
    }

    pub fn miss_in_run(&mut self, seed: u32, miss: Miss) {
        if let Some(run) = self.run_at(RunPuzzleId { seed, index: miss.index }) {
            run.misses.push(miss);
        }
    }

    /// The dates whose puzzle may have been solved.
    pub(super) fn puzzle_dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.days.keys().copied().chain(self.daily_solved)
    }

    /// Whether that day's puzzle was solved, in a version from before the daily boards.
    pub(super) fn has_solved_day(&self, date: NaiveDate) -> bool {
        self.daily_solved == Some(date) || self.days.get(&date).is_some_and(|day| day.is_solved)
    }
}

impl Mergeable for Progress {
    /// Merges the parts that only ever grow. A run stays on its own device.
    fn merge(&mut self, other: &Self) {
        self.lessons.extend(&other.lessons);
        self.seen_kinds.extend(&other.seen_kinds);
        self.steps.retain(|lesson, _| !self.lessons.contains(lesson));
        for (&lesson, steps) in &other.steps {
            steps.iter().for_each(|&index| self.solve_step(lesson, index));
        }
        for (defence, &mastery) in &other.defences {
            let known = self.defences.entry(defence.clone()).or_default();
            *known = mastery.max(*known);
        }
        for (&date, &day) in &other.days {
            self.days.entry(date).or_default().merge(day);
        }
        // `daily_solved` has room for one date, so the earlier of two goes in with the other days.
        if let (Some(own), Some(other)) = (self.daily_solved, other.daily_solved)
            && own != other
        {
            self.days.entry(own.min(other)).or_default().merge(Day::SOLVED);
        }
        self.daily_solved = self.daily_solved.max(other.daily_solved);
        self.beat_perfect |= other.beat_perfect;
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_run = self.best_run.max(other.best_run);
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
}

#[test]
fn the_kinds_that_were_seen_are_merged_and_one_home_counts_for_both() {
    let (mut here, mut elsewhere) = (Progress::default(), Progress::default());
    here.see_kind(CellKind::Ice);
    elsewhere.see_kind(CellKind::HomeO);
    here.merge(&elsewhere);
    assert_eq!(here.seen_kinds, [CellKind::Ice, CellKind::HomeX, CellKind::HomeO].into());
}
