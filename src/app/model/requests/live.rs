//! Live games: finding a room, speaking in it, and taking in what the server says.

use chrono::{NaiveDate, Utc};

use super::writer::Writer;
use crate::{
    app::model::{
        interface::{Dialog, Notice},
        live::Live,
        messages::{AfterHosting, GameEvent, PlatformCommand},
        stage::Activity,
    },
    protocol::{
        Client, Event, Invitation, Refusal, RoomChanges, RoomCode, Secret, ServerAddress, Terms,
        ToClient, ToServer,
    },
    rules::{Cell, Game},
    store::VisitedRoom,
    text::{MessageId, phrase},
};

#[derive(Clone, Debug, PartialEq)]
pub enum LiveRequest {
    /// Opens a room on the player's server.
    Invite(Terms),
    /// Makes this window the server, and then opens a room there.
    Host(Terms),
    /// Looks into a room, which takes no seat.
    Enter(Invitation),
    /// As `Enter`, on the player's server.
    EnterCode(RoomCode),
    /// A key of the dialog that asks for a code. `None` erases a digit.
    Digit(Option<u8>),
    Say(ToServer),
    Leave,
    SetServer(Option<ServerAddress>),
    Heard {
        visit: u64,
        event: Event,
    },
}

impl LiveRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::Invite(terms) => invite(writer, terms),
            Self::Host(terms) => {
                writer.platform.write(PlatformCommand::Host(AfterHosting::OpenRoom(terms)));
            }
            Self::Enter(invitation) => enter_known(writer, invitation),
            Self::EnterCode(room) => match writer.preferences.live_server(&writer.saves) {
                Some(server) => enter_known(writer, Invitation { server, room }),
                None => writer.interface.alert(phrase(MessageId::LiveCodeNeedsServer)),
            },
            Self::Digit(digit) => type_digit(writer, digit),
            Self::Say(message) => {
                writer.interface.dialog = None;
                writer.interface.notice = None;
                writer.platform.write(PlatformCommand::Say(message));
            }
            Self::Leave => {
                leave(writer);
                writer.go_to(Activity::LocalGame);
            }
            Self::SetServer(server) => {
                writer.saves.set_server(server);
                writer.interface.close_dialog();
            }
            Self::Heard { visit, event }
                if writer.stage.live_room().is_some_and(|live| live.visit == visit) =>
            {
                hear(writer, event)
            }
            Self::Heard { .. } => {}
        }
    }
}

fn today() -> NaiveDate {
    Utc::now().date_naive()
}

/// Closes the connection, and says so if that leaves a game going on without the player.
pub(super) fn leave(writer: &mut Writer) {
    let left = writer.stage.live_room_mut().take();
    let state = left.as_ref().and_then(|live| live.client.state());
    if state.is_some_and(|state| state.you.is_some() && state.is_under_way()) {
        writer.interface.alert(phrase(MessageId::LiveLeftRunning));
    }
}

fn invite(writer: &mut Writer, terms: Terms) {
    match writer.preferences.live_server(&writer.saves) {
        Some(server) => {
            let room = RoomCode::from_bits(writer.seeds.unguessable());
            enter(writer, Invitation { server, room }, Some(terms));
        }
        None => writer.interface.dialog = Some(Dialog::Host(terms)),
    }
}

fn enter_known(writer: &mut Writer, invitation: Invitation) {
    let system = &writer.preferences.system;
    let was_hosted_here = writer
        .saves
        .rooms()
        .find(&invitation)
        .is_some_and(|room| room.is_hosted_here && room.is_unfinished);
    let is_here =
        |live: &Live| live.client.invitation == invitation && live.client.failure.is_none();
    if writer.stage.live_room().is_some_and(is_here) {
        writer.interface.dialog = None;
        writer.go_to(Activity::LiveGame);
    } else if was_hosted_here && system.can_host && system.server.is_none() {
        // The player agreed to host this very game.
        writer.platform.write(PlatformCommand::Host(AfterHosting::ReturnToRoom(invitation)));
    } else if cfg!(target_family = "wasm") && system.server.as_ref() != Some(&invitation.server) {
        writer.interface.alert(phrase(MessageId::LiveOtherServer));
    } else {
        enter(writer, invitation, None);
    }
}

fn enter(writer: &mut Writer, invitation: Invitation, opening: Option<Terms>) {
    let system = &writer.preferences.system;
    let secret = writer.saves.visit(VisitedRoom {
        is_hosted_here: system.can_host && system.server.as_ref() == Some(&invitation.server),
        invitation: invitation.clone(),
        secret: Secret(writer.seeds.unguessable()),
        is_unfinished: false,
        last_day: today(),
    });
    writer.interface.dialog = None;
    writer.interface.withdraw(MessageId::LiveLeftRunning);
    leave(writer);
    writer.go_to(Activity::LiveGame);
    let timeline = opening.map(|terms| Game::new(terms.rules)).unwrap_or_default().into();
    let client = Client::new(invitation, secret, opening);
    let visit = writer.stage.revision();
    *writer.stage.live_room_mut() = Some(Live { visit, client, timeline });
}

