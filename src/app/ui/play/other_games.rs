//! Shortcuts to other opponents, a game for two people, and larger boards. They are shown in place
//! of the move list until the first move.

use bevy_egui::egui::{Id, Rect, Ui, Vec2, vec2};

use crate::{
    app::{
        model::{Dialog, InterfaceRequest, Setup},
        theme::{GAP, MIN_TOUCH_SIZE},
        ui::{
            view::View,
            widgets::{self, Action, FittedText, Icon, shifted},
        },
    },
    play::{Lineup, Session},
    rules::{Game, Rules},
    text::MessageId,
};

const ROW_HEIGHT: f32 = 64.0;
const TILE_HEIGHT: f32 = 96.0;

struct Shortcut {
    title: MessageId,
    detail: MessageId,
    /// The record of the position in its picture.
    picture: &'static str,
    setup: Setup,
}

impl Shortcut {
    /// Opens the setup dialog with this shortcut's choice already made, so that the player can
    /// choose the rest.
    fn request(&self) -> InterfaceRequest {
        InterfaceRequest::ShowDialog(Dialog::Setup(self.setup))
    }
}

fn shortcuts(current: Setup) -> [Shortcut; 3] {
    let against_computer = if current.lineup.has_person() && current.lineup.has_computer() {
        current.lineup
    } else {
        Lineup::default()
    };
    [
        Shortcut {
            title: MessageId::OfferOpponents,
            detail: MessageId::OfferOpponentsDetail,
            picture: "b3 b2 a3",
            setup: Setup { lineup: against_computer, ..current },
        },
        Shortcut {
            title: MessageId::ModeTwoPeople,
            detail: MessageId::OfferTwoPeopleDetail,
            picture: "a2 c2",
            setup: Setup { lineup: Lineup::TWO_PEOPLE, ..current },
        },
        Shortcut {
            title: MessageId::OfferLarger,
            detail: MessageId::OfferLargerDetail,
            picture: "6x6-5-8: c3 d4 d3 e3 c4 b5 c5 c2",
            setup: Setup { rules: Rules::COURTYARD, is_custom: false, ..current },
        },
    ]
}

/// Shows the shortcuts in the largest form that fits: rows with pictures, tiles, or plain buttons.
pub fn other_games(ui: &mut Ui, view: &View, session: &Session) {
    let shortcuts = shortcuts(Setup::of(session));
    let space = ui.max_rect().size();
    let fits_rows = |height: f32| space.y >= shortcuts.len() as f32 * (height + GAP) - GAP;
    let buttons =
        shortcuts.each_ref().map(|shortcut| Action::new(shortcut.title, shortcut.request()));
    if space.x >= 280.0 && fits_rows(ROW_HEIGHT) {
        for (shortcut, (id, rect)) in
            shortcuts.iter().zip(widgets::grid(ui, shortcuts.len(), 1, ROW_HEIGHT))
        {
            row(ui, view, id, rect, shortcut);
        }
    } else if space.x >= 300.0 && space.y >= TILE_HEIGHT {
        let cells =
            widgets::grid(ui, shortcuts.len(), shortcuts.len(), space.y.min(1.5 * TILE_HEIGHT));
        for (shortcut, (id, rect)) in shortcuts.iter().zip(cells) {
            tile(ui, view, id, rect, shortcut);
        }
    } else if space.x >= 250.0 && space.y >= MIN_TOUCH_SIZE {
        widgets::actions(ui, view, &buttons, buttons.len());
    } else if fits_rows(MIN_TOUCH_SIZE) {
        widgets::actions(ui, view, &buttons, 1);
    }
}

fn pictured_button(
    ui: &mut Ui,
    view: &View,
    id: Id,
    rect: Rect,
    picture: Rect,
    shortcut: &Shortcut,
) {
    if widgets::pressable(ui, id, rect, &view.translate(shortcut.title), view.palette.card) {
        view.send(shortcut.request());
    }
    widgets::thumbnail(ui, picture, &shortcut.picture.parse::<Game>().unwrap_or_default());
}

fn tile(ui: &mut Ui, view: &View, id: Id, rect: Rect, shortcut: &Shortcut) {
    let (above, title) = rect.shrink2(vec2(3.0, 6.0)).split_top_bottom_at_y(rect.bottom() - 36.0);
    let side = above.size().min_elem() * 0.76;
    let picture = Rect::from_center_size(above.center() + vec2(0.0, 3.0), Vec2::splat(side));
    pictured_button(ui, view, id, rect, picture, shortcut);
    FittedText::bold(view.translate(shortcut.title), 14.0, view.palette.text).centre(ui, title);
}

fn row(ui: &mut Ui, view: &View, id: Id, rect: Rect, shortcut: &Shortcut) {
    let palette = &view.palette;
    let picture = Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), Vec2::splat(42.0));
    pictured_button(ui, view, id, rect, picture, shortcut);
    let text = rect.with_min_x(picture.right() + 13.0).with_max_x(rect.right() - 32.0);
    FittedText::bold(view.translate(shortcut.title), 16.0, palette.text)
        .left(ui, shifted(text, -10.0));
    FittedText::regular(view.translate(shortcut.detail), 13.0, palette.muted)
        .left(ui, shifted(text, 11.0));
    Icon::Next.paint(ui, rect.right_center() - vec2(20.0, 0.0), palette.muted);
}
