//! The one system that changes the game. A click, a key, a link and a lesson all arrive here.

mod play;
mod study;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    frame::{Clock, Step},
    insight::Coach,
    interface::{Interface, Notice, Preferences},
    library::Library,
    past::Past,
    request::{Cue, Errand, Request, Tab},
    saves::{Chance, Saves},
    stage::{Activity, Demo, Reviewing, Stage},
};
use crate::{
    coach::drill::Judgement,
    rules::{Cell, MoveError},
    store::Settings,
    text::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Interface>()
        .add_message::<Request>()
        .add_message::<Cue>()
        .add_message::<Errand>()
        .add_systems(Update, apply_requests.in_set(Step::Apply));
}

/// Everything that a request can change.
#[derive(SystemParam)]
struct Change<'w> {
    stage: ResMut<'w, Stage>,
    interface: ResMut<'w, Interface>,
    preferences: ResMut<'w, Preferences>,
    saves: ResMut<'w, Saves>,
    past: ResMut<'w, Past>,
    chance: ResMut<'w, Chance>,
    library: Res<'w, Library>,
    coach: Res<'w, Coach>,
    cues: MessageWriter<'w, Cue>,
    errands: MessageWriter<'w, Errand>,
}

fn apply_requests(
    mut requests: MessageReader<Request>,
    mut change: Change,
    mut clock: ResMut<Clock>,
) {
    // The player's requests go first, so that one made as the computer's answer arrives outdates it.
    let (answers, others): (Vec<_>, Vec<_>) =
        requests.read().cloned().partition(|request| matches!(request, Request::Answer { .. }));
    for request in others.into_iter().chain(answers) {
        change.apply(request);
        change.note_hints();
        // The panels were drawn before this, and need a frame to catch up.
        clock.keep_awake();
    }
}

