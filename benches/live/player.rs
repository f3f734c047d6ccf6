//! The load generator: pairs of players who speak the protocol as another program would.

use std::{
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use fleeting::rules::{Cell, Game};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::{net::TcpStream, task::JoinHandle, time::sleep};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{client::IntoClientRequest, protocol::WebSocketConfig},
};

const RULES: &str = "6x6-5-8";
/// Each game is this long, and is then resigned and followed by a rematch.
const PLIES: usize = 40;
/// When the load ends, each game is resigned as soon as it has this many plies.
const PLIES_BEFORE_STOPPING: usize = 4;
/// The numbers of a room's two seats, which are part of the players' secrets.
const INVITER: u32 = 0;
const FRIEND: u32 = 1;

#[derive(Clone, Copy)]
pub enum Pace {
    /// Each player waits this long before a move.
    Every(Duration),
    /// The players send as fast as they can, through the bare relay.
    Relayed,
}

pub struct Load {
    address: SocketAddr,
    pace: Pace,
    /// Every game has these moves, so a move that is lost or doubled shows in any record.
    script: Vec<Cell>,
    records: Vec<String>,
    is_ending: AtomicBool,
    pub moves: AtomicU64,
    faults: AtomicU64,
    pub delays: Mutex<Vec<Duration>>,
}

#[derive(Deserialize)]
struct State<'a> {
    you: Option<&'a str>,
    game: u32,
    epoch: u32,
    record: &'a str,
    result: Option<serde_json::Value>,
    offer: Option<serde::de::IgnoredAny>,
    players: Players,
}

#[derive(Deserialize)]
struct Players {
    o: Seat,
}

#[derive(Deserialize)]
struct Seat {
    seated: bool,
}

/// What one player has been told so far.
#[derive(Default)]
struct Seen {
    /// The game's number and its plies.
    progress: (u32, usize),
    endings: Vec<(u32, usize, serde_json::Value)>,
}

type Socket = WebSocketStream<TcpStream>;

impl Load {
    pub fn new(address: SocketAddr, pace: Pace) -> Arc<Self> {
        let mut game = Game::new(RULES.parse().unwrap());
        let mut records = vec![game.to_string()];
        while game.plies() < PLIES {
            let does_not_win = |&cell: &Cell| {
                game.position().play(cell).is_some_and(|next| next.winner().is_none())
            };
            let moves: Vec<Cell> = game.legal_moves().iter().filter(does_not_win).collect();
            game.play(moves[game.plies() * 7 % moves.len()]).unwrap();
            records.push(game.to_string());
        }
        let (is_ending, moves, faults, delays) = Default::default();
        Arc::new(Self {
            address,
            pace,
            script: game.moves().into(),
            records,
            is_ending,
            moves,
            faults,
            delays,
        })
    }

    /// Starts a task for each room. A task returns whether its two players saw the same endings.
    pub async fn start(self: &Arc<Self>, rooms: Range<u32>) -> Vec<JoinHandle<bool>> {
        let mut games = Vec::new();
        for room in rooms {
            let load = self.clone();
            games.push(tokio::spawn(async move {
                let (sent_at, room_exists) = (Mutex::new(None), AtomicBool::new(false));
                let (x, o) = tokio::join!(
                    load.play(room, INVITER, &sent_at, &room_exists),
                    load.play(room, FRIEND, &sent_at, &room_exists)
                );
                x.endings == o.endings && !x.endings.is_empty()
            }));
            // Stagger the starts, since real players do not all arrive at once.
            if room % 5 == 0 {
                sleep(Duration::from_millis(1)).await;
            }
        }
        games
    }

    pub async fn finish(&self, games: Vec<JoinHandle<bool>>) -> String {
        self.is_ending.store(true, Relaxed);
        let mut differing = 0;
        for game in games {
            let saw_same_endings = game.await.unwrap();
            if !saw_same_endings {
                differing += 1;
            }
        }
        let [moves, faults] = [&self.moves, &self.faults].map(|count| count.load(Relaxed));
        format!(
            "{moves} moves, {faults} lost or doubled, {differing} rooms ended differently on their two sides"
        )
    }

    async fn connect(&self, room: u32) -> Option<Socket> {
        let stream = TcpStream::connect(self.address).await.ok()?;
        stream.set_nodelay(true).ok()?;
        let mut request =
            format!("ws://{}/live/{room:08}", self.address).into_client_request().unwrap();
        // Act as a proxy that reports a different address in 10.0.0.0/8 for each room, so that the
        // limits on one address do not apply.
        let client_ip = Ipv4Addr::from_bits(10 << 24 | room).to_string();
        request.headers_mut().insert("x-real-ip", client_ip.parse().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0);
        Some(client_async_with_config(request, stream, Some(config)).await.ok()?.0)
    }

