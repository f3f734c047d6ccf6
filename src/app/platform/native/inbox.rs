//! Lets another thread change the app. It sends a function, which the next frame runs.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::{
    ecs::world::CommandQueue,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use winit::event_loop::EventLoopProxy;

use crate::app::frame::FrameSet;

pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_resource(Inbox { commands: Arc::default(), event_loop })
        .add_systems(Update, run_commands.in_set(FrameSet::RecordInput));
}

#[derive(Resource, Clone)]
pub struct Inbox {
    commands: Arc<Mutex<CommandQueue>>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Inbox {
    /// Wakes the app for a frame that runs `command`.
    pub fn send(&self, command: impl FnOnce(&mut World) + Send + 'static) {
        self.commands.lock().unwrap_or_else(PoisonError::into_inner).push(command);
        // This fails only after the window has closed, when there is nothing left to wake.
        let _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn run_commands(inbox: Res<Inbox>, mut commands: Commands) {
    commands.append(&mut inbox.commands.lock().unwrap_or_else(PoisonError::into_inner));
}
