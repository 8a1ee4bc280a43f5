//! The message by which the scene tells the sound that a die has hit something.

use bevy::prelude::Message;
use pipfall_dice::Impact;

use crate::Substance;

/// A die's impact, at the moment when it is shown.
#[derive(Message, Clone, Copy)]
pub struct SeenImpact {
    pub impact: Impact,
    /// What the die is made of.
    pub substance: Substance,
    /// How many seconds into the frame the impact happened.
    pub delay: f32,
    /// Where it is seen, from −1 at the tray's left to 1 at its right.
    pub across: f32,
}
