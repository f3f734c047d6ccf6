//! The state of the app. Input and panels change it only by sending a [`Request`].

mod board_notes;
mod coach;
mod daily;
mod demo;
mod exercise;
mod interface;
mod level;
mod library;
mod live;
mod live_timers;
mod messages;
mod notice_timer;
mod outcome;
mod preferences;
mod requests;
mod review_state;
mod saves;
mod seeds;
mod setup;
mod stage;
mod storage_alerts;
mod study_location;
mod tab;
mod turn;
mod warning;

use bevy::prelude::*;
pub use board_notes::{BoardNotes, BrokenLine};
pub use coach::{Coach, Explanation, ExplanationKind, Hints, Report};
pub use daily::{Today, daily_result, daily_streak};
pub use demo::DemoKind;
pub use exercise::{Exercise, Phase, Purpose};
pub use interface::{Dialog, Interface, Notice, Pointing};
pub use level::{HintStep, LevelSource, LevelTry, Milestone};
pub use library::Library;
#[cfg(target_family = "wasm")]
pub use live::live_title;
pub use live::{BackgroundRooms, ConnectionId, LOW_TIME, LiveGame, LiveReminder, RoomSummary};
pub use messages::{AfterHosting, GameEvent, PlatformCommand};
pub use outcome::{Feat, Outcome};
#[cfg(target_family = "wasm")]
pub use preferences::LanguageDownload;
#[cfg(any(test, target_family = "wasm"))]
pub use preferences::StorageRisk;
pub use preferences::{FullScreen, Preferences};
pub use requests::*;
pub use review_state::{ReviewState, Variation};
pub use saves::{Saves, open_saves};
pub use setup::Setup;
pub use stage::{Activity, OnBoard, Stage};
pub use study_location::StudyLocation;
pub use tab::Tab;
pub use turn::TurnState;
pub use warning::DrawWarning;

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .init_resource::<Library>()
        .init_resource::<BackgroundRooms>()
        .add_message::<GameEvent>()
        .add_message::<PlatformCommand>()
        .add_plugins((
            requests::plugin,
            turn::plugin,
            board_notes::plugin,
            live_timers::plugin,
            notice_timer::plugin,
            storage_alerts::plugin,
        ));
}
