//! The state of the app. Input and panels change it only by sending a [`Request`].

mod board_notes;
mod coach;
mod daily;
mod demo;
mod exercise;
mod fair_starts;
mod generated;
mod install_offer;
mod interface;
mod level;
mod live;
mod live_timers;
mod messages;
mod notice_timer;
mod outcome;
mod preferences;
mod requests;
mod review_state;
mod rules_summary;
mod saves;
mod screen;
mod seeds;
mod setup;
mod stage;
mod storage_alerts;
mod storage_sync;
mod study_location;
mod tab;
mod turn;
mod warning;

use bevy::prelude::*;
pub use board_notes::{BoardNotes, BrokenLine};
pub use coach::{Coach, Explanation, ExplanationKind, Hints, Report};
pub use daily::{Today, daily_result, daily_streak, local_day};
pub use demo::DemoKind;
pub use exercise::{Exercise, HintStep, Phase, Source};
pub use fair_starts::FairStarts;
pub use generated::Generated;
pub use install_offer::shows_install_offer;
pub use interface::{Dialog, Interface, Notice, Pointing, Who};
pub use level::{LevelSource, LevelTry, Milestone};
pub use live::{BackgroundRooms, ConnectionId, LOW_TIME, LiveGame, LiveReminder, RoomSummary};
pub use messages::{AfterHosting, GameEvent, PlatformCommand};
pub use outcome::{Feat, Outcome};
pub use preferences::{FullScreen, Installing, Preferences};
pub use requests::*;
pub use review_state::{ReviewState, Variation};
pub use rules_summary::rules_summary;
pub use saves::{Saves, open_saves};
pub use screen::Screen;
pub use setup::Setup;
pub use stage::{Activity, OnBoard, Stage};
pub use study_location::StudyLocation;
pub use tab::Tab;
pub use turn::TurnState;
pub use warning::DrawWarning;
#[allow(unused_imports, reason = "only the web platform needs these")]
pub use {
    live::live_title,
    preferences::{LanguageDownload, StorageRisk},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Coach>()
        .init_resource::<Generated>()
        .init_resource::<FairStarts>()
        .init_resource::<BackgroundRooms>()
        .add_message::<GameEvent>()
        .add_message::<PlatformCommand>()
        .add_plugins((
            requests::plugin,
            screen::plugin,
            turn::plugin,
            board_notes::plugin,
            install_offer::plugin,
            live_timers::plugin,
            notice_timer::plugin,
            storage_alerts::plugin,
            storage_sync::plugin,
        ));
}
