//! What players, rules and results are called.

use bevy_egui::egui::Color32;

use crate::{
    app::theme::Palette,
    rules::{Game, Rules, Side, Status},
    store::{Lineup, Player},
    text::{Phrase, Words, phrase},
};

/// Words, and the colour that they are written in.
pub type Inked = (Phrase, Color32);

pub fn player(lineup: Lineup, side: Side) -> Phrase {
    match lineup.player(side) {
        Player::Computer(opponent) => opponent.phrase(),
        Player::Person if lineup.rival().is_some() => phrase(Words::You),
        Player::Person => phrase(Words::PlayerNumber).count("number", lineup.seat(side) + 1),
    }
}

pub fn rules(rules: Rules) -> Phrase {
    let words = match rules {
        Rules::VANISHING => Words::RulesVanishing,
        Rules::LAST_CHANCE => Words::RulesLastChance,
        Rules::CLASSIC => Words::RulesClassic,
        Rules::COURTYARD => Words::RulesCourtyard,
        Rules::MEADOW => Words::RulesMeadow,
        _ => return Phrase::verbatim(rules.to_string().replace('x', "×")),
    };
    phrase(words).count("size", rules.size())
}

/// The rule in one sentence.
pub fn rules_summary(rules: Rules) -> Phrase {
    match rules {
        Rules::VANISHING => phrase(Words::SummaryVanishing),
        Rules::LAST_CHANCE => phrase(Words::SummaryLastChance),
        Rules::CLASSIC => phrase(Words::SummaryClassic),
        _ => phrase(Words::SummaryLarger)
            .count("line", rules.line())
            .count("kept", rules.kept().unwrap_or(0)),
    }
}

/// How a game ended, or that it has not, in a word or two.
pub fn short_result(game: &Game, lineup: Lineup, palette: &Palette) -> Inked {
    match game.status() {
        Status::Playing => (phrase(Words::ResultUnfinished), palette.muted),
        Status::Drawn(_) => (phrase(Words::ValueDraw), palette.text),
        Status::Won(side) if lineup.rival().is_none() => {
            (phrase(Words::SideWins).with("side", side), palette.side(side).text)
        }
        Status::Won(side) if side == lineup.first_plays => {
            (phrase(Words::ResultYouWin), palette.win)
        }
        Status::Won(side) => {
            (phrase(Words::ResultTheyWin).nest("name", player(lineup, side)), palette.loss)
        }
    }
}
