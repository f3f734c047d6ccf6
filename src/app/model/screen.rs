//! The screen that the player is on, as a Bevy state for run conditions. It follows the [`Stage`], which holds
//! each screen's data, so nothing else may set it.

use bevy::{prelude::*, state::app::StatesPlugin};

use super::stage::{Activity, Stage};
use crate::app::frame::FrameSet;

pub fn plugin(app: &mut App) {
    app.add_plugins(StatesPlugin).init_state::<Screen>().add_systems(
        Update,
        follow_stage.run_if(resource_changed::<Stage>).in_set(FrameSet::DeriveTurn),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// A game, a review or an exercise.
    #[default]
    Board,
    Map,
    Defences,
    Maker,
    RunResult,
    Loading,
    Games,
    Record,
}

fn follow_stage(world: &mut World) {
    let screen = match world.resource::<Stage>().activity() {
        Activity::LocalGame | Activity::LiveGame | Activity::Review(_) | Activity::Exercise(_) => {
            Screen::Board
        }
        Activity::Map => Screen::Map,
        Activity::Defences => Screen::Defences,
        Activity::Maker => Screen::Maker,
        Activity::RunResult { .. } => Screen::RunResult,
        Activity::Loading(_) => Screen::Loading,
        Activity::Games => Screen::Games,
        Activity::Record { .. } => Screen::Record,
    };
    if *world.resource::<State<Screen>>() != screen {
        world.resource_mut::<NextState<Screen>>().set(screen);
        // Bevy would apply this in the next frame, and the rest of this one would draw the wrong screen.
        world.run_schedule(StateTransition);
    }
}
