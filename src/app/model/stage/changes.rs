//! The methods that change the [`Stage`]. They are private to `model`, where only the requests call
//! them.

use super::{Activity, Stage};
use crate::{
    app::model::{
        demo::Demo, exercise::Exercise, live::LiveGame, review_state::ReviewState, tab::Tab,
    },
    play::Session,
};

impl Stage {
    pub(in crate::app::model) fn new(local: Session) -> Self {
        Self { local, ..Self::default() }
    }

    /// Starts a new revision, which ends any demo and cancels "Play for me".
    pub(in crate::app::model) fn begin_change(&mut self) {
        self.demo = None;
        self.awaits_play_for_me = false;
        self.revision += 1;
    }

    pub(in crate::app::model) fn set_activity(&mut self, activity: Activity) {
        self.activity = activity;
    }

    /// Switches to `tab`. A lesson or a puzzle in progress is suspended, and resumes when its tab
    /// is opened again. If `tab` has nothing suspended, it opens on `first_screen`.
    pub(in crate::app::model) fn switch_tab(&mut self, tab: Tab, first_screen: Activity) {
        let previous_tab = self.tab();
        let next = match self.suspended.iter().position(|(own_tab, _)| *own_tab == tab) {
            Some(index) => self.suspended.remove(index).1,
            None => first_screen,
        };
        let previous = std::mem::replace(&mut self.activity, next);
        let was_studying = matches!(previous_tab, Tab::Journey | Tab::Puzzles)
            && matches!(previous, Activity::Exercise(_));
        if was_studying && previous_tab != tab {
            self.suspended.push((previous_tab, previous));
        }
    }

    /// The local game, if it is on the board.
    pub(in crate::app::model) fn local_game_mut(&mut self) -> Option<&mut Session> {
        match self.activity {
            Activity::LocalGame => Some(&mut self.local),
            _ => None,
        }
    }

    /// The local game, whether or not it is on the board. Use this only to save or replace the
    /// game, never to play in it.
    pub(in crate::app::model) fn saved_game_mut(&mut self) -> &mut Session {
        &mut self.local
    }

    /// The live room, whether or not it is on the board. Its messages arrive on any tab.
    pub(in crate::app::model) fn live_room_mut(&mut self) -> &mut Option<LiveGame> {
        &mut self.live
    }

    pub(in crate::app::model) fn review_mut(&mut self) -> Option<&mut ReviewState> {
        match &mut self.activity {
            Activity::Review(review_state) => Some(review_state),
            _ => None,
        }
    }

    pub(in crate::app::model) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match &mut self.activity {
            Activity::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// Shows the position after `ply` plies of the game on the board.
    pub(in crate::app::model) fn jump(&mut self, ply: usize) {
        match (&mut self.activity, &mut self.live) {
            (Activity::LocalGame, _) => self.local.timeline.jump(ply),
            (Activity::LiveGame, Some(live)) => live.timeline.jump(ply),
            (Activity::Review(review_state), _) => review_state.jump(ply),
            _ => {}
        }
    }

    pub(in crate::app::model) fn demo_mut(&mut self) -> &mut Option<Demo> {
        &mut self.demo
    }

    pub(in crate::app::model) fn ask_for_play_for_me(&mut self) {
        self.awaits_play_for_me = true;
    }
}
