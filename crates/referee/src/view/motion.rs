//! How a throw's dice move, and the compact form in which that is sent.

use std::sync::Arc;

use pipfall_dice::{Footage, STEP_SECONDS};
use serde::Serialize;
use ts_rs::TS;

/// Poses are sent as whole thousandths, which halves their size.
const PER_UNIT: f32 = 1000.0;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(into = "PackedMotion")]
#[ts(as = "PackedMotion")]
pub struct ThrowMotion {
    pub footage: Arc<Footage>,
    /// Seconds in which the dice are gathered up, before the footage starts.
    pub lead: f32,
    /// 1 is real time. A check of many rounds is played faster.
    pub speed: f32,
}

impl ThrowMotion {
    /// From the throw's announcement until the dice rest.
    pub fn seconds(&self) -> f32 {
        self.lead + self.footage.seconds() / self.speed
    }
}

#[derive(Serialize, TS)]
struct PackedMotion {
    /// Seconds before the dice move.
    lead: f32,
    /// Seconds between frames.
    step: f32,
    /// What a pose's numbers are divided by.
    unit: f32,
    /// Half the floor's width and depth, in d6 widths.
    tray: [f32; 2],
    /// In each frame, seven numbers for each body in the tray: its position, then its rotation as a quaternion.
    frames: Vec<Vec<i32>>,
}

impl From<ThrowMotion> for PackedMotion {
    fn from(ThrowMotion { footage, lead, speed }: ThrowMotion) -> Self {
        // A round that is played faster needs no more poses than can be shown.
        let stride = (speed as u32).max(1);
        Self {
            lead,
            step: STEP_SECONDS * stride as f32 / speed,
            unit: PER_UNIT,
            tray: footage.tray.half.to_array(),
            frames: (0..=footage.steps().div_ceil(stride)).map(|frame| poses(&footage, frame * stride)).collect(),
        }
    }
}

fn poses(footage: &Footage, step: u32) -> Vec<i32> {
    let mut numbers = Vec::new();
    for (_, pose) in footage.poses(step as f32) {
        numbers.extend(pose.position.to_array());
        numbers.extend(pose.rotation.to_array());
    }
    numbers.into_iter().map(|number| (number * PER_UNIT).round() as i32).collect()
}
