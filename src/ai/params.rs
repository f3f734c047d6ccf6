//! The searches' depths, budgets, margins and move-ordering bonuses. Changing one can change the move
//! that a seed gives. Depths are in plies.

use super::score::Score;

// The opponents on the solved boards. The share of hasty moves comes from their `Strength`.
pub const CASUAL_DEPTH: u8 = 3;
pub const CLUB_DEPTH: u8 = 4;
pub const VETERAN_DEPTH: u8 = 8;
pub const EXPERT_DEPTH: u8 = 10;

// The opponents on the larger boards. `workshop ladder` measures the steps between them.
pub const CASUAL: Strength = Strength { hasty_percent: 32, proof_plies: 1, nodes: 1_000 };
pub const CLUB: Strength = Strength { hasty_percent: 14, proof_plies: 1, nodes: 4_000 };
pub const VETERAN: Strength = Strength { hasty_percent: 5, proof_plies: 3, nodes: 20_000 };
pub const EXPERT: Strength = Strength { hasty_percent: 0, proof_plies: 5, nodes: 50_000 };
pub const MASTER: Strength = Strength { hasty_percent: 0, proof_plies: 7, nodes: 400_000 };

// Analysis and dealt openings, on the larger boards.
/// An analysis finds every forced result within this many plies, however many nodes it takes.
pub const ANALYSIS_PROOF_PLIES: u8 = 7;
/// The prover then goes deeper until it has searched this many nodes.
pub const ANALYSIS_PROOF_NODES: u32 = 180_000;
/// The budget for the suggested move and the estimate, when nothing was proved.
pub const ANALYSIS_SEARCH_NODES: u32 = 70_000;
/// Every suggestion gets this check before it is shown.
pub const QUICK_CHECK: Check = Check { suggestion_nodes: 150_000, rival_nodes: 60_000 };
/// A hint gets this check while the player thinks, and a review makes it before it faults a move.
pub const LONG_CHECK: Check = Check { suggestion_nodes: 800_000, rival_nodes: 200_000 };
/// The budget for weighing one move against the suggested move.
pub const COMPARISON_NODES: u32 = 25_000;
/// A search of this size rejects most random openings.
pub const OPENING_QUICK_SEARCH_NODES: u32 = 3_000;
/// This comes to some tens of microseconds of work.
pub const NODES_BETWEEN_PAUSES: u32 = 256;
/// The same for the solvers.
pub const POSITIONS_BETWEEN_PAUSES: usize = 1024;
/// The general solver pauses after this many rows of its table.
pub const ROWS_BETWEEN_PAUSES: usize = 64;

// Transposition tables. An entry takes 56 bytes in the fixed-depth search, and 24 elsewhere.
/// This is 28 KiB. On 3×3, clearing a larger table would cost more time than it saves.
pub const FIXED_DEPTH_TABLE_ENTRIES_ON_3X3: u32 = 1 << 9;
/// This is 896 KiB.
pub const FIXED_DEPTH_TABLE_ENTRIES: u32 = 1 << 14;
/// The prover and the selective search size their tables by their node budgets. Most nodes
/// are leaves, which store no entry.
pub const NODES_PER_TABLE_ENTRY: u32 = 4;
pub const MIN_TABLE_ENTRIES: u32 = 1 << 10;
/// This is 6 MiB.
pub const MAX_TABLE_ENTRIES: u32 = 1 << 18;

// The history heuristic.
/// The highest history score in the fixed-depth search. It must be one below a power of two,
/// because the move ordering uses the bits above it.
pub const HISTORY_CAP: u32 = (1 << 20) - 1;
/// In the selective search, history scores start near this and stay between 0 and twice this.
pub const HISTORY_NEUTRAL: u32 = 1 << 12;
/// Each starting score gets a random number below this added to it.
pub const HISTORY_NOISE: usize = 256;
/// A cutoff earns a bonus of this times the square of the depth.
pub const HISTORY_BONUS_SCALE: u32 = 16;
pub const HISTORY_MAX_BONUS: u32 = 1 << 11;

