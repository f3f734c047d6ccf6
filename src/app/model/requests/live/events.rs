//! Handles what a connection reports, for the room that the player is in and for those in the
//! background.

use super::{super::context::RequestContext, invite, save_room};
use crate::{
    app::model::{
        interface::{Dialog, Notice},
        live::ConnectionId,
        messages::GameEvent,
        stage::Activity,
    },
    protocol::{Client, Event, Fault, Invitation, Refusal, RoomChanges, RoomState, ToServer},
    text::{MessageId, phrase},
};

pub fn handle(context: &mut RequestContext, connection_id: &ConnectionId, event: Event) {
    match connection_id {
        ConnectionId::Background(invitation) => handle_in_background(context, invitation, event),
        _ if context.stage.live_room().is_some_and(|live| live.connection_id == *connection_id) => {
            handle_in_entered_room(context, event);
        }
        ConnectionId::Entered(_) => {}
    }
}

/// Whether the event is the server's answer to the player's cancelling of their invitation.
fn confirms_cancelling(event: &Event, client: &Client) -> bool {
    *event == Event::GaveUp(Fault::NO_SUCH_ROOM)
        && client.is_sending(|message| matches!(message, ToServer::CallOff { .. }))
}

fn handle_in_background(context: &mut RequestContext, invitation: &Invitation, event: Event) {
    let Some(client) = context.background_rooms.get_mut(invitation) else { return };
    let was_cancelled = confirms_cancelling(&event, client);
    let not_done = client.handle_event(event);
    let client = client.clone();
    let has_new_result = save_room(context, &client);
    if let Some(state) = client.state()
        && (has_new_result || (state.called_off && state.own_offer().is_none()))
    {
        alert_of_ending(context, state);
    }
    if let Some(reason) = not_done {
        context.interface.alert(phrase(MessageId::LiveInOtherGame).nest("news", reason));
    }
    if was_cancelled {
        context.show_notice(MessageId::LiveCancelled);
    }
}

/// Tells a player who is on another screen how their game ended.
fn alert_of_ending(context: &mut RequestContext, state: &RoomState) {
    let message_id = match state.result.map(|result| result.winner()) {
        None => MessageId::LiveCalledOff,
        Some(None) => MessageId::ResultDrewWithFriend,
        Some(winner) if winner == state.you => MessageId::ResultYouBeatFriend,
        Some(Some(_)) => MessageId::ResultFriendBeatYou,
    };
    context.interface.remove_alert(MessageId::LiveLeftRunning);
    context.interface.alert(phrase(MessageId::LiveInOtherGame).nest("news", message_id));
}

fn handle_in_entered_room(context: &mut RequestContext, event: Event) {
    let is_on_board = context.stage.live_game().is_some();
    let Some(live) = context.stage.live_room_mut() else { return };
    let (before, old_timeline) = (live.client.clone(), live.timeline.clone());
    let was_cancelled = confirms_cancelling(&event, &before);
    let not_done = live.client.handle_event(event);
    live.follow_client();

    let client = live.client.clone();
    let has_timeline_changed = live.timeline != old_timeline;
    let board_shows_change = is_on_board && has_timeline_changed && live.timeline.is_at_end();
    let changes = match (before.state(), client.state()) {
        (Some(before), Some(now)) => RoomChanges::between(before, now),
        _ => RoomChanges::default(),
    };
    let has_connection_changed = before.is_connected != client.is_connected;
    if is_on_board && (has_timeline_changed || has_connection_changed || changes.needs_attention())
    {
        // A refusal answers something that the player did, and holds until the game itself moves on.
        let has_moved_on = before.state().is_some() && (has_timeline_changed || changes.game_ended);
        let notice = context
            .interface
            .notice
            .take()
            .filter(|notice| !has_moved_on || matches!(notice, Notice::Info(_)));
        context.change_stage();
        context.interface.notice = notice;
    }
    save_room(context, &client);

    if client.gave_up_because == Some(Fault::Refused(Refusal::CodeTaken))
        && let Some(terms) = client.new_room_terms
    {
        // Try again with another random code.
        return invite(context, terms);
    }
    if was_cancelled {
        return leave_cancelled_room(context, is_on_board);
    }
    if let Some(state) = client.state().filter(|&state| before.state() != Some(state)) {
        if before.new_room_terms.is_some() && is_on_board && !state.is_full() {
            context.interface.dialog = Some(Dialog::Invitation { address_index: 0 });
        }
        let is_new_game = before.state().is_some_and(|before| before.game != state.game);
        close_outdated_dialog(context, changes, is_new_game);
        report_changes(context, changes, board_shows_change);
        if changes.game_ended && !is_on_board && state.you.is_some() {
            alert_of_ending(context, state);
        }
    }
    if let Some(reason) = not_done {
        let in_other_game = phrase(MessageId::LiveInOtherGame).nest("news", reason.clone());
        context.interface.notice =
            Some(Notice::Refusal(if is_on_board { reason } else { in_other_game }));
    }
}

fn leave_cancelled_room(context: &mut RequestContext, is_on_board: bool) {
    *context.stage.live_room_mut() = None;
    if is_on_board {
        context.interface.dialog = None;
        context.go_to(Activity::LocalGame);
    }
    context.show_notice(MessageId::LiveCancelled);
}

/// Closes a dialog that no longer applies. In particular, the Resign dialog must not carry over
/// into a rematch, even if this window never saw the previous game end.
fn close_outdated_dialog(context: &mut RequestContext, changes: RoomChanges, is_new_game: bool) {
    context.interface.dialog.take_if(|dialog| match dialog {
        Dialog::Invitation { .. } => changes.room_filled,
        Dialog::Resign | Dialog::LeaveLiveGame => changes.game_ended || is_new_game,
        _ => false,
    });
}

/// `board_shows_change` is true if the player has just seen the live board change.
fn report_changes(
    context: &mut RequestContext,
    mut changes: RoomChanges,
    board_shows_change: bool,
) {
    if changes.other_side_moved && board_shows_change {
        context.report_move();
        // The move has its own sound, so it needs no chime as well.
        changes.other_side_moved = false;
    }
    if changes.game_ended {
        context.events.write(GameEvent::LiveGameEnded);
    } else if changes.needs_attention() {
        context.events.write(GameEvent::LiveNews);
    }
    if let Some(side) = changes.taken_back_by {
        let text = phrase(MessageId::LiveTookBack).with("side", side);
        context.interface.notice = Some(Notice::Info(text));
    } else if changes.own_offer_declined {
        context.show_notice(MessageId::LiveOfferDeclined);
    }
}
