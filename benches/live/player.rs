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

#[derive(Clone, Copy)]
pub enum Pace {
    Every(Duration),
    /// Flat out, through the bare relay.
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
            let goes_on = |&cell: &Cell| {
                game.position().play(cell).is_some_and(|next| next.winner().is_none())
            };
            let moves: Vec<Cell> = game.legal_moves().iter().filter(goes_on).collect();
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

    /// Each game says whether its two players saw the same endings.
    pub async fn start(self: &Arc<Self>, rooms: Range<u32>) -> Vec<JoinHandle<bool>> {
        let mut games = Vec::new();
        for room in rooms {
            let load = self.clone();
            games.push(tokio::spawn(async move {
                let (sent_at, is_open) = (Mutex::new(None), AtomicBool::new(false));
                let (x, o) = tokio::join!(
                    load.play(room, 0, &sent_at, &is_open),
                    load.play(room, 1, &sent_at, &is_open)
                );
                x.endings == o.endings && !x.endings.is_empty()
            }));
            // Spread out, as people are.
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
            differing += u32::from(!game.await.unwrap());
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
        // It stands in for a proxy, with a visitor's address for each room.
        let visitor = Ipv4Addr::from_bits(10 << 24 | room).to_string();
        request.headers_mut().insert("x-real-ip", visitor.parse().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0);
        Some(client_async_with_config(request, stream, Some(config)).await.ok()?.0)
    }

    async fn play(
        &self,
        room: u32,
        seat: u32,
        sent_at: &Mutex<Option<Instant>>,
        is_open: &AtomicBool,
    ) -> Seen {
        let mut seen = Seen::default();
        loop {
            let may_enter =
                seat == 0 || is_open.load(Relaxed) || matches!(self.pace, Pace::Relayed);
            if may_enter && let Some(socket) = self.connect(room).await {
                let outcome = match self.pace {
                    Pace::Relayed => self.bounce(socket, seat).await,
                    Pace::Every(wait) => {
                        self.talk(socket, (room, seat), wait, &mut seen, sent_at, is_open).await
                    }
                };
                if outcome.is_some() {
                    return seen;
                }
            }
            sleep(Duration::from_millis(10)).await;
        }
    }

    async fn bounce(&self, mut socket: Socket, seat: u32) -> Option<()> {
        let message = r#"{"type":"move","epoch":0,"ply":10,"cell":"c3"}"#;
        if seat == 0 {
            socket.send(message.into()).await.ok()?;
        }
        loop {
            socket.next().await?.ok()?;
            self.moves.fetch_add(1, Relaxed);
            socket.send(message.into()).await.ok()?;
        }
    }

    /// `None` if the connection fails before the last game has ended.
    async fn talk(
        &self,
        mut socket: Socket,
        (room, seat): (u32, u32),
        wait: Duration,
        seen: &mut Seen,
        sent_at: &Mutex<Option<Instant>>,
        is_open: &AtomicBool,
    ) -> Option<()> {
        let terms =
            format!(r#","open":{{"rules":"{RULES}","fair":false,"clock":"5+3","side":"x"}}"#);
        let open = if seat == 0 { &terms } else { "" };
        let hello =
            format!(r#"{{"type":"hello","version":1,"secret":"{room:016x}{seat:016x}"{open}}}"#);
        socket.send(hello.into()).await.ok()?;
        let mut last_said = String::new();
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
            is_open.store(true, Relaxed);
            let (State { game, epoch, .. }, ply) = (&state, state.record.matches(' ').count());
            let is_own_turn = state.you == Some(["x", "o"][ply % 2]);
            self.note(&state, ply, is_own_turn, seen, sent_at);
            let is_ending = self.is_ending.load(Relaxed);
            let saying = match state.result {
                _ if state.you.is_none() => r#"{"type":"join"}"#.into(),
                Some(_) if ply < PLIES => return Some(()),
                Some(_) if is_own_turn || state.offer.is_some() => {
                    format!(r#"{{"type":"offer","epoch":{epoch},"ply":{ply},"kind":"rematch"}}"#)
                }
                Some(_) => continue,
                None if !is_own_turn || !state.players.o.seated => continue,
                None if ply == PLIES || is_ending && ply >= 4 => {
                    format!(r#"{{"type":"resign","game":{game}}}"#)
                }
                None => format!(
                    r#"{{"type":"move","epoch":{epoch},"ply":{ply},"cell":"{}"}}"#,
                    self.script[ply]
                ),
            };
            if saying != last_said {
                if !wait.is_zero() && saying.contains("move") {
                    sleep(wait).await;
                    *sent_at.lock().unwrap() = Some(Instant::now());
                }
                socket.send(saying.as_str().into()).await.ok()?;
                last_said = saying;
            }
        }
    }

    /// A state must be one of the script's, and never an earlier one than has been seen.
    fn note(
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
