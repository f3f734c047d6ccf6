//! The next step after a game against the computer: up the ladder, or back down it.

use crate::{
    ai::Opponent,
    app::{
        model::GameRequest,
        ui::{view::View, widgets::Action},
    },
    play::{Lineup, Session},
    rules::Rules,
    store::Pairing,
    text::{MessageId, Phrase, phrase},
};

/// After this many losses in a row, the opponent below is offered.
const DISCOURAGING_LOSSES: usize = 3;

pub fn next_step(view: &View, session: &Session) -> Option<Action> {
    let rival = session.lineup.rival()?.opponent()?;
    let (label, request) = if session.shown_result()?.winner()? == session.lineup.first_plays {
        after_win(session, rival)?
    } else if view.saves.losses_in_a_row(Pairing::of(session)) >= DISCOURAGING_LOSSES {
        play(Opponent::ladder(session.rules()).rfind(|&below| below < rival)?, session)
    } else {
        return None;
    };
    Some(Action::new(label, request).primary())
}

/// The same without help, a stronger opponent, or a larger board.
fn after_win(session: &Session, rival: Opponent) -> Option<(Phrase, GameRequest)> {
    let rules = session.rules();
    let stronger = Opponent::ladder(rules).find(|&next| next > rival);
    if session.helped {
        Some((phrase(MessageId::NextUnaided), GameRequest::RetryUnaided))
    } else if let Some(next) = stronger {
        Some(play(next, session))
    } else if rules.size() < Rules::COURTYARD.size() {
        let label = phrase(MessageId::NextBoard).count("size", Rules::COURTYARD.size());
        Some((label, GameRequest::Start(Rules::COURTYARD, Lineup::default())))
    } else {
        None
    }
}

fn play(opponent: Opponent, session: &Session) -> (Phrase, GameRequest) {
    let label = phrase(MessageId::NextOpponent).nest("name", opponent.phrase());
    (
        label,
        GameRequest::StartFrom(
            session.beginning.of_new_game(),
            session.rules(),
            Lineup::against(opponent),
        ),
    )
}
