//! Queues the events that the page reports between frames, and turns them into requests.

use std::cell::RefCell;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::closure::Closure;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{NavigationRequest, Request, SavesRequest, ShareRequest},
    },
    play::Session,
    store::{Export, ImportError},
};

thread_local! {
    static INBOX: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, start_listening)
        .add_systems(Update, take_inbox.in_set(FrameSet::RecordInput));
}

fn start_listening(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let listener = Closure::new(move |kind: String, text: String, game: Option<String>| {
        let reopen = game.as_deref().and_then(reopen_request);
        if let Some(request) = request_for(&kind, text, reopen) {
            INBOX.with_borrow_mut(|inbox| {
                // A hidden tab draws no frames, so it would pile up a storage event for every move
                // made in another tab.
                let is_repeat = kind == "storage" && inbox.last() == Some(&request);
                if !is_repeat {
                    inbox.push(request);
                }
            });
        }
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    host::listen(&listener, Export::LARGEST);
    listener.forget();
}

/// Parses the text that [`host::show_place`] stored for a reload.
fn reopen_request(stored: &str) -> Option<SavesRequest> {
    let (game, place) = stored.split_once('\n').unwrap_or((stored, ""));
    Some(SavesRequest::Reopen(
        Box::new(Session::from_text(game)?),
        serde_json::from_str(place).ok(),
    ))
}

fn request_for(kind: &str, text: String, reopen: Option<SavesRequest>) -> Option<Request> {
    let import = |file: Result<Vec<u8>, ImportError>| SavesRequest::Import(file).into();
    Some(match kind {
        "load" => match reopen {
            Some(request) => request.into(),
            None => ShareRequest::Pasted(text).into(),
        },
        "copied" => ShareRequest::Copied.into(),
        "sent" => ShareRequest::Sent.into(),
        "copy-refused" => ShareRequest::CopyFailed(text).into(),
        "paste-refused" => ShareRequest::PasteFailed.into(),
        "back" => NavigationRequest::Back.into(),
        "storage" => SavesRequest::Refresh.into(),
        "file" => import(Ok(text.into_bytes())),
        "file-too-large" => import(Err(ImportError::TooLarge)),
        "file-unreadable" => import(Err(ImportError::Unreadable(text))),
        // Any other event only needs to wake the app for a frame.
        _ => return None,
    })
}

fn take_inbox(mut requests: MessageWriter<Request>) {
    requests.write_batch(INBOX.take());
}
