//! A QR code. It is black on white in either theme, and aligned to whole pixels, because cameras read that best.

use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};

use crate::protocol::QrPicture;

pub fn qr_code(ui: &mut Ui, picture: &QrPicture, max_side: f32) {
    let scale = ui.pixels_per_point();
    let square = (max_side * scale / picture.width() as f32).floor().max(1.0) / scale;
    let size = Vec2::splat(square * picture.width() as f32);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), size.y));
    let corner = (row.center() - size / 2.0).round_to_pixels(scale);
    ui.painter().rect_filled(Rect::from_min_size(corner, size), 4.0, Color32::WHITE);
    let mut mesh = Mesh::default();
    for row in 0..picture.width() {
        for column in (0..picture.width()).filter(|&column| picture.is_dark(column, row)) {
            let at = corner + vec2(column as f32, row as f32) * square;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(square)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
