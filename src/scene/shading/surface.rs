//! The materials of the felt, the rim and the tabletop, and of the shadows and glows that lie on them.

use bevy::{prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef};

/// A textured surface. Its light is baked into its mesh's vertex colours.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct SurfaceMaterial {
    /// A colour that multiplies the picture, and then how glossy it is.
    #[uniform(0)]
    pub tint_and_gloss: Vec4,
    #[texture(1)]
    #[sampler(2)]
    pub picture: Handle<Image>,
}

impl Material for SurfaceMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://pipfall/scene/shading/surface.wgsl".into()
    }
}

/// Shadows and glows. A vertex's alpha darkens what is behind it, and its colour is then added.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub struct ShadowMaterial {}

impl Material for ShadowMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://pipfall/scene/shading/veil.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        AlphaMode::Premultiplied
    }
}
