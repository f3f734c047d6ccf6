//! Requests for live games: entering and leaving a room, and acting in it.

mod events;

use chrono::{NaiveDate, Utc};

use super::{context::RequestContext, settings::SettingChange};
use crate::{
    app::model::{
        interface::{Dialog, Who},
        live::{ConnectionId, LiveGame, finished_game_of},
        messages::{AfterHosting, PlatformCommand},
        stage::Activity,
        tab::Tab,
    },
    play::Person,
    protocol::{
        Client, Event, Fault, Invitation, PlayerAction, Reaction, RoomCode, Secret, ServerAddress,
        Terms, ToServer,
    },
    rules::Cell,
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
    /// Opens the choice of a face and a name, beginning from the person who is shown in the free seat.
    ChangePerson(Person),
    /// Takes the free seat, as this person.
    Join(Person),
    React(Reaction),
    /// Cancels an invitation, whether or not the player is in its room.
    CancelInvitation(Invitation),
    DismissReminder(Invitation),
    Leave,
    SetServer(Option<ServerAddress>),
    /// Something happened on the connection with this id.
    Received {
        connection_id: ConnectionId,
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
                act(context, |client| client.act(message));
            }
            Self::ChangePerson(person) => {
                SettingChange::Person(Who::Player, person).apply(context);
                context.interface.dialog = Some(Dialog::Person(Who::Player, None));
            }
            Self::Join(person) => {
                // A face that was given to the player is kept, as one that they chose is.
                SettingChange::Person(Who::Player, person).apply(context);
                Self::SendToServer(ToServer::Join { person: Some(person) }).apply(context);
            }
            Self::React(reaction) => {
                context.interface.dialog = None;
                if let Some(live) = context.stage.live_game()
                    && let Some(action) = live.client.react(reaction, Utc::now())
                {
                    context
                        .platform
                        .write(PlatformCommand::SendToServer(live.connection_id.clone(), action));
                }
            }
            Self::CancelInvitation(invitation) => cancel_invitation(context, invitation),
            Self::DismissReminder(invitation) => dismiss_reminder(context, invitation),
            Self::Leave => {
                context.interface.dialog = None;
                *context.stage.live_room_mut() = None;
                context.go_to(Activity::LocalGame);
            }
            Self::SetServer(server) => {
                context.saves.set_server(server);
                context.interface.close_dialog();
            }
            Self::Received { connection_id, event } => {
                events::handle(context, &connection_id, event)
            }
        }
    }
}

fn today() -> NaiveDate {
    Utc::now().date_naive()
}

/// Leaves the room to make way for another game. If the player's game is still running, an alert tells
/// them so.
pub(super) fn leave(context: &mut RequestContext) {
    if context.stage.live_room_mut().take().is_some_and(|left| left.is_playing()) {
        context.interface.alert(phrase(MessageId::LiveLeftRunning));
    }
}

fn dismiss_reminder(context: &mut RequestContext, invitation: Invitation) {
    match context.stage.live_room_mut() {
        Some(live) if live.client.invitation == invitation => {
            live.dismissed_offer = live.client.state().and_then(|state| state.offer);
        }
        _ => context.background_rooms.dismissed.push(invitation),
    }
}

