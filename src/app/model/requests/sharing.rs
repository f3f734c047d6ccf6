//! Requests that share and open games as links and records.

use chrono::{NaiveDate, Utc};

use super::{
    context::RequestContext,
    demo::DemoRequest,
    exercises::{self, made},
    game,
    live::{self, LiveRequest},
    naming::name_limit,
    navigation::NavigationRequest,
    progress,
};
use crate::{
    app::model::{
        daily::daily_to_share,
        interface::{Dialog, Notice, Shared},
        level::{LevelSource, link_to_made},
        messages::PlatformCommand,
        study_location::StudyLocation,
        tab::Tab,
    },
    journey::{MadeLevel, daily_board},
    play::{Arrival, Link, Seat, Session},
    protocol::{Invitation, RoomCode},
    rules::{Game, RecordError},
    store::ProgressLink,
    text::{MessageId, Phrase, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum ShareRequest {
    /// Copies the game on the board. A game with a friend, or a finished one against the computer,
    /// is sent as a link instead.
    Share,
    /// Sends a link that opens this position as a level.
    SendLevel(MadeLevel),
    /// The shared game was copied to the clipboard.
    Copied,
    /// The shared game was sent through the phone's share sheet.
    #[allow(dead_code, reason = "a desktop has none")]
    Sent,
    /// This text could not be copied to the clipboard.
    CopyFailed(String),
    Paste,
    PasteFailed,
    /// Text from the clipboard or the address bar: an invitation, a code, a progress link, a link to a game
    /// or a record.
    Pasted(String),
    Load(Result<Link, RecordError>),
    /// Opens a game for two people, even though it looks like one of the player's own.
    LoadAsNew(Game),
}

impl ShareRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Share => share(context),
            Self::SendLevel(level) => {
                context.interface.shared = Shared::Level;
                context.platform.write(PlatformCommand::Send(link_to_made(&level)));
            }
            Self::Copied => copied(context),
            Self::Sent => mark_as_sent(context),
            Self::CopyFailed(text) => {
                mark_as_sent(context);
                context.platform.write(PlatformCommand::ShowTextToCopy(text));
            }
            Self::Paste => {
                context.platform.write(PlatformCommand::Paste);
            }
            Self::PasteFailed => {
                context.platform.write(PlatformCommand::AskForPastedText);
            }
            Self::Pasted(text) => open_pasted(context, &text),
            Self::Load(parsed) => {
                context.interface.link_that_seems_own = None;
                context.interface.remove_alert(MessageId::AlertBadLink);
                context.interface.remove_alert(MessageId::AlertNothingToPaste);
                match parsed {
                    Ok(link) => load(context, &link),
                    // A link may be opened on any tab, or just before the computer moves. A notice
                    // could be missed then, so this is an alert.
                    Err(error) => context
                        .interface
                        .alert(phrase(MessageId::AlertBadLink).nest("reason", error.phrase())),
                }
            }
            Self::LoadAsNew(game) => {
                context.interface.link_that_seems_own = None;
                let session = Session::imported(context.seeds.game_id(), game);
                game::put_on_board(context, session);
                context.show_notice(MessageId::Loaded);
            }
        }
    }
}

fn open_pasted(context: &mut RequestContext, text: &str) {
    if let Some(Dialog::Server(typed)) = &mut context.interface.dialog {
        *typed = text.trim().chars().take(Dialog::MAX_SERVER_ADDRESS_CHARS).collect();
    } else if let Some(Dialog::Name(typed, parent)) = &mut context.interface.dialog {
        *typed = text.trim().chars().take(name_limit(parent.as_deref())).collect();
    } else if let Some(link) = ProgressLink::found_in(text) {
        progress::open(context, link);
    } else if text.trim_end().ends_with("#today") {
        exercises::open(context, StudyLocation::TodaysBoard);
    } else if let Some(invitation) = Invitation::found_in(text) {
        LiveRequest::Enter(invitation).apply(context);
    } else if let Some(code) = RoomCode::from_link(text).or(RoomCode::from_typed(text)) {
        match code {
            Ok(room) => LiveRequest::EnterCode(room).apply(context),
            Err(wrong_length) => context.interface.alert(wrong_length.phrase()),
        }
    } else {
        ShareRequest::Load(text.parse()).apply(context);
    }
}

fn plays_friend(context: &RequestContext) -> bool {
    context.stage.local_game().is_some_and(|session| session.lineup.has_friend())
}

/// The day whose board is on the screen, if it has a result to share.
fn day_with_result(context: &RequestContext) -> Option<NaiveDate> {
    context
        .stage
        .level()?
        .date()
        .filter(|_| context.stage.exercise().is_some_and(|it| it.has_daily_result(&context.saves)))
}

