//! The requests that change the app's state, and the one system that applies them. Clicks, keys,
//! links and lessons all arrive here. Each kind of request has its own file.

mod context;
mod demo;
mod exercises;
mod game;
mod history;
mod interface;
mod live;
mod maker;
mod moves;
mod naming;
mod navigation;
mod progress;
mod saving;
mod settings;
mod sharing;

use bevy::prelude::*;
use context::RequestContext;
pub use demo::DemoRequest;
pub use exercises::StudyRequest;
pub use game::GameRequest;
pub use history::HistoryRequest;
pub use interface::InterfaceRequest;
pub use live::LiveRequest;
pub use maker::MakerRequest;
pub use moves::{EngineResult, MoveRequest};
pub use naming::{NameRequest, name_limit};
pub use navigation::NavigationRequest;
#[allow(unused_imports, reason = "only the web platform needs this")]
pub use navigation::open_layers;
pub use progress::ProgressRequest;
pub use saving::SavesRequest;
pub use settings::SettingChange;
pub use sharing::ShareRequest;

use super::{interface::Dialog, study_location::StudyLocation};
use crate::{
    app::frame::{FrameSet, RedrawScheduler},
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
    Maker(MakerRequest),
    Name(NameRequest),
    Progress(ProgressRequest),
    Setting(SettingChange),
    Interface(InterfaceRequest),
}

impl From<Dialog> for Request {
    fn from(dialog: Dialog) -> Self {
        InterfaceRequest::ShowDialog(Box::new(dialog)).into()
    }
}

impl From<StudyLocation> for Request {
    fn from(location: StudyLocation) -> Self {
        StudyRequest::Open(location).into()
    }
}

impl Request {
    /// Whether the request must wait until the saved games have been read.
    fn needs_all_games(&self) -> bool {
        matches!(
            self,
            Self::Share(ShareRequest::Load(_) | ShareRequest::Pasted(_))
                | Self::Saves(SavesRequest::Export)
                | Self::Progress(ProgressRequest::Show | ProgressRequest::OpenInstalledApp(_))
                | Self::Game(GameRequest::ResetScore)
        )
    }
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut postponed: Local<Vec<Request>>,
    mut context: RequestContext,
    mut redraws: ResMut<RedrawScheduler>,
) {
    // The player's requests are applied first. If one arrives in the same frame as the computer's
    // answer, it changes the revision and the answer is dropped.
    let mut requests: Vec<Request> = requests.read().cloned().collect();
    // Storage's own replies must not cause a retry, or a full disk would keep the app busy.
    let should_retry = requests.iter().any(|request| *request != SavesRequest::CatchUp.into());
    requests.splice(0..0, postponed.drain(..));
    requests
        .sort_by_key(|request| matches!(request, Request::Move(MoveRequest::EngineResult { .. })));
    let context = &mut context;
    let was_changed_elsewhere = saving::catch_up(context);
    for request in requests {
        match request {
            _ if request.needs_all_games() && context.saves.is_reading() => postponed.push(request),
            // The player chose this move for a position that another window has since changed.
            Request::Move(MoveRequest::Place(_) | MoveRequest::PlayForMe)
                if was_changed_elsewhere =>
            {
                context.show_notice(MessageId::MovedOnElsewhere)
            }
            Request::Move(request) => request.apply(context),
            Request::Game(request) => request.apply(context),
            Request::History(request) => request.apply(context),
            Request::Live(request) => request.apply(context),
            Request::Navigation(request) => request.apply(context),
            Request::Share(request) => request.apply(context),
            Request::Saves(request) => request.apply(context),
            Request::Demo(request) => request.apply(context),
            Request::Study(request) => request.apply(context),
            Request::Maker(request) => request.apply(context),
            Request::Name(request) => request.apply(context),
            Request::Progress(request) => request.apply(context),
            Request::Setting(change) => change.apply(context),
            Request::Interface(request) => request.apply(context),
        }
        game::record_hint_use(context);
        context.forget_familiar_rule_if_changed();
        saving::save(context);
    }
    if should_retry {
        context.saves.retry();
    }
    // The panels were drawn earlier in this frame, so they need another frame to show the changes.
    redraws.request_redraw();
}
