//! The table as it is seen: tray, dice, light and camera, and the hand that holds the dice.

mod art;
mod camera;
mod compose;
mod dice_view;
mod die_materials;
mod hand;
mod light;
pub mod matte;
mod playback;
mod tabletop;
mod tray_view;
mod viewpoint;

pub use art::ramp;
use bevy::prelude::*;
pub use camera::View;
pub use hand::Hand;
pub use tabletop::{ShownDie, Tabletop};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tabletop>().init_resource::<Hand>().init_resource::<View>();
    app.init_resource::<playback::Playback>().init_resource::<die_materials::DieMaterials>();
    app.add_systems(Startup, (camera::spawn, light::spawn, dice_view::make_shadow).chain());
    let drawing = (
        camera::follow,
        (light::apply_quality, light::fit_shadows, tray_view::update).chain(),
        (die_materials::prepare, dice_view::spawn_and_despawn, dice_view::place).chain(),
    );
    app.add_systems(Update, (hand::jostle, playback::advance, compose::compose, camera::frame, drawing).chain());
    app.add_systems(Last, hand::tell_referee);
}
