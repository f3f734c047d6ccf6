//! The coach: explanations of moves, reviews of games, puzzles and lessons.

pub mod drill;
pub mod engine_request;
pub mod explanation;
pub mod grade;
pub mod hint;
pub mod insight;
pub mod lessons;
pub mod puzzles;
pub mod review;
pub mod strategy;
#[cfg(test)]
mod tests;
