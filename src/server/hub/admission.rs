//! Limits how fast clients can create rooms and guess room codes.

use std::{collections::BTreeMap, time::Instant};

use crate::{
    protocol::Refusal,
    server::{
        Limits,
        limits::{ClientAddress, RateLimiter},
    },
};

const MIN_ADDRESSES_BETWEEN_SWEEPS: usize = 256;

pub struct Admission {
    limits: Limits,
    /// How many rooms the database holds.
    pub room_count: usize,
    /// Counts the wrong codes from all addresses together.
    wrong_codes: RateLimiter,
    /// Unlike a hash map, this gives its memory back as addresses are forgotten.
    by_address: BTreeMap<ClientAddress, AddressLimiters>,
    /// When this many addresses are known, the idle ones are forgotten.
    forget_at_count: usize,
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
            by_address: BTreeMap::new(),
            forget_at_count: 0,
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
        let rate = self.limits.wrong_codes_per_address;
        self.limiters_of(address, now).wrong_codes.try_take(rate, now);
    }

    /// Counts a new room if the limits allow one, and returns whether they did.
    pub fn try_add_room(&mut self, address: ClientAddress, now: Instant) -> bool {
        let rate = self.limits.new_rooms_per_address;
        if self.room_count >= self.limits.rooms
            || !self.limiters_of(address, now).new_rooms.try_take(rate, now)
        {
            return false;
        }
        self.room_count += 1;
        true
    }

    fn limiters_of(&mut self, address: ClientAddress, now: Instant) -> &mut AddressLimiters {
        if self.by_address.len() >= self.forget_at_count {
            self.forget_idle_addresses(now);
        }
        self.by_address.entry(address).or_default()
    }

    /// Frees the memory of the addresses whose limits have fully recovered.
    pub fn forget_idle_addresses(&mut self, now: Instant) {
        self.by_address
            .retain(|_, own| !own.new_rooms.is_full(now) || !own.wrong_codes.is_full(now));
        let count = self.by_address.len();
        self.forget_at_count = count + (count / 8).max(MIN_ADDRESSES_BETWEEN_SWEEPS);
    }
}

#[test]
fn a_steady_stream_of_new_addresses_takes_no_more_memory_as_time_passes() {
    let (mut admission, start) = (Admission::new(Limits::default()), Instant::now());
    for number in 0..50_000 {
        let address = std::net::IpAddr::from(std::net::Ipv4Addr::from_bits(number)).into();
        let now = start + std::time::Duration::from_millis(100) * number;
        assert!(admission.try_add_room(address, now));
        assert!(admission.by_address.len() <= 200 + MIN_ADDRESSES_BETWEEN_SWEEPS);
    }
}
