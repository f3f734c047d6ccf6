//! The connection of `fleeting join` to its room.

use std::{
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, Instant},
};

use crate::protocol::{Client, Connection, Event, Fault, RoomState};

/// How long to wait for the room's first state. Once it has arrived, there is no limit on the time
/// spent reconnecting.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long to wait for an event before checking again whether there is anything to do.
const POLL_INTERVAL: Duration = Duration::from_secs(1);

/// A connection to a room whose state has been received at least once.
pub struct JoinedRoom {
    pub client: Client,
    pub connection: Connection,
    events: Receiver<Event>,
}

impl JoinedRoom {
    pub fn connect(client: Client) -> Result<Self, Fault> {
        let (sender, events) = channel();
        let connection = Connection::open(&client, move |event| drop(sender.send(event)));
        let (mut room, started) = (Self { client, connection, events }, Instant::now());
        while room.client.state().is_none() {
            if started.elapsed() > CONNECT_TIMEOUT {
                return Err(room.client.last_drop_reason.unwrap_or(Fault::NoAnswer));
            }
            room.receive_events()?;
        }
        Ok(room)
    }

    pub fn state(&self) -> &RoomState {
        self.client.state().expect("`connect` waits for the first state")
    }

    /// Waits up to `POLL_INTERVAL` for an event, and then handles every event that has arrived.
    pub fn receive_events(&mut self) -> Result<(), Fault> {
        let mut was_refused = false;
        for event in
            self.events.recv_timeout(POLL_INTERVAL).into_iter().chain(self.events.try_iter())
        {
            was_refused |= matches!(event, Event::Refused { action: Some(_), .. });
            self.client.handle_event(event);
        }
        // Without a wait, a refused move would be sent again in a tight loop.
        if was_refused {
            thread::sleep(POLL_INTERVAL);
        }
        self.client.gave_up_because.map_or(Ok(()), Err)
    }
}
