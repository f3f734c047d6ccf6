//! The server's limits, in total and for each address, and the counters that enforce them. The
//! defaults allow for a whole classroom behind one address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use super::lock;

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub connections_per_address: usize,
    pub rooms: usize,
    pub new_rooms_per_address: Rate,
    pub wrong_codes: Rate,
    pub wrong_codes_per_address: Rate,
    /// How fast one connection may send messages.
    pub messages: Rate,
    /// How many watchers one room may have.
    pub watchers: usize,
    pub connections_per_seat: usize,
    /// How long after its last change a room is deleted.
    pub room_lifetime: Duration,
    /// How long a player must be disconnected before the other may claim the win.
    pub absence_before_claim: Duration,
    /// A connection is pinged this often, and closed once it has been silent for three times as long.
    pub heartbeat: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 16_000,
            connections_per_address: 400,
            rooms: 200_000,
            new_rooms_per_address: Rate { burst: 200, then_every: Duration::from_secs(20) },
            wrong_codes: Rate { burst: 5_000, then_every: Duration::from_millis(50) },
            wrong_codes_per_address: Rate { burst: 100, then_every: Duration::from_secs(6) },
            messages: Rate { burst: 60, then_every: Duration::from_millis(50) },
            watchers: 100,
            connections_per_seat: 4,
            room_lifetime: Duration::from_hours(24),
            absence_before_claim: Duration::from_secs(60),
            heartbeat: Duration::from_secs(5),
        }
    }
}

/// A rate limit that allows `burst` uses at once, and after that one use in each `then_every`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub then_every: Duration,
}

/// A token bucket that enforces a [`Rate`].
#[derive(Clone, Copy, Default)]
pub struct RateLimiter {
    /// When the bucket will be full again, or `None` if it has never been used.
    full_at: Option<Instant>,
}

impl RateLimiter {
    pub fn has_token(self, rate: Rate, now: Instant) -> bool {
        let time_to_fill = rate.then_every * rate.burst;
        self.full_at.is_none_or(|full_at| full_at + rate.then_every <= now + time_to_fill)
    }

    /// Takes a token if there is one, and returns whether there was.
    pub fn try_take(&mut self, rate: Rate, now: Instant) -> bool {
        if !self.has_token(rate, now) {
            return false;
        }
        self.full_at = Some(self.full_at.unwrap_or(now).max(now) + rate.then_every);
        true
    }

    pub fn is_full(self, now: Instant) -> bool {
        self.full_at.is_none_or(|full_at| full_at <= now)
    }
}

/// What the limits count as one address. In IPv6 that is a whole /64, because a single home has one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientAddress(IpAddr);

impl From<IpAddr> for ClientAddress {
    fn from(ip: IpAddr) -> Self {
        const PREFIX_MASK: u128 = u128::MAX << 64;
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & PREFIX_MASK).into(),
            ip => ip,
        })
    }
}

/// How many connections each address has open.
#[derive(Clone, Default)]
pub struct ConnectionCounts(Arc<Mutex<HashMap<ClientAddress, usize>>>);

/// Counts as one of an address's connections until it is dropped.
pub struct ConnectionPermit {
    counts: ConnectionCounts,
    address: ClientAddress,
}

impl ConnectionCounts {
    /// Returns `None` if the address already has `limit` connections.
    pub fn try_acquire(&self, address: ClientAddress, limit: usize) -> Option<ConnectionPermit> {
        let mut counts = lock(&self.0);
        let count = counts.entry(address).or_default();
        if *count >= limit {
            return None;
        }
        *count += 1;
        Some(ConnectionPermit { counts: self.clone(), address })
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = lock(&self.counts.0);
        match counts.get_mut(&self.address) {
            Some(count) if *count > 1 => *count -= 1,
            _ => {
                counts.remove(&self.address);
            }
        }
    }
}
