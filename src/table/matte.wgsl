#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::{lights, view}, shadows::fetch_directional_shadow}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;

// The shares of the room and of the lamp in the light on a level surface, matched by eye to the full shader.
const ROOM: f32 = 0.34;
const LAMP: f32 = 0.62;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
#ifdef VEIL
    return in.color;
#else
    let normal = normalize(in.world_normal);
    let depth = (view.view_from_world * in.world_position).z;
    let facing = max(dot(normal, lights.directional_lights[0].direction_to_light), 0.0);
    let open = fetch_directional_shadow(0u, in.world_position, normal, depth, in.position.xy);
    let colour = textureSample(picture, picture_sampler, in.uv).rgb * in.color.rgb;
    return vec4(colour * (ROOM + LAMP * facing * open), 1.0);
#endif
}
