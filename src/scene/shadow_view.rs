//! What each die casts on the felt: its shadow, the light that passes through it, and its glow once it counts.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};
use pipfall_dice::Pose;
use pipfall_looks::{
    Rgb,
    graphics::{LAMP, linear, ramp, shadows::ShadowMesh},
};
use pipfall_rules::ruleset::Mark;

use super::{
    contents::{Scene, ShownDie},
    screen::Screen,
    shading::ShadowMaterial,
    spectacles::felt,
};

/// The one mesh that holds all of a screen's shadows and glows.
#[derive(Component)]
pub struct Shadows(Screen);

pub fn spawn<S: Resource + AsRef<Scene>>(
    mut commands: Commands,
    (source, meshes): (Res<S>, Res<Assets<Mesh>>),
    mut materials: ResMut<Assets<ShadowMaterial>>,
) {
    let screen = AsRef::<Scene>::as_ref(&*source).screen;
    let look = (Mesh3d(meshes.reserve_handle()), MeshMaterial3d(materials.add(ShadowMaterial {})));
    commands.spawn((Name::new("Shadows"), Shadows(screen), screen.layer(), look, NoFrustumCulling));
}

/// `drawn` is all that the mesh was last built from, so that it is not built again while nothing changes.
pub fn update<S: Resource + AsRef<Scene>>(
    source: Res<S>,
    mut meshes: ResMut<Assets<Mesh>>,
    shadows: Query<(&Shadows, &Mesh3d, &mut Visibility)>,
    mut drawn: Local<(Vec<(Pose, f32, Rgb, f32)>, Option<f32>, Vec<Vec2>)>,
) {
    let scene = AsRef::<Scene>::as_ref(&*source);
    let Some((_, mesh, mut visibility)) = shadows.into_iter().find(|(own, ..)| own.0 == scene.screen) else { return };
    // The stage gets only shadows: light that was added to its key colour would come through the key as a stain.
    let (is_seen, has_felt) = (!scene.dice.is_empty(), scene.screen == Screen::Host);
    visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
    let casters: Vec<_> =
        scene.dice.iter().map(|die| (die.pose, die.glow(), die.look.colour, die.look.skin.clear)).collect();
    // A coin casts no shadow while it glides to the felt.
    let on_the_felt = scene.piles.iter().flat_map(|pile| &pile.places).filter(|place| place.y == 0.0);
    let coins: Vec<Vec2> = on_the_felt.filter(|_| scene.shows_a_result()).map(|place| place.xz()).collect();
    let casters = (casters, scene.shows().next().map(|show| show.age), coins.clone());
    if !is_seen || *drawn == casters {
        return;
    }
    *drawn = casters;
    let mut patches = ShadowMesh::new(scene.tray.half);
    for show in scene.shows().filter(|_| has_felt) {
        felt::draw(show, scene, &mut patches);
    }
    for coin in coins {
        patches.add(&[coin - LAMP.xz() * 0.35], 0.75, Vec4::W * 0.95);
    }
    for die in &scene.dice {
        cast(die, has_felt, &mut patches);
    }
    // Inserting fails only for a handle that was dropped, and the entity holds this one.
    let _ = meshes.insert(mesh, patches.mesh());
}

fn cast(die: &ShownDie, has_felt: bool, patches: &mut ShadowMesh) {
    let corners = || die.solid().corners.iter().map(|&corner| die.pose.position + die.pose.rotation * corner * 0.94);
    let under: Vec<Vec2> = corners().map(Vec3::xz).collect();
    let away_from_lamp: Vec<Vec2> = corners().map(|corner| (corner - LAMP * corner.y / LAMP.y).xz()).collect();
    let (lift, clear) = ((die.pose.position.y - die.solid().inradius).max(0.0), die.look.skin.clear);

    if die.glow() > 0.0 && has_felt {
        let colour = match die.mark {
            Some(Mark::Success) => Vec3::new(0.12, 0.7, 0.24),
            Some(Mark::Setback) => Vec3::new(0.75, 0.07, 0.04),
            None => Vec3::new(0.26, 0.19, 0.07),
        };
        patches.add(&under, 0.55, (colour * die.glow()).extend(0.0));
    }
    let (softness, strength) = (0.2 + 0.16 * lift, 1.0 / (1.0 + 0.3 * lift));
    patches.add(&away_from_lamp, softness, Vec4::W * 0.72 * strength);
    if clear > 0.0 && has_felt {
        // The die is a lens, and gathers what passes through it into the middle of its shadow.
        let middle = away_from_lamp.iter().sum::<Vec2>() / away_from_lamp.len() as f32;
        let gathered: Vec<Vec2> =
            away_from_lamp.iter().map(|&corner| middle.lerp(corner, 0.55) - LAMP.xz() * 0.3).collect();
        patches.add(&gathered, softness + 0.1, (linear(die.look.colour) * clear * 0.4 * strength).extend(0.0));
    }
    patches.add(&under, 0.17, Vec4::W * (0.9 - 0.4 * clear) * ramp(0.7, 0.0, lift));
}
