//! The desktop.

mod errands;
mod screen_reader;

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    app::PluginGroupBuilder,
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::pipelined_rendering::PipelinedRenderingPlugin,
    window::WindowResizeConstraints,
    winit::WINIT_WINDOWS,
};

use crate::{
    app::interface::Preferences,
    store::{Folder, Store},
    text::{Language, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system_language = Language::of_system();
    app.add_plugins((errands::plugin, screen_reader::plugin)).add_systems(Startup, set_icon);
}

pub fn store() -> Store {
    Store::new(Folder::of_user())
}

pub fn window() -> Window {
    Window {
        title: "Fleeting".into(),
        name: Some("fleeting".into()),
        resolution: (1040, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    }
}

/// Bevy panics when it finds no display or no graphics driver. A player gets one line instead.
pub fn start_engine(app: &mut App, engine: PluginGroupBuilder) -> Result<(), Phrase> {
    // Having no sound card or a software renderer is no news to the player. `RUST_LOG` overrides this.
    let log = LogPlugin { level: Level::ERROR, filter: String::new(), ..default() };
    // Pipelining would show each click a frame late, to speed up frames that are already cheap.
    let engine = engine.set(log).disable::<PipelinedRenderingPlugin>();
    #[cfg(target_os = "linux")]
    let _quiet_alsa = alsa::Output::local_error_handler();
    // With no default device Bevy tries every other, and some of those complain on the terminal.
    #[cfg(target_os = "linux")]
    let engine = match alsa::PCM::new("default", alsa::Direction::Playback, true) {
        Ok(_) => engine,
        Err(_) => engine.disable::<bevy::audio::AudioPlugin>(),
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
            message if message.contains("event loop") => phrase("error-no-display"),
            message => phrase("error-no-graphics")
                .with("cause", message.lines().next().unwrap_or_default()),
        }
    })
}

fn set_icon(_main_thread: NonSendMarker) {
    const SIDE: u32 = 64;
    let icon = winit::window::Icon::from_rgba(
        include_bytes!("../../../../assets/icon/64.rgba").into(),
        SIDE,
        SIDE,
    );
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.as_ref().ok().cloned()))
    });
}
