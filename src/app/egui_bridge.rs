//! Joins the game to bevy_egui, and keeps that crate's quirks in one place.

use bevy::{
    asset::AssetEventSystems,
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    egui,
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};

use super::{
    frame::Clock,
    ui::{Screen, theme},
};

/// Frames that the renderer is given to load its shaders before the screen may rest.
const WARM_UP_FRAMES: u8 = 10;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // A primary context runs its own schedule after `Update`. A plain one is open during it,
    // which lets the panels and the board take their places in the frame's one order.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    (settings.auto_create_primary_context, settings.enable_ime) = (false, false);

    // A font texture that egui has just grown must be announced in the same frame, or that frame is blank.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));

    let mut context = EguiContext::default();
    *context.get_mut() = app.world().resource::<Screen>().0.clone();
    app.world_mut().spawn((Camera2d, Msaa::Off, context));
    let [red, green, blue, _] = theme::GROUND.to_array();
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .add_systems(
            PreUpdate,
            (drop_unchanged_modifiers, restore_key_modifiers)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(Update, warm_up);
}

/// bevy_egui 0.42 reports the modifiers every frame, and egui redraws after any event, so the
/// screen would never rest.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => {
            std::mem::replace(&mut *last, modifiers) != modifiers
        }
        _ => true,
    });
}

/// bevy_egui gives each key the modifiers that were held at the end of the frame, so a quick
/// Ctrl+Z would arrive as a plain Z. This replays the frame's keys in order.
fn restore_key_modifiers(
    mut input: Single<&mut EguiInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<egui::Modifiers>,
) {
    let mut given = input.events.iter_mut().filter_map(|event| match event {
        egui::Event::Key { modifiers, .. } => Some(modifiers),
        _ => None,
    });
    for key in keys.read() {
        let is_down = key.state.is_pressed();
        match key.logical_key {
            Key::Shift => held.shift = is_down,
            Key::Alt => held.alt = is_down,
            Key::Control => held.ctrl = is_down,
            Key::Super | Key::Meta => held.mac_cmd = is_down,
            _ => {}
        }
        held.command = held.ctrl || held.mac_cmd;
        let is_given = bevy_to_egui_key(&key.logical_key)
            .or(bevy_to_egui_physical_key(&key.key_code))
            .is_some();
        if is_given && let Some(modifiers) = given.next() {
            *modifiers = *held;
        }
    }
    if focus_lost.read().count() > 0 {
        *held = default();
    }
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, and egui would
/// take a tap for a double click, or for a press that lasted the whole rest.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn warm_up(mut frames: Local<u8>, mut clock: ResMut<Clock>) {
    if *frames < WARM_UP_FRAMES {
        *frames += 1;
        clock.keep_awake();
    }
}
