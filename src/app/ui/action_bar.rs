//! The buttons under the cards. On a small screen some become icons, and some move to "More".

use bevy_egui::egui::{Id, Rect, Ui, vec2};

use super::{
    layout::{ActionBarStyle, Layout},
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    app::{
        model::{Dialog, InterfaceRequest},
        theme::{GAP, MIN_TOUCH_SIZE},
    },
    text::MessageId,
};

const TEXT_BUTTONS_PER_ROW: usize = 3;
/// A row that also has icons has space for only this many buttons with text.
const TEXT_BUTTONS_BESIDE_ICONS: usize = 2;
/// In a bar narrower than this, icon buttons shrink to the smallest touch target.
const NARROW_BAR_WIDTH: f32 = 340.0;
const ICON_BUTTON_WIDTH: f32 = 56.0;

pub struct ActionBar {
    rows: Vec<Vec<Action>>,
    /// The actions that did not fit, which go in the "More" dialog.
    pub overflow: Vec<Action>,
}

impl ActionBar {
    pub fn arrange(actions: Vec<Action>, layout: &Layout) -> Self {
        let in_full_rows = |actions: Vec<Action>| Self {
            rows: actions.chunks(TEXT_BUTTONS_PER_ROW).map(<[Action]>::to_vec).collect(),
            overflow: Vec::new(),
        };
        if actions.len() <= TEXT_BUTTONS_PER_ROW {
            return in_full_rows(actions);
        }
        let row_count = match layout.action_bar_style {
            ActionBarStyle::Desktop => {
                return in_full_rows(actions.into_iter().map(Action::without_icon).collect());
            }
            ActionBarStyle::TwoRows => 2,
            ActionBarStyle::OneRow => 1,
        };
        let (icons, mut text_buttons): (Vec<_>, Vec<_>) =
            actions.into_iter().partition(|action| action.icon.is_some());
        let mut overflow = Vec::new();
        if text_buttons.len() > row_count * TEXT_BUTTONS_BESIDE_ICONS {
            (overflow, text_buttons) =
                text_buttons.into_iter().partition(|action| action.is_optional);
        }

        let mut rows: Vec<_> =
            text_buttons.chunks(TEXT_BUTTONS_BESIDE_ICONS).map(<[Action]>::to_vec).collect();
        if let Some(first) = rows.first_mut() {
            first.splice(0..0, icons);
        }
        if let Some(last) = rows.last_mut() {
            let show_more = InterfaceRequest::ShowDialog(Dialog::More);
            last.push(Action::new(MessageId::More, show_more).icon(Icon::More));
        }
        Self { rows, overflow }
    }

    pub fn height(&self) -> f32 {
        self.rows.len() as f32 * (MIN_TOUCH_SIZE + GAP) - GAP
    }

    pub fn show(&self, ui: &mut Ui, view: &View) {
        let area = ui.max_rect();
        let icon_width =
            if area.width() < NARROW_BAR_WIDTH { MIN_TOUCH_SIZE } else { ICON_BUTTON_WIDTH };
        for (row_index, row) in self.rows.iter().enumerate() {
            let icons = row.iter().filter(|action| action.icon.is_some()).count();
            let taken = icons as f32 * icon_width + (row.len() - 1) as f32 * GAP;
            let text_button_width = (area.width() - taken) / (row.len() - icons) as f32;
            let mut corner = area.min + vec2(0.0, row_index as f32 * (MIN_TOUCH_SIZE + GAP));
            for (index, action) in row.iter().enumerate() {
                let width = if action.icon.is_some() { icon_width } else { text_button_width };
                let rect = Rect::from_min_size(corner, vec2(width, MIN_TOUCH_SIZE));
                widgets::button(ui, view, Id::new(("action", row_index, index)), rect, action);
                corner.x += width + GAP;
            }
        }
    }
}
