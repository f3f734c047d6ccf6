//! The reasons that the coach can give for a move's value, and the sentence for each.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Cell, CellKind, CellSet, DrawReason, Side, spaced},
    text::{MessageId, Phrase, phrase},
};

/// One fact about a move. In these descriptions "the mover" made the move, and "the defender"
/// replies to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    WinsNow {
        line: CellSet,
    },
    EndsInDraw(DrawReason),
    /// The defender would otherwise have completed `line` on the cell that was played.
    MustBlock {
        line: CellSet,
    },
    /// As `MustBlock`, where ringing a bell would also have stopped the line.
    MayBlock {
        line: CellSet,
    },
    /// The move rings a bell, so the defender's mark on `departing` vanishes before it can complete `line`.
    BellParries {
        line: CellSet,
        departing: Cell,
    },
    /// Every reply but `target` lets the mover complete `line` there.
    Threatens {
        target: Cell,
        line: CellSet,
    },
    DoubleThreat {
        targets: [Cell; 2],
        lines: [CellSet; 2],
    },
    /// The defender's own mark fills `target` until the reply removes it, so it cannot be blocked.
    ThreatOnDeparting {
        target: Cell,
        line: CellSet,
    },
    /// `target` is the mover's home, so it cannot be blocked.
    ThreatOnHome {
        target: Cell,
        line: CellSet,
    },
    /// The mover wins at once after every reply but `bells` and, if `can_block`, `target`.
    ThreatUnlessRung {
        target: Cell,
        line: CellSet,
        bells: CellSet,
        can_block: bool,
    },
    /// `side` lacks only one cell of `line`, but playing there removes its mark on `departing`.
    FalseThreat {
        side: Side,
        line: CellSet,
        departing: Cell,
        /// Whether the mark would have lasted on a plain cell.
        is_on_sand: bool,
    },
    /// With best play, the loser's mark on `block` vanishes just before `winner` completes `line`
    /// on that cell.
    BlockVanishes {
        winner: Side,
        block: Cell,
        line: CellSet,
    },
    /// With best play `winner` completes `line`, and owes that to the `kind` of `cell`, which is on it.
    /// A mark outlasts its time in amber or on ice, a block sinks in sand, a lantern stands for a mark, or
    /// the last move is on a home.
    OwedToCell {
        winner: Side,
        kind: CellKind,
        cell: Cell,
        line: CellSet,
    },
    /// With best play `winner` rings `bell`, which makes the loser's mark on `block` vanish in time for `line`.
    BellClears {
        winner: Side,
        bell: Cell,
        block: Cell,
        line: CellSet,
    },
    /// The move is on a cell of this kind, whose rule bears on the marks.
    PlayedOn(CellKind),
    /// Both sides' moves up to the win. Each of the mover's moves makes a threat.
    ForcingRun {
        moves: Vec<Cell>,
    },
    /// The move makes no threat, yet every reply loses. `defence` holds out longest, and `answer`
    /// beats it.
    Quiet {
        defence: Cell,
        answer: Cell,
    },
    /// The defender can now complete `line` on `target`.
    AllowsWin {
        target: Cell,
        line: CellSet,
    },
    /// As `AllowsWin`, on the cell that this move's departing mark has just left.
    Uncovers {
        target: Cell,
        line: CellSet,
    },
    /// `reply` is the defender's fastest win. Any reason after this one is about that reply.
    Answered {
        reply: Cell,
    },
    /// Moves that all keep the draw, and that return to the position where they began.
    Loop {
        moves: Vec<Cell>,
    },
    /// Best play fills the board.
    FillsBoard,
    /// Only repetition or the ply limit keeps one side from winning.
    DrawnByRule,
    /// Neither side can force a win.
    HoldsDraw,
    /// Every move except those in `holding` is proved to lose. In most cases the defender replies
    /// on `start` and goes on to complete `line`.
    Danger {
        start: Cell,
        line: CellSet,
        holding: CellSet,
    },
    /// The mover now has `marks` marks on `line`, and they stay long enough for it to be completed.
    Builds {
        line: CellSet,
        marks: usize,
    },
    /// As `Builds`, where the defender's mark on `block` is in the way but vanishes in time.
    AwaitsBlock {
        line: CellSet,
        marks: usize,
        block: Cell,
    },
    /// As `Builds`, where the mover's mark on `leaving` vanishes too soon to count.
    Replaces {
        line: CellSet,
        marks: usize,
        leaving: Cell,
    },
    /// The move blocks `line`, on which the defender had `marks` marks that would have stayed long
    /// enough for it to be completed.
    Stops {
        line: CellSet,
        marks: usize,
    },
    /// The mover could still finish each of these lines through the cell.
    Opens {
        lines: Vec<CellSet>,
    },
    /// The mover cannot soon finish any line through the cell.
    Waits,
}

/// More cells than this are marked on the board, and not listed in a sentence.
const MAX_LISTED: usize = 4;

impl Reason {
    pub(super) fn names_special_cell(&self) -> bool {
        matches!(
            self,
            Self::BellParries { .. }
                | Self::ThreatOnHome { .. }
                | Self::ThreatUnlessRung { .. }
                | Self::FalseThreat { is_on_sand: true, .. }
                | Self::OwedToCell { .. }
                | Self::BellClears { .. }
        )
    }

