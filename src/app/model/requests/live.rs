//! Requests for live games: entering a room, sending to the server, and handling what it sends
//! back.

use chrono::{NaiveDate, Utc};

use super::context::RequestContext;
use crate::{
    app::model::{
        interface::{Dialog, Notice},
        live::LiveGame,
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
    /// Connects to a room without taking a seat in it.
    Enter(Invitation),
    /// Like `Enter`, for the room with this code on the player's server.
    EnterCode(RoomCode),
    /// Types a digit in the dialog that asks for a code. `None` erases the last digit.
    Digit(Option<u8>),
    SendToServer(ToServer),
    Leave,
    SetServer(Option<ServerAddress>),
    /// Something happened on the connection with this id.
    Received {
        connection_id: u64,
        event: Event,
    },
}

impl LiveRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::Invite(terms) => invite(context, terms),
            Self::Host(terms) => {
                context.platform.write(PlatformCommand::Host(AfterHosting::OpenRoom(terms)));
            }
            Self::Enter(invitation) => enter_existing_room(context, invitation),
            Self::EnterCode(room) => match context.preferences.live_server(&context.saves) {
                Some(server) => enter_existing_room(context, Invitation { server, room }),
                None => context.interface.alert(phrase(MessageId::LiveCodeNeedsServer)),
            },
            Self::Digit(digit) => type_digit(context, digit),
            Self::SendToServer(message) => {
                context.interface.dialog = None;
                context.interface.notice = None;
                context.platform.write(PlatformCommand::SendToServer(message));
            }
            Self::Leave => {
                leave(context);
                context.go_to(Activity::LocalGame);
            }
            Self::SetServer(server) => {
                context.saves.set_server(server);
                context.interface.close_dialog();
            }
            Self::Received { connection_id, event } => {
                let live = context.stage.live_room();
                if live.is_some_and(|live| live.connection_id == connection_id) {
                    handle_event(context, event);
                }
            }
        }
    }
}

fn today() -> NaiveDate {
    Utc::now().date_naive()
}

/// Closes the connection. If the player's game is still running, an alert tells them so.
pub(super) fn leave(context: &mut RequestContext) {
    let left = context.stage.live_room_mut().take();
    let state = left.as_ref().and_then(|live| live.client.state());
    if state.is_some_and(|state| state.you.is_some() && state.is_under_way()) {
        context.interface.alert(phrase(MessageId::LiveLeftRunning));
    }
}

fn invite(context: &mut RequestContext, terms: Terms) {
    match context.preferences.live_server(&context.saves) {
        Some(server) => {
            let room = RoomCode::from_bits(context.seeds.secure_random_bits());
            enter(context, Invitation { server, room }, Some(terms));
        }
        None => context.interface.dialog = Some(Dialog::Host(terms)),
    }
}

fn enter_existing_room(context: &mut RequestContext, invitation: Invitation) {
    let system = &context.preferences.system;
    let was_hosted_here = context
        .saves
        .rooms()
        .find(&invitation)
        .is_some_and(|room| room.is_hosted_here && room.is_unfinished);
    let is_same_room =
        |live: &LiveGame| live.client.invitation == invitation && live.client.failure.is_none();
    if context.stage.live_room().is_some_and(is_same_room) {
        context.interface.dialog = None;
        context.go_to(Activity::LiveGame);
    } else if was_hosted_here && system.can_host && system.server.is_none() {
        // The player already agreed to host this game, so there is no need to ask again.
        context.platform.write(PlatformCommand::Host(AfterHosting::ReturnToRoom(invitation)));
    } else if cfg!(target_family = "wasm") && system.server.as_ref() != Some(&invitation.server) {
        context.interface.alert(phrase(MessageId::LiveOtherServer));
    } else {
        enter(context, invitation, None);
    }
}

/// Connects to a room. If `new_room_terms` is given, the server is asked to create the room.
fn enter(context: &mut RequestContext, invitation: Invitation, new_room_terms: Option<Terms>) {
    let system = &context.preferences.system;
    let secret = context.saves.remember_room(VisitedRoom {
        is_hosted_here: system.can_host && system.server.as_ref() == Some(&invitation.server),
        invitation: invitation.clone(),
        secret: Secret(context.seeds.secure_random_bits()),
        is_unfinished: false,
        last_day: today(),
    });
    context.interface.dialog = None;
    context.interface.remove_alert(MessageId::LiveLeftRunning);
    leave(context);
    context.go_to(Activity::LiveGame);
    let timeline = new_room_terms.map(|terms| Game::new(terms.rules)).unwrap_or_default().into();
    let client = Client::new(invitation, secret, new_room_terms);
    let connection_id = context.stage.revision();
    *context.stage.live_room_mut() = Some(LiveGame { connection_id, client, timeline });
}

