//! Both ends of the Web Worker. It runs a second instance of this very program, so it adds nothing to
//! the download, and a seed gives the same move there. `web/thinking.js` and `web/thinker.js` carry
//! the messages.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    future::poll_fn,
    pin::Pin,
    task::{Poll, Waker},
};

use wasm_bindgen::prelude::*;

use super::{SLICE, think_for};
use crate::coach::errand::{Errand, Finding};

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    #[wasm_bindgen(js_name = isThinker)]
    pub fn is_thinker() -> bool;

    /// In the page. The listener gets an errand's id and its finding, or no text if there is no worker.
    #[wasm_bindgen(js_name = startThinker)]
    fn start_thinker(listener: &Closure<dyn Fn(u32, Option<String>)>);
    #[wasm_bindgen(js_name = sendErrand)]
    fn send_errand(id: u32, errand: &str);
    #[wasm_bindgen(js_name = withdrawErrand)]
    fn withdraw_errand(id: u32);

    /// In the worker. `assign` begins an errand or, given no text, drops it. `advance` thinks for a
    /// slice, and returns the finding once there is one.
    #[wasm_bindgen(js_name = serveErrands)]
    fn serve_errands(
        assign: &Closure<dyn Fn(u32, Option<String>)>,
        advance: &Closure<dyn Fn(u32) -> Option<String>>,
    );
}

/// The browser allows no worker, or it has failed.
pub struct Unavailable;

enum Reply {
    Awaited(Option<Waker>),
    Arrived(Option<String>),
}

type Thought = Pin<Box<dyn Future<Output = Option<Finding>>>>;

thread_local! {
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static REPLIES: RefCell<BTreeMap<u32, Reply>> = const { RefCell::new(BTreeMap::new()) };
    static THOUGHTS: RefCell<BTreeMap<u32, Thought>> = const { RefCell::new(BTreeMap::new()) };
}

/// Starts the worker, from the page.
pub fn start() {
    let listener = Closure::new(|id: u32, text: Option<String>| {
        let arrive = |reply: &mut Reply| std::mem::replace(reply, Reply::Arrived(text));
        let before = REPLIES.with_borrow_mut(|replies| replies.get_mut(&id).map(arrive));
        if let Some(Reply::Awaited(Some(waker))) = before {
            waker.wake();
        }
    });
    start_thinker(&listener);
    listener.forget();
}

/// An errand that the worker has. Dropping it calls the errand off.
struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        REPLIES.with_borrow_mut(|replies| replies.remove(&self.0));
        withdraw_errand(self.0);
    }
}

pub async fn ask(errand: &Errand) -> Result<Option<Finding>, Unavailable> {
    let text = serde_json::to_string(errand).map_err(|_| Unavailable)?;
    LAST_ID.set(LAST_ID.get().wrapping_add(1));
    let ticket = Ticket(LAST_ID.get());
    REPLIES.with_borrow_mut(|replies| replies.insert(ticket.0, Reply::Awaited(None)));
    send_errand(ticket.0, &text);
    let reply = poll_fn(|context| {
        let awaited = Reply::Awaited(Some(context.waker().clone()));
        match REPLIES.with_borrow_mut(|replies| replies.insert(ticket.0, awaited)) {
            Some(Reply::Arrived(text)) => Poll::Ready(text),
            _ => Poll::Pending,
        }
    });
    serde_json::from_str(&reply.await.ok_or(Unavailable)?).map_err(|_| Unavailable)
}

/// All that the program does in the worker.
pub fn serve() {
    let assign = Closure::new(|id: u32, text: Option<String>| {
        THOUGHTS.with_borrow_mut(|thoughts| match text {
            Some(text) => {
                let thought =
                    async move { serde_json::from_str::<Errand>(&text).ok()?.run().await };
                thoughts.insert(id, Box::pin(thought))
            }
            None => thoughts.remove(&id),
        });
    });
    let advance = Closure::new(|id: u32| {
        THOUGHTS.with_borrow_mut(|thoughts| {
            match think_for(SLICE, thoughts.get_mut(&id)?.as_mut()) {
                Poll::Ready(finding) => Some(serde_json::to_string(&finding).unwrap_or_default()),
                Poll::Pending => None,
            }
        })
    });
    serve_errands(&assign, &advance);
    assign.forget();
    advance.forget();
}
