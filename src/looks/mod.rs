//! How dice look, wherever they are drawn: in the tray, in a panel or on the overlay.

pub mod palette;
mod pips;
mod sides;
mod skin;
pub mod typeface;

pub use palette::Rgb;
pub use pips::pips;
pub use sides::{SideLook, side_looks};
pub use skin::{Looks, Pattern, Skin, TrayLook};
