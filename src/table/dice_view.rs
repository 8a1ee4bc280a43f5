//! Keeps an entity for each die on the table, and one for its shadow.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    art::{ramp, tray::contact_shadow_mesh},
    die_materials::{Glow, Painter},
    matte::Matte,
    tabletop::{ShownDie, Tabletop},
};
use crate::{client::Mode, rules::ruleset::Mark};

/// The body with this id in its check.
#[derive(Component)]
pub struct DieView {
    id: usize,
    shadow: Entity,
}

#[derive(Resource)]
pub struct ShadowLook(Mesh3d, MeshMaterial3d<Matte>);

pub fn make_shadow(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<Matte>>) {
    let mesh = Mesh3d(meshes.add(contact_shadow_mesh()));
    commands.insert_resource(ShadowLook(mesh, MeshMaterial3d(materials.add(Matte::default()))));
}

pub fn spawn_and_despawn(
    mut commands: Commands,
    (tabletop, shadow_look): (Res<Tabletop>, Res<ShadowLook>),
    views: Query<(Entity, &DieView)>,
) {
    for (entity, view) in views.iter().filter(|(_, view)| !tabletop.dice.iter().any(|die| die.id == view.id)) {
        commands.entity(entity).despawn();
        commands.entity(view.shadow).despawn();
    }
    for die in tabletop.dice.iter().filter(|die| !views.iter().any(|(_, view)| view.id == die.id)) {
        let shadow = (Name::new("Die shadow"), shadow_look.0.clone(), shadow_look.1.clone(), NotShadowCaster);
        let view = DieView { id: die.id, shadow: commands.spawn(shadow).id() };
        commands.spawn((Name::new("Die"), view, Mesh3d::default(), MeshMaterial3d::<StandardMaterial>::default()));
    }
}

pub fn place(
    (tabletop, mode): (Res<Tabletop>, Res<State<Mode>>),
    mut painter: Painter,
    views: Query<(&DieView, &mut Transform, &mut Mesh3d, &mut MeshMaterial3d<StandardMaterial>)>,
    mut shadows: Query<(&mut Transform, &mut Visibility), Without<DieView>>,
) {
    for (view, mut transform, mut mesh, mut material) in views {
        let Some(die) = tabletop.dice.iter().find(|die| die.id == view.id) else { continue };
        let position = die.pose.position;
        transform.set_if_neq(Transform::from_translation(position).with_rotation(die.pose.rotation));
        let (new_mesh, new_material) = painter.look(&die.look, glow(die, &tabletop));
        mesh.set_if_neq(new_mesh);
        material.set_if_neq(new_material);

        let Ok((mut transform, mut visibility)) = shadows.get_mut(view.shadow) else { continue };
        let size = 1.5 * ramp(1.1, 0.0, position.y - die.solid().inradius) + 0.001;
        transform.set_if_neq(Transform::from_translation(position.with_y(0.0)).with_scale(Vec3::new(size, 1.0, size)));
        visibility.set_if_neq(if *mode == Mode::Stage { Visibility::Hidden } else { Visibility::Inherited });
    }
}

fn glow(die: &ShownDie, tabletop: &Tabletop) -> Glow {
    // Where a game marks no dice, all that are kept count.
    let counts = die.mark == Some(Mark::Success) || tabletop.sides[die.side].rules.marks.is_empty();
    match die.kept {
        Some(false) => Glow::Dimmed,
        Some(true) if die.counted > 0.3 && counts => Glow::Lit,
        _ => Glow::Plain,
    }
}
