//! The "More" dialog: the actions that are not in the action bar, and the move list if the screen has
//! no place for it.

use super::dialog_box::DialogBox;
use crate::{
    app::ui::{layout::Layout, move_list, prelude::*},
    store::Pairing,
};

/// A dialog at least this wide has the move list beside the actions, and not beneath them.
const MIN_WIDTH_FOR_COLUMNS: f32 = 440.0;

/// `overflow` holds the actions that the action bar left out.
pub fn show(context: &Context, view: &View, layout: &Layout, overflow: &[Action]) {
    let actions = with_standard_actions(view, overflow);
    let has_moves = view.stage.timeline().is_some_and(|timeline| timeline.whole().plies() > 0);
    let shows_list = has_moves && layout.moves.is_none();
    // Every choice here acts on the board, which the dialog covers, so the dialog closes first.
    view.send_before_any_request(InterfaceRequest::CloseDialog, || {
        DialogBox::default().show_with_height(context, view, |ui, height| {
            if !shows_list {
                widgets::row_of_actions(ui, view, &actions, 2);
            } else if ui.available_width() >= MIN_WIDTH_FOR_COLUMNS {
                ui.columns_const(|[left, right]| {
                    widgets::row_of_actions(left, view, &actions, 2);
                    move_list::show(right, view, height);
                });
            } else {
                actions_above_list(ui, view, &actions, height);
            }
        });
    });
}

fn actions_above_list(ui: &mut Ui, view: &View, actions: &[Action], height: f32) {
    const MIN_ROWS: f32 = 2.0;
    let top = ui.cursor().top();
    widgets::row_of_actions(ui, view, actions, 2);
    widgets::section(ui, view.translate(MessageId::Moves));
    let height_left = height - (ui.cursor().top() - top) - GAP;
    move_list::show(ui, view, height_left.max(MIN_ROWS * theme::button_height(ui)));
}

fn with_standard_actions(view: &View, overflow: &[Action]) -> Vec<Action> {
    let mut standard = vec![Action::new(MessageId::Paste, ShareRequest::Paste)];
    if let Some(session) = view.stage.local_game() {
        standard.insert(
            0,
            Action::new(
                MessageId::ChangeGame,
                Dialog::Setup(Setup::of(session, view.preferences.settings)),
            ),
        );
        // A match shows its own score in place of the running one.
        if session.lineup.match_score.is_none()
            && view.saves.score(Pairing::of(session)) != Default::default()
        {
            standard.push(Action::new(MessageId::ResetScore, Dialog::ResetScore));
        }
    }
    standard.retain(|action| overflow.iter().all(|other| other.request != action.request));
    overflow.iter().cloned().map(Action::giving_way).chain(standard).collect()
}
