//! The browser.

mod host;
mod storage;

use std::cell::RefCell;

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{EguiOutput, egui::output::OutputEvent};
pub use storage::store;
use wasm_bindgen::closure::Closure;

use crate::{
    app::{
        engine::WarmUp,
        frame::FrameSet,
        model::{
            FullScreen, Interface, NavigationRequest, PlatformCommand, Preferences, Request,
            ShareRequest, Stage, open_layers,
        },
        sound::{PlaySound, SAMPLE_RATE},
        ui::Announcement,
    },
    store::Theme,
    text::{Language, Phrase},
};

thread_local! {
    /// What the page has reported since the last frame.
    static INBOX: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.language = Language::of_system();
    app.add_systems(Startup, start_listening)
        .add_systems(PreUpdate, read_system_preferences)
        .add_systems(
            Update,
            (
                take_inbox.in_set(FrameSet::RecordInput),
                (run_commands, play_sounds, update_page, end_loading).in_set(FrameSet::Save),
            ),
        )
        .add_systems(Last, announce_focus);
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

/// The page itself checks for graphics, and reports a crash.
pub fn start_engine(app: &mut App, engine: PluginGroupBuilder, _report: impl Fn(Phrase)) {
    app.add_plugins(engine);
}

fn start_listening(event_loop: Res<EventLoopProxyWrapper>) {
    let event_loop = (**event_loop).clone();
    let listener = Closure::new(move |kind: String, text: String| {
        let request: Option<Request> = match kind.as_str() {
            "load" => Some(ShareRequest::Load(text.parse()).into()),
            "copied" => Some(ShareRequest::Copied.into()),
            "copy-refused" => Some(ShareRequest::CopyRefused(text).into()),
            "paste-refused" => Some(ShareRequest::PasteRefused.into()),
            "back" => Some(NavigationRequest::Back.into()),
            // Any other news only asks for a frame.
            _ => None,
        };
        INBOX.with_borrow_mut(|inbox| inbox.extend(request));
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    host::listen(&listener);
    listener.forget();
}

fn take_inbox(mut requests: MessageWriter<Request>) {
    requests.write_batch(INBOX.take());
}

fn read_system_preferences(mut preferences: ResMut<Preferences>) {
    let system = &mut preferences.system;
    system.reduces_motion = host::reduces_motion();
    system.theme = if host::prefers_light() { Theme::Light } else { Theme::Dark };
    system.full_screen = match host::is_full_screen() {
        None => FullScreen::Unavailable,
        Some(false) => FullScreen::Off,
        Some(true) => FullScreen::On,
    };
}

fn run_commands(mut commands: MessageReader<PlatformCommand>) {
    for command in commands.read() {
        match command {
            PlatformCommand::Copy(game) => host::copy_link(&game.fragment()),
            PlatformCommand::Paste => host::paste(),
            PlatformCommand::OfferText(text) => host::offer_text(Some(text.clone())),
            PlatformCommand::AskForText => host::offer_text(None),
            PlatformCommand::ToggleFullScreen => host::toggle_full_screen(),
            PlatformCommand::ReleaseKeyboard => host::release_keyboard(),
        }
    }
}

fn play_sounds(mut sounds: MessageReader<PlaySound>) {
    for PlaySound { sound, gain } in sounds.read() {
        host::play(&sound.samples(), SAMPLE_RATE, *gain);
    }
}

fn update_page(
    stage: Res<Stage>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    announcement: Res<Announcement>,
) {
    host::show_place(&stage.session.timeline.shown().fragment(), open_layers(&stage, &interface));
    host::show_language(preferences.language().tag());
    host::show_theme(preferences.theme() == Theme::Light);
    if announcement.is_changed() {
        host::announce(&announcement.0);
    }
}

fn end_loading(warm_up: Res<WarmUp>) {
    if warm_up.is_changed() && warm_up.is_done() {
        host::ready();
    }
}

/// A canvas hides its controls from a screen reader, so each is named as the focus reaches it.
fn announce_focus(output: Single<&EguiOutput>) {
    for event in &output.platform_output.events {
        if let OutputEvent::FocusGained(control) = event {
            host::announce(control.label.as_deref().unwrap_or_default());
        }
    }
}
