//! Keeping the game on stage in step with storage, and what the player does with their saves.

use chrono::{Local, Utc};

use super::{game, study, writer::Writer};
use crate::{
    app::model::{messages::PlatformCommand, place::Place, tab::Tab},
    play::{GameId, Session},
    store::{ImportError, ImportSummary},
    text::{MessageId, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum SavesRequest {
    /// Asks for nothing but what comes before every request: [`catch_up`].
    CatchUp,
    /// Another window may have saved something.
    Refresh,
    /// Shows the game and any place of study that this tab had before a reload, or before the link that Back has just left.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "a window has no history")
    )]
    Reopen(Box<Session>, Option<Place>),
    Delete(GameId),
    Undelete(GameId),
    Export,
    ChooseImport,
    /// Queues the contents of a file for `tasks::import`.
    Import(Result<Vec<u8>, ImportError>),
    FinishImport(Result<ImportSummary, ImportError>),
}

impl SavesRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::CatchUp => {}
            // The list must also lose the finished games that another window has deleted.
            Self::Refresh if writer.stage.tab() == Tab::Games => writer.saves.refresh_everything(),
            Self::Refresh => writer.saves.refresh(),
            Self::Reopen(session, place) => {
                game::show(writer, *session);
                if let Some(place) = place {
                    study::open(writer, place);
                }
            }
            Self::Delete(id) => delete(writer, id),
            Self::Undelete(id) => undelete(writer, id),
            Self::Export => {
                let name = format!("fleeting-{}", Local::now().date_naive());
                let (export, summary) = writer.saves.export();
                let text = export.text();
                writer.platform.write(PlatformCommand::SaveFile { name, text, summary });
            }
            Self::ChooseImport => {
                writer.platform.write(PlatformCommand::ChooseFile);
            }
            Self::Import(Ok(file)) => {
                withdraw_import_alerts(writer);
                writer.interface.files_to_import.push_back(file);
            }
            Self::Import(Err(error)) => finish_import(writer, Err(error)),
            Self::FinishImport(outcome) => finish_import(writer, outcome),
        }
    }
}

/// Takes in what other windows have made of the game, and says whether that changed the board.
pub(super) fn catch_up(writer: &mut Writer) -> bool {
    follow(writer, |writer| writer.saves.catch_up(writer.stage.saved_game_mut()))
}

pub(super) fn save(writer: &mut Writer) {
    follow(writer, |writer| writer.saves.save(writer.stage.saved_game_mut(), Utc::now()));
}

fn follow(writer: &mut Writer, merge_with_storage: impl FnOnce(&mut Writer)) -> bool {
    let before = writer.stage.saved_game().clone();
    merge_with_storage(writer);
    let now = writer.stage.saved_game();
    let has_changed = (now.id, &now.timeline, now.result, now.paused)
        != (before.id, &before.timeline, before.result, before.paused);
    let is_on_board = has_changed && writer.stage.local_game().is_some();
    if is_on_board {
        writer.revise();
    }
    is_on_board
}

fn delete(writer: &mut Writer, id: GameId) {
    if writer.stage.saved_game().id == id {
        writer.interface.deleted_from_board = Some(id);
    }
    writer.interface.deleted.retain(|session| session.id != id);
    writer.interface.deleted.extend(writer.saves.delete(id));
    catch_up(writer);
}

fn undelete(writer: &mut Writer, id: GameId) {
    let Some(session) = writer.interface.deleted.extract_if(.., |session| session.id == id).next()
    else {
        return;
    };
    let restored = writer.saves.restore(session);
    let was_on_board = writer.interface.deleted_from_board.take_if(|own| *own == id).is_some();
    // The game goes back on the board, unless the player has begun the one that replaced it.
    if was_on_board
        && !writer.stage.saved_game().is_listed()
        && let Some(session) = writer.saves.game(restored).cloned()
    {
        *writer.revise().saved_game_mut() = session;
    }
}

fn finish_import(writer: &mut Writer, outcome: Result<ImportSummary, ImportError>) {
    withdraw_import_alerts(writer);
    let message = match outcome {
        Ok(summary) => {
            summary.update_settings(&mut writer.preferences.settings);
            writer.saves.refresh_everything();
            phrase(MessageId::Imported).count("count", summary.games)
        }
        Err(error) => error.phrase(),
    };
    writer.interface.alert(message);
}

fn withdraw_import_alerts(writer: &mut Writer) {
    for outdated in [MessageId::Imported, MessageId::ImportRefused, MessageId::ImportNoFile] {
        writer.interface.withdraw(outdated);
    }
}
