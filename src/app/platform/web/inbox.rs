//! Queues the events that the page reports between frames, and turns them into requests.

use std::{cell::RefCell, io, sync::Arc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::closure::Closure;

use super::host;
use crate::{
    app::{
        frame::FrameSet,
        model::{
            NameRequest, NavigationRequest, ProgressRequest, Request, SavesRequest, ShareRequest,
        },
        platform::tab_state::requests_after_reload,
    },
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
    let listener = Closure::new(move |kind: String, text: String, state: Option<String>| {
        let [seats, reopen] = state.as_deref().map(requests_after_reload).unwrap_or_default();
        INBOX.with_borrow_mut(|inbox| inbox.extend(seats));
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
    host::listen(&listener, Export::LARGEST as usize);
    listener.forget();
}

/// The file that the player has chosen, in UTF-8. It stays on the page's side, so that a wrong one is never
/// copied whole.
struct ChosenFile;

impl io::Read for ChosenFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(host::read_from_file(buffer))
    }
}

fn request_for(kind: &str, text: String, reopen: Option<Request>) -> Option<Request> {
    let import =
        |file: Result<Export, ImportError>| SavesRequest::Import(file.map(Arc::new)).into();
    Some(match kind {
        "load" => reopen.unwrap_or(ShareRequest::Pasted(text).into()),
        "invitation" => ShareRequest::Pasted(text).into(),
        "app-launched" => ProgressRequest::OpenInstalledApp(text).into(),
        "copied" => ShareRequest::Copied.into(),
        "sent" => ShareRequest::Sent.into(),
        "copy-refused" => ShareRequest::CopyFailed(text).into(),
        "paste-refused" => ShareRequest::PasteFailed.into(),
        "name" => NameRequest::Give(text).into(),
        "back" => NavigationRequest::Back.into(),
        "storage" => SavesRequest::Refresh.into(),
        "file" => import(Export::read_utf8(ChosenFile)),
        "file-too-large" => import(Err(ImportError::TooLarge)),
        "file-unreadable" => import(Err(ImportError::Unreadable(text))),
        // Any other event only needs to wake the app for a frame.
        _ => return None,
    })
}

fn take_inbox(mut requests: MessageWriter<Request>) {
    requests.write_batch(INBOX.take());
}
