//! Requests that start, advance and stop a demo.

use super::context::RequestContext;
use crate::{
    app::model::{
        coach::Explanation,
        demo::{Demo, DemoKind},
        stage::Stage,
    },
    rules::{Cell, Game},
};

#[derive(Clone, Debug, PartialEq)]
pub enum DemoRequest {
    /// Plays the moves of `variation` from the position `from`, and then returns to the real game.
    ShowMe {
        from: Game,
        variation: Vec<Cell>,
    },
    /// Plays the whole of the game on the board, from its first move.
    PlayBack,
    Advance,
    Stop,
}

impl DemoRequest {
    pub fn show(explanation: Explanation, stage: &Stage) -> Self {
        let from = stage.displayed_game().truncated(explanation.ply);
        Self::ShowMe { from, variation: explanation.why.variation.clone() }
    }

    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::ShowMe { from, variation } => {
                let kind = DemoKind::ShowMe;
                let demo =
                    Demo { kind, game: from, remaining_moves: variation.into(), has_begun: false };
                *context.change_stage().demo_mut() = Some(demo);
            }
            Self::PlayBack => play_back(context),
            Self::Advance => advance(context),
            Self::Stop => *context.change_stage().demo_mut() = None,
        }
    }
}

fn play_back(context: &mut RequestContext) {
    let Some(whole) = context.stage.timeline().map(|timeline| timeline.whole().clone()) else {
        return;
    };
    if whole.plies() == 0 {
        return;
    }
    *context.change_stage().demo_mut() = Some(Demo {
        kind: DemoKind::Playback,
        game: whole.truncated(0),
        remaining_moves: whole.moves().iter().copied().collect(),
        has_begun: false,
    });
}

fn advance(context: &mut RequestContext) {
    let Some(mut demo) = context.stage.demo_mut().take() else { return };
    let has_moved =
        demo.remaining_moves.pop_front().is_some_and(|cell| demo.game.play(cell).is_ok());
    // The last position of a playback is the real game's own, so the demo can end without a jump.
    let has_ended = demo.kind == DemoKind::Playback && demo.remaining_moves.is_empty();
    // The player did not ask for this move, so it does not cut short what they are reading.
    let notice = context.interface.notice.take();
    *context.change_stage().demo_mut() = (!has_ended).then_some(Demo { has_begun: true, ..demo });
    context.interface.notice = notice;
    if has_moved {
        context.report_move();
    }
}
