//! The platform layer for the browser.

mod connection;
mod engine;
mod hidden_tab;
mod host;
mod inbox;
mod installing;
mod languages;
mod mirror;
mod storage;

use std::cell::RefCell;

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use bevy_egui::egui::ColorImage;
use connection::Connection;
pub use storage::with_store;

use crate::{
    app::{
        frame::{FrameSet, RedrawScheduler},
        model::{
            Dialog, FullScreen, Interface, PlatformCommand, Preferences, Saves, Stage, StorageRisk,
            open_layers,
        },
        platform::tab_state::{address_tail, history_state},
        screen::UiContext,
        sound::{PlaySound, SAMPLE_RATE, Vibrate},
        tasks::{Connect, Think},
        third_party::WarmUp,
        ui::{Announcement, use_system_fonts},
    },
    protocol::{Client, Event, PlayerAction},
    store::{Settings, Theme},
    text::{Language, Phrase},
};

pub fn plugin(app: &mut App) {
    let system = &mut app.world_mut().resource_mut::<Preferences>().into_inner().system;
    system.is_browser = true;
    system.language = Language::of_system();
    system.can_vibrate = host::can_vibrate();
    // A page with no web address, such as one in a sandboxed frame, has neither.
    system.server = host::own_server().parse().ok();
    system.public_address = host::site_to_share();
    system.site = system.public_address.parse().ok();
    // Bevy's default handler would stop the app, and leave a frozen picture with no explanation.
    let on_render_error = RenderErrorHandler(|_, _, _| {
        host::restart();
        RenderErrorPolicy::StopRendering
    });
    app.insert_resource(on_render_error)
        .insert_resource(Think(|request| Box::pin(engine::think(request))))
        .insert_resource(Connect(connect))
        .add_plugins((
            inbox::plugin,
            installing::plugin,
            hidden_tab::plugin,
            languages::plugin,
            mirror::plugin,
            storage::plugin,
        ))
        .add_systems(PreUpdate, (read_system_preferences, read_engine_status))
        .add_systems(
            Update,
            (run_commands, play_sounds, vibrate, update_page, end_loading)
                .in_set(FrameSet::RunPlatformCommands),
        )
        .add_systems(Update, lend_fonts.in_set(FrameSet::LayOut));
}

fn connect(client: &Client, report: Box<dyn Fn(Event) + Send>) -> Box<dyn Fn(PlayerAction)> {
    let (is_passive, last_state) = (client.is_passive, RefCell::new(None));
    let connection = Connection::open(client, move |event| {
        if let Event::State { state, .. } = &event
            && !is_passive
        {
            let before = last_state.replace(Some(state.clone()));
            hidden_tab::notify(before.as_ref().unwrap_or(state), state);
        }
        report(event);
    });
    Box::new(move |action| connection.send(action))
}

