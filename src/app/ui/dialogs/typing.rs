//! The dialogs in which the player types text. Only the desktop version has them. The web version always uses
//! the server that it was loaded from, and asks for a name in a text box of the page.

use bevy_egui::egui::{Key, TextEdit};

use super::dialog_box::DialogBox;
use crate::app::ui::prelude::*;

pub fn server(context: &Context, view: &View, typed: &str) {
    let address = typed.parse().ok();
    let is_valid = address.is_some() || typed.trim().is_empty();
    let done = Action::new(MessageId::Done, LiveRequest::SetServer(address)).enabled(is_valid);
    let advice = if is_valid { MessageId::ServerDetail } else { MessageId::ServerInvalid };
    let field =
        Field { typed, max_chars: Dialog::MAX_SERVER_ADDRESS_CHARS, dialog: &Dialog::Server };
    field.show(context, view, done, advice.into());
}

/// `parent` is the dialog of the person who is being named, unless the name is a level's.
pub fn name(context: &Context, view: &View, typed: &str, parent: Option<&Dialog>) {
    let done = Action::new(MessageId::Done, NameRequest::Give(typed.into()));
    let dialog = &|typed| Dialog::Name(typed, parent.cloned().map(Box::new));
    let max_chars = name_limit(parent);
    let advice = phrase(MessageId::MadeLongName).count("most", max_chars);
    Field { typed, max_chars, dialog }.show(context, view, done, advice);
}

struct Field<'a> {
    typed: &'a str,
    max_chars: usize,
    /// The dialog that holds this text.
    dialog: &'a dyn Fn(String) -> Dialog,
}

impl Field<'_> {
    fn show(self, context: &Context, view: &View, done: Action, advice: Phrase) {
        let footer = vec![
            Action::new(MessageId::Cancel, InterfaceRequest::CloseDialog),
            Action::new(MessageId::PasteText, ShareRequest::Paste),
            done.clone().primary(),
        ];
        DialogBox { footer, ..DialogBox::default() }.show(context, view, |ui| {
            // A blinking cursor would make the app redraw for ever.
            ui.visuals_mut().text_cursor.blink = false;
            let mut text = self.typed.to_owned();
            let field = TextEdit::singleline(&mut text)
                .font(theme::regular(16.0))
                .margin(vec2(10.0, 12.0))
                .background_color(view.palette.background)
                .desired_width(f32::INFINITY)
                .char_limit(self.max_chars);
            let field = ui.add(field);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            if field.changed() {
                view.send((self.dialog)(text));
            } else if is_entered && done.is_enabled {
                view.send(done.request);
            } else if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            // The field draws a question mark for each character that the fonts lack.
            let escaped = theme::escape_missing_glyphs(ui, self.typed);
            if escaped != self.typed {
                widgets::paragraph(ui, escaped, view.palette.text);
            }
            let colour = if done.is_enabled { view.palette.muted } else { view.palette.loss };
            widgets::paragraph(ui, view.translate(advice), colour);
        });
    }
}
