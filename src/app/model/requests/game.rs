//! Requests that start, pause and resign a game.

use super::{
    context::RequestContext,
    live::{self, LiveRequest},
    settings::SettingChange,
};
use crate::{
    ai::Opponent,
    app::model::{
        interface::Dialog,
        review_state::ReviewState,
        setup::Setup,
        stage::{Activity, OnBoard},
    },
    play::{Beginning, Challenge, Lineup, Seat, Session},
    rules::{GameResult, Rules, Side},
    store::Pairing,
    text::MessageId,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameRequest {
    /// Starts a game with the same players and rules. If the last game was finished, the players
    /// swap sides, unless the player has yet to win against the computer.
    New,
    Start(Rules, Lineup),
    /// Like `Start`, with a choice between the empty board and a dealt opening.
    StartFrom(Beginning, Rules, Lineup),
    /// Starts the game, or sends the invitation, that was chosen in the setup dialog.
    StartChosen(Setup),
    /// Opens the setup dialog for a game between two people on this board.
    SetUpForTwo(Rules),
    /// Takes on the challenge of the shared game on the board: its opponent, its side and any dealt opening.
    TryShared,
    /// Starts a game with the same players, sides and rules, and switches hints off.
    RetryUnaided,
    /// Starts the game against Perfect that ends the lessons.
    FinalTest,
    /// Switches hints on or off for the game on the board.
    ShowHints(bool),
    TogglePause,
    Resign,
    /// The player says which side they are, in a game that came from a link.
    ConfirmSide(Side),
    ResetScore,
}

impl GameRequest {
    pub(super) fn apply(self, context: &mut RequestContext) {
        match self {
            Self::New => new_game(context),
            Self::Start(rules, lineup) => start(context, rules, lineup),
            Self::StartFrom(beginning, rules, lineup) => {
                start_from(context, beginning, rules, lineup)
            }
            Self::StartChosen(setup) => start_chosen(context, setup),
            Self::SetUpForTwo(rules) => set_up_for_two(context, rules),
            Self::TryShared => try_shared(context),
            Self::RetryUnaided => retry_unaided(context),
            Self::FinalTest => final_test(context),
            Self::ShowHints(is_on) => show_hints(context, is_on),
            Self::TogglePause => toggle_pause(context),
            Self::Resign => resign(context),
            Self::ConfirmSide(side) => {
                context.change_local_game(|session| session.confirm_side(side))
            }
            Self::ResetScore => reset_score(context),
        }
    }
}

fn new_game(context: &mut RequestContext) {
    let Some(session) = context.stage.local_game() else { return };
    if session.beginning == Beginning::FinalTest && session.passes_final_test() != Some(true) {
        return final_test(context);
    }
    let mut next = session.next_game(context.seeds.game_id(), context.seeds.seed());
    // Two people have no faces yet if their game came from a link or an early save.
    if next.lineup.seats == [Seat::Person; 2] {
        next.lineup.people.get_or_insert(context.preferences.settings.people());
    }
    // A newcomer goes on moving first until they have won a game.
    if next.lineup.rival().is_some_and(|rival| rival != Seat::Friend)
        && session.lineup.first_plays == Side::X
        && !context.saves.ladder().has_win()
    {
        return start_from(
            context,
            session.beginning.of_new_game(),
            session.rules(),
            session.lineup,
        );
    }
    put_on_board(context, next);
}

fn start_chosen(context: &mut RequestContext, setup: Setup) {
    if setup.memory_mode != context.preferences.settings.memory_mode {
        SettingChange::MemoryMode(setup.memory_mode).apply(context);
    }
    let settings = context.preferences.settings;
    if setup.is_live {
        LiveRequest::Invite(setup.terms(settings)).apply(context);
    } else {
        start_from(context, setup.beginning(), setup.game_rules(), setup.game_lineup(settings));
    }
}

fn set_up_for_two(context: &mut RequestContext, rules: Rules) {
    let setup =
        Setup::of(context.stage.saved_game(), context.preferences.settings).with_rules(rules);
    context.interface.dialog = Some(Dialog::Setup(Setup { lineup: Lineup::TWO_PEOPLE, ..setup }));
}

fn try_shared(context: &mut RequestContext) {
    let Some(shared) = context.stage.local_game() else { return };
    let lineup = shared.challenge.map_or(Lineup::default(), Challenge::lineup);
    let opening = shared.timeline.whole().truncated(shared.dealt_plies());
    let session = Session {
        beginning: shared.beginning.of_new_game(),
        seed: context.seeds.seed(),
        ..Session::from_game(context.seeds.game_id(), opening, lineup)
    };
    put_on_board(context, session);
}

fn retry_unaided(context: &mut RequestContext) {
    let Some(&Session { beginning, lineup, .. }) = context.stage.local_game() else { return };
    let rules = context.stage.displayed_game().rules();
    SettingChange::Hints(false).apply(context);
    match beginning {
        Beginning::FinalTest => final_test(context),
        beginning => start_from(context, beginning.of_new_game(), rules, lineup),
    }
}

fn final_test(context: &mut RequestContext) {
    SettingChange::Hints(false).apply(context);
    start_from(context, Beginning::FinalTest, Rules::VANISHING, Lineup::against(Opponent::Perfect));
}

pub(super) fn start(context: &mut RequestContext, rules: Rules, lineup: Lineup) {
    start_from(context, Beginning::EmptyBoard, rules, lineup);
}

fn start_from(context: &mut RequestContext, beginning: Beginning, rules: Rules, lineup: Lineup) {
    let session = Session::new(context.seeds.game_id(), rules, lineup, context.seeds.seed());
    put_on_board(context, Session { beginning, ..session });
}

/// Makes `session` the local game and shows it. The previous game is saved under its own id, so it
/// is not lost.
pub(super) fn put_on_board(context: &mut RequestContext, session: Session) {
    context.interface.dialog = None;
    live::leave(context);
    *context.stage.saved_game_mut() = session;
    context.go_to(Activity::LocalGame);
}

fn show_hints(context: &mut RequestContext, is_on: bool) {
    match context.stage.on_board() {
        // The review has hints of its own. The setting would show nothing here, and then help in the rematch.
        Some(OnBoard::Local(session)) if session.is_over() && is_on => {
            let review_state = ReviewState::of(session, false, !session.timeline.is_at_end());
            context.go_to(Activity::Review(Box::new(review_state)));
        }
        Some(OnBoard::Local(session)) if session.policy().allows_hints || !is_on => {
            SettingChange::Hints(is_on).apply(context);
        }
        Some(OnBoard::Local(_) | OnBoard::Live(_)) => {
            context.show_notice(MessageId::NoHelpWithFriend)
        }
        Some(OnBoard::Review(_)) => {
            if let Some(review_state) = context.stage.review_mut() {
                review_state.shows_hints = is_on;
            }
        }
        Some(OnBoard::Exercise(_)) | None => {}
    }
}

fn toggle_pause(context: &mut RequestContext) {
    if context.stage.policy().allows_pause {
        context.change_local_game(|session| session.paused = !session.paused);
    }
}

fn resign(context: &mut RequestContext) {
    context.interface.close_dialog();
    if !context.stage.policy().allows_resigning {
        return;
    }
    match context.stage.live_game() {
        Some(_) => live::resign(context),
        None => context.change_local_game(|session| {
            session.end_early(GameResult::resignation_of(session.lineup.first_plays));
        }),
    }
}

fn reset_score(context: &mut RequestContext) {
    if let Some(session) = context.stage.local_game() {
        context.saves.reset_score(Pairing::of(session));
    }
    context.interface.close_dialog();
}

/// Hints that have been shown during a game count as help, even if they are then switched off.
pub(super) fn record_hint_use(context: &mut RequestContext) {
    if context.stage.shows_hints(&context.preferences)
        && let Some(session) = context.stage.local_game_mut()
    {
        session.mark_as_helped();
    }
}
