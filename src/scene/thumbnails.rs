//! Takes one picture of a die in every skin, with a camera of its own, so that a thumbnail looks as the tray's dice
//! will.

use std::sync::Arc;

use bevy::{
    camera::{RenderTarget, ScalingMode},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::TextureFormat,
};
use pipfall_common::die_kind::Kind;
use pipfall_looks::{Looks, Markings, PieceLook, Skin};

use super::{contents::Scene, die_materials::DiePainter, screen::Screen, shading::lighting};

const COLUMNS: usize = 4;
/// The most skins that get a thumbnail, since all are painted in one frame. Further skins are shown by their colour.
const MOST_SKINS: usize = 40;
const PIXELS: u32 = 128;
/// A thumbnail's width, in d6 widths.
const WIDTH: f32 = 1.75;
/// The camera runs for this many frames, by when its meshes and shaders are ready.
const FRAMES: u32 = 4;

#[derive(Resource, Default)]
pub struct Thumbnails {
    /// The panel that shows the thumbnails sets this. No picture is taken until then.
    pub wanted: bool,
    pub picture: Handle<Image>,
    skins: Vec<Arc<Skin>>,
    frames_left: u32,
}

impl Thumbnails {
    fn cells(&self) -> UVec2 {
        UVec2::new(COLUMNS as u32, self.skins.len().div_ceil(COLUMNS) as u32)
    }

    /// Where a skin is in the picture, from 0 to 1.
    pub fn place_of(&self, skin: &Arc<Skin>) -> Option<Rect> {
        let index = self.skins.iter().position(|other| other == skin)?;
        let corner = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
        Some(Rect::from_corners(corner / self.cells().as_vec2(), (corner + 1.0) / self.cells().as_vec2()))
    }
}

#[derive(Component)]
pub struct ThumbnailPart;

pub fn take(
    mut commands: Commands,
    (mut thumbnails, mut scene): (ResMut<Thumbnails>, ResMut<Scene>),
    looks: Res<Looks>,
    mut painter: DiePainter,
    studio: Query<Entity, With<ThumbnailPart>>,
) {
    if thumbnails.frames_left > 0 {
        thumbnails.frames_left -= 1;
        scene.moving = true;
        return;
    }
    studio.iter().for_each(|entity| commands.entity(entity).despawn());
    let skins = || looks.skins.list().into_iter().map(|entry| entry.item.clone()).take(MOST_SKINS);
    if !std::mem::take(&mut thumbnails.wanted) || skins().eq(thumbnails.skins.iter().cloned()) {
        return;
    }
    (thumbnails.skins, thumbnails.frames_left, scene.moving) = (skins().collect(), FRAMES, true);
    let (pixels, size) = (thumbnails.cells() * PIXELS, thumbnails.cells().as_vec2() * WIDTH);
    thumbnails.picture =
        painter.images.add(Image::new_target_texture(pixels.x, pixels.y, TextureFormat::Rgba8UnormSrgb, None));

    let (eye, layer) =
        (Transform::from_xyz(0.0, 160.0, 120.0).looking_at(Vec3::ZERO, Vec3::Y), Screen::Thumbnails.layer());
    let scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    commands.spawn((
        (ThumbnailPart, layer.clone(), eye, Camera3d::default(), Tonemapping::None, DebandDither::Disabled),
        Camera { order: -1, clear_color: Color::NONE.into(), ..default() },
        RenderTarget::Image(thumbnails.picture.clone().into()),
        Projection::Orthographic(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() }),
    ));
    let body = Kind::D6.bodies()[0];
    let turn = Quat::from_rotation_y(0.55) * pipfall_dice::solid(body.shape).resting(5, Vec2::ZERO).rotation;
    for (skin, place) in thumbnails.skins.iter().filter_map(|skin| Some((skin, thumbnails.place_of(skin)?))) {
        let markings = Markings { body, numerals: skin.numerals, symbols: None };
        let look = PieceLook { skin: skin.clone(), markings, colour: skin.colour, edge: None, picture: None };
        let look = painter.look(&look, Screen::Thumbnails);
        let offset = (place.center() - 0.5) * size * Vec2::new(1.0, -1.0);
        let pose = Transform::from_translation(eye.rotation * offset.extend(0.0)).with_rotation(turn);
        commands.spawn((ThumbnailPart, layer.clone(), look, pose, lighting(Vec3::ONE, 0.0)));
    }
}
