//! Serves counts of rooms, players and refusals in Prometheus's text format, on an address of its own.

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use tokio::net::TcpListener;

use super::{
    hub::{Handle, Status},
    lock,
};

pub async fn serve(listener: TcpListener, hub: Handle) {
    let router = Router::new().route("/metrics", get(metrics)).with_state(hub);
    // This never ends by itself, because axum retries when it cannot accept a connection.
    let _ = axum::serve(listener, router).await;
}

async fn metrics(State(hub): State<Handle>) -> Result<impl IntoResponse, StatusCode> {
    let status = hub.status().await.ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], text(status, &hub)))
}

fn text(status: Status, hub: &Handle) -> String {
    let heading = |name: &str, kind: &str, help: &str| {
        format!("# HELP fleeting_{name} {help}\n# TYPE fleeting_{name} {kind}\n")
    };
    let mut text = String::new();
    for (name, help, value) in [
        ("healthy", "1 if a game can be played now.", status.is_healthy.into()),
        ("rooms", "Rooms in the database.", status.stored_rooms),
        (
            "games_under_way",
            "Games under way in the rooms that are in use.",
            status.games_under_way,
        ),
        ("players", "Connections that have a seat.", status.players),
        ("watchers", "Connections that have no seat.", status.watchers),
    ] {
        text += &format!("{}fleeting_{name} {value}\n", heading(name, "gauge", help));
    }
    text += &heading("refusals_total", "counter", "Refusals that were sent, by reason.");
    for (reason, count) in lock(&hub.refusals).iter() {
        text += &format!("fleeting_refusals_total{{reason=\"{reason}\"}} {count}\n");
    }
    text
}