    async fn play(
        &self,
        room: u32,
        seat: u32,
        sent_at: &Mutex<Option<Instant>>,
        room_exists: &AtomicBool,
    ) -> Seen {
        let mut seen = Seen::default();
        loop {
            let may_enter =
                seat == INVITER || room_exists.load(Relaxed) || matches!(self.pace, Pace::Relayed);
            if may_enter && let Some(socket) = self.connect(room).await {
                let outcome = match self.pace {
                    Pace::Relayed => self.play_through_relay(socket, seat).await,
                    Pace::Every(wait) => {
                        self.play_through_server(
                            socket,
                            (room, seat),
                            wait,
                            &mut seen,
                            sent_at,
                            room_exists,
                        )
                        .await
                    }
                };
                if outcome.is_some() {
                    return seen;
                }
            }
            sleep(Duration::from_millis(10)).await;
        }
    }

    async fn play_through_relay(&self, mut socket: Socket, seat: u32) -> Option<()> {
        let message = r#"{"type":"move","epoch":0,"ply":10,"cell":"c3"}"#;
        if seat == INVITER {
            socket.send(message.into()).await.ok()?;
        }
        loop {
            socket.next().await?.ok()?;
            self.moves.fetch_add(1, Relaxed);
            socket.send(message.into()).await.ok()?;
        }
    }

    /// Returns `None` if the connection fails before the last game has ended.
    async fn play_through_server(
        &self,
        mut socket: Socket,
        (room, seat): (u32, u32),
        wait: Duration,
        seen: &mut Seen,
        sent_at: &Mutex<Option<Instant>>,
        room_exists: &AtomicBool,
    ) -> Option<()> {
        let terms =
            format!(r#","open":{{"rules":"{RULES}","fair":false,"clock":"5+3","side":"x"}}"#);
        let open = if seat == INVITER { &terms } else { "" };
        let hello =
            format!(r#"{{"type":"hello","version":2,"secret":"{room:016x}{seat:016x}"{open}}}"#);
        socket.send(hello.into()).await.ok()?;
        let mut last_sent = String::new();
        loop {
            let text = socket.next().await?.ok()?.into_text().ok()?;
            let Ok(state) = serde_json::from_str::<State>(&text) else {
                if text.contains("ping") {
                    socket.send(r#"{"type":"pong"}"#.into()).await.ok()?;
                } else if text.contains("too_frequent") {
                    return None;
                }
                continue;
            };
            room_exists.store(true, Relaxed);
            let (State { game, epoch, .. }, ply) = (&state, state.record.matches(' ').count());
            let is_own_turn = state.you == Some(["x", "o"][ply % 2]);
            self.record_state(&state, ply, is_own_turn, seen, sent_at);
            let should_stop = self.is_ending.load(Relaxed) && ply >= PLIES_BEFORE_STOPPING;
            let message = if state.you.is_none() {
                r#"{"type":"join"}"#.into()
            } else if state.result.is_some() {
                // A game is resigned early only when the load is ending.
                if ply < PLIES {
                    return Some(());
                }
                if !is_own_turn && state.offer.is_none() {
                    continue;
                }
                format!(r#"{{"type":"offer","epoch":{epoch},"ply":{ply},"kind":"rematch"}}"#)
            } else if !is_own_turn || !state.players.o.seated {
                continue;
            } else if ply == PLIES || should_stop {
                format!(r#"{{"type":"resign","game":{game}}}"#)
            } else {
                let cell = self.script[ply];
                format!(r#"{{"type":"move","epoch":{epoch},"ply":{ply},"cell":"{cell}"}}"#)
            };
            if message != last_sent {
                if !wait.is_zero() && message.contains("move") {
                    sleep(wait).await;
                    *sent_at.lock().unwrap() = Some(Instant::now());
                }
                socket.send(message.as_str().into()).await.ok()?;
                last_sent = message;
            }
        }
    }

    /// Updates the statistics. A state counts as a fault if its record is not in the script, or if it
    /// is earlier than a state that this player has already seen.
    fn record_state(
        &self,
        state: &State,
        ply: usize,
        is_own_turn: bool,
        seen: &mut Seen,
        sent_at: &Mutex<Option<Instant>>,
    ) {
        let progress = (state.game, ply);
        if self.records.get(ply).is_none_or(|record| record != state.record)
            || progress < seen.progress
        {
            self.faults.fetch_add(1, Relaxed);
        }
        if progress > seen.progress && ply > 0 && is_own_turn {
            self.moves.fetch_add(1, Relaxed);
            if let Some(sent) = sent_at.lock().unwrap().take() {
                self.delays.lock().unwrap().push(sent.elapsed());
            }
        }
        seen.progress = progress;
        if let Some(result) = &state.result
            && seen.endings.last().is_none_or(|(game, ..)| *game != state.game)
        {
            seen.endings.push((state.game, ply, result.clone()));
        }
    }
}
