//! Stepping through the moves of the game in progress or of a review.

use super::writer::Writer;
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
            Self::Undo => writer.stage.undo_target(),
            Self::Redo => writer.stage.redo_target(),
            Self::Jump(ply) => Some(ply),
            Self::PlayOn => return play_on(writer),
        };
        if let Some(ply) = target
            && writer.stage.timeline().is_some()
        {
            let stage = writer.revise();
            match &mut stage.activity {
                Activity::Review(reviewing) => reviewing.timeline.jump(ply),
                _ => stage.session.timeline.jump(ply),
            }
        }
    }
}

fn play_on(writer: &mut Writer) {
    let stage = writer.revise();
    let session = &mut stage.session;
    session.helped |= !session.timeline.is_at_end() && session.lineup.has_person();
    session.timeline = session.timeline.shown().clone().into();
    stage.is_paused = false;
}
