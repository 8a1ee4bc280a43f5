//! The least that Bevy can show with our features: one camera that sees nothing. `scripts/bench launch` races it.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, winit::WinitSettings};

fn main() {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera3d::default(), Msaa::Off, Tonemapping::None));
        })
        .run();
}
