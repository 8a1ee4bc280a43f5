//! Makes a texture from a function of its pixels.

use bevy::{
    asset::RenderAssetUsages,
    image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::Rgb;

pub const COLOUR: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DATA: TextureFormat = TextureFormat::Rgba8Unorm;
const MIP_LEVELS: u32 = 6;

pub fn srgb_fractions(rgb: Rgb) -> Vec3 {
    Vec3::from_array(rgb.map(f32::from)) / 255.0
}

pub fn bytes(pixel: Vec4) -> [u8; 4] {
    (pixel * 255.0 + 0.5).to_array().map(|part| part as u8)
}

/// A pixel of a square relief map that is `side` pixels wide: the slope each way, and the depth.
pub fn relief_at(pixel: usize, side: usize, pixels_a_unit: f32, depth: impl Fn(usize) -> f32) -> Vec4 {
    /// The depth that is stored as 1, in d6 widths.
    const DEEPEST_RELIEF: f32 = 0.04;
    let slope = |stride: usize, place: usize| {
        let is_inside = (1..side - 1).contains(&place);
        if is_inside { (depth(pixel + stride) - depth(pixel - stride)) * pixels_a_unit / 2.0 } else { 0.0 }
    };
    let normal = Vec3::new(slope(1, pixel % side), -slope(side, pixel / side), 1.0).normalize();
    (normal.xy() * 0.5 + 0.5).extend(depth(pixel) / DEEPEST_RELIEF).extend(1.0)
}

/// Makes a texture, with mipmaps. Its width and height must be multiples of 32. It repeats by mirroring, so it need not
/// tile.
pub fn texture(
    mut width: usize,
    mut height: usize,
    format: TextureFormat,
    pixel: impl Fn(usize, usize) -> Vec4,
) -> Image {
    let size = Extent3d { width: width as u32, height: height as u32, depth_or_array_layers: 1 };
    let mut pixels: Vec<[u8; 4]> =
        (0..width * height).map(|index| bytes(pixel(index % width, index / width))).collect();
    // Bevy makes no mipmaps itself, and without them small dice shimmer.
    for _ in 1..MIP_LEVELS {
        let level = pixels.len() - width * height;
        for index in 0..width * height / 4 {
            let corner = level + index / (width / 2) * 2 * width + index % (width / 2) * 2;
            let [a, b, c, d] =
                [corner, corner + 1, corner + width, corner + width + 1].map(|at| pixels[at].map(u16::from));
            pixels.push([0, 1, 2, 3].map(|part| ((a[part] + b[part] + c[part] + d[part] + 2) / 4) as u8));
        }
        (width, height) = (width / 2, height / 2);
    }
    let mut image = Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(pixels.into_flattened());
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    let mut sampler = ImageSamplerDescriptor::linear();
    sampler.set_address_mode(ImageAddressMode::MirrorRepeat);
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
