//! Keeping the game on stage in step with storage, and what the player does with their saves.

use chrono::{Local, Utc};

use super::{game, study, writer::Writer};
use crate::{
    app::model::{messages::PlatformCommand, place::Place},
    store::{Export, GameId, ImportError, Session},
    text::{Words, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum SavesRequest {
    /// Asks for nothing but what comes before every request: [`catch_up`].
    CatchUp,
    /// Another window may have saved something.
    LookAgain,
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
    Import(Result<Box<Export>, ImportError>),
}

impl SavesRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::CatchUp => {}
            Self::LookAgain => writer.saves.look_again(),
            Self::Reopen(session, place) => {
                game::show(writer, *session);
                if let Some(place) = place {
                    study::open(writer, place);
                }
            }
            Self::Delete(id) => {
                writer.interface.deleted.extend(writer.saves.delete(id));
                catch_up(writer);
            }
            Self::Undelete(id) => undelete(writer, id),
            Self::Export => {
                let name = format!("fleeting-{}", Local::now().date_naive());
                let text = writer.saves.export().text();
                writer.platform.write(PlatformCommand::SaveFile { name, text });
            }
            Self::ChooseImport => {
                writer.platform.write(PlatformCommand::ChooseFile);
            }
            Self::Import(export) => import(writer, export),
        }
    }
}

/// Takes in what other windows have made of the game, and says whether that changed the board.
pub(super) fn catch_up(writer: &mut Writer) -> bool {
    follow(writer, |writer| writer.saves.catch_up(&mut writer.stage.session))
}

pub(super) fn save(writer: &mut Writer) {
    follow(writer, |writer| writer.saves.save(&mut writer.stage.session, Utc::now()));
}

fn follow(writer: &mut Writer, merge_with_storage: impl FnOnce(&mut Writer)) -> bool {
    let before = writer.stage.session.clone();
    merge_with_storage(writer);
    let now = &writer.stage.session;
    let has_changed = (now.id, &now.timeline, now.result, now.paused)
        != (before.id, &before.timeline, before.result, before.paused);
    let is_on_board = has_changed && writer.stage.is_playing();
    if is_on_board {
        writer.revise();
    }
    is_on_board
}

fn undelete(writer: &mut Writer, id: GameId) {
    for session in writer.interface.deleted.extract_if(.., |session| session.id == id) {
        writer.saves.restore(session);
    }
}

fn import(writer: &mut Writer, export: Result<Box<Export>, ImportError>) {
    let imported = export.and_then(|export| {
        let settings = export.settings;
        let count = writer.saves.import(*export)?;
        writer.preferences.settings.fill_from(settings);
        Ok(count)
    });
    catch_up(writer);
    let interface = &mut writer.interface;
    interface.deleted.retain(|session| writer.saves.game(session.id).is_none());
    for outdated in [Words::Imported, Words::ImportRefused, Words::ImportNoFile] {
        interface.withdraw(outdated);
    }
    interface.alert(match imported {
        Ok(count) => phrase(Words::Imported).count("count", count),
        Err(error) => error.phrase(),
    });
}
