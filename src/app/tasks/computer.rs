//! Runs the computer's turn, which is an opponent's move, a dealt opening, or the coach's answer in
//! an exercise.

use std::time::Duration;

use bevy::prelude::*;

use super::job::{Engine, Job};
use crate::{
    app::{
        frame::FrameSet,
        model::{BoardNotes, EngineResult, MoveRequest, Request, Stage, TurnState},
    },
    coach::{
        drill::Judgement,
        engine_request::{EngineReply, EngineRequest},
    },
};

/// The computer waits at least this long before it moves, so that the player can follow the game.
const MIN_MOVE_TIME: Duration = Duration::from_millis(400);
/// After a move that broke its own line, it waits until the player has seen that line break.
const MIN_MOVE_TIME_AFTER_BROKEN_LINE: Duration = Duration::from_millis(1300);

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(
        Update,
        (
            deliver_answer.in_set(FrameSet::RecordInput),
            start_thinking.run_if(has_stage_changed).in_set(FrameSet::Reconcile),
        ),
    );
}

/// The computer's work on one revision of the stage, and its answer until that is delivered.
#[derive(Resource, Default)]
struct Thinking {
    revision: Option<u64>,
    job: Job,
    result: Option<EngineResult>,
    /// The earliest time at which the answer may place a mark.
    may_move_at: Duration,
}

fn has_stage_changed(stage: Res<Stage>, thinking: Res<Thinking>) -> bool {
    thinking.revision != Some(stage.revision())
}

fn start_thinking(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    notes: Res<BoardNotes>,
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut engine: Engine,
) {
    let game = stage.displayed_game().clone();
    let seed = stage.local_game().map_or(0, |session| session.seed.into());
    let has_line_broken = notes.broken_lines.iter().any(|broken| broken.plies == game.plies());
    let wait = if has_line_broken { MIN_MOVE_TIME_AFTER_BROKEN_LINE } else { MIN_MOVE_TIME };
    let request = match *turn {
        TurnState::Computer(opponent) => Some(EngineRequest::ChooseMove { game, opponent, seed }),
        TurnState::Dealing => Some(EngineRequest::Deal { rules: game.rules(), seed }),
        TurnState::Judging => stage
            .exercise()
            .map(|exercise| EngineRequest::Judge { game, drill: exercise.drill.clone() }),
        TurnState::Person(_) | TurnState::Friend | TurnState::Waiting | TurnState::Over => None,
    };
    // Dropping the job for the earlier revision cancels it.
    *thinking = Thinking {
        revision: Some(stage.revision()),
        job: Job::start(request, &mut engine),
        result: None,
        may_move_at: time.elapsed() + wait,
    };
    engine.redraws.request_redraw();
}

fn deliver_answer(
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut engine: Engine,
    mut requests: MessageWriter<Request>,
) {
    match thinking.job.take_reply(&mut engine) {
        Some(EngineReply::Chosen(cell)) => thinking.result = Some(EngineResult::ComputerMove(cell)),
        Some(EngineReply::Dealt(opening)) => thinking.result = Some(EngineResult::Dealt(opening)),
        Some(EngineReply::Judged(judgement)) => {
            thinking.result = Some(EngineResult::Judged(judgement))
        }
        _ => {}
    }
    let places_a_mark = matches!(
        thinking.result,
        Some(
            EngineResult::ComputerMove(_)
                | EngineResult::Judged(Judgement::Reply(_) | Judgement::PlayOn { .. })
        )
    );
    let delay_left = thinking.may_move_at.saturating_sub(time.elapsed());
    if places_a_mark && !delay_left.is_zero() {
        engine.redraws.mark_wake_pending();
        engine.redraws.request_redraw_after(delay_left);
        return;
    }
    if let Some(revision) = thinking.revision
        && let Some(result) = thinking.result.take()
    {
        requests.write(MoveRequest::EngineResult { revision, result }.into());
    }
}
