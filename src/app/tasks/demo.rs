//! The pace of a line that is being played out.

use bevy::prelude::*;

use crate::app::{
    frame::{Clock, FrameSet},
    model::{DemoKind, DemoRequest, Request, Stage},
};

const SECONDS_BETWEEN_MOVES: f32 = 0.8;
/// How long the end of a shown line stands before the game comes back.
const SECONDS_AT_THE_END: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance_demo.in_set(FrameSet::RecordInput));
}

/// How long one revision of the stage has stood.
#[derive(Default)]
struct Wait {
    revision: u64,
    seconds: f32,
}

fn advance_demo(
    stage: Res<Stage>,
    mut wait: Local<Wait>,
    mut clock: ResMut<Clock>,
    mut requests: MessageWriter<Request>,
) {
    let (delay, request) = match stage.demo() {
        Some(demo) if !demo.remaining_moves.is_empty() => {
            (SECONDS_BETWEEN_MOVES, DemoRequest::Advance)
        }
        Some(demo) if demo.kind == DemoKind::ShowMe => (SECONDS_AT_THE_END, DemoRequest::Stop),
        _ => return,
    };
    if wait.revision != stage.revision() {
        *wait = Wait { revision: stage.revision(), seconds: 0.0 };
    }
    wait.seconds += clock.step();
    if wait.seconds >= delay {
        requests.write(request.into());
    }
}
