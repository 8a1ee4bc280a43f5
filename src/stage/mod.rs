//! What the stage shows: the public dice, their marks and the card, for a window capture.
//!
//! Everything here is worked out from [`PublicView`](crate::state::PublicView), the looks and the settings, and nothing
//! here takes input. That is why no private throw, panel or notice can reach the stage. `window/stage_window.rs` opens
//! the window.

mod camera;
mod card;
mod compose;
mod key_colour;

use bevy::prelude::*;
use bevy_egui::egui;
pub use camera::{StageCamera, camera};
pub use compose::StageScene;

use crate::{
    frame::FrameStep,
    panels::{Fallbacks, MarkPainter, theme},
    scene,
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<StageScene>().add_plugins(scene::draw_dice_of::<StageScene>);
    app.add_systems(Update, compose::compose.in_set(FrameStep::ComposeScenes));
    app.add_systems(Update, camera::aim.in_set(FrameStep::AimCameras));
}

/// Draws the marks and the card over the stage's dice.
pub fn draw(
    In(context): In<egui::Context>,
    stage: Res<StageScene>,
    settings: Res<Settings>,
    mut fonts: Local<Fallbacks>,
) {
    /// The size of the text in a side's name tag, large enough for a stream.
    const TAG_SIZE: f32 = 19.0;
    if !theme::is_installed(&context) {
        *fonts = Fallbacks::default();
        // The card is centred by measuring it, which can take three passes.
        context.options_mut(|options| options.max_passes = 3.try_into().unwrap_or(options.max_passes));
        return theme::install(&context);
    }
    context.set_zoom_factor(stage.zoom());
    if stage.scene.shows_a_result() {
        let marks = MarkPainter::new(context.layer_painter(egui::LayerId::background()), &stage.scene, TAG_SIZE);
        marks.mark_the_result();
    }
    if let Some(card) = &stage.card {
        card::show(&context, card, &stage.scene.sides, &settings.overlay);
    }
    if !stage.is_transparent {
        key_colour::grey_its_hue(&context, [egui::LayerId::background(), card::layer()], settings.key_colour);
    }
    fonts.cover_what_is_drawn(&context);
}

#[cfg(test)]
mod tests {
    use pipfall_looks::Looks;

    use super::*;
    use crate::state::{PublicView, StageSwitch};

    /// Bevy fails a system whose resource is missing, so this fails if the stage comes to read any of the host's.
    #[test]
    fn the_stage_runs_in_a_world_that_has_none_of_the_hosts_state() {
        let mut app = App::new();
        app.init_resource::<Assets<Mesh>>().init_resource::<Assets<Image>>();
        app.insert_resource(Looks::open(None)).init_resource::<Settings>();
        app.insert_resource(PublicView::new(pipfall_referee::TimeSource::driven()));
        app.insert_resource(StageSwitch { is_on: true });
        app.add_plugins((crate::frame::plugin, scene::shading::without_renderer, plugin));
        let eye = app.world_mut().spawn(camera(Entity::PLACEHOLDER)).id();
        app.update();
        assert_eq!(app.world().get::<Transform>(eye), Some(&app.world().resource::<StageScene>().scene.viewpoint.eye));
        let context = egui::Context::default();
        let mut output = context.run_ui(default(), |_| {
            app.world_mut().run_system_cached_with(draw, context.clone()).unwrap();
        });
        output.textures_delta.clear();
    }
}
