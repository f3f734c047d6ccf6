//! Gives the keyboard's focus back to the control that had it before a dialog opened.

use bevy_egui::egui::{Context, Id};

#[derive(Clone, Copy)]
struct Opener {
    control: Id,
    has_opened_dialog: bool,
}

fn key() -> Id {
    Id::new("opener of the dialog")
}

/// It must be called in every frame, after the controls behind the dialogs have been added.
pub fn return_focus_after_dialog(context: &Context, is_dialog_open: bool) {
    let before = context.data(|data| data.get_temp::<Opener>(key()));
    let opener = if is_dialog_open {
        before.map(|opener| Opener { has_opened_dialog: true, ..opener })
    } else {
        // AccessKit panics if the focus is on a control that has gone.
        if let Some(Opener { control, has_opened_dialog: true }) = before
            && context.viewport(|viewport| viewport.this_pass.widgets.contains(control))
        {
            context.memory_mut(|memory| memory.request_focus(control));
            context.request_repaint();
        }
        let focused = context.memory(|memory| memory.focused());
        focused.map(|control| Opener { control, has_opened_dialog: false })
    };
    match opener {
        Some(opener) => context.data_mut(|data| _ = data.insert_temp(key(), opener)),
        None => forget_opener(context),
    }
}

pub fn forget_opener(context: &Context) {
    context.data_mut(|data| data.remove::<Opener>(key()));
}
