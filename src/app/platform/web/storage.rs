//! Stores the saves in the browser's IndexedDB, through `web/storage.js`.

use bevy::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{Saves, Stage, TurnState},
    },
    store::{Backend, Job, OnReply, Store},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, ask_to_persist.in_set(FrameSet::RunPlatformCommands));
}

/// Calls `run` once the saves have been opened. A page cannot block, so that is after this has returned.
pub fn with_store(run: impl FnOnce(Store) -> AppExit + 'static) -> AppExit {
    spawn_local(async { _ = run(Store::open(IndexedDb).await) });
    AppExit::Success
}

struct IndexedDb;

impl Backend for IndexedDb {
    fn start(&self, job: Job, on_reply: OnReply) {
        let job = serde_json::to_string(&job).expect("a job holds only text and numbers");
        spawn_local(async move {
            let reply = host::run_storage_job(&job).await.as_string();
            let reply = reply.and_then(|reply| serde_json::from_str(&reply).ok());
            on_reply(reply.expect("web/storage.js always replies with a Reply as JSON"));
        });
    }
}

/// Firefox asks the player for permission, in a box that covers part of the board. This therefore waits until
/// there is something that they would miss, and they are not in the middle of a game.
fn ask_to_persist(
    saves: Res<Saves>,
    stage: Res<Stage>,
    turn: Res<TurnState>,
    mut has_asked: Local<bool>,
) {
    let is_playing = match *turn {
        TurnState::Person(_) | TurnState::Computer(_) | TurnState::Judging => {
            stage.displayed_game().plies() > 0
        }
        TurnState::Friend => stage.live_game().is_some(),
        TurnState::Dealing | TurnState::Waiting | TurnState::Over => false,
    };
    if !*has_asked && !is_playing && saves.has_something_to_keep() {
        *has_asked = true;
        host::ask_to_persist();
    }
}
