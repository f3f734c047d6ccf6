//! Defines the order of the systems within a frame, and decides when the next frame is drawn.
//!
//! The app is idle unless there is input or something asks [`RedrawScheduler`] for another frame.

use std::{
    sync::Arc,
    task::{Wake, Waker},
    time::Duration,
};

use bevy::{
    ecs::schedule::SingleThreadedExecutor, prelude::*, time::TimeSystems, window::RequestRedraw,
};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            FrameSet::LayOut,
            FrameSet::ReadSaves,
            FrameSet::RecordInput,
            FrameSet::ShowPanels,
            FrameSet::ApplyRequests,
            FrameSet::DeriveTurn,
            FrameSet::Reconcile,
            FrameSet::Animate,
            FrameSet::Present,
            FrameSet::WriteSaves,
            FrameSet::RunPlatformCommands,
        )
            .chain(),
    )
    .add_message::<RequestRedraw>()
    .init_resource::<RedrawScheduler>()
    .add_systems(First, tick.after(TimeSystems))
    .add_systems(Last, redraw_if_requested);
}

/// Makes every schedule added so far, including the renderer's, run on the main thread. This game's
/// systems are so short that handing them to other threads costs more than running them.
pub fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// The window is divided between the board and the panels.
    LayOut,
    /// The store takes in what storage has replied since the last frame.
    ReadSaves,
    /// Keys, the pointer, the platform and finished tasks make requests.
    RecordInput,
    /// The panels are drawn, and their buttons make requests.
    ShowPanels,
    /// A single system applies the requests to the game, and saves it. Nothing else changes the
    /// game.
    ApplyRequests,
    /// `Screen`, `TurnState` and `BoardNotes` are brought up to date.
    DeriveTurn,
    /// Entities and background tasks are updated to match the game.
    Reconcile,
    /// The board's effects run.
    Animate,
    /// Materials and labels are updated from the entities, sounds are chosen, and screen readers
    /// are told what changed.
    Present,
    /// The frame's changes are handed to storage, and the player is told of any trouble with the saves.
    WriteSaves,
    /// The platform plays the sounds, and carries out commands such as copying a link or starting a
    /// server.
    RunPlatformCommands,
}

/// Wakes the idle app for one frame. It can be used from any thread, and does nothing if there is
/// no window.
#[derive(Clone, Default)]
pub struct RedrawWaker(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl RedrawWaker {
    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

impl Wake for RedrawWaker {
    fn wake(self: Arc<Self>) {
        RedrawWaker::wake(&self);
    }
}

impl From<RedrawWaker> for Waker {
    fn from(waker: RedrawWaker) -> Self {
        Arc::new(waker).into()
    }
}

/// Collects the requests for another frame, and measures time for animations.
///
/// Animation time stands still while the app is idle, so that no animation is skipped when it
/// wakes.
#[derive(Resource, Default)]
pub struct RedrawScheduler {
    delta_seconds: f32,
    wants_redraw: bool,
    redraw_delay: Option<Duration>,
    pub waker: RedrawWaker,
    /// Whether a background task or a timer is going to wake the app. Tests have no waker, so they
    /// read this to know that they should keep running frames.
    pub is_wake_pending: bool,
}

impl RedrawScheduler {
    /// The most that animations advance in one frame. A slower frame slows them down instead of
    /// skipping them.
    const MAX_DELTA_SECONDS: f32 = 0.1;

    /// Returns the seconds of animation time since the last frame, and requests another frame.
    pub fn animate(&mut self) -> f32 {
        self.request_redraw();
        self.delta_seconds
    }

    /// Requests another frame straight after this one.
    pub fn request_redraw(&mut self) {
        self.wants_redraw = true;
    }

    /// Records that work is pending which will wake the app. It must be called again in each frame.
    pub fn mark_wake_pending(&mut self) {
        self.is_wake_pending = true;
    }

    /// Requests a frame after `delay`, unless something else causes one sooner.
    pub fn request_redraw_after(&mut self, delay: Duration) {
        self.redraw_delay = Some(self.redraw_delay.map_or(delay, |earlier| earlier.min(delay)));
    }

    /// The shortest delay that was passed to [`Self::request_redraw_after`] in this frame.
    pub fn redraw_delay(&self) -> Option<Duration> {
        self.redraw_delay
    }
}

fn tick(mut redraws: ResMut<RedrawScheduler>, time: Res<Time<Real>>) {
    let was_idle = !redraws.wants_redraw;
    redraws.delta_seconds =
        if was_idle { 0.0 } else { time.delta_secs().min(RedrawScheduler::MAX_DELTA_SECONDS) };
    redraws.wants_redraw = false;
    redraws.redraw_delay = None;
    redraws.is_wake_pending = false;
}

fn redraw_if_requested(redraws: Res<RedrawScheduler>, mut redraw: MessageWriter<RequestRedraw>) {
    // The tests and measurements count frames by this log line.
    trace!("frame");
    if redraws.wants_redraw {
        redraw.write(RequestRedraw);
    }
}
