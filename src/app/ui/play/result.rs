//! The card of a finished game: who did what, whether it counts, and what to do next.

use bevy_egui::egui::Ui;

use crate::{
    ai::Opponent,
    app::{
        model::{GameRequest, NavigationRequest},
        ui::{
            cards, names,
            view::View,
            widgets::{self, Action},
        },
    },
    coach::why::line_name,
    rules::{Rules, Status},
    store::{Lineup, Session},
    text::{Phrase, Words, phrase},
};

pub fn card(ui: &mut Ui, view: &View) {
    let session = &view.stage.session;
    let game = session.timeline.shown();
    let (_, colour) = names::short_result(game, session.lineup, &view.palette);
    let (detail, ink) = match (cards::notice(view), caveat(session)) {
        (Some((notice, ink)), _) => (view.say(notice), ink),
        // The board shows a win's line, but only words can say why a game was drawn.
        (None, Some(caveat)) if game.position().winner().is_some() => {
            (view.say(caveat), view.palette.muted)
        }
        (None, caveat) => {
            (view.say_all([reason(session)].into_iter().chain(caveat)), view.palette.muted)
        }
    };
    let review = Action::new(Words::Review, NavigationRequest::Review);
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.say(headline(session)), colour);
        widgets::with_button(ui, view, Some(next_challenge(session).unwrap_or(review)), |ui| {
            widgets::paragraph(ui, detail, ink);
        });
    });
}

/// What the card adds to the bare result that a screen reader is told with the last move.
pub fn spoken_result(view: &View) -> Vec<Phrase> {
    let session = &view.stage.session;
    if !view.stage.is_playing() || !session.timeline.shown().is_over() {
        return Vec::new();
    }
    let against_computer = session.lineup.rival().is_some();
    let headline =
        against_computer.then(|| phrase(Words::SaySentence).nest("text", headline(session)));
    headline.into_iter().chain(caveat(session)).collect()
}

fn headline(session: &Session) -> Phrase {
    let lineup = session.lineup;
    let name = |side| names::player(lineup, side);
    let first = lineup.first_plays;
    match (session.timeline.shown().position().winner(), lineup.rival()) {
        (Some(winner), Some(rival)) => {
            let words = match (winner == first, session.helped) {
                (true, false) => Words::ResultYouBeat,
                (true, true) => Words::ResultYouBeatHelped,
                (false, _) => Words::ResultBeatYou,
            };
            phrase(words).nest("name", rival.phrase())
        }
        (None, Some(rival)) => phrase(Words::ResultYouDrew).nest("name", rival.phrase()),
        // Nothing is known of who played an imported game.
        (Some(winner), None) if session.imported => phrase(Words::SideWins).with("side", winner),
        (None, None) if session.imported => phrase(Words::ValueDraw),
        (Some(winner), None) => phrase(Words::ResultBeat)
            .nest("winner", name(winner))
            .with("side", winner)
            .nest("loser", name(!winner)),
        (None, None) => {
            phrase(Words::ResultDrew).nest("first", name(first)).nest("second", name(!first))
        }
    }
}

fn reason(session: &Session) -> Phrase {
    let game = session.timeline.shown();
    if let Status::Drawn(reason) = game.status() {
        return reason.phrase();
    }
    let lines = game.position().winning_runs().into_iter().map(line_name).map(Phrase::verbatim);
    phrase(Words::StatusLineMade).list("lines", lines)
}

/// Why this result counts for less than it seems to, if it does.
fn caveat(session: &Session) -> Option<Phrase> {
    let words = if session.imported {
        Words::ResultUnscoredImported
    } else if session.endings.first().is_some_and(|first| first != session.timeline.shown()) {
        Words::ResultUnscoredAgain
    } else if session.helped && beaten_rival(session).is_some() {
        Words::ResultHelped
    } else {
        return None;
    };
    Some(phrase(words))
}

fn beaten_rival(session: &Session) -> Option<Opponent> {
    let has_won = session.timeline.shown().status() == Status::Won(session.lineup.first_plays);
    if has_won { session.lineup.rival() } else { None }
}

/// After a win against the computer: the same without help, a stronger opponent, or a larger board.
pub fn next_challenge(session: &Session) -> Option<Action> {
    let rival = beaten_rival(session)?;
    let rules = session.rules();
    let stronger =
        Opponent::ALL.into_iter().find(|&next| next > rival && next.check(rules).is_ok());
    let (label, request) = if session.helped {
        (phrase(Words::NextUnaided), GameRequest::StartUnaided(rules, session.lineup))
    } else if let Some(next) = stronger {
        let label = phrase(Words::NextOpponent).nest("name", next.phrase());
        (label, GameRequest::Start(rules, Lineup::against(next)))
    } else if rules.size() < Rules::COURTYARD.size() {
        let label = phrase(Words::NextBoard).count("size", Rules::COURTYARD.size());
        (label, GameRequest::Start(Rules::COURTYARD, Lineup::default()))
    } else {
        return None;
    };
    Some(Action::new(label, request).primary())
}
