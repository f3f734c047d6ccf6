//! The live server under load. Linux only, and all on loopback.
//!
//! `cargo bench --no-default-features --features server --bench live -- kills` runs one part.

mod player;
mod process;
mod relay;

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use player::{Load, Pace};
use process::Process;
use tokio::time::sleep;

#[tokio::main]
async fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if wanted == ["relay"] {
        return relay::serve().await;
    }
    let runs = |part: &str| wanted.is_empty() || wanted.iter().any(|word| word == part);
    if runs("steady") {
        steady().await;
    }
    if runs("flat-out") {
        flat_out().await;
    }
    if runs("finished") {
        finished().await;
    }
    if runs("kills") {
        kills().await;
    }
}

async fn steady() {
    const GAMES: u32 = 5000;
    let server = Process::server();
    let idle = server.resident_kibibytes();
    let load = Load::new(server.address, Pace::Every(Duration::from_secs(2)));
    let games = load.start(0..GAMES).await;
    sleep(Duration::from_secs(40)).await;
    let each = (server.resident_kibibytes() - idle) as f64 / f64::from(2 * GAMES);
    let verdict = load.finish(games).await;
    let mut delays = load.delays.lock().unwrap().clone();
    delays.sort();
    let at = |percent: usize| delays[delays.len() * percent / 100];
    println!("{GAMES} games, a move every 2 s: {verdict}");
    println!(
        "  from sending to the friend: median {:.1?}, 99th percentile {:.1?}; {each:.1} KiB a player",
        at(50),
        at(99)
    );
}

/// Enough games that none is held back by the limit on one connection's messages.
async fn flat_out() {
    async fn moves_a_second(process: Process, pace: Pace) -> f64 {
        let load = Load::new(process.address, pace);
        let games = load.start(0..2000).await;
        sleep(Duration::from_secs(2)).await;
        let (began, before) = (Instant::now(), load.moves.load(Relaxed));
        sleep(Duration::from_secs(6)).await;
        let rate = (load.moves.load(Relaxed) - before) as f64 / began.elapsed().as_secs_f64();
        games.iter().for_each(|game| game.abort());
        rate
    }
    let relay = moves_a_second(Process::relay(), Pace::Relayed).await;
    let server = moves_a_second(Process::server(), Pace::Every(Duration::ZERO)).await;
    println!(
        "Flat out: {server:.0} moves a second, against the bare relay's {relay:.0}: {:.2}",
        server / relay
    );
}

async fn finished() {
    const AT_ONCE: u32 = 1000;
    let server = Process::server();
    for round in 0..30 {
        let load = Load::new(server.address, Pace::Every(Duration::ZERO));
        let games = load.start(round * AT_ONCE..(round + 1) * AT_ONCE).await;
        load.finish(games).await;
        if [2, 29].contains(&round) {
            println!(
                "After {} finished games: {} KiB",
                (round + 1) * AT_ONCE,
                server.resident_kibibytes()
            );
        }
    }
}

async fn kills() {
    let mut server = Process::server();
    let load: Arc<Load> = Load::new(server.address, Pace::Every(Duration::from_millis(30)));
    let games = load.start(0..50).await;
    for _ in 0..100 {
        let enough = load.moves.load(Relaxed) + 100;
        while load.moves.load(Relaxed) < enough {
            sleep(Duration::from_millis(1)).await;
        }
        server.kill_and_restart();
    }
    println!("100 kills among 50 games: {}", load.finish(games).await);
}
