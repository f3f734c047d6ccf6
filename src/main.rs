//! The `fleeting` program, which opens the game's window or runs a command.

fn main() -> std::process::ExitCode {
    fleeting::run()
}
