//! Lays the controls over the scene, and tells the camera what they leave free.

use bevy::prelude::World;
use bevy_egui::egui::{self, Align2, Rect, Ui, pos2};

use super::{
    check, clocks, dock, drawers,
    fallback_fonts::Fallbacks,
    files, help, house_rules, marks, notices,
    open_drawer::Drawer,
    panel::{float, run},
    result, setting_up, shortcuts, theme, touch,
};
use crate::{
    scene::{CameraRig, Scene, ShownDie},
    settings::Settings,
};

/// The least room that the layout needs, in points. The UI scale is lowered until the window has this much.
const SMALLEST: egui::Vec2 = egui::vec2(760.0, 560.0);
/// From this width on the dock fits beside the check, and not under it.
const WIDE: f32 = 1180.0;
/// Below this width, the whole check and a pinned drawer would leave no room for the tray.
const ROOMY: f32 = 1080.0;
const MARGIN: f32 = 10.0;
const CHECK_WIDTH: f32 = 264.0;
const DRAWER_WIDTH: f32 = 312.0;
const WIDEST_JOURNAL: f32 = 620.0;
const WIDEST_DOCK: f32 = 1000.0;
/// The tray's part of the window starts this far down, unless the result needs more room.
const HEADROOM: f32 = 64.0;

/// Draws all the panels over the host's window.
pub fn fill(context: &egui::Context, world: &mut World) {
    let whole_window = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    show(&mut Ui::new(context.clone(), "window".into(), whole_window), world);
}

pub fn show(ui: &mut Ui, world: &mut World) {
    let context = ui.ctx().clone();
    if !theme::is_installed(&context) {
        world.insert_resource(Fallbacks::default());
        return theme::install(&context);
    }
    fit_scale(&context, world.resource::<Settings>().ui_scale);
    run(ui, world, setting_up::remember);
    run(ui, world, shortcuts::handle);

    let free = controls(ui, world);
    frame_the_tray(ui, world, free);
    run(ui, world, marks::paint);
    run(ui, world, touch::gestures::handle);

    run(ui, world, help::show);
    run(ui, world, house_rules::show);
    run(ui, world, files::confirm_restoring);
    run(ui, world, setting_up::follow);
    world.resource_mut::<Fallbacks>().cover_what_is_drawn(&context);
}

fn fit_scale(context: &egui::Context, wanted: f32) {
    let room = context.viewport_rect().size() * context.zoom_factor() / SMALLEST;
    // The scale waits for the button's release, or its own slider would move under the pointer.
    if !context.input(|input| input.pointer.any_down()) {
        context.set_zoom_factor(wanted.min((room.min_elem() * 20.0).floor() / 20.0).max(0.5));
    }
}

fn frame_the_tray(ui: &Ui, world: &mut World, free: Rect) {
    let [min, max] = [free.min, free.max].map(|point| bevy::math::Vec2::new(point.x, point.y) * ui.ctx().zoom_factor());
    let (viewport, mut rig) = (bevy::math::Rect::from_corners(min, max), world.resource_mut::<CameraRig>());
    if viewport != rig.viewport && free.size().min_elem() > 1.0 {
        rig.viewport = viewport;
        ui.ctx().request_repaint();
    }
}

/// Shows every control, and gives the part of the window that is left for the tray.
fn controls(ui: &mut Ui, world: &mut World) -> Rect {
    let (context, window) = (ui.ctx().clone(), ui.max_rect().shrink(MARGIN));
    let is_wide = ui.max_rect().width() >= WIDE;
    let check_right = window.left() + CHECK_WIDTH;

    let dock_room = window.with_min_x(if is_wide { check_right + MARGIN } else { window.left() });
    let dock_room = narrowed(dock_room, WIDEST_DOCK).with_min_y(window.bottom() - dock::height(is_wide));
    let above_dock = window.with_max_y(dock_room.top() - MARGIN);

    let check_room = if is_wide { window } else { above_dock }.with_max_x(check_right);
    // Random tables are thrown from their drawer, so that drawer lies beside the tray as a pinned one does.
    let (shown, pinned) = (drawers::shown(world), Drawer::named(&world.resource::<Settings>().pinned));
    let beside_the_tray = if shown == Drawer::Tables { shown } else { pinned };
    let is_cramped = beside_the_tray != Drawer::Closed && ui.max_rect().width() < ROOMY;
    let folded_bottom = check::show(&context, world, check_room, is_cramped);
    float(&context, "dock", dock_room, Align2::LEFT_TOP, |ui| dock::show(ui, world, is_wide));

    let rail_room = above_dock.with_min_x(window.right() - drawers::RAIL_WIDTH);
    let drawer_room = |drawer: Drawer| {
        let (right, is_beside) = (rail_room.left() - 6.0, drawer == beside_the_tray);
        let journal_width = if is_beside { window.width() * 0.35 } else { right - check_right - MARGIN };
        let width =
            if drawer == Drawer::Journal { journal_width.clamp(DRAWER_WIDTH, WIDEST_JOURNAL) } else { DRAWER_WIDTH };
        Rect::from_min_max(pos2(right - width, window.top()), pos2(right, above_dock.bottom()))
    };
    let right_end = if beside_the_tray == Drawer::Closed { rail_room } else { drawer_room(beside_the_tray) }.left();
    let beside_drawer = above_dock.with_max_x(right_end - MARGIN);
    let between = match folded_bottom.filter(|_| is_cramped) {
        Some(bottom) => beside_drawer.with_min_y(bottom + MARGIN),
        None => beside_drawer.with_min_x(check_right + MARGIN),
    };

    let result_bottom = result::show(&context, world, between);
    let under_the_result = between.with_min_y(result_bottom.max(between.top() + HEADROOM) + MARGIN);
    let clocks_left = clocks::show(&context, world, under_the_result);
    drawers::show(&context, world, rail_room, drawer_room(shown));
    notices::show(&context, world, narrowed(above_dock.with_min_x(between.left()).with_max_x(rail_room.left()), 540.0));

    let top = (between.top() + HEADROOM - MARGIN).max(result_bottom - over_the_rim(world, between));
    let left = if folded_bottom.is_some() { window.left() } else { between.left() };
    let between = between.with_max_x(clocks_left.unwrap_or(between.right()));
    between.with_min_y(top).with_min_x(left)
}

/// How far the result may reach into the tray's part of the window, and still hide no die.
fn over_the_rim(world: &World, free: Rect) -> f32 {
    let scene = world.resource::<Scene>();
    let die_width = (free.height() - HEADROOM) / (2.0 * scene.tray.half.y + 3.0);
    // The camera is lower for cubes, which leaves more empty room above the farthest dice.
    die_width * if scene.dice.iter().all(ShownDie::is_cube) { 1.5 } else { 0.9 }
}

fn narrowed(rect: Rect, widest: f32) -> Rect {
    rect.shrink2(egui::vec2((rect.width() - widest).max(0.0) / 2.0, 0.0))
}
