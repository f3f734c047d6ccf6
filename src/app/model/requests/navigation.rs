//! Going between tabs, into reviews and saved games, and back out.

use super::{game, study, writer::Writer};
use crate::{
    app::model::{
        exercise::Purpose,
        interface::{Dialog, Interface},
        place::Place,
        reviewing::Reviewing,
        stage::{Activity, OnBoard, Stage},
        tab::Tab,
    },
    play::GameId,
};

#[derive(Clone, Debug, PartialEq)]
pub enum NavigationRequest {
    Open(Tab),
    /// Reviews the game in progress, once it has ended.
    Review,
    /// Reviews a saved game, or resumes it if there is more to do in it.
    OpenSaved(GameId),
    /// Leaves a review or an exercise for the screen that led to it.
    Leave,
    /// Closes the uppermost of the [`open_layers`].
    Back,
}

impl NavigationRequest {
    pub(super) fn apply(self, writer: &mut Writer) {
        match self {
            Self::Open(tab) => open(writer, tab),
            Self::Review => review(writer),
            Self::OpenSaved(id) => open_saved(writer, id),
            Self::Leave => leave(writer),
            Self::Back => back(writer),
        }
    }
}

/// How many times `Back` has something to close. The page keeps as many entries in its history.
pub fn open_layers(stage: &Stage, interface: &Interface) -> usize {
    let dialogs = std::iter::successors(interface.dialog.clone(), Dialog::parent).count();
    let screens = match stage.activity() {
        Activity::LocalGame
        | Activity::LiveGame
        | Activity::Lessons
        | Activity::Awaiting(_)
        | Activity::Games => 0,
        Activity::Review(_) | Activity::Defences => 1,
        Activity::Exercise(exercise) => match exercise.purpose {
            Purpose::Puzzle { .. } => 0,
            Purpose::Lesson { .. } | Purpose::Daily(_) => 1,
            Purpose::Defence { .. } | Purpose::Blunder { .. } => 2,
        },
    };
    dialogs + usize::from(stage.show_me().is_some()) + screens
}

fn back(writer: &mut Writer) {
    if writer.interface.dialog.is_some() {
        writer.interface.close_dialog();
    } else if writer.stage.show_me().is_some() {
        writer.revise();
    } else if open_layers(&writer.stage, &writer.interface) > 0 {
        leave(writer);
    }
}

fn leave(writer: &mut Writer) {
    match writer.stage.exercise().map(|exercise| exercise.purpose.clone()) {
        Some(Purpose::Defence { .. }) => writer.go_to(Activity::Defences),
        Some(Purpose::Blunder { review, .. }) => {
            writer.go_to(Activity::Review(review));
        }
        Some(Purpose::Puzzle { .. }) => open(writer, Tab::Play),
        Some(Purpose::Daily(_)) => study::open(writer, Place::Puzzle),
        Some(Purpose::Lesson { .. }) | None => open(writer, writer.stage.tab()),
    }
}

fn open(writer: &mut Writer, tab: Tab) {
    let previous_tab = writer.stage.tab();
    let first_screen = match tab {
        Tab::Play if writer.stage.live_room().is_some() => Activity::LiveGame,
        Tab::Play => Activity::LocalGame,
        Tab::Learn => Activity::Lessons,
        Tab::Puzzles if previous_tab == Tab::Puzzles => return,
        Tab::Puzzles => Activity::Awaiting(Place::Puzzle),
        Tab::Games => {
            if previous_tab != Tab::Games {
                writer.interface.deleted.clear();
                writer.saves.refresh_everything();
            }
            Activity::Games
        }
    };
    writer.revise().switch_tab(tab, first_screen);
}

fn review(writer: &mut Writer) {
    if let Some(session) = writer.stage.on_board().and_then(OnBoard::finished_game) {
        let reviewing = Reviewing::of(&session, false, writer.preferences.settings.hints);
        writer.go_to(Activity::Review(reviewing));
    }
}

fn open_saved(writer: &mut Writer, id: GameId) {
    let Some(session) = writer.saves.game(id).cloned() else { return };
    if session.is_over() && !session.needs_sending() && !session.is_side_unconfirmed {
        let reviewing = Reviewing::of(&session, true, writer.preferences.settings.hints);
        writer.go_to(Activity::Review(reviewing));
    } else {
        game::show(writer, session);
    }
}