pub fn window() -> Window {
    Window {
        title: "Fleeting".into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page's script decides which keys to withhold from the browser, so that reload and
        // paste still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Adds Bevy's plugins. `_report` is not needed, because the page itself checks for graphics and
/// reports a crash.
pub fn add_bevy_plugins(app: &mut App, plugins: PluginGroupBuilder, _report: impl Fn(Phrase)) {
    app.add_plugins(plugins);
}

fn read_system_preferences(mut preferences: ResMut<Preferences>, interface: Res<Interface>) {
    let system = &mut preferences.system;
    if matches!(interface.dialog, Some(Dialog::Friend(_))) {
        system.lacks_server = host::lacks_server();
    }
    system.reduces_motion = host::reduces_motion();
    system.theme = if host::prefers_light() { Theme::Light } else { Theme::Dark };
    system.full_screen = match host::is_full_screen() {
        None => FullScreen::Unavailable,
        Some(false) => FullScreen::Off,
        Some(true) => FullScreen::On,
    };
    system.storage_risk = match host::storage_risk().as_deref() {
        Some("week") => Some(StorageRisk::AfterAWeek),
        Some("quit") => Some(StorageRisk::OnQuitting),
        _ => None,
    };
}

fn lend_fonts(screen: Res<UiContext>) {
    use_system_fonts(&screen, |text, size| {
        let height = (1.4 * size).ceil() as usize;
        let pixels = host::draw_text(text, size, height);
        let width = pixels.len().checked_div(4 * height).filter(|&width| width > 0)?;
        Some(ColorImage::from_rgba_unmultiplied([width, height], &pixels))
    });
}

fn read_engine_status(mut interface: ResMut<Interface>) {
    interface.has_engine_failed = host::has_engine_failed();
}

fn run_commands(
    mut commands: MessageReader<PlatformCommand>,
    preferences: Res<Preferences>,
    mut interface: ResMut<Interface>,
    mut redraws: ResMut<RedrawScheduler>,
) {
    for command in commands.read() {
        match command {
            PlatformCommand::Copy(link) => host::copy_link(&link.query_and_fragment()),
            PlatformCommand::Send(link) => host::send_link(&link.query_and_fragment()),
            PlatformCommand::SendResult(text, link) => {
                host::send_result(text, &link.query_and_fragment())
            }
            PlatformCommand::Invite(link) => host::send_invitation(link),
            PlatformCommand::SendProgress(link) => host::send(link),
            // `tasks::live` sends the messages for the server, and a browser cannot host a server.
            PlatformCommand::SendToServer(..) | PlatformCommand::Host(_) => {}
            PlatformCommand::SaveExport { name, export, summary } => {
                let name = format!("{name}.json");
                host::save_file(&name, &export.text());
                interface.alert(summary.phrase(name));
                redraws.request_redraw();
            }
            PlatformCommand::ChooseFile => host::choose_file(),
            PlatformCommand::Paste => host::paste(),
            PlatformCommand::ShowTextToCopy(text) => host::offer_text(Some(text.clone())),
            PlatformCommand::AskForPastedText => host::offer_text(None),
            PlatformCommand::AskForName { title, name, max_chars } => {
                host::ask_for_name(&preferences.language().translate(*title), name, *max_chars)
            }
            PlatformCommand::Install => host::install(),
            PlatformCommand::ToggleFullScreen => host::toggle_full_screen(),
            PlatformCommand::RestartEngine => host::restart_engine(),
            PlatformCommand::ReleaseKeyboard => host::release_keyboard(),
        }
    }
}

fn play_sounds(mut sounds: MessageReader<PlaySound>) {
    for PlaySound { sound, gain } in sounds.read() {
        host::play(&sound.samples(), SAMPLE_RATE, *gain);
    }
}

fn vibrate(mut vibrations: MessageReader<Vibrate>) {
    for Vibrate(pattern) in vibrations.read() {
        host::vibrate(pattern);
    }
}

fn update_page(
    stage: Res<Stage>,
    saves: Res<Saves>,
    interface: Res<Interface>,
    preferences: Res<Preferences>,
    announcement: Res<Announcement>,
    app_address: Res<installing::AppAddress>,
    mut link_tail: Local<String>,
    mut state: Local<String>,
    mut language: Local<Language>,
) {
    if stage.is_changed() || *language != preferences.language() {
        *language = preferences.language();
        host::show_title(&language.translate(stage.title()));
    }
    if stage.is_changed() {
        *link_tail = address_tail(&stage);
        *state = history_state(&stage, &saves);
    }
    let live_state = stage
        .live_room()
        .filter(|live| live.client.gave_up_because.is_none())
        .and_then(|live| live.client.state());
    host::keep_awake(live_state.is_some_and(|state| state.is_under_way()));
    let is_installing = interface.dialog == Some(Dialog::Install);
    let link_tail = app_address.0.as_ref().filter(|_| is_installing).unwrap_or(&link_tail);
    host::show_place(link_tail, &state, open_layers(&stage, &interface));
    let Settings { language: chosen_language, theme: chosen_theme, .. } = preferences.settings;
    host::remember_choices(
        chosen_language.map(Language::tag),
        chosen_theme.map(|theme| theme == Theme::Light),
    );
    host::show_language(language.tag());
    host::show_theme(preferences.theme() == Theme::Light);
    if announcement.is_changed() {
        host::announce(&announcement.0);
    }
}

fn end_loading(warm_up: Res<WarmUp>) {
    if warm_up.is_changed() && warm_up.is_done() {
        host::ready();
    }
}
