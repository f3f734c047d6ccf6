//! Keeps a connection to the server open for as long as the stage has a live room.

#[cfg(target_family = "wasm")]
mod browser;

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
#[cfg(target_family = "wasm")]
use browser::Connection;

#[cfg(not(target_family = "wasm"))]
use crate::protocol::Connection;
use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler, RedrawWaker},
        model::{LiveGame, LiveRequest, PlatformCommand, Request, Stage},
    },
    protocol::{Event, RoomState, ToClient},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LiveConnection>().init_resource::<HiddenTabNotifier>().add_systems(
        Update,
        (deliver_events.in_set(FrameSet::RecordInput), sync_connection.in_set(FrameSet::Reconcile)),
    );
}

/// A callback that is given the previous and the new room state as soon as a state arrives, outside
/// any frame. A hidden tab draws no frames, so this is how it can still play a chime and change its
/// title.
#[derive(Resource, Default)]
pub struct HiddenTabNotifier(pub Option<fn(&RoomState, &RoomState)>);

#[derive(Resource, Default)]
struct LiveConnection {
    /// The open connection, with the number that identifies which entry into a room it belongs to.
    open: Option<(u64, Connection)>,
    /// The events that have arrived since the last frame.
    inbox: Arc<Mutex<Vec<LiveRequest>>>,
}

fn deliver_events(connection: Res<LiveConnection>, mut requests: MessageWriter<Request>) {
    let events = std::mem::take(&mut *lock(&connection.inbox));
    requests.write_batch(events.into_iter().map(Request::from));
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Opens or closes the connection to match the stage, and sends this frame's messages on it.
fn sync_connection(
    stage: Res<Stage>,
    notifier: Res<HiddenTabNotifier>,
    redraws: Res<RedrawScheduler>,
    mut current: ResMut<LiveConnection>,
    mut commands: MessageReader<PlatformCommand>,
) {
    let live = stage.live_room();
    if current.open.as_ref().map(|(id, _)| *id) != live.map(|live| live.connection_id) {
        // The old connection must close before the new one opens.
        current.open = None;
        if let Some(live) = live {
            let connection = connect(live, current.inbox.clone(), redraws.waker.clone(), &notifier);
            current.open = Some((live.connection_id, connection));
        }
    }
    let (Some(live), Some((_, connection))) = (live, &current.open) else {
        commands.clear();
        return;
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

fn connect(
    live: &LiveGame,
    inbox: Arc<Mutex<Vec<LiveRequest>>>,
    waker: RedrawWaker,
    notifier: &HiddenTabNotifier,
) -> Connection {
    let connection_id = live.connection_id;
    let notify = notifier.0;
    let is_disconnected = AtomicBool::new(false);
    let last_state: Mutex<Option<RoomState>> = Mutex::default();
    let report = move |event: Event| {
        let is_drop = event == Event::Dropped;
        let was_disconnected = is_disconnected.swap(is_drop, Ordering::Relaxed);
        // While the server is down, every attempt to reconnect fails. Only the first is worth
        // waking the app for.
        if was_disconnected && is_drop {
            return;
        }
        if let (Some(notify), Event::Received(ToClient::State(state), _)) = (notify, &event) {
            let before = lock(&last_state).replace((**state).clone());
            notify(before.as_ref().unwrap_or(state), state);
        }
        let mut inbox = lock(&inbox);
        if matches!(event, Event::Received(ToClient::State(_), _)) {
            inbox.pop_if(|last| can_be_skipped(last));
        }
        inbox.push(LiveRequest::Received { connection_id, event });
        drop(inbox);
        waker.wake();
    };
    Connection::open(live.client.invitation.socket_address(), live.client.greeting(), report)
}

/// Whether this request can be dropped when a newer state follows straight after it. A hidden tab
/// collects states for as long as it is hidden, and needs only the latest and each finished game. A
/// state that came before a refusal is kept, because the client needs it to interpret the refusal.
fn can_be_skipped(request: &LiveRequest) -> bool {
    match request {
        LiveRequest::Received { event: Event::Received(ToClient::State(state), _), .. } => {
            state.result.is_none()
        }
        _ => false,
    }
}
