//! `pipfall serve`: the overlay and remote checks, with no window.

use std::io::Write;

use pipfall_common::{
    folders,
    ronfile::{FileChange, watch_folders},
    text::tell,
};
use pipfall_referee::{Command, Event, Link, Listener, RefereeThread, Role, Setup, store::is_store_file};
use pipfall_rules::Library;
use pipfall_server::{Feed, Options, Server};

use super::{one_shot, output::Failure};
use crate::settings::{SETTINGS_FILE, SettingsFile};

/// Prints each result on standard output, as it is shown.
pub fn print_results(json: bool) -> Listener {
    Listener::owner(move |event| {
        let Event::Ruled(ruling) = event else { return };
        let line = if json { serde_json::json!(ruling.report()).to_string() } else { ruling.summary.line() };
        // The reader may have gone, and the table plays on.
        let _ = writeln!(std::io::stdout(), "{line}");
    })
}

/// Another program may tick a clock that is on show. Unwatched, that is seen at the next throw.
fn follow_the_store(link: Link) -> Option<notify::RecommendedWatcher> {
    let changed = move |change: FileChange<'_>| {
        if !matches!(change, FileChange::At(path) if !is_store_file(path)) {
            link.send(Command::Refresh);
        }
    };
    watch_folders(&[folders::home()?], notify::RecursiveMode::NonRecursive, changed).ok()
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
    let feed = Feed::new(folders::home(), file.saved.look_preferences());
    let referee = RefereeThread::spawn(Setup {
        seed,
        preferences: (&file.saved).into(),
        listeners: vec![feed.listener(), print_results(json), one_shot::warnings()],
        ..Setup::new(Role::Server, folders::home(), library)
    });
    referee.link().send(Command::SetOnShow(file.saved.on_show.clone()));
    let _watcher = follow_the_store(referee.link());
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
