//! Everything that a request can change. Only the requests' own module can name it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::model::{
        coach::Coach,
        exercise::Exercise,
        interface::{Interface, Notice, Pointing},
        library::Library,
        messages::{GameEvent, PlatformCommand},
        preferences::Preferences,
        saves::Saves,
        seeds::SeedSource,
        stage::{Activity, Stage},
    },
    play::Session,
    text::{MessageId, phrase},
};

#[derive(SystemParam)]
pub struct Writer<'w> {
    pub stage: ResMut<'w, Stage>,
    pub interface: ResMut<'w, Interface>,
    pub preferences: ResMut<'w, Preferences>,
    pub saves: ResMut<'w, Saves>,
    pub seeds: ResMut<'w, SeedSource>,
    pub library: Res<'w, Library>,
    pub coach: Res<'w, Coach>,
    pub time: Res<'w, Time<Real>>,
    pub events: MessageWriter<'w, GameEvent>,
    pub platform: MessageWriter<'w, PlatformCommand>,
}

impl Writer<'_> {
    /// Begins a change to the stage, which outdates whatever was asked or said about it.
    pub fn revise(&mut self) -> &mut Stage {
        self.interface.notice = None;
        self.interface.pointing = Pointing::Nowhere;
        self.stage.begin_change();
        &mut self.stage
    }

    /// Changes the local game, if it is on the board. This is the only way to play in it.
    pub fn change_local_game(&mut self, change: impl FnOnce(&mut Session)) {
        if self.stage.local_game().is_some()
            && let Some(session) = self.revise().local_game_mut()
        {
            change(session);
        }
    }

    pub fn go_to(&mut self, activity: Activity) {
        self.revise().set_activity(activity);
    }

    pub fn start_exercise(&mut self, exercise: Exercise) {
        self.go_to(Activity::Exercise(Box::new(exercise)));
    }

    /// Puts news in the status line.
    pub fn tell(&mut self, news: MessageId) {
        self.interface.notice = Some(Notice::News(phrase(news)));
    }

    /// Says that the last move on the board has just been made.
    pub fn report_move(&mut self) {
        self.events.write(GameEvent::Moved(self.stage.shown().clone()));
    }
}
