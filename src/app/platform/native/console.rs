//! Closes the console that Windows opens when the program is started from its icon.
//!
//! The program is built as a console application because a shell does not wait for any other kind.
//! Otherwise the commands would lose their exit status and print over the next prompt.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console if no other process shares it. A shell's console is left open.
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
