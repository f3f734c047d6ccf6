//! The moves that nobody clicks: an opponent's, a drill's replies, and a line being played out.

use bevy::prelude::*;

use super::{
    frame::{Clock, Step},
    job::Job,
    request::Request,
    stage::Stage,
    turn::TurnState,
};
use crate::coach::drill::Judgement;

/// Seconds before the computer moves, so that its move can be followed.
const REPLY_DELAY: f32 = 0.4;
const DEMO_DELAY: f32 = 0.8;
/// How long the end of a shown line stands before the game comes back.
const DEMO_LINGER: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(
        Update,
        (
            (deliver_answer, advance_demo).chain().in_set(Step::Gather),
            start_thinking.in_set(Step::Follow),
        ),
    );
}

/// The work on one revision of the stage.
#[derive(Resource, Default)]
struct Thinking {
    revision: Option<u64>,
    job: Job<Option<Judgement>>,
    answer: Option<Judgement>,
    waited: f32,
}

fn start_thinking(
    stage: Res<Stage>,
    turn: Res<TurnState>,
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<Clock>,
) {
    if thinking.revision == Some(stage.revision) {
        return;
    }
    let game = stage.shown().clone();
    let job = match (stage.thinker(), stage.drilling()) {
        (Some(opponent), _) => {
            let seed = stage.session.seed.into();
            Job::start(async move { opponent.think(&game, seed).await.ok().map(Judgement::Reply) })
        }
        (_, Some(drilling)) if turn.is_thinking => {
            let drill = drilling.step.drill.clone();
            Job::start(async move { Some(drill.judge(&game).await) })
        }
        _ => Job::default(),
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
    let is_due = thinking.waited >= REPLY_DELAY;
    let answer = thinking.answer.take_if(|answer| is_due || !matches!(answer, Judgement::Reply(_)));
    if let Some((revision, answer)) = thinking.revision.zip(answer) {
        requests.write(Request::Answer { revision, answer });
    }
}

fn advance_demo(
    stage: Res<Stage>,
    mut thinking: ResMut<Thinking>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    let (delay, request) = match &stage.demo {
        Some(demo) if !demo.coming.is_empty() => (DEMO_DELAY, Request::AdvanceDemo),
        Some(demo) if demo.returns => (DEMO_LINGER, Request::StopDemo),
        _ => return,
    };
    thinking.waited += clock.step();
    if thinking.waited >= delay {
        requests.write(request);
    }
}
