#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::get_tag, mesh_view_bindings::view}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> tint_and_gloss: vec4<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var picture_sampler: sampler;

const LAMP = vec3(-0.45, 0.83, -0.33);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let lighting = unpack4x8unorm(get_tag(in.instance_index));
    let to_the_eye = normalize(view.world_position - in.world_position.xyz);
    // The spotlight is an oval round the point that the camera looks at.
    let aside = vec2(0.55 * dot(to_the_eye, view.world_from_view[0].xyz), dot(to_the_eye, view.world_from_view[1].xyz));
    let spotlight = mix(1.0, 1.25 - 1.17 * smoothstep(0.0, 0.15, dot(aside, aside)), lighting.a);
    let light = in.color.rgb * lighting.rgb * 2.0 * spotlight;
    let colour = textureSample(picture, picture_sampler, in.uv).rgb * tint_and_gloss.rgb;
    let halfway = normalize(to_the_eye + LAMP);
    // A cheap stand-in for a high power of the cosine.
    let near = max(1.0 - 22.0 * (1.0 - dot(normalize(in.world_normal), halfway)), 0.0);
    return vec4((colour + tint_and_gloss.w * near * near * near) * light, 1.0);
}