fn type_digit(context: &mut RequestContext, digit: Option<u8>) {
    let Some(Dialog::Code(digits)) = &mut context.interface.dialog else { return };
    match digit {
        Some(digit) => digits.push(char::from(b'0' + digit)),
        None => digits.truncate(digits.len().saturating_sub(1)),
    }
    if let Ok(room) = digits.parse() {
        context.interface.dialog = None;
        LiveRequest::EnterCode(room).apply(context);
    }
}

/// Shows the move at once and sends it. It stays pending until the server confirms it.
pub(super) fn play(context: &mut RequestContext, cell: Cell) {
    let Some(live) = context.change_stage().live_room_mut() else { return };
    let Some(message) = live.client.play(cell) else { return };
    live.update_timeline();
    context.platform.write(PlatformCommand::SendToServer(message));
    context.report_move();
}

pub(super) fn resign(context: &mut RequestContext) {
    if let Some(state) = context.stage.live_game().and_then(|live| live.client.state()) {
        LiveRequest::SendToServer(ToServer::Resign { game: state.game }).apply(context);
    }
}

fn handle_event(context: &mut RequestContext, event: Event) {
    let is_on_board = context.stage.live_game().is_some();
    let Some(live) = context.stage.live_room_mut() else { return };
    let old_state = live.client.state().cloned();
    let old_timeline = live.timeline.clone();
    let was_connected = live.client.is_connected;
    let new_room_terms = live.client.new_room_terms;
    let refusal = match event {
        Event::Received(ToClient::Refused { reason, .. }, _) => Some(reason),
        _ => None,
    };

    live.client.handle_event(event);
    live.update_timeline();

    let state = live.client.state().cloned();
    let invitation = live.client.invitation.clone();
    let finished_game = live.finished_game();
    let has_timeline_changed = live.timeline != old_timeline;
    let has_connection_changed = was_connected != live.client.is_connected;
    let board_shows_change = is_on_board && has_timeline_changed && live.timeline.is_at_end();
    let news = match (&old_state, &state) {
        (Some(before), Some(now)) => RoomChanges::between(before, now),
        _ => RoomChanges::default(),
    };
    if is_on_board && (has_timeline_changed || has_connection_changed || news.needs_attention()) {
        context.change_stage();
    }

    if let Some(refusal) = refusal {
        return handle_refusal(context, refusal, invitation, new_room_terms);
    }
    let Some(state) = state else { return };
    if old_state.as_ref() == Some(&state) {
        return;
    }

    let is_player = state.you.is_some();
    // The game must be saved before the room is marked as finished.
    if is_player && let Some(session) = finished_game {
        context.saves.save_live_game(session, Utc::now());
    }
    // If the player has offered a rematch, it may begin while they are away.
    let has_offered = state.own_offer().is_some();
    let is_unfinished = is_player && (state.result.is_none() || has_offered);
    context.saves.set_room_unfinished(invitation, is_unfinished, today());

    if new_room_terms.is_some() && is_on_board && !state.is_full() {
        context.interface.dialog = Some(Dialog::Invitation);
    }
    let is_new_game = old_state.is_some_and(|before| before.game != state.game);
    close_outdated_dialog(context, news, is_new_game);
    report_news(context, news, board_shows_change);
}

fn handle_refusal(
    context: &mut RequestContext,
    refusal: Refusal,
    invitation: Invitation,
    new_room_terms: Option<Terms>,
) {
    if refusal == Refusal::CodeTaken
        && let Some(terms) = new_room_terms
    {
        // Try again with another random code.
        invite(context, terms);
    } else if refusal == Refusal::NoSuchRoom {
        context.saves.set_room_unfinished(invitation, false, today());
    } else if context.stage.live_game().is_some() && !refusal.is_final() {
        context.interface.notice = Some(Notice::Refusal(refusal.phrase()));
    }
}

/// Closes a dialog that no longer applies. In particular, the Resign dialog must not carry over
/// into a rematch, even if this window never saw the previous game end.
fn close_outdated_dialog(context: &mut RequestContext, news: RoomChanges, is_new_game: bool) {
    context.interface.dialog.take_if(|dialog| match dialog {
        Dialog::Invitation => news.room_filled,
        Dialog::Resign => news.game_ended || is_new_game,
        _ => false,
    });
}

/// `board_shows_change` is true if the player has just seen the live board change.
fn report_news(context: &mut RequestContext, mut news: RoomChanges, board_shows_change: bool) {
    if news.other_side_moved && board_shows_change {
        context.report_move();
        // The move has its own sound, so it needs no chime as well.
        news.other_side_moved = false;
    }
    if news.game_ended {
        context.events.write(GameEvent::LiveGameEnded);
    } else if news.needs_attention() {
        context.events.write(GameEvent::LiveNews);
    }
    if context.stage.live_game().is_none() {
        return;
    }
    if news.own_offer_declined {
        context.show_notice(MessageId::LiveOfferDeclined);
    } else if news.own_offer_gone {
        context.show_notice(MessageId::LiveOfferEnded);
    }
}
