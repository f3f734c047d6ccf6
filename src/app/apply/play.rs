//! Changes to the game in progress.

use chrono::Utc;

use super::Change;
use crate::{
    ai::Opponent,
    app::{
        interface::Notice,
        request::Tab,
        stage::{Activity, Reviewing},
    },
    rules::{Cell, Game, RecordError, Rules, Side, Status},
    store::{Lineup, SavedGame, Session},
    text::phrase,
};

/// A game of no more plies than this is dropped when the player starts another.
const FALSE_START: usize = 3;

impl Change<'_> {
    pub(super) fn play_move(&mut self, cell: Cell) {
        let is_helped = self.stage.is_standing_in || !self.stage.session.timeline.is_at_end();
        let session = &mut self.revise().session;
        if session.timeline.play(cell).is_ok() {
            session.helped |= is_helped && session.lineup.has_person();
            self.cue_move();
            self.record_ending();
        }
    }

    /// Hints that were on over an unfinished game have helped it, whether or not they stay on.
    pub(super) fn note_hints(&mut self) {
        let stage = &self.stage;
        let is_open = stage.is_playing() && !stage.session.timeline.whole().is_over();
        if self.preferences.settings.hints && is_open && stage.session.lineup.has_person() {
            self.stage.session.helped = true;
        }
    }

    fn record_ending(&mut self) {
        if !self.stage.session.note_ending() {
            return;
        }
        self.archive();
        let session = &self.stage.session;
        let (lineup, rules, status) =
            (session.lineup, session.rules(), session.timeline.shown().status());
        if session.scores() {
            self.saves.rescore(|scores| scores.add(lineup, rules, status));
            let is_final_test =
                (lineup, rules) == (Lineup::against(Opponent::Perfect), Rules::VANISHING);
            if is_final_test && status == Status::Won(Side::X) && !session.helped {
                self.saves.advance(|progress| progress.beat_perfect = true);
            }
        }
    }

    fn archive(&mut self) {
        let game = SavedGame::new(self.stage.session.clone(), Utc::now(), self.chance.seed());
        self.past.save(game, &mut self.saves.store);
    }

    /// Puts the game in progress among the past games, if that would otherwise lose it.
    fn shelve(&mut self) -> bool {
        let is_unfinished = self.stage.session.is_unfinished();
        if is_unfinished {
            self.archive();
        }
        is_unfinished
    }

    fn begin(&mut self, session: Session) {
        self.interface.dialog = None;
        let stage = self.revise();
        (stage.session, stage.activity, stage.is_paused) = (session, Activity::Play, false);
    }

    pub(super) fn start(&mut self, rules: Rules, lineup: Lineup) {
        // One stray key must not cost a game, but a false start is not worth keeping.
        if !self.stage.is_playing() || self.stage.session.timeline.whole().plies() > FALSE_START {
            self.shelve();
        }
        let session = Session::new(rules, lineup, self.chance.seed());
        self.begin(session);
    }

    pub(super) fn new_game(&mut self) {
        let session = &self.stage.session;
        let is_rematch = session.timeline.whole().is_over();
        if self.stage.is_playing() {
            self.start(
                session.rules(),
                if is_rematch { session.lineup.swapped() } else { session.lineup },
            );
        }
    }

    pub(super) fn play_on(&mut self) {
        let stage = self.revise();
        let session = &mut stage.session;
        session.helped |= !session.timeline.is_at_end() && session.lineup.has_person();
        session.timeline = session.timeline.shown().clone().into();
        stage.is_paused = false;
    }

    pub(super) fn play_for_me(&mut self) {
        if self.stage.is_playing()
            && self.stage.thinker().is_none()
            && !self.stage.session.timeline.shown().is_over()
        {
            self.revise().is_standing_in = true;
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.stage.is_playing() && !self.stage.session.lineup.has_person() {
            self.revise().is_paused ^= true;
        }
    }

    pub(super) fn reset_score(&mut self) {
        let (lineup, rules) = (self.stage.session.lineup, self.stage.session.rules());
        self.saves.rescore(|scores| scores.reset(lineup, rules));
    }

    pub(super) fn load(&mut self, reading: Result<Game, RecordError>) {
        let timeline = &self.stage.session.timeline;
        match reading {
            Err(error) => {
                // An alert, since a link may be opened on any tab, or while the computer is about to move.
                self.alert(phrase("alert-bad-link").nest("reason", error.phrase()));
            }
            Ok(game) if game == *timeline.shown() || game == *timeline.whole() => {
                self.open(Tab::Play);
                self.stage.session.timeline.jump(game.plies());
            }
            // This is the address of a first visit, and so of most bookmarks. It is no invitation to two people.
            Ok(game) if game == Game::default() => {
                self.shelve();
                let session =
                    Session::new(game.rules(), self.stage.session.lineup, self.chance.seed());
                self.begin(session);
            }
            Ok(game) => {
                let was_shelved = self.shelve();
                self.begin(Session::imported(game));
                self.record_ending();
                self.interface.notice = Some(Notice::News(phrase(if was_shelved {
                    "loaded-and-shelved"
                } else {
                    "loaded"
                })));
            }
        }
    }

    pub(super) fn open_saved(&mut self, name: &str) {
        let Some(mut session) = self.past.games.get(name).map(|saved| saved.session.clone()) else {
            return;
        };
        if session.is_unfinished() {
            self.shelve();
            session.lineup = session.lineup.fit_for(session.rules());
            self.saves.save_session(&session);
            self.saves.store.forget_game(name);
            self.past.games.remove(name);
            self.begin(session);
        } else {
            let reviewing = Reviewing {
                timeline: session.timeline,
                lineup: session.lineup,
                origin: Tab::Games,
            };
            self.revise().activity = Activity::Review(reviewing);
        }
    }
}
