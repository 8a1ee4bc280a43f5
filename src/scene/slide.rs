//! Sliding a die by hand. While it lasts, every die in the tray is a live `bevy_rapier3d` body.
//!
//! A body is its die's outline from above, drawn up into a prism, and can only move over the felt and turn about the
//! vertical. So dice shove each other, and none can tip.

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};
use bevy_rapier3d::prelude::*;
use pipfall_dice::{Impact, Pose, STEP_SECONDS, Surface};
use pipfall_looks::sound::SeenImpact;

use super::{
    arrangement::Arrangement,
    contents::{Scene, ShownDie},
};
use crate::state::DiceThrown;

/// The dragged die closes on the pointer at the rate `PULL`, in 1/s. `TOP_SPEED` keeps it from passing through another.
const PULL: f32 = 22.0;
const TOP_SPEED: f32 = 26.0;
/// The most physics steps in one frame. If a frame needs more, the dice slow down.
const MOST_STEPS: u32 = 12;
/// Dice that are still moving this many steps after the die was let go are left where they are.
const STEPS_TO_SETTLE: u32 = 30;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct SlideStep;

pub fn plugin(app: &mut App) {
    app.add_plugins(RapierPhysicsPlugin::<NoUserData>::default().in_schedule(SlideStep));
    app.insert_resource(TimestepMode::Fixed { dt: STEP_SECONDS, substeps: 2 }).init_resource::<Slide>();
    app.edit_schedule(SlideStep, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    app.add_systems(SlideStep, (pull.before(PhysicsSet::SyncBackend), follow_bodies.after(PhysicsSet::Writeback)));
}

#[derive(Resource, Default)]
pub struct Slide {
    /// The body that is dragged, and where it is wanted.
    dragged: Option<(usize, Vec2)>,
    is_let_go: bool,
    steps_since_let_go: u32,
    /// Seconds that have passed, and that the physics has yet to step.
    owed: f32,
}

impl Slide {
    pub fn drag(&mut self, id: usize, to: Vec2) {
        (self.dragged, self.is_let_go, self.steps_since_let_go) = (Some((id, to)), false, 0);
    }

    /// Ends the drag. The die still travels on to where the pointer last was.
    pub fn let_go(&mut self) {
        self.is_let_go = true;
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    pub fn is_live(&self) -> bool {
        self.dragged.is_some()
    }
}

/// Marks the walls and the dice that exist for as long as a slide lasts.
#[derive(Component)]
pub struct SlideBody;

#[derive(Component)]
struct SlidingDie {
    id: usize,
    /// The die's pose when the slide began. The body's rotation is added to this one.
    began: Pose,
    /// The velocity before the last step. A sudden gain is a shove, which makes a sound.
    velocity: Vec3,
}

pub fn spawn_and_despawn(
    mut commands: Commands,
    scene: Res<Scene>,
    (mut slide, mut arrangement): (ResMut<Slide>, ResMut<Arrangement>),
    mut throws: MessageReader<DiceThrown>,
    bodies: Query<Entity, With<SlideBody>>,
) {
    if throws.read().count() > 0 || !scene.shows_a_result() || slide.steps_since_let_go > STEPS_TO_SETTLE {
        slide.stop();
    }
    if !slide.is_live() {
        bodies.iter().for_each(|body| commands.entity(body).despawn());
    } else if bodies.is_empty() {
        arrangement.goals.clear();
        for outward in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            const HALF: f32 = 30.0;
            let centre = outward * (scene.tray.half + HALF);
            commands.spawn((
                SlideBody,
                Collider::cuboid(HALF, HALF, HALF),
                Transform::from_xyz(centre.x, 0.0, centre.y),
            ));
        }
        scene.dice.iter().filter_map(body).for_each(|body| _ = commands.spawn(body));
    }
}

fn body(die: &ShownDie) -> Option<impl Bundle + use<>> {
    // The prism is a little smaller than the solid, as the drawn die is. It is tall, so that rapier never parts two
    // dice upward.
    let outline = die.solid().corners.iter().map(|&corner| die.pose.rotation * corner * 0.95);
    let prism: Vec<Vec3> = outline.flat_map(|corner| [corner.with_y(-2.0), corner.with_y(2.0)]).collect();
    Some((
        (SlideBody, SlidingDie { id: die.id, began: die.pose, velocity: Vec3::ZERO }),
        (RigidBody::Dynamic, Collider::convex_hull(&prism)?, Friction::new(0.2), Velocity::zero()),
        LockedAxes::TRANSLATION_LOCKED_Y | LockedAxes::ROTATION_LOCKED_X | LockedAxes::ROTATION_LOCKED_Z,
        // The damping stands in for the felt's friction.
        Damping { linear_damping: 14.0, angular_damping: 14.0 },
        Transform::from_translation(die.pose.position),
    ))
}

pub fn step(world: &mut World) {
    let elapsed = world.resource::<Scene>().frame_seconds(world.resource());
    let mut slide = world.resource_mut::<Slide>();
    if !slide.is_live() {
        return;
    }
    let due = slide.owed + elapsed;
    let steps = ((due / STEP_SECONDS) as u32).min(MOST_STEPS);
    slide.owed = due % STEP_SECONDS;
    slide.steps_since_let_go += if slide.is_let_go { steps } else { 0 };
    for _ in 0..steps {
        world.run_schedule(SlideStep);
    }
}

fn pull(slide: Res<Slide>, scene: Res<Scene>, dice: Query<(&SlidingDie, &Transform, &mut Velocity)>) {
    let Some((id, to)) = slide.dragged else { return };
    let reach = scene.tray.half - 0.5;
    for (_, transform, mut velocity) in dice.into_iter().filter(|(die, ..)| die.id == id) {
        let wanted = ((to.clamp(-reach, reach) - transform.translation.xz()) * PULL).clamp_length_max(TOP_SPEED);
        velocity.linear = Vec3::new(wanted.x, 0.0, wanted.y);
    }
}

fn follow_bodies(
    (slide, scene): (Res<Slide>, Res<Scene>),
    mut arrangement: ResMut<Arrangement>,
    dice: Query<(&mut SlidingDie, &Transform, &Velocity)>,
    mut impacts: MessageWriter<SeenImpact>,
) {
    for (mut die, transform, velocity) in dice {
        let position = transform.translation.with_y(die.began.position.y);
        arrangement.poses.insert(die.id, Pose { position, rotation: transform.rotation * die.began.rotation });
        let shove = velocity.linear.length() - std::mem::replace(&mut die.velocity, velocity.linear).length();
        if shove > 3.0 && slide.dragged.is_some_and(|(id, _)| id != die.id) {
            impacts.write(scene.sound_of(Impact { surface: Surface::Die, position, strength: shove * 0.6 }, 0.0));
        }
    }
}
