//! What each panel of the map holds: the lessons, the levels of a land, or the way on to the larger
//! boards.

use strum::IntoEnumIterator;

use super::{
    panel::Panel,
    stop::{Stop, StopState},
};
use crate::{
    app::{theme::Palette, ui::prelude::*},
    coach::lessons::Lesson,
    journey::{Land, MapLevel},
};

/// The lessons on 3×3, and the match against Perfect. They are never locked, and lock nothing.
pub fn first_steps(view: &View) -> Panel {
    let lessons = Lesson::iter().filter(|&lesson| lesson != Lesson::Courtyard);
    let final_test = Stop {
        name: phrase(MessageId::FinalTest),
        record: "b3 a1 b2 b1 c1 a3 c3 c2 a1 b2 a2 b3 a3",
        state: StopState::Tick(view.saves.has_passed_final_test()),
        request: GameRequest::FinalTest.into(),
        is_next: false,
    };
    let mut stops: Vec<Stop> = lessons.map(|lesson| lesson_stop(view, lesson)).collect();
    stops.push(final_test);
    if let Some(next) = stops.iter_mut().find(|stop| !stop.state.is_done()) {
        next.is_next = true;
    }
    Panel::plain(view, MessageId::FirstSteps, MessageId::FirstStepsIdea, stops)
}

pub fn larger_boards(view: &View) -> Panel {
    let stops = vec![lesson_stop(view, Lesson::Courtyard)];
    Panel::plain(view, MessageId::LargerBoards, MessageId::LargerBoardsIdea, stops)
}

fn lesson_stop(view: &View, lesson: Lesson) -> Stop {
    let progress = view.saves.progress();
    let index = progress.first_unsolved_step(lesson);
    Stop {
        name: lesson.title(),
        record: lesson.picture(),
        state: StopState::Tick(progress.lessons.contains(&lesson)),
        request: StudyLocation::Step { lesson, index }.into(),
        is_next: false,
    }
}

pub fn of_levels(view: &View, land: Land) -> Panel {
    let stars = &view.saves.journey().stars;
    let next = land.levels().find(|level| stars.is_open(level) && !stars.has_finished(level));
    let stop = |map_level: &'static MapLevel| Stop {
        name: map_level.name(),
        record: map_level.record,
        state: if stars.is_open(map_level) {
            StopState::Stars(stars.of(map_level))
        } else {
            StopState::Locked
        },
        request: StudyLocation::Level(map_level).into(),
        is_next: next == Some(map_level),
    };
    let sentence = match stars.way_to_open(land) {
        Some((previous, levels)) => {
            phrase(MessageId::LandLocked).count("levels", levels).nest("land", previous.title())
        }
        _ => land.idea(),
    };
    Panel {
        title: land.title(),
        sentence,
        stops: land.levels().map(stop).collect(),
        land: Some(land),
        palette: Palette::in_land(view.palette.theme, land),
    }
}
