//! A real server on loopback, and players who reach it through a proxy that can misbehave.

mod bad_input;
mod faults;
mod proxy;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

pub use proxy::Proxy;
use tempfile::TempDir;

use super::{Config, Limits, Server, hub::Command};
use crate::{
    protocol::*,
    rules::{Rules, Side, tests::cell},
};

/// It only ends a hung test, and is no test of speed.
pub const FOR_EVER: Duration = Duration::from_secs(60);
const TERMS: Terms = Terms { rules: Rules::VANISHING, fair: false, clock: None, side: Side::X };

pub struct Venue {
    pub folder: TempDir,
    limits: Limits,
    server: Option<Server>,
    proxies: Vec<Proxy>,
}

impl Venue {
    pub fn new() -> Self {
        Self::with(Limits::default())
    }

    pub fn with(limits: Limits) -> Self {
        let mut venue =
            Self { folder: TempDir::new().unwrap(), limits, server: None, proxies: Vec::new() };
        std::fs::create_dir(venue.folder.path().join("site")).unwrap();
        std::fs::write(venue.folder.path().join("site/index.html"), "the page").unwrap();
        venue.start();
        venue
    }

    fn config(&self) -> Config {
        Config {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            site: Some(self.folder.path().join("site")),
            data: self.folder.path().join("data"),
            proxies: Vec::new(),
            limits: self.limits,
        }
    }

    /// On a new port each time, since another test may have taken the last. The proxies follow it.
    pub fn start(&mut self) {
        self.server = Some(Server::start(self.config()).unwrap());
        self.proxies.iter().for_each(|proxy| proxy.lead_to(Some(self.address())));
    }

    pub fn stop(&mut self) {
        self.proxies.iter().for_each(|proxy| proxy.lead_to(None));
        self.server = None;
    }

    fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().bound_to
    }

    pub fn proxy(&mut self) -> Proxy {
        let proxy = Proxy::start(self.address());
        self.proxies.push(proxy.clone());
        proxy
    }

    fn tamper(&self, sql: &'static str) {
        assert!(
            self.server.as_ref().unwrap().hub.commands.blocking_send(Command::Tamper(sql)).is_ok()
        );
    }

    fn enter(&mut self, room: u32, secret: u128, opening: Option<Terms>) -> Player {
        let proxy = self.proxy();
        let client = Client::new(
            Invitation { server: proxy.address(), room: RoomCode(room) },
            Secret(secret),
            opening,
        );
        let (report, events) = channel();
        // Only the tests that await a dead connection let a slow machine pass for one.
        let is_impatient = self.limits.heartbeat == quick_heartbeat().heartbeat;
        let silence = if is_impatient { 3 * self.limits.heartbeat } else { FOR_EVER };
        let patience =
            Patience { silence, answer: silence, first_retry: Duration::from_millis(10) };
        let address = client.invitation.socket_address();
        let connection =
            Connection::with_patience(address, client.greeting(), patience, move |event| {
                drop(report.send(event))
            });
        Player { client, connection, events, proxy, refusals: Vec::new(), drops: 0 }
    }

    /// X and O, seated in room 1, after these moves.
    fn game(&mut self, terms: Terms, moves: &str) -> [Player; 2] {
        let mut x = self.enter(1, 1, Some(terms));
        x.sees(|_| true);
        let mut o = self.enter(1, 2, None);
        o.say_until(ToServer::Join, RoomState::is_full);
        let mut players = [x, o];
        for (ply, name) in moves.split_whitespace().enumerate() {
            players[ply % 2].play(name);
        }
        let plies = moves.split_whitespace().count();
        players.iter_mut().for_each(|player| {
            player.sees(|state| state.is_full() && state.record.plies() == plies)
        });
        players
    }
}

struct Player {
    client: Client,
    connection: Connection,
    events: Receiver<Event>,
    proxy: Proxy,
    refusals: Vec<Refusal>,
    drops: usize,
}

impl Player {
    fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            let event = self.events.recv_timeout(FOR_EVER.saturating_sub(began.elapsed()));
            let event = event
                .unwrap_or_else(|_| panic!("stuck at {:?} after {:?}", self.client, self.refusals));
            match event {
                Event::Heard(ToClient::Refused { reason, .. }, _) => self.refusals.push(reason),
                Event::Dropped => self.drops += 1,
                Event::Heard(..) => {}
            }
            self.client.take_in(event);
            self.connection.set_greeting(self.client.greeting());
        }
    }

    fn sees(&mut self, is_so: impl Fn(&RoomState) -> bool) {
        self.until(|player| {
            player.client.is_connected && player.client.state().is_some_and(&is_so)
        });
    }

    fn shows(&mut self, record: &str) {
        self.sees(|state| state.record == record.parse().unwrap());
        assert_eq!((self.client.game(), self.client.pending_move()), (record.parse().ok(), None));
    }

    fn state(&self) -> &RoomState {
        self.client.state().unwrap()
    }

    /// Says it again after each dropped connection, as a person would.
    fn say_until(&mut self, message: ToServer, is_so: impl Fn(&RoomState) -> bool) {
        loop {
            self.sees(|_| true);
            self.connection.send(message.clone());
            self.until(|player| !player.client.is_connected || is_so(player.state()));
            if self.client.is_connected {
                return;
            }
        }
    }

    fn offer(&mut self, kind: OfferKind) -> u32 {
        self.say_until(ToServer::Offer { at: self.state().moment(), kind }, |state| {
            state.offer.is_some()
        });
        self.state().offer.unwrap().id
    }

    fn play(&mut self, name: &str) {
        self.until(|player| player.client.may_move());
        let message = self.client.play(cell(name)).unwrap();
        self.connection.set_greeting(self.client.greeting());
        self.connection.send(message);
    }
}

/// For the tests in which a dead connection has to be found out.
fn quick_heartbeat() -> Limits {
    Limits { heartbeat: Duration::from_millis(400), ..Limits::default() }
}
