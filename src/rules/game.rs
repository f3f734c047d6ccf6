//! A game: its moves, its positions and its status, including draws by repetition and by the ply
//! limit.

use serde::{Deserialize, Serialize};
use serde_with::SerializeDisplay;

use super::{Cell, CellKind, CellSet, Position, Rules, Side, error_from_phrase};
use crate::text::{MessageId, Phrase, phrase};

/// Why a game was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DrawReason {
    /// The side to move has no cell to play.
    Full,
    /// The same position occurred for the third time.
    Repetition,
    /// [`Game::PLY_LIMIT`] plies were played.
    Limit,
}

impl DrawReason {
    pub(crate) const ALL: [Self; 3] = [Self::Full, Self::Repetition, Self::Limit];

    /// The reason's name in saves, in the live protocol and in the commands' JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Repetition => "repetition",
            Self::Limit => "limit",
        }
    }

    pub(crate) fn phrase(self) -> Phrase {
        phrase(match self {
            Self::Full => MessageId::DrawFull,
            Self::Repetition => MessageId::DrawRepetition,
            Self::Limit => MessageId::DrawLimit,
        })
    }
}

/// Whether a game goes on, and how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Someone is to move.
    Playing,
    /// This side made a line.
    Won(Side),
    /// Nobody won.
    Drawn(DrawReason),
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// The board has no such cell.
    OffBoard,
    /// The cell holds this side's mark.
    Taken(Side),
    /// The cell holds this side's oldest mark, which vanishes only after the move has been made.
    NotYetGone(Side),
    /// The cell holds a lantern.
    Lantern,
    /// The cell is a home of this side, which is not the mover.
    Home(Side),
}

impl MoveError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            Self::GameOver => phrase(MessageId::ErrorGameOver),
            Self::OffBoard => phrase(MessageId::ErrorOffBoard),
            Self::Taken(side) => phrase(MessageId::ErrorTaken).with("side", side),
            Self::NotYetGone(side) => phrase(MessageId::ErrorNotYetGone).with("side", side),
            Self::Lantern => phrase(MessageId::ErrorLantern),
            Self::Home(side) => phrase(MessageId::ErrorHome).with("side", side),
        }
    }
}
error_from_phrase!(MoveError);

/// A legal game. It prints as its record and parses from one.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay)]
pub struct Game {
    moves: Vec<Cell>,
    /// The start, and the position after each move.
    positions: Vec<Position>,
    status: Status,
}

impl Game {
    /// A game still going after this many plies is drawn.
    pub const PLY_LIMIT: usize = 100;

    /// A game is drawn when a position occurs this many times.
    const REPETITION_LIMIT: usize = 3;

    /// A game with no moves.
    pub fn new(rules: Rules) -> Self {
        Self::starting_at(Position::new(rules))
    }

    /// A game that starts from an unfinished position, for use in searches. Its record is not
    /// valid, because the moves that led to the position are missing.
    pub(crate) fn starting_at(position: Position) -> Self {
        Self { moves: Vec::new(), positions: vec![position], status: Status::Playing }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// How many moves have been played by both sides together.
    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    pub(crate) fn plies_left(&self) -> usize {
        Self::PLY_LIMIT - self.plies()
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        &self.positions[self.plies()]
    }

    /// Whether the game goes on, and how it ended.
    pub fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// Whose turn it is, or `None` once the game has ended.
    pub fn to_move(&self) -> Option<Side> {
        if self.is_over() { None } else { Some(self.position().to_move()) }
    }

    /// The cells that can be played.
    pub fn legal_moves(&self) -> CellSet {
        if self.is_over() { CellSet::EMPTY } else { self.position().moves() }
    }

    /// How many times `position` has occurred in this game.
    pub(crate) fn occurrences(&self, position: &Position) -> usize {
        self.positions.iter().filter(|earlier| *earlier == position).count()
    }

    /// The positions that have occurred twice. Reaching one of them again draws the game.
    pub(crate) fn repeated_positions(&self) -> Vec<Position> {
        let earlier = |ply: usize| &self.positions[..ply];
        let repeats = (0..=self.plies()).filter(|&ply| earlier(ply).contains(&self.positions[ply]));
        repeats.map(|ply| self.positions[ply]).collect()
    }

    pub(crate) fn check(&self, cell: Cell) -> Result<(), MoveError> {
        if self.is_over() {
            return Err(MoveError::GameOver);
        }
        if !self.rules().cells().contains(cell) {
            return Err(MoveError::OffBoard);
        }
        let (kind, waiter) = (self.rules().kind_of(cell), !self.position().to_move());
        match self.position().mark_at(cell) {
            _ if kind == Some(CellKind::Lantern) => Err(MoveError::Lantern),
            _ if kind == Some(CellKind::home_of(waiter)) => Err(MoveError::Home(waiter)),
            None => Ok(()),
            Some(mark) if mark.countdown == Some(1) => Err(MoveError::NotYetGone(mark.side)),
            Some(mark) => Err(MoveError::Taken(mark.side)),
        }
    }

    /// Plays a move. A refused one changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        self.check(cell)?;
        let position = self.position().after(cell);
        self.moves.push(cell);
        self.positions.push(position);
        self.status = if let Some(side) = position.winner() {
            Status::Won(side)
        } else if position.moves().is_empty() {
            Status::Drawn(DrawReason::Full)
        } else if self.occurrences(&position) == Self::REPETITION_LIMIT {
            Status::Drawn(DrawReason::Repetition)
        } else if self.plies_left() == 0 {
            Status::Drawn(DrawReason::Limit)
        } else {
            Status::Playing
        };
        Ok(())
    }

    /// This game continued by `moves`, up to the first that is refused.
    pub(crate) fn followed_by(&self, moves: impl IntoIterator<Item = Cell>) -> Self {
        let mut game = self.clone();
        for cell in moves {
            if game.play(cell).is_err() {
                break;
            }
        }
        game
    }

    /// Whether this game is `earlier` followed by zero or more moves.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.rules() == earlier.rules() && self.moves.starts_with(&earlier.moves)
    }

    /// The game after its first `plies` moves, or the whole game if it is shorter than that.
    pub fn truncated(&self, plies: usize) -> Self {
        if plies >= self.plies() {
            return self.clone();
        }
        Self {
            moves: self.moves[..plies].to_vec(),
            positions: self.positions[..=plies].to_vec(),
            status: Status::Playing,
        }
    }

    /// The cells of the marks that were removed by the move made after `ply` plies.
    pub(crate) fn vanished_at(&self, ply: usize) -> CellSet {
        self.positions[ply + 1].empty_cells() - self.positions[ply].empty_cells()
    }

    /// The cell of the last move, if it is a bell.
    pub(crate) fn last_rung_bell(&self) -> Option<Cell> {
        self.moves
            .last()
            .copied()
            .filter(|&cell| self.rules().kind_of(cell) == Some(CellKind::Bell))
    }

    /// The cells of the marks that the last move removed. Ice, sand and bells can make that several.
    pub(crate) fn last_vanished(&self) -> CellSet {
        self.plies().checked_sub(1).map_or(CellSet::EMPTY, |ply| self.vanished_at(ply))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}
