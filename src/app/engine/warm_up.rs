//! Keeps the screen awake until the renderer can draw. Its shaders load in the background, and a
//! window that came to rest before they had would stay blank.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};

use crate::app::frame::Clock;

/// One pipeline can lead to another a frame later, so a single quiet frame proves nothing.
const QUIET_FRAMES: u32 = 5;
/// A pipeline that some driver can never build must not keep the screen awake for good.
const MOST_FRAMES: u32 = 600;

pub fn plugin(app: &mut App) {
    let is_waiting = Arc::new(AtomicBool::new(true));
    app.insert_resource(WarmUp { is_waiting: is_waiting.clone(), frames: 0, quiet_frames: 0 })
        .add_systems(First, count_frame.run_if(|warm_up: Res<WarmUp>| !warm_up.is_done()))
        .add_systems(Update, stay_awake.run_if(resource_changed::<WarmUp>));
    let note_waiting = move |pipelines: Res<PipelineCache>| {
        // In a browser there is no race, since shaders load between two frames. There Bevy also
        // keeps waiting for a pipeline that WebGL never gets.
        let has_waiting = pipelines.waiting_pipelines().next().is_some();
        is_waiting.store(has_waiting && !cfg!(target_family = "wasm"), Ordering::Relaxed);
    };
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, note_waiting.in_set(RenderSystems::Cleanup));
    }
}

#[derive(Resource)]
pub struct WarmUp {
    /// The renderer sets this while any pipeline lacks its shaders.
    is_waiting: Arc<AtomicBool>,
    frames: u32,
    quiet_frames: u32,
}

impl WarmUp {
    pub fn is_done(&self) -> bool {
        self.quiet_frames >= QUIET_FRAMES || self.frames >= MOST_FRAMES
    }
}

fn count_frame(mut warm_up: ResMut<WarmUp>) {
    let is_waiting = warm_up.is_waiting.load(Ordering::Relaxed);
    warm_up.frames += 1;
    warm_up.quiet_frames = if is_waiting { 0 } else { warm_up.quiet_frames + 1 };
}

fn stay_awake(mut clock: ResMut<Clock>) {
    clock.keep_awake();
}
