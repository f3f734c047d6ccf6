//! Gives a phone a light tick for each move, and a second one if the move makes a mark vanish. It also
//! buzzes when the clock of a live game has almost run out.

use bevy::prelude::*;

use crate::app::{
    frame::FrameSet,
    model::{GameEvent, Preferences, Stage},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Vibrate>().add_systems(Update, choose_vibrations.in_set(FrameSet::Present));
}

/// Asks the platform to vibrate. The numbers are milliseconds, alternately on and off.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vibrate(pub &'static [u32]);

impl Vibrate {
    pub const MOVE: Self = Self(&[12]);
    /// The second tick comes as the mark's dots burst.
    pub const MOVE_AND_VANISH: Self = Self(&[12, 220, 8]);
    pub const LOW_TIME: Self = Self(&[60, 100, 60, 100, 60]);
}

fn choose_vibrations(
    mut events: MessageReader<GameEvent>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut vibrations: MessageWriter<Vibrate>,
) {
    // A phone that buzzed through a whole demo, or through a game that it only watches, would annoy.
    let is_watching = stage.demo().is_some()
        || stage.local_game().is_some_and(|session| !session.lineup.has_person());
    let is_wanted =
        preferences.system.can_vibrate && preferences.settings.vibration && !is_watching;
    for event in events.read().filter(|_| is_wanted) {
        let vibration = match event {
            GameEvent::Moved(game) if !game.last_vanished().is_empty() => Vibrate::MOVE_AND_VANISH,
            GameEvent::Moved(_) => Vibrate::MOVE,
            GameEvent::LowOnTime => Vibrate::LOW_TIME,
            _ => continue,
        };
        vibrations.write(vibration);
    }
}
