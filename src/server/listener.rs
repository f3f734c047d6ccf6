//! HTTP: taking connections, and the three things that can be asked for.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::{
    Extension, Router,
    extract::{Path, Request, State, WebSocketUpgrade},
    http::{HeaderMap, HeaderValue, StatusCode, header},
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
    limits::{Census, Pass},
    socket::Socket,
};
use crate::protocol::{LARGEST_MESSAGE, Refusal, VERSION};

/// A request must have said what it wants by then.
const HEADER_TIME: Duration = Duration::from_secs(15);
/// Long enough for the site on a slow line. A WebSocket is not held to it.
const HTTP_TIME: Duration = Duration::from_mins(10);
/// Connections past a limit are taken only to be told so, and only this many at a time.
const MOST_BEING_REFUSED: usize = 200;
/// Most messages are a tenth of this.
const READ_BUFFER: usize = 1024;

struct Shared {
    config: Config,
    hub: Handle,
    census: Census,
}

/// A connection, and its places under the limits, which it holds for as long as it is open.
struct Visit {
    peer: IpAddr,
    is_proxy: bool,
    is_welcome: bool,
    _places: (OwnedSemaphorePermit, Option<Pass>),
}

pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows this would let two servers share a port.
    socket.set_reuseaddr(!cfg!(windows))?;
    socket.bind(address)?;
    // After a restart, everyone comes back at once.
    socket.listen(4096)
}

pub async fn serve(listener: TcpListener, config: Config, hub: Handle) {
    let places = Arc::new(Semaphore::new(config.limits.connections));
    let places_to_be_refused = Arc::new(Semaphore::new(MOST_BEING_REFUSED));

    let shared = Arc::new(Shared { config, hub, census: Census::default() });
    let router = Router::new()
        .route("/health", get(health))
        .route("/live/{code}", get(live))
        .fallback(get(site_file))
        .with_state(shared.clone());
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely there are no file handles left, until someone leaves.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let peer = peer.ip().to_canonical();
        let is_proxy = peer.is_loopback() || shared.config.proxies.contains(&peer);
        let pass = if is_proxy {
            None
        } else {
            shared.census.admit(peer.into(), shared.config.limits.connections_each)
        };
        let place = places.clone().try_acquire_owned().ok().filter(|_| is_proxy || pass.is_some());
        let is_welcome = place.is_some();
        if let Some(place) = place.or_else(|| places_to_be_refused.clone().try_acquire_owned().ok())
        {
            let visit = Visit { peer, is_proxy, is_welcome, _places: (place, pass) };
            tokio::spawn(answer_requests(stream, router.clone(), Arc::new(visit)));
        }
    }
}

async fn answer_requests(stream: TcpStream, router: Router, visit: Arc<Visit>) {
    // It only makes small messages leave sooner.
    let _ = stream.set_nodelay(true);
    let time = if visit.is_welcome { HTTP_TIME } else { HEADER_TIME / 5 };
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(visit.clone());
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(1 << 16);
    // A visitor's broken or slow request is no concern of the log's.
    let _ =
        timeout(time, http.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}

async fn health(State(shared): State<Arc<Shared>>) -> impl IntoResponse {
    let is_healthy = shared.hub.is_healthy();
    let status = if is_healthy { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-store")];
    (status, headers, serde_json::json!({ "protocol": VERSION, "healthy": is_healthy }).to_string())
}

async fn live(
    State(shared): State<Arc<Shared>>,
    Extension(visit): Extension<Arc<Visit>>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let limits = shared.config.limits;
    let forwarded = || headers.get("x-real-ip")?.to_str().ok()?.parse::<IpAddr>().ok();
    let origin = forwarded().filter(|_| visit.is_proxy).unwrap_or(visit.peer).into();
    // A direct visitor was counted as it connected.
    let pass = visit.is_proxy.then(|| shared.census.admit(origin, limits.connections_each));
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_write_buffer_size(4 * LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE);
    upgrade.on_upgrade(async move |socket| {
        let socket = Socket::new(socket, limits);
        match code.parse() {
            _ if !visit.is_welcome || matches!(pass, Some(None)) => {
                socket.turn_away(Refusal::TooManyConnections).await
            }
            Ok(code) => socket.attend(code, origin, shared.hub.clone()).await,
            Err(_) => socket.turn_away(Refusal::NoSuchRoom).await,
        }
    })
}

async fn site_file(
    State(shared): State<Arc<Shared>>,
    Extension(visit): Extension<Arc<Visit>>,
    request: Request,
) -> Response {
    let Some(site) = &shared.config.site else {
        return (
            StatusCode::NOT_FOUND,
            "This Fleeting server has games but no site. Paste its link into the game.\n",
        )
            .into_response();
    };
    if !visit.is_welcome {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    if !stays_within(site, request.uri().path()).await {
        return StatusCode::NOT_FOUND.into_response();
    }
    let Ok(mut response) = ServeDir::new(site).try_call(request).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // The browser asks each time, and is mostly told that its copy will do.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response.into_response()
}

/// `ServeDir` refuses `..` by itself, but would follow a symbolic link out of the folder.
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
