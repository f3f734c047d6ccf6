//! The HTTP server. It accepts connections and serves the health check, the rooms' WebSockets and
//! the files of the site.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use hyper::{body::Incoming, server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};
use tower_http::services::ServeDir;

use super::{
    Config,
    hub::Handle,
    limits::{ClientAddress, ConnectionCounts, ConnectionPermit, Rate, RateLimiter},
    lock, log,
    socket::Socket,
};
use crate::protocol::{MAX_MESSAGE_BYTES, Refusal, VERSION};

/// How long a client may take to send the headers of a request.
const HEADER_TIMEOUT: Duration = Duration::from_secs(15);
/// How long an HTTP connection may stay open, which is enough to download the site over a slow
/// network. It does not apply to a WebSocket.
const HTTP_TIMEOUT: Duration = Duration::from_mins(10);
/// The same, for a connection that is over a limit.
const OVER_LIMIT_HTTP_TIMEOUT: Duration = Duration::from_secs(3);
/// A connection over a limit is accepted only so that it can be told why it is refused. This many
/// can be open at a time, and any more are closed at once.
const MAX_BEING_REFUSED: usize = 200;
/// This is large because every player reconnects at once after a restart.
const LISTEN_BACKLOG: u32 = 4096;
/// Anyone can pose as a proxy, so they must not be able to fill the log.
const PROXY_LOG_RATE: Rate = Rate { burst: 3, then_every: Duration::from_mins(1) };
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
const HTTP_BUFFER_BYTES: usize = 64 * 1024;
/// Most messages are about a tenth of this size.
const READ_BUFFER_BYTES: usize = 1024;
/// `web/index.html` carries the same policy, for a static host. The hash is of the page's one inline
/// handler, which reports that its script did not arrive, and the engine's worker starts from a blob.
///
/// A server may be given a site that was built before or after it, so this names nothing that differs
/// between builds. Connections are not limited, because an invitation can name any server.
pub const CONTENT_SECURITY_POLICY: &str = "script-src 'self' 'wasm-unsafe-eval' \
    'unsafe-hashes' 'sha256-NOc3Nth7jaUvFwS8/SUbAZ65KVnmc2sY/B7O11z9pis='; \
    worker-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";
/// None of these limits framing, because other sites may embed the game. A page's address can hold a
/// room's code, so it is never sent on as a referrer.
const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

struct Shared {
    config: Config,
    hub: Handle,
    connection_counts: ConnectionCounts,
    proxy_log: Mutex<RateLimiter>,
}

impl Shared {
    fn count_connection(&self, address: ClientAddress) -> Option<ConnectionPermit> {
        self.connection_counts.try_acquire(address, self.config.limits.connections_per_address)
    }

    /// Returns `None`, and tells the operator what to change, if the request came through a proxy
    /// that the server is not set up for.
    fn visitor(&self, peer: &Peer, headers: &HeaderMap) -> Option<ClientAddress> {
        let visitor = self.config.proxies.visitor(peer.ip, headers).inspect_err(|proxy| {
            if lock(&self.proxy_log).try_take(PROXY_LOG_RATE, Instant::now()) {
                log(proxy);
            }
        });
        visitor.ok().map(ClientAddress::from)
    }
}

/// An accepted TCP connection. It holds its permits for as long as it is open.
struct Peer {
    ip: IpAddr,
    is_within_limits: bool,
    _total_permit: OwnedSemaphorePermit,
    _address_permit: Option<ConnectionPermit>,
}

pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows, reusing the address would let two servers share a port.
    socket.set_reuseaddr(!cfg!(windows))?;
    // `[::]` means every address. On Windows that leaves out IPv4 unless it is asked for, and a
    // system that cannot mix the two still serves IPv6.
    if address.is_ipv6() {
        let _ = socket2::SockRef::from(&socket).set_only_v6(false);
    }
    socket.bind(address)?;
    socket.listen(LISTEN_BACKLOG)
}

