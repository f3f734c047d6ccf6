//! The page of the setup that asks how to play a friend: live, or by sending a link after each move.

use bevy_egui::egui::CornerRadius;
use strum::IntoEnumIterator;

use super::{Page, boards, rivals, square_in};
use crate::{
    app::ui::{dialogs::person, prelude::*},
    protocol::TimeControl,
    rules::Side,
};

pub fn show(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    let ways = [
        page.option(MessageId::ModeLive, setup.into_live()).chosen(setup.is_live),
        page.option(MessageId::ModeFriend, Setup { is_live: false, ..setup })
            .chosen(!setup.is_live),
    ];
    let [live_picture, link_picture] = page.tiles(ui, MessageId::ModeAFriend, ways);
    paint_two_phones(ui, live_picture);
    paint_messages(ui, link_picture);
    if setup.is_live && view.preferences.system.lacks_server {
        return widgets::centred_paragraph(
            ui,
            view.translate(MessageId::LiveNoServer),
            view.palette.accent,
        );
    }
    page.caption(ui, if setup.is_live { MessageId::AboutLive } else { MessageId::AboutFriend });

    if setup.is_live {
        let have_code = Action::new(MessageId::LiveEnterCode, Dialog::Code(String::new()));
        ui.columns_const(|[left, right]| {
            person::buttons(left, view, &[Who::Player]);
            let (id, rect) = right.allocate_space(left.min_rect().size());
            widgets::button(right, view, id, rect, &have_code);
        });
    }
    page.sides(ui);
    if setup.is_live {
        clocks(ui, page);
    }
    rivals::head_start(ui, page);
    let first_to_three = setup.is_live.then(|| rivals::match_switch(page));
    let buttons: Vec<Action> =
        boards::fair_start_switch(page).into_iter().chain(first_to_three).collect();
    if !buttons.is_empty() {
        widgets::actions(ui, view, &buttons, buttons.len());
    }
    boards::explain_fair_start(ui, page);
}

fn clocks(ui: &mut Ui, page: Page) {
    let Page { view, setup, .. } = page;
    page.heading(ui, MessageId::SetupClock);
    let clocks = [None].into_iter().chain(TimeControl::iter().map(Some)).map(|clock| {
        page.option(names::clock(clock), Setup { clock, ..setup }).chosen(clock == setup.clock)
    });
    widgets::options(ui, view, MessageId::SetupClock, clocks, 3);
    let explain = |clock| names::about_clock(MessageId::AboutClock, clock);
    page.caption(ui, setup.clock.map_or(phrase(MessageId::AboutNoClock), explain));
}

pub fn paint_two_phones(ui: &Ui, picture: Rect) {
    let palette = ui.palette();
    for (side, right) in [(Side::X, -0.5), (Side::O, 0.5)] {
        let square = square_in(picture, right, 0.8);
        let phone = square.shrink2(vec2(square.width() * 0.2, 0.0));
        ui.painter().rect(
            phone,
            5.0,
            palette.card,
            Stroke::new(1.8, palette.muted),
            StrokeKind::Inside,
        );
        widgets::small_mark(ui, side, phone.center(), phone.width() * 1.05);
    }
    for right in [-0.13, 0.0, 0.13] {
        ui.painter().circle_filled(square_in(picture, right, 0.0).center(), 1.6, palette.muted);
    }
}

/// Two chat messages, each with a mark in it.
fn paint_messages(ui: &Ui, picture: Rect) {
    let palette = ui.palette();
    for (side, right, down) in [(Side::X, -0.38, -0.17), (Side::O, 0.38, 0.17)] {
        let square = square_in(picture, right, 0.7);
        let height = square.height() * 0.7;
        let centre = square.center() + vec2(0.0, down * square.height());
        let bubble = Rect::from_center_size(centre, vec2(square.width(), height));
        // The one sharp corner is the bubble's tail.
        let round = CornerRadius::same((height * 0.4) as u8);
        let corners = if side == Side::X {
            CornerRadius { sw: 1, ..round }
        } else {
            CornerRadius { se: 1, ..round }
        };
        ui.painter().rect(
            bubble,
            corners,
            palette.card,
            Stroke::new(1.8, palette.muted),
            StrokeKind::Inside,
        );
        widgets::small_mark(ui, side, centre, height * 0.95);
    }
}
