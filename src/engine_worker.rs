//! The engine as a WebAssembly module of its own, which `web/engine-worker.js` runs in a Web Worker.
//!
//! The game's module is compiled for size. This one has no Bevy in it, and is compiled for speed.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use wasm_bindgen::prelude::*;

use crate::coach::engine_request::{EngineReply, EngineRequest};

/// The search pauses every few hundred nodes. Going through this many pauses in one call takes about
/// a millisecond, and makes the cost of the call from JavaScript too small to matter.
const PAUSES_PER_STEP: usize = 16;

/// The work on one request, which JavaScript drives a step at a time.
#[wasm_bindgen]
pub struct EngineTask(Pin<Box<dyn Future<Output = Option<EngineReply>>>>);

#[wasm_bindgen]
impl EngineTask {
    /// `request` is an `EngineRequest` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        let request: EngineRequest = serde_json::from_str(request)?;
        Ok(Self(Box::pin(request.run())))
    }

    /// Works for a moment, and returns the reply as JSON once it is ready. The task must not be
    /// stepped again after that.
    pub fn step(&mut self) -> Result<Option<String>, JsError> {
        let mut context = Context::from_waker(Waker::noop());
        for _ in 0..PAUSES_PER_STEP {
            if let Poll::Ready(reply) = self.0.as_mut().poll(&mut context) {
                return Ok(Some(serde_json::to_string(&reply)?));
            }
        }
        Ok(None)
    }
}
