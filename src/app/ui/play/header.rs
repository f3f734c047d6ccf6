//! The scoreboard of a local game. Pressing it opens the setup dialog.

use crate::{
    app::ui::{
        faces::Character,
        layout::Layout,
        prelude::*,
        scoreboard::{self, Player, Scoreboard},
    },
    play::{Counting, Session},
    rules::Rules,
    store::Pairing,
};

pub fn header(ui: &mut Ui, view: &View, layout: &Layout, session: &Session) {
    let tally = view.saves.score(Pairing::of(session));
    // Somebody else's game has nothing to do with this device's score.
    let has_score = tally != Default::default() && session.counting != Counting::Imported;
    let wins = session
        .match_score()
        .map(|score| score.0)
        .or(has_score.then_some([tally.wins, tally.losses]));
    let lineup = session.challenge.map_or(session.lineup, |challenge| challenge.lineup());
    let players = [lineup.first_plays, !lineup.first_plays].map(|side| Player {
        side,
        name: names::player_in(session, side),
        face: (lineup.seat(side).opponent().map(Character::from))
            .or(lineup.person(side).map(|person| person.face.into())),
        reaction: None,
        is_to_move: view.stage.result().is_none()
            && view.stage.displayed_game().to_move() == Some(side),
        clock: None,
    });

    let score = wins.map_or("–".into(), |[first, second]| format!("{first} – {second}"));
    let spoken = phrase(MessageId::ScoreCard)
        .nest("first", players[0].name.clone())
        .nest("second", players[1].name.clone())
        .with("score", score);
    let rect = scoreboard::control_rect(layout);
    if widgets::pressable(ui, Id::new("scoreboard"), rect, &view.translate(spoken)) {
        view.send(Dialog::Setup(Setup::of(session, view.preferences.settings)));
    }

    let caption = if lineup.match_score.is_some() {
        Some(phrase(MessageId::FirstToThree))
    } else if has_score && tally.draws > 0 {
        Some(phrase(MessageId::ScoreDraws).count("draws", tally.draws as usize))
    } else if session.rules() != Rules::default() {
        Some(session.rules().phrase())
    } else {
        None
    };
    let scoreboard = Scoreboard {
        players,
        wins,
        is_caption_urgent: false,
        caption: caption.map(|caption| (caption, view.palette.muted)),
        is_first_screen: super::is_first_screen(session) && lineup.has_computer() && !has_score,
    };
    scoreboard.paint(ui, view, layout);
}
