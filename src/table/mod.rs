//! The table as it is seen: tray, dice, light and camera, and the hand that holds the dice.

mod art;
mod camera;
mod dice_view;
mod hand;
mod lens;
mod light;
pub mod matte;
pub mod palette;
mod scene;
mod skin;
mod tray_view;

pub use art::ramp;
use bevy::prelude::*;
pub use camera::View;
pub use hand::Hand;
pub use scene::{Scene, ShownDie, SideLook, side_looks};
pub use skin::{Looks, Rgb};

use crate::play::plugin::ScoringSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<Hand>().init_resource::<View>();
    app.add_systems(Startup, (camera::spawn, light::spawn, dice_view::spawn).chain());
    let drawing =
        (camera::follow, (light::apply_quality, light::fit_shadows, tray_view::update).chain(), dice_view::update);
    app.add_systems(
        Update,
        (hand::jostle, scene::compose, camera::frame, drawing).chain().in_set(TableSystems).after(ScoringSystems),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableSystems;

/// Where a face's pips are, from −1 to 1 each way.
pub fn pips(face: u8) -> impl Iterator<Item = [f32; 2]> {
    let pairs = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]].into_iter().take(usize::from(face / 2));
    pairs.flat_map(|[x, y]: [f32; 2]| [[x, y], [-x, -y]]).chain((face % 2 == 1).then_some([0.0, 0.0]))
}
