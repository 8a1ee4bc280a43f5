//! `pipfall clock`.

use pipfall_referee::store::{Applied, ClockEdit, Edit, Store};
use pipfall_rules::{Library, ProgressClock, phrase};
use serde_json::json;

use super::{
    args::ClockCommand,
    one_shot,
    output::{Failure, Output},
    removed,
};

pub fn run(command: ClockCommand, library: &Library, store: &Store, out: &mut Output) -> Result<(), Failure> {
    one_shot::take_in_what_waits(library);
    let id = |name: &str| Ok::<_, Failure>(ProgressClock::find(&store.clocks()?, name)?.id);
    let edit = match command {
        ClockCommand::Set { name, size, boxes, pie } => {
            ClockEdit::Set { name, size: phrase::number("size", &size)?, boxes: (boxes || pie).then_some(boxes) }
        }
        ClockCommand::Tick { name, ticks } => {
            ClockEdit::Tick { clock: id(&name)?, ticks: phrase::number("N", &ticks)? }
        }
        ClockCommand::Remove { name } => ClockEdit::Remove { clock: id(&name)? },
        ClockCommand::Restore { name } => ClockEdit::Restore {
            clock: removed::find(&name, &store.removed_clocks()?, |clock| &clock.name, "clock")?.id,
        },
        ClockCommand::List { removed: true } => {
            return list(&store.removed_clocks()?, "No clock has been removed.", out);
        }
        ClockCommand::List { removed: false } => {
            let if_none = "This campaign has no clocks yet. Make one with: pipfall clock set NAME SIZE";
            return list(&store.clocks_in_play()?, if_none, out);
        }
    };
    let is_removal = matches!(edit, ClockEdit::Remove { .. });
    match one_shot::edit(Edit::Clock(edit), library)? {
        Applied::Clock(clock) if is_removal && out.json => {
            Ok(out.json_line(&json!({"format": 1, "removed": clock.name}))?)
        }
        Applied::Clock(clock) if is_removal => Ok(out.text(&format!("Removed {}", clock.name))?),
        Applied::Clock(clock) => print(&clock, out),
        _ => Ok(()),
    }
}

fn list(clocks: &[ProgressClock], if_none: &str, out: &mut Output) -> Result<(), Failure> {
    if clocks.is_empty() && !out.json {
        out.text(if_none)?;
    }
    clocks.iter().try_for_each(|clock| print(clock, out))
}

fn print(ProgressClock { name, size, filled, boxes, .. }: &ProgressClock, out: &mut Output) -> Result<(), Failure> {
    if out.json {
        return Ok(out.json_line(&json!({"format": 1, "name": name, "size": size, "filled": filled, "boxes": boxes}))?);
    }
    let (full, empty) = ("■".repeat(*filled as usize), "□".repeat((size - filled) as usize));
    Ok(out.text(&format!("{name}: {filled} of {size}  {full}{empty}"))?)
}
