//! The stage's camera. It frames the public dice above the card, and the host's orbit and zoom never move it.

use bevy::{camera::RenderTarget, math::bounding::Aabb3d, prelude::*, window::WindowRef};
use pipfall_looks::palette;

use super::compose::StageScene;
use crate::{
    scene::{Screen, Viewpoint, camera as scene_camera},
    settings::Settings,
};

#[derive(Component)]
pub struct StageCamera;

/// A camera that draws the stage's render layer, and no other, into this window.
pub fn camera(window: Entity) -> impl Bundle {
    let target = RenderTarget::Window(WindowRef::Entity(window));
    (Name::new("Stage camera"), StageCamera, scene_camera::of(Screen::Stage), target)
}

pub fn aim(
    settings: Res<Settings>,
    mut stage: ResMut<StageScene>,
    cameras: Query<(&mut Camera, &mut Transform), With<StageCamera>>,
) {
    stage.scene.viewpoint = viewpoint(&stage);
    for (mut camera, mut transform) in cameras {
        let background = if stage.is_transparent { Color::NONE } else { palette::colour(settings.key_colour) };
        camera.clear_color = background.into();
        scene_camera::place(&mut camera, &mut transform, &stage.scene.viewpoint, stage.size);
    }
}

fn viewpoint(stage: &StageScene) -> Viewpoint {
    let scene = &stage.scene;
    // The stage draws no rim, so the floor alone is framed, and the dice are larger.
    let floor = Aabb3d::new(Vec3::ZERO, Vec3::new(scene.tray.half.x, 0.0, scene.tray.half.y));
    let rotation = Quat::from_rotation_x(-(scene_camera::PITCH + scene_camera::rise_for(scene)));
    scene_camera::frame_every_die(scene, scene.close_up.framed(floor, stage.plan.dice), rotation, 1.0, stage.plan.dice)
}
