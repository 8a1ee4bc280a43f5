//! Embeds the presets, and takes the two faces of Libertinus Serif out of the crate that ships them.
//!
//! That crate gives only a list of all its fonts, which would add 9 MB to the program.

#[path = "../embed_assets.rs"]
mod embed_assets;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    // These two are first in the list. A test in `typeface.rs` checks their names.
    for (file, font) in ["prose.otf", "display.otf"].into_iter().zip(typst_assets::fonts()) {
        fs::write(out.join(file), font)?;
    }
    embed_assets::main()
}
