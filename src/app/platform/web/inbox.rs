//! What the page reports between frames, turned into requests.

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
        let request = request_for(&kind, text, game.as_deref().and_then(reopening));
        INBOX.with_borrow_mut(|inbox| {
            // A hidden tab draws no frames, and would collect one of these for every move in another.
            let is_repeat = kind == "storage" && inbox.last() == request.as_ref();
            inbox.extend(if is_repeat { None } else { request });
        });
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    host::listen(&listener, Export::LARGEST);
    listener.forget();
}

/// Reads what [`host::show_place`] kept.
fn reopening(kept: &str) -> Option<SavesRequest> {
    let (game, place) = kept.split_once('\n').unwrap_or((kept, ""));
    Some(SavesRequest::Reopen(
        Box::new(Session::from_text(game)?),
        serde_json::from_str(place).ok(),
    ))
}

fn request_for(kind: &str, text: String, reopening: Option<SavesRequest>) -> Option<Request> {
    let import = |file: Result<Vec<u8>, ImportError>| SavesRequest::Import(file).into();
    Some(match kind {
        "load" => match reopening {
            Some(request) => request.into(),
            None => ShareRequest::Pasted(text).into(),
        },
        "copied" => ShareRequest::Copied.into(),
        "sent" => ShareRequest::Sent.into(),
        "copy-refused" => ShareRequest::CopyRefused(text).into(),
        "paste-refused" => ShareRequest::PasteRefused.into(),
        "back" => NavigationRequest::Back.into(),
        "storage" => SavesRequest::Refresh.into(),
        "file" => import(Ok(text.into_bytes())),
        "file-too-large" => import(Err(ImportError::TooLarge)),
        "file-unreadable" => import(Err(ImportError::Unreadable(text))),
        // Any other news only asks for a frame.
        _ => return None,
    })
}

fn take_inbox(mut requests: MessageWriter<Request>) {
    requests.write_batch(INBOX.take());
}
