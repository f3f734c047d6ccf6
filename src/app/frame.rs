//! The order of a frame, and whether another one follows.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::schedule::SingleThreadedExecutor, prelude::*, time::TimeSystems, window::RequestRedraw,
};

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            FrameSet::LayOut,
            FrameSet::RecordInput,
            FrameSet::ShowPanels,
            FrameSet::ApplyRequests,
            FrameSet::DeriveTurn,
            FrameSet::Reconcile,
            FrameSet::Animate,
            FrameSet::Present,
            FrameSet::RetrySaves,
            FrameSet::TellPlatform,
        )
            .chain(),
    )
    .add_message::<RequestRedraw>()
    .init_resource::<Clock>()
    .add_systems(First, tick.after(TimeSystems))
    .add_systems(Last, rest_or_redraw);
}

/// Keeps every schedule that has been added, the renderer's too, on the main thread. A board game's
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
    /// The window is shared out between the board and the panels.
    LayOut,
    /// Keys, the pointer, the platform and finished tasks make requests.
    RecordInput,
    /// The panels are drawn, and their buttons make requests.
    ShowPanels,
    /// The one system that changes the game, and saves it.
    ApplyRequests,
    /// `TurnState` is brought up to date.
    DeriveTurn,
    /// Entities and tasks are brought into line with the game.
    Reconcile,
    /// The board's effects run.
    Animate,
    /// Materials and labels follow the entities, sounds are chosen and news is announced.
    Present,
    /// Reads and writes that failed are tried again, and the player is told of any trouble with the saves.
    RetrySaves,
    /// The platform plays the sounds, and carries out commands such as copying a link or starting a server.
    TellPlatform,
}

/// Wakes the resting screen for one frame, from any thread. With no window it does nothing.
#[derive(Clone, Default)]
pub struct Alarm(pub Option<Arc<dyn Fn() + Send + Sync>>);

impl Alarm {
    pub fn ring(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

/// Time as animations see it: it stands still while the screen rests.
#[derive(Resource, Default)]
pub struct Clock {
    delta: f32,
    is_awake: bool,
    longest_rest: Option<Duration>,
    pub alarm: Alarm,
    /// Something is on its way that will end the rest. Tests, which have no alarm, go by this.
    pub expects_alarm: bool,
}

impl Clock {
    /// A slower frame than this slows an animation down and does not skip it.
    const LONGEST_STEP: f32 = 0.1;

    /// Seconds since the last frame. Whoever uses them is given another frame.
    pub fn step(&mut self) -> f32 {
        self.keep_awake();
        self.delta
    }

    pub fn keep_awake(&mut self) {
        self.is_awake = true;
    }

    pub fn expect_alarm(&mut self) {
        self.expects_alarm = true;
    }

    /// Asks for a frame after this long, if nothing else has called for one by then.
    pub fn rest_at_most(&mut self, duration: Duration) {
        self.longest_rest = Some(self.longest_rest.map_or(duration, |asked| asked.min(duration)));
    }

    pub fn longest_rest(&self) -> Option<Duration> {
        self.longest_rest
    }
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    clock.longest_rest = None;
    clock.expects_alarm = false;
    let was_awake = std::mem::take(&mut clock.is_awake);
    clock.delta = if was_awake { time.delta_secs().min(Clock::LONGEST_STEP) } else { 0.0 };
}

fn rest_or_redraw(clock: Res<Clock>, mut redraw: MessageWriter<RequestRedraw>) {
    // The tests and measurements count frames by this line.
    trace!("frame");
    if clock.is_awake {
        redraw.write(RequestRedraw);
    }
}
