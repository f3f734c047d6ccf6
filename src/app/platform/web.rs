//! The browser, reached through the functions of `web/host.js`.

use std::{cell::RefCell, io};

use bevy::{
    app::PluginGroupBuilder,
    log::{Level, LogPlugin},
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiOutput, egui::output::OutputEvent};
use wasm_bindgen::prelude::*;

use crate::{
    app::{
        announce::Announcement,
        frame::{Clock, Step},
        interface::Preferences,
        request::{Errand, Request},
        sound::SAMPLE_RATE,
        stage::Stage,
    },
    store::{Backend, Store},
    text::{Language, Phrase},
};

#[wasm_bindgen(js_namespace = fleetingHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, JsValue>;

    fn listen(listener: &Closure<dyn Fn(String, String)>);
    fn ready();
    #[wasm_bindgen(js_name = showGame)]
    fn show_game(fragment: &str);
    #[wasm_bindgen(js_name = showLanguage)]
    fn show_language(tag: &str);
    #[wasm_bindgen(js_name = reducesMotion)]
    fn reduces_motion() -> bool;
    #[wasm_bindgen(js_name = copyLink)]
    fn copy_link(fragment: &str);
    fn paste();
    #[wasm_bindgen(js_name = offerText)]
    fn offer_text(text: Option<String>);
    fn announce(text: &str);
    fn play(samples: &[f32], sample_rate: u32, gain: f32);
}

thread_local! {
    /// What the page has reported since the last frame.
    static INBOX: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system_language = Language::of_system();
    app.add_systems(Startup, start_listening)
        .add_systems(
            Update,
            (take_inbox.in_set(Step::Gather), (run_errands, update_page).in_set(Step::Save)),
        )
        .add_systems(Last, announce_focus);
}

pub fn store() -> Store {
    Store::new(LocalStorage)
}

pub fn window() -> Window {
    Window {
        title: "Fleeting".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page picks the keys to keep from the browser, so that reload and paste still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn start_engine(app: &mut App, engine: PluginGroupBuilder) -> Result<(), Phrase> {
    app.add_plugins(engine.set(LogPlugin {
        level: Level::ERROR,
        filter: String::new(),
        ..default()
    }));
    Ok(())
}

fn start_listening(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    let listener = Closure::new(move |kind: String, text: String| {
        let request = match kind.as_str() {
            "load" => Some(Request::Load(text.parse())),
            "copied" => Some(Request::Copied(Ok(()))),
            "copy-refused" => Some(Request::Copied(Err(text))),
            "paste-refused" => Some(Request::PasteRefused),
            _ => None,
        };
        INBOX.with_borrow_mut(|inbox| inbox.extend(request));
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
    listen(&listener);
    listener.forget();
}

fn take_inbox(mut requests: MessageWriter<Request>, mut preferences: ResMut<Preferences>) {
    requests.write_batch(INBOX.take());
    preferences.system_reduces_motion = reduces_motion();
}

fn run_errands(mut errands: MessageReader<Errand>) {
    for errand in errands.read() {
        match errand {
            Errand::Copy(game) => copy_link(&game.fragment()),
            Errand::Paste => paste(),
            Errand::OfferText(text) => offer_text(text.clone()),
            Errand::Play { sound, gain } => play(&sound.samples(), SAMPLE_RATE, *gain),
        }
    }
}

fn update_page(
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    announcement: Res<Announcement>,
    mut frames: Local<u8>,
    mut clock: ResMut<Clock>,
) {
    show_game(&stage.session.timeline.shown().fragment());
    show_language(preferences.language().tag());
    if announcement.is_changed() {
        announce(&announcement.0);
    }
    // The first frames are blank while shaders compile, so the loading screen outstays them.
    const FIRST_PICTURE: u8 = 4;
    if *frames < FIRST_PICTURE {
        *frames += 1;
        clock.keep_awake();
        if *frames == FIRST_PICTURE {
            ready();
        }
    }
}

/// A canvas hides its controls from a screen reader, so each is named as the focus reaches it.
fn announce_focus(output: Single<&EguiOutput>) {
    for event in &output.platform_output.events {
        if let OutputEvent::FocusGained(control) = event {
            announce(control.label.as_deref().unwrap_or_default());
        }
    }
}

struct LocalStorage;

fn refused(_: JsValue) -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read(name).map_err(refused)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        write(name, text).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name).map_err(refused)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        list(folder).map_err(refused)
    }
}
