//! The rail at the right, and the drawer that it opens. A drawer that is not pinned closes when the player goes back to
//! the tray.

use bevy::prelude::{NextState, State, World};
use bevy_egui::egui::{Align2, Area, Button, Context, LayerId, Order, Rect, ScrollArea, Ui};

use super::{
    clocks, fairness, files, help, looks_picker, odds,
    open_drawer::Drawer,
    panel::{float, run},
    rail::{self, Icon},
    random_tables, settings, solo, streaming, theme, widgets,
};
use crate::settings::Settings;

pub const RAIL_WIDTH: f32 = 62.0;
/// One button for each drawer, and one each for the oracle, a new clock and the help.
const RAIL_BUTTONS: f32 = Drawer::ALL.len() as f32 + 3.0;

/// The drawer to show: the one that the player opened, or else the one that is pinned.
pub fn shown(world: &World) -> Drawer {
    match **world.resource::<State<Drawer>>() {
        Drawer::Closed => Drawer::named(&world.resource::<Settings>().pinned),
        drawer => drawer,
    }
}

pub fn show(context: &Context, world: &mut World, rail_room: Rect, drawer_room: Rect) {
    let drawer = shown(world);
    Area::new("rail".into()).fixed_pos(rail_room.min).constrain(false).fade_in(false).show(context, |ui| {
        theme::floating().inner_margin(4).show(ui, |ui| {
            ui.set_width(RAIL_WIDTH - 10.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = ((rail_room.height() - 10.0) / RAIL_BUTTONS - 1.0).clamp(36.0, 46.0);
            rail_buttons(ui, world, drawer);
        });
    });
    if drawer != Drawer::Closed {
        context.move_to_top(LayerId::new(Order::Middle, "drawer".into()));
        float(context, "drawer", drawer_room, Align2::LEFT_TOP, |ui| {
            header(ui, world, drawer);
            contents(ui, world, drawer);
        });
    }
}

fn rail_buttons(ui: &mut Ui, world: &mut World, shown: Drawer) {
    for (drawer, name) in Drawer::ALL {
        if rail::button(ui, Icon::Of(drawer), name, drawer == shown).clicked() {
            if drawer == shown { close(world, drawer) } else { world.resource_mut::<NextState<Drawer>>().set(drawer) }
        }
    }
    run(ui, world, solo::oracle::button);
    run(ui, world, clocks::button);
    run(ui, world, help::button);
}

fn close(world: &mut World, drawer: Drawer) {
    world.resource_mut::<NextState<Drawer>>().set(Drawer::Closed);
    if world.resource::<Settings>().pinned == drawer.name() {
        world.resource_mut::<Settings>().pinned.clear();
    }
}

fn header(ui: &mut Ui, world: &mut World, drawer: Drawer) {
    widgets::row(ui, theme::bold(drawer.name(), 16.0), "", |ui| {
        if widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), "Close the drawer").clicked() {
            close(world, drawer);
        }
        let is_pinned = world.resource::<Settings>().pinned == drawer.name();
        let pin = ui.add(Button::selectable(is_pinned, if is_pinned { "Pinned" } else { "Pin" }));
        if pin.on_hover_text("Keep it open beside the tray").clicked() {
            world.resource_mut::<Settings>().pinned = if is_pinned { String::new() } else { drawer.name().to_owned() };
            world.resource_mut::<NextState<Drawer>>().set(drawer);
        }
    });
}

fn contents(ui: &mut Ui, world: &mut World, drawer: Drawer) {
    let scrolling = ScrollArea::vertical().id_salt(drawer).auto_shrink(false);
    match drawer {
        Drawer::Closed => {}
        Drawer::Odds => {
            let upper_part = scrolling.max_height(ui.available_height() * 0.7).auto_shrink([false, true]);
            upper_part.show(ui, |ui| run(ui, world, odds::show));
            run(ui, world, solo::recent::show);
        }
        Drawer::Journal => solo::journal::show(ui, world),
        Drawer::Tables => random_tables::show(ui, world),
        Drawer::Characters => _ = scrolling.show(ui, |ui| solo::characters::show(ui, world)),
        Drawer::Stream => _ = scrolling.show(ui, |ui| streaming::show(ui, world)),
        Drawer::Settings => {
            scrolling.show(ui, |ui| {
                run(ui, world, looks_picker::show);
                run(ui, world, looks_picker::own_pictures);
                run(ui, world, settings::show);
                run(ui, world, fairness::show);
                run(ui, world, files::show);
            });
        }
    }
}
