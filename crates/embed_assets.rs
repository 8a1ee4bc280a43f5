//! The build script of the crates that ship presets. It lists each folder of `assets/` as Rust source.
//!
//! An installed program then needs no folder beside it, and a new preset is only a new file.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

const ASSETS: &str = "../../assets";

pub fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ASSETS}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in fs::read_dir(ASSETS)? {
        let folder = folder?;
        if !folder.file_type()?.is_dir() {
            continue;
        }
        let mut files =
            fs::read_dir(folder.path())?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
        files.retain(|path| path.extension().is_some_and(|ending| ending == "ron" || ending == "md"));
        files.sort();
        let mut list = String::new();
        for path in files {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            writeln!(list, "({name:?}, {:?}),", fs::read_to_string(&path)?.replace("\r\n", "\n"))?;
        }
        fs::write(out.join(folder.file_name()).with_extension("rs"), format!("&[{list}]"))?;
    }
    Ok(())
}
