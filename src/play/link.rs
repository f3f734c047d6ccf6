//! A game as a link, such as `?game=0123456789ab&you=o#vanishing:b2`.

use std::str::FromStr;

use chrono::NaiveDate;

use super::{Beginning, Challenge, GameId, Query, Session};
use crate::{
    ai::opening,
    rules::{Game, GameResult, PastedGame, RecordError, Side},
};

/// The record goes after the `#`. Everything else goes in the query, which the commands ignore.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub id: Option<GameId>,
    /// In a game with a friend, the side of whoever opens the link.
    pub you: Option<Side>,
    pub resigned: Option<Side>,
    /// Whether its opening was dealt, in a game with a friend or one that has ended.
    pub beginning: Beginning,
    /// Who played, if this is a finished game against the computer.
    pub challenge: Option<Challenge>,
    /// The date whose board this is, in a link from a shared daily result.
    pub day: Option<NaiveDate>,
    /// The id of the level, or of the extra board, that starts from this game.
    pub level: Option<String>,
    /// The name of a level that somebody has made, which starts from this game. It may be empty.
    pub made: Option<String>,
    /// This is false if the player pasted a bare record, with no web address round it.
    pub is_address: bool,
}

impl Link {
    /// A link to the position that `session` shows. If the player is looking back at moves that can no longer
    /// be changed, it is a link to the latest position instead.
    pub fn to(session: &Session) -> Self {
        let is_looking_back = session.timeline.cursor() < session.policy().fixed_plies;
        let (game, result) = if is_looking_back {
            (session.timeline.whole().clone(), session.result)
        } else {
            (session.timeline.displayed_game().clone(), session.shown_result())
        };
        let you = session.lineup.has_friend().then_some(!session.lineup.first_plays);
        Self {
            // A bookmark of the site holds the empty game, and must not always lead back to one game.
            id: (game.plies() > 0 || you.is_some()).then_some(session.original_id()),
            you,
            resigned: result.and_then(GameResult::resigned),
            beginning: if you.is_some() || result.is_some() {
                session.beginning
            } else {
                Beginning::EmptyBoard
            },
            challenge: if result.is_some() { session.challenge_to_share() } else { None },
            day: None,
            level: None,
            made: None,
            is_address: true,
            game,
        }
    }

    /// What follows the site's address, such as `?game=0123456789ab&you=o#vanishing:b2`.
    pub fn query_and_fragment(&self) -> String {
        let side = |side: Side| side.to_string().to_lowercase();
        let opening = match self.beginning {
            Beginning::Dealt => Some("dealt"),
            Beginning::Replayed => Some("replayed"),
            Beginning::EmptyBoard | Beginning::FinalTest => None,
        };
        let parameters = [
            ("game", self.id.map(|id| id.to_string())),
            ("day", self.day.map(|date| date.to_string())),
            ("level", self.level.clone()),
            ("made", self.made.clone()),
            ("you", self.you.map(side)),
            ("resigned", self.resigned.map(side)),
            ("opening", opening.map(String::from)),
            ("against", self.challenge.map(|challenge| challenge.opponent.to_string())),
            ("sender", self.challenge.map(|challenge| side(challenge.sender))),
            (
                "helped",
                self.challenge.is_some_and(|challenge| challenge.helped).then(|| "yes".into()),
            ),
        ];
        let present = parameters.into_iter().filter_map(|(name, value)| Some((name, value?)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(present).finish();
        let mark = if query.is_empty() { "" } else { "?" };
        format!("{mark}{query}#{}", self.game.fragment())
    }
}

impl From<Game> for Link {
    fn from(game: Game) -> Self {
        Self { game, ..Self::default() }
    }
}

impl From<PastedGame> for Link {
    fn from(PastedGame { game, address }: PastedGame) -> Self {
        let Some(address) = address else { return game.into() };
        let query = Query::of(&address);
        let id = query.get("game").and_then(|id| id.parse().ok());
        let has_whole_opening = game.plies() >= opening::PLIES;
        let beginning = match query.get("opening") {
            Some("dealt") if has_whole_opening => Beginning::Dealt,
            Some("replayed") if has_whole_opening => Beginning::Replayed,
            _ => Beginning::EmptyBoard,
        };
        let is_possible = |challenge: &Challenge| {
            game.is_over() && challenge.opponent.check(game.rules()).is_ok()
        };
        Self {
            id,
            you: query.side("you"),
            resigned: query.side("resigned"),
            beginning,
            challenge: Challenge::from_query(&query).filter(is_possible),
            day: query.get("day").and_then(|date| date.parse().ok()),
            level: query.get("level").map(String::from),
            made: query.text("made").map(String::from),
            is_address: true,
            game,
        }
    }
}

impl FromStr for Link {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Ok(text.parse::<PastedGame>()?.into())
    }
}
