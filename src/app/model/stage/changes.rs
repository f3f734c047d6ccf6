//! The ways to change the [`Stage`]. Only `model` can call them, and there only the requests do.

use super::{Activity, Stage};
use crate::{
    app::model::{demo::Demo, exercise::Exercise, live::Live, reviewing::Reviewing, tab::Tab},
    play::Session,
    rules::Timeline,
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

    /// Goes to `tab`. A lesson or a puzzle that is left behind is kept until its tab is opened again.
    /// Otherwise the tab opens on `first_screen`.
    pub(in crate::app::model) fn switch_tab(&mut self, tab: Tab, first_screen: Activity) {
        let previous_tab = self.tab();
        let next = match self.suspended.iter().position(|(own_tab, _)| *own_tab == tab) {
            Some(index) => self.suspended.remove(index).1,
            None => first_screen,
        };
        let previous = std::mem::replace(&mut self.activity, next);
        let was_studying = matches!(previous_tab, Tab::Learn | Tab::Puzzles)
            && matches!(previous, Activity::Exercise(_));
        if was_studying && previous_tab != tab {
            self.suspended.push((previous_tab, previous));
        }
    }

    /// The local game, if it is on the board.
    pub(in crate::app::model) fn local_game_mut(&mut self) -> Option<&mut Session> {
        matches!(self.activity, Activity::LocalGame).then_some(&mut self.local)
    }

    /// The local game even while something else has the board. It is for saving that game and for
    /// replacing it, and never for playing in it.
    pub(in crate::app::model) fn saved_game_mut(&mut self) -> &mut Session {
        &mut self.local
    }

    /// The live room, whether or not it is on the board. Its messages arrive on any tab.
    pub(in crate::app::model) fn live_room_mut(&mut self) -> &mut Option<Live> {
        &mut self.live
    }

    pub(in crate::app::model) fn review_mut(&mut self) -> Option<&mut Reviewing> {
        match &mut self.activity {
            Activity::Review(reviewing) => Some(reviewing),
            _ => None,
        }
    }

    pub(in crate::app::model) fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        match &mut self.activity {
            Activity::Exercise(exercise) => Some(exercise),
            _ => None,
        }
    }

    /// The timeline of the game on the board.
    pub(in crate::app::model) fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        match &mut self.activity {
            Activity::LocalGame => Some(&mut self.local.timeline),
            Activity::LiveGame => Some(&mut self.live.as_mut()?.timeline),
            Activity::Review(reviewing) => Some(&mut reviewing.timeline),
            Activity::Exercise(_)
            | Activity::Lessons
            | Activity::Defences
            | Activity::Awaiting(_)
            | Activity::Games => None,
        }
    }

    pub(in crate::app::model) fn demo_mut(&mut self) -> &mut Option<Demo> {
        &mut self.demo
    }

    pub(in crate::app::model) fn ask_for_play_for_me(&mut self) {
        self.awaits_play_for_me = true;
    }
}
