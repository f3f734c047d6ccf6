//! The Settings dialog.

use strum::IntoEnumIterator;

use super::dialog_box::DialogBox;
use crate::{
    app::ui::prelude::*,
    store::{TextSize, Theme},
    text::Language,
};

const VOLUME_STEP: u8 = 10;
/// More values than this are set out in rows of three.
const MOST_IN_A_ROW: usize = 5;
const MAX_VOLUME: u8 = 100;

pub fn show(context: &Context, view: &View) {
    let mut dialog_box = DialogBox::default();
    let shortcuts = Action::new(MessageId::Shortcuts, Dialog::Shortcuts { is_from_settings: true });
    dialog_box.footer.insert(0, shortcuts);
    dialog_box.show(context, view, |ui| {
        language(ui, view);
        appearance(ui, view);
        sound(ui, view);
        motion(ui, view);
        switches(ui, view);
        this_device(ui, view);
        if !view.preferences.system.is_browser {
            server(ui, view);
        }
    });
}

/// A button for each value of one setting.
fn choices<T: Copy + PartialEq>(
    ui: &mut Ui,
    view: &View,
    setting: MessageId,
    current: T,
    change: fn(T) -> SettingChange,
    values: impl IntoIterator<Item = (T, impl Into<Phrase>)>,
) {
    let button = |(value, label)| Action::new(label, change(value)).chosen(value == current);
    let actions: Vec<Action> = values.into_iter().map(button).collect();
    let columns = if actions.len() > MOST_IN_A_ROW { 3 } else { actions.len() };
    widgets::options(ui, view, setting, actions, columns);
}

fn language(ui: &mut Ui, view: &View) {
    widgets::section(ui, view.translate(MessageId::SettingsLanguage));
    let languages =
        Language::iter().map(|language| (language, Phrase::verbatim(language.own_name())));
    choices(
        ui,
        view,
        MessageId::SettingsLanguage,
        view.preferences.wanted_language(),
        SettingChange::Language,
        languages,
    );
    if let Some(notice) = view.preferences.language_notice() {
        widgets::paragraph(ui, view.translate(notice), view.palette.text);
    }
}

fn appearance(ui: &mut Ui, view: &View) {
    let settings = view.preferences.settings;
    widgets::section(ui, view.translate(MessageId::SettingsTheme));
    let themes = [
        (None, MessageId::FollowSystem),
        (Some(Theme::Light), MessageId::ThemeLight),
        (Some(Theme::Dark), MessageId::ThemeDark),
    ];
    choices(ui, view, MessageId::SettingsTheme, settings.theme, SettingChange::Theme, themes);

    widgets::section(ui, view.translate(MessageId::SettingsTextSize));
    let sizes = TextSize::ALL.map(|size| (size, Phrase::verbatim(format!("{}%", size.percent()))));
    choices(
        ui,
        view,
        MessageId::SettingsTextSize,
        settings.text_size,
        SettingChange::TextSize,
        sizes,
    );
}

fn sound(ui: &mut Ui, view: &View) {
    let settings = view.preferences.settings;
    ui.add_space(6.0);
    let volume = settings.volume.min(MAX_VOLUME);
    let change_to = |new_volume: u8| {
        if new_volume == volume { None } else { Some(SettingChange::Volume(new_volume).into()) }
    };
    let steps = [
        change_to(volume.saturating_sub(VOLUME_STEP)),
        change_to((volume + VOLUME_STEP).min(MAX_VOLUME)),
    ];
    let sound = Action::new(MessageId::SettingsSound, SettingChange::Muted(!settings.muted));
    let mut switches = vec![sound.switch(!settings.muted)];
    if view.preferences.system.can_vibrate {
        let vibration = Action::new(
            MessageId::SettingsVibration,
            SettingChange::Vibration(!settings.vibration),
        );
        switches.push(vibration.switch(settings.vibration));
    }
    widgets::actions(ui, view, &switches, 1);
    widgets::stepper(ui, view, MessageId::SettingsVolume, format!("{volume}%"), steps);
}

fn motion(ui: &mut Ui, view: &View) {
    widgets::section(ui, view.translate(MessageId::SettingsMotion));
    let motions = [
        (None, MessageId::FollowSystem),
        (Some(false), MessageId::MotionFull),
        (Some(true), MessageId::MotionReduced),
    ];
    choices(
        ui,
        view,
        MessageId::SettingsMotion,
        view.preferences.settings.reduced_motion,
        SettingChange::ReducedMotion,
        motions,
    );
}

fn this_device(ui: &mut Ui, view: &View) {
    let mut actions = vec![Action::new(MessageId::MoveProgress, ProgressRequest::Show)];
    if view.preferences.system.installing != Installing::Impossible {
        actions.insert(0, Action::new(MessageId::InstallTitle, InterfaceRequest::Install));
    }
    widgets::actions(ui, view, &actions, 1);
}

fn server(ui: &mut Ui, view: &View) {
    widgets::section(ui, view.translate(MessageId::SettingsServer));
    let address = view.saves.rooms().server.as_ref().map(ToString::to_string);
    let label = address.clone().map_or(MessageId::ServerNone.into(), Phrase::verbatim);
    let change = Dialog::Server(address.unwrap_or_default());
    widgets::actions(ui, view, &[Action::new(label, change)], 1);
}

fn switches(ui: &mut Ui, view: &View) {
    // The setup dialog has this switch too. It is also here because a live game has no setup dialog.
    let is_on = view.preferences.settings.memory_mode;
    let memory_mode = Action::new(MessageId::MemoryMode, SettingChange::MemoryMode(!is_on));
    let mut switches = vec![memory_mode.switch(is_on)];
    let is_on = view.preferences.settings.reactions;
    switches.push(
        Action::new(MessageId::ShowReactions, SettingChange::Reactions(!is_on)).switch(is_on),
    );
    let full_screen = view.preferences.system.full_screen;
    if full_screen != FullScreen::Unavailable {
        let toggle = Action::new(MessageId::FullScreen, InterfaceRequest::ToggleFullScreen);
        switches.push(toggle.switch(full_screen == FullScreen::On));
    }
    widgets::actions(ui, view, &switches, 1);
}