fn invite(context: &mut RequestContext, terms: Terms) {
    match context.preferences.live_server(&context.saves) {
        Some(server) => {
            if let Some(person) = terms.person {
                SettingChange::Person(Who::Player, person).apply(context);
            }
            let room = RoomCode::random();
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
    let is_same_room = |live: &LiveGame| {
        live.client.invitation == invitation && live.client.gave_up_because.is_none()
    };
    if context.stage.live_room().is_some_and(is_same_room) {
        show_live_game(context);
    } else if was_hosted_here && system.can_host && system.server.is_none() {
        // The player already agreed to host this game, so there is no need to ask again.
        context.platform.write(PlatformCommand::Host(AfterHosting::ReturnToRoom(invitation)));
    } else if system.is_browser && system.server.as_ref() != Some(&invitation.server) {
        context
            .interface
            .alert(phrase(MessageId::LiveOtherServer).with("link", invitation.link(None)));
    } else {
        enter(context, invitation, None);
    }
}

/// Connects to a room. If `new_room_terms` is given, the server is asked to create the room.
fn enter(context: &mut RequestContext, invitation: Invitation, new_room_terms: Option<Terms>) {
    let system = &context.preferences.system;
    let room = context.saves.remember_room(VisitedRoom {
        is_hosted_here: system.can_host && system.server.as_ref() == Some(&invitation.server),
        invitation,
        secret: Secret::random(),
        is_unfinished: new_room_terms.is_some(),
        last_day: today(),
        unanswered: Vec::new(),
        terms_to_open: new_room_terms,
    });
    let leaves_running_game = context.stage.live_room().is_some_and(LiveGame::is_playing);
    show_live_game(context);
    let live = LiveGame::new(context.stage.revision(), room.client());
    *context.stage.live_room_mut() = Some(live);
    if leaves_running_game {
        context.show_notice(MessageId::LiveLeftRunning);
    }
}

/// Two tabs that enter a room at the same moment each make a secret, and only the first is saved. The other
/// tab takes that one too, so that they share a seat.
pub(super) fn take_saved_seat(context: &mut RequestContext) {
    let Some(live) = context.stage.live_room().filter(|live| live.own_side().is_none()) else {
        return;
    };
    let saved = context.saves.rooms().find(&live.client.invitation);
    if let Some(room) = saved.filter(|room| room.secret != live.client.secret).cloned() {
        let entry_number = context.change_stage().revision();
        *context.stage.live_room_mut() = Some(LiveGame::new(entry_number, room.client()));
    }
}

fn show_live_game(context: &mut RequestContext) {
    context.interface.dialog = None;
    context.interface.remove_alert(MessageId::LiveLeftRunning);
    context.change_stage().switch_tab(Tab::Play, Activity::LiveGame);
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

/// Makes an action in the room that the player is in, saves it and sends it. Returns whether there was one.
fn act(
    context: &mut RequestContext,
    make: impl FnOnce(&mut Client) -> Option<PlayerAction>,
) -> bool {
    let Some(live) = context.stage.live_room_mut() else { return false };
    let Some(action) = make(&mut live.client) else { return false };
    live.follow_client();
    context.platform.write(PlatformCommand::SendToServer(live.connection_id.clone(), action));
    let client = live.client.clone();
    save_room(context, &client);
    true
}

/// Shows the move at once and sends it. It stays pending until the server confirms it.
pub(super) fn play(context: &mut RequestContext, cell: Cell) {
    context.change_stage();
    if act(context, |client| client.play(cell)) {
        context.report_move();
    }
}

pub(super) fn resign(context: &mut RequestContext) {
    if let Some(state) = context.stage.live_game().and_then(|live| live.client.state()) {
        LiveRequest::SendToServer(ToServer::Resign { game: state.game }).apply(context);
    }
}

fn cancel_invitation(context: &mut RequestContext, invitation: Invitation) {
    let cancel = |client: &mut Client| client.act(ToServer::CallOff { game: client.state()?.game });
    if context.stage.live_room().is_some_and(|live| live.client.invitation == invitation) {
        act(context, cancel);
    } else if let Some(client) = context.background_rooms.get_mut(&invitation)
        && let Some(action) = cancel(client)
    {
        let (id, client) = (ConnectionId::Background(invitation), client.clone());
        context.platform.write(PlatformCommand::SendToServer(id, action));
        save_room(context, &client);
    }
}

/// Saves the player's finished game, and what must be known about the room after a reload. Returns
/// whether there was a game that had not been saved before.
fn save_room(context: &mut RequestContext, client: &Client) -> bool {
    let invitation = client.invitation.clone();
    let was_not_opened = client.gave_up_because.is_some() && client.new_room_terms.is_some();
    if client.gave_up_because == Some(Fault::NO_SUCH_ROOM) || was_not_opened {
        context.saves.update_room(invitation, false, Vec::new(), today());
        return false;
    }
    let is_current = client.gave_up_because.is_none();
    let Some(state) = client.state().filter(|_| is_current) else { return false };
    if state.you.is_none() {
        context.saves.update_room(invitation, false, Vec::new(), today());
        return false;
    }
    // The game must be saved before the room is marked as finished.
    let is_new =
        finished_game_of(client).is_some_and(|game| context.saves.save_live_game(game, Utc::now()));
    // If the player has offered a rematch, it may begin while they are away.
    let may_go_on = state.own_offer().is_some() || !client.unanswered().is_empty();
    let is_unfinished = !state.is_over() || may_go_on;
    context.saves.update_room(invitation, is_unfinished, client.unanswered().into(), today());
    is_new
}
