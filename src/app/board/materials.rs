//! The materials for marks and shapes. Systems change an entity's appearance component, and this
//! module then gives the entity a matching material.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::colour::{opaque, translucent};
use crate::{
    app::{frame::FrameSet, theme::Palette},
    rules::Side,
    store::Theme,
};

const MARK_SHADER: Handle<Shader> = uuid_handle!("5b0c1f52-7d0e-4b55-9a55-0f6a3c1e8d21");
const SHAPE_SHADER: Handle<Shader> = uuid_handle!("c4e7a9d3-21b8-4f06-8e3c-6d5f90b7a412");

pub fn plugin(app: &mut App) {
    // The shaders are embedded, so that the desktop program is a single file and the page need not
    // fetch them.
    load_internal_asset!(app, MARK_SHADER, "../../../assets/shaders/mark.wgsl", Shader::from_wgsl);
    load_internal_asset!(
        app,
        SHAPE_SHADER,
        "../../../assets/shaders/shape.wgsl",
        Shader::from_wgsl
    );
    let quad = app.world_mut().resource_mut::<Assets<Mesh>>().add(Rectangle::default());
    app.insert_resource(Quad(Mesh2d(quad)))
        .add_plugins(Material2dPlugin::<MarkMaterial>::default())
        .add_plugins(Material2dPlugin::<ShapeMaterial>::default())
        .add_systems(
            Update,
            (
                update_materials::<MarkAppearance, MarkMaterial>,
                update_materials::<ShapeAppearance, ShapeMaterial>,
            )
                .in_set(FrameSet::Present),
        );
}

/// The unit square that everything but an ornament is drawn on. A `Transform` gives it its size.
#[derive(Resource)]
pub struct Quad(pub Mesh2d);

/// The parameters of `mark.wgsl`. Each number runs from 0 to 1, except `weight` and `glow`.
#[derive(Component, ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub struct MarkAppearance {
    pub colour: LinearRgba,
    /// The colour that an old mark dims towards. Its alpha is how far a mark dims at the greatest
    /// age.
    pub background: LinearRgba,
    /// The mark's colour at its brightest. Its alpha is the halo's opacity when `glow` is 1.
    pub flare: LinearRgba,
    /// 1 for an O and 0 for an X. A uniform cannot hold a `bool`.
    is_o: u32,
    /// Scales the width of the stroke and of the dots.
    pub weight: f32,
    /// The fraction of the stroke that has been drawn.
    pub drawn: f32,
    /// An older mark is dimmer and thinner.
    pub age: f32,
    /// At 0 the mark is a continuous stroke, and at 1 it is separate dots.
    pub crumbled: f32,
    /// The strength of the halo round the mark. Above 1, the mark itself turns towards the `flare`
    /// colour.
    pub glow: f32,
    /// How far the mark has faded out. Its dots disappear one after another as this rises.
    pub dissolved: f32,
}

impl MarkAppearance {
    /// A fully drawn mark with no sign of age.
    pub fn plain(side: Side, palette: &Palette) -> Self {
        // Marks dim less in the light theme, where they have less contrast to begin with.
        let max_dimming = if palette.theme == Theme::Dark { 0.42 } else { 0.26 };
        Self {
            colour: opaque(palette.side(side).mark),
            background: opaque(palette.cell).with_alpha(max_dimming),
            flare: translucent(palette.side(side).flare, 0.36, palette),
            is_o: u32::from(side == Side::O),
            weight: 1.0,
            drawn: 1.0,
            ..default()
        }
    }
}

/// The parameters of `shape.wgsl`, which draws a rounded box. Lengths are fractions of its shorter
/// side.
#[derive(Component, ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub struct ShapeAppearance {
    pub fill: LinearRgba,
    pub outline: LinearRgba,
    pub rounding: f32,
    pub outline_width: f32,
    /// The width of the blurred edge.
    pub softness: f32,
}

impl ShapeAppearance {
    pub fn rounded(fill: LinearRgba, rounding: f32) -> Self {
        Self { fill, outline: LinearRgba::NONE, rounding, outline_width: 0.016, softness: 0.0 }
    }

    /// A fully rounded shape, which is a disc on a square quad and a line with round ends on a long
    /// one.
    pub fn capsule(fill: LinearRgba) -> Self {
        Self::rounded(fill, 0.5)
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, derive_more::From)]
pub struct MarkMaterial {
    #[uniform(0)]
    pub appearance: MarkAppearance,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, derive_more::From)]
pub struct ShapeMaterial {
    #[uniform(0)]
    pub appearance: ShapeAppearance,
}

impl Material2d for MarkMaterial {
    fn fragment_shader() -> ShaderRef {
        MARK_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

impl Material2d for ShapeMaterial {
    fn fragment_shader() -> ShaderRef {
        SHAPE_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

/// Gives each entity a material for its appearance, and the quad unless it has a mesh. Entities with equal
/// appearances share a material, so that the renderer can batch them. A material is dropped once no
/// entity needs it.
fn update_materials<A: Component + Copy + PartialEq, M: Material2d + From<A>>(
    mut commands: Commands,
    quad: Res<Quad>,
    mut materials: ResMut<Assets<M>>,
    mut entities: Query<(Entity, &A, Option<&mut MeshMaterial2d<M>>)>,
    mut in_use: Local<Vec<(A, Handle<M>)>>,
) {
    in_use.retain(|(known, _)| entities.iter().any(|(_, appearance, _)| appearance == known));
    for (entity, &appearance, material) in &mut entities {
        let handle =
            if let Some((_, handle)) = in_use.iter().find(|(known, _)| *known == appearance) {
                handle.clone()
            } else {
                let handle = materials.add(M::from(appearance));
                in_use.push((appearance, handle.clone()));
                handle
            };
        let wanted = MeshMaterial2d(handle);
        match material {
            Some(mut material) => {
                material.set_if_neq(wanted);
            }
            None => {
                commands.entity(entity).insert_if_new((quad.0.clone(), wanted));
            }
        }
    }
}
