//! Opening what was saved, keeping the game in progress saved, and telling of any trouble.

use bevy::prelude::*;

use super::{interface::Interface, preferences::Preferences, seeds::SeedSource, stage::Stage};
use crate::{
    app::frame::{Clock, FrameSet},
    rules::Rules,
    store::{Lineup, Progress, Scores, Session, Store, Trouble},
    text::{Words, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_session, tell_troubles).chain().in_set(FrameSet::Save));
}

#[derive(Resource)]
pub struct Saves {
    pub store: Store,
    pub scores: Scores,
    pub progress: Progress,
    /// The game in progress as it was last written.
    written: Session,
}

impl Saves {
    pub fn save_session(&mut self, session: &Session) {
        if self.written != *session {
            self.store.save(session);
            self.written.clone_from(session);
        }
    }

    pub fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.store.update(&mut self.progress, change);
    }

    pub fn update_scores(&mut self, change: impl FnOnce(&mut Scores)) {
        self.store.update(&mut self.scores, change);
    }
}

/// Inserts the resources that begin from what was saved.
pub fn open_saves(app: &mut App, mut store: Store) {
    let mut seeds = SeedSource::from_clock();
    let first_launch = || Session::new(Rules::default(), Lineup::default(), seeds.seed());
    let session = store.load().unwrap_or_else(first_launch).with_fit_lineup();
    app.insert_resource(Preferences { settings: store.load().unwrap_or_default(), ..default() })
        .insert_resource(Saves {
            scores: store.load().unwrap_or_default(),
            progress: store.load().unwrap_or_default(),
            written: session.clone(),
            store,
        })
        .insert_resource(Stage { session, ..default() })
        .insert_resource(seeds);
}

fn save_session(stage: Res<Stage>, mut saves: ResMut<Saves>) {
    saves.save_session(&stage.session);
}

fn tell_troubles(
    mut saves: ResMut<Saves>,
    mut interface: ResMut<Interface>,
    mut clock: ResMut<Clock>,
) {
    for trouble in saves.store.take_troubles() {
        clock.keep_awake();
        interface.alert(match trouble {
            Trouble::CannotSave => phrase(Words::AlertCannotSave),
            Trouble::Damaged(name) => phrase(Words::AlertDamaged).with("name", name),
            Trouble::Newer(name) => phrase(Words::AlertNewer).with("name", name),
        });
    }
}
