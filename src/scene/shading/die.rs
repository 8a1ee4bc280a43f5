//! The material of dice, coins and tokens.

use bevy::{asset::uuid_handle, prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef};
use pipfall_looks::graphics::Finish;

const SHADER: Handle<Shader> = uuid_handle!("6f1d2c0e-5b7a-4a53-9c41-d1ce7ab1e001");

pub fn add_shader(app: &mut App) {
    let source = [include_str!("die.wgsl"), pipfall_looks::graphics::DIE_SHADING].concat();
    // Inserting fails only for a handle that was dropped, and this one is a constant.
    let _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, Shader::from_wgsl(source, "die.wgsl"));
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct DieMaterial {
    #[uniform(0)]
    pub finish: Finish,
    /// The die's colours. The alpha channel holds each pixel's share of ink.
    #[texture(1)]
    #[sampler(2)]
    pub colours: Handle<Image>,
    /// The carving. Its channels are the slope across, the slope along, and the depth.
    #[texture(3)]
    pub relief: Handle<Image>,
    /// Whether `finish` is to follow the felt and the lamp of the host's tray.
    pub mirrors_hosts_room: bool,
}

impl Material for DieMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}
