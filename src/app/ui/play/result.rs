//! The card of a finished game: who did what, whether it counts, and what to do next.

use bevy_egui::egui::Ui;

use super::ladder;
use crate::{
    ai::Opponent,
    app::{
        model::NavigationRequest,
        ui::{
            cards, names,
            view::View,
            widgets::{self, Action},
        },
    },
    coach::why::line_name,
    rules::{DrawnBy, GameResult, WonBy},
    store::{Counting, Seat, Session},
    text::{Phrase, Words, phrase},
};

pub fn card(ui: &mut Ui, view: &View, result: GameResult) {
    let session = &view.stage.session;
    let (_, colour) = names::short_result(Some(result), session.lineup, &view.palette);
    let (detail, ink) = match (cards::notice(view), caveat(session)) {
        (Some((notice, ink)), _) => (view.say(notice), ink),
        // The board shows a winning line, but only words can give any other reason.
        (None, Some(caveat)) if matches!(result, GameResult::Won { by: WonBy::Line, .. }) => {
            (view.say(caveat), view.palette.muted)
        }
        (None, caveat) => {
            (view.say_all([reason(session, result)].into_iter().chain(caveat)), view.palette.muted)
        }
    };
    let review = Action::new(Words::Review, NavigationRequest::Review);
    let action = cards::notice_action(view).or_else(|| ladder::next_step(view)).unwrap_or(review);
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.say(headline(session, result)), colour);
        widgets::with_button(ui, view, Some(action), |ui| {
            widgets::paragraph(ui, detail, ink);
        });
    });
}

/// A headline and the reason, for a game that has ended.
pub fn result_in_words(view: &View, session: &Session) -> (names::Inked, Phrase) {
    let (title, colour) = names::short_result(session.result, session.lineup, &view.palette);
    let words =
        session.result.map(|result| ((headline(session, result), colour), reason(session, result)));
    words.unwrap_or(((title, colour), Phrase::verbatim("")))
}

/// What the card adds to the bare result that a screen reader is told with the last move.
pub fn spoken_result(view: &View) -> Vec<Phrase> {
    let session = &view.stage.session;
    let (true, Some(result)) = (view.stage.is_playing(), session.shown_result()) else {
        return Vec::new();
    };
    let headline = session
        .lineup
        .rival()
        .map(|_| phrase(Words::SaySentence).nest("text", headline(session, result)));
    let reason = result.is_early().then(|| reason(session, result));
    [reason, headline, caveat(session)].into_iter().flatten().collect()
}

fn headline(session: &Session, result: GameResult) -> Phrase {
    let lineup = session.lineup;
    let name = |side| names::player(lineup, side);
    let first = lineup.first_plays;
    let is_imported = session.counting == Counting::Imported;
    match (result.winner(), lineup.rival()) {
        _ if session.passes_final_test() == Some(true) => phrase(Words::FinalTestPassed),
        (Some(winner), _) if winner == first && session.passes_final_test().is_some() => {
            phrase(Words::FinalTestNotPassed)
        }
        (Some(winner), Some(Seat::Friend)) if winner == first => phrase(Words::ResultYouBeatFriend),
        (Some(_), Some(Seat::Friend)) => phrase(Words::ResultFriendBeatYou),
        (None, Some(Seat::Friend)) => phrase(Words::ResultDrewWithFriend),
        (Some(winner), Some(_)) => {
            let words = match (winner == first, session.helped) {
                (true, false) => Words::ResultYouBeat,
                (true, true) => Words::ResultYouBeatHelped,
                (false, _) => Words::ResultBeatYou,
            };
            phrase(words).nest("name", name(!first))
        }
        (None, Some(_)) => phrase(Words::ResultYouDrew).nest("name", name(!first)),
        // Nothing is known of who played an imported game.
        (Some(winner), None) if is_imported => phrase(Words::SideWins).with("side", winner),
        (None, None) if is_imported => phrase(Words::ValueDraw),
        (Some(winner), None) => phrase(Words::ResultBeat)
            .nest("winner", name(winner))
            .with("side", winner)
            .nest("loser", name(!winner)),
        (None, None) => {
            phrase(Words::ResultDrew).nest("first", name(first)).nest("second", name(!first))
        }
    }
}

fn reason(session: &Session, result: GameResult) -> Phrase {
    match result {
        GameResult::Won { by: WonBy::Line, .. } => {
            let runs = session.timeline.shown().position().winning_runs();
            phrase(Words::StatusLineMade)
                .list("lines", runs.into_iter().map(line_name).map(Phrase::verbatim))
        }
        GameResult::Won { winner, by: WonBy::Resignation } => {
            phrase(Words::ResultResigned).with("side", !winner)
        }
        GameResult::Won { winner, by: WonBy::Time } => {
            phrase(Words::ResultOutOfTime).with("side", !winner)
        }
        GameResult::Won { winner, by: WonBy::Absence } => {
            phrase(Words::ResultLeft).with("side", !winner)
        }
        GameResult::Drawn { by } => phrase(match by {
            DrawnBy::Full => Words::DrawFull,
            DrawnBy::Repetition => Words::DrawRepetition,
            DrawnBy::Limit => Words::DrawLimit,
            DrawnBy::Agreement => Words::DrawAgreement,
        }),
    }
}

/// Why this result counts for less than it seems to, or what it still lacks.
fn caveat(session: &Session) -> Option<Phrase> {
    let words = match session.counting {
        _ if session.needs_sending() => Words::ResultUnsent,
        _ if session.passes_final_test() == Some(true) => Words::FinalTestPassedDetail,
        _ if session.passes_final_test().is_some() && beaten_rival(session).is_none() => {
            Words::FinalTestLost
        }
        Counting::Imported => Words::ResultUnscoredImported,
        Counting::Replay => Words::ResultUnscoredAgain,
        Counting::Branch => Words::ResultUnscoredBranch,
        Counting::Scores | Counting::Carried
            if session.helped && beaten_rival(session).is_some() =>
        {
            Words::ResultHelped
        }
        Counting::Scores | Counting::Carried => return None,
    };
    Some(phrase(words))
}

fn beaten_rival(session: &Session) -> Option<Opponent> {
    let has_won = session.shown_result()?.winner() == Some(session.lineup.first_plays);
    if has_won { session.lineup.rival()?.opponent() } else { None }
}
