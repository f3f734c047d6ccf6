//! The coach's analysis of the position on the board, and of the game under review.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    ai::{Analysis, Exact, Value},
    app::{
        frame::{Clock, FrameSet},
        model::{Activity, Coach, Hints, Insight, Phase, Preferences, Report, Stage, TurnState},
    },
    coach::{review::Reviewed, why::Why},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (review_game, analyse_position).chain().in_set(FrameSet::Reconcile));
}

/// The analysis of one game, which is dropped as soon as another game is asked about.
#[derive(Default)]
struct Analysing {
    subject: Option<Game>,
    job: Job<Insight>,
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
    let subject = (is_open && wants_hints(&stage, &preferences, &coach)).then(|| stage.shown());
    if analysing.subject.as_ref() != subject {
        let job = subject.cloned().map(insight_into).map(Job::start).unwrap_or_default();
        coach.hints = if subject.is_some() { Hints::Working } else { Hints::Off };
        *analysing = Analysing { subject: subject.cloned(), job };
    }
    if let Some(insight) = analysing.job.finished(&mut clock) {
        coach.hints = Hints::Ready(insight);
    }
}

fn wants_hints(stage: &Stage, preferences: &Preferences, coach: &Coach) -> bool {
    match &stage.activity {
        Activity::Play => stage.wants_hints(preferences),
        // Where a review can prove nothing about a move, it suggests the next one.
        Activity::Review(_) => {
            let reviewed = coach.last_move_reviewed(stage);
            preferences.settings.hints
                || reviewed.is_some_and(|last| last.why.value == Value::Unknown)
        }
        Activity::Exercise(exercise) => exercise.step.is_guided && exercise.phase == Phase::Trying,
        _ => false,
    }
}

async fn insight_into(game: Game) -> Insight {
    let analysis = Analysis::think(&game).await;
    let exact = Exact::of(&game).await;
    let mut whys = Vec::new();
    for &(cell, value) in analysis.moves() {
        whys.push(Why::of(&game, cell, value, exact.as_ref()).await);
    }
    Insight { analysis, whys }
}

/// Reviews one move at a time, so that each shows as soon as it is ready.
fn review_game(
    stage: Res<Stage>,
    mut coach: ResMut<Coach>,
    mut job: Local<Job<(Reviewed, Why)>>,
    mut clock: ResMut<Clock>,
) {
    let subject = match &stage.activity {
        Activity::Review(reviewing) => Some(reviewing.timeline.whole()),
        Activity::Exercise(exercise) => exercise.reviewed_game(),
        _ => None,
    };
    if coach.report.as_ref().map(|report| &report.game) != subject {
        coach.report = subject.map(Report::new);
        *job = Job::default();
    }
    let Some(report) = &mut coach.report else { return };
    if let Some((played, why)) = job.finished(&mut clock) {
        report.add(played, why);
    }
    if !job.is_running()
        && let Some(ply) = report.moves_waiting().checked_sub(1)
    {
        *job = Job::start(review_move(report.game.clone(), ply));
        clock.keep_awake();
    }
}

async fn review_move(game: Game, ply: usize) -> (Reviewed, Why) {
    let played = Reviewed::of(&game, ply).await;
    let before = game.truncated(ply);
    let exact = Exact::of(&before).await;
    let why = Why::of(&before, played.cell, played.value, exact.as_ref()).await;
    (played, why)
}