fn share(context: &mut RequestContext) {
    context.interface.shared =
        if context.stage.level().is_some() { Shared::Level } else { Shared::Game };
    if let Some(live) = context.stage.live_game() {
        let index = match context.interface.dialog {
            Some(Dialog::Invitation { address_index }) => address_index,
            _ => 0,
        };
        let link = context.preferences.links_to(&live.client.invitation).into_iter().nth(index);
        context.platform.write_batch(link.map(PlatformCommand::Invite));
        return;
    }
    if let Some((date, level_try)) = day_with_result(context).zip(context.stage.level()) {
        let language = context.preferences.language();
        let lines = daily_to_share(&context.saves, date, context.today.day);
        let lines: Vec<String> = lines.into_iter().map(|line| language.translate(line)).collect();
        context.platform.write(PlatformCommand::SendResult(lines.join("\n"), level_try.link()));
        return;
    }
    if let Some(level_try) = context.stage.level() {
        context.platform.write(PlatformCommand::Send(level_try.link()));
        return;
    }
    let stage = &context.stage;
    let link = match stage.local_game() {
        Some(session) => Link::to(session),
        None => stage.game_under_demo().clone().into(),
    };
    let command = if plays_friend(context) || link.challenge.is_some() {
        PlatformCommand::Send(link)
    } else {
        PlatformCommand::Copy(link)
    };
    context.platform.write(command);
}

fn copied(context: &mut RequestContext) {
    mark_as_sent(context);
    let message = if context.interface.shared == Shared::Progress {
        MessageId::CopiedProgress
    } else if day_with_result(context).is_some() {
        MessageId::CopiedResult
    } else {
        MessageId::Copied
    };
    context.show_notice(message);
}

fn mark_as_sent(context: &mut RequestContext) {
    let is_unsent = |session: &Session| session.needs_sending() && session.timeline.is_at_end();
    if context.interface.shared == Shared::Game && context.stage.local_game().is_some_and(is_unsent)
    {
        context.change_local_game(|session| session.sent = true);
    }
}

fn load(context: &mut RequestContext, link: &Link) {
    if let Some(date) = link.day.filter(|&date| daily_board(date).start == link.game) {
        return exercises::open(context, StudyLocation::BoardOfDay(date));
    }
    if let Some(source) = link.level.as_deref().and_then(LevelSource::with_id) {
        return exercises::open(context, source.location());
    }
    if let Some(name) = &link.made {
        let level = name.parse().map(|name| MadeLevel { start: link.game.clone(), name });
        return match level {
            Ok(level) => exercises::open(context, StudyLocation::Made { level, is_own: false }),
            Err(error) => made::refuse(context, error),
        };
    }
    let current = context.stage.saved_game().clone();
    if link.game == Game::default() && !link.is_address {
        return game::start(context, link.game.rules(), current.lineup);
    }
    let id_if_new = context.seeds.game_id();
    let (session, arrival) = context.saves.import_link(link, &current, id_if_new, Utc::now());
    let notice = match arrival {
        Arrival::Earlier => Some(Notice::Info(phrase(MessageId::LinkEarlier))),
        Arrival::ProbablyOwn => None,
        Arrival::Differing => Some(Notice::Info(phrase(MessageId::LinkDiffers))),
        _ if session.lineup.has_friend() => friend_link_notice(&session).map(Notice::Info),
        Arrival::Known | Arrival::Continued => None,
        Arrival::New if current.is_listed() && !current.is_over() => {
            Some(Notice::Info(phrase(MessageId::LoadedAndShelved)))
        }
        Arrival::New if session.is_over() => None,
        Arrival::New => Some(Notice::Info(phrase(MessageId::Loaded))),
    };
    let brings_move =
        arrival == Arrival::Continued || (arrival == Arrival::New && session.lineup.has_friend());
    let plays_back = link.challenge.is_some()
        && session.challenge.is_some()
        && !context.preferences.reduces_motion();
    if session == current {
        live::leave(context);
        NavigationRequest::Open(Tab::Play).apply(context);
    } else {
        game::put_on_board(context, session);
    }
    if plays_back {
        DemoRequest::PlayBack.apply(context);
    }
    context.interface.notice = notice;
    context.interface.link_that_seems_own =
        (arrival == Arrival::ProbablyOwn).then(|| link.game.clone());
    if brings_move && !plays_back && link.game.plies() > 0 && link.resigned.is_none() {
        context.report_move();
    }
}

/// The notice for a link from a friend. It names the player's side, and the friend's move or
/// invitation.
fn friend_link_notice(session: &Session) -> Option<Phrase> {
    let game = session.timeline.displayed_game();
    let own_side = session.lineup.first_plays;
    if session.is_over() || session.lineup.seat(game.position().to_move()) != Seat::Person {
        return None;
    }
    let message = match game.moves().last() {
        Some(cell) if session.own_plies() > 0 => {
            phrase(MessageId::LinkFriendPlayed).with("cell", cell)
        }
        _ => phrase(MessageId::LinkInvited),
    };
    Some(message.with("side", own_side))
}
