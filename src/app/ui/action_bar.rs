//! The buttons under the cards. On a small screen some become icons, and some move to "More".

use bevy_egui::egui::{Id, Rect, Ui, vec2};

use super::{
    layout::{ActionRoom, Layout},
    view::View,
    widgets::{self, Action, Icon},
};
use crate::{
    app::{
        model::{Dialog, InterfaceRequest},
        theme::{GAP, TOUCH},
    },
    text::MessageId,
};

const WORDS_IN_A_WIDE_ROW: usize = 3;
/// Beside icons, a row has room for this many buttons with words.
const WORDS_BESIDE_ICONS: usize = 2;

pub struct ActionBar {
    rows: Vec<Vec<Action>>,
    pub overflow: Vec<Action>,
}

impl ActionBar {
    pub fn arrange(actions: Vec<Action>, layout: &Layout) -> Self {
        let in_words = |actions: Vec<Action>| Self {
            rows: actions.chunks(WORDS_IN_A_WIDE_ROW).map(<[Action]>::to_vec).collect(),
            overflow: Vec::new(),
        };
        if actions.len() <= WORDS_IN_A_WIDE_ROW {
            return in_words(actions);
        }
        let row_count = match layout.action_room {
            ActionRoom::Ample => {
                return in_words(actions.into_iter().map(Action::without_icon).collect());
            }
            ActionRoom::TwoRows => 2,
            ActionRoom::OneRow => 1,
        };
        let (icons, mut words): (Vec<_>, Vec<_>) =
            actions.into_iter().partition(|action| action.icon.is_some());
        let mut overflow = Vec::new();
        if words.len() > row_count * WORDS_BESIDE_ICONS {
            (overflow, words) = words.into_iter().partition(|action| action.is_optional);
        }

        let mut rows: Vec<_> = words.chunks(WORDS_BESIDE_ICONS).map(<[Action]>::to_vec).collect();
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
        self.rows.len() as f32 * (TOUCH + GAP) - GAP
    }

    pub fn show(&self, ui: &mut Ui, view: &View) {
        let area = ui.max_rect();
        let icon_width = if area.width() < 340.0 { TOUCH } else { 56.0 };
        for (row_index, row) in self.rows.iter().enumerate() {
            let icons = row.iter().filter(|action| action.icon.is_some()).count();
            let taken = icons as f32 * icon_width + (row.len() - 1) as f32 * GAP;
            let word_width = (area.width() - taken) / (row.len() - icons) as f32;
            let mut corner = area.min + vec2(0.0, row_index as f32 * (TOUCH + GAP));
            for (index, action) in row.iter().enumerate() {
                let width = if action.icon.is_some() { icon_width } else { word_width };
                let rect = Rect::from_min_size(corner, vec2(width, TOUCH));
                widgets::button(ui, view, Id::new(("action", row_index, index)), rect, action);
                corner.x += width + GAP;
            }
        }
    }
}
