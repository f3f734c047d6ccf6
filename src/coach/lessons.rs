//! The lessons. Their positions are chosen here, and the table judges every move in them.

use serde::{Deserialize, Serialize};

use super::drill::{Drill, Goal};
use crate::{
    rules::{Game, Symmetry},
    text::{Phrase, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Countdown,
    FalseThreats,
    VanishingBlocks,
    Loop,
    /// Played against each defence in turn, so it has no fixed steps.
    Edge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub drill: Drill,
    /// Whether the coach points out each move.
    pub is_guided: bool,
    pub task: Phrase,
    pub moral: Phrase,
}

const CORNER_LOOP: &str = "c1 b2 a1 b1 b3 a3 a2 c2 c1 b2 a1 b1 b3 a3 a2 c2";
const CENTRE_HOLD: &str = "b2 a1 b1 b3";

impl Lesson {
    pub const ALL: [Self; 5] =
        [Self::Countdown, Self::FalseThreats, Self::VanishingBlocks, Self::Loop, Self::Edge];

    pub fn title(self) -> Phrase {
        phrase(match self {
            Self::Countdown => "lesson-countdown",
            Self::FalseThreats => "lesson-false-threats",
            Self::VanishingBlocks => "lesson-vanishing-blocks",
            Self::Loop => "lesson-loop",
            Self::Edge => "lesson-edge",
        })
    }

    pub fn summary(self) -> Phrase {
        phrase(match self {
            Self::Countdown => "lesson-countdown-summary",
            Self::FalseThreats => "lesson-false-threats-summary",
            Self::VanishingBlocks => "lesson-vanishing-blocks-summary",
            Self::Loop => "lesson-loop-summary",
            Self::Edge => "lesson-edge-summary",
        })
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn steps(self) -> Vec<Step> {
        let game = |record: &str| record.parse::<Game>().unwrap_or_default();
        let step = |record, goal, task, moral| Step {
            drill: Drill::new(game(record), goal),
            is_guided: false,
            task: phrase(task),
            moral: phrase(moral),
        };
        let hold = |script, until, is_guided, task, moral| Step {
            drill: Drill {
                start: game(script).truncated(1),
                goal: Goal::HoldUntil(until),
                script: game(script),
            },
            is_guided,
            task: phrase(task),
            moral: phrase(moral),
        };
        match self {
            Self::Countdown => vec![
                step("c1 b2 a1 b1 b3 a3", Goal::Move, "step-watch", "step-watch-done"),
                step("a2 c1 a1 b3 b2 c2", Goal::WinBy(7), "step-lasting", "step-lasting-done"),
            ],
            Self::FalseThreats => vec![
                step("a1 a2 b1 c3 b3 c2", Goal::WinBy(7), "step-decoy", "step-decoy-done"),
                step("b3 a1 b2 b1 c1 a3", Goal::KeepWin, "step-ignore", "step-ignore-done"),
            ],
            Self::VanishingBlocks => vec![
                step("b3 a2 b2 b1 a1 c3", Goal::WinBy(9), "step-aim", "step-aim-done"),
                step("b3 b1 a3 c3", Goal::WinBy(9), "step-force", "step-force-done"),
            ],
            Self::Loop => vec![
                hold(CORNER_LOOP, 16, true, "step-corner", "step-corner-done"),
                hold(CENTRE_HOLD, 10, true, "step-centre", "step-centre-done"),
                hold(CORNER_LOOP, 8, false, "step-hold", "step-hold-done"),
            ],
            Self::Edge => Vec::new(),
        }
    }
}

/// The edge win against one defence, which `turn` mirrors so that it is learned from both sides.
pub fn defence_step(defence: &Game, is_guided: bool, turn: Symmetry) -> Step {
    Step {
        drill: Drill {
            start: Game::default(),
            goal: Goal::WinBy(Game::PLY_LIMIT),
            script: turn.game(defence),
        },
        is_guided,
        task: phrase(if is_guided { "step-edge-guided" } else { "step-edge-unaided" }),
        moral: phrase(if is_guided { "step-edge-guided-done" } else { "step-edge-unaided-done" }),
    }
}

/// Names a defence by where O's first mark stands, seen from X's edge.
pub fn defence_name(defence: &Game) -> Phrase {
    phrase(match defence.moves().get(1).map(|reply| (reply.column() == 1, reply.row())) {
        Some((true, 1)) => "defence-centre",
        Some((true, _)) => "defence-far-edge",
        Some((false, 2)) => "defence-near-corner",
        Some((false, 1)) => "defence-near-edge",
        _ => "defence-far-corner",
    })
}
