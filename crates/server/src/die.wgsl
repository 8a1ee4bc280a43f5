// A die on the overlay. `build.rs` joins `art/die.wgsl` to this, and translates both for WebGL.

// As `web/src/renderer.js` fills it.
struct Placing {
    turn: mat3x3<f32>,
    // From the table's frame to the picture's.
    view: mat3x3<f32>,
    // Where the die's centre is in the picture, and how much of the picture a d6's width takes each way.
    centre: vec2<f32>,
    size: vec2<f32>,
    lighting: vec4<f32>,
    // For the line around the die: its colour, and its width in d6 widths. 0 draws the die itself.
    keyline: vec4<f32>,
    // From the die's centre.
    eye: vec3<f32>,
}

@group(0) @binding(0) var<uniform> finish: Finish;
@group(0) @binding(1) var colours: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(0) @binding(3) var relief: texture_2d<f32>;
@group(0) @binding(4) var<uniform> placing: Placing;

struct Point {
    @builtin(position) in_picture: vec4<f32>,
    @location(0) from_centre: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) tangent: vec3<f32>,
    @location(3) uv: vec2<f32>,
}

@vertex
fn vertex(@location(0) position: vec3<f32>, @location(1) normal: vec3<f32>, @location(2) uv: vec2<f32>, @location(3) tangent: vec3<f32>) -> Point {
    let from_centre = placing.turn * (position + normal * placing.keyline.w);
    let in_picture = placing.centre + (placing.view * from_centre).xy * placing.size;
    return Point(vec4(in_picture, 0.0, 1.0), from_centre, placing.turn * normal, placing.turn * tangent, uv);
}

@fragment
fn fragment(in: Point) -> @location(0) vec4<f32> {
    if placing.keyline.w > 0.0 {
        return vec4(placing.keyline.rgb, 1.0);
    }
    let sight = normalize(in.from_centre - placing.eye);
    let light = shade(placing.turn, in.from_centre, sight, normalize(in.normal), normalize(in.tangent), in.uv, placing.lighting);
    // A canvas holds sRGB, and does not encode it itself.
    return vec4(select(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3(0.0031308)), 1.0);
}

