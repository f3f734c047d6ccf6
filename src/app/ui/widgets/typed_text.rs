//! Text that a person has typed, which may be in a script that the game's own fonts lack.

use std::sync::Arc;

use bevy_egui::egui::{
    Align, Color32, ColorImage, Context, Id, Rect, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

/// Draws a line of white text with the system's fonts, at a size in pixels.
pub type SystemFonts = fn(&str, f32) -> Option<ColorImage>;

#[allow(dead_code, reason = "only a browser lends its fonts")]
pub fn use_system_fonts(context: &Context, fonts: SystemFonts) {
    context.data_mut(|data| data.insert_temp(Id::NULL, fonts));
}

/// Paints `text` on one line of `rect`, and returns the rectangle that it covered. It returns `None` if the
/// platform lends no fonts.
pub fn paint_with_system_fonts(
    ui: &Ui,
    text: &str,
    size: f32,
    colour: Color32,
    rect: Rect,
    align: Align,
) -> Option<Rect> {
    let fonts = ui.data(|data| data.get_temp::<SystemFonts>(Id::NULL))?;
    let pixels = (size * ui.pixels_per_point()).round();
    let id = Id::new((text, pixels as u32));
    let texture = ui.data(|data| data.get_temp::<TextureHandle>(id)).or_else(|| {
        let image = Arc::new(fonts(text, pixels)?);
        let texture = ui.ctx().load_texture("typed text", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        Some(texture)
    })?;
    let natural = texture.size_vec2() / ui.pixels_per_point();
    let size = natural * (rect.width() / natural.x).min(1.0);
    let corner =
        rect.left_center() + vec2((rect.width() - size.x) * align.to_factor(), -size.y / 2.0);
    let (taken, whole) =
        (Rect::from_min_size(corner, size), Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)));
    ui.painter().image(texture.id(), taken, whole, colour);
    Some(taken)
}
