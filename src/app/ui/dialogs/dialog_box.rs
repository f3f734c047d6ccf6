//! The frame that every dialog uses: a title, a scrolling body and a row of buttons.

use bevy_egui::egui::{
    Align2, Frame, Modal, ScrollArea, Shadow, accesskit, scroll_area::ScrollBarVisibility,
};

use crate::app::{
    screen::{Press, read_press},
    ui::prelude::*,
};

const MARGIN: f32 = 10.0;
/// The space between the dialog and the edge of the window, at the least.
const OUTER_MARGIN: f32 = 5.0;
const MAX_WIDTH: f32 = 460.0;

pub struct DialogBox {
    pub footer: Vec<Action>,
    pub shape: DialogShape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum DialogShape {
    /// It is as tall as its body needs.
    Fitted,
    /// Its body has this height, or all that the window allows. Its footer stays in one place
    /// whatever the body holds.
    Fixed(f32),
    /// It has no title, sits at the bottom of the window, and leaves the board in plain view.
    Sheet,
}

impl Default for DialogBox {
    /// A dialog box whose only button is "Done".
    fn default() -> Self {
        let done = Action::new(MessageId::Done, InterfaceRequest::CloseDialog).primary();
        Self { footer: vec![done], shape: DialogShape::Fitted }
    }
}

impl DialogBox {
    /// `body` is given the height that it can fill without scrolling.
    pub fn show_with_height(self, context: &Context, view: &View, body: impl FnOnce(&mut Ui, f32)) {
        let Some(title) = view.interface.dialog.as_ref().map(Dialog::title) else { return };
        let palette = &view.palette;
        let space =
            context.content_rect().size() - Vec2::splat(2.0 * (MARGIN + OUTER_MARGIN + 1.0));
        let frame = Frame::new()
            .fill(palette.card)
            .corner_radius(18.0)
            .inner_margin(MARGIN)
            .shadow(Shadow {
                offset: [0, 4],
                blur: 18,
                spread: 0,
                color: Color32::from_black_alpha(50),
            })
            .stroke(Stroke::new(1.0, palette.card_outline));
        let id = Id::new(("dialog", title));
        let mut modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(115));
        if self.shape == DialogShape::Sheet {
            let area =
                Modal::default_area(id).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -OUTER_MARGIN));
            modal = modal.area(area).backdrop_color(Color32::TRANSPARENT);
        }
        let shown = modal.show(context, |ui| {
            ui.set_width(space.x.clamp(MIN_TOUCH_SIZE, MAX_WIDTH));
            context.accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(accesskit::Role::Dialog);
                node.set_label(view.translate(title));
                node.set_modal();
            });
            let top = ui.cursor().top();
            if self.shape != DialogShape::Sheet {
                let font = theme::bold(theme::scaled(ui, 19.0).min(24.0));
                widgets::heading_in(ui, view.translate(title), font, palette.text);
            }
            let taken = ui.cursor().top() - top + GAP + theme::button_height(ui);
            let available = (space.y - taken).max(MIN_TOUCH_SIZE);
            let (height, shrinks) = match self.shape {
                DialogShape::Fixed(height) => (available.min(theme::scaled(ui, height)), false),
                DialogShape::Fitted | DialogShape::Sheet => (available, true),
            };
            // Without a minimum height, a scroll area never grows beyond the size that the dialog
            // first had.
            let mut area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            // On the narrowest phones, a row of seven cells reaches under the scroll bar.
            let has_row_of_seven = matches!(
                view.interface.dialog,
                Some(Dialog::MoreBoards { .. } | Dialog::Shape(..))
            );
            if has_row_of_seven && space.x < 7.0 * MIN_TOUCH_SIZE {
                area = area.scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
            }
            if widgets::was_missing_last_frame(ui, id) {
                area = area.vertical_scroll_offset(0.0);
            }
            area.auto_shrink([false, shrinks]).show(ui, |ui| {
                body(ui, height);
                widgets::scroll_with_keys(ui);
            });
            widgets::row_of_actions(ui, view, &self.footer, self.footer.len());
        });
        if read_press(&shown.backdrop_response, ()) == Some(Press::Single) {
            view.send(InterfaceRequest::CloseDialog);
        }
    }

    pub fn show(self, context: &Context, view: &View, body: impl FnOnce(&mut Ui)) {
        self.show_with_height(context, view, |ui, _| body(ui));
    }
}
