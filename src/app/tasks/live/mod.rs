//! The connection to a live room. It follows the stage: there is one for as long as the stage has a room.

#[cfg(target_family = "wasm")]
mod browser;

use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser::Connection;

#[cfg(not(target_family = "wasm"))]
use crate::protocol::Connection;
use crate::{
    app::{
        frame::{Clock, FrameSet},
        model::{LiveGame, LiveRequest, PlatformCommand, Request, Stage},
    },
    protocol::{Event, RoomState, ToClient},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Line>().init_resource::<Eavesdropper>().add_systems(
        Update,
        (deliver_events.in_set(FrameSet::RecordInput), follow_stage.in_set(FrameSet::Reconcile)),
    );
}

/// Sees each state as it arrives, with the one before it. A hidden tab draws no frames, and this is
/// how its platform can still ring and change its title.
#[derive(Resource, Default)]
pub struct Eavesdropper(pub Option<fn(&RoomState, &RoomState)>);

#[derive(Resource, Default)]
struct Line {
    /// With the visit that it is for.
    connection: Option<(u64, Connection)>,
    inbox: Arc<Mutex<Vec<LiveRequest>>>,
}

fn deliver_events(line: Res<Line>, mut requests: MessageWriter<Request>) {
    let events = std::mem::take(&mut *line.inbox.lock().unwrap_or_else(PoisonError::into_inner));
    requests.write_batch(events.into_iter().map(Request::from));
}

fn follow_stage(
    stage: Res<Stage>,
    eavesdropper: Res<Eavesdropper>,
    clock: Res<Clock>,
    mut line: ResMut<Line>,
    mut commands: MessageReader<PlatformCommand>,
) {
    let live = stage.live_room();
    if line.connection.as_ref().map(|(visit, _)| *visit) != live.map(|live| live.connection_id) {
        // The old one closes before the new one opens.
        line.connection = None;
        line.connection =
            live.map(|live| (live.connection_id, connect(live, &line, &clock, &eavesdropper)));
    }
    let (Some(live), Some((_, connection))) = (live, &line.connection) else {
        return commands.clear();
    };
    if stage.is_changed() {
        connection.set_greeting(live.client.greeting());
    }
    for command in commands.read() {
        if let PlatformCommand::SendToServer(message) = command {
            connection.send(message.clone());
        }
    }
}

fn connect(live: &LiveGame, line: &Line, clock: &Clock, eavesdropper: &Eavesdropper) -> Connection {
    let (visit, inbox, alarm, eavesdrop) =
        (live.connection_id, line.inbox.clone(), clock.alarm.clone(), eavesdropper.0);
    let has_dropped = AtomicBool::new(false);
    let last_state: Mutex<Option<RoomState>> = Mutex::default();
    let report = move |event: Event| {
        let is_drop = event == Event::Dropped;
        // While the server is down every try fails alike, and the screen may as well rest.
        if has_dropped.swap(is_drop, Ordering::Relaxed) && is_drop {
            return;
        }
        if let (Some(eavesdrop), Event::Received(ToClient::State(state), _)) = (eavesdrop, &event) {
            let before = last_state
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .replace((**state).clone());
            eavesdrop(before.as_ref().unwrap_or(state), state);
        }
        let mut inbox = inbox.lock().unwrap_or_else(PoisonError::into_inner);
        if matches!(event, Event::Received(ToClient::State(_), _)) {
            inbox.pop_if(|last| can_be_skipped(last));
        }
        inbox.push(LiveRequest::Received { connection_id, event });
        drop(inbox);
        alarm.ring();
    };
    Connection::open(live.client.invitation.socket_address(), live.client.greeting(), report)
}

/// Whether this request can be dropped when a newer state follows straight after it. A hidden tab
/// collects states for as long as it is hidden, and needs only the latest and each finished game.
/// A state that came before a refusal is kept, because the client reads the refusal in its light.
fn can_be_skipped(request: &LiveRequest) -> bool {
    match request {
        LiveRequest::Received { event: Event::Received(ToClient::State(state), _), .. } => {
            state.result.is_none()
        }
        _ => false,
    }
}
