//! The program: it names its commit and runs the library. A commit recompiles this file alone.

// A double click then opens no console, which would show the stream's token.
#![windows_subsystem = "windows"]

/// The short hash of the commit that was built. It is worked out while compiling, so the log is not shipped.
const COMMIT: Option<[u8; 7]> = newest_commit(include_bytes!(env!("PIPFALL_HEAD_LOG")));

/// Reads Git's log of `HEAD`, whose lines begin with the old hash, a space and the new hash.
const fn newest_commit(log: &[u8]) -> Option<[u8; 7]> {
    let mut at = log.len().saturating_sub(1);
    while at > 0 && log[at - 1] != b'\n' {
        at -= 1;
    }
    while at < log.len() && log[at] != b' ' {
        at += 1;
    }
    match log.split_at_checked(at + 1) {
        Some((_, new_hash)) => new_hash.first_chunk().copied(),
        None => None,
    }
}

fn main() -> std::process::ExitCode {
    if let Some(commit) = COMMIT {
        pipfall::set_commit(&String::from_utf8_lossy(&commit));
    }
    pipfall::run()
}
