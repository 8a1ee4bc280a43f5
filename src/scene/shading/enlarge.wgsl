#import bevy_core_pipeline::fullscreen_vertex_shader::FullscreenVertexOutput

struct DrawnShare {
    share: f32,
}

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(2) var<uniform> drawn_share: DrawnShare;

// The sampler that Bevy binds here does not blend, so the four pixels are blended by hand.
@fragment
fn fragment(in: FullscreenVertexOutput) -> @location(0) vec4<f32> {
    let drawn = floor(vec2<f32>(textureDimensions(scene)) * drawn_share.share);
    let place = clamp(in.uv * drawn - 0.5, vec2(0.0), drawn - 1.001);
    let corner = vec2<i32>(place);
    let between = fract(place);
    let upper = mix(textureLoad(scene, corner, 0), textureLoad(scene, corner + vec2(1, 0), 0), between.x);
    let lower = mix(textureLoad(scene, corner + vec2(0, 1), 0), textureLoad(scene, corner + vec2(1, 1), 0), between.x);
    return mix(upper, lower, between.y);
}
