//! A material with one lamp and no gloss, for soft shadows, and for the tray at low quality.
//!
//! A software renderer runs every branch of Bevy's own shader for every pixel, and the tray covers most of them.

use bevy::{
    asset::embedded_asset,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey, MeshPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "matte.wgsl");
    app.add_plugins(MaterialPlugin::<Matte>::default());
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
pub struct Matte {
    /// With none, the mesh is an unlit veil in its vertices' own colours and opacity.
    #[texture(0)]
    #[sampler(1)]
    pub picture: Option<Handle<Image>>,
}

impl Material for Matte {
    fn fragment_shader() -> ShaderRef {
        "embedded://pipfall/table/matte.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.picture.is_some() { AlphaMode::Opaque } else { AlphaMode::Blend }
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let blended = key.mesh_key.intersection(MeshPipelineKey::BLEND_RESERVED_BITS) == MeshPipelineKey::BLEND_ALPHA;
        if let Some(fragment) = descriptor.fragment.as_mut().filter(|_| blended) {
            fragment.shader_defs.push("VEIL".into());
        }
        Ok(())
    }
}
