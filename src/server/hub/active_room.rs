//! A room that is in memory, with its connections and the replies that they are waiting for.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;

use crate::{
    protocol::{Refusal, RoomCode, Secret, ToClient, ToServer, version_knows},
    rules::Side,
    server::{
        Limits,
        outbox::Outbox,
        room::{MessageContext, Room, StoredRoom},
    },
};

/// How long a room with no connections stays in memory while its game is under way. Without this
/// delay, reloading the page would restart the timer for claiming a win.
const EMPTY_ROOM_DELAY: Duration = Duration::from_mins(5);
/// How soon to deal again if a dealt opening could not be stored.
const DEAL_RETRY_DELAY: Duration = Duration::from_secs(5);

/// The current time by both clocks.
#[derive(Clone, Copy)]
pub struct Timestamp {
    /// The monotonic clock, which times the games.
    pub instant: Instant,
    /// The wall clock in milliseconds since 1970, which decides when rooms expire.
    pub unix_ms: i64,
}

/// One connection to a room, from a player or a watcher.
#[derive(Clone)]
pub struct Member {
    pub code: RoomCode,
    pub secret: Secret,
    /// The version of the protocol that its client speaks.
    pub version: u32,
    /// Whether it only checks on the room, so that its player still counts as away.
    pub is_passive: bool,
    pub outbox: Arc<Outbox>,
}

impl PartialEq for Member {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.outbox, &other.outbox)
    }
}

pub struct ActiveRoom {
    pub room: Room,
    /// The connections, oldest first.
    members: Vec<Member>,
    /// When the room expires, in milliseconds since 1970. It is `None` until the room is first stored.
    expires_at: Option<i64>,
    /// The room as it was before the current batch of commands, if the batch may have changed it.
    before_batch: Option<Box<Room>>,
    /// The sender of each message in the current batch, and the refusal if it was refused.
    senders: Vec<(Member, Option<Refusal>)>,
    /// Whether every member needs the state, although nothing that is stored has changed.
    must_send_state: bool,
    members_changed_at: Instant,
    pub is_being_dealt: bool,
    /// The time of this room's entry in the hub's timers.
    pub wake_at: Instant,
}

impl ActiveRoom {
    pub fn new(room: Room, expires_at: Option<i64>) -> Self {
        Self {
            room,
            members: Vec::new(),
            expires_at,
            before_batch: None,
            senders: Vec::new(),
            must_send_state: false,
            members_changed_at: Instant::now(),
            is_being_dealt: false,
            wake_at: Instant::now(),
        }
    }

    /// Returns the room for changing, after saving a copy to go back to if the change cannot be stored.
    pub fn room_to_change(&mut self) -> &mut Room {
        self.before_batch.get_or_insert_with(|| Box::new(self.room.clone()));
        &mut self.room
    }

    pub fn resume_after(&mut self, stall: Duration, now: Instant) {
        self.room.resume_after(stall, now);
        // The players' screens went on counting down, so they need the true clocks.
        self.must_send_state = true;
    }

    pub fn players(&self) -> usize {
        self.members.len() - self.watchers()
    }

    pub fn watchers(&self) -> usize {
        self.members.iter().filter(|member| self.room.side_of(member.secret).is_none()).count()
    }

    pub fn admit(&mut self, member: Member, limits: &Limits, now: Instant) -> Result<(), Refusal> {
        if !version_knows(member.version, self.room.rules()) {
            return Err(Refusal::TooOld);
        }
        if self.room.side_of(member.secret).is_some() {
            self.close_oldest_if_seat_is_full(&member, limits);
        } else if self.watchers() >= limits.watchers {
            return Err(Refusal::TooManyWatchers);
        }
        self.members.push(member);
        self.on_members_changed(now);
        Ok(())
    }

    /// Closing the oldest connection, and not refusing the newest, means that dead sockets can never
    /// keep a player out. Passive connections are counted apart, so that they never close the one in play.
    fn close_oldest_if_seat_is_full(&mut self, newest: &Member, limits: &Limits) {
        let is_same_seat = |member: &Member| {
            member.secret == newest.secret && member.is_passive == newest.is_passive
        };
        let connections = self.members.iter().filter(|member| is_same_seat(member)).count();
        if connections >= limits.connections_per_seat
            && let Some(oldest) = self.members.iter().position(is_same_seat)
        {
            self.members.remove(oldest).outbox.refuse_and_close(Refusal::Replaced);
        }
    }

    pub fn remove(&mut self, member: &Member, now: Instant) {
        if let Some(index) = self.members.iter().position(|other| other == member) {
            self.members.remove(index);
            self.on_members_changed(now);
        }
    }

    fn on_members_changed(&mut self, now: Instant) {
        self.must_send_state = true;
        self.members_changed_at = now;
        self.update_presence(now);
    }

