//! The two materials. Systems change an entity's appearance component, and its material follows.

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
    // The shaders are built in, so that the program is one file and the page one download.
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

/// The unit square that everything is drawn on. A `Transform` gives it its size.
#[derive(Resource)]
pub struct Quad(pub Mesh2d);

/// The parameters of `mark.wgsl`. Each number runs from 0 to 1, but for `weight` and `glow`.
#[derive(Component, ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub struct MarkAppearance {
    pub colour: LinearRgba,
    /// What an old mark dims towards. The alpha is how far the oldest goes.
    pub ground: LinearRgba,
    /// The colour at its brightest. The alpha is that of a glow of 1.
    pub flare: LinearRgba,
    is_ring: u32,
    /// Scales the width of the stroke and of the dots.
    pub weight: f32,
    /// How much of its stroke the pen has made.
    pub drawn: f32,
    /// An older mark is dimmer and thinner.
    pub age: f32,
    /// From one stroke to separate dots.
    pub crumbled: f32,
    /// Light round the mark. Above 1 the mark itself flares.
    pub glow: f32,
    /// How far the wind has got in taking its dots away.
    pub dissolved: f32,
}

impl MarkAppearance {
    /// Whole, with no sign of age.
    pub fn plain(side: Side, palette: &Palette) -> Self {
        // A mark on a pale cell has less contrast to lose.
        let dimmest = if palette.theme == Theme::Dark { 0.42 } else { 0.26 };
        Self {
            colour: opaque(palette.side(side).mark),
            ground: opaque(palette.cell).with_alpha(dimmest),
            flare: translucent(palette.side(side).flare, 0.36, palette),
            is_ring: u32::from(side == Side::O),
            weight: 1.0,
            drawn: 1.0,
            ..default()
        }
    }
}

/// The parameters of `shape.wgsl`, a rounded box. Lengths are shares of its shorter side.
#[derive(Component, ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub struct ShapeAppearance {
    pub fill: LinearRgba,
    pub outline: LinearRgba,
    pub rounding: f32,
    pub outline_width: f32,
    /// How far in from the edge it becomes solid.
    pub softness: f32,
}

impl ShapeAppearance {
    pub fn rounded(fill: LinearRgba, rounding: f32) -> Self {
        Self { fill, outline: LinearRgba::NONE, rounding, outline_width: 0.016, softness: 0.0 }
    }

    /// A disc on a square quad, and a line with round ends on a long one.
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

/// Gives each entity the quad, and a material for its appearance. Entities that look alike share
/// one, which lets the renderer draw them together, and a material lasts while any entity needs it.
fn update_materials<A: Component + Copy + PartialEq, M: Material2d + From<A>>(
    mut commands: Commands,
    quad: Res<Quad>,
    mut materials: ResMut<Assets<M>>,
    mut entities: Query<(Entity, &A, Option<&mut MeshMaterial2d<M>>)>,
    mut in_use: Local<Vec<(A, Handle<M>)>>,
) {
    in_use.retain(|(known, _)| entities.iter().any(|(_, appearance, _)| appearance == known));
    for (entity, &appearance, material) in &mut entities {
        let index =
            in_use.iter().position(|(known, _)| *known == appearance).unwrap_or_else(|| {
                in_use.push((appearance, materials.add(M::from(appearance))));
                in_use.len() - 1
            });
        let wanted = MeshMaterial2d(in_use[index].1.clone());
        match material {
            Some(mut material) => {
                material.set_if_neq(wanted);
            }
            None => {
                commands.entity(entity).insert((quad.0.clone(), wanted));
            }
        }
    }
}
