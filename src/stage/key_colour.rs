//! Keeps the stage's marks and words from being keyed out along with its background.

use bevy::color::Hsva;
use bevy_egui::egui::{Color32, Context, LayerId, epaint::shape_transform::adjust_colors, layers::ShapeIdx};
use pipfall_looks::{Rgb, palette};

/// Turns grey whatever these layers hold in the key's hue, such as a green tick on a green stage.
pub fn grey_its_hue(context: &Context, layers: [LayerId; 2], key: Rgb) {
    context.graphics_mut(|graphics| {
        for layer in layers {
            let shapes = graphics.entry(layer);
            for index in 0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |clipped| {
                    adjust_colors(&mut clipped.shape, move |colour| *colour = safe_from_key(*colour, key));
                });
            }
        }
    });
}

fn safe_from_key(colour: Color32, key: Rgb) -> Color32 {
    let [red, green, blue, alpha] = colour.to_array();
    let [own, key] = [[red, green, blue], key].map(|rgb| Hsva::from(palette::colour(rgb)));
    let is_near = ((own.hue - key.hue + 540.0) % 360.0 - 180.0).abs() < 60.0;
    // egui's placeholder is no real colour: it stands for one that is given elsewhere.
    if !is_near || own.saturation < 0.2 || colour == Color32::PLACEHOLDER {
        return colour;
    }
    let grey = red.max(green).max(blue);
    Color32::from_rgba_premultiplied(grey, grey, grey, alpha)
}
