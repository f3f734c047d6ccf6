//! Requests, a file for each concern, and the one system that applies them. A click, a key, a
//! link and a lesson all arrive here.

mod attempt;
mod demo;
mod game;
mod history;
mod interface;
mod live;
mod moves;
mod navigation;
mod puzzles;
mod saving;
mod settings;
mod sharing;
mod study;
mod writer;

use bevy::prelude::*;
pub use demo::DemoRequest;
pub use game::GameRequest;
pub use history::HistoryRequest;
pub use interface::InterfaceRequest;
pub use live::LiveRequest;
pub use moves::{Answer, MoveRequest};
pub use navigation::NavigationRequest;
#[cfg(any(test, target_family = "wasm"))]
pub use navigation::open_layers;
pub use saving::SavesRequest;
pub use settings::SettingChange;
pub use sharing::ShareRequest;
pub use study::StudyRequest;
use writer::Writer;

use crate::{
    app::frame::{Clock, FrameSet},
    text::MessageId,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Request>().add_systems(
        Update,
        apply_requests.run_if(on_message::<Request>).in_set(FrameSet::ApplyRequests),
    );
}

/// Something that the player, the computer or the platform would like to happen.
#[derive(Message, Clone, Debug, PartialEq, derive_more::From)]
pub enum Request {
    Move(MoveRequest),
    Game(GameRequest),
    History(HistoryRequest),
    Live(LiveRequest),
    Navigation(NavigationRequest),
    Share(ShareRequest),
    Saves(SavesRequest),
    Demo(DemoRequest),
    Study(StudyRequest),
    Setting(SettingChange),
    Interface(InterfaceRequest),
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut writer: Writer,
    mut clock: ResMut<Clock>,
) {
    // The player's requests go first, so that one made as the computer's answer arrives outdates it.
    let mut requests: Vec<Request> = requests.read().cloned().collect();
    requests.sort_by_key(|request| matches!(request, Request::Move(MoveRequest::Answer { .. })));
    let writer = &mut writer;
    let has_moved_on = saving::catch_up(writer);
    for request in requests {
        match request {
            // It was aimed at a board that is no longer there.
            Request::Move(MoveRequest::Place(_) | MoveRequest::PlayForMe) if has_moved_on => {
                writer.tell(MessageId::MovedOnElsewhere)
            }
            Request::Move(request) => request.apply(writer),
            Request::Game(request) => request.apply(writer),
            Request::History(request) => request.apply(writer),
            Request::Live(request) => request.apply(writer),
            Request::Navigation(request) => request.apply(writer),
            Request::Share(request) => request.apply(writer),
            Request::Saves(request) => request.apply(writer),
            Request::Demo(request) => request.apply(writer),
            Request::Study(request) => request.apply(writer),
            Request::Setting(change) => change.apply(writer),
            Request::Interface(request) => request.apply(writer),
        }
        game::note_hints(writer);
        saving::save(writer);
    }
    // The panels were drawn before this, and need a frame to catch up.
    clock.keep_awake();
}
