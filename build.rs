//! Finds the commit for `--version`, and sets what a platform needs at link time.

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

fn main() -> Result<(), Box<dyn Error>> {
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        println!("cargo::rerun-if-changed=packaging/pipfall.ico");
        winresource::WindowsResource::new().set_icon("packaging/pipfall.ico").compile()?;
    }
    // Unpacked, Bevy's relocations are 11 MiB that every command must read before it starts.
    if env::var("HOST")? == env::var("TARGET")? && glibc_version().is_some_and(|version| version >= (2, 36)) {
        println!("cargo::rustc-link-arg=-Wl,-z,pack-relative-relocs");
    }
    point_to_head_log()
}

/// What a program prints, if it is installed and succeeds.
fn printed(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// Names Git's log of `HEAD` in `PIPFALL_HEAD_LOG`, for `src/main.rs` to read the commit from.
///
/// If this script watched the log itself, every commit would run it again and so rebuild the whole package.
fn point_to_head_log() -> Result<(), Box<dyn Error>> {
    // Sources that came with no history have no commit, even if they lie inside another project's repository.
    let git = |arguments: &[&str]| printed("git", arguments).filter(|_| Path::new(".git").exists());
    let git_file = |name| git(&["rev-parse", "--git-path", name]).and_then(|path| std::path::absolute(path).ok());

    // Git's settings seldom change, but they go when the history does.
    let watched = git_file("config").unwrap_or("build.rs".into());
    println!("cargo::rerun-if-changed={}", watched.display());

    let log = if let Some(log) = git_file("logs/HEAD").filter(|log| log.exists()) {
        log
    } else {
        let stand_in = PathBuf::from(env::var("OUT_DIR")?).join("head-log");
        let line = git(&["rev-parse", "HEAD"]).map(|commit| format!("{commit} {commit}\n"));
        fs::write(&stand_in, line.unwrap_or_default())?;
        stand_in
    };
    println!("cargo::rustc-env=PIPFALL_HEAD_LOG={}", log.display());
    Ok(())
}

fn glibc_version() -> Option<(u32, u32)> {
    let printed = printed("getconf", &["GNU_LIBC_VERSION"])?;
    let mut numbers = printed.strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
