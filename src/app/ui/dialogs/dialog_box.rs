//! The frame that every dialog uses: a title, a scrolling body and a row of buttons.

use bevy_egui::egui::{Color32, Context, Frame, Id, Modal, RichText, ScrollArea, Stroke, Ui, Vec2};

use crate::{
    app::{
        model::InterfaceRequest,
        theme::{self, GAP, MIN_TOUCH_SIZE},
        ui::{
            view::View,
            widgets::{self, Action},
        },
    },
    text::MessageId,
};

const MARGIN: f32 = 14.0;
const MAX_WIDTH: f32 = 440.0;

pub struct DialogBox {
    pub title: MessageId,
    /// Buttons above the body, which stay in sight as it scrolls.
    pub pinned: Vec<Action>,
    pub footer: Vec<Action>,
}

impl DialogBox {
    /// A dialog box whose only button is "Done".
    pub fn new(title: MessageId) -> Self {
        let done = Action::new(MessageId::Done, InterfaceRequest::CloseDialog).primary();
        Self { title, pinned: Vec::new(), footer: vec![done] }
    }

    pub fn show(self, context: &Context, view: &View, body: impl FnOnce(&mut Ui)) {
        let palette = &view.palette;
        let space = context.content_rect().size() - Vec2::splat(2.0 * (MARGIN + GAP));
        let frame = Frame::new()
            .fill(palette.card)
            .corner_radius(16.0)
            .inner_margin(MARGIN)
            .stroke(Stroke::new(1.0, palette.button_highlight));
        let modal = Modal::new(Id::new(("dialog", self.title))).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(115)).show(context, |ui| {
            ui.set_width(space.x.clamp(MIN_TOUCH_SIZE, MAX_WIDTH));
            let top = ui.cursor().top();
            ui.label(RichText::new(view.translate(self.title)).font(theme::bold(19.0)));
            if !self.pinned.is_empty() {
                widgets::actions(ui, view, &self.pinned, if self.pinned.len() > 4 { 3 } else { 2 });
            }
            let height =
                (space.y - (ui.cursor().top() - top) - GAP - MIN_TOUCH_SIZE).max(MIN_TOUCH_SIZE);
            // Without a minimum height, a scroll area never grows beyond the size that the dialog
            // first had.
            let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            area.auto_shrink([false, true]).show(ui, |ui| {
                body(ui);
                widgets::scroll_with_keys(ui);
            });
            widgets::actions(ui, view, &self.footer, self.footer.len());
        });
        // The second click of a double click that opened the dialog lands on the backdrop, and must
        // not close it.
        if shown.backdrop_response.clicked() && !shown.backdrop_response.double_clicked() {
            view.send(InterfaceRequest::CloseDialog);
        }
    }
}
