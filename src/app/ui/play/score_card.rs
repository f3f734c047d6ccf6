//! The header with the players and their running score. Pressing it opens the setup dialog.

use bevy_egui::egui::{Align, Id, Rect, Ui, vec2};

use crate::{
    app::{
        model::{Dialog, InterfaceRequest, Setup},
        theme,
        ui::{
            names,
            view::View,
            widgets::{self, FittedText, Icon, shifted},
        },
    },
    play::Session,
    rules::Side,
    store::Pairing,
    text::{MessageId, Phrase, phrase},
};

pub fn score_card(ui: &mut Ui, view: &View, session: &Session) {
    let lineup = session.lineup;
    let tally = view.saves.score(Pairing::of(session));
    let score = format!("{} – {}", tally.wins, tally.losses);
    let name = phrase(MessageId::ScoreCard)
        .nest("first", names::player(lineup, lineup.first_plays))
        .nest("second", names::player(lineup, !lineup.first_plays))
        .with("score", &score);
    let rect = ui.max_rect();
    if widgets::pressable(ui, Id::new("score card"), rect, &view.translate(name), view.palette.card)
    {
        view.send(InterfaceRequest::ShowDialog(Dialog::Setup(Setup::of(session))));
    }

    let extra_spacing = if rect.height() > 60.0 { 3.0 } else { 0.0 };
    let upper = shifted(rect.shrink2(vec2(8.0, 0.0)), -8.0 - extra_spacing);
    let middle = FittedText::bold(score, 20.0, view.palette.text).centre(ui, upper).expand(8.0);
    seat(ui, view, session, lineup.first_plays, upper.with_max_x(middle.left()), Align::Min);
    seat(ui, view, session, !lineup.first_plays, upper.with_min_x(middle.right()), Align::Max);

    let mut rules = session.rules().phrase();
    if tally.draws > 0 {
        rules =
            phrase(MessageId::ScoreDraws).nest("rules", rules).count("draws", tally.draws as usize);
    }
    caption(ui, view, rules, shifted(rect, 12.0 + extra_spacing));
}

fn seat(ui: &Ui, view: &View, session: &Session, side: Side, rect: Rect, align: Align) {
    let is_to_move = session.shown_result().is_none()
        && session.timeline.displayed_game().to_move() == Some(side);
    seat_label(ui, view, side, (names::player(session.lineup, side), is_to_move), rect, align);
}

/// A player's mark at one end of `rect`, and their name beside it.
pub fn seat_label(
    ui: &Ui,
    view: &View,
    side: Side,
    (player, is_to_move): (Phrase, bool),
    rect: Rect,
    align: Align,
) {
    const MARK_WIDTH: f32 = 26.0;
    let (mark, name) = if align == Align::Min {
        rect.split_left_right_at_x(rect.left() + MARK_WIDTH)
    } else {
        let (name, mark) = rect.split_left_right_at_x(rect.right() - MARK_WIDTH);
        (mark, name)
    };
    widgets::small_mark(ui, side, mark.center(), 25.0);
    let text_colour = if is_to_move { view.palette.text } else { view.palette.muted };
    let text = view.translate(player);
    FittedText::regular(text, 15.0, text_colour).bold_if(is_to_move).paint(ui, name, align);
}

/// Shows the name of the rules, and a label in the accent colour to show that the card can be
/// pressed.
fn caption(ui: &Ui, view: &View, rules: Phrase, rect: Rect) {
    const SPACE: f32 = 10.0;
    let palette = &view.palette;
    let painter = ui.painter();
    let rules = painter.layout_no_wrap(view.translate(rules), theme::regular(13.0), palette.muted);
    let change_label = painter.layout_no_wrap(
        view.translate(MessageId::ScoreChange),
        theme::bold(13.0),
        palette.accent,
    );
    let mut left = rect.center().x - (rules.size().x + change_label.size().x + 2.0 * SPACE) / 2.0;
    for text in [rules, change_label] {
        let size = text.size();
        painter.galley((left, rect.center().y - size.y / 2.0).into(), text, palette.text);
        left += size.x + SPACE;
    }
    Icon::Unfold.paint(ui, (left - 2.0, rect.center().y + 0.5).into(), palette.accent);
}
