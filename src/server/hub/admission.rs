//! Keeping count of new rooms and of wrong codes.

use std::{collections::HashMap, time::Instant};

use crate::{
    protocol::Refusal,
    server::{
        Limits,
        limits::{Meter, Origin},
    },
};

pub struct Admission {
    limits: Limits,
    rooms: usize,
    wrong_codes: Meter,
    by_origin: HashMap<Origin, Meters>,
}

#[derive(Clone, Copy, Default)]
struct Meters {
    new_rooms: Meter,
    wrong_codes: Meter,
}

impl Admission {
    pub fn new(limits: Limits) -> Self {
        Self { limits, rooms: 0, wrong_codes: Meter::default(), by_origin: HashMap::new() }
    }

    /// Past the limit even a right code is refused, or the refusals would give the wrong ones away. The
    /// limit on all wrong codes together stops only the addresses that have lately sent one.
    pub fn allow_guess(&self, origin: Origin, now: Instant) -> Result<(), Refusal> {
        let own = self.by_origin.get(&origin).copied().unwrap_or_default().wrong_codes;
        let has_room = own.has_room(self.limits.wrong_codes_each, now)
            && (own.is_rested(now) || self.wrong_codes.has_room(self.limits.wrong_codes, now));
        if has_room { Ok(()) } else { Err(Refusal::TooManyWrongCodes) }
    }

    /// Returns `refusal`.
    pub fn note_wrong_code(&mut self, origin: Origin, refusal: Refusal, now: Instant) -> Refusal {
        self.wrong_codes.take(self.limits.wrong_codes, now);
        self.by_origin
            .entry(origin)
            .or_default()
            .wrong_codes
            .take(self.limits.wrong_codes_each, now);
        refusal
    }

    pub fn allows_new_room(&mut self, origin: Origin, now: Instant) -> bool {
        if self.rooms >= self.limits.rooms
            || !self
                .by_origin
                .entry(origin)
                .or_default()
                .new_rooms
                .take(self.limits.new_rooms_each, now)
        {
            return false;
        }
        self.rooms += 1;
        true
    }

    /// Takes the database's count of rooms, and forgets the addresses that have nothing against them.
    pub fn take_stock(&mut self, rooms: Option<usize>, now: Instant) {
        self.rooms = rooms.unwrap_or(self.rooms);
        self.by_origin.retain(|_, meters| {
            !meters.new_rooms.is_rested(now) || !meters.wrong_codes.is_rested(now)
        });
    }
}
