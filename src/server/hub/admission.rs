//! Limits how fast clients can create rooms and guess room codes.

use std::{collections::HashMap, time::Instant};

use crate::{
    protocol::Refusal,
    server::{
        Limits,
        limits::{ClientAddress, RateLimiter},
    },
};

pub struct Admission {
    limits: Limits,
    room_count: usize,
    /// Counts the wrong codes from all addresses together.
    wrong_codes: RateLimiter,
    by_address: HashMap<ClientAddress, AddressLimiters>,
}

#[derive(Clone, Copy, Default)]
struct AddressLimiters {
    new_rooms: RateLimiter,
    wrong_codes: RateLimiter,
}

impl Admission {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            room_count: 0,
            wrong_codes: RateLimiter::default(),
            by_address: HashMap::new(),
        }
    }

    /// Checks whether `address` may try a code. Over the limit even a correct code is refused, since
    /// the answers would otherwise still reveal which codes exist. The server-wide limit stops only
    /// the addresses that have recently sent a wrong code.
    pub fn allow_guess(&self, address: ClientAddress, now: Instant) -> Result<(), Refusal> {
        let own = self.by_address.get(&address).copied().unwrap_or_default().wrong_codes;
        let is_within_own_limit = own.has_token(self.limits.wrong_codes_per_address, now);
        let is_within_total_limit = self.wrong_codes.has_token(self.limits.wrong_codes, now);
        if is_within_own_limit && (is_within_total_limit || own.is_full(now)) {
            Ok(())
        } else {
            Err(Refusal::TooManyWrongCodes)
        }
    }

    pub fn count_wrong_code(&mut self, address: ClientAddress, now: Instant) {
        self.wrong_codes.try_take(self.limits.wrong_codes, now);
        let own = self.by_address.entry(address).or_default();
        own.wrong_codes.try_take(self.limits.wrong_codes_per_address, now);
    }

    /// Counts a new room if the limits allow one, and returns whether they did.
    pub fn try_add_room(&mut self, address: ClientAddress, now: Instant) -> bool {
        if self.room_count >= self.limits.rooms {
            return false;
        }
        let own = self.by_address.entry(address).or_default();
        if !own.new_rooms.try_take(self.limits.new_rooms_per_address, now) {
            return false;
        }
        self.room_count += 1;
        true
    }

    pub fn room_count(&self) -> usize {
        self.room_count
    }

    pub fn set_room_count(&mut self, count: usize) {
        self.room_count = count;
    }

    /// Frees the memory of the addresses whose limits have fully recovered.
    pub fn forget_idle_addresses(&mut self, now: Instant) {
        self.by_address
            .retain(|_, own| !own.new_rooms.is_full(now) || !own.wrong_codes.is_full(now));
    }
}
