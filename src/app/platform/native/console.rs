//! The console that Windows opens for a program started from its icon.
//!
//! The program stays a console one, because a shell does not wait for any other kind, and the
//! commands would lose their exit status and print over the next prompt.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if it was opened for this program alone. A shell's is left as it is.
#[expect(unsafe_code)]
pub fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: The length given is the buffer's, and the function writes no more than that.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if count == 1 {
        // SAFETY: It takes no arguments, and Rust's standard streams expect to have no console.
        unsafe { FreeConsole() };
    }
}
