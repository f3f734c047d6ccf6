//! The coach: explanations of moves, reviews of games, puzzles and lessons.

#[cfg(test)]
mod agreement_tests;
mod danger;
pub mod drill;
pub mod engine_request;
pub mod explanation;
pub mod grade;
pub mod hint;
pub mod insight;
#[cfg(test)]
mod lesson_tests;
pub mod lessons;
pub mod mistake;
pub mod puzzle_run;
#[cfg(test)]
mod puzzle_tests;
pub mod puzzles;
pub mod review;
pub mod reviewed_move;
pub mod strategy;
#[cfg(test)]
mod tests;
