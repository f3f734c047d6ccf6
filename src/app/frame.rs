//! The order of a frame, and whether another one follows.

use bevy::{prelude::*, window::RequestRedraw};

pub fn plugin(app: &mut App) {
    use Step::*;
    app.configure_sets(
        Update,
        (Gather, ShowPanels, Apply, Derive, Follow, Animate, Present, Save).chain(),
    )
    .add_message::<RequestRedraw>()
    .init_resource::<Clock>()
    .add_systems(First, tick.after(bevy::time::TimeSystems))
    .add_systems(Last, rest_or_redraw);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Keys, the platform and finished tasks make requests.
    Gather,
    /// The panels and the board's pointer make requests.
    ShowPanels,
    /// The one system that changes the game.
    Apply,
    /// `TurnState` is brought up to date.
    Derive,
    /// Entities and tasks follow the game.
    Follow,
    Animate,
    /// The board is painted, sounds are chosen and news is announced.
    Present,
    /// Saves are written, and the platform is told what it needs.
    Save,
}

/// Time as animations see it: it stands still while the screen rests.
#[derive(Resource, Default)]
pub struct Clock {
    delta: f32,
    is_awake: bool,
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
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    let was_awake = std::mem::take(&mut clock.is_awake);
    clock.delta = if was_awake { time.delta_secs().min(Clock::LONGEST_STEP) } else { 0.0 };
    super::job::begin_frame();
}

fn rest_or_redraw(clock: Res<Clock>, mut redraw: MessageWriter<RequestRedraw>) {
    trace!("frame");
    if clock.is_awake {
        redraw.write(RequestRedraw);
    }
}
