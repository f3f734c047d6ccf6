//! Puts together a screen that has a board: the header, the cards, the move list and the action bar.

use super::{
    action_bar, banner, board_cells, board_overlay,
    cards::{self, Card},
    coach_card, exercise,
    journey::today,
    layout::Layout,
    live, move_list,
    panels::{CoachCard, Overflow, Panels},
    play,
    prelude::*,
    review,
    widgets::within,
};
use crate::app::screen::BoardArea;

pub fn show(ui: &mut Ui, view: &View, game: OnBoard, layout: &Layout) -> Overflow {
    if let OnBoard::Exercise(exercise) = game {
        exercise::surroundings(ui, view, exercise, layout);
    }
    let todays_board = today::place_on_opening_screen(view, layout);
    match (todays_board, layout.title) {
        (Some(rect), _) => today::on_opening_screen(ui, view, layout, rect),
        (None, Some(title)) => {
            widgets::wordmark(ui, view.translate(MessageId::Title), title, Align::Center);
        }
        (None, None) => {}
    }
    if todays_board != Some(layout.header.strip()) {
        within(ui, "header", layout.header.strip(), |ui| header(ui, view, game, layout));
    }

    let panels = panels(view, game);
    let actions =
        within(ui, "actions", layout.actions, |ui| action_bar::show(ui, view, panels.actions));
    let grid = BoardArea(layout.board).grid(game.game().rules());
    board_cells::add_nodes(ui, view, grid);
    let above_banner = banner::beneath_cards(ui, view, layout.banner);
    let layout = &Layout {
        cards: if layout.banner == layout.cards { above_banner } else { layout.cards },
        ..*layout
    };
    let room_for_cards = board_overlay::show(ui, view, grid, layout);
    let layout = &Layout { cards: room_for_cards.unwrap_or(layout.cards), ..*layout };
    let cards = match board_overlay::countdown_tip(view) {
        _ if room_for_cards.is_none() => Vec::new(),
        Some(tip) => vec![Card::sentence(tip, view.palette.text)],
        None => choose_cards(ui, view, layout, panels.card, panels.coach),
    };
    let beneath = within(ui, "cards", layout.cards, |ui| show_cards(ui, view, layout, &cards));
    if let OnBoard::Exercise(exercise) = game {
        within(ui, "beneath cards", layout.cards, |ui| {
            exercise::overview(ui, view, exercise, beneath)
        });
    }
    if let Some(rect) = layout.moves {
        within(ui, "moves", rect, |ui| move_list::card(ui, view));
    }
    Overflow { actions, cards }
}

fn header(ui: &mut Ui, view: &View, game: OnBoard, layout: &Layout) {
    match game {
        OnBoard::Local(session) => play::header(ui, view, layout, session),
        OnBoard::Live(live) => live::header(ui, view, layout, live),
        OnBoard::Review(review_state) => review::header(ui, view, review_state),
        OnBoard::Exercise(exercise) => exercise::header(ui, view, exercise),
    }
}

fn panels(view: &View, game: OnBoard) -> Panels {
    let usual = match game {
        OnBoard::Local(session) => play::panels(view, session),
        OnBoard::Live(live) => live::panels(view, live),
        OnBoard::Review(review_state) => review::panels(view, review_state),
        OnBoard::Exercise(exercise) => exercise::panels(view, exercise),
    };
    let (card, action) = if view.interface.has_engine_failed {
        let retry = Action::new(MessageId::TryAgain, InterfaceRequest::RestartEngine);
        (cards::engine_failure(view), retry.primary())
    } else if let Some(demo) = view.stage.show_me() {
        (
            cards::show_me(view, &demo.game, demo.has_begun),
            Action::new(MessageId::DemoStop, DemoRequest::Stop),
        )
    } else {
        return usual;
    };
    let others = usual.actions.into_iter().map(Action::in_more);
    Panels { card, coach: CoachCard::Hidden, actions: [action].into_iter().chain(others).collect() }
}

fn choose_cards(ui: &Ui, view: &View, layout: &Layout, card: Card, coach: CoachCard) -> Vec<Card> {
    const MIN_HEIGHT_FOR_TWO: f32 = 240.0;
    let fits_two =
        layout.coach.is_some() || layout.cards.height() >= theme::scaled(ui, MIN_HEIGHT_FOR_TWO);
    match coach {
        CoachCard::IfRoom | CoachCard::Preferred if fits_two => {
            vec![card, coach_card::card(view, false)]
        }
        CoachCard::Preferred => vec![coach_card::card(view, true)],
        CoachCard::IfRoom | CoachCard::Hidden => vec![card],
    }
}

/// Returns the part of the cards' area that is still free.
fn show_cards(ui: &mut Ui, view: &View, layout: &Layout, cards: &[Card]) -> Rect {
    let mut free = layout.cards;
    for (index, card) in cards.iter().enumerate() {
        let area = match layout.coach {
            Some(own_area) if index == 1 => own_area,
            // The first of two cards leaves the second at least half of the room.
            None if index + 1 < cards.len() => free.with_max_y(free.center().y),
            _ => free,
        };
        free.min.y = card.show(ui, view, Id::new(("card", index)), area).bottom() + GAP;
    }
    free
}
