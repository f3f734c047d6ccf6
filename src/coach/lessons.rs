//! The lessons and their steps. Only the positions and goals are written here. The engine judges
//! the player's moves.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::drill::{Drill, Goal};
use crate::{
    rules::{Game, Symmetry},
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Countdown,
    FalseThreats,
    VanishingBlocks,
    Loop,
    /// This lesson has no fixed steps. It is played against each of O's defences in turn.
    Edge,
    Courtyard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    pub drill: Drill,
    /// Whether the coach points out each move.
    pub is_guided: bool,
    pub task: Phrase,
    /// Shown once the step is solved.
    pub success_message: Phrase,
}

const CORNER_LOOP: &str = "c1 b2 a1 b1 b3 a3 a2 c2 c1 b2 a1 b1 b3 a3 a2 c2";
const CENTRE_HOLD: &str = "b2 a1 b1 b3";
const OPEN_THREE: &str = "6x6-5-8: c3 c4 d3 d5 b3 e2";
const THREE_TO_STOP: &str = "6x6-5-8: c3 d3 d4 c4 e5";
const OLD_BLOCK: &str = "6x6-5-8: e3 b4 d1 d4 b2 d3 c4 c2 d2 b3 c3 e5 e4 e1 f4 b1 a4 a2";

impl Lesson {
    pub fn title(self) -> Phrase {
        phrase(match self {
            Self::Countdown => MessageId::LessonCountdown,
            Self::FalseThreats => MessageId::LessonFalseThreats,
            Self::VanishingBlocks => MessageId::LessonVanishingBlocks,
            Self::Loop => MessageId::LessonLoop,
            Self::Edge => MessageId::LessonEdge,
            Self::Courtyard => MessageId::LessonCourtyard,
        })
    }

    /// The game in the lesson's picture on the map.
    pub fn picture(self) -> &'static str {
        match self {
            Self::Countdown => "c1 b2 a1 b1 b3 a3",
            Self::FalseThreats => "a1 a2 b1 c3 b3 c2",
            Self::VanishingBlocks => "b3 a2 b2 b1 a1 c3",
            Self::Loop => "c1 b2",
            Self::Edge => "b3",
            Self::Courtyard => OPEN_THREE,
        }
    }

    /// The lesson's number in the course, counted from 1.
    pub fn number(self) -> usize {
        let number = self as usize + 1;
        // The final test, which is not a `Lesson`, takes the number before Courtyard's.
        if self == Self::Courtyard { number + 1 } else { number }
    }

    pub fn next(self) -> Option<Self> {
        Self::iter().find(|&lesson| lesson > self)
    }

    pub fn steps(self) -> Vec<LessonStep> {
        let game = |record: &str| record.parse::<Game>().unwrap_or_default();
        let step = |record, goal, task, success_message| LessonStep {
            drill: Drill::new(game(record), goal),
            is_guided: false,
            task: phrase(task),
            success_message: phrase(success_message),
        };
        let hold_step = |script, until, is_guided, task, success_message| LessonStep {
            drill: Drill {
                script: game(script),
                ..Drill::new(game(script).truncated(1), Goal::HoldUntil(until))
            },
            is_guided,
            task: phrase(task),
            success_message: phrase(success_message),
        };
        match self {
            Self::Countdown => vec![
                step(
                    "c1 b2 a1 b1 b3 a3",
                    Goal::Move,
                    MessageId::StepWatch,
                    MessageId::StepWatchDone,
                ),
                step(
                    "a2 c1 a1 b3 b2 c2",
                    Goal::WinBy(7),
                    MessageId::StepLasting,
                    MessageId::StepLastingDone,
                ),
            ],
            Self::FalseThreats => vec![
                step(
                    "a1 a2 b1 c3 b3 c2",
                    Goal::WinBy(7),
                    MessageId::StepDecoy,
                    MessageId::StepDecoyDone,
                ),
                step(
                    "a1 a3 c1 b1 c2 c3",
                    Goal::KeepWin,
                    MessageId::StepIgnore,
                    MessageId::StepIgnoreDone,
                ),
            ],
            Self::VanishingBlocks => vec![
                step(
                    "b3 a2 b2 b1 a1 c3",
                    Goal::WinBy(9),
                    MessageId::StepAim,
                    MessageId::StepAimDone,
                ),
                step("b3 b1 a3 c3", Goal::WinBy(9), MessageId::StepForce, MessageId::StepForceDone),
            ],
            Self::Loop => vec![
                hold_step(CORNER_LOOP, 16, true, MessageId::StepCorner, MessageId::StepCornerDone),
                hold_step(CENTRE_HOLD, 10, true, MessageId::StepCentre, MessageId::StepCentreDone),
                hold_step(CORNER_LOOP, 8, false, MessageId::StepHold, MessageId::StepHoldDone),
            ],
            Self::Edge => Vec::new(),
            Self::Courtyard => vec![
                step(
                    OPEN_THREE,
                    Goal::WinBy(9),
                    MessageId::StepOpenFour,
                    MessageId::StepOpenFourDone,
                ),
                step(
                    THREE_TO_STOP,
                    Goal::HoldUntil(6),
                    MessageId::StepStopThree,
                    MessageId::StepStopThreeDone,
                ),
                step(
                    OLD_BLOCK,
                    Goal::WinBy(21),
                    MessageId::StepOldBlock,
                    MessageId::StepOldBlockDone,
                ),
            ],
        }
    }
}

/// The step in which the player wins from the edge against one defence. `symmetry` mirrors the
/// defence, so that the player learns it in every orientation.
pub fn defence_step(defence: &Game, is_guided: bool, symmetry: Symmetry) -> LessonStep {
    LessonStep {
        drill: Drill {
            script: symmetry.game(defence),
            ..Drill::new(Game::default(), Goal::WinBy(Game::PLY_LIMIT))
        },
        is_guided,
        task: phrase(if is_guided {
            MessageId::StepEdgeGuided
        } else {
            MessageId::StepEdgeUnaided
        }),
        success_message: phrase(if is_guided {
            MessageId::StepEdgeGuidedDone
        } else {
            MessageId::StepEdgeUnaidedDone
        }),
    }
}

/// Names a defence by where O's first mark is, relative to X's opening move on b3.
pub fn defence_name(defence: &Game) -> Phrase {
    phrase(match defence.moves().get(1).map(|reply| (reply.column(), reply.row())) {
        Some((1, 1)) => MessageId::DefenceCentre,
        Some((1, _)) => MessageId::DefenceFarEdge,
        Some((_, 2)) => MessageId::DefenceNearCorner,
        Some((_, 1)) => MessageId::DefenceNearEdge,
        _ => MessageId::DefenceFarCorner,
    })
}