    /// The sentence, for `mover`'s move on `cell`.
    pub fn phrase(&self, mover: Side, cell: Cell) -> Phrase {
        let about =
            |id| phrase(id).with("mover", mover).with("defender", !mover).with("cell", cell);
        let on_line = |id, line: &CellSet| about(id).with("line", line_name(*line));
        let won_by = |id, winner: Side| phrase(id).with("winner", winner).with("loser", !winner);
        match self {
            Self::WinsNow { line } => on_line(MessageId::WhyWinsNow, line),
            Self::EndsInDraw(reason) => reason.phrase(),
            Self::MustBlock { line } => on_line(MessageId::WhyMustBlock, line),
            Self::MayBlock { line } => on_line(MessageId::WhyMayBlock, line),
            Self::BellParries { line, departing } => {
                on_line(MessageId::WhyBellParries, line).with("departing", departing)
            }
            Self::Threatens { target, .. } => about(MessageId::WhyThreatens).with("target", target),
            Self::DoubleThreat { targets: [first, second], .. } => {
                about(MessageId::WhyDoubleThreat).with("first", first).with("second", second)
            }
            Self::ThreatOnDeparting { target, .. } => {
                about(MessageId::WhyThreatOnDeparting).with("target", target)
            }
            Self::ThreatOnHome { target, .. } => {
                about(MessageId::WhyThreatOnHome).with("target", target)
            }
            Self::ThreatUnlessRung { target, can_block, .. } => {
                let id =
                    if *can_block { MessageId::WhyBlockOrRing } else { MessageId::WhyMustRing };
                about(id).with("target", target)
            }
            Self::FalseThreat { side, line, departing, is_on_sand } => {
                let id = if *is_on_sand {
                    MessageId::WhyFalseThreatOnSand
                } else {
                    MessageId::WhyFalseThreat
                };
                on_line(id, line).with("side", side).with("departing", departing)
            }
            Self::OwedToCell { winner, kind, cell, .. } => {
                won_by(MessageId::WhyOwedToCell, *winner)
                    .with("kind", kind.name())
                    .with("cell", cell)
            }
            Self::BellClears { winner, bell, block, .. } => {
                won_by(MessageId::WhyBellClears, *winner).with("bell", bell).with("block", block)
            }
            Self::PlayedOn(kind) => kind.rule(),
            Self::BlockVanishes { winner, block, line } => {
                on_line(MessageId::WhyBlockVanishes, line)
                    .with("winner", winner)
                    .with("loser", !*winner)
                    .with("block", block)
            }
            Self::ForcingRun { moves } => {
                let own: Vec<Cell> = moves.iter().copied().step_by(2).collect();
                let (threats, last) = own.split_at(own.len().saturating_sub(1));
                about(MessageId::WhyForcingRun)
                    .list("threats", threats.iter().map(Phrase::verbatim))
                    .with("last", spaced(last.to_vec()))
            }
            Self::Quiet { defence, answer } => {
                about(MessageId::WhyQuiet).with("defence", defence).with("answer", answer)
            }
            Self::AllowsWin { target, line } => {
                on_line(MessageId::WhyAllowsWin, line).with("target", target)
            }
            Self::Uncovers { target, line } => {
                on_line(MessageId::WhyUncovers, line).with("target", target)
            }
            Self::Answered { reply } => about(MessageId::WhyAnswered).with("reply", reply),
            Self::Loop { moves } => about(MessageId::WhyLoop).count("count", moves.len() / 2),
            Self::FillsBoard => phrase(MessageId::WhyFillsBoard),
            Self::DrawnByRule => phrase(MessageId::WhyDrawnByRule),
            Self::HoldsDraw => phrase(MessageId::WhyHoldsDraw),
            Self::Danger { start, line, holding } => {
                let id = if holding.len() > MAX_LISTED {
                    MessageId::WhyDangerMany
                } else {
                    MessageId::WhyDanger
                };
                on_line(id, line)
                    .with("start", start)
                    .list("cells", holding.iter().map(Phrase::verbatim))
            }
            Self::Builds { line, marks } => {
                on_line(MessageId::WhyBuilds, line).count("marks", *marks)
            }
            Self::AwaitsBlock { line, marks, block } => {
                on_line(MessageId::WhyAwaitsBlock, line).count("marks", *marks).with("block", block)
            }
            Self::Replaces { line, marks, leaving } => on_line(MessageId::WhyReplaces, line)
                .count("marks", *marks)
                .with("leaving", leaving),
            Self::Stops { line, marks } => {
                on_line(MessageId::WhyStops, line).count("marks", *marks)
            }
            Self::Opens { lines } => about(MessageId::WhyOpens).count("count", lines.len()),
            Self::Waits => about(MessageId::WhyWaits),
        }
    }
}

/// A line's cells from left to right, joined by dashes. A long line is named by its ends.
pub fn line_name(line: CellSet) -> String {
    let mut cells: Vec<Cell> = line.iter().collect();
    cells.sort_by_key(|cell| cell.column());
    if cells.len() > 3 {
        cells.drain(1..cells.len() - 1);
    }
    spaced(cells).replace(' ', "–")
}
