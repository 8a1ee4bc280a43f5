//! The box that dice are thrown in, and its size for each number of dice.

use bevy::{ecs::component::Component, math::Vec2};

/// The floor inside the walls, centred on the origin. As a component, it is the tray of its owner's last throw.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Tray {
    /// Half its width in `x`, and half its depth in `y`.
    pub half: Vec2,
    /// The most dice that it holds. A throw that would pass this clears the earlier dice away.
    pub room: usize,
}

impl Default for Tray {
    /// The smallest tray.
    fn default() -> Self {
        Self::for_dice(0)
    }
}

impl Tray {
    /// The tray for throwing so many dice at once. A few dice get a small tray, so that they are large on screen.
    pub fn for_dice(count: usize) -> Self {
        let (size, room) = match count {
            0..=4 => (Vec2::new(10.5, 8.0), 12),
            5..=12 => (Vec2::new(15.0, 11.5), 26),
            13..=30 => (Vec2::new(21.0, 16.0), 55),
            31..=60 => (Vec2::new(29.0, 22.0), 100),
            _ => {
                let room = count.max(100);
                (Vec2::new(37.0, 28.0) * (room as f32 / 100.0).sqrt(), room)
            }
        };
        Self { half: size / 2.0, room }
    }

    /// This tray, or a larger one if so many dice need it. It never shrinks, so the dice that lie in it stay inside.
    pub fn enlarged_for(self, count: usize) -> Self {
        let needed = Self::for_dice(count);
        if needed.half.x > self.half.x { needed } else { self }
    }

    /// The speed of a throw by the button, which carries the dice to the far wall and back to the middle.
    pub fn launch_speed(self) -> f32 {
        6.0 * self.half.x.sqrt()
    }

    /// The fastest that a hand can throw.
    pub fn top_speed(self) -> f32 {
        1.7 * self.launch_speed()
    }
}
