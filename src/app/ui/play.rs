//! The panels of the game in progress.

use bevy_egui::egui::{Align, Color32, Id, Rect, Shape, Stroke, Ui, vec2};

use super::{
    View, cards, setup, theme,
    widgets::{self, Action},
};
use crate::{
    app::{board::glyph::Glyph, interface::Dialog, request::Request},
    coach::why::line_name,
    rules::{Side, Status},
    store::{Player, Settings},
    text::{Phrase, phrase},
};

/// Shows the score card, and returns the actions.
pub fn header(ui: &mut Ui, view: &View) -> Vec<Action> {
    score_card(ui, view);
    let stage = &view.stage;
    let is_over = stage.session.timeline.whole().is_over();
    let can_stand_in = !stage.session.timeline.shown().is_over() && !view.turn.is_thinking;
    vec![
        Action::new("undo", Request::Undo).enabled(stage.undo_target().is_some()),
        Action::new("redo", Request::Redo).enabled(stage.redo_target().is_some()).rank(2),
        hints_switch(view),
        Action::new("play-for-me", Request::PlayForMe).enabled(can_stand_in).rank(1),
        Action::new("share", Request::Share).rank(1),
        Action::new(if is_over { "rematch" } else { "new-game" }, Request::NewGame).primary(),
    ]
}

pub fn hints_switch(view: &View) -> Action {
    let settings = view.preferences.settings;
    Action::new("hints", Request::ChangeSettings(Settings { hints: !settings.hints, ..settings }))
        .chosen(settings.hints)
}

fn score_card(ui: &mut Ui, view: &View) {
    let (session, rect) = (&view.stage.session, ui.max_rect());
    let (lineup, tally) = (session.lineup, view.saves.scores.of(session.lineup, session.rules()));
    let sides = [lineup.first_plays, !lineup.first_plays];
    let score = format!("{} – {}", tally.wins, tally.losses);
    let name = phrase("score-card")
        .nest("first", cards::player_name(lineup, sides[0]))
        .nest("second", cards::player_name(lineup, sides[1]));
    let response = widgets::pressable(
        ui,
        Id::new("score card"),
        rect,
        &view.say(name.with("score", &score)),
        theme::CARD,
    );
    if response.clicked() {
        view.ask(Request::ShowDialog(Some(Dialog::Setup(setup::setup_of(session)))));
    }
    let middle =
        Rect::from_center_size(rect.center(), vec2((rect.width() * 0.36).max(100.0), 20.0));
    widgets::fitted_text(
        ui,
        middle.translate(vec2(0.0, -8.0)),
        Align::Center,
        score,
        theme::bold(20.0),
        theme::TEXT,
    );
    let rules = setup::rules_name(session.rules());
    let caption = if tally.draws > 0 {
        phrase("score-draws").nest("rules", rules).count("draws", tally.draws as usize)
    } else {
        rules
    };
    let caption = widgets::fitted_text(
        ui,
        middle.expand2(vec2(30.0, 0.0)).translate(vec2(-5.0, 12.0)),
        Align::Center,
        view.say(caption),
        theme::regular(12.0),
        theme::MUTED,
    );
    let tip = caption.right_center() + vec2(8.0, 2.5);
    ui.painter().add(Shape::line(
        vec![tip + vec2(-3.5, -3.5), tip, tip + vec2(3.5, -3.5)],
        Stroke::new(1.3, theme::MUTED),
    ));

    let inset = (rect.width() * 0.06).min(24.0);
    let places = [
        (
            rect.left_center() + vec2(inset, 0.0),
            rect.with_min_x(rect.left() + inset + 15.0).with_max_x(middle.left() + 16.0),
            Align::Min,
        ),
        (
            rect.right_center() - vec2(inset, 0.0),
            rect.with_max_x(rect.right() - inset - 15.0).with_min_x(middle.right() - 16.0),
            Align::Max,
        ),
    ];
    for (side, (centre, room, align)) in sides.into_iter().zip(places) {
        let is_to_move = session.timeline.shown().to_move() == Some(side);
        Glyph { side, centre, scale: 25.0, ground: theme::CARD }.stroke(
            ui.painter(),
            1.0,
            1.0,
            1.3,
        );
        let (font, ink) = if is_to_move {
            (theme::bold(15.0), theme::TEXT)
        } else {
            (theme::regular(15.0), theme::MUTED)
        };
        widgets::fitted_text(
            ui,
            room,
            align,
            view.say(cards::player_name(lineup, side)),
            font,
            ink,
        );
    }
}

pub fn cards(ui: &mut Ui, view: &View, is_tight: bool) {
    if cards::demo(ui, view) {
        return;
    }
    let (title, detail, action) = status(view);
    let is_coached = view.coach.insight.is_wanted();
    // Where only one card fits, the turn stays in sight until the coach has something to say.
    let stands_alone = is_tight && action.is_none() && view.coach.insight.get().is_some();
    if !stands_alone {
        cards::status(ui, view, title, detail, action);
    }
    if is_coached {
        cards::coach(ui, view, None, stands_alone);
    }
}

fn status(view: &View) -> ((Phrase, Color32), Phrase, Option<Action>) {
    let (stage, session) = (&view.stage, &view.stage.session);
    let (game, lineup) = (session.timeline.shown(), session.lineup);
    let Some(side) = game.to_move() else {
        let detail = match game.status() {
            Status::Drawn(reason) => reason.phrase(),
            _ => phrase("status-line-made").list(
                "lines",
                game.position().winning_runs().into_iter().map(line_name).map(Phrase::verbatim),
            ),
        };
        return (cards::result(game, lineup), detail, Some(Action::new("review", Request::Review)));
    };
    let pause = Action::new(if stage.is_paused { "resume" } else { "pause" }, Request::TogglePause);
    let pause = (!lineup.has_person()).then_some(pause);
    let plain = |title| (title, theme::TEXT);
    match (stage.thinker(), lineup.player(side)) {
        (Some(opponent), _) => (
            plain(phrase("status-thinking").nest("name", opponent.name())),
            advice(view, side),
            pause,
        ),
        (None, Player::Person) if lineup.rival().is_some() => {
            (plain(phrase("status-your-move")), advice(view, side), None)
        }
        (None, Player::Person) => (
            (phrase("side-to-move").with("side", side), theme::side_colour(side)),
            advice(view, side),
            None,
        ),
        _ if session.timeline.is_at_end() => {
            (plain(phrase("status-paused")), phrase("status-paused-detail"), pause)
        }
        _ => (
            plain(phrase("status-looking")),
            phrase("status-looking-detail"),
            Some(Action::new("play-on", Request::PlayOn)),
        ),
    }
}

/// What is about to vanish or, until something is, the rule in one sentence.
fn advice(view: &View, side: Side) -> Phrase {
    let session = &view.stage.session;
    let is_yours = session.lineup.rival().is_some() && side == session.lineup.first_plays;
    if let Some(letter) = view.cursor.typed_column.and_then(|column| ('a'..).nth(column.into())) {
        return phrase("status-typing").with("column", letter);
    }
    match session
        .timeline
        .shown()
        .position()
        .departing(side)
        .filter(|_| !view.stage.hides_age(&view.preferences))
    {
        Some(cell) if is_yours => phrase("status-yours-vanishes").with("cell", cell),
        Some(cell) => phrase("status-theirs-vanishes").with("side", side).with("cell", cell),
        None => setup::rules_summary(session.rules()),
    }
}
