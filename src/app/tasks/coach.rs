//! The coach's analysis of the position on the board, and of the game under review.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Activity, Coach, Hints, Phase, Preferences, Report, Stage, TurnState},
    },
    coach::errand::{Errand, Finding},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (review_game, analyse_position).chain().in_set(FrameSet::Reconcile));
}

/// The analysis of one game, which is dropped as soon as another game is asked about.
#[derive(Default)]
struct Analysing {
    subject: Option<Game>,
    job: Job,
}

fn analyse_position(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    preferences: Res<Preferences>,
    mut coach: ResMut<Coach>,
    mut analysing: Local<Analysing>,
    mut clock: ResMut<Clock>,
) {
    let is_open =
        matches!(*turn, TurnState::Person(_) | TurnState::Waiting) && stage.demo.is_none();
    let subject = (is_open && wants_hints(&stage, &preferences)).then(|| stage.shown());
    if analysing.subject.as_ref() != subject {
        let errand = subject.map(|game| Errand::Hints {
            game: game.clone(),
            plan: stage
                .exercise()
                .map(|exercise| exercise.step.drill.plan(game))
                .unwrap_or_default(),
        });
        coach.hints = if subject.is_some() { Hints::Working } else { Hints::Off };
        *analysing = Analysing { subject: subject.cloned(), job: Job::start(errand, &mut clock) };
    }
    if let Some(Finding::Hints(insight)) = analysing.job.take_finding(&mut clock) {
        coach.hints = Hints::Ready(insight);
    }
}

fn wants_hints(stage: &Stage, preferences: &Preferences) -> bool {
    match &stage.activity {
        Activity::Play => stage.wants_hints(preferences),
        Activity::Review(_) => preferences.settings.hints,
        Activity::Exercise(exercise) => exercise.step.is_guided && exercise.phase == Phase::Trying,
        _ => false,
    }
}

/// Each move is an errand of its own, so that it shows as soon as it is ready.
fn review_game(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut job: Local<Job>,
    mut clock: ResMut<Clock>,
) {
    let subject = match &stage.activity {
        Activity::Review(reviewing) => Some(reviewing.timeline.whole()),
        Activity::Exercise(exercise) => exercise.reviewed_game(),
        _ => None,
    };
    if coach.report.as_ref().map(|report| &report.game) != subject {
        coach.report = subject.map(Report::new);
        let last_first = subject.into_iter().flat_map(|game| {
            (1..=game.plies()).rev().map(|plies| Errand::Review { game: game.truncated(plies) })
        });
        *job = Job::start(last_first, &mut clock);
    }
    while let Some(Finding::Reviewed(played, why)) = job.take_finding(&mut clock)
        && let Some(report) = &mut coach.report
    {
        report.add(played, why);
    }
}
