//! A TCP proxy on loopback that delays, cuts and silently stalls connections.

use std::{
    io::{Read, Write},
    net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

use crate::protocol::ServerAddress;

#[derive(Clone)]
pub struct Proxy {
    address: SocketAddr,
    weather: Arc<Mutex<Weather>>,
}

#[derive(Default)]
pub struct Weather {
    /// Bytes wait in the proxy for as long as this is set: those to the server, and those from it.
    pub holds: [bool; 2],
    /// Everything is swallowed, the closing of a socket too, as in a tunnel.
    pub is_stalled: bool,
    pub delay: Duration,
    /// A connection on which the server sends nothing for this long is closed.
    pub idle_limit: Option<Duration>,
    server: Option<SocketAddr>,
    sockets: Vec<TcpStream>,
}

impl Proxy {
    pub fn start(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), weather: Arc::default() };
        proxy.lead_to(Some(server));
        let own = proxy.clone();
        thread::spawn(move || listener.incoming().flatten().for_each(|client| own.join_up(client)));
        proxy
    }

    pub fn address(&self) -> ServerAddress {
        self.address.to_string().parse().unwrap()
    }

    pub fn weather(&self) -> MutexGuard<'_, Weather> {
        self.weather.lock().unwrap()
    }

    pub fn lead_to(&self, server: Option<SocketAddr>) {
        self.weather().server = server;
    }

    /// Closes every connection, with whatever it was holding, and clears the weather.
    pub fn cut(&self) {
        let mut weather = self.weather();
        weather.sockets.drain(..).for_each(|socket| drop(socket.shutdown(Shutdown::Both)));
        *weather = Weather { server: weather.server, ..Weather::default() };
    }

    fn join_up(&self, client: TcpStream) {
        let mut weather = self.weather();
        let Some(server) = weather.server.and_then(|server| TcpStream::connect(server).ok()) else {
            return;
        };
        server.set_read_timeout(weather.idle_limit).unwrap();
        let copy = |socket: &TcpStream| socket.try_clone().unwrap();
        weather.sockets.extend([copy(&client), copy(&server)]);
        for (way, from, to) in [(0, copy(&client), copy(&server)), (1, server, client)] {
            let proxy = self.clone();
            thread::spawn(move || proxy.carry(way, from, to));
        }
    }

    fn carry(&self, way: usize, mut from: TcpStream, mut to: TcpStream) {
        to.set_nodelay(true).unwrap();
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            while self.weather().holds[way] {
                thread::sleep(Duration::from_millis(2));
            }
            let delay = self.weather().delay;
            thread::sleep(delay);
            if !self.weather().is_stalled && to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        if !self.weather().is_stalled {
            [from, to].iter().for_each(|socket| drop(socket.shutdown(Shutdown::Both)));
        }
    }
}
