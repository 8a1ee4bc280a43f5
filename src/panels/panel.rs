//! How one panel shows another, and how a panel lies over the scene.

use bevy::prelude::{InMut, IntoSystem, World};
use bevy_egui::egui::{Align2, Area, Color32, Context, Frame, Modal, Rect, ScrollArea, Ui, Vec2, vec2};

use super::{theme, widgets};

/// Runs a panel's system in `ui`. Its `Local`s last from frame to frame.
pub fn run<M>(ui: &mut Ui, world: &mut World, panel: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static) {
    let ran = world.run_system_cached_with(panel, ui);
    debug_assert!(ran.is_ok(), "a panel could not run: {ran:?}");
}

/// Shows the contents at their own height, or at `tallest` with a scroll bar.
pub fn scrolling(ui: &mut Ui, name: &str, tallest: f32, contents: impl FnOnce(&mut Ui)) {
    let area = ScrollArea::vertical().id_salt(name).max_height(tallest.max(0.0)).min_scrolled_height(0.0);
    area.auto_shrink([false, true]).show(ui, contents);
}

/// Shows a page that takes the whole window. Escape closes it, and so does `ui.close()`. A stray click does not.
pub fn full_page<R>(context: &Context, name: &'static str, contents: impl FnOnce(&mut Ui) -> R) -> FullPage<R> {
    const LARGEST: Vec2 = vec2(1020.0, 900.0);
    let window = context.viewport_rect();
    let size = (window.size() - Vec2::splat(40.0)).min(LARGEST);
    let area = Modal::default_area(name.into()).fade_in(false);
    let page = Modal::new(name.into()).area(area).backdrop_color(Color32::TRANSPARENT).frame(Frame::NONE).show(
        context,
        |ui| {
            let (painter, tint) = (ui.painter().with_clip_rect(window), theme::mood(context).tint);
            painter.add(widgets::gradient(window, 0.0, theme::PANEL.lerp_to_gamma(tint, 0.3), theme::FIELD));
            ui.set_width(size.x);
            ui.set_height(size.y);
            contents(ui)
        },
    );
    FullPage { is_closed: page.should_close() && !page.backdrop_response.clicked(), inner: page.inner }
}

pub struct FullPage<R> {
    pub inner: R,
    pub is_closed: bool,
}

/// Shows a card as wide as `room` and as tall as its contents, at the given corner of `room`. Gives the card's
/// rectangle.
pub fn float(
    context: &Context,
    name: &'static str,
    room: Rect,
    corner: Align2,
    contents: impl FnOnce(&mut Ui),
) -> Rect {
    let inside = room.size() - theme::floating().total_margin().sum();
    let area =
        Area::new(name.into()).pivot(corner).fixed_pos(corner.pos_in_rect(&room)).constrain(false).fade_in(false);
    let card = |ui: &mut Ui| {
        ui.set_width(inside.x);
        ui.set_max_height(inside.y.max(0.0));
        contents(ui);
    };
    area.show(context, |ui| theme::floating().show(ui, card)).response.rect
}
