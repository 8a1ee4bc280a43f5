//! What each graphics quality turns on, and which one Automatic stands for.

use bevy::{anti_alias::fxaa::Fxaa, diagnostic::FrameCount, prelude::*, render::renderer::RenderAdapterInfo};

use super::{camera::HostCamera, contents::Scene, shading::DrawnShare};
use crate::settings::{Quality, Settings};

/// A frame that takes more seconds than this is slow: it is 40 frames a second.
const SLOW_FRAME: f32 = 0.025;
/// A throw of fewer frames than this is not judged, since one hitch could explain them all.
const FRAMES_JUDGED: usize = 5;

#[derive(Resource)]
pub struct AutomaticQuality {
    level: Quality,
    /// The length of each frame since the dice began to move.
    frame_seconds: Vec<f32>,
}

impl Default for AutomaticQuality {
    fn default() -> Self {
        Self { level: Quality::High, frame_seconds: Vec::new() }
    }
}

impl AutomaticQuality {
    /// Takes a frame's length while dice move, and `None` at rest. The quality steps down only at rest, since that may
    /// compile shaders.
    fn observe(&mut self, frame: Option<f32>) {
        if let Some(seconds) = frame {
            return self.frame_seconds.push(seconds);
        }
        let mut frames = std::mem::take(&mut self.frame_seconds);
        frames.sort_by(f32::total_cmp);
        if frames.len() >= FRAMES_JUDGED && frames[frames.len() / 2] > SLOW_FRAME {
            self.level = if self.level == Quality::High { Quality::Medium } else { Quality::Low };
        }
    }
}

pub fn judge(
    (time, scene): (Res<Time<Real>>, Res<Scene>),
    adapter: Option<Res<RenderAdapterInfo>>,
    mut automatic: ResMut<AutomaticQuality>,
) {
    if adapter.is_some_and(|adapter| adapter.device_type == wgpu_types::DeviceType::Cpu) {
        automatic.level = Quality::Low;
    }
    automatic.observe(scene.dice_move.then(|| scene.frame_seconds(&time)));
}

pub fn apply(
    mut commands: Commands,
    (settings, automatic, scene): (Res<Settings>, Res<AutomaticQuality>, Res<Scene>),
    frames: Res<FrameCount>,
    camera: Single<(Entity, &mut Msaa, &mut Fxaa), With<HostCamera>>,
) {
    let (camera, mut msaa, mut fxaa) = camera.into_inner();
    let (samples, share_while_moving) =
        match if settings.quality == Quality::Automatic { automatic.level } else { settings.quality } {
            Quality::Low => (Msaa::Off, 0.5),
            Quality::Medium => (Msaa::Sample4, 0.7),
            _ => (Msaa::Sample4, 1.0),
        };
    // One early frame is drawn small too, so that the first throw has no shader to compile.
    let is_small = (scene.dice_move || scene.is_revealing() || frames.0 == 3) && share_while_moving < 1.0;
    msaa.set_if_neq(samples);
    fxaa.enabled = samples == Msaa::Off && !is_small;
    if is_small {
        commands.entity(camera).insert(DrawnShare { share: share_while_moving });
    } else {
        commands.entity(camera).remove::<DrawnShare>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_throws_step_down_one_at_a_time_and_a_hitch_does_not() {
        let mut automatic = AutomaticQuality::default();
        let (smooth, slow) = ([0.016, 0.4, 0.016, 0.017, 0.016, 0.016], [0.04; 6]);
        let levels = [&smooth[..], &slow[..2], &slow, &smooth, &slow, &slow].map(|frames| {
            frames.iter().copied().map(Some).chain([None]).for_each(|frame| automatic.observe(frame));
            automatic.level
        });
        assert_eq!(
            levels,
            [Quality::High, Quality::High, Quality::Medium, Quality::Medium, Quality::Low, Quality::Low]
        );
    }
}
