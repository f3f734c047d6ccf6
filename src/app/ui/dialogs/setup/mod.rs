//! The dialog that chooses the next game by picture: first who plays, and then on which board. It
//! has more pages for the less usual choices, for a custom board's shape, and for the ways to play a
//! friend.

mod boards;
mod friend;
mod ladder;
mod players;
mod shape;
mod variants;

use bevy_egui::egui::{Context, Rect, Ui, Vec2, vec2};

use super::dialog_box::{DialogBox, DialogShape};
use crate::{
    app::{
        model::{Dialog, GameRequest, InterfaceRequest, LiveRequest, Setup},
        theme,
        ui::{
            view::View,
            widgets::{self, Action},
        },
    },
    rules::RulesError,
    text::{MessageId, Phrase},
};

/// Every page has this height, so that Start is always in the same place.
const BODY_HEIGHT: f32 = 520.0;

pub fn show(context: &Context, view: &View, setup: Setup) {
    let page = Page { view, setup, dialog: Dialog::Setup };
    dialog_box(MessageId::Cancel, start_or_next(view, setup)).show(context, view, |ui| {
        players::show(ui, page);
        boards::show(ui, page);
        // For a friend, these depend on the way of playing, and so they are asked with it.
        let is_at_this_screen = !setup.lineup.has_friend();
        let mut buttons = vec![variants::button(page)];
        if is_at_this_screen {
            players::sides(ui, page);
            buttons.splice(0..0, boards::fair_start_switch(page));
        }
        widgets::actions(ui, view, &buttons, buttons.len());
        if is_at_this_screen {
            boards::explain_fair_start(ui, page);
        }
    });
}

pub fn show_variants(context: &Context, view: &View, setup: Setup) {
    dialog_box(MessageId::Back, start_or_next(view, setup)).show(context, view, |ui| {
        variants::show(ui, Page { view, setup, dialog: Dialog::Variants });
    });
}

pub fn show_shape(context: &Context, view: &View, setup: Setup, refusal: Option<&RulesError>) {
    let page = Page { view, setup, dialog: |setup| Dialog::Shape(setup, None) };
    dialog_box(MessageId::Back, start_or_next(view, setup)).show_with_height(
        context,
        view,
        |ui, height| shape::show(ui, page, refusal, height),
    );
}

pub fn show_friend(context: &Context, view: &View, setup: Setup) {
    dialog_box(MessageId::Back, start(view, setup)).show(context, view, |ui| {
        friend::show(ui, Page { view, setup, dialog: Dialog::Friend });
    });
}

fn start_or_next(view: &View, setup: Setup) -> Action {
    if setup.lineup.has_friend() {
        Action::new(MessageId::SetupNext, InterfaceRequest::ShowDialog(Dialog::Friend(setup)))
    } else {
        start(view, setup)
    }
}

fn start(view: &View, mut setup: Setup) -> Action {
    if view.library.has_level_opening(setup.rules) == Some(false) {
        setup.chosen_fair_start = Some(false);
    }
    if setup.is_live {
        Action::new(MessageId::LiveInvite, LiveRequest::Invite(setup.terms()))
            .enabled(!view.preferences.system.lacks_server)
    } else {
        Action::new(
            MessageId::Start,
            GameRequest::StartFrom(setup.beginning(), setup.rules, setup.lineup),
        )
    }
}

fn dialog_box(close_label: MessageId, go_on: Action) -> DialogBox {
    let footer = vec![Action::new(close_label, InterfaceRequest::CloseDialog), go_on.primary()];
    DialogBox { footer, shape: DialogShape::Fixed(BODY_HEIGHT) }
}

/// A square in `picture`. Its size, and its distance to the right of the centre, are fractions of the
/// picture's height.
fn square_in(picture: Rect, right: f32, size: f32) -> Rect {
    let unit = picture.height().min(picture.width() / 1.6);
    Rect::from_center_size(picture.center() + vec2(right * unit, 1.0), Vec2::splat(size * unit))
}

fn is_roomy(ui: &Ui) -> bool {
    ui.available_width() > 320.0 && ui.ctx().content_rect().height() > 640.0
}

/// One of the pages, with the choices that have been made so far.
#[derive(Clone, Copy)]
struct Page<'a> {
    view: &'a View<'a, 'a>,
    setup: Setup,
    dialog: fn(Setup) -> Dialog,
}

impl Page<'_> {
    /// A button that changes the choices to `setup`, and stays on this page.
    fn option(self, label: impl Into<Phrase>, setup: Setup) -> Action {
        Action::new(label, InterfaceRequest::ShowDialog((self.dialog)(setup)))
    }

    /// Shows a row of options with pictures, and returns the place for each picture.
    fn tiles<const N: usize>(
        self,
        ui: &mut Ui,
        group: MessageId,
        options: [Action; N],
    ) -> [Rect; N] {
        let height = theme::scaled(ui, 20.0) + if is_roomy(ui) { 72.0 } else { 54.0 };
        let cells = widgets::grid(ui, N, N, height);
        std::array::from_fn(|index| {
            let (id, rect) = cells[index];
            widgets::picture_button(
                ui,
                self.view,
                id,
                rect,
                &options[index].clone().in_group(group),
            )
            .0
        })
    }

    /// A heading over a group of options, if the dialog has room for headings.
    fn heading(self, ui: &mut Ui, text: MessageId) {
        if is_roomy(ui) {
            widgets::section(ui, self.view.translate(text));
        }
    }

    /// A sentence about the chosen option. It always takes two lines, so that choosing another option
    /// moves nothing.
    fn caption(self, ui: &mut Ui, text: impl Into<Phrase>) {
        ui.scope(|ui| {
            ui.set_min_height(theme::scaled(ui, 2.0 * 17.0));
            widgets::centred_paragraph(ui, self.view.translate(text), self.view.palette.muted);
        });
    }
}
