//! The text that names players, rules and results.

use std::time::Duration;

use bevy_egui::egui::Color32;

use crate::{
    app::theme::Palette,
    play::{Lineup, Seat, Session},
    protocol::TimeControl,
    rules::{GameResult, Rules, Side},
    text::{MessageId, Phrase, phrase},
};

/// A phrase and the colour to show it in.
pub type ColouredPhrase = (Phrase, Color32);

pub fn player(lineup: Lineup, side: Side) -> Phrase {
    match lineup.seat(side) {
        Seat::Person if lineup.rival().is_none() => {
            phrase(MessageId::PlayerNumber).count("number", lineup.seat_index(side) + 1)
        }
        other => seat(other),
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

/// The rule in one sentence.
pub fn rules_summary(rules: Rules) -> Phrase {
    match rules {
        Rules::VANISHING => phrase(MessageId::SummaryVanishing),
        Rules::LAST_CHANCE => phrase(MessageId::SummaryLastChance),
        Rules::CLASSIC => phrase(MessageId::SummaryClassic),
        _ => phrase(if rules.is_shaped() {
            MessageId::SummaryShape
        } else {
            MessageId::SummaryLarger
        })
        .count("line", rules.line())
        .count("kept", rules.kept().unwrap_or(0)),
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
        Some(Some(side)) if lineup.rival().is_none() => {
            (phrase(MessageId::SideWins).with("side", side), palette.side(side).text)
        }
        Some(Some(side)) if side == lineup.first_plays => {
            (phrase(MessageId::ResultYouWin), palette.win)
        }
        Some(Some(side)) => {
            (phrase(MessageId::ResultTheyWin).nest("name", player(lineup, side)), palette.loss)
        }
    }
}

/// A headline with the full stop that makes a screen reader pause, unless it ends in an exclamation.
pub fn as_sentence(headline: Phrase) -> Phrase {
    match headline.message_id() {
        MessageId::ResultYouBeat | MessageId::ResultYouBeatFriend | MessageId::FinalTestPassed => {
            headline
        }
        _ => phrase(MessageId::SaySentence).nest("text", headline),
    }
}

/// Puts a clock's minutes and seconds into a message.
pub fn about_clock(message_id: MessageId, clock: TimeControl) -> Phrase {
    let (minutes, seconds) = clock.minutes_and_increment();
    phrase(message_id).with("minutes", minutes).with("seconds", seconds)
}

/// Formats the time on a clock. It is rounded up, so that 0:00 means that no time is left.
pub fn clock_text(time_left: Duration) -> String {
    let seconds = time_left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
