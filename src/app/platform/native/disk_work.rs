//! Runs work that waits for the disk on a thread, so that no frame does. The saves have a thread of their own.

use std::thread::{self, JoinHandle};

use bevy::prelude::*;

use super::inbox::Inbox;
use crate::app::model::Request;

pub fn plugin(app: &mut App) {
    let inbox = app.world().resource::<Inbox>().clone();
    app.insert_resource(DiskWork { threads: Vec::new(), inbox });
}

#[derive(Resource)]
pub struct DiskWork {
    threads: Vec<JoinHandle<()>>,
    inbox: Inbox,
}

impl DiskWork {
    /// Runs `work` on a thread, and then, in a frame, the function that it returns.
    pub fn start<F: FnOnce(&mut World) + Send + 'static>(
        &mut self,
        work: impl FnOnce() -> F + Send + 'static,
    ) {
        let inbox = self.inbox.clone();
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || inbox.send(work())));
    }

    /// Runs `work` on a thread, and then sends the request that it returns.
    pub fn start_request<R: Into<Request>>(&mut self, work: impl FnOnce() -> R + Send + 'static) {
        self.start(|| {
            let request = work().into();
            |world: &mut World| _ = world.write_message(request)
        });
    }
}

/// Closing the window finishes an export that is being written.
impl Drop for DiskWork {
    fn drop(&mut self) {
        self.threads.drain(..).for_each(|thread| _ = thread.join());
    }
}
