//! Joins the game to bevy_egui, and keeps that crate's quirks in one place.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPreUpdateSet, egui};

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

    let mut context = EguiContext::default();
    *context.get_mut() = app.world().resource::<Screen>().0.clone();
    app.world_mut().spawn((Camera2d, Msaa::Off, context));
    let [red, green, blue, _] = theme::GROUND.to_array();
    app.insert_resource(ClearColor(Color::srgb_u8(red, green, blue)))
        .add_systems(
            PreUpdate,
            drop_unchanged_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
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

fn warm_up(mut frames: Local<u8>, mut clock: ResMut<Clock>) {
    if *frames < WARM_UP_FRAMES {
        *frames += 1;
        clock.keep_awake();
    }
}
