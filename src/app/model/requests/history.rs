//! Requests that step through the moves of the game on the board.

use super::{context::RequestContext, exercises::attempt, saving::SavesRequest};
use crate::app::model::stage::Activity;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HistoryRequest {
    Undo,
    Redo,
    /// Shows the position after this many plies, or the last position if the game is shorter.
    Jump(usize),
    /// In a review, ends any variation and shows the game's position after this many plies.
    ReturnToGame(usize),
    /// Discards the moves after the cursor, so that play continues from the position that is shown.
    PlayOn,
}

impl HistoryRequest {
    pub const JUMP_TO_END: Self = Self::Jump(usize::MAX);

    pub(super) fn apply(self, context: &mut RequestContext) {
        let target = match self {
            Self::Undo if matches!(context.stage.activity(), Activity::Games) => {
                return undelete_last(context);
            }
            Self::Undo if context.stage.exercise().is_some() => return attempt::take_back(context),
            Self::Undo => context.stage.undo_target(),
            Self::Redo => context.stage.redo_target(),
            Self::Jump(ply) => Some(ply),
            Self::ReturnToGame(ply) => return return_to_game(context, ply),
            Self::PlayOn => return play_on(context),
        };
        if let Some(ply) = target
            && context.stage.timeline().is_some()
        {
            context.change_stage().jump(ply);
        }
    }
}

pub(super) fn return_to_game(context: &mut RequestContext, ply: usize) {
    if context.stage.review().is_some()
        && let Some(review_state) = context.change_stage().review_mut()
    {
        review_state.return_to_game(ply);
    }
}

fn undelete_last(context: &mut RequestContext) {
    if let Some(session) = context.interface.deleted.last() {
        SavesRequest::Undelete(session.id).apply(context);
    }
}

fn play_on(context: &mut RequestContext) {
    let Some(session) = context.stage.local_game() else { return };
    if session.timeline.cursor() >= session.policy().fixed_plies {
        let id_if_new = context.seeds.game_id();
        context.change_local_game(|session| {
            session.play_on(id_if_new);
            session.paused = false;
        });
    }
}
