//! What the game knows, and the one way to change it: a [`Request`].

mod coach;
mod daily;
mod demo;
mod exercise;
mod interface;
mod library;
mod live;
mod messages;
mod outcome;
mod place;
mod preferences;
mod requests;
mod reviewing;
mod save_troubles;
mod saves;
mod seeds;
mod stage;
mod tab;
mod turn;
mod warning;

use bevy::prelude::*;
pub use coach::{Coach, Explanation, Hints, Occasion, Report};
pub use daily::{daily_result, daily_streak};
pub use demo::DemoKind;
pub use exercise::{Exercise, Phase, Purpose};
pub use interface::{Dialog, Interface, Notice, Pointing, Setup};
pub use library::Library;
pub use live::Live;
#[cfg(target_family = "wasm")]
pub use live::live_title;
pub use messages::{AfterHosting, GameEvent, PlatformCommand};
pub use outcome::Outcome;
pub use place::Place;
#[cfg(target_family = "wasm")]
pub use preferences::LanguageDownload;
#[cfg(any(test, target_family = "wasm"))]
pub use preferences::StorageRisk;
pub use preferences::{FullScreen, Preferences};
pub use requests::*;
pub use reviewing::Reviewing;
pub use saves::{Saves, open_saves};
pub use stage::{Activity, OnBoard, Stage};
pub use tab::Tab;
pub use turn::TurnState;
pub use warning::DrawWarning;

pub fn plugin(app: &mut App) {
    app.init_resource::<Interface>()
        .init_resource::<Coach>()
        .init_resource::<Library>()
        .add_message::<GameEvent>()
        .add_message::<PlatformCommand>()
        .add_plugins((requests::plugin, turn::plugin, save_troubles::plugin));
}
