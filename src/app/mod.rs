//! The game in a window or on a page. Nothing outside this module knows Bevy.
//!
//! The folders are listed from the bottom up, and each imports only from those before it.

// The order of a frame.
mod frame;

// The egui context, and where the cells lie.
mod screen;

// The game on stage, and the requests that change it.
mod model;

// Keys and the pointer, turned into requests.
mod input;

// The computer's and the coach's thinking, and the live connection.
mod tasks;

// Colours, fonts and sizes.
mod theme;

// The scene: entities, materials and effects.
mod board;

// The egui panels.
mod ui;

// Which sound goes with what.
mod sound;

// The set-up of Bevy and bevy_egui.
mod engine;

// The desktop or the browser.
mod platform;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use model::{LiveRequest, Request, ShareRequest};

use crate::{
    play::Link,
    protocol::Invitation,
    store::Store,
    text::{MessageId, Phrase},
};

/// Opens the window, on the game of `link` or the room of `invitation`, and returns when it is closed. If there can be no
/// window, `report` is told why and the program ends.
pub fn run(
    link: Option<Link>,
    invitation: Option<Invitation>,
    report: impl Fn(Phrase) + Send + Sync + 'static,
) -> Result<(), Phrase> {
    let mut app = App::new();
    platform::start_engine(&mut app, engine::bevy_plugins(platform::window()), report);
    add_game(&mut app, platform::store());
    app.add_plugins((engine::plugin, platform::plugin));
    frame::run_on_one_thread(&mut app);
    if let Some(link) = link {
        app.world_mut().write_message(Request::from(ShareRequest::Load(Ok(link))));
    }
    if let Some(invitation) = invitation {
        app.world_mut().write_message(Request::from(LiveRequest::Enter(invitation)));
    }
    if app.run().is_error() { Err(MessageId::ErrorWindowFailed.into()) } else { Ok(()) }
}

/// The whole game, short of a window and a platform. The tests run this.
fn add_game(app: &mut App, store: Store) {
    model::open_saves(app, store);
    app.add_plugins((
        frame::plugin,
        screen::plugin,
        model::plugin,
        input::plugin,
        tasks::plugin,
        theme::plugin,
        board::plugin,
        ui::plugin,
        sound::plugin,
    ));
}
