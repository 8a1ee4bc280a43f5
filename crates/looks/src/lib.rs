//! How dice look, wherever they are drawn: in the tray, in a panel or on the overlay.

mod card_theme;
pub mod graphics;
pub mod moments;
pub mod palette;
mod patch;
mod pictures;
mod portraits;
mod sides;
mod skin;
pub mod sound;
mod stamps;
mod ties;
pub mod typeface;

pub use card_theme::{ACCENT, CardColours, CardTheme};
pub use palette::Rgb;
pub use patch::{FaceSquare, Patch};
pub use pictures::{Picture, PictureSlot, Pictures};
pub use portraits::Portraits;
pub use sides::{PieceLook, SideLook, side_looks};
pub use skin::{LookPreferences, Looks, Pattern, Skin, Substance, TrayLook};
pub use stamps::{Figure, Markings, Stamp, pips};
