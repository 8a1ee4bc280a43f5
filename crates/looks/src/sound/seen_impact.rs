//! A blow that is seen in the tray, for the sound to play.

use bevy::prelude::Message;
use pipfall_dice::Impact;

use crate::Substance;

#[derive(Message, Clone, Copy)]
pub struct SeenImpact {
    pub impact: Impact,
    /// What the die is made of.
    pub substance: Substance,
    /// How many seconds into the frame it fell.
    pub delay: f32,
    /// Where it is seen, from −1 at the tray's left to 1 at its right.
    pub across: f32,
}