// The selective search.
/// Iterative deepening stops here even if there are nodes left.
pub const MAX_DEPTH: i8 = 40;
/// How many threats in a row the quiescence search follows.
pub const QUIESCENCE_DEPTH: i8 = 4;
/// Reverse futility pruning applies at this depth and below.
pub const REVERSE_FUTILITY_DEPTH: i8 = 3;
/// A node is pruned if its static evaluation beats beta by this much for each ply of depth.
pub const REVERSE_FUTILITY_MARGIN: Score = 60;
/// How many moves a node tries at depth 1. Deeper nodes try (depth - 1)² more.
pub const LATE_MOVE_PRUNING_BASE: usize = 8;
pub const LATE_MOVE_PRUNING_BASE_IN_NULL_WINDOW: usize = 4;
/// A late move is reduced by this many quarters of log₂(depth + 1) × log₂(moves tried + 1).
pub const LATE_MOVE_REDUCTION_QUARTERS: u32 = 3;
pub const ROOT_REDUCTION_BY_ONE: ReductionThreshold =
    ReductionThreshold { depth: 3, moves_tried: 3 };
pub const ROOT_REDUCTION_BY_TWO: ReductionThreshold =
    ReductionThreshold { depth: 6, moves_tried: 9 };
/// The bonus for a line that is unblocked on a side's second move from now and lacks at most
/// two marks. The next three are named in the same way.
pub const ORDERING_MOVE_2_LACKS_2: OrderingBonus = OrderingBonus { mover: 3200, waiting: 1000 };
pub const ORDERING_MOVE_3_LACKS_3: OrderingBonus = OrderingBonus { mover: 384, waiting: 320 };
pub const ORDERING_MOVE_4_LACKS_3: OrderingBonus = OrderingBonus { mover: 192, waiting: 192 };
pub const ORDERING_MOVE_5_LACKS_4: OrderingBonus = OrderingBonus { mover: 128, waiting: 128 };

// The prover.
/// An iteration that has proved something may use this many times the budget in order to finish.
pub const PROOF_OVERRUN_FACTOR: u32 = 2;
/// Roughly how many times more nodes a proof needs for each extra ply. It only sizes the table.
pub const PROOF_GROWTH_PER_PLY: u32 = 3;
/// Longer proofs get the same size of table as a proof of this length.
pub const PROOF_MAX_PLIES_FOR_SIZING: u8 = 10;
/// Shorter proofs are quicker to repeat than to look up.
pub const PROOF_MIN_PLIES_TO_STORE: u8 = 5;
/// The ordering bonus for each cell of a line that the attacker could finish in two moves.
pub const PROOF_ORDERING_TWO_MOVES: u32 = 32;
pub const PROOF_ORDERING_THREE_MOVES: u32 = 6;
pub const PROOF_ORDERING_FOUR_MOVES: u32 = 1;
/// The ordering bonus for a defence that makes a threat, which costs the attacker a move.
pub const PROOF_ORDERING_COUNTER_THREAT: u32 = 100;

/// How much work an opponent does for a move on the larger boards.
#[derive(Clone, Copy)]
pub struct Strength {
    /// This share of the moves is made without a search, as Novice would make them. Such a move
    /// looks natural, but takes no account of the reply or of the marks that are about to vanish.
    /// On a solved board, a hasty move is searched, but one ply less deeply.
    pub hasty_percent: usize,
    /// The prover first looks for a forced win within this many plies.
    pub proof_plies: u8,
    /// If there is none, the selective search gets this many nodes.
    pub nodes: u32,
}

/// How hard the prover tries to refute a move before that move is suggested.
#[derive(Clone, Copy)]
pub struct Check {
    pub suggestion_nodes: u32,
    /// If the suggestion is refuted, each of the other moves is checked with this many nodes.
    pub rival_nodes: u32,
}

/// A root move is reduced once both of these numbers have been reached.
pub struct ReductionThreshold {
    pub depth: i8,
    pub moves_tried: usize,
}

/// What a line adds to the priority of each of its cells, by which side could finish it.
pub struct OrderingBonus {
    pub mover: u32,
    pub waiting: u32,
}
