//! The server of live games. A [`room`] is a plain state machine. The [`hub`] holds them all, on one
//! thread with the database, and each socket is a task that talks to the hub.

mod database;
mod hub;
mod limits;
mod listener;
mod outbox;
mod room;
mod socket;
#[cfg(test)]
pub mod tests;

use std::{
    env, io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    thread,
};

use database::Database;
use hub::Hub;
pub use limits::Limits;
use tokio::runtime::Runtime;

use crate::{
    protocol::ServerAddress,
    store::Folder,
    text::{MessageId, Phrase, phrase},
};

pub const USUAL_PORT: u16 = 8417;

pub struct Config {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    pub data: PathBuf,
    /// Besides loopback, the proxies whose word is taken for a visitor's address.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
}

impl Config {
    /// With the site that was built or packaged beside the program, and the data beside the saves.
    pub fn listening_on(listen: SocketAddr) -> Self {
        let packaged = env::current_exe().ok().map(|program| program.with_file_name("site"));
        let is_site = |folder: &PathBuf| {
            folder.join("index.html").is_file() && folder.join("worker.js").is_file()
        };
        Self {
            listen,
            site: packaged.into_iter().chain(["dist".into()]).find(is_site),
            data: Folder::of_user().0.unwrap_or_default().join("server"),
            proxies: Vec::new(),
            limits: Limits::default(),
        }
    }
}

/// It runs until it is dropped, and then stops cleanly.
pub struct Server {
    pub bound_to: SocketAddr,
    runtime: Option<Runtime>,
    hub: hub::Handle,
    hub_thread: Option<thread::JoinHandle<()>>,
}

impl Server {
    pub fn start(config: Config) -> Result<Self, Phrase> {
        if let Some(site) = config.site.as_deref().filter(|site| !site.join("index.html").is_file())
        {
            return Err(phrase(MessageId::ServeNoSite).with("path", site.display()));
        }
        let cannot_listen = |error: io::Error| {
            phrase(MessageId::ServeCannotListen).with("address", config.listen).with("cause", error)
        };
        // Each connection is an open file, and many systems start a program with room for only a thousand.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let runtime = Runtime::new().map_err(cannot_listen)?;
        let listener = runtime.block_on(listener::bind(config.listen)).map_err(cannot_listen)?;
        let bound_to = listener.local_addr().map_err(cannot_listen)?;
        let database = Database::open(&config.data)?;
        let (hub, hub_thread) = Hub::start(database, config.limits).map_err(cannot_listen)?;
        runtime.spawn(listener::serve(listener, config, hub.clone()));
        Ok(Self { bound_to, runtime: Some(runtime), hub, hub_thread: Some(hub_thread) })
    }

    /// The address for players to open. Where it listens on every interface, that is the one most
    /// likely to be the home network's.
    pub fn address(&self) -> ServerAddress {
        let mut address = SocketAddr::new(self.bound_to.ip(), self.bound_to.port());
        if address.ip().is_unspecified() {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let usable = interfaces
                .iter()
                .filter(|interface| interface.is_oper_up() && !interface.is_loopback());
            let own = usable.filter_map(|interface| match interface.ip() {
                IpAddr::V4(ip) if !ip.is_link_local() => Some(ip),
                _ => None,
            });
            // Containers and tunnels mostly take their addresses from the other private ranges.
            let home = own.min_by_key(|ip| (ip.octets()[0] != 192, ip.octets()[0] != 10));
            address.set_ip(home.unwrap_or(Ipv4Addr::LOCALHOST).into());
        }
        format!("http://{address}/").parse().expect("a socket's address is a server's")
    }

    /// Returns at SIGTERM or Ctrl+C. `announce` is called once those are being listened for.
    pub fn run_until_told(&self, announce: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let Some(runtime) = &self.runtime else { return Ok(()) };
        runtime.block_on(async {
            cfg_select! {
                unix => {
                    use tokio::signal::unix::{SignalKind, signal};
                    let mut terminate = signal(SignalKind::terminate())?;
                    let mut interrupt = signal(SignalKind::interrupt())?;
                    announce()?;
                    tokio::select! { _ = terminate.recv() => Ok(()), _ = interrupt.recv() => Ok(()) }
                }
                _ => {
                    announce()?;
                    tokio::signal::ctrl_c().await
                }
            }
        })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // The sockets close first, so that nothing is asked of the hub that it will not answer.
        drop(self.runtime.take());
        self.hub.stop();
        if let Some(thread) = self.hub_thread.take() {
            // A panic there has been printed already.
            let _ = thread.join();
        }
    }
}

/// One line on standard error. Nothing that a visitor sent is ever put in one.
fn log(line: std::fmt::Arguments) {
    use io::Write;
    let _ = writeln!(io::stderr(), "fleeting: {line}");
}
