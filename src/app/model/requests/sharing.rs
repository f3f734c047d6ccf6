//! Games that leave and arrive as links and records.

use chrono::{NaiveDate, Utc};

use super::{
    game,
    live::{self, LiveRequest},
    navigation::NavigationRequest,
    writer::Writer,
};
use crate::{
    app::model::{
        daily::daily_to_share,
        exercise::Purpose,
        interface::{Dialog, Notice},
        messages::PlatformCommand,
        tab::Tab,
    },
    play::{Arrival, Link, Seat, Session},
    protocol::Invitation,
    rules::{Game, RecordError},
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ShareRequest {
    /// Copies the game on the board or, in a game with a friend, sends it.
    Share,
    /// The clipboard took the shared game.
    Copied,
    /// The phone's share sheet took it.
    #[cfg_attr(
        not(any(test, target_family = "wasm")),
        expect(dead_code, reason = "a desktop has none")
    )]
    Sent,
    /// The clipboard refused this text.
    CopyRefused(String),
    Paste,
    PasteRefused,
    /// Text from the clipboard or the address bar: an invitation, a code, a link or a record.
    Pasted(String),
    Load(Result<Link, RecordError>),
    /// Opens a game for two people, even though it looks like one of the player's own.
    LoadAsNew(Game),
}

impl ShareRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::Share => share(writer),
            Self::Copied => copied(writer),
            Self::Sent => note_sent(writer),
            Self::CopyRefused(text) => {
                note_sent(writer);
                writer.platform.write(PlatformCommand::OfferText(text));
            }
            Self::Paste => {
                writer.platform.write(PlatformCommand::Paste);
            }
            Self::PasteRefused => {
                writer.platform.write(PlatformCommand::AskForText);
            }
            Self::Pasted(text) => open_pasted(writer, &text),
            Self::Load(reading) => {
                writer.interface.withdraw(MessageId::AlertBadLink);
                writer.interface.withdraw(MessageId::AlertNothingToPaste);
                match reading {
                    Ok(link) => load(writer, &link),
                    // A link may be opened on any tab, or just before the computer moves, so this is
                    // an alert and no mere notice.
                    Err(error) => writer
                        .interface
                        .alert(phrase(MessageId::AlertBadLink).nest("reason", error.phrase())),
                }
            }
            Self::LoadAsNew(game) => {
                let session = Session::imported(writer.seeds.game_id(), game);
                game::show(writer, session);
                writer.tell(MessageId::Loaded);
            }
        }
    }
}

fn open_pasted(writer: &mut Writer, text: &str) {
    if let Some(Dialog::Server(typed)) = &mut writer.interface.dialog {
        *typed = text.trim().chars().take(200).collect();
    } else if let Some(invitation) = Invitation::found_in(text) {
        LiveRequest::Enter(invitation).apply(writer);
    } else if let Ok(room) = text.split_whitespace().collect::<String>().parse() {
        LiveRequest::EnterCode(room).apply(writer);
    } else {
        ShareRequest::Load(text.parse()).apply(writer);
    }
}

fn plays_friend(writer: &Writer) -> bool {
    writer.stage.local_game().is_some_and(|session| session.lineup.has_friend())
}

/// The day whose puzzle is on the board, if it has a result to share.
fn solved_day(writer: &Writer) -> Option<NaiveDate> {
    match writer.stage.exercise()?.purpose {
        Purpose::Daily(date) => writer.saves.progress().has_solved_day(date).then_some(date),
        _ => None,
    }
}

fn share(writer: &mut Writer) {
    if let Some(live) = writer.stage.live_game() {
        let link = live.client.invitation.link(writer.preferences.system.site.as_ref());
        writer.platform.write(PlatformCommand::Invite(link));
        return;
    }
    if let Some(date) = solved_day(writer) {
        let language = writer.preferences.language();
        let lines =
            daily_to_share(writer.saves.progress(), date).map(|line| language.translate(line));
        writer.platform.write(PlatformCommand::SendText(lines.join("\n")));
        return;
    }
    let stage = &writer.stage;
    let link = stage.local_game().map_or_else(|| stage.game_under_demo().clone().into(), Link::to);
    let command = if plays_friend(writer) {
        PlatformCommand::Send(link)
    } else {
        PlatformCommand::Copy(link)
    };
    writer.platform.write(command);
}

fn copied(writer: &mut Writer) {
    note_sent(writer);
    let news = if plays_friend(writer) || writer.stage.live_game().is_some() {
        MessageId::CopiedForFriend
    } else if solved_day(writer).is_some() {
        MessageId::CopiedResult
    } else if cfg!(target_family = "wasm") {
        MessageId::CopiedLink
    } else {
        MessageId::CopiedRecord
    };
    writer.tell(news);
}

fn note_sent(writer: &mut Writer) {
    let is_unsent = |session: &Session| session.needs_sending() && session.timeline.is_at_end();
    if writer.stage.local_game().is_some_and(is_unsent) {
        writer.change_local_game(|session| session.sent = true);
    }
}

fn load(writer: &mut Writer, link: &Link) {
    let shown = writer.stage.saved_game().clone();
    if link.game == Game::default() && !link.is_address {
        return game::start(writer, link.game.rules(), shown.lineup);
    }
    let spare_id = writer.seeds.game_id();
    let (session, arrival) = writer.saves.receive(link, &shown, spare_id, Utc::now());
    let notice = match arrival {
        Arrival::Earlier => Some(Notice::News(phrase(MessageId::LinkEarlier))),
        Arrival::SeemsOwn => Some(Notice::SeemsOwn(link.game.clone())),
        Arrival::Differing => Some(Notice::Refusal(phrase(MessageId::LinkDiffers))),
        _ if session.lineup.has_friend() => friends_news(&session).map(Notice::News),
        Arrival::Known | Arrival::Continued => None,
        Arrival::New if shown.is_listed() && !shown.is_over() => {
            Some(Notice::News(phrase(MessageId::LoadedAndShelved)))
        }
        Arrival::New => Some(Notice::News(phrase(MessageId::Loaded))),
    };
    let brings_move =
        arrival == Arrival::Continued || (arrival == Arrival::New && session.lineup.has_friend());
    if session == shown {
        live::leave(writer);
        NavigationRequest::Open(Tab::Play).apply(writer);
    } else {
        game::show(writer, session);
    }
    writer.interface.notice = notice;
    if brings_move && link.game.plies() > 0 && link.resigned.is_none() {
        writer.report_move();
    }
}

/// Which side the player has, and what the friend has just done.
fn friends_news(session: &Session) -> Option<Phrase> {
    let game = session.timeline.shown();
    let own_side = session.lineup.first_plays;
    if session.is_over() || session.lineup.seat(game.position().to_move()) != Seat::Person {
        return None;
    }
    let news = match game.moves().last().filter(|_| session.own_plies() > 0) {
        Some(cell) => phrase(MessageId::LinkFriendPlayed).with("cell", cell),
        None => phrase(MessageId::LinkInvited),
    };
    Some(news.with("side", own_side))
}
