//! Adds a system font whenever a panel draws a letter that the embedded font lacks.

use std::collections::HashSet;

use bevy::prelude::Resource;
use bevy_egui::egui::{self, LayerId, Shape};
use pipfall_looks::typeface::cover;

/// The letters that one window has drawn so far, each of which has been checked for a font.
#[derive(Resource, Default)]
pub struct Fallbacks {
    seen: HashSet<char>,
}

impl Fallbacks {
    pub fn cover_what_is_drawn(&mut self, context: &egui::Context) {
        let layers: HashSet<LayerId> =
            context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
        let mut new = Vec::new();
        context.graphics(|graphics| {
            for shape in
                layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(egui::layers::PaintList::all_entries)
            {
                if let Shape::Text(text) = &shape.shape {
                    new.extend(
                        text.galley.text().chars().filter(|&letter| !letter.is_ascii() && self.seen.insert(letter)),
                    );
                }
            }
        });
        if !new.is_empty() {
            let mut definitions = context.fonts(|fonts| fonts.definitions().clone());
            if new.into_iter().filter(|&letter| cover(&mut definitions, letter)).count() > 0 {
                context.set_fonts(definitions);
                context.request_repaint();
            }
        }
    }
}
