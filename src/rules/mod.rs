//! The rules: cells, rule sets, boards, positions, games and their records.
//!
//! ```
//! use fleeting::rules::{Game, Side, Status};
//!
//! // X's third mark on row 1 is no win, because a1 goes first.
//! let game: Game = "a1 a2 b1 b2 a3 c3 c1".parse()?;
//! assert_eq!(game.status(), Status::Playing);
//!
//! let game: Game = "last-chance: a1 a2 b1 b2 a3 c3 c1".parse()?;
//! assert_eq!(game.status(), Status::Won(Side::X));
//! # Ok::<(), fleeting::rules::RecordError>(())
//! ```

mod board;
#[cfg(test)]
mod board_tests;
mod bounds;
mod by_side;
mod cell;
mod cell_kind;
mod game;
mod lines;
mod marks;
mod pasted;
mod position;
mod queue_position;
mod record;
mod result;
mod rule_set;
mod rules_error;
mod rules_error_text;
mod rules_name;
#[cfg(test)]
mod shape_tests;
mod special_cells;
#[cfg(test)]
pub(crate) mod special_tests;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;
mod timeline;
mod timers;

pub use board::Board;
pub(crate) use bounds::Bounds;
pub(crate) use by_side::BySide;
pub use cell::{Cell, CellSet, Side};
pub use cell_kind::CellKind;
pub use game::{DrawReason, Game, MoveError, Status};
pub(crate) use marks::Marks;
pub(crate) use pasted::{MoveNumber, PastedGame, RECORD_LIMIT, RecordLine};
pub use position::{Mark, Position};
pub(crate) use queue_position::QueuePosition;
pub use record::RecordError;
pub(crate) use record::{excerpt, spaced};
pub(crate) use result::{DrawnBy, GameResult, WonBy};
pub use rule_set::Rules;
pub use rules_error::RulesError;
pub(crate) use symmetry::Symmetry;
pub(crate) use timeline::Timeline;

/// Implements `Display` and `Error` for a type that has a `phrase` method. It displays the English
/// version of the message that players read.
macro_rules! error_from_phrase {
    ($error:ty) => {
        impl std::fmt::Display for $error {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(&crate::text::Language::English.translate(self.phrase()))
            }
        }

        impl std::error::Error for $error {}
    };
}
pub(crate) use error_from_phrase;
