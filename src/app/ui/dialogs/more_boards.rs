//! The "More boards" dialog: the level maker, an extra board at a chosen difficulty, or a past day's board.

use chrono::NaiveDate;
use strum::IntoEnumIterator;

use super::dialog_box::{DialogBox, DialogShape};
use crate::{
    app::ui::{calendar, prelude::*},
    journey::Difficulty,
};

/// This holds a month of six weeks, so the arrows stay in place from one month to the next.
const BODY_HEIGHT: f32 = 538.0;

pub fn show(context: &Context, view: &View, month_of: NaiveDate) {
    let dialog = DialogBox { shape: DialogShape::Fixed(BODY_HEIGHT), ..DialogBox::default() };
    dialog.show(context, view, |ui| {
        widgets::actions(ui, view, &[Action::new(MessageId::MakerTitle, StudyLocation::Maker)], 1);
        widgets::section(ui, view.translate(MessageId::AnotherBoard));
        let deal = |difficulty: Difficulty| {
            Action::new(difficulty.phrase(), StudyRequest::AnotherBoard(difficulty))
        };
        widgets::options(ui, view, MessageId::AnotherBoard, Difficulty::iter().map(deal), 3);
        calendar::show(ui, view, month_of, |month_of| Dialog::MoreBoards { month_of }.into());
        widgets::centred_paragraph(ui, view.translate(MessageId::CalendarNote), view.palette.muted);
    });
}
