//! Playing a line out over the board.

use super::writer::Writer;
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
    /// Plays `line` out from `from`, and comes back.
    ShowMe {
        from: Game,
        line: Vec<Cell>,
    },
    Advance,
    Stop,
}

impl DemoRequest {
    pub fn show(explanation: Explanation, stage: &Stage) -> Self {
        let from = stage.shown().truncated(explanation.ply);
        Self::ShowMe { from, line: explanation.why.variation.clone() }
    }

    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::ShowMe { from, line } => {
                let kind = DemoKind::ShowMe;
                let demo = Demo { kind, game: from, coming: line.into(), has_begun: false };
                *writer.revise().demo_mut() = Some(demo);
            }
            Self::Advance => advance(writer),
            Self::Stop => *writer.revise().demo_mut() = None,
        }
    }
}

fn advance(writer: &mut Writer) {
    let Some(mut demo) = writer.stage.demo_mut().take() else { return };
    let has_moved = demo.coming.pop_front().is_some_and(|cell| demo.game.play(cell).is_ok());
    *writer.revise().demo_mut() = Some(Demo { has_begun: true, ..demo });
    if has_moved {
        writer.report_move();
    }
}
