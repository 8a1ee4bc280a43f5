//! The campaign's clocks, at the foot of the left column, and the rail's button that makes one.

mod face;
mod making;

use bevy::prelude::{InMut, World};
use bevy_egui::egui::{self, Button, Label, Ui};
pub use making::button;
use pipfall_referee::{
    Stored,
    store::{ClockEdit, Edit},
};
use pipfall_rules::{Check, ProgressClock};

use super::{
    panel::{run, scrolling},
    theme,
    throwing::Throwing,
    widgets,
};

/// Shows the clocks, if there are any. They scroll once they are taller than `tallest`.
pub fn show(ui: &mut Ui, world: &mut World, tallest: f32) {
    if !world.resource::<Stored>().clocks.is_empty() {
        widgets::plate(ui, |ui| scrolling(ui, "clocks", tallest, |ui| run(ui, world, rows)));
    }
}

fn rows(InMut(ui): InMut<Ui>, mut throwing: Throwing) {
    for clock in &throwing.stored.clocks.clone() {
        ui.push_id(clock.id, |ui| ui.horizontal(|ui| row(ui, clock, &mut throwing)));
    }
}

fn row(ui: &mut Ui, clock: &ProgressClock, throwing: &mut Throwing) {
    let face = face::show(ui, clock).on_hover_text("Click to tick. Right-click to take a tick back.");
    let ticks = i64::from(face.clicked()) - i64::from(face.secondary_clicked());
    if ticks != 0 {
        throwing.link.edit(Edit::Clock(ClockEdit::Tick { clock: clock.id, ticks }));
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 2.0;
        ui.add(Label::new(theme::display(&clock.name, 17.0)).wrap());
        let count = Button::new(theme::quiet(format!("{} of {}  …", clock.filled, clock.size))).small();
        let (button, _) = egui::containers::menu::MenuButton::from_button(count.frame_when_inactive(false))
            .ui(ui, |ui| menu(ui, clock, throwing));
        widgets::named(button, &format!("More for {}", clock.name));
    });
}

/// Shows a clock that the player cannot change, and does not want to fill.
pub fn running_out(ui: &mut Ui, clock: &ProgressClock) {
    face::show_running_out(ui, clock);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(Label::new(theme::display(&clock.name, 15.0)).extend());
        ui.add(Label::new(theme::quiet(format!("{} of {}", clock.filled, clock.size))).extend());
    });
}

fn menu(ui: &mut Ui, clock: &ProgressClock, throwing: &mut Throwing) {
    let games = throwing.games.list().into_iter().map(|entry| entry.item.clone());
    for rules in games.filter(|rules| rules.inputs.iter().any(|input| input.from_clock)).collect::<Vec<_>>() {
        if ui.button(format!("Throw {}", rules.name)).clicked() {
            let mut check = Check { label: Some(clock.name.clone()), ..Check::new(rules) };
            check.sides[0].sheet.clone_from(&throwing.draft.check.sides[0].sheet);
            check.name_clock(Some(clock.name.clone()), |_| false);
            let started = check.read_clock(std::slice::from_ref(clock)).and_then(|()| throwing.start(check, None));
            throwing.say_why(started);
        }
    }
    if ui
        .add_enabled(throwing.draft.check.rules().table.is_none(), Button::new("Have the next check tick it"))
        .clicked()
    {
        throwing.draft.use_clock(Some(clock));
    }
    let edits = [
        ("Take a tick back", ClockEdit::Tick { clock: clock.id, ticks: -1 }),
        ("Empty it", ClockEdit::Tick { clock: clock.id, ticks: -clock.size }),
        (
            if clock.boxes { "Draw it as a pie" } else { "Draw it as boxes" },
            ClockEdit::Set { name: clock.name.clone(), size: clock.size, boxes: Some(!clock.boxes) },
        ),
        ("Remove", ClockEdit::Remove { clock: clock.id }),
    ];
    for (words, edit) in edits {
        if ui.button(words).on_hover_text("Every change to a clock can be undone from the journal").clicked() {
            throwing.link.edit(Edit::Clock(edit));
        }
    }
}
