//! Suggests what to play after a game against the computer, such as a stronger or a weaker
//! opponent.

use crate::{
    ai::Opponent,
    app::ui::prelude::*,
    play::{Lineup, Session},
    rules::Rules,
    store::Pairing,
};

/// After this many losses in a row, the next weaker opponent is offered.
const DISCOURAGING_LOSSES: usize = 3;

pub fn next_step(view: &View, session: &Session) -> Option<Action> {
    let rival = session.lineup.rival()?.opponent()?;
    let (label, request) = if session.shown_result()?.winner()? == session.lineup.first_plays {
        after_win(view, session, rival)?
    } else if view.saves.losses_in_a_row(Pairing::of(session)) >= DISCOURAGING_LOSSES {
        let weaker = Opponent::ladder(session.rules()).rfind(|&opponent| opponent < rival)?;
        play(MessageId::NextEasier, weaker, session)
    } else {
        return None;
    };
    Some(Action::new(label, request).primary())
}

/// After a win with help, suggests the same opponent without help. Otherwise it suggests a stronger
/// opponent. After Perfect comes the Journey while it has a level left, and then a larger board.
fn after_win(view: &View, session: &Session, rival: Opponent) -> Option<(Phrase, Request)> {
    let rules = session.rules();
    let stronger = Opponent::ladder(rules).find(|&next| next > rival);
    if session.helped {
        Some((phrase(MessageId::NextUnaided), GameRequest::RetryUnaided.into()))
    } else if let Some(next) = stronger {
        Some(play(MessageId::NextOpponent, next, session))
    } else if rival == Opponent::Perfect
        && let Some(level) = view.saves.journey().stars.next_level(None)
    {
        let open = StudyLocation::Level(level);
        Some((phrase(MessageId::NextJourney), open.into()))
    } else if rules.size() < Rules::COURTYARD.size() {
        let label = phrase(MessageId::NextBoard).count("size", Rules::COURTYARD.size());
        Some((label, GameRequest::Start(Rules::COURTYARD, Lineup::default()).into()))
    } else {
        None
    }
}

fn play(label: MessageId, opponent: Opponent, session: &Session) -> (Phrase, Request) {
    let label = phrase(label).nest("name", opponent.phrase());
    (
        label,
        GameRequest::StartFrom(
            session.beginning.of_new_game(),
            session.rules(),
            Lineup::against(opponent),
        )
        .into(),
    )
}
