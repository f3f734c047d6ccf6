//! Sends the engine's requests to the Web Worker that `web/engine.js` manages.
//!
//! The worker runs a WebAssembly module of its own, built from `src/engine_worker.rs`. Nothing in
//! the game's module calls [`EngineRequest::run`], so the linker leaves the search out of it.

use wasm_bindgen::prelude::*;

use crate::coach::engine_request::{EngineReply, EngineRequest};

// `fleetingHost` is the global object through which the page's scripts offer functions to the game.
#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    /// Sends a request as JSON, and returns the id that the next two functions take.
    #[wasm_bindgen(js_name = askEngine)]
    fn ask_engine(request: &str) -> u32;
    /// Waits for the reply as JSON, through any restarts of the worker.
    #[wasm_bindgen(js_name = engineReply)]
    async fn engine_reply(id: u32) -> JsValue;
    #[wasm_bindgen(js_name = closeEngineRequest)]
    fn close_engine_request(id: u32);
}

/// A request that the worker has been sent. Dropping it stops any work that is still going on.
struct PendingRequest {
    id: u32,
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        close_engine_request(self.id);
    }
}

/// Has the worker run `request`, and returns what [`EngineRequest::run`] returned there.
pub async fn think(request: EngineRequest) -> Option<EngineReply> {
    let pending = PendingRequest { id: ask_engine(&serde_json::to_string(&request).ok()?) };
    let reply = engine_reply(pending.id).await.as_string()?;
    serde_json::from_str(&reply).ok()?
}
