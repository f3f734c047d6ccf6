//! Games that leave and arrive as links and records.

use super::{game, navigation::NavigationRequest, writer::Writer};
use crate::{
    app::model::{messages::PlatformCommand, stage::Tab},
    rules::{Game, RecordError},
    store::Session,
    text::{Words, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ShareRequest {
    Copy,
    /// The clipboard took the shared game.
    Copied,
    /// The clipboard refused this text.
    CopyRefused(String),
    Paste,
    PasteRefused,
    Load(Result<Game, RecordError>),
}

impl ShareRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        let command = match self {
            Self::Copy => PlatformCommand::Copy(writer.stage.own_game().clone()),
            Self::CopyRefused(text) => PlatformCommand::OfferText(text),
            Self::Paste => PlatformCommand::Paste,
            Self::PasteRefused => PlatformCommand::AskForText,
            Self::Copied if cfg!(target_family = "wasm") => return writer.tell(Words::CopiedLink),
            Self::Copied => return writer.tell(Words::CopiedRecord),
            Self::Load(Ok(game)) => return load(writer, game),
            // A link may be opened on any tab, or just before the computer moves, so this is an
            // alert and no mere notice.
            Self::Load(Err(error)) => {
                let alert = phrase(Words::AlertBadLink).nest("reason", error.phrase());
                return writer.interface.alert(alert);
            }
        };
        writer.platform.write(command);
    }
}

fn load(writer: &mut Writer, game: Game) {
    let timeline = &writer.stage.session.timeline;
    if game == *timeline.shown() || game == *timeline.whole() {
        NavigationRequest::Open(Tab::Play).apply(writer);
        writer.stage.session.timeline.jump(game.plies());
        return;
    }
    let was_unfinished = writer.stage.session.is_unfinished();
    game::archive_if_unfinished(writer);
    if game == Game::default() {
        // A bookmark holds the empty game, so opening it keeps the current players.
        let session = Session::new(game.rules(), writer.stage.session.lineup, writer.seeds.seed());
        game::begin(writer, session);
    } else {
        game::begin(writer, Session::imported(game));
        game::record_ending(writer);
        writer.tell(if was_unfinished { Words::LoadedAndShelved } else { Words::Loaded });
    }
}
