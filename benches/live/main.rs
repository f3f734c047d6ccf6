//! Benchmarks of the live server under load. They run only on Linux, and use only loopback.
//!
//! `cargo bench --no-default-features --features server --bench live -- kills` should_run one part.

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
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if parts == ["relay"] {
        return relay::serve().await;
    }
    let should_run = |part: &str| parts.is_empty() || parts.iter().any(|word| word == part);
    if should_run("steady") {
        steady().await;
    }
    if should_run("flat-out") {
        flat_out().await;
    }
    if should_run("finished") {
        finished().await;
    }
    if should_run("kills") {
        kills().await;
    }
}

/// Measures the delay of a move and the memory for each player, with many games at a human pace.
async fn steady() {
    const GAMES: u32 = 5000;
    let server = Process::server();
    let idle = server.resident_kibibytes();
    let load = Load::new(server.address, Pace::Every(Duration::from_secs(2)));
    let games = load.start(0..GAMES).await;
    sleep(Duration::from_secs(40)).await;
    let kibibytes_per_player = (server.resident_kibibytes() - idle) as f64 / f64::from(2 * GAMES);
    let summary = load.finish(games).await;
    let mut delays = load.delays.lock().unwrap().clone();
    delays.sort();
    let percentile = |percent: usize| delays[delays.len() * percent / 100];
    println!("{GAMES} games, a move every 2 s: {summary}");
    println!(
        "  from sending to the friend: median {:.1?}, 99th percentile {:.1?}; {kibibytes_per_player:.1} KiB a player",
        percentile(50),
        percentile(99)
    );
}

/// Compares the server's throughput with the bare relay's. There are enough games that none is slowed
/// by the rate limit on one connection's messages.
async fn flat_out() {
    async fn moves_a_second(process: Process, pace: Pace) -> f64 {
        let load = Load::new(process.address, pace);
        let games = load.start(0..2000).await;
        sleep(Duration::from_secs(2)).await;
        let (began, before) = (Instant::now(), load.moves.load(Relaxed));
        sleep(Duration::from_secs(6)).await;
        let rate = (load.moves.load(Relaxed) - before) as f64 / began.elapsed().as_secs_f64();
        for game in games {
            game.abort();
        }
        rate
    }
    let relay = moves_a_second(Process::relay(), Pace::Relayed).await;
    let server = moves_a_second(Process::server(), Pace::Every(Duration::ZERO)).await;
    println!(
        "Flat out: {server:.0} moves a second, against the bare relay's {relay:.0}: {:.2}",
        server / relay
    );
}

/// Measures how the server's memory grows as finished games accumulate.
async fn finished() {
    const AT_ONCE: u32 = 1000;
    let server = Process::server();
    for round in 0..180 {
        let load = Load::new(server.address, Pace::Every(Duration::ZERO));
        let games = load.start(round * AT_ONCE..(round + 1) * AT_ONCE).await;
        load.finish(games).await;
        if round == 2 || (round + 1) % 30 == 0 {
            println!(
                "After {} finished games: {} KiB",
                (round + 1) * AT_ONCE,
                server.resident_kibibytes()
            );
        }
    }
}

/// Kills the server repeatedly during play, and counts the moves that are lost or doubled.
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
