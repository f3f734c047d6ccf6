//! What the web version keeps in a tab's address and history. The history survives a reload even if storage is
//! blocked or full.

use crate::{
    app::model::{Request, SavesRequest, Stage},
    play::{Link, Session},
    store::{Store, VisitedRoom},
};

/// The query and the fragment of the page's address, which the browser's own Share passes on.
pub fn address_tail(stage: &Stage) -> String {
    match (stage.live_room(), stage.level()) {
        (Some(live), level) if live.is_playing() || level.is_none() => {
            format!("?room={}#", live.client.invitation.room)
        }
        (_, Some(level_try)) => level_try.link().query_and_fragment(),
        (_, None) => Link::to(stage.saved_game()).query_and_fragment(),
    }
}

/// Three lines of JSON: the local game, any level, lesson or puzzle that is open, and the seats in live rooms.
pub fn history_state(stage: &Stage, store: &Store) -> String {
    let entered = stage.live_room().map(|live| &live.client.invitation);
    let is_needed = |room: &&VisitedRoom| room.is_unfinished || Some(&room.invitation) == entered;
    let rooms: Vec<&VisitedRoom> = store.rooms().visited.iter().filter(is_needed).collect();
    format!(
        "{}\n{}\n{}",
        stage.saved_game().to_text().trim_end(),
        serde_json::json!(stage.study_location()),
        serde_json::json!(rooms)
    )
}

/// The requests that bring back the seats, and the screen, that [`history_state`] described.
pub fn requests_after_reload(state: &str) -> [Option<Request>; 2] {
    let mut lines = state.lines();
    let session = lines.next().and_then(Session::from_text);
    let location = lines.next().and_then(|line| serde_json::from_str(line).ok());
    let rooms = lines.next().and_then(|line| serde_json::from_str(line).ok());
    [
        rooms.map(|rooms| SavesRequest::RememberRooms(rooms).into()),
        session.map(|session| SavesRequest::Reopen(Box::new(session), location).into()),
    ]
}
