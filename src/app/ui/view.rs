//! The state that a panel may read, and the queue through which it sends requests.

use std::cell::RefCell;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        input::{AskedCell, BoardCursor},
        model::{
            BackgroundRooms, BoardNotes, Coach, Explanation, FairStarts, Generated, Interface,
            LiveReminder, Preferences, Request, Saves, Stage, Today, TurnState, rules_summary,
        },
        theme::Palette,
    },
    rules::Rules,
    text::Phrase,
};

#[derive(SystemParam)]
pub struct View<'w, 's> {
    pub stage: Res<'w, Stage>,
    pub turn: Res<'w, TurnState>,
    pub notes: Res<'w, BoardNotes>,
    pub interface: Res<'w, Interface>,
    pub preferences: Res<'w, Preferences>,
    pub coach: Res<'w, Coach>,
    pub saves: Res<'w, Saves>,
    pub background_rooms: Res<'w, BackgroundRooms>,
    pub today: Res<'w, Today>,
    pub generated: Res<'w, Generated>,
    pub fair_starts: Res<'w, FairStarts>,
    pub cursor: Res<'w, BoardCursor>,
    pub asked: Res<'w, AskedCell>,
    pub palette: Res<'w, Palette>,
    requests: Local<'s, RefCell<Vec<Request>>>,
}

impl View<'_, '_> {
    pub fn translate(&self, phrase: impl Into<Phrase>) -> String {
        self.preferences.language().translate(phrase)
    }

    pub fn translate_all(&self, sentences: impl IntoIterator<Item = Phrase>) -> String {
        self.preferences.language().translate_all(sentences)
    }

    pub fn explanation(&self) -> Option<Explanation<'_>> {
        self.coach.explanation(&self.stage, self.interface.pointing.cell())
    }

    /// The rule of an exercise's board, unless the player has just been playing by it.
    pub fn rule_to_state(&self, rules: Rules) -> Option<Phrase> {
        self.interface.familiar_rule.is_none().then(|| rules_summary(rules))
    }

    pub fn live_reminder(&self) -> Option<LiveReminder> {
        self.stage.live_reminder(&self.background_rooms)
    }

    pub fn send(&self, request: impl Into<Request>) {
        self.requests.borrow_mut().push(request.into());
    }

    /// Runs `show`. If any control in it sends a request, `first` is inserted before that request.
    pub fn send_before_any_request(&self, first: impl Into<Request>, show: impl FnOnce()) {
        let count_before = self.requests.borrow().len();
        show();
        let mut requests = self.requests.borrow_mut();
        if requests.len() > count_before {
            requests.insert(count_before, first.into());
        }
    }

    pub fn take_requests(&self) -> Vec<Request> {
        self.requests.take()
    }
}
