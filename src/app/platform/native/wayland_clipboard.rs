//! The clipboard under Wayland. arboard needs a protocol that GNOME and Weston lack, and without it
//! silently copies to X11 instead. This uses the core protocol that every compositor has, over the
//! window's connection.

use bevy::{prelude::*, winit::DisplayHandleWrapper};
use smithay_clipboard::Clipboard;
use winit::{
    event_loop::OwnedDisplayHandle,
    raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
};

pub struct WaylandClipboard {
    pub clipboard: Clipboard,
    /// Fields are dropped in order, so this keeps the connection open until the clipboard has gone.
    _connection: OwnedDisplayHandle,
}

impl WaylandClipboard {
    /// Returns `None` under X11. It must be called at start-up, because Wayland lets a client copy
    /// only in response to a key press or click that the client has seen.
    pub fn open(world: &World) -> Option<Self> {
        let connection = world.get_resource::<DisplayHandleWrapper>()?.0.clone();
        let RawDisplayHandle::Wayland(handle) = connection.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: The pointer is winit's `wl_display`, which lives as long as `connection` does,
        // and that is kept beside the clipboard.
        #[expect(unsafe_code)]
        let clipboard = unsafe { Clipboard::new(handle.display.as_ptr()) };
        Some(Self { clipboard, _connection: connection })
    }
}
