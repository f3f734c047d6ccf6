//! The coach: why a move wins, what a game turned on, puzzles and lessons.

pub mod drill;
pub mod engine_request;
pub mod grade;
pub mod insight;
pub mod lessons;
pub mod puzzles;
pub mod review;
pub mod strategy;
#[cfg(test)]
mod tests;
pub mod why;