impl Change<'_> {
    fn apply(&mut self, request: Request) {
        match request {
            Request::Place(cell) => self.place(cell),
            Request::Answer { revision, answer } if revision == self.stage.revision => {
                self.answer(answer)
            }
            Request::Answer { .. } => {}
            Request::Undo => self.jump(self.stage.undo_target()),
            Request::Redo => self.jump(self.stage.redo_target()),
            Request::Jump(ply) => self.jump(Some(ply)),
            Request::PlayOn => self.play_on(),
            Request::PlayForMe => self.play_for_me(),
            Request::TogglePause => self.toggle_pause(),
            Request::NewGame => self.new_game(),
            Request::Start(rules, lineup) => self.start(rules, lineup),
            Request::ResetScore => self.reset_score(),

            Request::Share => drop(self.errands.write(Errand::Copy(self.stage.own_game().clone()))),
            Request::Paste => drop(self.errands.write(Errand::Paste)),
            Request::Load(reading) => self.load(reading),
            Request::Copied(Ok(())) => self.tell(phrase(if cfg!(target_family = "wasm") {
                "copied-link"
            } else {
                "copied-record"
            })),
            Request::Copied(Err(text)) => drop(self.errands.write(Errand::OfferText(Some(text)))),
            Request::PasteRefused => drop(self.errands.write(Errand::OfferText(None))),

            Request::Open(tab) => self.open(tab),
            Request::Review => self.review(),
            Request::OpenSaved(name) => self.open_saved(&name),
            Request::ShowMe { from, line } => self.set_demo(Some(Demo {
                game: from,
                coming: line.into(),
                has_begun: false,
                returns: true,
            })),
            Request::AdvanceDemo => self.advance_demo(),
            Request::StopDemo => self.set_demo(None),
            Request::Study(study) => self.study(study),

            Request::Point { cell, is_pinned } => {
                (self.interface.pointed, self.interface.is_pinned) = (Some(cell), is_pinned)
            }
            Request::ChangeSettings(settings) => self.change_settings(settings),
            Request::ShowDialog(dialog) => self.interface.dialog = dialog,
            Request::Alert(text) => self.alert(text),
            Request::DismissAlert => drop(self.interface.alerts.pop()),
        }
    }

    /// Begins a change to the stage, which outdates whatever was asked or said about it.
    fn revise(&mut self) -> &mut Stage {
        (self.interface.notice, self.interface.pointed, self.interface.is_pinned) =
            (None, None, false);
        let stage = &mut *self.stage;
        (stage.demo, stage.is_standing_in) = (None, false);
        stage.revision += 1;
        stage
    }

    fn change_settings(&mut self, settings: Settings) {
        self.preferences.settings = settings;
        self.saves.store.save(&settings);
    }

    fn tell(&mut self, news: Phrase) {
        self.interface.notice = Some(Notice::News(news));
    }

    fn alert(&mut self, text: Phrase) {
        self.interface.alerts.retain(|alert| *alert != text);
        self.interface.alerts.push(text);
    }

    fn cue_move(&mut self) {
        self.cues.write(Cue::Moved(self.stage.shown().clone()));
    }

    fn place(&mut self, cell: Cell) {
        if self.stage.demo.as_ref().is_some_and(|demo| demo.returns) {
            return self.set_demo(None);
        }
        match self.refusal(cell) {
            Some(reason) => {
                self.interface.notice = Some(Notice::Refusal(reason));
                self.cues.write(Cue::Refused(cell));
            }
            None if self.stage.is_playing() => self.play_move(cell),
            None => self.attempt(cell),
        }
    }

    fn refusal(&self, cell: Cell) -> Option<Phrase> {
        let shows_age = !self.stage.hides_age(&self.preferences);
        let id = match self.stage.shown().check(cell) {
            _ if matches!(self.stage.activity, Activity::Review(_)) => "refused-review",
            Err(MoveError::GameOver) => "refused-game-over",
            _ if !self.stage.awaits_person() => "refused-not-your-turn",
            Err(MoveError::OffBoard) => "refused-off-board",
            Err(MoveError::NotYetGone(_)) if shows_age => "refused-not-yet-gone",
            Err(_) => "refused-taken",
            Ok(()) => return None,
        };
        Some(phrase(id).with("cell", cell))
    }

    fn answer(&mut self, answer: Judgement) {
        match answer {
            Judgement::Reply(cell) if self.stage.is_playing() => self.play_move(cell),
            judgement => self.conclude_attempt(judgement),
        }
    }

    fn jump(&mut self, ply: Option<usize>) {
        let Some(ply) = ply.filter(|_| self.stage.timeline().is_some()) else { return };
        let stage = self.revise();
        match &mut stage.activity {
            Activity::Review(reviewing) => reviewing.timeline.jump(ply),
            _ => stage.session.timeline.jump(ply),
        }
    }

    fn open(&mut self, tab: Tab) {
        let left = self.stage.tab();
        let fresh = match tab {
            Tab::Play => Activity::Play,
            Tab::Learn => Activity::Lessons,
            Tab::Puzzles if left == Tab::Puzzles => return,
            Tab::Puzzles => Activity::AwaitingPuzzle,
            Tab::Games => {
                self.past.refresh(&self.saves.store);
                Activity::Games
            }
        };
        let stage = self.revise();
        let parked = stage.parked.extract_if(.., |(home, _)| *home == tab).last();
        let before =
            std::mem::replace(&mut stage.activity, parked.map_or(fresh, |(_, activity)| activity));
        if left != tab && matches!((left, &before), (Tab::Learn | Tab::Puzzles, Activity::Drill(_)))
        {
            stage.parked.push((left, before));
        }
    }

    fn review(&mut self) {
        let session = &self.stage.session;
        if self.stage.is_playing() && session.timeline.whole().is_over() {
            let reviewing = Reviewing {
                timeline: session.timeline.clone(),
                lineup: session.lineup,
                origin: Tab::Play,
            };
            self.revise().activity = Activity::Review(reviewing);
        }
    }

    fn set_demo(&mut self, demo: Option<Demo>) {
        self.revise().demo = demo;
    }

    fn advance_demo(&mut self) {
        let Some(mut demo) = self.stage.demo.take() else { return };
        let has_moved = demo.coming.pop_front().is_some_and(|cell| demo.game.play(cell).is_ok());
        self.set_demo(Some(Demo { has_begun: true, ..demo }));
        if has_moved {
            self.cue_move();
        }
    }
}
