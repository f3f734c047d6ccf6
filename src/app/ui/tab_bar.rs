//! The bar with the title, the tabs and the Settings button.

use bevy_egui::egui::{Id, Rect, Ui, vec2};

use super::{
    layout::{ActionBarStyle, Layout},
    view::View,
    widgets::{self, Action, FittedText, Icon},
};
use crate::{
    app::{
        model::{Dialog, InterfaceRequest, NavigationRequest, Tab},
        theme::MIN_TOUCH_SIZE,
    },
    text::MessageId,
};

const TABS: [(Tab, MessageId); 4] = [
    (Tab::Play, MessageId::TabPlay),
    (Tab::Learn, MessageId::TabLearn),
    (Tab::Puzzles, MessageId::TabPuzzles),
    (Tab::Games, MessageId::TabGames),
];

pub fn show(ui: &mut Ui, view: &View, layout: &Layout) {
    let mut bar = layout.tabs;
    let mut settings =
        Action::new(MessageId::Settings, InterfaceRequest::ShowDialog(Dialog::Settings)).quiet();
    let settings_width;
    let tab_width;
    if layout.action_bar_style == ActionBarStyle::Desktop {
        let title = FittedText::bold(view.translate(MessageId::Title), 23.0, view.palette.text)
            .left(ui, bar);
        bar.min.x = title.right() + 28.0;
        settings_width = 92.0;
        tab_width = 88.0;
    } else {
        settings = settings.icon(Icon::Settings);
        settings_width = MIN_TOUCH_SIZE;
        tab_width = (bar.width() - settings_width) / TABS.len() as f32;
    }
    for (index, (tab, label)) in TABS.into_iter().enumerate() {
        let corner = bar.min + vec2(index as f32 * tab_width, 0.0);
        let rect = Rect::from_min_size(corner, vec2(tab_width, MIN_TOUCH_SIZE));
        let action = Action::new(label, NavigationRequest::Open(tab)).tab(view.stage.tab() == tab);
        widgets::button(ui, view, Id::new(label), rect, &action);
    }
    let rect = bar.with_min_x(bar.right() - settings_width);
    widgets::button(ui, view, Id::new("open settings"), rect, &settings);
}
