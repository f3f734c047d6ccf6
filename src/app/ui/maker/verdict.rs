//! What the level maker says of its board.

use crate::{
    app::ui::prelude::*,
    journey::{Draft, Level, LevelGoal},
    rules::Game,
};

pub struct Verdict {
    pub sentences: Vec<Phrase>,
    pub colour: Color32,
    /// The level's start, if the board makes a level.
    pub start: Option<Game>,
}

impl Verdict {
    pub fn of(view: &View, draft: &Draft) -> Self {
        let no_level = |sentence, colour| Self { sentences: vec![sentence], colour, start: None };
        let start = match draft.start() {
            Ok(start) => start,
            Err(fault) => return no_level(fault, view.palette.accent),
        };
        let Some(values) = &view.coach.draft_values else {
            return no_level(phrase(MessageId::CoachWorking), view.palette.muted);
        };
        let level = match Level::found_at(start, values) {
            Ok(level) => level,
            Err(error) => return no_level(error.phrase(), view.palette.accent),
        };
        let (outcome, first_moves, colour) = match level.goal {
            LevelGoal::Win => {
                (MessageId::MakerWins, MessageId::MakerWinningMoves, view.palette.win)
            }
            LevelGoal::Hold => {
                (MessageId::MakerDrawn, MessageId::MakerSafeMoves, view.palette.text)
            }
        };
        let right_moves = values.iter().filter(|&&(_, value)| level.goal.is_kept_by(value)).count();
        let sentences = vec![
            phrase(outcome).with("side", level.player()).count("moves", level.par),
            phrase(first_moves).count("right", right_moves).count("all", values.len()),
        ];
        Self { sentences, colour, start: Some(level.start) }
    }
}
