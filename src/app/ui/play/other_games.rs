//! The way to other opponents, two players and larger boards. It has the move list's place until
//! there is a move to list.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        model::{Dialog, InterfaceRequest, Setup},
        theme::{GAP, TOUCH},
        ui::{
            view::View,
            widgets::{self, Action, Icon, Line, shifted},
        },
    },
    play::{Lineup, Session},
    rules::{Game, Rules},
    text::MessageId,
};

const ROW: f32 = 64.0;
const TILE: f32 = 96.0;

struct Offer {
    title: MessageId,
    detail: MessageId,
    /// The record of the position in its picture.
    picture: &'static str,
    setup: Setup,
}

impl Offer {
    /// It opens the dialog with its choice made, so that the rest can be chosen too.
    fn request(&self) -> InterfaceRequest {
        InterfaceRequest::ShowDialog(Dialog::Setup(self.setup))
    }
}

fn offers(current: Setup) -> [Offer; 3] {
    let against_computer = if current.lineup.has_person() && current.lineup.has_computer() {
        current.lineup
    } else {
        Lineup::default()
    };
    [
        Offer {
            title: MessageId::OfferOpponents,
            detail: MessageId::OfferOpponentsDetail,
            picture: "b3 b2 a3",
            setup: Setup { lineup: against_computer, ..current },
        },
        Offer {
            title: MessageId::ModeTwoPeople,
            detail: MessageId::OfferTwoPeopleDetail,
            picture: "a2 c2",
            setup: Setup { lineup: Lineup::TWO_PEOPLE, ..current },
        },
        Offer {
            title: MessageId::OfferLarger,
            detail: MessageId::OfferLargerDetail,
            picture: "6x6-5-8: c3 d4 d3 e3 c4 b5 c5 c2",
            setup: Setup { rules: Rules::COURTYARD, is_custom: false, ..current },
        },
    ]
}

pub fn other_games(ui: &mut Ui, view: &View, session: &Session) {
    let offers = offers(Setup::of(session));
    let room = ui.max_rect().size();
    let fits_rows = |height: f32| room.y >= offers.len() as f32 * (height + GAP) - GAP;
    let buttons = offers.each_ref().map(|offer| Action::new(offer.title, offer.request()));
    if room.x >= 280.0 && fits_rows(ROW) {
        for (offer, (id, rect)) in offers.iter().zip(widgets::grid(ui, offers.len(), 1, ROW)) {
            row(ui, view, id, rect, offer);
        }
    } else if room.x >= 300.0 && room.y >= TILE {
        let places = widgets::grid(ui, offers.len(), offers.len(), room.y.min(1.5 * TILE));
        for (offer, (id, rect)) in offers.iter().zip(places) {
            tile(ui, view, id, rect, offer);
        }
    } else if room.x >= 250.0 && room.y >= TOUCH {
        widgets::actions(ui, view, &buttons, buttons.len());
    } else if fits_rows(TOUCH) {
        widgets::actions(ui, view, &buttons, 1);
    }
}

fn pictured_button(ui: &mut Ui, view: &View, id: Id, rect: Rect, picture: Rect, offer: &Offer) {
    if widgets::pressable(ui, id, rect, &view.translate(offer.title), view.palette.card).clicked() {
        view.ask(offer.request());
    }
    widgets::thumbnail(ui, picture, &offer.picture.parse::<Game>().unwrap_or_default());
}

fn tile(ui: &mut Ui, view: &View, id: Id, rect: Rect, offer: &Offer) {
    let (above, title) = rect.shrink2(vec2(3.0, 6.0)).split_top_bottom_at_y(rect.bottom() - 36.0);
    let side = above.size().min_elem() * 0.76;
    let picture = Rect::from_center_size(above.center() + vec2(0.0, 3.0), Vec2::splat(side));
    pictured_button(ui, view, id, rect, picture, offer);
    Line::bold(view.translate(offer.title), 14.0, view.palette.text).centre(ui, title);
}

fn row(ui: &mut Ui, view: &View, id: Id, rect: Rect, offer: &Offer) {
    let palette = &view.palette;
    let picture = Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), Vec2::splat(42.0));
    pictured_button(ui, view, id, rect, picture, offer);
    let text = rect.with_min_x(picture.right() + 13.0).with_max_x(rect.right() - 32.0);
    Line::bold(view.translate(offer.title), 16.0, palette.text).left(ui, shifted(text, -10.0));
    Line::regular(view.translate(offer.detail), 13.0, palette.muted).left(ui, shifted(text, 11.0));
    Icon::Next.paint(ui, rect.right_center() - vec2(20.0, 0.0), palette.muted);
}
