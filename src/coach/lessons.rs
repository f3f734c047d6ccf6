//! The lessons and their steps. `assets/lessons.json` holds only the positions and the goals, because
//! the engine judges the player's moves.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::drill::{Drill, ExerciseSpec, Goal};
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

static LESSONS: LazyLock<BTreeMap<Lesson, LessonData>> = LazyLock::new(|| {
    parse_lessons(include_str!("../../assets/lessons.json"))
        .unwrap_or_else(|error| panic!("assets/lessons.json: {error}"))
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonData {
    picture: &'static str,
    steps: Vec<StepData>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepData {
    /// It selects the step's sentences in the messages `step-task` and `step-done`.
    id: &'static str,
    start: Game,
    goal: Goal,
    script: Option<Game>,
    #[serde(default)]
    guided: bool,
}

pub(super) fn parse_lessons(json: &'static str) -> Result<BTreeMap<Lesson, LessonData>, String> {
    let lessons: BTreeMap<Lesson, LessonData> =
        serde_json::from_str(json).map_err(|error| error.to_string())?;
    for lesson in Lesson::iter() {
        let data = lessons.get(&lesson).ok_or_else(|| format!("lesson {lesson:?} is missing"))?;
        data.picture.parse::<Game>().map_err(|error| format!("picture of {lesson:?}: {error}"))?;
        for StepData { id, start, script, .. } in &data.steps {
            if script.as_ref().is_some_and(|script| !script.continues(start)) {
                return Err(format!("step {id}: its script does not begin with its start"));
            }
        }
    }
    Ok(lessons)
}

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
        LESSONS[&self].picture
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

    pub fn steps(self) -> Vec<ExerciseSpec> {
        let step = |data: &StepData| ExerciseSpec {
            drill: Drill {
                script: data.script.as_ref().unwrap_or(&data.start).clone(),
                ..Drill::new(data.start.clone(), data.goal)
            },
            is_guided: data.guided,
            task: phrase(MessageId::StepTask).with("id", data.id),
            success_message: phrase(MessageId::StepDone).with("id", data.id),
        };
        LESSONS[&self].steps.iter().map(step).collect()
    }
}

/// The step in which the player wins from the edge against one defence. `symmetry` mirrors the
/// defence, so that the player learns it in every orientation.
pub fn defence_step(defence: &Game, is_guided: bool, symmetry: Symmetry) -> ExerciseSpec {
    let (task, success) = if is_guided {
        (MessageId::StepEdgeGuided, MessageId::StepEdgeGuidedDone)
    } else {
        (MessageId::StepEdgeUnaided, MessageId::StepEdgeUnaidedDone)
    };
    let win = Drill::new(Game::default(), Goal::WinBy(Game::PLY_LIMIT));
    let drill = Drill { script: symmetry.game(defence), ..win };
    ExerciseSpec { drill, is_guided, task: phrase(task), success_message: phrase(success) }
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
