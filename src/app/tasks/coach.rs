//! The coach's analysis of the position on the board, and of the game under review.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Coach, Hints, OnBoard, Preferences, Report, Stage, TurnState},
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (review_game, analyse_position).chain().in_set(FrameSet::Reconcile));
}

/// The analysis of one game, which is dropped as soon as another game is asked about.
#[derive(Default)]
struct Analysing {
    request: Option<EngineRequest>,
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
        matches!(*turn, TurnState::Person(_) | TurnState::Waiting) && stage.demo().is_none();
    let request = (is_open && stage.shows_hints(&preferences)).then(|| {
        let game = stage.shown().clone();
        let plan = stage.exercise().map(|exercise| exercise.step.drill.plan(&game));
        EngineRequest::Hints { game, plan: plan.unwrap_or_default() }
    });
    if analysing.request != request {
        coach.hints = if request.is_some() { Hints::Working } else { Hints::Off };
        *analysing = Analysing { job: Job::start(request.clone(), &mut clock), request };
    }
    if let Some(EngineReply::Hints(insight)) = analysing.job.take_reply(&mut clock) {
        coach.hints = Hints::Ready(insight);
    }
}

/// Each move is a request of its own, so that it shows as soon as it is ready.
fn review_game(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut job: Local<Job>,
    mut clock: ResMut<Clock>,
) {
    let reviewing = stage.on_board().and_then(OnBoard::review_in_progress);
    let subject = reviewing.map(|reviewing| (reviewing.timeline.whole(), reviewing.dealt_plies));
    if coach.report.as_ref().map(|report| (&report.game, report.review.first_ply())) != subject {
        coach.report = subject.map(|(game, first_ply)| Report::new(game, first_ply));
        let last_move = subject.map(|(game, first_ply)| EngineRequest::Review {
            game: game.clone(),
            first_ply,
            hindsight: default(),
        });
        *job = Job::start(last_move, &mut clock);
    }
    while let Some(EngineReply::Reviewed(played, why)) = job.take_reply(&mut clock)
        && let Some(report) = &mut coach.report
    {
        report.add(played, why);
    }
}
