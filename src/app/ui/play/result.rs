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
    coach::explanation::line_name,
    play::{Counting, Seat, Session},
    rules::{DrawReason, DrawnBy, GameResult, WonBy},
    text::{MessageId, Phrase, phrase},
};

pub fn card(ui: &mut Ui, view: &View, session: &Session, result: GameResult) {
    let (_, colour) = names::short_result(Some(result), session.lineup, &view.palette);
    let (detail, ink) = match (cards::notice(view), caveat(session)) {
        (Some((notice, ink)), _) => (view.translate(notice), ink),
        // The board shows a winning line, but only words can give any other reason.
        (None, Some(caveat)) if matches!(result, GameResult::Won { by: WonBy::Line, .. }) => {
            (view.translate(caveat), view.palette.muted)
        }
        (None, caveat) => (
            view.translate_all([reason(session, result)].into_iter().chain(caveat)),
            view.palette.muted,
        ),
    };
    let review = Action::new(MessageId::Review, NavigationRequest::Review);
    let action =
        cards::notice_action(view).or_else(|| ladder::next_step(view, session)).unwrap_or(review);
    widgets::card(ui, |ui| {
        widgets::heading(ui, view.translate(headline(session, result)), colour);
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
    let Some(session) = view.stage.local_game() else { return Vec::new() };
    let Some(result) = session.shown_result() else { return Vec::new() };
    if session.is_side_unconfirmed {
        return vec![phrase(MessageId::WhichSide)];
    }
    let headline = session
        .lineup
        .rival()
        .map(|_| phrase(MessageId::SaySentence).nest("text", headline(session, result)));
    let reason = result.is_early().then(|| reason(session, result));
    [reason, headline, caveat(session)].into_iter().flatten().collect()
}

fn headline(session: &Session, result: GameResult) -> Phrase {
    let lineup = session.lineup;
    let name = |side| names::player(lineup, side);
    let first = lineup.first_plays;
    let is_imported = session.counting == Counting::Imported;
    match (result.winner(), lineup.rival()) {
        _ if session.passes_final_test() == Some(true) => phrase(MessageId::FinalTestPassed),
        (Some(winner), _) if winner == first && session.passes_final_test().is_some() => {
            phrase(MessageId::FinalTestNotPassed)
        }
        (Some(winner), Some(Seat::Friend)) if winner == first => {
            phrase(MessageId::ResultYouBeatFriend)
        }
        (Some(_), Some(Seat::Friend)) => phrase(MessageId::ResultFriendBeatYou),
        (None, Some(Seat::Friend)) => phrase(MessageId::ResultDrewWithFriend),
        (Some(winner), Some(_)) => {
            let words = match (winner == first, session.helped) {
                (true, false) => MessageId::ResultYouBeat,
                (true, true) => MessageId::ResultYouBeatHelped,
                (false, _) => MessageId::ResultBeatYou,
            };
            phrase(words).nest("name", name(!first))
        }
        (None, Some(_)) => phrase(MessageId::ResultYouDrew).nest("name", name(!first)),
        // Nothing is known of who played an imported game.
        (Some(winner), None) if is_imported => phrase(MessageId::SideWins).with("side", winner),
        (None, None) if is_imported => phrase(MessageId::ValueDraw),
        (Some(winner), None) => phrase(MessageId::ResultBeat)
            .nest("winner", name(winner))
            .with("side", winner)
            .nest("loser", name(!winner)),
        (None, None) => {
            phrase(MessageId::ResultDrew).nest("first", name(first)).nest("second", name(!first))
        }
    }
}

fn reason(session: &Session, result: GameResult) -> Phrase {
    match result {
        GameResult::Won { by: WonBy::Line, .. } => {
            let runs = session.timeline.shown().position().winning_runs();
            phrase(MessageId::StatusLineMade)
                .list("lines", runs.into_iter().map(line_name).map(Phrase::verbatim))
        }
        GameResult::Won { winner, by: WonBy::Resignation } => {
            phrase(MessageId::ResultResigned).with("side", !winner)
        }
        GameResult::Won { winner, by: WonBy::Time } => {
            phrase(MessageId::ResultOutOfTime).with("side", !winner)
        }
        GameResult::Won { winner, by: WonBy::Absence } => {
            phrase(MessageId::ResultLeft).with("side", !winner)
        }
        GameResult::Drawn { by } => phrase(match by {
            DrawnBy::Rule(DrawReason::Full) => MessageId::DrawFull,
            DrawnBy::Rule(DrawReason::Repetition) => MessageId::DrawRepetition,
            DrawnBy::Rule(DrawReason::Limit) => MessageId::DrawLimit,
            DrawnBy::Agreement => MessageId::DrawAgreement,
        }),
    }
}

/// Why this result counts for less than it seems to, or what it still lacks.
fn caveat(session: &Session) -> Option<Phrase> {
    let words = match session.counting {
        _ if session.needs_sending() => MessageId::ResultUnsent,
        _ if session.passes_final_test() == Some(true) => MessageId::FinalTestPassedDetail,
        _ if session.passes_final_test().is_some() && beaten_rival(session).is_none() => {
            MessageId::FinalTestLost
        }
        Counting::Imported => MessageId::ResultUnscoredImported,
        Counting::Replay => MessageId::ResultUnscoredAgain,
        Counting::Branch => MessageId::ResultUnscoredBranch,
        Counting::Scores | Counting::Carried
            if session.helped && beaten_rival(session).is_some() =>
        {
            MessageId::ResultHelped
        }
        Counting::Scores | Counting::Carried => return None,
    };
    Some(phrase(words))
}

fn beaten_rival(session: &Session) -> Option<Opponent> {
    let has_won = session.shown_result()?.winner() == Some(session.lineup.first_plays);
    if has_won { session.lineup.rival()?.opponent() } else { None }
}
