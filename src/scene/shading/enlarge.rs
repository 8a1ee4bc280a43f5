//! Draws the scene with fewer pixels, in a corner of its texture, and stretches that to fit before the panels are drawn.

use bevy::{
    camera::MainPassResolutionOverride,
    core_pipeline::fullscreen_material::{FullscreenMaterial, FullscreenMaterialPlugin},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, camera::ExtractedCamera, extract_component::ExtractComponent,
        render_resource::ShaderType,
    },
    shader::ShaderRef,
};

/// On a camera: the share of its width and of its height that is really drawn.
#[derive(Component, ExtractComponent, ShaderType, Clone, Copy, Default, PartialEq)]
pub struct DrawnShare {
    pub share: f32,
}

impl FullscreenMaterial for DrawnShare {
    fn fragment_shader() -> ShaderRef {
        "embedded://pipfall/scene/shading/enlarge.wgsl".into()
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(FullscreenMaterialPlugin::<DrawnShare>::default());
    app.sub_app_mut(RenderApp).add_systems(Render, shrink_the_main_pass.in_set(RenderSystems::CreateViews));
}

fn shrink_the_main_pass(mut commands: Commands, cameras: Query<(Entity, &ExtractedCamera, Option<&DrawnShare>)>) {
    for (entity, camera, resolution) in cameras {
        match camera.physical_viewport_size.zip(resolution) {
            Some((size, DrawnShare { share })) => {
                let drawn = (size.as_vec2() * *share).as_uvec2().max(UVec2::ONE);
                commands.entity(entity).insert(MainPassResolutionOverride(drawn))
            }
            None => commands.entity(entity).remove::<MainPassResolutionOverride>(),
        };
    }
}
