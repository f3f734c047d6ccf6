//! Bevy and bevy_egui, set up for a board game that rests. Their quirks stay in this folder.

mod egui_blending;
mod egui_bridge;
mod keys;
mod warm_up;

use std::{sync::Arc, time::Duration};

use bevy::{
    a11y::AccessibilityPlugin,
    app::{NoopPluginGroup, PanicHandlerPlugin, PluginGroupBuilder},
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    log::{Level, LogPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite_render::Mesh2dRenderPlugin,
    time::TimePlugin,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitPlugin, WinitSettings, WinitUserEvent},
};

#[cfg(target_family = "wasm")]
pub use warm_up::WarmUp;

use super::frame::{Alarm, Clock};

/// The parts of Bevy that the game uses. `DefaultPlugins` would add sprites and tile maps to the
/// download, and pipelined rendering, which shows each click a frame late.
pub fn bevy_plugins(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<NoopPluginGroup>()
        .add(PanicHandlerPlugin)
        // Having no sound card, no portal or a software renderer is no news to the player. `RUST_LOG` overrides this.
        .add(LogPlugin { level: Level::ERROR, filter: "rfd=off".into(), ..default() })
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        // A pipeline that compiled in the background would find the window already at rest, and blank.
        .add(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin)
        .add(Mesh2dRenderPlugin)
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, connect_alarm).add_systems(Last, choose_rest).add_plugins((
        egui_bridge::plugin,
        egui_blending::plugin,
        keys::plugin,
        warm_up::plugin,
    ));
}

fn connect_alarm(event_loop: Res<EventLoopProxyWrapper>, mut clock: ResMut<Clock>) {
    let event_loop = (**event_loop).clone();
    // It fails only once the window has closed.
    let wake = move || event_loop.send_event(WinitUserEvent::WakeUp).unwrap_or_default();
    clock.alarm = Alarm(Some(Arc::new(wake)));
}

fn choose_rest(clock: Res<Clock>, mut settings: ResMut<WinitSettings>) {
    let resting =
        UpdateMode::reactive_low_power(clock.longest_rest().unwrap_or(Duration::from_secs(3600)));
    *settings = WinitSettings { focused_mode: resting, unfocused_mode: resting };
}
