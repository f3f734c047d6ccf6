//! The dialog that chooses the next game by picture: first who plays, and then on which board. It
//! has more pages for the less usual choices, for a custom board's shape, and for the ways to play a
//! friend.

mod boards;
mod friend;
mod ladder;
mod players;
mod rivals;
mod shape;
mod variants;

use super::dialog_box::{DialogBox, DialogShape};
use crate::{
    app::ui::prelude::*,
    play::Lineup,
    rules::{RulesError, Side},
};

/// Every page has this height, so that Start is always in the same place.
const BODY_HEIGHT: f32 = 570.0;

pub fn show(context: &Context, view: &View, setup: Setup) {
    let page = Page { view, setup, dialog: Dialog::Setup };
    dialog_box(MessageId::Cancel, start_or_next(view, setup)).show(context, view, |ui| {
        players::show(ui, page);
        boards::show(ui, page);
        // For a friend, these depend on the way of playing, and so they are asked with it.
        let is_at_this_screen = !setup.lineup.has_friend();
        let mut buttons = vec![variants::button(page)];
        if is_at_this_screen {
            page.sides(ui);
            buttons.splice(0..0, boards::fair_start_switch(page));
        }
        if setup.lineup.seats == Lineup::TWO_PEOPLE.seats {
            rivals::head_start(ui, page);
            widgets::actions(ui, view, &[rivals::match_switch(page)], 1);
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
        Action::new(MessageId::Next, Dialog::Friend(setup))
    } else {
        start(view, setup)
    }
}

fn start(view: &View, mut setup: Setup) -> Action {
    if view.fair_starts.exists_for(setup.rules) == Some(false) {
        setup.chosen_fair_start = Some(false);
    }
    let label = if setup.is_live { MessageId::LiveInvite } else { MessageId::Start };
    let lacks_server = setup.is_live && view.preferences.system.lacks_server;
    Action::new(label, GameRequest::StartChosen(setup)).enabled(!lacks_server)
}

fn dialog_box(close_label: MessageId, go_on: Action) -> DialogBox {
    let footer = vec![Action::new(close_label, InterfaceRequest::CloseDialog), go_on.primary()];
    DialogBox { footer, shape: DialogShape::Fixed(BODY_HEIGHT) }
}

/// A square in `picture`. Its size, and its distance to the right of the centre, are fractions of the
/// picture's height.
fn square_in(picture: Rect, right: f32, size: f32) -> Rect {
    let unit = picture.height().min(picture.width() / 1.6);
    square(picture.center() + vec2(right * unit, 1.0), size * unit)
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
        Action::new(label, (self.dialog)(setup))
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

    /// The choice of who goes first, against the computer or a friend.
    fn sides(self, ui: &mut Ui) {
        let setup = self.setup;
        if setup.lineup.rival().is_none() {
            return;
        }
        let sides = [(MessageId::SetupAsX, Side::X), (MessageId::SetupAsO, Side::O)].map(
            |(label, first_plays)| {
                let lineup = Lineup { first_plays, ..setup.lineup };
                self.option(label, Setup { lineup, ..setup }).chosen(lineup == setup.lineup)
            },
        );
        widgets::options(ui, self.view, MessageId::SetupSide, sides, 2);
    }

    /// Says so if a chosen opponent cannot play the chosen board, and who will play in its place.
    fn change_of_opponent(self) -> Option<Phrase> {
        let (chosen, playing) = (self.setup.lineup, self.setup.lineup.fit_for(self.setup.rules));
        let (chosen, playing) =
            chosen.seats.into_iter().zip(playing.seats).find(|(a, b)| a != b)?;
        let sentence = phrase(MessageId::SetupOtherOpponent);
        Some(sentence.nest("chosen", names::seat(chosen)).nest("playing", names::seat(playing)))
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
