//! The computer's turn: an opponent's move, or the coach's answer in an exercise.

use bevy::prelude::*;

use super::job::Job;
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{Answer, MoveRequest, Request, Stage, TurnState},
    },
    coach::drill::Judgement,
};

/// Seconds before the computer moves, so that its move can be followed.
const REPLY_DELAY: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(
        Update,
        (
            deliver_answer.in_set(FrameSet::RecordInput),
            start_thinking.run_if(stage_has_moved_on).in_set(FrameSet::Reconcile),
        ),
    );
}

/// The work on one revision of the stage.
#[derive(Resource, Default)]
struct Thinking {
    revision: Option<u64>,
    job: Job<Option<Answer>>,
    answer: Option<Answer>,
    waited: f32,
}

fn stage_has_moved_on(stage: Res<Stage>, thinking: Res<Thinking>) -> bool {
    thinking.revision != Some(stage.revision)
}

fn start_thinking(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<Clock>,
) {
    let game = stage.shown().clone();
    let job = match *turn {
        TurnState::Computer(opponent) => {
            let seed = stage.session.seed.into();
            Job::start(
                async move { opponent.think(&game, seed).await.ok().map(Answer::ComputerMove) },
            )
        }
        TurnState::Judging => {
            let drill = stage.exercise().map(|exercise| exercise.step.drill.clone());
            Job::start(async move { Some(Answer::Judged(drill?.judge(&game).await)) })
        }
        TurnState::Person(_) | TurnState::Friend | TurnState::Waiting | TurnState::Over => {
            Job::default()
        }
    };
    // This drops the job for the earlier revision, which stops it.
    *thinking = Thinking { revision: Some(stage.revision), job, ..default() };
    clock.keep_awake();
}

fn deliver_answer(
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    if let Some(answer) = thinking.job.finished(&mut clock) {
        thinking.answer = answer;
    }
    if thinking.job.is_running() || thinking.answer.is_some() {
        thinking.waited += clock.step();
    }
    let places_a_mark = matches!(
        thinking.answer,
        Some(Answer::ComputerMove(_) | Answer::Judged(Judgement::Reply(_)))
    );
    if places_a_mark && thinking.waited < REPLY_DELAY {
        return;
    }
    if let Some(revision) = thinking.revision
        && let Some(answer) = thinking.answer.take()
    {
        requests.write(MoveRequest::Answer { revision, answer }.into());
    }
}
