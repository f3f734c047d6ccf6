//! The game's name, the tabs and the Settings button.

use super::{
    layout::{Layout, TabStyle},
    prelude::*,
};

const TABS: [(Tab, MessageId, Icon); 4] = [
    (Tab::Play, MessageId::TabPlay, Icon::Play),
    (Tab::Journey, MessageId::TabJourney, Icon::Journey),
    (Tab::Puzzles, MessageId::TabPuzzles, Icon::Puzzles),
    (Tab::Games, MessageId::TabGames, Icon::Games),
];

pub fn show(ui: &mut Ui, view: &View, layout: &Layout) {
    let tabs = TABS.map(|(tab, label, icon)| {
        (Action::new(label, NavigationRequest::Open(tab)).tab(view.stage.tab() == tab), icon)
    });
    let settings = Action::new(MessageId::Settings, Dialog::Settings).quiet();
    match layout.tab_style {
        TabStyle::TopBar => top_bar(ui, view, layout.tabs, tabs.map(|(tab, _)| tab), settings),
        TabStyle::BottomBar => {
            let buttons: Vec<_> = tabs.into_iter().chain([(settings, Icon::Settings)]).collect();
            bottom_bar(ui, view, layout.tabs, &buttons);
        }
    }
}

/// A button keeps its id, and so the focus, when the window changes from one style to the other.
fn id_of(action: &Action) -> Id {
    Id::new(("tab", action.label.message_id()))
}

fn top_bar(ui: &mut Ui, view: &View, bar: Rect, tabs: [Action; 4], settings: Action) {
    const TAB_WIDTH: f32 = 88.0;
    let name = widgets::wordmark(ui, view.translate(MessageId::Title), bar, Align::Min);
    let all_tabs_width = tabs.len() as f32 * TAB_WIDTH;
    let left = (bar.center().x - all_tabs_width / 2.0).max(name.right() + 12.0);
    for (index, tab) in tabs.iter().enumerate() {
        let left = left + index as f32 * TAB_WIDTH;
        widgets::button(
            ui,
            view,
            id_of(tab),
            bar.with_min_x(left).with_max_x(left + TAB_WIDTH),
            tab,
        );
    }
    widgets::button(ui, view, id_of(&settings), bar.with_min_x(bar.right() - TAB_WIDTH), &settings);
}

fn bottom_bar(ui: &mut Ui, view: &View, bar: Rect, buttons: &[(Action, Icon)]) {
    let size = vec2(bar.width() / buttons.len() as f32, bar.height());
    for (index, (action, icon)) in buttons.iter().enumerate() {
        let rect = Rect::from_min_size(bar.min + vec2(index as f32 * size.x, 0.0), size);
        let (picture, colour) = widgets::picture_button(ui, view, id_of(action), rect, action);
        icon.paint(ui, picture.center() + vec2(0.0, 1.0), colour);
    }
}
