//! Everything that a request can change. Only the requests' own module can name it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::model::{
        coach::Coach,
        interface::{Interface, Notice, Pointing},
        library::Library,
        messages::{GameEvent, PlatformCommand},
        preferences::Preferences,
        saves::Saves,
        seeds::SeedSource,
        stage::Stage,
    },
    text::{Words, phrase},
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
        self.stage.demo = None;
        self.stage.awaits_play_for_me = false;
        self.stage.revision += 1;
        &mut self.stage
    }

    /// Puts news in the status line.
    pub fn tell(&mut self, news: Words) {
        self.interface.notice = Some(Notice::News(phrase(news)));
    }

    /// Says that the last move on the board has just been made.
    pub fn report_move(&mut self) {
        self.events.write(GameEvent::Moved(self.stage.shown().clone()));
    }
}
