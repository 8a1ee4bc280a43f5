#import bevy_pbr::{forward_io::VertexOutput, mesh_functions::{get_tag, get_world_from_local}, mesh_view_bindings::view}

// The looks crate's `die.wgsl` is joined to the end of this.

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var colours: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var smoothly: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var relief: texture_2d<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let placed = get_world_from_local(in.instance_index);
    let turn = mat3x3(placed[0].xyz, placed[1].xyz, placed[2].xyz);
    let from_centre = in.world_position.xyz - placed[3].xyz;
    let sight = normalize(in.world_position.xyz - view.world_position);
    let lighting = unpack4x8unorm(get_tag(in.instance_index));
    return vec4(shade(turn, from_centre, sight, normalize(in.world_normal), normalize(in.world_tangent.xyz), in.uv, lighting), 1.0);
}

