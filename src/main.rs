//! The game's window, and its command line.

fn main() -> std::process::ExitCode {
    fleeting::run()
}
