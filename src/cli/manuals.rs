//! Shell completions and man pages, made from the same description as `--help`.

use std::{fs, io::Write, path::Path};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{
    args::Cli,
    output::{Failure, Output},
};

pub fn completions(shell: Shell, out: &mut Output) -> Result<(), Failure> {
    if out.json {
        return Err(Failure::BadInput("completions are a shell script: leave out `--json`".to_owned()));
    }
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pipfall", &mut script);
    Ok(out.writer.write_all(&script)?)
}

pub fn man_pages(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .map_err(|error| Failure::Other(format!("cannot write the man pages in {}: {error}", folder.display())))
}
