//! A bare relay to compare the server with. It uses the same libraries, but only passes each message
//! to the other socket in its room.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use futures_util::StreamExt;

type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;

pub async fn serve() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("{{\"address\":\"http://{}/\"}}", listener.local_addr().unwrap());
    let router = Router::new().route("/live/{code}", get(pair_up)).with_state(Waiting::default());
    axum::serve(listener.tap_io(|stream| stream.set_nodelay(true).unwrap()), router).await.unwrap();
}

async fn pair_up(
    State(waiting): State<Waiting>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.read_buffer_size(1024).write_buffer_size(0).on_upgrade(async move |socket| {
        let other = {
            let mut waiting = waiting.lock().unwrap();
            let Some(other) = waiting.remove(&code) else {
                waiting.insert(code, socket);
                return;
            };
            other
        };
        let ((to_one, from_one), (to_other, from_other)) = (socket.split(), other.split());
        let _ = tokio::try_join!(from_one.forward(to_other), from_other.forward(to_one));
    })
}
