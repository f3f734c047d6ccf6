//! A room in use: the room itself, the connections in it, and what they have yet to be told.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use axum::extract::ws::Utf8Bytes;

use crate::{
    protocol::{Refusal, RoomCode, Secret, ToClient, ToServer},
    rules::Side,
    server::{
        Limits,
        outbox::Outbox,
        room::{Room, Speaker, Stored},
    },
};

/// An empty hall stays this long while its game is under way, so that a player who reloads does not
/// begin again the wait for an absent friend.
const LINGER: Duration = Duration::from_mins(5);
const DEAL_AGAIN: Duration = Duration::from_secs(5);

/// One moment by both clocks. Games go by the steady one, and expiry by the wall's, in milliseconds.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub instant: Instant,
    pub wall: i64,
}

/// One connection.
#[derive(Clone)]
pub struct Member {
    pub code: RoomCode,
    pub secret: Secret,
    pub outbox: Arc<Outbox>,
}

impl PartialEq for Member {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.outbox, &other.outbox)
    }
}

pub struct Hall {
    pub room: Room,
    /// Oldest first.
    members: Vec<Member>,
    /// `None` until the room has first been stored.
    expires_at: Option<i64>,
    /// The room as it was before the commands in hand, if they may have changed it.
    before: Option<Box<Room>>,
    /// Those who have spoken in the commands in hand, and how they were refused.
    speakers: Vec<(Member, Option<Refusal>)>,
    has_company_changed: bool,
    last_came_or_went: Instant,
    pub is_being_dealt: bool,
    /// Its entry among the hub's alarms.
    pub alarm: Instant,
}

impl Hall {
    pub fn new(room: Room, expires_at: Option<i64>) -> Self {
        Self {
            room,
            members: Vec::new(),
            expires_at,
            before: None,
            speakers: Vec::new(),
            has_company_changed: false,
            last_came_or_went: Instant::now(),
            is_being_dealt: false,
            alarm: Instant::now(),
        }
    }

    pub fn room_to_change(&mut self) -> &mut Room {
        self.before.get_or_insert_with(|| Box::new(self.room.clone()));
        &mut self.room
    }

    fn watchers(&self) -> usize {
        self.members.iter().filter(|member| self.room.side_of(member.secret).is_none()).count()
    }

    pub fn admit(&mut self, member: Member, limits: &Limits, now: Instant) -> Result<(), Refusal> {
        let is_same_seat = |other: &Member| other.secret == member.secret;
        if self.room.side_of(member.secret).is_none() {
            if self.watchers() >= limits.watchers {
                return Err(Refusal::TooManyWatchers);
            }
        } else if self.members.iter().filter(|other| is_same_seat(other)).count()
            >= limits.tabs_for_a_seat
            && let Some(oldest) = self.members.iter().position(is_same_seat)
        {
            // The oldest goes, so that dead sockets can never keep a player out.
            self.members.remove(oldest).outbox.turn_away(Refusal::Replaced);
        }
        self.members.push(member);
        self.note_company(now);
        Ok(())
    }

    pub fn remove(&mut self, member: &Member, now: Instant) {
        if let Some(index) = self.members.iter().position(|other| other == member) {
            self.members.remove(index);
            self.note_company(now);
        }
    }

    fn note_company(&mut self, now: Instant) {
        self.has_company_changed = true;
        self.last_came_or_went = now;
        self.note_presence(now);
    }

    fn note_presence(&mut self, now: Instant) {
        self.room
            .note_presence(|secret| self.members.iter().any(|member| member.secret == secret), now);
    }

    pub fn hear(&mut self, member: &Member, message: &ToServer, speaker: Speaker) {
        if self.members.contains(member) {
            let refusal = self.room_to_change().handle(message, speaker).err();
            self.speakers.push((member.clone(), refusal));
        }
    }

    /// What the database lacks.
    pub fn unstored(&self) -> Option<&Stored> {
        let stored = self.room.stored();
        let has_changed = self.before.as_ref().is_some_and(|before| before.stored() != stored);
        (has_changed || self.expires_at.is_none()).then_some(stored)
    }

    /// Tells everyone what came of the commands in hand. `new_expiry` is `None` if storing failed.
    pub fn conclude(&mut self, new_expiry: Option<i64>, now: Stamp) {
        let has_changed = self.unstored().is_some();
        let before = self.before.take();
        if has_changed && new_expiry.is_some() {
            self.expires_at = new_expiry;
        } else if has_changed && let Some(before) = before {
            self.room.revert_to(*before, now.instant);
            self.speakers.iter_mut().for_each(|(_, refusal)| *refusal = Some(Refusal::CannotStore));
        }
        if self.expires_at <= Some(now.wall) {
            let reason =
                if self.expires_at.is_some() { Refusal::NoSuchRoom } else { Refusal::CannotStore };
            return self.members.drain(..).for_each(|member| member.outbox.turn_away(reason));
        }
        self.note_presence(now.instant);
        let is_news = std::mem::take(&mut self.has_company_changed) || has_changed;
        self.tell(is_news, now.instant);
    }

    /// Whoever spoke gets the state even if it is no news, so that every message is answered.
    fn tell(&mut self, is_news: bool, now: Instant) {
        let speakers = std::mem::take(&mut self.speakers);
        let watchers = self.watchers();
        let [mut for_x, mut for_o, mut for_watchers]: [Option<Utf8Bytes>; 3] = Default::default();
        for member in &self.members {
            if is_news || speakers.iter().any(|(speaker, _)| speaker == member) {
                let you = self.room.side_of(member.secret);
                let text = match you {
                    Some(Side::X) => &mut for_x,
                    Some(Side::O) => &mut for_o,
                    None => &mut for_watchers,
                };
                let write = || {
                    ToClient::State(Box::new(self.room.state(you, watchers, now))).to_text().into()
                };
                member.outbox.send_state(text.get_or_insert_with(write).clone());
            }
        }
        for (speaker, refusal) in speakers {
            refusal.into_iter().for_each(|refusal| speaker.outbox.refuse(refusal));
        }
    }

    pub fn is_needed(&self, now: Stamp) -> bool {
        let is_lingering =
            self.room.is_under_way() && now.instant < self.last_came_or_went + LINGER;
        let is_in_use =
            !self.members.is_empty() || self.room.running().is_some() || self.is_being_dealt;
        self.expires_at > Some(now.wall) && (is_in_use || is_lingering)
    }

    pub fn next_alarm(&self, now: Stamp) -> Instant {
        let life_left = self.expires_at.map_or(0, |expires_at| expires_at - now.wall);
        let expiry = now.instant + Duration::from_millis(life_left.unsigned_abs());
        let emptied = Some(self.last_came_or_went + LINGER).filter(|&at| at > now.instant);
        let deal = self.room.awaits_deal().map(|_| now.instant + DEAL_AGAIN);
        [self.room.deadline(), emptied, deal].into_iter().flatten().fold(expiry, Instant::min)
    }
}
