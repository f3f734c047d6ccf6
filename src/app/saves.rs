//! Opening what was saved, keeping the game in progress saved, and telling of any trouble.

use bevy::prelude::*;
use chrono::Utc;

use super::{
    frame::{Clock, Step},
    interface::{Interface, Preferences},
    stage::Stage,
};
use crate::{
    ai::Dice,
    rules::Rules,
    store::{Lineup, Progress, Scores, Session, Store, Trouble},
    text::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_session, tell_troubles).chain().in_set(Step::Save));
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

    pub fn advance(&mut self, change: impl FnOnce(&mut Progress)) {
        self.store.update(&mut self.progress, change);
    }

    pub fn rescore(&mut self, change: impl FnOnce(&mut Scores)) {
        self.store.update(&mut self.scores, change);
    }
}

/// Seeds for new games, puzzles and the names of saved games.
#[derive(Resource)]
pub struct Chance(pub Dice);

impl Chance {
    pub fn seed(&mut self) -> u32 {
        self.0.roll() as u32
    }
}

pub fn open(app: &mut App, mut store: Store) {
    let mut chance = Chance(Dice::new(Utc::now().timestamp_micros().unsigned_abs()));
    let first_launch = || Session::new(Rules::default(), Lineup::default(), chance.seed());
    let mut session = store.load().unwrap_or_else(first_launch);
    session.lineup = session.lineup.fit_for(session.rules());
    app.insert_resource(Preferences { settings: store.load().unwrap_or_default(), ..default() })
        .insert_resource(Saves {
            scores: store.load().unwrap_or_default(),
            progress: store.load().unwrap_or_default(),
            written: session.clone(),
            store,
        })
        .insert_resource(Stage { session, ..default() })
        .insert_resource(chance);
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
        interface.alerts.push(match trouble {
            Trouble::CannotSave => phrase("alert-cannot-save"),
            Trouble::Damaged(name) => phrase("alert-damaged").with("name", name),
            Trouble::Newer(name) => phrase("alert-newer").with("name", name),
        });
    }
}
