//! The graphical game, on the desktop or in a browser. Nothing outside this module depends on Bevy.
//!
//! The modules are listed in import order. Each may import only from those listed before it, which
//! a test checks.

// The order of the systems in a frame, and when the next frame is drawn.
mod frame;

// The egui context, and the positions of the board and its cells.
mod screen;

// The state of the game, and the requests that change it.
mod model;

// Keyboard and pointer input, turned into requests.
mod input;

// Background work: the computer's moves, the coach's analysis, imports and the live connection.
mod tasks;

// Colours, fonts and sizes.
mod theme;

// The scene: entities, materials and effects.
mod board;

// The egui panels.
mod ui;

// The sounds, and which event plays each.
mod sound;

// The set-up of Bevy and bevy_egui, and the workarounds for their quirks.
mod third_party;

// Everything that differs between the desktop and the browser.
mod platform;

#[cfg(test)]
mod tests;

use bevy::prelude::*;
use model::{Request, ShareRequest};

use crate::{
    play::Link,
    store::Store,
    text::{MessageId, Phrase},
};

/// Opens the window, with the game in `link` or whatever `pasted` holds, and returns when it is
/// closed. If no window can be opened, `report` is called with the reason and the program
/// exits.
pub fn run(
    link: Option<Link>,
    pasted: Option<String>,
    report: impl Fn(Phrase) + Send + Sync + 'static,
) -> Result<(), Phrase> {
    let exit = platform::with_store(|store| {
        let mut app = App::new();
        platform::add_bevy_plugins(&mut app, third_party::bevy_plugins(platform::window()), report);
        add_game(&mut app, store);
        app.add_plugins((third_party::plugin, platform::plugin, platform::date::plugin));
        frame::run_on_one_thread(&mut app);
        if let Some(link) = link {
            app.world_mut().write_message(Request::from(ShareRequest::Load(Ok(link))));
        }
        if let Some(text) = pasted {
            app.world_mut().write_message(Request::from(ShareRequest::Pasted(text)));
        }
        app.run()
    });
    // Bevy exits with this code when Ctrl+C is pressed in the terminal, which is no failure.
    let was_interrupted = exit == AppExit::from_code(130);
    if exit.is_error() && !was_interrupted {
        Err(MessageId::ErrorWindowFailed.into())
    } else {
        Ok(())
    }
}

/// Adds everything except the window and the platform. The tests run the game through this.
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
