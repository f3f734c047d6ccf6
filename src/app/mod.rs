//! The game in a window or on a page. Nothing outside this module knows Bevy.

mod announce;
mod apply;
mod board;
mod computer;
mod egui_bridge;
mod frame;
mod insight;
mod interface;
mod job;
mod keyboard;
mod library;
mod past;
mod platform;
mod request;
mod saves;
mod sound;
mod stage;
#[cfg(test)]
mod tests;
mod turn;
mod ui;

use bevy::{
    prelude::*,
    render::RenderPlugin,
    winit::{UpdateMode, WinitSettings},
};

use crate::{rules::Game, store::Store, text::Phrase};

/// Opens the window, on `game` if there is one, and returns when it is closed.
pub fn run(game: Option<Game>) -> Result<(), Phrase> {
    let mut app = App::new();
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(platform::window()), ..default() })
        // A pipeline that compiled in the background would find the window already at rest, and blank.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    platform::start_engine(&mut app, engine)?;

    let resting = UpdateMode::reactive_low_power(std::time::Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting });
    add_game(&mut app, platform::store());
    app.add_plugins((egui_bridge::plugin, platform::plugin));
    if let Some(game) = game {
        app.world_mut().write_message(request::Request::Load(Ok(game)));
    }
    if app.run().is_error() { Err("error-window-failed".into()) } else { Ok(()) }
}

/// The whole game, short of a window and a platform. The tests run this.
fn add_game(app: &mut App, store: Store) {
    saves::open(app, store);
    app.add_plugins((
        frame::plugin,
        keyboard::plugin,
        ui::plugin,
        apply::plugin,
        turn::plugin,
        computer::plugin,
        insight::plugin,
        library::plugin,
        past::plugin,
        board::plugin,
        sound::plugin,
        announce::plugin,
        saves::plugin,
    ));
}
