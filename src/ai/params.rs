//! The searches' depths, budgets, margins and move-ordering bonuses. Changing one can change the move
//! that a seed gives.

use super::score::Score;

/// The values that the engine uses. This is a `const`, so each use compiles to a plain number.
pub const PARAMS: SearchParams = SearchParams {
    casual_depth: 3,
    club_depth: 4,
    veteran_depth: 8,
    expert_depth: 10,

    casual: Strength { hasty_percent: 32, proof_plies: 1, nodes: 1_000 },
    club: Strength { hasty_percent: 14, proof_plies: 1, nodes: 4_000 },
    veteran: Strength { hasty_percent: 5, proof_plies: 3, nodes: 20_000 },
    expert: Strength { hasty_percent: 0, proof_plies: 5, nodes: 50_000 },
    master: Strength { hasty_percent: 0, proof_plies: 7, nodes: 400_000 },

    analysis_proof_plies: 7,
    analysis_proof_nodes: 180_000,
    analysis_search_nodes: 70_000,
    hint_check: Check { suggestion_nodes: 150_000, rival_nodes: 60_000 },
    review_check: Check { suggestion_nodes: 800_000, rival_nodes: 200_000 },
    comparison_nodes: 25_000,
    opening_quick_search_nodes: 3_000,
    nodes_between_pauses: 256,

    fixed_depth_table_entries_on_3x3: 1 << 9,
    fixed_depth_table_entries: 1 << 15,
    nodes_per_table_entry: 4,
    min_table_entries: 1 << 10,
    max_table_entries: 1 << 18,

    history_cap: (1 << 20) - 1,
    history_neutral: 1 << 12,
    history_noise: 256,
    history_bonus_scale: 16,
    history_max_bonus: 1 << 11,

    max_depth: 40,
    quiescence_depth: 4,
    reverse_futility_depth: 3,
    reverse_futility_margin: 60,
    late_move_pruning_base: 8,
    late_move_pruning_base_in_null_window: 4,
    late_move_reduction_quarters: 3,
    root_reduction_by_one: ReductionThreshold { depth: 3, moves_tried: 3 },
    root_reduction_by_two: ReductionThreshold { depth: 6, moves_tried: 9 },
    ordering_move_2_lacks_2: OrderingBonus { mover: 3200, waiting: 1000 },
    ordering_move_3_lacks_3: OrderingBonus { mover: 384, waiting: 320 },
    ordering_move_4_lacks_3: OrderingBonus { mover: 192, waiting: 192 },
    ordering_move_5_lacks_4: OrderingBonus { mover: 128, waiting: 128 },

    proof_overrun_factor: 2,
    proof_growth_per_ply: 3,
    proof_max_plies_for_sizing: 10,
    proof_min_plies_to_store: 5,
    proof_ordering_two_moves: 32,
    proof_ordering_three_moves: 6,
    proof_ordering_four_moves: 1,
    proof_ordering_counter_threat: 100,
};

/// The search constants, grouped by what uses them. Depths are in plies.
pub struct SearchParams {
    // The opponents on the solved boards. The share of hasty moves comes from their `Strength`.
    pub casual_depth: u8,
    pub club_depth: u8,
    pub veteran_depth: u8,
    pub expert_depth: u8,

    // The opponents on the larger boards. `workshop ladder` measures the steps between them.
    pub casual: Strength,
    pub club: Strength,
    pub veteran: Strength,
    pub expert: Strength,
    pub master: Strength,

    // Analysis and dealt openings, on the larger boards.
    /// An analysis finds every forced result within this many plies, however many nodes it takes.
    pub analysis_proof_plies: u8,
    /// The prover then goes deeper until it has searched this many nodes.
    pub analysis_proof_nodes: u32,
    /// The budget for the suggested move and the estimate, when nothing was proved.
    pub analysis_search_nodes: u32,
    /// Every suggestion gets this check.
    pub hint_check: Check,
    /// A review makes this longer check before it calls a move a mistake.
    pub review_check: Check,
    /// The budget for weighing one move against the suggested move.
    pub comparison_nodes: u32,
    /// A search of this size rejects most random openings.
    pub opening_quick_search_nodes: u32,
    /// This comes to some tens of microseconds of work.
    pub nodes_between_pauses: u32,

    // Transposition tables. An entry takes 24 bytes.
    /// This is 12 KiB. On 3×3, clearing a larger table would cost more time than it saves.
    pub fixed_depth_table_entries_on_3x3: u32,
    /// This is 768 KiB.
    pub fixed_depth_table_entries: u32,
    /// The prover and the selective search size their tables by their node budgets. Most nodes
    /// are leaves, which store no entry.
    pub nodes_per_table_entry: u32,
    pub min_table_entries: u32,
    /// This is 6 MiB.
    pub max_table_entries: u32,

    // The history heuristic.
    /// The highest history score in the fixed-depth search. It must be one below a power of two,
    /// because the move ordering uses the bits above it.
    pub history_cap: u32,
    /// In the selective search, history scores start near this and stay between 0 and twice this.
    pub history_neutral: u32,
    /// Each starting score gets a random number below this added to it.
    pub history_noise: usize,
    /// A cutoff earns a bonus of this times the square of the depth.
    pub history_bonus_scale: u32,
    pub history_max_bonus: u32,

    // The selective search.
    /// Iterative deepening stops here even if there are nodes left.
    pub max_depth: i8,
    /// How many threats in a row the quiescence search follows.
    pub quiescence_depth: i8,
    /// Reverse futility pruning applies at this depth and below.
    pub reverse_futility_depth: i8,
    /// A node is pruned if its static evaluation beats beta by this much for each ply of depth.
    pub reverse_futility_margin: Score,
    /// How many moves a node tries at depth 1. Deeper nodes try (depth - 1)² more.
    pub late_move_pruning_base: usize,
    pub late_move_pruning_base_in_null_window: usize,
    /// A late move is reduced by this many quarters of log₂(depth + 1) × log₂(moves tried + 1).
    pub late_move_reduction_quarters: u32,
    pub root_reduction_by_one: ReductionThreshold,
    pub root_reduction_by_two: ReductionThreshold,
    /// The bonus for a line that is unblocked on a side's second move from now and lacks at most
    /// two marks. The next three are named in the same way.
    pub ordering_move_2_lacks_2: OrderingBonus,
    pub ordering_move_3_lacks_3: OrderingBonus,
    pub ordering_move_4_lacks_3: OrderingBonus,
    pub ordering_move_5_lacks_4: OrderingBonus,

    // The prover.
    /// An iteration that has proved something may use this many times the budget in order to finish.
    pub proof_overrun_factor: u32,
    /// Roughly how many times more nodes a proof needs for each extra ply. It only sizes the table.
    pub proof_growth_per_ply: u32,
    /// Longer proofs get the same size of table as a proof of this length.
    pub proof_max_plies_for_sizing: u8,
    /// Shorter proofs are quicker to repeat than to look up.
    pub proof_min_plies_to_store: u8,
    /// The ordering bonus for each cell of a line that the attacker could finish in two moves.
    pub proof_ordering_two_moves: u32,
    pub proof_ordering_three_moves: u32,
    pub proof_ordering_four_moves: u32,
    /// The ordering bonus for a defence that makes a threat, which costs the attacker a move.
    pub proof_ordering_counter_threat: u32,
}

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
