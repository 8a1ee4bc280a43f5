//! The table as it is seen and touched: room, tray, dice and camera, and the hand that moves the dice.

mod arrangement;
mod camera;
mod clearing;
mod compose;
mod contents;
mod dice_view;
mod die_materials;
mod hand;
mod piles;
mod piles_view;
mod playback;
mod quality;
mod rows;
pub mod shading;
mod shadow_view;
mod slide;
mod thumbnails;
mod tray_view;
mod viewpoint;
mod waiting;

pub use arrangement::Arrangement;
use bevy::prelude::*;
pub use camera::CameraRig;
pub use contents::{Scene, ShownDie};
pub use hand::{Hand, HeldDice};
pub use piles::{Pile, PileKind};
pub use slide::Slide;
pub use thumbnails::Thumbnails;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<Hand>().init_resource::<CameraRig>().init_resource::<Arrangement>();
    app.init_resource::<playback::Playback>().init_resource::<die_materials::DieMaterials>();
    app.init_resource::<waiting::WaitingDice>()
        .init_resource::<quality::AutomaticQuality>()
        .init_resource::<Thumbnails>();
    app.add_plugins(slide::plugin);
    app.add_systems(Startup, (camera::spawn, tray_view::spawn, shadow_view::spawn, piles_view::make_looks));

    let moving = (
        (hand::follow_referee, hand::jostle, playback::advance, waiting::follow_the_check).chain(),
        (slide::spawn_and_despawn, slide::step, arrangement::glide).chain(),
    );
    let drawing = (
        (camera::follow, quality::judge, quality::apply).chain(),
        (tray_view::paint, tray_view::shape, tray_view::light, shadow_view::update, piles_view::update),
        (die_materials::follow_room, die_materials::prepare, dice_view::spawn_and_despawn, dice_view::place).chain(),
    );
    app.add_systems(
        Update,
        (moving.chain(), clearing::count_down, compose::compose, camera::frame, drawing, thumbnails::take).chain(),
    );
    app.add_systems(Last, hand::tell_referee);
}
