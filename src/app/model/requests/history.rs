//! Stepping through the moves of the game in progress or of a review.

use super::{saving::SavesRequest, writer::Writer};
use crate::app::model::stage::Activity;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HistoryRequest {
    Undo,
    Redo,
    /// Shows the game after this many plies, or all of it.
    Jump(usize),
    /// Drops the moves after the cursor, so that the computer goes on from it.
    PlayOn,
}

impl HistoryRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        let target = match self {
            Self::Undo if matches!(writer.stage.activity(), Activity::Games) => {
                return undelete_last(writer);
            }
            Self::Undo => writer.stage.undo_target(),
            Self::Redo => writer.stage.redo_target(),
            Self::Jump(ply) => Some(ply),
            Self::PlayOn => return play_on(writer),
        };
        if let Some(ply) = target
            && writer.stage.timeline().is_some()
            && let Some(timeline) = writer.revise().timeline_mut()
        {
            timeline.jump(ply);
        }
    }
}

fn undelete_last(writer: &mut Writer) {
    if let Some(session) = writer.interface.deleted.last() {
        SavesRequest::Undelete(session.id).apply(writer);
    }
}

fn play_on(writer: &mut Writer) {
    let Some(session) = writer.stage.local_game() else { return };
    if session.timeline.cursor() >= session.policy().fixed_plies {
        let spare_id = writer.seeds.game_id();
        writer.change_local_game(|session| {
            session.play_on(spare_id);
            session.paused = false;
        });
    }
}
