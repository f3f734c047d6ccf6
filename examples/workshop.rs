//! Runs the engine's development tools.
//!
//!     cargo run --release --no-default-features --features workshop --example workshop

fn main() {
    fleeting::run_workshop();
}
