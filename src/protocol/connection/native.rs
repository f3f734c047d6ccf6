//! Drives a [`ConnectionMachine`] with a real WebSocket, on a thread of its own.

use std::{future::pending, io, sync::Arc, thread, time::Duration};

use chrono::Utc;
use futures_util::{FutureExt, SinkExt, StreamExt, future::BoxFuture};
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::{
    net::{TcpStream, lookup_host},
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{Instant, sleep_until, timeout},
};
use tokio_tungstenite::{
    Connector, MaybeTlsStream, WebSocketStream, client_async_tls_with_config,
    tungstenite::{
        Error, Message, client::IntoClientRequest, http::StatusCode, protocol::WebSocketConfig,
    },
};

use super::{ConnectionMachine, Input, Output, Timeouts};
use crate::protocol::{Client, Event, Fault, PlayerAction};

/// This is far larger than any state, but too small for a faulty server to exhaust the memory.
const MAX_REPLY_BYTES: usize = 64 * 1024;
/// Sending waits only if the server has stopped reading. The state machine's timer then fails the socket.
const SEND_TIMEOUT: Duration = Duration::from_secs(5);

type WebSocket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A handle to the connection's thread. Dropping the handle closes the socket.
pub struct Connection {
    actions: UnboundedSender<PlayerAction>,
}

impl Connection {
    pub fn open(client: &Client, report: impl Fn(Event) + Send + 'static) -> Self {
        Self::with_timeouts(client, Timeouts::default(), report)
    }

    pub fn with_timeouts(
        client: &Client,
        timeouts: Timeouts,
        report: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (actions, to_send) = unbounded_channel();
        let machine = ConnectionMachine::new(client, timeouts, Utc::now());
        let address = client.invitation.socket_address();
        thread::spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(drive(machine, address, to_send, report)),
                Err(_) => report(Event::GaveUp(Fault::NoAnswer)),
            }
        });
        Self { actions }
    }

    pub fn send(&self, action: PlayerAction) {
        // This fails only if the thread has ended, and the thread has already reported why.
        let _ = self.actions.send(action);
    }
}

/// Runs until the [`Connection`] is dropped.
async fn drive(
    mut machine: ConnectionMachine,
    address: String,
    mut actions: UnboundedReceiver<PlayerAction>,
    report: impl Fn(Event),
) {
    let (mut socket, mut timer, mut input) = (Socket::Closed, None, Input::Check);
    loop {
        for output in machine.handle(input, Utc::now()) {
            match output {
                Output::OpenSocket { .. } => {
                    socket = Socket::Opening(open(address.clone()).boxed())
                }
                Output::Send(text) => socket.send(text).await,
                Output::CloseSocket => socket = Socket::Closed,
                Output::SetTimer(delay) => timer = Some(Instant::now() + delay),
                Output::Report(event) => report(event),
            }
        }
        input = tokio::select! {
            biased;
            action = actions.recv() => match action {
                Some(action) => Input::Act(action),
                None => return,
            },
            input = socket.next_input() => input,
            () = sleep_until(timer.unwrap_or_else(Instant::now)), if timer.is_some() => {
                timer = None;
                Input::TimerFired
            }
        };
    }
}

enum Socket {
    Closed,
    Opening(BoxFuture<'static, Result<WebSocket, Fault>>),
    Open(Box<WebSocket>),
}

impl Socket {
    async fn next_input(&mut self) -> Input {
        match self {
            Self::Closed => pending().await,
            Self::Opening(opening) => match opening.await {
                Ok(socket) => {
                    *self = Self::Open(Box::new(socket));
                    Input::SocketOpened
                }
                Err(fault) => Input::SocketFailed(fault),
            },
            Self::Open(socket) => loop {
                match socket.next().await {
                    Some(Ok(Message::Text(text))) => break Input::Received(text.to_string()),
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => break Input::SocketFailed(Fault::NoAnswer),
                }
            },
        }
    }

    async fn send(&mut self, text: String) {
        if let Self::Open(socket) = self {
            // A socket that cannot be written to fails when it is next read.
            let _ = timeout(SEND_TIMEOUT, socket.send(Message::text(text))).await;
        }
    }
}

/// Takes one step at a time, so that it can say which of them failed.
async fn open(address: String) -> Result<WebSocket, Fault> {
    let request = address.into_client_request().map_err(|_| Fault::UnknownHost)?;
    let uri = request.uri();
    let uses_tls = uri.scheme_str() == Some("wss");
    let port = uri.port_u16().unwrap_or(if uses_tls { 443 } else { 80 });
    let host_and_port = format!("{}:{port}", uri.host().unwrap_or_default());
    let ips = Vec::from_iter(lookup_host(host_and_port).await.map_err(|_| Fault::UnknownHost)?);
    let stream = TcpStream::connect(&ips[..]).await.map_err(|error| fault_of(error.into()))?;
    // A failure here is harmless, since the option only makes small messages leave sooner.
    let _ = stream.set_nodelay(true);

    let connector = if uses_tls {
        // The system checks the certificate, because Windows fetches root certificates only on demand.
        let tls = rustls::ClientConfig::with_platform_verifier().map_err(|_| Fault::Insecure)?;
        Connector::Rustls(Arc::new(tls))
    } else {
        Connector::Plain
    };
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_REPLY_BYTES))
        .max_frame_size(Some(MAX_REPLY_BYTES));
    let handshake = client_async_tls_with_config(request, stream, Some(config), Some(connector));
    Ok(handshake.await.map_err(fault_of)?.0)
}

fn fault_of(error: Error) -> Fault {
    let is_temporary =
        |status: StatusCode| status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS;
    match error {
        Error::Io(error) if error.kind() == io::ErrorKind::ConnectionRefused => Fault::NotListening,
        Error::Io(error) if error.get_ref().is_some_and(|cause| cause.is::<rustls::Error>()) => {
            Fault::Insecure
        }
        Error::Tls(_) => Fault::Insecure,
        Error::Http(response) if is_temporary(response.status()) => Fault::ServerDown,
        Error::Http(_) => Fault::NotAServer,
        _ => Fault::NoAnswer,
    }
}
