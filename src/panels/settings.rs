//! The Settings drawer's sections for sound and comfort.

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::{Button, Slider, Ui};

use super::widgets::{self, choose};
use crate::settings::{Quality, Settings};

pub fn show(InMut(ui): InMut<Ui>, mut settings: ResMut<Settings>) {
    widgets::heading(ui, "Sound");
    slider(ui, "Volume", &mut settings.volume, 0.0..=1.0);
    ui.checkbox(&mut settings.muted, "Mute");

    widgets::heading(ui, "Comfort");
    choose(ui, "Graphics", &mut settings.quality, Quality::ALL);
    slider(ui, "Size of controls", &mut settings.ui_scale, Settings::UI_SCALES);
    ui.checkbox(&mut settings.show_odds, "Show odds");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion")
        .on_hover_text("Nothing glides, drops in, flares or shakes");
    ui.checkbox(&mut settings.instant, "Instant results").on_hover_text("The same physics, run unseen");
    if ui.add_enabled(!settings.hints_seen.is_empty(), Button::new("Show the hints again")).clicked() {
        settings.hints_seen.clear();
    }
}

fn slider(ui: &mut Ui, name: &str, value: &mut f32, range: std::ops::RangeInclusive<f32>) {
    widgets::row(ui, name, "", |ui| {
        ui.add_sized([44.0, 20.0], bevy_egui::egui::Label::new(format!("{:.0}%", *value * 100.0)));
        ui.spacing_mut().slider_width = 120.0;
        widgets::named(ui.add(Slider::new(value, range).step_by(0.05).show_value(false)), name);
    });
}
