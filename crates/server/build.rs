//! Translates the dice's shader for the overlay, whose WebGL needs GLSL. The window and the overlay then share one.

use std::{env, error::Error, fs, path::PathBuf};

use naga::{
    ShaderStage,
    back::glsl,
    valid::{Capabilities, ValidationFlags, Validator},
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = String::new();
    for part in ["src/die.wgsl", "../looks/src/graphics/die.wgsl"] {
        println!("cargo::rerun-if-changed={part}");
        source += &fs::read_to_string(part)?;
    }
    let module = naga::front::wgsl::parse_str(&source).map_err(|error| error.emit_to_string(&source))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    let options = glsl::Options {
        version: glsl::Version::Embedded { version: 300, is_webgl: true },
        writer_flags: glsl::WriterFlags::empty(),
        ..Default::default()
    };
    for (name, shader_stage) in [("vertex", ShaderStage::Vertex), ("fragment", ShaderStage::Fragment)] {
        let stage = glsl::PipelineOptions { shader_stage, entry_point: name.to_owned(), multiview: None };
        let (mut text, checks) = (String::new(), naga::proc::BoundsCheckPolicies::default());
        glsl::Writer::new(&mut text, &module, &info, &options, &stage, checks)?.write()?;
        fs::write(PathBuf::from(env::var("OUT_DIR")?).join(format!("{name}.glsl")), text)?;
    }
    Ok(())
}
