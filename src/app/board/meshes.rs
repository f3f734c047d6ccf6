//! Gives each ornament a mesh of its figure. egui's tessellator makes it, with a soft edge one pixel wide,
//! so the meshes are made again whenever the cells change size.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use bevy_egui::egui::{self, epaint};

use super::{SceneSet, art::Figure, materials::ShapeAppearance, ornaments::Ornament, root::flip_y};
use crate::app::{
    model::Stage,
    screen::{BoardArea, UiContext},
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        give_meshes.run_if(any_with_component::<Ornament>).in_set(SceneSet::Finish),
    );
}

#[derive(Default)]
struct MeshCache {
    /// The side of a cell in pixels, and the colours.
    made_for: Option<(f32, Palette)>,
    /// Each figure, with the size in cell widths at which its mesh is sharpest.
    meshes: Vec<((Figure, f32), Mesh2d)>,
}

fn give_meshes(
    mut commands: Commands,
    screen: Res<UiContext>,
    area: Res<BoardArea>,
    stage: Res<Stage>,
    palette: Res<Palette>,
    mut assets: ResMut<Assets<Mesh>>,
    mut cache: Local<MeshCache>,
    mut ornaments: Query<(
        Entity,
        &Ornament,
        &Transform,
        &ShapeAppearance,
        &mut Visibility,
        Option<&Mesh2d>,
    )>,
) {
    let cell_side = area.grid(stage.displayed_game().rules()).cell_side();
    let pixels = (cell_side * screen.pixels_per_point()).max(1.0);
    if cache.made_for.replace((pixels, *palette)) != cache.made_for {
        cache.meshes.clear();
    }
    for (entity, ornament, transform, appearance, mut visibility, current) in &mut ornaments {
        let is_seen = appearance.fill.alpha > 0.0 && transform.scale.min_element() > 0.0;
        visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
        let size = match transform.scale.x {
            ..0.4 => 0.24,
            ..1.6 => 0.7,
            _ => 3.0,
        };
        let key = (ornament.figure, size);
        let known = cache.meshes.iter().position(|(known, _)| *known == key);
        let index = known.unwrap_or_else(|| {
            let mesh = tessellate(ornament.figure, size * pixels, &palette);
            cache.meshes.push((key, Mesh2d(assets.add(mesh))));
            cache.meshes.len() - 1
        });
        let (_, wanted) = &cache.meshes[index];
        if current != Some(wanted) {
            commands.entity(entity).insert(wanted.clone());
        }
    }
}

/// A mesh that is one unit wide, and is meant to be drawn `pixels` wide.
fn tessellate(figure: Figure, pixels: f32, palette: &Palette) -> Mesh {
    let options = epaint::TessellationOptions { round_line_segments_to_pixels: false, ..default() };
    let mut tessellator = epaint::Tessellator::new(1.0, options, [1, 1], Vec::new());
    let mut triangles = egui::Mesh::default();
    let square = egui::Rect::from_center_size(egui::Pos2::ZERO, egui::Vec2::splat(pixels));
    for shape in figure.shapes(square, palette) {
        tessellator.tessellate_shape(shape, &mut triangles);
    }
    let (mut positions, mut colours) = (Vec::new(), Vec::new());
    for vertex in &triangles.vertices {
        positions.push((flip_y(vertex.pos.to_vec2()) / pixels).extend(0.0).to_array());
        colours.push(egui::Rgba::from(vertex.color).to_array());
    }
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(triangles.indices))
}
