//! Runs the computer's turn, which is an opponent's move, a dealt opening, or the coach's answer in
//! an exercise.

use std::time::Duration;

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{FrameClock, FrameSet},
        model::{Answer, MoveRequest, Request, Stage, TurnState},
    },
    coach::{
        drill::Judgement,
        engine_request::{EngineReply, EngineRequest},
    },
};

/// The computer waits at least this long before it moves, so that the player can follow the game.
const REPLY_DELAY: Duration = Duration::from_millis(400);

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
    answer: Option<Answer>,
    began_at: Duration,
}

fn has_stage_changed(stage: Res<Stage>, thinking: Res<Thinking>) -> bool {
    thinking.revision != Some(stage.revision())
}

fn start_thinking(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<FrameClock>,
) {
    let game = stage.shown().clone();
    let seed = stage.local_game().map_or(0, |session| session.seed.into());
    let request = match *turn {
        TurnState::Computer(opponent) => Some(EngineRequest::Reply { game, opponent, seed }),
        TurnState::Dealing => Some(EngineRequest::Deal { rules: game.rules(), seed }),
        TurnState::Judging => stage
            .exercise()
            .map(|exercise| EngineRequest::Judge { game, drill: exercise.step.drill.clone() }),
        TurnState::Person(_) | TurnState::Friend | TurnState::Waiting | TurnState::Over => None,
    };
    // Dropping the job for the earlier revision cancels it.
    *thinking = Thinking {
        revision: Some(stage.revision()),
        job: Job::start(request, &mut clock),
        answer: None,
        began_at: time.elapsed(),
    };
    clock.request_redraw();
}

fn deliver_answer(
    time: Res<Time<Real>>,
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<FrameClock>,
    mut requests: MessageWriter<Request>,
) {
    match thinking.job.take_reply(&mut clock) {
        Some(EngineReply::Reply(cell)) => thinking.answer = Some(Answer::ComputerMove(cell)),
        Some(EngineReply::Dealt(opening)) => thinking.answer = Some(Answer::Dealt(opening)),
        Some(EngineReply::Judged(judgement)) => thinking.answer = Some(Answer::Judged(judgement)),
        _ => {}
    }
    let places_a_mark = matches!(
        thinking.answer,
        Some(Answer::ComputerMove(_) | Answer::Judged(Judgement::Reply(_)))
    );
    let delay_left = (thinking.began_at + REPLY_DELAY).saturating_sub(time.elapsed());
    if places_a_mark && !delay_left.is_zero() {
        clock.expect_wake();
        clock.request_redraw_after(delay_left);
        return;
    }
    if let Some(revision) = thinking.revision
        && let Some(answer) = thinking.answer.take()
    {
        requests.write(MoveRequest::Answer { revision, answer }.into());
    }
}
