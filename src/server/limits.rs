//! How much the server allows, in all and to each address. A classroom behind one address fits.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    pub connections_each: usize,
    pub rooms: usize,
    pub new_rooms_each: Rate,
    pub wrong_codes: Rate,
    pub wrong_codes_each: Rate,
    /// For each connection.
    pub messages: Rate,
    /// For each room.
    pub watchers: usize,
    pub tabs_for_a_seat: usize,
    /// From a room's last change until it is deleted.
    pub room_life: Duration,
    /// How long a player must be gone before the other may claim the game.
    pub absence: Duration,
    /// A connection is pinged this often, and closed once it has been silent for three times as long.
    pub heartbeat: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 16_000,
            connections_each: 400,
            rooms: 200_000,
            new_rooms_each: Rate { burst: 200, then_every: Duration::from_secs(20) },
            wrong_codes: Rate { burst: 5_000, then_every: Duration::from_millis(50) },
            wrong_codes_each: Rate { burst: 100, then_every: Duration::from_secs(6) },
            messages: Rate { burst: 60, then_every: Duration::from_millis(50) },
            watchers: 100,
            tabs_for_a_seat: 4,
            room_life: Duration::from_hours(24),
            absence: Duration::from_secs(60),
            heartbeat: Duration::from_secs(5),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub then_every: Duration,
}

/// What has been used of a [`Rate`], as the time at which all of it will be back.
#[derive(Clone, Copy, Default)]
pub struct Meter(Option<Instant>);

impl Meter {
    pub fn has_room(self, rate: Rate, now: Instant) -> bool {
        self.0.is_none_or(|rested| rested + rate.then_every <= now + rate.then_every * rate.burst)
    }

    /// Uses one, if there is one.
    pub fn take(&mut self, rate: Rate, now: Instant) -> bool {
        let has_room = self.has_room(rate, now);
        if has_room {
            self.0 = Some(self.0.map_or(now, |rested| rested.max(now)) + rate.then_every);
        }
        has_room
    }

    pub fn is_rested(self, now: Instant) -> bool {
        self.0.is_none_or(|rested| rested <= now)
    }
}

/// What counts as one address. Under IPv6 that is a whole /64, since a single home has one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// The open connections of each address.
#[derive(Clone, Default)]
pub struct Census(Arc<Mutex<HashMap<Origin, usize>>>);

/// One place in the census, which is given back when this is dropped.
pub struct Pass(Census, Origin);

impl Census {
    fn lock(&self) -> MutexGuard<'_, HashMap<Origin, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(&self, origin: Origin, most: usize) -> Option<Pass> {
        let mut counts = self.lock();
        let count = counts.entry(origin).or_default();
        (*count < most).then(|| {
            *count += 1;
            Pass(self.clone(), origin)
        })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.0.lock();
        match counts.get_mut(&self.1) {
            Some(count @ 2..) => *count -= 1,
            _ => drop(counts.remove(&self.1)),
        }
    }
}
