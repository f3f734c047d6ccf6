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
    faults: Arc<Mutex<Faults>>,
}

#[derive(Clone, Copy)]
enum Direction {
    ToServer,
    ToClient,
}

/// The faults that the proxy is simulating, and the connections to which they apply.
#[derive(Default)]
pub struct Faults {
    /// While this is set, bytes from the client wait in the proxy.
    pub holds_to_server: bool,
    /// While this is set, bytes from the server wait in the proxy.
    pub holds_to_client: bool,
    /// While this is set, everything is discarded, even the closing of a socket. This is what happens
    /// when a phone loses its signal.
    pub is_stalled: bool,
    pub delay: Duration,
    /// A connection on which the server sends nothing for this long is closed.
    pub idle_limit: Option<Duration>,
    server: Option<SocketAddr>,
    sockets: Vec<TcpStream>,
}

impl Faults {
    fn holds(&self, direction: Direction) -> bool {
        match direction {
            Direction::ToServer => self.holds_to_server,
            Direction::ToClient => self.holds_to_client,
        }
    }
}

impl Proxy {
    pub fn start(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), faults: Arc::default() };
        proxy.forward_to(Some(server));
        let acceptor = proxy.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                acceptor.connect_to_server(client);
            }
        });
        proxy
    }

    pub fn address(&self) -> ServerAddress {
        self.address.to_string().parse().unwrap()
    }

    pub fn faults(&self) -> MutexGuard<'_, Faults> {
        self.faults.lock().unwrap()
    }

    pub fn forward_to(&self, server: Option<SocketAddr>) {
        self.faults().server = server;
    }

    /// Closes every connection, loses any bytes that were being held, and clears the faults.
    pub fn cut(&self) {
        let mut faults = self.faults();
        for socket in faults.sockets.drain(..) {
            let _ = socket.shutdown(Shutdown::Both);
        }
        *faults = Faults { server: faults.server, ..Faults::default() };
    }

    fn connect_to_server(&self, client: TcpStream) {
        let mut faults = self.faults();
        let Some(server) = faults.server.and_then(|server| TcpStream::connect(server).ok()) else {
            return;
        };
        server.set_read_timeout(faults.idle_limit).unwrap();
        let copy = |socket: &TcpStream| socket.try_clone().unwrap();
        faults.sockets.extend([copy(&client), copy(&server)]);
        for (direction, from, to) in [
            (Direction::ToServer, copy(&client), copy(&server)),
            (Direction::ToClient, server, client),
        ] {
            let proxy = self.clone();
            thread::spawn(move || proxy.copy_bytes(direction, from, to));
        }
    }

    fn copy_bytes(&self, direction: Direction, mut from: TcpStream, mut to: TcpStream) {
        to.set_nodelay(true).unwrap();
        let mut bytes = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            while self.faults().holds(direction) {
                thread::sleep(Duration::from_millis(2));
            }
            let delay = self.faults().delay;
            thread::sleep(delay);
            if !self.faults().is_stalled && to.write_all(&bytes[..count]).is_err() {
                break;
            }
        }
        if !self.faults().is_stalled {
            let _ = from.shutdown(Shutdown::Both);
            let _ = to.shutdown(Shutdown::Both);
        }
    }
}
