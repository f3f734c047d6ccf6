//! The state that a panel may read, and the queue through which it sends requests.

use std::cell::RefCell;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        input::BoardCursor,
        model::{
            BackgroundRooms, BoardNotes, Coach, Explanation, Interface, Library, LiveReminder,
            Preferences, Request, Saves, Stage, Today, TurnState,
        },
        theme::Palette,
    },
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
    pub library: Res<'w, Library>,
    pub cursor: Res<'w, BoardCursor>,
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
