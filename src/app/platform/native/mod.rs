//! The desktop.

mod clipboard;
mod screen_reader;
mod speakers;
mod system_theme;
#[cfg(target_os = "linux")]
mod theme_portal;
mod window;

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    audio::AudioPlugin,
    prelude::*,
};
pub use window::window;

use crate::{
    app::model::Preferences,
    store::{Folder, Store},
    text::{Language, Phrase, Words, phrase},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.language = Language::of_system();
    app.add_plugins((
        window::plugin,
        clipboard::plugin,
        speakers::plugin,
        screen_reader::plugin,
        system_theme::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(theme_portal::plugin);
}

pub fn store() -> Store {
    Store::new(Folder::of_user())
}

/// Bevy panics when it finds no display or no graphics driver. A player gets one line instead.
pub fn start_engine(app: &mut App, engine: PluginGroupBuilder) -> Result<(), Phrase> {
    let engine = engine.add(TerminalCtrlCHandlerPlugin).add(AudioPlugin::default());
    #[cfg(target_os = "linux")]
    let _quiet_alsa = alsa::Output::local_error_handler();
    // With no default device Bevy tries every other, and some of those complain on the terminal.
    #[cfg(target_os = "linux")]
    let engine = match alsa::PCM::new("default", alsa::Direction::Playback, true) {
        Ok(_) => engine,
        Err(_) => engine.disable::<AudioPlugin>(),
    };

    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let started = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(engine);
    }));
    panic::set_hook(usual_hook);
    started.map_err(|payload| {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        match message.unwrap_or_default() {
            message if message.contains("event loop") => phrase(Words::ErrorNoDisplay),
            message => phrase(Words::ErrorNoGraphics)
                .with("cause", message.lines().next().unwrap_or_default()),
        }
    })
}
