//! The help sheet.

use bevy_egui::egui::{self, Grid, Modal, ScrollArea};

use super::theme;

const CONTROLS: [(&str, &str); 15] = [
    ("Space", "Throw. Ctrl+Enter does so from inside a field too."),
    ("Drag in the tray", "Pick the dice up, shake them, and let go to throw."),
    ("/", "Type a check."),
    ("Enter", "Take the choice on offer: spend, push or throw the rest."),
    ("1 to 9", "Throw a saved check. While a hold is open, hold a die."),
    ("Escape", "Put the dice back, leave a field, or let a result stand."),
    ("Tab, Shift+Tab", "Move through the controls. Space presses one."),
    ("Right drag, arrows", "Orbit the camera."),
    ("Wheel, + and −", "Zoom."),
    ("R", "Reset the camera."),
    ("O", "Show or hide the odds."),
    ("I", "Instant results, on or off."),
    ("M", "Mute."),
    ("S, C", "Enter or leave the stage; open its controls."),
    ("?", "This sheet."),
];

pub fn show(context: &egui::Context, open: &mut bool) {
    if !*open {
        return;
    }
    let sheet = Modal::new("help".into()).frame(theme::card().inner_margin(22)).show(context, |ui| {
        ui.heading("Keys and gestures");
        ui.add_space(theme::GAP);
        ScrollArea::vertical().max_height(context.viewport_rect().height() - 160.0).show(ui, |ui| {
            Grid::new("keys").spacing([24.0, 5.0]).min_row_height(20.0).show(ui, |ui| {
                for (keys, does) in CONTROLS {
                    ui.label(theme::bold(keys, 14.0).color(theme::ACCENT));
                    ui.label(does);
                    ui.end_row();
                }
            });
        });
        ui.add_space(theme::GAP);
        ui.button("Close").clicked()
    });
    *open = !(sheet.inner || sheet.should_close());
}
