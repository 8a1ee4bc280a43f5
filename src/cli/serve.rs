//! `pipfall serve`: the overlay and remote checks, with no window.

use std::io::Write;

use super::{one_shot, output::Failure};
use crate::{
    folders,
    referee::{Event, Listener, RefereeThread, Role, Setup},
    rules::Library,
    store::{SETTINGS_FILE, SettingsFile},
    stream::{Feed, Options, Server},
    text::tell,
};

/// Prints each result on standard output, as it is shown.
pub fn print_results(json: bool) -> Listener {
    Listener::owner(move |event| {
        let Event::Ruled(ruling) = event else { return };
        let line = if json { serde_json::json!(ruling.report()).to_string() } else { ruling.summary.line() };
        // The reader may have gone, and the table plays on.
        let _ = writeln!(std::io::stdout(), "{line}");
    })
}

/// Runs until the process is ended.
pub fn serve(
    library: Library,
    port: Option<u16>,
    new_token: bool,
    seed: Option<u64>,
    json: bool,
) -> Result<(), Failure> {
    let (file, problem) = SettingsFile::open(folders::in_home(SETTINGS_FILE));
    let feed = Feed::new(folders::home(), file.saved.taste());
    let referee = RefereeThread::spawn(Setup {
        seed,
        preferences: (&file.saved).into(),
        listeners: vec![feed.listener(), print_results(json), one_shot::warnings()],
        ..Setup::new(Role::Server, folders::home(), library)
    });
    let options = Options { port: port.unwrap_or(file.saved.port), new_token, on_viewers: Box::new(|| {}) };
    let server = Server::start(feed, referee.link(), options).map_err(Failure::Other)?;
    tell(&format!("Overlay: {}", server.overlay_address()));
    for warning in problem.iter().chain(&server.warning) {
        tell(&format!("warning: {warning}"));
    }
    loop {
        std::thread::park();
    }
}
