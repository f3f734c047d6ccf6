//! Runs the coach's analysis of the position on the board, of the game under review, and of the misses
//! of a puzzle run.

use bevy::prelude::*;

use super::job::{CurrentJob, Engine, Job};
use crate::{
    app::{
        frame::FrameSet,
        model::{
            Activity, Coach, Exercise, Hints, OnBoard, Phase, Preferences, Report, Stage, TurnState,
        },
    },
    coach::engine_request::{EngineReply, EngineRequest},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (review_game, analyse_position, find_level_hint, explain_misses)
            .chain()
            .in_set(FrameSet::Reconcile),
    );
}

/// On a larger board a second reply follows the first, once its suggestion has had the long check.
fn analyse_position(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    preferences: Res<Preferences>,
    mut coach: ResMut<Coach>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
) {
    let can_show_hints =
        matches!(*turn, TurnState::Person(_) | TurnState::Waiting) && stage.demo().is_none();
    let request = if can_show_hints && stage.shows_hints(&preferences) {
        let game = stage.displayed_game().clone();
        if stage.review().is_some() {
            let reviewed = coach.report.as_ref().and_then(|report| report.move_made_after(&game));
            Some(EngineRequest::RankedHints { reviewed: reviewed.cloned(), game })
        } else {
            let plan = stage.exercise().map(|exercise| exercise.drill.plan(&game));
            Some(EngineRequest::Hints { game, plan: plan.unwrap_or_default() })
        }
    } else {
        None
    };
    let until_reply = if request.is_some() { Hints::Working } else { Hints::Off };
    if current.restart_if_changed(request, &mut engine) {
        coach.hints = until_reply;
    }
    if let Some(EngineReply::Hints(insight)) = current.take_reply(&mut engine) {
        coach.hints = Hints::Ready(insight);
    }
}

/// This starts as soon as a level opens, so its board has been solved before the first move is judged.
fn find_level_hint(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
) {
    let needs_hint = |exercise: &&Exercise| {
        exercise.level().is_some()
            && exercise.phase == Phase::Trying
            && exercise.drill.wrong_ply().is_none()
    };
    let request = stage.exercise().filter(needs_hint).map(|exercise| EngineRequest::LevelHint {
        game: exercise.game.clone(),
        drill: exercise.drill.clone(),
    });
    if current.restart_if_changed(request, &mut engine) {
        coach.level_hint = None;
    }
    if let Some(EngineReply::LevelHint(hint)) = current.take_reply(&mut engine) {
        coach.level_hint = Some(hint);
    }
}

fn explain_misses(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut current: Local<CurrentJob>,
    mut engine: Engine,
) {
    let request = match stage.activity() {
        Activity::RunResult { misses, .. } => Some(EngineRequest::ExplainMisses(misses.clone())),
        _ => None,
    };
    if current.restart_if_changed(request, &mut engine) {
        coach.miss_explanations.clear();
    }
    if let Some(EngineReply::MissesExplained(explanations)) = current.take_reply(&mut engine) {
        coach.miss_explanations = explanations;
    }
}

/// Reviews the game from its last move backwards. Each move is a separate request, so that its
/// grade appears as soon as it is ready.
fn review_game(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut job: Local<Job>,
    mut engine: Engine,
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
        *job = Job::start(last_move, &mut engine);
    }
    while let Some(EngineReply::Reviewed(played, why)) = job.take_reply(&mut engine)
        && let Some(report) = &mut coach.report
    {
        report.add(played, why);
    }
}
