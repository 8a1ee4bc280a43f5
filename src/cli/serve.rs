//! `pipfall serve`: the overlay and remote checks, with no window.

use std::{io::Write, sync::Arc};

use super::{Failure, tell};
use crate::{
    folders,
    play::{Report, Ruling},
    rules::Library,
    store::{SETTINGS_FILE, SettingsFile},
    stream::{Hub, Options, Server},
};

/// Runs until the process is ended.
pub fn serve(
    library: Library,
    port: Option<u16>,
    new_token: bool,
    seed: Option<u64>,
    json: bool,
) -> Result<(), Failure> {
    let (file, problem) = SettingsFile::open(folders::in_home(SETTINGS_FILE));
    let print = move |ruling: &Ruling| {
        let line = if json { serde_json::json!(Report::of(ruling)).to_string() } else { ruling.scored.line() };
        // The reader may have gone, and the server goes on.
        let _ = writeln!(std::io::stdout(), "{line}");
    };
    let options = Options { port: port.unwrap_or(file.saved.port), new_token, seed, on_result: Box::new(print) };
    let server = Server::start(Arc::new(Hub::new(folders::home(), file.saved, None)), library, options)
        .map_err(Failure::Other)?;
    tell(&format!("Overlay: {}", server.overlay_address()));
    for warning in problem.iter().chain(&server.warning) {
        tell(&format!("warning: {warning}"));
    }
    loop {
        std::thread::park();
    }
}
