//! Choosing the spectacle for each kind of moment. The one that is picked plays over the tray.

use bevy::prelude::{InMut, MessageWriter, ResMut};
use bevy_egui::egui::Ui;
use pipfall_looks::{moments::Spectacle, sound::Cue};
use pipfall_rules::Moment;

use crate::{
    panels::{theme, widgets},
    scene::{Scene, spectacles::Show},
    settings::Settings,
};

const MOMENTS: [(Moment, &str); 6] = [
    (Moment::Triumph, "A triumph"),
    (Moment::Disaster, "A disaster"),
    (Moment::Natural, "A natural 20"),
    (Moment::Rescue, "A rescue by Luck"),
    (Moment::ClockFills, "A clock fills"),
    (Moment::FoeFalls, "A foe falls"),
];

pub fn show(
    InMut(ui): InMut<Ui>,
    mut settings: ResMut<Settings>,
    mut scene: ResMut<Scene>,
    mut cues: MessageWriter<Cue>,
) {
    widgets::heading(ui, "Moments");
    if settings.skips_animations() {
        ui.label(theme::quiet("None of these plays while Reduced motion or Instant results is on."));
    }
    for (moment, name) in MOMENTS {
        let mut spectacle = settings.moments.of(moment);
        if widgets::row(ui, name, "", |ui| widgets::menu(ui, name, &mut spectacle, Spectacle::ALL, 120.0)) {
            *settings.moments.choice_for(moment) = spectacle;
            if !settings.skips_animations() {
                scene.preview = Some(Show { spectacle, side: 0, age: 0.0 });
                cues.write(Cue::Spectacle(spectacle));
            }
        }
    }
}