fn type_digit(writer: &mut Writer, digit: Option<u8>) {
    let Some(Dialog::Code(digits)) = &mut writer.interface.dialog else { return };
    match digit {
        Some(digit) => digits.push(char::from(b'0' + digit)),
        None => digits.truncate(digits.len().saturating_sub(1)),
    }
    if let Ok(room) = digits.parse() {
        writer.interface.dialog = None;
        LiveRequest::EnterCode(room).apply(writer);
    }
}

/// The move shows at once, and stays pending until the server has it.
pub(super) fn play(writer: &mut Writer, cell: Cell) {
    let Some(live) = writer.revise().live_room_mut() else { return };
    let Some(message) = live.client.play(cell) else { return };
    live.follow_client();
    writer.platform.write(PlatformCommand::Say(message));
    writer.report_move();
}

pub(super) fn resign(writer: &mut Writer) {
    if let Some(state) = writer.stage.live_game().and_then(|live| live.client.state()) {
        LiveRequest::Say(ToServer::Resign { game: state.game }).apply(writer);
    }
}

fn hear(writer: &mut Writer, event: Event) {
    let is_on_board = writer.stage.live_game().is_some();
    let Some(live) = writer.stage.live_room_mut() else { return };
    let (before, shown, opening) =
        (live.client.state().cloned(), live.timeline.clone(), live.client.new_room_terms);
    let refusal = match event {
        Event::Received(ToClient::Refused { reason, .. }, _) => Some(reason),
        _ => None,
    };
    let was_connected = live.client.is_connected;
    live.client.handle_event(event);
    live.follow_client();
    let (state, invitation) = (live.client.state().cloned(), live.client.invitation.clone());
    let (has_changed, is_at_end) = (live.timeline != shown, live.timeline.is_at_end());
    let finished = live.finished_game();
    let news = match (&before, &state) {
        (Some(before), Some(now)) => RoomChanges::between(before, now),
        _ => RoomChanges::default(),
    };
    let has_connection_changed = was_connected != live.client.is_connected;
    if is_on_board && (has_changed || has_connection_changed || news.needs_attention()) {
        writer.revise();
    }
    match (refusal, state) {
        (Some(Refusal::CodeTaken), _) if let Some(terms) = opening => invite(writer, terms),
        (Some(Refusal::NoSuchRoom), _) => writer.saves.note_unfinished(invitation, false, today()),
        (Some(refusal), _) if is_on_board && !refusal.is_final() => {
            writer.interface.notice = Some(Notice::Refusal(refusal.phrase()));
        }
        (None, Some(state)) if before.as_ref() != Some(&state) => {
            // The game is saved before the room is noted as done with.
            if let Some(session) = finished.filter(|_| state.you.is_some()) {
                writer.saves.save_live_game(session, Utc::now());
            }
            // A rematch that one has offered may begin while one is away.
            let has_offered = state.own_offer().is_some();
            let is_unfinished = state.you.is_some() && (state.result.is_none() || has_offered);
            writer.saves.note_unfinished(invitation, is_unfinished, today());
            if opening.is_some() && is_on_board && !state.is_full() {
                writer.interface.dialog = Some(Dialog::Invitation);
            }
            close_outdated_dialog(
                writer,
                news,
                before.is_some_and(|before| before.game != state.game),
            );
            tell_news(writer, news, is_on_board && is_at_end && has_changed);
        }
        _ => {}
    }
}

/// A question about resigning must not carry over into a rematch, even if the end of its own game
/// was never seen.
fn close_outdated_dialog(writer: &mut Writer, news: RoomChanges, is_new_game: bool) {
    writer.interface.dialog.take_if(|dialog| match dialog {
        Dialog::Invitation => news.room_filled,
        Dialog::Resign => news.game_ended || is_new_game,
        _ => false,
    });
}

/// `board_shows_change` is true if the player has just seen the live board change.
fn tell_news(writer: &mut Writer, mut news: RoomChanges, board_shows_change: bool) {
    if news.other_side_moved && board_shows_change {
        writer.report_move();
        // The move has its own sound, so it needs no chime as well.
        news.other_side_moved = false;
    }
    if news.game_ended {
        writer.events.write(GameEvent::LiveGameEnded);
    } else if news.needs_attention() {
        writer.events.write(GameEvent::LiveNews);
    }
    if writer.stage.live_game().is_none() {
        return;
    }
    if news.own_offer_declined {
        writer.tell(MessageId::LiveOfferDeclined);
    } else if news.own_offer_gone {
        writer.tell(MessageId::LiveOfferEnded);
    }
}
