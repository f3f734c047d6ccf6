//! What there is to point out about the position on the board. The scene, the cards and the
//! announcer all need this, so it is worked out in one place.

use bevy::prelude::*;

use super::{
    coach::Coach,
    exercise::{HintStep, Phase},
    live::LiveGame,
    preferences::Preferences,
    saves::Saves,
    stage::Stage,
    turn::TurnState,
    warning::DrawWarning,
};
use crate::{
    app::frame::FrameSet,
    coach::explanation::line_broken_by,
    rules::{Cell, CellKind, CellSet, Game, Side},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardNotes>().add_systems(
        Update,
        (derive_notes.run_if(resource_changed::<Stage>), derive_tips).in_set(FrameSet::DeriveTurn),
    );
}

#[derive(Resource, Default)]
pub struct BoardNotes {
    pub draw_warning: Option<DrawWarning>,
    /// The lines that broke on the last move and on the one before it, in that order.
    pub broken_lines: Vec<BrokenLine>,
    /// The cell of the mark at which the tip about the countdown points, while that tip is shown.
    pub countdown_tip: Option<Cell>,
    /// A special cell of a kind that the player has not seen before, while its tip is shown.
    pub unseen_kind: Option<(Cell, CellKind)>,
    /// A hint, a review or an explanation is on the screen. Those name cells and draw on them.
    pub is_coached: bool,
}

/// A line that a move would have completed, if the same move had not removed one of its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BrokenLine {
    pub side: Side,
    pub line: CellSet,
    pub vanished: Cell,
    /// The length of the game after that move.
    pub plies: usize,
}

impl BrokenLine {
    fn by_last_move_of(game: &Game) -> Option<Self> {
        let (line, vanished) = line_broken_by(game)?;
        let side = !game.position().to_move();
        // A move that breaks one line can still win on another.
        let has_won = game.position().winner().is_some();
        (!has_won).then_some(Self { side, line, vanished, plies: game.plies() })
    }
}

/// The first special cell whose kind has yet to be explained. Its tip waits while the card has news.
pub(super) fn unseen_kind(stage: &Stage, saves: &Saves) -> Option<(Cell, CellKind)> {
    let mut special_cells = stage.on_board()?.game().rules().special_cells();
    let unseen = special_cells.find(|(_, kind)| !saves.progress().seen_kinds.contains(kind))?;
    let has_ended = match stage.exercise() {
        Some(exercise) => exercise.phase == Phase::Solved || stage.result().is_some(),
        None => stage.result().is_some() && stage.review().is_none(),
    };
    let is_quiet = stage.demo().is_none() && stage.live_game().is_none_or(LiveGame::is_quiet);
    (is_quiet && !has_ended).then_some(unseen)
}

/// The tip is due the first time that a player at this screen is about to lose a mark. It waits
/// while hints are on, because the coach needs the same room, and while a live game's card or a
/// special cell's tip does.
pub(super) fn countdown_tip(
    stage: &Stage,
    preferences: &Preferences,
    saves: &Saves,
) -> Option<Cell> {
    let TurnState::Person(side) = TurnState::of(stage) else { return None };
    let shows_countdown = stage.is_real_game() && !stage.hides_age(preferences);
    let has_room = !stage.shows_hints(preferences)
        && stage.live_game().is_none_or(LiveGame::is_quiet)
        && unseen_kind(stage, saves).is_none();
    if saves.progress().has_seen_countdown_tip || !shows_countdown || !has_room {
        return None;
    }
    stage.displayed_game().position().departing(side)
}

fn derive_notes(stage: Res<Stage>, mut notes: ResMut<BoardNotes>) {
    let game = stage.displayed_game();
    let one_move_ago = game.truncated(game.plies().saturating_sub(1));
    notes.draw_warning = DrawWarning::of(&stage);
    notes.broken_lines =
        [game, &one_move_ago].into_iter().filter_map(BrokenLine::by_last_move_of).collect();
}

fn derive_tips(
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    saves: Res<Saves>,
    coach: Res<Coach>,
    mut notes: ResMut<BoardNotes>,
) {
    notes.countdown_tip = countdown_tip(&stage, &preferences, &saves);
    notes.unseen_kind = unseen_kind(&stage, &saves);
    let explains_exercise = stage.exercise().is_some_and(|exercise| {
        exercise.hint != HintStep::Hidden || matches!(exercise.phase, Phase::Wrong(_))
    });
    notes.is_coached = explains_exercise
        || coach.gives_hints()
        || stage.review().is_some()
        || stage.show_me().is_some();
}
