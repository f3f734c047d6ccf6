//! The resources that a request can read and change. The type is private to `requests`.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::model::{
        board_notes::{countdown_tip, unseen_kind},
        coach::Coach,
        daily::Today,
        exercise::Exercise,
        generated::Generated,
        interface::{Interface, Notice, Pointing},
        live::BackgroundRooms,
        messages::{GameEvent, PlatformCommand},
        preferences::Preferences,
        rules_summary::rules_summary,
        saves::Saves,
        seeds::SeedSource,
        stage::{Activity, Stage},
    },
    play::Session,
    text::{MessageId, phrase},
};

#[derive(SystemParam)]
pub struct RequestContext<'w> {
    pub stage: ResMut<'w, Stage>,
    pub interface: ResMut<'w, Interface>,
    pub preferences: ResMut<'w, Preferences>,
    pub saves: ResMut<'w, Saves>,
    pub background_rooms: ResMut<'w, BackgroundRooms>,
    pub seeds: ResMut<'w, SeedSource>,
    pub today: ResMut<'w, Today>,
    pub generated: Res<'w, Generated>,
    pub coach: Res<'w, Coach>,
    pub time: Res<'w, Time<Real>>,
    pub events: MessageWriter<'w, GameEvent>,
    pub platform: MessageWriter<'w, PlatformCommand>,
}

impl RequestContext<'_> {
    /// Returns the stage for changing. This starts a new revision, so pending task results are
    /// dropped, and it clears any refusal and the cell that was pointed at.
    pub fn change_stage(&mut self) -> &mut Stage {
        self.interface.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)));
        self.interface.pointing = Pointing::Nowhere;
        self.stage.begin_change();
        &mut self.stage
    }

    /// Changes the local game, if it is on the board. This is the only way to play in it.
    pub fn change_local_game(&mut self, change: impl FnOnce(&mut Session)) {
        if self.stage.local_game().is_some()
            && let Some(session) = self.change_stage().local_game_mut()
        {
            change(session);
        }
    }

    pub fn go_to(&mut self, activity: Activity) {
        self.change_stage().set_activity(activity);
    }

    pub fn start_exercise(&mut self, exercise: Exercise) {
        self.go_to(Activity::Exercise(Box::new(exercise)));
    }

    /// If a tip about a kind of cell or about the countdown is on the screen, removes it for good.
    pub fn dismiss_tip(&mut self) {
        if let Some((_, kind)) = unseen_kind(&self.stage, &self.saves) {
            self.saves.change_progress(move |progress| progress.see_kind(kind));
        } else if countdown_tip(&self.stage, &self.preferences, &self.saves).is_some() {
            self.saves.change_progress(|progress| progress.has_seen_countdown_tip = true);
        }
    }

    pub fn forget_familiar_rule_if_changed(&mut self) {
        if let Some(on_board) = self.stage.on_board() {
            let rule = rules_summary(on_board.game().rules());
            self.interface.familiar_rule.take_if(|familiar| *familiar != rule);
        }
    }

    /// Shows a message for a few seconds.
    pub fn show_notice(&mut self, message_id: MessageId) {
        self.interface.notice = Some(Notice::Info(phrase(message_id)));
    }

    /// Sends the event for the move that has just been made on the board.
    pub fn report_move(&mut self) {
        self.events.write(GameEvent::Moved(self.stage.displayed_game().clone()));
    }
}
