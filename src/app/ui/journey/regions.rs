//! What is on the map, in order: the lessons, and each land with its signpost and its stops.

use strum::IntoEnumIterator;

use super::{
    sign::Sign,
    stop::{Picture, Stop, StopState},
};
use crate::{
    ai::Opponent,
    app::{
        theme::Palette,
        ui::{faces, prelude::*},
    },
    coach::lessons::Lesson,
    journey::{Land, MapLevel},
    play::Lineup,
    rules::Rules,
};

/// How many of Courtyard's levels must be finished before its keeper will play.
const LEVELS_BEFORE_COURTYARD_GAME: usize = 8;

/// A stretch of the map.
pub struct Region {
    /// The lessons belong to no land, and have no scenery.
    pub land: Option<Land>,
    pub is_side_path: bool,
    pub palette: Palette,
    pub sign: Sign,
    pub stops: Vec<Stop>,
    /// It is 0 until the land is completed, and runs to 1 when the map first shows that.
    pub completion: f32,
}

impl Region {
    /// The index of the stop that gets the seal when the land is completed.
    pub fn last_level(&self) -> Option<usize> {
        self.stops.iter().rposition(|stop| stop.level.is_some())
    }
}

/// The lessons on 3×3, and the match against Perfect. They are never locked, and lock nothing.
pub fn first_steps(view: &View) -> Region {
    let lessons = Lesson::iter().filter(|&lesson| lesson != Lesson::Courtyard);
    let final_test = Stop::new(
        phrase(MessageId::FinalTest),
        Picture::Face(Opponent::Perfect.into()),
        StopState::Tick(view.saves.has_passed_final_test()),
        GameRequest::FinalTest.into(),
    );
    let usual = Palette::of(view.palette.theme);
    Region {
        land: None,
        is_side_path: true,
        palette: *usual,
        sign: Sign::Lessons,
        stops: lessons.map(|lesson| lesson_stop(view, lesson)).chain([final_test]).collect(),
        completion: 0.0,
    }
}

pub fn lands(ui: &Ui, view: &View) -> Vec<Region> {
    let stars = &view.saves.journey().stars;
    let next_to_open =
        Land::along_path().find(|&land| !land.place().is_side_path && !stars.is_land_open(land));
    let region = |land: Land| {
        let is_side_path = land.place().is_side_path;
        let way_to_open = stars.way_to_open(land);
        let is_open = way_to_open.is_none();
        let is_complete = is_open && stars.has_completed(land);
        let opening = arrival(ui, Milestone::Opens(land), is_open);
        let completing = arrival(ui, Milestone::Completes(land), is_complete);
        let way = way_to_open.filter(|&(earlier, _)| {
            Some(land) == next_to_open || (is_side_path && stars.is_land_open(earlier))
        });
        let mut stops = stops_of(view, land, is_open);
        if let Some(keeper) = stops.last_mut() {
            keeper.bow = (2.0 * completing).min(1.0);
        }
        Region {
            land: Some(land),
            is_side_path,
            palette: Palette::in_land(view.palette.theme, land),
            sign: if is_open { Sign::Open { land, opening } } else { Sign::Closed { land, way } },
            stops,
            completion: if is_complete { completing.max(f32::EPSILON) } else { 0.0 },
        }
    };
    Land::along_path().map(region).collect()
}

/// Runs from 0 to 1 when a milestone is first seen to be reached.
fn arrival(ui: &Ui, milestone: Milestone, is_reached: bool) -> f32 {
    let (id, seconds) = match milestone {
        Milestone::Opens(land) => (Id::new(("opened", land)), 1.4),
        Milestone::Completes(land) => (Id::new(("completed", land)), 3.0),
    };
    widgets::arrival(ui, id, is_reached, seconds)
}

/// Tells the map that a milestone is still ahead. It will then celebrate it, even if the level was opened
/// from a link and the map has not been seen yet.
pub fn anticipate(ui: &Ui, milestone: Milestone) {
    arrival(ui, milestone, false);
}

fn stops_of(view: &View, land: Land, is_open: bool) -> Vec<Stop> {
    let levels = land.levels().filter(|_| is_open).enumerate();
    let mut stops: Vec<Stop> = levels.map(|(index, it)| level_stop(view, it, index + 1)).collect();
    if land == Land::Courtyard {
        // The lesson is there even while the land is closed.
        stops.insert(0, lesson_stop(view, Lesson::Courtyard));
        stops.extend(is_open.then(|| courtyard_game(view)));
    } else if let Some(last) = stops.last_mut() {
        last.picture = Picture::Face(land.into());
    }
    stops
}

fn level_stop(view: &View, level: &'static MapLevel, number: usize) -> Stop {
    let stars = &view.saves.journey().stars;
    let picture = match level.land {
        // These levels are all on one board.
        Land::Courtyard => Picture::Flagstone(number),
        _ => Picture::Shape(level.record),
    };
    let state =
        if stars.is_open(level) { StopState::Stars(stars.of(level)) } else { StopState::Locked };
    Stop {
        level: Some(level),
        ..Stop::new(level.name(), picture, state, StudyLocation::Level(level).into())
    }
}

fn lesson_stop(view: &View, lesson: Lesson) -> Stop {
    let progress = view.saves.progress();
    let index = progress.first_unsolved_step(lesson);
    Stop::new(
        lesson.title(),
        Picture::Position(lesson.picture()),
        StopState::Tick(progress.lessons.contains(&lesson)),
        StudyLocation::Step { lesson, index }.into(),
    )
}

fn courtyard_game(view: &View) -> Stop {
    let (keeper, stars) = (faces::COURTYARD_KEEPER, &view.saves.journey().stars);
    let finished = Land::Courtyard.levels().filter(|level| stars.has_finished(level)).count();
    let is_beaten = view.saves.has_beaten_unaided(keeper, Rules::COURTYARD);
    let is_open = is_beaten || finished >= LEVELS_BEFORE_COURTYARD_GAME;
    Stop::new(
        phrase(MessageId::KeeperGame).nest("keeper", faces::keeper_name(Land::Courtyard)),
        Picture::Face(keeper.into()),
        if is_open { StopState::Tick(is_beaten) } else { StopState::Locked },
        GameRequest::Start(Rules::COURTYARD, Lineup::against(keeper)).into(),
    )
}

/// The level at which the player's marker stands. It is the one played last, until the path leads on from it.
pub fn current_level(view: &View) -> Option<&'static MapLevel> {
    let stars = &view.saves.journey().stars;
    let Some(last) = view.interface.last_level else { return stars.next_level(None) };
    let leads_on = |next: &&MapLevel| {
        let is_keepers = last.land.levels().last() == Some(last);
        stars.has_finished(last) && (next.land == last.land || is_keepers)
    };
    stars.next_level(Some(last)).filter(leads_on).or(Some(last))
}
