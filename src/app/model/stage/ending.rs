//! How the game on the board has ended, and what that means to the person at this screen.

use super::{OnBoard, Stage};
use crate::{
    app::model::{
        exercise::Phase,
        outcome::{Feat, Outcome},
    },
    rules::GameResult,
};

impl Stage {
    /// The result of the game that is shown, whether a move ended it or something else, such as a
    /// resignation.
    pub fn result(&self) -> Option<GameResult> {
        match self.demo() {
            Some(demo) => GameResult::on_board(&demo.game),
            None => self.in_scene().shown_result(),
        }
    }

    /// The same result, as a victory or a defeat for the person at this screen.
    pub fn outcome(&self) -> Option<Outcome> {
        // Holding out to the end of a level is a victory, although the game itself has no result.
        if let Some(level_try) = self.level()
            && self.exercise().is_some_and(|exercise| exercise.phase == Phase::Solved)
        {
            return Some(Outcome::Victory { winner: level_try.level.player() });
        }
        // A shared game is won or lost for the person who sent it.
        let sender = self
            .local_game()
            .and_then(|session| session.challenge)
            .map(|challenge| challenge.sender);
        Some(Outcome::of(self.result()?, sender.or(self.in_scene().own_side())))
    }

    /// What the victory on the board amounts to, if there is one.
    pub fn feat(&self) -> Feat {
        match self.on_board() {
            _ if self.show_me().is_some() => Feat::Practice,
            Some(OnBoard::Local(session)) => Feat::of(session),
            Some(OnBoard::Live(live)) => live.feat(),
            Some(OnBoard::Exercise(exercise)) => exercise.feat(),
            Some(OnBoard::Review(_)) | None => Feat::Practice,
        }
    }
}
