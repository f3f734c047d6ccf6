//! The platform layer for Linux, macOS and Windows.

mod clipboard;
#[cfg(windows)]
mod console;
mod disk_work;
mod engine;
mod files;
#[cfg(feature = "server")]
mod hosting;
mod inbox;
mod other_windows;
mod screen_reader;
mod speakers;
mod system_fonts;
mod system_theme;
#[cfg(target_os = "linux")]
mod theme_portal;
#[cfg(target_os = "linux")]
mod wayland_clipboard;
mod window;

use std::{panic, process, thread};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    prelude::*,
};
pub use window::window;

use crate::{
    app::{
        model::{Preferences, Saves},
        tasks::{Connect, Think},
        theme, ui,
    },
    protocol::Connection,
    store::{Folder, Store},
    text::{Language, MessageId, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system.language = Language::of_system();
    app.add_plugins((
        windowless_plugin,
        inbox::plugin,
        window::plugin,
        clipboard::plugin,
        disk_work::plugin,
        files::plugin,
        other_windows::plugin,
        speakers::plugin,
        screen_reader::plugin,
        system_fonts::plugin,
        system_theme::plugin,
    ));
    #[cfg(feature = "server")]
    app.add_plugins(hosting::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(theme_portal::plugin);
}

/// The part that needs no window: the engine, live connections, fonts and dialogs. The tests add only this.
pub fn windowless_plugin(app: &mut App) {
    theme::install_built_in_typefaces();
    app.add_plugins(ui::desktop_plugin)
        .insert_resource(Think(|request| Box::pin(engine::think(request))))
        .insert_resource(Connect(|client, report| {
            let connection = Connection::open(client, report);
            Box::new(move |action| connection.send(action))
        }));
}

/// Closing the window finishes whatever is waiting to be saved.
impl Drop for Saves {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.finish_saving();
        }
    }
}

/// Opens the saves, and then calls `run`.
pub fn with_store(run: impl FnOnce(Store) -> AppExit) -> AppExit {
    run(futures_lite::future::block_on(Store::open(Folder::of_user().into_backend())))
}

/// Adds Bevy's plugins. Bevy panics if it finds no display or no graphics driver. In that case
/// `report` is called with a one-line message for the player, and the program exits.
pub fn add_bevy_plugins(
    app: &mut App,
    plugins: PluginGroupBuilder,
    report: impl Fn(Phrase) + Send + Sync + 'static,
) {
    #[cfg(windows)]
    console::close_own_console();
    let plugins = plugins.add(TerminalCtrlCHandlerPlugin);

    // This uses a panic hook, because `catch_unwind` does not work in a build that aborts on panic.
    let previous_hook = panic::take_hook();
    let main_thread = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() == main_thread {
            report(reason_for(panic.payload_as_str().unwrap_or_default()));
            process::exit(1);
        }
    }));
    app.add_plugins(plugins);
    panic::set_hook(previous_hook);
}

fn reason_for(panic_message: &str) -> Phrase {
    if panic_message.contains("event loop") {
        return phrase(MessageId::ErrorNoDisplay);
    }
    phrase(MessageId::ErrorNoGraphics)
        .with("cause", panic_message.lines().next().unwrap_or_default())
}
