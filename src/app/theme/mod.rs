//! The colours, fonts and sizes that the board and the panels share.

mod fonts;
mod lands;
mod palette;
mod sizes;

use bevy::prelude::*;
use bevy_egui::{
    EguiPreUpdateSet,
    egui::{
        self, TextStyle,
        style::{ScrollAnimation, ScrollStyle},
    },
};
#[allow(unused_imports, reason = "each platform needs only some of these")]
pub use fonts::{Typeface, families, install_typeface, take_missing_characters};
pub use fonts::{bold, escape_missing_glyphs, install_built_in_typefaces, lacks_glyphs, regular};
pub use lands::setting_of;
pub use palette::{HasPalette, Palette, rgb};
pub use sizes::{
    CORNER_RADIUS, FOCUS_WIDTH, GAP, MIN_TOUCH_SIZE, UiZoom, button_height, row_height, scaled,
    scales_to_try,
};

use super::{
    frame::FrameSet,
    model::{Preferences, Stage},
    screen::UiContext,
};
use crate::{rules::Side, store::Theme, text::Language};

pub fn plugin(app: &mut App) {
    set_up_egui(app.world().resource::<UiContext>());
    app.insert_resource(*Palette::of(Theme::default()))
        .init_resource::<UiZoom>()
        // egui loads new fonts only at the start of a pass, and text in a new script needs them in
        // the same frame.
        .add_systems(PreUpdate, update_fonts.before(EguiPreUpdateSet::BeginPass))
        .add_systems(Update, (update_style, update_palette).before(FrameSet::LayOut));
}

fn set_up_egui(context: &egui::Context) {
    context.set_fonts(fonts::definitions(Language::default()));
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A press counts as a click however long it is held, and even if it slips a little. The
        // board detects long presses itself.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
    context.all_styles_mut(|style| {
        let palette = Palette::of(if style.visuals.dark_mode { Theme::Dark } else { Theme::Light });
        style.spacing.item_spacing = egui::Vec2::splat(GAP);
        style.spacing.scroll = ScrollStyle {
            dormant_handle_opacity: 0.5,
            floating_width: 4.0,
            floating_allocated_width: 8.0,
            bar_width: 6.0,
            ..ScrollStyle::floating()
        };
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(palette.text);
        style.visuals.extreme_bg_color = palette.background;
        style.visuals.selection.bg_fill = palette.button_highlight;
    });
}

fn update_style(
    screen: Res<UiContext>,
    preferences: Res<Preferences>,
    ui_zoom: Res<UiZoom>,
    mut applied: Local<Option<(Theme, bool, f32)>>,
) {
    let (theme, reduces_motion) = (preferences.theme(), preferences.reduces_motion());
    let choices = (theme, reduces_motion, ui_zoom.text_scale);
    if applied.replace(choices) == Some(choices) {
        return;
    }
    screen.set_theme(egui::Theme::from_dark_mode(theme == Theme::Dark));
    screen.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, sizes::body_font(ui_zoom.text_scale));
        if reduces_motion {
            style.animation_time = 0.0;
            style.scroll_animation = ScrollAnimation::none();
        } else {
            style.animation_time = 0.12;
            style.scroll_animation = ScrollAnimation::default();
        }
    });
    screen.request_repaint();
}

/// A level has the colours of its land, and people keep their own colours from game to game.
fn update_palette(
    screen: Res<UiContext>,
    stage: Res<Stage>,
    preferences: Res<Preferences>,
    mut palette: ResMut<Palette>,
) {
    let theme = preferences.theme();
    let are_colours_swapped =
        stage.on_board().is_some_and(|game| game.side_in_first_colour() == Side::O);
    palette.set_if_neq(match stage.level().map(setting_of) {
        Some(land) => Palette::in_land(theme, land),
        None => Palette { are_colours_swapped, ..*Palette::of(theme) },
    });
    palette.share_with_widgets(&screen);
}

fn update_fonts(
    screen: Res<UiContext>,
    preferences: Res<Preferences>,
    mut applied: Local<Language>,
) {
    if *applied != preferences.language() {
        *applied = preferences.language();
        screen.set_fonts(fonts::definitions(*applied));
        screen.request_repaint();
    }
}
