//! The sheet that dialogs stand on, and the small dialogs.

use bevy_egui::egui::{
    self, Align, Color32, Frame, Id, Label, Modal, RichText, ScrollArea, Stroke, Ui, vec2,
};

use super::{
    View, move_list, settings, setup,
    theme::{self, GAP, TOUCH},
    widgets::{self, Action},
};
use crate::app::{interface::Dialog, request::Request};

const SHORTCUTS: [(&str, &str); 16] = [
    ("keys-digits", "does-digits"),
    ("keys-name", "does-name"),
    ("keys-arrows", "does-arrows"),
    ("keys-tab", "does-tab"),
    ("keys-undo", "undo"),
    ("keys-redo", "redo"),
    ("keys-ends", "does-ends"),
    ("keys-new", "does-new"),
    ("keys-hints", "does-hints"),
    ("keys-stand-in", "does-stand-in"),
    ("keys-review", "review"),
    ("keys-setup", "setup-title"),
    ("keys-settings", "does-settings"),
    ("keys-clipboard", "does-clipboard"),
    ("keys-help", "shortcuts"),
    ("keys-escape", "does-escape"),
];

pub fn close() -> Request {
    Request::ShowDialog(None)
}

pub fn show(context: &egui::Context, view: &View, overflow: &[Action]) {
    let done = || vec![Action::new("done", close()).primary()];
    match &view.interface.dialog {
        None => {}
        Some(Dialog::Setup(choices)) => {
            sheet(context, view, "setup-title", setup::footer(*choices), |ui| {
                setup::show(ui, view, *choices)
            })
        }
        Some(Dialog::Settings) => {
            let shortcuts = Action::new("shortcuts", Request::ShowDialog(Some(Dialog::Shortcuts)));
            sheet(context, view, "settings", [vec![shortcuts], done()].concat(), |ui| {
                settings::show(ui, view)
            });
        }
        Some(Dialog::Shortcuts) => {
            sheet(context, view, "shortcuts", done(), |ui| shortcuts(ui, view))
        }
        Some(Dialog::More) => sheet(context, view, "more", done(), |ui| more(ui, view, overflow)),
        Some(Dialog::Copy(text)) => sheet(context, view, "share", done(), |ui| {
            widgets::paragraph(ui, view.say("page-copy-by-hand"), theme::MUTED);
            ui.add(Label::new(RichText::new(text).font(theme::regular(16.0))).selectable(true));
        }),
    }
}

fn sheet(
    context: &egui::Context,
    view: &View,
    title: &'static str,
    footer: Vec<Action>,
    body: impl FnOnce(&mut Ui),
) {
    const MARGIN: f32 = 14.0;
    let room = context.content_rect().size() - vec2(2.0, 2.0) * (MARGIN + GAP);
    let frame = Frame::new()
        .fill(theme::CARD)
        .corner_radius(16.0)
        .inner_margin(MARGIN)
        .stroke(Stroke::new(1.0, theme::BUTTON_LIT));
    let shown = Modal::new(Id::new(title))
        .frame(frame)
        .backdrop_color(Color32::from_black_alpha(170))
        .show(context, |ui| {
            ui.set_width(room.x.clamp(TOUCH, 440.0));
            widgets::heading(ui, view.say(title), theme::TEXT);
            let height = (room.y - TOUCH - 24.0 - 2.0 * GAP).max(TOUCH);
            // Without a least height, a scroll area never grows past the size that the sheet first had.
            ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    body(ui);
                    scroll_with_keys(ui);
                });
            widgets::actions(ui, view, &footer, footer.len());
        });
    // The second click of a double click that opened the sheet lands on the backdrop.
    if shown.should_close() && !shown.backdrop_response.double_clicked() {
        view.ask(close());
    }
}

/// Text has no focus stops to scroll by.
fn scroll_with_keys(ui: &Ui) {
    for (key, up) in [(egui::Key::PageUp, 1.0), (egui::Key::PageDown, -1.0)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, up * ui.clip_rect().height() * 0.8));
        }
    }
}

pub fn section(ui: &mut Ui, view: &View, label: &'static str) {
    ui.add_space(2.0);
    ui.label(RichText::new(view.say(label)).font(theme::bold(13.0)).color(theme::MUTED));
}

fn more(ui: &mut Ui, view: &View, overflow: &[Action]) {
    let asked = view.requests.borrow().len();
    let choose = Request::ShowDialog(Some(Dialog::Setup(setup::setup_of(&view.stage.session))));
    let always = [Action::new("paste", Request::Paste), Action::new("setup-title", choose)];
    widgets::actions(ui, view, &[overflow, &always].concat(), 2);
    section(ui, view, "moves");
    move_list::show(ui, view, false);
    // Whatever was chosen happens on the board, which the sheet covers.
    if view.requests.borrow().len() > asked {
        view.requests.borrow_mut().insert(asked, close());
    }
}

fn shortcuts(ui: &mut Ui, view: &View) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (keys, does) in SHORTCUTS {
        let (id, row) = ui.allocate_space(vec2(ui.available_width(), 32.0));
        let (left, right) = row.split_left_right_at_fraction(0.4);
        let (keys, does) = (view.say(keys), view.say(does));
        ui.interact(row, id, egui::Sense::hover()).widget_info(|| {
            egui::WidgetInfo::labeled(egui::WidgetType::Label, true, format!("{keys}: {does}"))
        });
        widgets::fitted_text(
            ui,
            left.with_max_x(left.right() - GAP),
            Align::Min,
            keys,
            theme::bold(14.0),
            theme::AMBER,
        );
        widgets::fitted_text(ui, right, Align::Min, does, theme::regular(14.0), theme::TEXT);
    }
}
