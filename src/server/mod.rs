//! The server for live games. Each [`room`] is a pure state machine. The [`hub`] owns every room and
//! the database on one thread, and each WebSocket is an async task that sends commands to the hub.

mod backup;
mod data_folder;
mod database;
mod forwarding;
mod hub;
mod limits;
mod listener;
pub mod listening_address;
mod metrics;
mod outbox;
mod own_ips;
mod restore;
mod room;
mod site;
mod socket;
#[cfg(test)]
pub mod tests;

use std::{
    env, io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
};

pub use backup::back_up;
use data_folder::DataFolder;
pub use data_folder::chosen_or_default as data_folder;
use database::Database;
pub use forwarding::{Proxies, parse_range as parse_proxy_range};
use hub::Hub;
pub use limits::Limits;
pub use restore::{Restored, restore};
use tokio::runtime::Runtime;

use crate::{
    protocol::ServerAddress,
    text::{MessageId, Phrase, phrase},
};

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
    /// one built in `dist`.
    pub fn new(listen: SocketAddr, data: PathBuf) -> Self {
        let packaged = env::current_exe().ok().map(|program| program.with_file_name("site"));
        Self {
            listen,
            site: packaged.into_iter().chain(["dist".into()]).find(|folder| site::is_site(folder)),
            data,
            metrics: None,
            proxies: Proxies::default(),
            limits: Limits::default(),
        }
    }

    /// The configuration with which the window hosts games.
    pub fn of_window() -> Result<Self, Phrase> {
        let listen = listening_address::of_window(env::var_os("FLEETING_LISTEN").as_deref())?;
        Ok(Self::new(listen, data_folder(None)?))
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
        if let Some(site) = &config.site {
            if !site.join("index.html").is_file() {
                return Err(phrase(MessageId::ServeNoSite).with("path", site.display()));
            }
            if site::contains(site, &config.data) {
                return Err(site::refusal(site, &config.data));
            }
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
        let database = Database::open(DataFolder::lock(&config.data)?)?;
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
    pub fn run_until_signal<E: From<io::Error>>(
        &self,
        announce: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), E> {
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
                    Ok(tokio::signal::ctrl_c().await?)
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
fn log(line: impl std::fmt::Display) {
    use io::Write;
    let _ = writeln!(io::stderr(), "fleeting: {line}");
}

/// Locks a mutex even if a task has panicked while holding it, so that one connection cannot take the
/// others down.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