pub async fn serve(listener: TcpListener, config: Config, hub: Handle) {
    let permits = Arc::new(Semaphore::new(config.limits.connections));
    let refusal_permits = Arc::new(Semaphore::new(MAX_BEING_REFUSED));

    let shared = Arc::new(Shared {
        config,
        hub,
        connection_counts: ConnectionCounts::default(),
        proxy_log: Mutex::default(),
    });
    let router = Router::new()
        .route("/health", get(health))
        .route("/live/{code}", get(live))
        .fallback(get(site_file))
        .layer(map_response(add_security_headers))
        .with_state(shared.clone());
    loop {
        let Ok((stream, address)) = listener.accept().await else {
            // The likely cause is that no file handles are left, so wait for a connection to close.
            sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        let ip = address.ip().to_canonical();
        let is_proxy = shared.config.proxies.trusts(ip);
        // A proxy's clients are counted later, when a request gives their real address.
        let address_permit = if is_proxy { None } else { shared.count_connection(ip.into()) };
        let permit = if is_proxy || address_permit.is_some() {
            permits.clone().try_acquire_owned().ok()
        } else {
            None
        };
        let is_within_limits = permit.is_some();
        let Some(permit) = permit.or_else(|| refusal_permits.clone().try_acquire_owned().ok())
        else {
            continue;
        };
        let peer =
            Peer { ip, is_within_limits, _total_permit: permit, _address_permit: address_permit };
        tokio::spawn(answer_requests(stream, router.clone(), Arc::new(peer)));
    }
}

async fn answer_requests(stream: TcpStream, router: Router, peer: Arc<Peer>) {
    // A failure here is harmless, since the option only makes small messages leave sooner.
    let _ = stream.set_nodelay(true);
    let time_limit = if peer.is_within_limits { HTTP_TIMEOUT } else { OVER_LIMIT_HTTP_TIMEOUT };
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIMEOUT)
        .max_buf_size(HTTP_BUFFER_BYTES);
    let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    // A client's broken or slow request is not worth logging.
    let _ = timeout(time_limit, serving).await;
}

async fn health(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    headers: HeaderMap,
) -> impl IntoResponse {
    let is_healthy = shared.visitor(&peer, &headers).is_some()
        && shared.hub.status().await.is_some_and(|status| status.is_healthy);
    let status = if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, serde_json::json!({ "protocol": VERSION, "healthy": is_healthy }).to_string())
}

async fn live(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = shared.config.limits;
    let address = shared.visitor(&peer, &headers);
    let mut is_within_limits = peer.is_within_limits;
    // A direct client was counted when it connected. One behind a proxy is counted here.
    let mut address_permit = None;
    if shared.config.proxies.trusts(peer.ip)
        && let Some(address) = address
    {
        address_permit = shared.count_connection(address);
        is_within_limits &= address_permit.is_some();
    }
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(4 * MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(async move |socket| {
        // The permits are moved into this task, so that they are held until the socket closes.
        let _permits = (peer, address_permit);
        let socket = Socket::new(socket, limits, shared.hub.clone());
        let Some(address) = address else {
            return socket.refuse_and_close(Refusal::UnknownProxy).await;
        };
        if !is_within_limits {
            return socket.refuse_and_close(Refusal::TooManyConnections).await;
        }
        match code.parse() {
            Ok(code) => socket.serve(code, address).await,
            Err(_) => socket.refuse_and_close(Refusal::NoSuchRoom).await,
        }
    })
}

async fn add_security_headers(mut response: Response) -> Response {
    for (name, value) in SECURITY_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn site_file(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Arc<Peer>>,
    request: Request,
) -> Response {
    let Some(site) = &shared.config.site else {
        let text = "This Fleeting server has games but no site. Paste its link into the game.\n";
        return (StatusCode::NOT_FOUND, text).into_response();
    };
    if !peer.is_within_limits {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    if !stays_within(site, request.uri().path()).await {
        return StatusCode::NOT_FOUND.into_response();
    }
    let caching = caching_of(request.uri().path());
    let Ok(mut response) = ServeDir::new(site).try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    response.into_response()
}

/// A build's files are in a folder that is named by a checksum of them, so they never change. The
/// browser must revalidate any other file on each use, and usually gets a 304.
fn caching_of(path: &str) -> &'static str {
    let folder = path.trim_start_matches('/').split_once('/').map(|(folder, _)| folder);
    let is_in_build =
        folder.is_some_and(|name| name.parse::<u32>().is_ok()) && !path.contains("..");
    if is_in_build { "public, max-age=31536000, immutable" } else { "no-cache" }
}

/// Whether `path` names a file inside the site's folder. `ServeDir` refuses `..` by itself, but it
/// would follow a symbolic link out of the folder.
async fn stays_within(site: &std::path::Path, path: &str) -> bool {
    let Ok(decoded) = percent_encoding::percent_decode_str(path).decode_utf8() else {
        return false;
    };
    let mut file = site.join(decoded.trim_start_matches('/'));
    if path.ends_with('/') {
        file.push("index.html");
    }
    match (tokio::fs::canonicalize(site).await, tokio::fs::canonicalize(file).await) {
        (Ok(site), Ok(file)) => file.starts_with(site),
        _ => false,
    }
}
