//! Joins the game's egui context to the window and the camera.

use bevy::{
    asset::AssetEventSystems,
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    egui,
};

use crate::app::{frame::Clock, model::Preferences, screen::Screen, theme::Magnification};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    // A primary context runs its own schedule after `Update`. A plain one is open during it,
    // which lets the panels and the board take their places in the frame's one order.
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.auto_create_primary_context = false;
    settings.enable_ime = false;

    let mut context = EguiContext::default();
    *context.get_mut() = app.world().resource::<Screen>().0.clone();
    // The shaders and egui smooth their own edges.
    app.world_mut().spawn((Name::new("Camera"), Camera2d, Msaa::Off, context));

    // A font texture that egui has just grown must be announced in the same frame, or that frame is blank.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(
            PreUpdate,
            (
                choose_zoom.before(EguiPreUpdateSet::ProcessInput),
                measure_window
                    .after(EguiPreUpdateSet::ProcessInput)
                    .before(EguiPreUpdateSet::BeginPass),
            ),
        );
}

/// Bevy dates a frame by the end of the one before. After a rest that is long ago, and egui would
/// take a tap for a double click, or for a press that lasted the whole rest.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn logical_size(window: &Window) -> egui::Vec2 {
    egui::vec2(window.width(), window.height())
}

/// egui's own `set_zoom_factor` would take effect only in the next frame.
fn choose_zoom(
    window: Single<&Window>,
    screen: Res<Screen>,
    preferences: Res<Preferences>,
    mut magnification: ResMut<Magnification>,
) {
    *magnification = Magnification::of(logical_size(&window), preferences.settings.text_size);
    screen.options_mut(|options| options.zoom_factor = magnification.zoom);
}

/// bevy_egui takes the size from the camera, which learns it only at the end of the frame. A
/// resting window that is resized draws just that one frame, and would keep the old layout.
fn measure_window(
    window: Single<&Window>,
    magnification: Res<Magnification>,
    mut input: Single<&mut EguiInput>,
    mut last_size: Local<UVec2>,
    mut clock: ResMut<Clock>,
) {
    let size = (logical_size(&window) / magnification.zoom).max(egui::Vec2::splat(1.0));
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    let viewport = input.viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.native_pixels_per_point = Some(window.scale_factor());
    // Dialogs and scroll areas go by the size that they had a frame ago, so they get one more.
    if *last_size != window.physical_size() {
        *last_size = window.physical_size();
        clock.keep_awake();
    }
}
