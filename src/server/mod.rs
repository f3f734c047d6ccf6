//! The server for live games. Each [`room`] is a pure state machine. The [`hub`] owns every room and
//! the database on one thread, and each WebSocket is an async task that sends commands to the hub.

mod backup;
mod database;
mod forwarding;
mod hub;
mod limits;
mod listener;
mod metrics;
mod outbox;
mod own_ips;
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

pub use backup::back_up;
use database::Database;
pub use forwarding::Proxies;
use hub::Hub;
pub use limits::Limits;
use tokio::runtime::Runtime;

use crate::{
    protocol::ServerAddress,
    store::Folder,
    text::{MessageId, Phrase, phrase},
};

pub const DEFAULT_PORT: u16 = 8417;

pub struct Config {
    pub listen: SocketAddr,
    pub site: Option<PathBuf>,
    pub data: PathBuf,
    /// The private address on which to serve the metrics, if any.
    pub metrics: Option<SocketAddr>,
    pub proxies: Proxies,
    pub limits: Limits,
}

impl Config {
    /// The default configuration. It serves the site that is packaged beside the program, or else the
    /// one built in `dist`, and keeps its data beside the player's saves.
    pub fn listening_on(listen: SocketAddr) -> Self {
        let packaged = env::current_exe().ok().map(|program| program.with_file_name("site"));
        let is_site = |folder: &PathBuf| {
            folder.join("index.html").is_file() && folder.join("worker.js").is_file()
        };
        Self {
            listen,
            site: packaged.into_iter().chain(["dist".into()]).find(is_site),
            data: Self::default_data_folder(),
            metrics: None,
            proxies: Proxies::default(),
            limits: Limits::default(),
        }
    }

    pub fn default_data_folder() -> PathBuf {
        Folder::of_user().0.unwrap_or_default().join("server")
    }
}

/// A running server. Dropping it stops the server cleanly.
pub struct Server {
    pub bound_to: SocketAddr,
    pub metrics_address: Option<SocketAddr>,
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
        let cannot_listen_on = |address: SocketAddr, error: io::Error| {
            phrase(MessageId::ServeCannotListen).with("address", address).with("cause", error)
        };
        let cannot_listen = |error| cannot_listen_on(config.listen, error);
        // Each connection is an open file, and many systems start a program with a limit of
        // about a thousand.
        let _ = rlimit::increase_nofile_limit(u64::MAX);
        let runtime = Runtime::new().map_err(cannot_listen)?;
        let bind = |address| {
            let bound = runtime.block_on(listener::bind(address));
            let with_address = bound.and_then(|listener| Ok((listener.local_addr()?, listener)));
            with_address.map_err(|error| cannot_listen_on(address, error))
        };
        let (bound_to, listener) = bind(config.listen)?;
        let (metrics_address, metrics_listener) = config.metrics.map(bind).transpose()?.unzip();
        let database = Database::open(&config.data)?;
        let (hub, hub_thread) = Hub::start(database, config.limits).map_err(cannot_listen)?;
        if let Some(listener) = metrics_listener {
            runtime.spawn(metrics::serve(listener, hub.clone()));
        }
        runtime.spawn(listener::serve(listener, config, hub.clone()));
        Ok(Self {
            bound_to,
            metrics_address,
            runtime: Some(runtime),
            hub,
            hub_thread: Some(hub_thread),
        })
    }

    /// The address for players to open, followed by any others that may work where it does not. There
    /// are others only if the server listens on every interface.
    pub fn addresses(&self) -> (ServerAddress, Vec<ServerAddress>) {
        let at = |ip: IpAddr| {
            let address = SocketAddr::new(ip, self.bound_to.port());
            format!("http://{address}/")
                .parse()
                .expect("a socket address is a valid server address")
        };
        if !self.bound_to.ip().is_unspecified() {
            return (at(self.bound_to.ip()), Vec::new());
        }
        let mut all = own_ips::best_first().into_iter().map(|ip| at(ip.into()));
        (all.next().unwrap_or_else(|| at(Ipv4Addr::LOCALHOST.into())), all.collect())
    }

    /// Blocks until SIGTERM or Ctrl+C. It calls `announce` once it is listening for those signals.
    pub fn run_until_signal(&self, announce: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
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
        // The sockets close first, so that the hub gets no command after it has stopped.
        drop(self.runtime.take());
        self.hub.stop();
        if let Some(thread) = self.hub_thread.take() {
            // If the hub panicked, the panic has already been printed.
            let _ = thread.join();
        }
    }
}

/// Writes one line to standard error. Never log anything that a client sent.
fn log(line: std::fmt::Arguments) {
    use io::Write;
    let _ = writeln!(io::stderr(), "fleeting: {line}");
}
