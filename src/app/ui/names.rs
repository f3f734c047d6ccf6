//! The text that names players, rules and results.

use std::time::Duration;

use bevy_egui::egui::Color32;

pub use crate::app::model::rules_summary;
use crate::{
    app::theme::Palette,
    play::{Lineup, MatchScore, Person, Seat, Session},
    protocol::TimeControl,
    rules::{DrawReason, DrawnBy, GameResult, Side, WonBy},
    text::{MessageId, Phrase, phrase},
};

/// A phrase and the colour to show it in.
pub type ColouredPhrase = (Phrase, Color32);

pub fn player(lineup: Lineup, side: Side) -> Phrase {
    if let Some(person) = lineup.person(side) {
        return self::person(person, lineup.own_side() == Some(side));
    }
    match lineup.seat(side) {
        Seat::Person if lineup.rival().is_none() => {
            phrase(MessageId::PlayerNumber).count("number", lineup.seat_index(side) + 1)
        }
        other => seat(other),
    }
}

/// `is_alone` is true for the only person at this screen, who is "You" unless they have a name.
pub fn person(person: Person, is_alone: bool) -> Phrase {
    if is_alone && person.name.is_empty() { phrase(MessageId::You) } else { person.phrase() }
}

/// The label of the button that leads to the next game with the same players.
pub fn rematch(match_score: Option<MatchScore>) -> MessageId {
    match match_score.map(MatchScore::winner) {
        None => MessageId::Rematch,
        Some(None) => MessageId::MatchNextGame,
        Some(Some(_)) => MessageId::MatchNew,
    }
}

/// The final score of a match, or that one more win would decide it.
pub fn about_match(MatchScore([first, second]): MatchScore) -> Option<Phrase> {
    let (most, fewest) = (first.max(second), first.min(second));
    match MatchScore::WINS_NEEDED.checked_sub(most)? {
        0 => Some(phrase(MessageId::MatchFinalScore).with("most", most).with("fewest", fewest)),
        1 if most == fewest => Some(phrase(MessageId::MatchDecider)),
        1 => Some(phrase(MessageId::MatchPoint)),
        _ => None,
    }
}

/// Like [`player`], but a shared game has the players that its link named.
pub fn player_in(session: &Session, side: Side) -> Phrase {
    match session.challenge {
        Some(challenge) if challenge.sender == side => phrase(MessageId::Friend),
        Some(challenge) => challenge.opponent.phrase(),
        None => player(session.lineup, side),
    }
}

pub fn seat(seat: Seat) -> Phrase {
    match seat {
        Seat::Person => phrase(MessageId::You),
        Seat::Friend => phrase(MessageId::Friend),
        Seat::Computer(opponent) => opponent.phrase(),
    }
}

/// How a game ended, or that it has not, in a word or two.
pub fn short_result(
    result: Option<GameResult>,
    lineup: Lineup,
    palette: &Palette,
) -> ColouredPhrase {
    match result.map(GameResult::winner) {
        None => (phrase(MessageId::ResultUnfinished), palette.muted),
        Some(None) => (phrase(MessageId::ValueDraw), palette.text),
        Some(Some(side)) if lineup.rival().is_none() && lineup.people.is_some() => {
            let text = phrase(MessageId::ResultTheyWin).nest("name", player(lineup, side));
            // The colour is that of the seat, whichever game is on the board.
            let colours =
                Palette::of(palette.theme).side([Side::X, Side::O][lineup.seat_index(side)]);
            (text, colours.text)
        }
        Some(Some(side)) if lineup.rival().is_none() => {
            (phrase(MessageId::SideWins).with("side", side), palette.side(side).text)
        }
        Some(Some(side)) if side == lineup.first_plays => {
            (phrase(MessageId::ResultYouWin), palette.win)
        }
        Some(Some(side)) => {
            (phrase(MessageId::ResultTheyWin).nest("name", player(lineup, side)), palette.text)
        }
    }
}

/// Why a game ended. It is `None` for a win by a line, which the board shows.
pub fn cause_of_ending(result: GameResult) -> Option<Phrase> {
    Some(match result {
        GameResult::Won { winner, by } => phrase(match by {
            WonBy::Line => return None,
            WonBy::Resignation => MessageId::ResultResigned,
            WonBy::Time => MessageId::ResultOutOfTime,
            WonBy::Absence => MessageId::ResultLeft,
        })
        .with("side", !winner),
        GameResult::Drawn { by } => phrase(match by {
            DrawnBy::Rule(DrawReason::Full) => MessageId::DrawFull,
            DrawnBy::Rule(DrawReason::Repetition) => MessageId::DrawRepetition,
            DrawnBy::Rule(DrawReason::Limit) => MessageId::DrawLimit,
            DrawnBy::Agreement => MessageId::DrawAgreement,
        }),
    })
}

/// How a game was won before its end, in a word or two, for a list.
pub fn short_cause_of_ending(result: GameResult) -> Option<Phrase> {
    Some(phrase(match result {
        GameResult::Won { by: WonBy::Line, .. } | GameResult::Drawn { .. } => return None,
        GameResult::Won { by: WonBy::Resignation, .. } => MessageId::EndedByResignation,
        GameResult::Won { by: WonBy::Time, .. } => MessageId::EndedOnTime,
        GameResult::Won { by: WonBy::Absence, .. } => MessageId::EndedByAbsence,
    }))
}

/// A headline with the full stop that makes a screen reader pause, unless it ends in an exclamation.
pub fn as_sentence(headline: Phrase) -> Phrase {
    match headline.message_id() {
        MessageId::ResultYouBeat
        | MessageId::ResultYouBeatFriend
        | MessageId::ResultPersonWins
        | MessageId::MatchWon
        | MessageId::MatchYouWon
        | MessageId::FinalTestPassed => headline,
        _ => headline.into_sentence(),
    }
}

pub fn clock(clock: Option<TimeControl>) -> Phrase {
    clock.map_or(phrase(MessageId::SetupNoClock), |clock| {
        about_clock(MessageId::SetupClockName, clock)
    })
}

/// Puts a clock's minutes and seconds into a message.
pub fn about_clock(message_id: MessageId, clock: TimeControl) -> Phrase {
    let (minutes, seconds) = clock.minutes_and_increment();
    phrase(message_id).count("minutes", minutes as usize).count("seconds", seconds as usize)
}

/// Formats the time on a clock. It is rounded up, so that 0:00 means that no time is left.
pub fn clock_text(time_left: Duration) -> String {
    let seconds = time_left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
