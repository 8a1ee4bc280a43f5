//! The places where dice are drawn. Each has its own render layer, and each camera sees one layer.

use bevy::{camera::visibility::RenderLayers, prelude::Component};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    /// The host's window. Its layer is Bevy's default, so an entity that names no layer is seen only here.
    Host = 0,
    /// The picture of the skins in the Dice drawer.
    Thumbnails = 1,
    Stage = 2,
}

impl Screen {
    pub fn layer(self) -> RenderLayers {
        RenderLayers::layer(self as usize)
    }
}
