//! Test helpers: a real server on loopback, and players who reach it through a proxy that can
//! simulate network faults.

mod bad_input;
mod data;
mod faults;
mod hosting;
mod junk;
mod proxy;
mod special_cells;

use std::{
    net::{Ipv4Addr, SocketAddr},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

pub use proxy::Proxy;
use tempfile::TempDir;

use super::{Config, Limits, Proxies, Server, hub::Command};
use crate::{
    protocol::{connection::Timeouts, *},
    rules::{Rules, Side, tests::cell},
};

/// This only ends a test that has hung. It is far too long to be a check on speed.
pub const HANG_TIMEOUT: Duration = Duration::from_secs(60);
const TERMS: Terms = Terms::of(Rules::VANISHING);

/// A server with a temporary folder for its site and data. It can be stopped and started again.
pub struct TestServer {
    pub folder: TempDir,
    limits: Limits,
    server: Option<Server>,
    proxies: Vec<Proxy>,
}

impl TestServer {
    pub fn new() -> Self {
        Self::with(Limits::default())
    }

    /// A server on which the win can be claimed as soon as the other player has gone.
    pub fn with_instant_claims() -> Self {
        Self::with(Limits { absence_before_claim: Duration::ZERO, ..Limits::default() })
    }

    pub fn with(limits: Limits) -> Self {
        let mut server =
            Self { folder: TempDir::new().unwrap(), limits, server: None, proxies: Vec::new() };
        std::fs::create_dir(server.folder.path().join("site")).unwrap();
        std::fs::write(server.folder.path().join("site/index.html"), "the page").unwrap();
        server.start();
        server
    }

    fn config(&self) -> Config {
        Config {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            site: Some(self.folder.path().join("site")),
            data: self.folder.path().join("data"),
            metrics: Some((Ipv4Addr::LOCALHOST, 0).into()),
            proxies: Proxies::default(),
            limits: self.limits,
        }
    }

    /// Starts the server on a new port, since another test may have taken the previous one, and
    /// points the proxies at it.
    pub fn start(&mut self) {
        self.server = Some(Server::start(self.config()).unwrap());
        for proxy in &self.proxies {
            proxy.forward_to(Some(self.address()));
        }
    }

    pub fn stop(&mut self) {
        for proxy in &self.proxies {
            proxy.forward_to(None);
        }
        self.server = None;
    }

    /// Sets X's clock in every room, by editing the database while the server is stopped.
    pub fn restart_with_time_of_x(&mut self, time_left: Duration) {
        self.stop();
        let file =
            rusqlite::Connection::open(self.folder.path().join("data/rooms.sqlite")).unwrap();
        let update = "UPDATE rooms SET room = json_set(room, '$.clocks.left_ms.x', ?)";
        file.execute(update, [time_left.as_millis() as u32]).unwrap();
        drop(file);
        self.start();
    }

    fn address(&self) -> SocketAddr {
        self.server.as_ref().unwrap().bound_to
    }

    pub fn proxy(&mut self) -> Proxy {
        let proxy = Proxy::start(self.address());
        self.proxies.push(proxy.clone());
        proxy
    }

    fn run_sql(&self, sql: &'static str) {
        assert!(
            self.server.as_ref().unwrap().hub.commands.blocking_send(Command::RunSql(sql)).is_ok()
        );
    }

    fn connect(&mut self, room: u32, secret: u128, new_room_terms: Option<Terms>) -> Player {
        self.connect_as(|server| {
            Client::new(Invitation { server, room: RoomCode(room) }, Secret(secret), new_room_terms)
        })
    }

    /// Connects to room 1, and waits for its state.
    fn connect_passively(&mut self, secret: u128) -> Player {
        let mut player = self.connect_as(|server| {
            let mut client =
                Client::new(Invitation { server, room: RoomCode(1) }, Secret(secret), None);
            client.is_passive = true;
            client
        });
        player.wait_until_connected();
        player
    }

    fn connect_as(&mut self, make_client: impl FnOnce(ServerAddress) -> Client) -> Player {
        let proxy = self.proxy();
        let client = make_client(proxy.address());
        let (report, events) = channel();
        // A short timeout can mistake a slow machine for a dead connection, so only the tests that
        // need to detect a dead connection use one.
        let has_quick_heartbeat = self.limits.heartbeat == quick_heartbeat().heartbeat;
        let silence = if has_quick_heartbeat { 3 * self.limits.heartbeat } else { HANG_TIMEOUT };
        let timeouts =
            Timeouts { silence, answer: silence, first_retry: Duration::from_millis(10) };
        let connection =
            Connection::with_timeouts(&client, timeouts, move |event| drop(report.send(event)));
        Player { client, connection, events, proxy, refusals: Vec::new(), drops: 0 }
    }

    /// Seats X and O in room 1, plays `moves`, and returns the two players.
    fn start_game(&mut self, terms: Terms, moves: &str) -> [Player; 2] {
        let mut x = self.connect(1, 1, Some(terms));
        x.wait_until_connected();
        let mut o = self.connect(1, 2, None);
        o.send_until(ToServer::Join { person: None }, RoomState::is_full);
        let mut players = [x, o];
        for (ply, name) in moves.split_whitespace().enumerate() {
            players[ply % 2].play(name);
        }
        let plies = moves.split_whitespace().count();
        for player in &mut players {
            player.wait_for_state(|state| state.is_full() && state.record.plies() == plies);
        }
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
    fn wait_until(&mut self, condition: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !condition(self) {
            let time_left = HANG_TIMEOUT.checked_sub(began.elapsed());
            let Some(event) = time_left.and_then(|wait| self.events.recv_timeout(wait).ok()) else {
                panic!("stuck at {:?} after {:?}", self.client, self.refusals);
            };
            match event {
                Event::Refused { reason, .. }
                | Event::Dropped(Fault::Refused(reason))
                | Event::GaveUp(Fault::Refused(reason)) => self.refusals.push(reason),
                Event::Dropped(_) | Event::GaveUp(_) => self.drops += 1,
                Event::State { .. } => {}
            }
            self.client.handle_event(event);
        }
    }

    fn wait_for_state(&mut self, condition: impl Fn(&RoomState) -> bool) {
        self.wait_until(|player| {
            player.client.is_connected && player.client.state().is_some_and(&condition)
        });
    }

    fn wait_until_connected(&mut self) {
        self.wait_for_state(|_| true);
    }

    /// Waits until the server's record is `record`, and checks that no move is left pending.
    fn wait_for_record(&mut self, record: &str) {
        self.wait_for_state(|state| state.record == record.parse().unwrap());
        assert_eq!((self.client.game(), self.client.pending_move()), (record.parse().ok(), None));
    }

    fn state(&self) -> &RoomState {
        self.client.state().unwrap()
    }

    fn send(&mut self, message: ToServer) {
        self.connection.send(self.client.act(message).unwrap());
    }

    fn send_until(&mut self, message: ToServer, condition: impl Fn(&RoomState) -> bool) {
        self.wait_until_connected();
        self.send(message);
        self.wait_for_state(condition);
    }

    fn offer(&mut self, kind: OfferKind) -> u32 {
        self.send_until(ToServer::Offer { at: self.state().position_id(), kind }, |state| {
            state.offer.is_some()
        });
        self.state().offer.unwrap().id
    }

    fn play(&mut self, name: &str) {
        self.wait_until(|player| player.client.may_move());
        self.connection.send(self.client.play(cell(name)).unwrap());
    }
}

/// Limits for the tests in which a dead connection must be detected quickly.
fn quick_heartbeat() -> Limits {
    Limits { heartbeat: Duration::from_millis(400), ..Limits::default() }
}
