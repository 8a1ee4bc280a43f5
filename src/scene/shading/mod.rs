//! The scene's own materials. They use none of Bevy's lights or shadow maps.
//!
//! The room never changes during a throw, so its light is worked out ahead, and a pixel costs a fraction of what Bevy's
//! general shader does. That is what lets the scene fill the window on a software renderer.

mod die;
mod enlarge;
mod surface;

use bevy::{asset::embedded_asset, mesh::MeshTag, prelude::*};
pub use die::DieMaterial;
pub use enlarge::DrawnShare;
pub use surface::{ShadowMaterial, SurfaceMaterial};

pub fn plugin(app: &mut App) {
    die::add_shader(app);
    embedded_asset!(app, "surface.wgsl");
    embedded_asset!(app, "veil.wgsl");
    embedded_asset!(app, "enlarge.wgsl");
    app.add_plugins((
        MaterialPlugin::<DieMaterial>::default(),
        MaterialPlugin::<SurfaceMaterial>::default(),
        MaterialPlugin::<ShadowMaterial>::default(),
        enlarge::plugin,
    ));
}

/// Registers the same materials in an app that has no renderer.
#[cfg(any(test, feature = "bench"))]
pub fn without_renderer(app: &mut App) {
    app.init_resource::<Assets<DieMaterial>>()
        .init_resource::<Assets<SurfaceMaterial>>()
        .init_resource::<Assets<ShadowMaterial>>();
}

/// Packs one entity's lighting into its mesh tag, so that dimming it needs no material of its own. `light` is 1 as
/// usual, and at most 2. `glow` is how brightly a die glows, or how far the room has dimmed round its spotlight.
pub fn lighting(light: Vec3, glow: f32) -> MeshTag {
    MeshTag(u32::from_le_bytes((light * 127.5).extend(glow * 255.0).to_array().map(|part| part as u8)))
}
