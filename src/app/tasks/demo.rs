//! Times the moves of a demo, which plays out a variation on the board.

use bevy::prelude::*;

use crate::app::{
    frame::{FrameSet, RedrawScheduler},
    model::{DemoKind, DemoRequest, Request, Stage},
};

const SECONDS_BETWEEN_MOVES: f32 = 0.8;
/// A long game is played back faster, so that it takes about this long.
const MAX_PLAYBACK_SECONDS: f32 = 16.0;
/// How long the final position of "Show me" stays on the board before the real game returns.
const SECONDS_AT_THE_END: f32 = 1.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance_demo.in_set(FrameSet::RecordInput));
}

/// How long the stage has been at one revision.
#[derive(Default)]
struct Wait {
    revision: u64,
    seconds: f32,
}

fn advance_demo(
    stage: Res<Stage>,
    mut wait: Local<Wait>,
    mut redraws: ResMut<RedrawScheduler>,
    mut requests: MessageWriter<Request>,
) {
    let (delay, request) = match stage.demo() {
        Some(demo) if !demo.remaining_moves.is_empty() => {
            let plies = demo.game.plies() + demo.remaining_moves.len();
            let seconds = match demo.kind {
                DemoKind::Playback => {
                    SECONDS_BETWEEN_MOVES.min(MAX_PLAYBACK_SECONDS / plies as f32)
                }
                DemoKind::ShowMe | DemoKind::Refutation => SECONDS_BETWEEN_MOVES,
            };
            (seconds, DemoRequest::Advance)
        }
        Some(demo) if demo.kind == DemoKind::ShowMe => (SECONDS_AT_THE_END, DemoRequest::Stop),
        _ => return,
    };
    if wait.revision != stage.revision() {
        *wait = Wait { revision: stage.revision(), seconds: 0.0 };
    }
    wait.seconds += redraws.animate();
    if wait.seconds >= delay {
        requests.write(request.into());
    }
}
