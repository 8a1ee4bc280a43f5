//! The referee for one command, on the command's own thread.

use std::sync::{Arc, mpsc::channel};

use pipfall_common::{folders, text::tell};
use pipfall_referee::{
    Command, Event, Hosting, Link, Listener, Referee, Ruling, Setup, Ticket,
    store::{Applied, Edit},
};
use pipfall_rules::{Check, Library};

use super::output::Failure;

/// Prints the referee's notices on standard error.
fn warnings() -> Listener {
    Listener::host(|event| {
        if let Event::Notice(notice) = event {
            tell(&format!("warning: {}", notice.text));
        }
    })
}

fn start(library: &Library, mut listeners: Vec<Listener>) -> (Referee, Link) {
    listeners.push(warnings());
    Referee::new(Setup { listeners, ..Setup::new(Hosting::Command, folders::home(), library.clone()) })
}

pub fn edit(edit: Edit, library: &Library) -> Result<Applied, Failure> {
    let changes_numbers = edit.is_a_change_by_hand();
    let says_if_private = Listener::host(move |event| {
        if changes_numbers && matches!(event, Event::Privacy(true)) {
            tell("Private is ticked in the window, so this change is private too.");
        }
    });
    let (mut referee, link) = start(library, vec![says_if_private]);
    let mut answer = link.ask(edit);
    referee.catch_up();
    Ok(answer.try_recv().map_err(|_| no_answer())??)
}

/// A journal that cannot be written to can still be read, so an error here is none.
pub fn take_in_what_waits(library: &Library) {
    let _ = edit(Edit::SettleAbandoned, library);
}

pub fn throw(check: Check, library: &Library) -> Result<Arc<Ruling>, Failure> {
    let (sender, events) = channel();
    let (mut referee, link) = start(library, vec![Listener::host(move |event| _ = sender.send(event.clone()))]);
    link.send(Command::Throw { ticket: Ticket::default(), check, release: None });
    referee.catch_up();
    for event in events.try_iter() {
        match event {
            Event::Ruled(ruling) => return Ok(ruling),
            Event::Failed { error, .. } => return Err(error.into()),
            _ => {}
        }
    }
    Err(no_answer())
}

fn no_answer() -> Failure {
    Failure::Other("the referee gave no answer".to_owned())
}
