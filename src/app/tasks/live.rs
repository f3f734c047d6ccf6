//! Keeps a connection open to the live room that the player is in, and to each room in the background
//! that needs one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler, RedrawWaker},
        model::{
            BackgroundRooms, ConnectionId, LiveRequest, PlatformCommand, Request, Saves, Screen,
            Stage,
        },
    },
    protocol::{Client, Event, PlayerAction},
};

pub fn plugin(app: &mut App) {
    app.init_non_send::<Connections>().add_systems(
        Update,
        (
            deliver_events.in_set(FrameSet::RecordInput),
            (follow_unfinished_rooms, sync_connections).chain().in_set(FrameSet::Reconcile),
        ),
    );
}

/// How the platform opens a client's connection. The second argument is given each event as it arrives.
#[derive(Resource)]
pub struct Connect(pub fn(&Client, Box<dyn Fn(Event) + Send>) -> Connection);

/// Calling this sends an action to the server, and dropping it closes the socket.
type Connection = Box<dyn Fn(PlayerAction)>;

/// The events that have arrived since the last frame.
type Inbox = Arc<Mutex<Vec<(ConnectionId, Event)>>>;

/// This is not an ordinary resource, because a browser's socket cannot be sent to another thread.
#[derive(Default)]
struct Connections {
    open: Vec<(ConnectionId, Connection)>,
    inbox: Inbox,
}

fn deliver_events(connections: NonSend<Connections>, mut requests: MessageWriter<Request>) {
    for (connection_id, event) in std::mem::take(&mut *lock(&connections.inbox)) {
        requests.write(LiveRequest::Received { connection_id, event }.into());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn follow_unfinished_rooms(
    stage: Res<Stage>,
    saves: Res<Saves>,
    mut background: ResMut<BackgroundRooms>,
) {
    background.follow(saves.rooms(), stage.live_room().map(|live| &live.client.invitation));
}

/// Opens and closes connections to match the clients, and gives them this frame's actions.
fn sync_connections(
    stage: Res<Stage>,
    background: Res<BackgroundRooms>,
    screen: Res<State<Screen>>,
    connect: Res<Connect>,
    redraws: Res<RedrawScheduler>,
    mut connections: NonSendMut<Connections>,
    mut commands: MessageReader<PlatformCommand>,
) {
    let entered = stage.live_room().map(|live| (live.connection_id.clone(), &live.client));
    let in_background = background
        .needing_connections(*screen == Screen::Games)
        .map(|client| (ConnectionId::Background(client.invitation.clone()), client));
    let wanted: Vec<(ConnectionId, &Client)> = entered.into_iter().chain(in_background).collect();

    let Connections { open, inbox } = &mut *connections;
    open.retain(|(id, _)| wanted.iter().any(|(wanted_id, _)| wanted_id == id));
    for (id, client) in wanted {
        if open.iter().all(|(open_id, _)| *open_id != id) {
            let report = reporter(id.clone(), inbox.clone(), redraws.waker.clone());
            open.push((id, connect.0(client, Box::new(report))));
        }
    }
    for command in commands.read() {
        if let PlatformCommand::SendToServer(id, action) = command
            && let Some((_, send)) = open.iter().find(|(open_id, _)| open_id == id)
        {
            send(action.clone());
        }
    }
}

/// The callback through which a connection puts its events in the inbox and wakes the app.
fn reporter(id: ConnectionId, inbox: Inbox, waker: RedrawWaker) -> impl Fn(Event) + Send {
    let last_fault = Mutex::new(None);
    move |event| {
        let fault = if let Event::Dropped(fault) = event { Some(fault) } else { None };
        // While the server is down, every attempt to reconnect fails in the same way. Only the first
        // is worth waking the app for.
        if std::mem::replace(&mut *lock(&last_fault), fault) == fault && fault.is_some() {
            return;
        }
        if matches!(event, Event::State { .. }) {
            lock(&inbox).retain(|(own_id, older)| *own_id != id || !can_be_skipped(older));
        }
        lock(&inbox).push((id.clone(), event));
        waker.wake();
    }
}

/// Whether this event can be dropped once a newer state has arrived. A hidden tab collects states for
/// as long as it is hidden, and needs only the latest, each finished game, and each answer to an action.
fn can_be_skipped(event: &Event) -> bool {
    matches!(event, Event::State { state, settled, .. } if !state.is_over() && settled.is_empty())
}