    fn update_presence(&mut self, now: Instant) {
        let is_connected = |secret| {
            self.members.iter().any(|member| member.secret == secret && !member.is_passive)
        };
        self.room.update_presence(is_connected, now);
    }

    /// Applies a message to the room. The reply is sent by [`Self::finish_batch`].
    pub fn handle(&mut self, member: &Member, message: &ToServer, context: MessageContext) {
        if self.members.contains(member) {
            let refusal = self.room_to_change().handle(message, context).err();
            self.senders.push((member.clone(), refusal));
        }
    }

    /// The data to store, if the room is new or the current batch has changed it.
    pub fn unstored(&self) -> Option<&StoredRoom> {
        let stored = self.room.stored();
        let is_new = self.expires_at.is_none();
        let has_changed =
            self.before_batch.as_ref().is_some_and(|before| before.stored() != stored);
        if is_new || has_changed { Some(stored) } else { None }
    }

    /// Sends the members the outcome of the current batch. `new_expiry` is `None` if the batch could
    /// not be stored, and then its changes are undone.
    pub fn finish_batch(&mut self, new_expiry: Option<i64>, now: Timestamp) {
        let has_changed = self.unstored().is_some();
        let before_batch = self.before_batch.take();
        self.must_send_state |=
            before_batch.as_ref().is_some_and(|before| self.room.has_reacted_since(before));
        if has_changed && new_expiry.is_some() {
            self.expires_at = new_expiry;
        } else if has_changed && let Some(before_batch) = before_batch {
            self.room.revert_to(*before_batch, now.instant);
            for (_, refusal) in &mut self.senders {
                *refusal = Some(Refusal::CannotStore);
            }
        }
        match self.expires_at {
            // The room is new, and could not be stored.
            None => self.close_all(Refusal::CannotStore),
            Some(expires_at) if expires_at <= now.unix_ms => self.close_all(Refusal::NoSuchRoom),
            Some(_) if self.room.is_cancelled() => self.close_all(Refusal::NoSuchRoom),
            Some(_) => {
                self.update_presence(now.instant);
                let must_send_state = std::mem::take(&mut self.must_send_state);
                self.send_replies(has_changed || must_send_state, now.instant);
            }
        }
    }

    fn close_all(&mut self, refusal: Refusal) {
        for member in self.members.drain(..) {
            member.outbox.refuse_and_close(refusal);
        }
    }

    /// Sends a changed state to every member. A member who sent a message gets the state even if it
    /// has not changed, so that every message is answered.
    fn send_replies(&mut self, has_state_changed: bool, now: Instant) {
        let senders = std::mem::take(&mut self.senders);
        let watchers = self.watchers();
        // The state is serialised at most once for each of the three points of view.
        let [mut for_x, mut for_o, mut for_watchers]: [Option<Utf8Bytes>; 3] = Default::default();
        for member in &self.members {
            if has_state_changed || senders.iter().any(|(sender, _)| sender == member) {
                let you = self.room.side_of(member.secret);
                let cached = match you {
                    Some(Side::X) => &mut for_x,
                    Some(Side::O) => &mut for_o,
                    None => &mut for_watchers,
                };
                let text = cached.get_or_insert_with(|| {
                    ToClient::State(Box::new(self.room.state(you, watchers, now))).to_text().into()
                });
                member.outbox.send_state(text.clone());
            }
        }
        for (sender, refusal) in senders {
            if let Some(refusal) = refusal {
                sender.outbox.refuse(refusal);
            }
        }
    }

    pub fn should_stay_in_memory(&self, now: Timestamp) -> bool {
        let is_unexpired = self.expires_at.is_some_and(|expires_at| expires_at > now.unix_ms);
        let is_in_use =
            !self.members.is_empty() || self.room.running().is_some() || self.is_being_dealt;
        let was_just_left =
            self.room.is_under_way() && now.instant < self.members_changed_at + EMPTY_ROOM_DELAY;
        is_unexpired && (is_in_use || was_just_left)
    }

    /// When the hub must next look at this room, even if no command arrives for it.
    pub fn next_wake(&self, now: Timestamp) -> Instant {
        let ms_to_expiry = self.expires_at.map_or(0, |expires_at| expires_at - now.unix_ms);
        let mut wake_at = now.instant + Duration::from_millis(ms_to_expiry.unsigned_abs());
        if let Some(deadline) = self.room.deadline() {
            wake_at = wake_at.min(deadline);
        }
        let unload_at = self.members_changed_at + EMPTY_ROOM_DELAY;
        if unload_at > now.instant {
            wake_at = wake_at.min(unload_at);
        }
        if self.room.awaits_deal() {
            wake_at = wake_at.min(now.instant + DEAL_RETRY_DELAY);
        }
        wake_at
    }
}
