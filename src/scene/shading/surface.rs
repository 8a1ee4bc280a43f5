//! The materials of the felt, the rim and the table, and of the shadows and glows that lie on them.

use bevy::{prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef};

/// A picture, in the light that its mesh's vertex colours hold.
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

/// Its vertices' colours are added to what is behind it, once their opacity has darkened that.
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
