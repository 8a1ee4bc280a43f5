//! A die as an entity, and its tie to whoever threw it.

use bevy::prelude::*;
use pipfall_common::die_kind::Shape;

use crate::{Solid, solid};

/// A die in its owner's tray, flying or lying. The entity also has a [`Pose`](crate::Pose) and a [`DieOf`].
#[derive(Component, Clone, Copy, Debug)]
pub struct ThrownDie {
    /// Its place among all the dice that its check has thrown, from 0.
    pub id: usize,
    pub shape: Shape,
}

impl ThrownDie {
    pub fn solid(self) -> &'static Solid {
        solid(self.shape)
    }
}

/// The owner that was named in the die's [`ThrowDice`](crate::plugin::ThrowDice).
#[derive(Component)]
#[relationship(relationship_target = OwnedDice)]
pub struct DieOf(pub Entity);

/// The dice in an owner's tray. They are despawned with the owner.
#[derive(Component)]
#[relationship_target(relationship = DieOf, linked_spawn)]
pub struct OwnedDice(Vec<Entity>);
