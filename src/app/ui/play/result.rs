//! The card for a finished game: who won and how, and whether it counts for the score.

use super::{shared, status};
use crate::{
    ai::Opponent,
    app::ui::{cards::Card, prelude::*},
    coach::explanation::line_name,
    play::{Counting, Session},
    rules::{GameResult, WonBy},
};

pub fn card(view: &View, session: &Session, result: GameResult) -> Card {
    let (_, colour) = names::short_result(Some(result), session.lineup, &view.palette);
    let remarks: Vec<Phrase> =
        [status::near_miss(view), caveat(session)].into_iter().flatten().collect();
    let reason = (remarks.is_empty() || !is_won_by_line(result)).then(|| reason(session, result));
    Card::result((headline(session, result), colour))
        .with(reason.into_iter().chain(remarks), view.palette.muted)
}

/// The board already shows a winning line, so that reason gives way to anything else to be said.
fn is_won_by_line(result: GameResult) -> bool {
    matches!(result, GameResult::Won { by: WonBy::Line, .. })
}

/// A headline and the reason, for a game that has ended.
pub fn result_text(view: &View, session: &Session) -> (names::ColouredPhrase, Phrase) {
    let (title, colour) = names::short_result(session.result, session.lineup, &view.palette);
    match session.result {
        Some(result) => {
            let detail = about_match(session)
                .or(status::near_miss(view))
                .unwrap_or_else(|| reason(session, result));
            ((headline(session, result), colour), detail)
        }
        None => ((title, colour), Phrase::verbatim("")),
    }
}

/// The parts of the result card to announce to a screen reader. The announcement of the last move
/// already says who won.
pub fn spoken_result(view: &View) -> Vec<Phrase> {
    let Some(session) = view.stage.local_game() else { return Vec::new() };
    let Some(result) = session.shown_result() else { return Vec::new() };
    if session.is_side_unconfirmed {
        return vec![phrase(MessageId::WhichSide)];
    }
    if session.is_shared_result() {
        let headline = names::as_sentence(shared::headline(session));
        return vec![headline, names::rules_summary(session.rules())];
    }
    let mut sentences = Vec::new();
    if result.is_early() {
        sentences.push(reason(session, result));
    }
    if session.lineup.rival().is_some() || session.lineup.people.is_some() {
        sentences.push(names::as_sentence(headline(session, result)));
    }
    sentences.extend(caveat(session));
    sentences
}

fn headline(session: &Session, result: GameResult) -> Phrase {
    let lineup = session.lineup;
    let name = |side| names::player(lineup, side);
    let first = lineup.first_plays;
    if session.passes_final_test() == Some(true) {
        return phrase(MessageId::FinalTestPassed);
    }
    // Someone who has watched a live game gets the same headline as someone who opens a link to it.
    if session.is_shared_result() {
        return shared::headline(session);
    }
    let is_friend_nameless = lineup.has_friend() && lineup.people.is_none();
    match (result.winner(), lineup.rival()) {
        (Some(winner), Some(_)) if session.ends_match() && winner == first => {
            phrase(MessageId::MatchYouWon)
        }
        (Some(winner), _) if session.ends_match() => {
            phrase(MessageId::MatchWon).nest("name", name(winner))
        }
        (Some(winner), _) if is_friend_nameless && winner == first => {
            phrase(MessageId::ResultYouBeatFriend)
        }
        (Some(_), _) if is_friend_nameless => phrase(MessageId::ResultFriendBeatYou),
        (None, _) if is_friend_nameless => phrase(MessageId::ResultDrewWithFriend),
        (Some(winner), None) if lineup.people.is_some() => {
            phrase(MessageId::ResultPersonWins).nest("name", name(winner))
        }
        (Some(winner), Some(_)) => {
            let message_id = match (winner == first, session.helped) {
                (true, false) => MessageId::ResultYouBeat,
                (true, true) => MessageId::ResultYouBeatHelped,
                (false, _) => MessageId::ResultTheyWinThisOne,
            };
            phrase(message_id).nest("name", name(!first))
        }
        (None, Some(_)) => phrase(MessageId::ResultYouDrew).nest("name", name(!first)),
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
    names::cause_of_ending(result).unwrap_or_else(|| {
        let runs = session.timeline.displayed_game().position().winning_runs();
        phrase(MessageId::StatusLineMade)
            .list("lines", runs.into_iter().map(line_name).map(Phrase::verbatim))
    })
}

/// An extra sentence about the result, such as why it does not score or that it has not been sent
/// yet.
fn caveat(session: &Session) -> Option<Phrase> {
    if session.needs_sending() {
        return Some(phrase(MessageId::ResultUnsent));
    }
    if let Some(sentence) = about_match(session) {
        return Some(sentence);
    }
    let has_beaten_computer = beaten_rival(session).is_some();
    if session.passes_final_test() == Some(false) && !has_beaten_computer {
        return Some(phrase(MessageId::FinalTestLost));
    }
    let message_id = match session.counting {
        Counting::Imported | Counting::Replay | Counting::Branch => MessageId::ResultUnscored,
        Counting::Scores | Counting::Carried if session.helped && has_beaten_computer => {
            MessageId::ResultHelped
        }
        Counting::Scores | Counting::Carried => match beaten_rival(session) {
            Some(Opponent::Perfect | Opponent::Master) => MessageId::ResultBeatStrongest,
            _ => return None,
        },
    };
    Some(phrase(message_id))
}

fn about_match(session: &Session) -> Option<Phrase> {
    names::about_match(session.match_score().filter(|_| session.counting == Counting::Scores)?)
}

fn beaten_rival(session: &Session) -> Option<Opponent> {
    let has_won = session.shown_result()?.winner() == Some(session.lineup.first_plays);
    if has_won { session.lineup.rival()?.opponent() } else { None }
}
