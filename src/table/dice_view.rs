//! Draws the scene's dice with a fixed stock of entities, and paints each look once.

use std::sync::Arc;

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    Hand, Looks, Rgb, Scene, ShownDie, View,
    art::{die_mesh::die_mesh, die_paint::Carving, ramp, tray::contact_shadow_mesh},
    matte::Matte,
    scene::{SideLook, side_looks},
    skin::Skin,
};
use crate::{
    rules::{MOST_DICE, ruleset::Mark},
    store::Settings,
};

/// More looks than one check can use. Past this, all are dropped and painted again as needed.
const MOST_PAINTS: usize = 64;
const MOST_CARVINGS: usize = 12;

#[derive(Component)]
pub struct DieSlot(usize);

#[derive(Component)]
pub struct ShadowSlot(usize);

#[derive(Clone, Copy)]
enum Glow {
    Plain,
    Lit,
    Dimmed,
}

struct Carved {
    skin: Arc<Skin>,
    symbols: Option<[String; 6]>,
    carving: Carving,
    mesh: Handle<Mesh>,
    normals: Handle<Image>,
    finish: Handle<Image>,
    /// By body and edge colour: a material for each [`Glow`].
    paints: Vec<((Rgb, Option<Rgb>), [Handle<StandardMaterial>; 3])>,
}

#[derive(Resource, Default)]
pub struct Paintbox(Vec<Carved>);

type Stock<'w> = (ResMut<'w, Assets<Mesh>>, ResMut<'w, Assets<Image>>, ResMut<'w, Assets<StandardMaterial>>);

impl Paintbox {
    fn look(
        &mut self,
        sides: &[SideLook],
        side: usize,
        group: usize,
        glow: Glow,
        (meshes, images, materials): &mut Stock<'_>,
    ) -> (Handle<Mesh>, Handle<StandardMaterial>) {
        let (SideLook { rules, skin, .. }, colours) = (&sides[side], sides[side].colours(group, sides.len()));
        let group = &rules.groups[group];
        let index =
            self.0.iter().position(|carved| carved.skin == *skin && carved.symbols == group.symbols).unwrap_or_else(
                || {
                    let carving = Carving::new(skin, group.symbols.as_ref());
                    let (mesh, normals, finish) = (
                        meshes.add(die_mesh(skin.bevel)),
                        images.add(carving.normals(skin)),
                        images.add(carving.finish(skin)),
                    );
                    self.0.push(Carved {
                        skin: skin.clone(),
                        symbols: group.symbols.clone(),
                        carving,
                        mesh,
                        normals,
                        finish,
                        paints: Vec::new(),
                    });
                    self.0.len() - 1
                },
            );
        let carved = &mut self.0[index];
        let paint = carved.paints.iter().position(|(known, _)| *known == colours).unwrap_or_else(|| {
            let picture = images.add(carved.carving.colours(skin, colours.0, colours.1));
            // All three use the same textures, and so the same pipeline: lighting up compiles no shader.
            let material = |brightness: f32, glow: f32| StandardMaterial {
                base_color: LinearRgba::gray(brightness).into(),
                base_color_texture: Some(picture.clone()),
                emissive: LinearRgba::gray(glow * 0.6).with_alpha(1.0),
                emissive_texture: Some(picture.clone()),
                normal_map_texture: Some(carved.normals.clone()),
                metallic_roughness_texture: Some(carved.finish.clone()),
                occlusion_texture: Some(carved.finish.clone()),
                metallic: 1.0,
                perceptual_roughness: 1.0,
                ..default()
            };
            carved.paints.push((
                colours,
                [material(1.0, skin.glow), material(1.3, skin.glow + 0.03), material(0.16, 0.0)]
                    .map(|material| materials.add(material)),
            ));
            carved.paints.len() - 1
        });
        (carved.mesh.clone(), carved.paints[paint].1[glow as usize].clone())
    }
}

pub fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Matte>>) {
    commands.init_resource::<Paintbox>();
    let (shadow, dark) = (meshes.add(contact_shadow_mesh()), materials.add(Matte::default()));
    for slot in 0..MOST_DICE {
        commands.spawn((
            Name::new("Die"),
            DieSlot(slot),
            Mesh3d::default(),
            MeshMaterial3d::<StandardMaterial>::default(),
            Visibility::Hidden,
        ));
        commands.spawn((
            Name::new("Die shadow"),
            ShadowSlot(slot),
            Mesh3d(shadow.clone()),
            MeshMaterial3d(dark.clone()),
            NotShadowCaster,
            Visibility::Hidden,
        ));
    }
}

fn glow(die: &ShownDie, scene: &Scene) -> Glow {
    // Where a game marks no dice, all that are kept count.
    let counts = |mark| mark == Some(Mark::Success) || scene.sides[die.side].rules.marks.is_empty();
    match die.scored {
        Some((false, _)) => Glow::Dimmed,
        Some((true, mark)) if die.counted > 0.3 && counts(mark) => Glow::Lit,
        _ => Glow::Plain,
    }
}

pub fn update(
    (scene, hand, looks, settings, view): (Res<Scene>, Res<Hand>, Res<Looks>, Res<Settings>, Res<View>),
    mut paintbox: ResMut<Paintbox>,
    mut stock: Stock<'_>,
    mut dice: Query<(&DieSlot, &mut Transform, &mut Visibility, &mut Mesh3d, &mut MeshMaterial3d<StandardMaterial>)>,
    mut shadows: Query<(&ShadowSlot, &mut Transform, &mut Visibility), Without<DieSlot>>,
) {
    if !scene.moving
        && (paintbox.0.len() > MOST_CARVINGS
            || paintbox.0.iter().map(|carved| carved.paints.len()).sum::<usize>() > MOST_PAINTS)
    {
        paintbox.0.clear();
    }
    // The next check's dice are painted while the table rests, so that throwing them costs nothing.
    if let Some(next) = hand.next.as_ref().filter(|_| !scene.moving) {
        let sides = side_looks(next, &looks, &settings);
        for die in &next.dice {
            paintbox.look(&sides, die.side, die.group, Glow::Plain, &mut stock);
        }
    }
    let shown_if = |shown: bool| if shown { Visibility::Inherited } else { Visibility::Hidden };
    for (slot, mut transform, mut visibility, mut mesh, mut material) in &mut dice {
        visibility.set_if_neq(shown_if(slot.0 < scene.dice.len()));
        let Some(die) = scene.dice.get(slot.0) else { continue };
        transform.set_if_neq(Transform::from_translation(die.pose.position).with_rotation(die.pose.rotation));
        let look = paintbox.look(&scene.sides, die.side, die.group, glow(die, &scene), &mut stock);
        mesh.set_if_neq(Mesh3d(look.0));
        material.set_if_neq(MeshMaterial3d(look.1));
    }
    for (slot, mut transform, mut visibility) in &mut shadows {
        visibility.set_if_neq(shown_if(slot.0 < scene.dice.len() && !view.stage));
        let Some(ShownDie { pose, .. }) = scene.dice.get(slot.0) else { continue };
        let size = 1.5 * ramp(1.6, 0.5, pose.position.y) + 0.001;
        transform
            .set_if_neq(Transform::from_translation(pose.position.with_y(0.0)).with_scale(Vec3::new(size, 1.0, size)));
    }
}
