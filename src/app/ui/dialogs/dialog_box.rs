//! The frame that every dialog uses: a title, a scrolling body and a row of buttons.

use bevy_egui::egui::{
    Color32, Context, Frame, Id, Modal, RichText, ScrollArea, Stroke, Ui, Vec2, accesskit,
};

use crate::{
    app::{
        model::{Dialog, InterfaceRequest},
        screen::{Press, read_press},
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
    /// Buttons above the body, which stay in sight as it scrolls.
    pub pinned: Vec<Action>,
    pub footer: Vec<Action>,
}

impl Default for DialogBox {
    /// A dialog box whose only button is "Done".
    fn default() -> Self {
        let done = Action::new(MessageId::Done, InterfaceRequest::CloseDialog).primary();
        Self { pinned: Vec::new(), footer: vec![done] }
    }
}

impl DialogBox {
    pub fn show(self, context: &Context, view: &View, body: impl FnOnce(&mut Ui)) {
        let Some(title) = view.interface.dialog.as_ref().map(Dialog::title) else { return };
        let palette = &view.palette;
        let space = context.content_rect().size() - Vec2::splat(2.0 * (MARGIN + GAP));
        let frame = Frame::new()
            .fill(palette.card)
            .corner_radius(16.0)
            .inner_margin(MARGIN)
            .stroke(Stroke::new(1.0, palette.button_highlight));
        let modal = Modal::new(Id::new(("dialog", title))).frame(frame);
        let shown = modal.backdrop_color(Color32::from_black_alpha(115)).show(context, |ui| {
            ui.set_width(space.x.clamp(MIN_TOUCH_SIZE, MAX_WIDTH));
            context.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(accesskit::Role::Dialog);
                node.set_label(view.translate(title));
                node.set_modal();
            });
            let top = ui.cursor().top();
            ui.label(RichText::new(view.translate(title)).font(theme::bold(19.0)));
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
        if read_press(&shown.backdrop_response, ()) == Some(Press::Single) {
            view.send(InterfaceRequest::CloseDialog);
        }
    }
}
