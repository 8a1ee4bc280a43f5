//! The Stream page.

use std::sync::Arc;

use bevy_egui::egui::{self, DragValue, Label, RichText, Ui};

use super::{Desk, Screen, theme, widgets};
use crate::{
    stream::{Hub, Options, Server},
    text::{counted, tell},
};

const KEY_COLOURS: [(&str, [u8; 3]); 3] = [("Green", [0, 255, 0]), ("Blue", [0, 0, 255]), ("Magenta", [255, 0, 255])];

pub struct Streaming {
    pub hub: Arc<Hub>,
    pub server: Option<Server>,
    /// Whether the controls are wanted in a window of their own, while the main one is the stage.
    pub controls_window: bool,
}

impl Desk {
    /// If the port cannot be had, the player is told and the game goes on.
    pub fn listen(&mut self, port: u16, new_token: bool) {
        self.streaming.server = None;
        let options = Options { port, new_token, seed: None, on_result: Box::new(|_| {}) };
        let started = Server::start(self.streaming.hub.clone(), self.library.clone(), options)
            .map_err(|error| format!("The overlay is off: {error}."));
        tell(&started.as_ref().map_or_else(Clone::clone, |server| format!("Overlay: {}", server.overlay_address())));
        self.streaming.server = self.report(started);
        if let Some(warning) = self.streaming.server.as_mut().and_then(|server| server.warning.take()) {
            self.notify(warning, true);
        }
    }
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    overlay(ui, screen);
    stage(ui, screen);
    if let Some(path) = screen.desk.streaming.hub.text_file() {
        widgets::heading(ui, "Text file");
        ui.label(theme::quiet("The latest result, on one line, for a text source."));
        widgets::copy_button(ui, "Copy the file's path", || path.display().to_string());
    }
}

fn overlay(ui: &mut Ui, screen: &mut Screen<'_>) {
    let (desk, settings) = (&mut *screen.desk, &mut *screen.settings);
    widgets::heading(ui, "Browser source");
    let mut on = desk.streaming.server.is_some();
    if ui.checkbox(&mut on, "Serve the overlay").changed() {
        desk.streaming.server = None;
        if on {
            desk.listen(settings.port, false);
        }
        settings.listening = desk.streaming.server.is_some();
    }
    let Some(server) = &desk.streaming.server else {
        widgets::row(ui, "Port", "", |ui| {
            widgets::named(
                ui.add(DragValue::new(&mut settings.port).range(1024..=65535).clamp_existing_to_range(false)),
                "Port",
            )
        });
        ui.label(theme::quiet("Only programs on this computer can reach it."));
        return;
    };
    ui.add(Label::new(theme::quiet(server.masked_address())).wrap());
    ui.label(match server.viewers() {
        0 => RichText::new("No viewer is connected.").color(theme::QUIET),
        viewers => {
            RichText::new(format!("{} connected.", counted(viewers, "viewer is", "viewers are"))).color(theme::GOOD)
        }
    });
    ui.horizontal(|ui| {
        widgets::copy_button(ui, "Copy the address", || server.overlay_address());
        if ui.button("Send a test roll").clicked() {
            server.test_roll();
        }
    });

    widgets::heading(ui, "Remote checks");
    for saved in &desk.solo.saved {
        ui.push_id(saved.id, |ui| {
            widgets::row(ui, &saved.name, "", |ui| {
                widgets::copy_button(ui, "Copy address", || server.roll_address(&saved.name))
            })
        });
    }
    if desk.solo.saved.is_empty() {
        ui.label(theme::quiet("Each saved check gets an address here, for a button deck."));
    }
    ui.checkbox(&mut settings.remote_spends, "Remote phrases may spend")
        .on_hover_text("A phrase may come from a stranger in your chat. Saved checks can always spend.");
    let port = server.port();
    ui.menu_button("Renew the token…", |ui| {
        if ui.button("Renew: every copied address stops working").clicked() {
            desk.listen(port, true);
        }
    });
}

fn stage(ui: &mut Ui, screen: &mut Screen<'_>) {
    widgets::heading(ui, "Stage");
    ui.label(theme::quiet("Only the dice and the result, for a window capture. S enters and leaves it."));
    if ui.button(if screen.view.stage { "Leave the stage" } else { "Open the stage" }).clicked() {
        screen.view.stage ^= true;
        screen.desk.streaming.controls_window = screen.view.stage;
    }
    let key = &mut screen.settings.key_colour;
    ui.horizontal(|ui| {
        widgets::named(egui::color_picker::color_edit_button_srgb(ui, key), "Key colour");
        for (name, colour) in KEY_COLOURS {
            ui.selectable_value(key, colour, name);
        }
    });
    ui.checkbox(&mut screen.settings.transparent, "Transparent, from the next start")
        .on_hover_text("In place of the key colour, where the system allows it");
}
