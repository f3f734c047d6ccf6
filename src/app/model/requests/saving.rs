//! Keeps the local game in step with storage, and handles deleting, exporting and importing saves.

use std::sync::Arc;

use chrono::{Local, Utc};

use super::{
    context::RequestContext,
    exercises::{self, levels, puzzles},
    game, live,
};
use crate::{
    app::model::{messages::PlatformCommand, study_location::StudyLocation, tab::Tab},
    play::{GameId, Session},
    store::{Export, ImportError, ImportSummary, VisitedRoom},
    text::MessageId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum SavesRequest {
    /// The store has read something, which may have been saved by another window.
    CatchUp,
    /// Another window may have played in the local game.
    #[allow(dead_code, reason = "a tab is told of changes")]
    RefreshGame,
    /// Another window may have saved something.
    Refresh,
    /// Restores the game, and any lesson or puzzle, that this browser tab showed before a reload or
    /// before the link that the browser's Back button has just left.
    #[allow(dead_code, reason = "a window has no history")]
    Reopen(Box<Session>, Option<StudyLocation>),
    /// Restores the seats that this browser tab had before a reload, in case storage has not kept them.
    #[allow(dead_code, reason = "a window has no history")]
    RememberRooms(Vec<VisitedRoom>),
    Delete(GameId),
    Undelete(GameId),
    Export,
    ChooseImport,
    /// Queues a file for `tasks::import`.
    Import(Result<Arc<Export>, ImportError>),
    FinishImport(Result<ImportSummary, ImportError>),
}

impl SavesRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::CatchUp => {
                puzzles::notice_miss_elsewhere(context);
                live::take_saved_seat(context);
            }
            Self::RefreshGame => context.saves.refresh_shown_game(),
            // The Games tab must also drop any finished games that another window has deleted.
            Self::Refresh if context.stage.tab() == Tab::Games => {
                context.saves.refresh_everything()
            }
            Self::Refresh => context.saves.refresh(),
            Self::Reopen(session, location) => {
                game::put_on_board(context, *session);
                if let Some(location) = location {
                    exercises::open(context, location);
                    levels::resume_attempt(context, |_| true);
                }
            }
            Self::RememberRooms(rooms) => {
                for room in rooms {
                    context.saves.remember_room(room);
                }
            }
            Self::Delete(id) => delete(context, id),
            Self::Undelete(id) => undelete(context, id),
            Self::Export => {
                let name = format!("fleeting-{}", Local::now().date_naive());
                let (export, summary) = context.saves.export();
                let export = Arc::new(export);
                context.platform.write(PlatformCommand::SaveExport { name, export, summary });
            }
            Self::ChooseImport => {
                context.platform.write(PlatformCommand::ChooseFile);
            }
            Self::Import(Ok(file)) => {
                remove_import_alerts(context);
                context.interface.files_to_import.push_back(file);
            }
            Self::Import(Err(error)) => finish_import(context, Err(error)),
            Self::FinishImport(outcome) => finish_import(context, outcome),
        }
    }
}

/// Merges in other windows' changes to the local game. Returns whether that changed the board.
pub(super) fn catch_up(context: &mut RequestContext) -> bool {
    merge_and_detect_change(context, |context| {
        context.saves.catch_up(context.stage.saved_game_mut())
    })
}

pub(super) fn save(context: &mut RequestContext) {
    merge_and_detect_change(context, |context| {
        context.saves.save(context.stage.saved_game_mut(), Utc::now())
    });
}

/// Runs `merge_with_storage`, which may change the local game. If the game changed and is on the
/// board, this starts a new revision and returns true.
fn merge_and_detect_change(
    context: &mut RequestContext,
    merge_with_storage: impl FnOnce(&mut RequestContext),
) -> bool {
    let before = context.stage.saved_game().clone();
    merge_with_storage(context);
    let now = context.stage.saved_game();
    let has_changed = (now.id, &now.timeline, now.result, now.paused)
        != (before.id, &before.timeline, before.result, before.paused);
    let has_board_changed = has_changed && context.stage.local_game().is_some();
    if has_board_changed {
        context.change_stage();
    }
    has_board_changed
}

fn delete(context: &mut RequestContext, id: GameId) {
    if context.stage.saved_game().id == id {
        context.interface.deleted_from_board = Some(id);
    }
    context.interface.deleted.retain(|session| session.id != id);
    context.interface.deleted.extend(context.saves.delete(id));
    catch_up(context);
}

fn undelete(context: &mut RequestContext, id: GameId) {
    let Some(session) = context.interface.deleted.extract_if(.., |session| session.id == id).next()
    else {
        return;
    };
    let restored = context.saves.merge_or_undelete(session);
    let was_on_board =
        context.interface.deleted_from_board.take_if(|deleted_id| *deleted_id == id).is_some();
    // The game goes back on the board, unless the player has begun the one that replaced it.
    if was_on_board
        && !context.stage.saved_game().is_listed()
        && let Some(session) = context.saves.game(restored).cloned()
    {
        *context.change_stage().saved_game_mut() = session;
    }
}

fn finish_import(context: &mut RequestContext, outcome: Result<ImportSummary, ImportError>) {
    remove_import_alerts(context);
    let message = match outcome {
        Ok(summary) => {
            summary.update_settings(&mut context.preferences.settings);
            summary.phrase()
        }
        Err(error) => error.phrase(),
    };
    context.interface.alert(message);
}

fn remove_import_alerts(context: &mut RequestContext) {
    for outdated in [
        MessageId::Imported,
        MessageId::ImportedNothing,
        MessageId::ImportNoRoom,
        MessageId::ImportRefused,
        MessageId::ImportNoFile,
    ] {
        context.interface.remove_alert(outdated);
    }
}
