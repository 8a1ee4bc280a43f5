//! The rail, and the drawer that it opens. One that is not pinned closes when the player goes back to the tray.

use bevy::prelude::{NextState, State, World};
use bevy_egui::egui::{Align2, Area, Button, Context, LayerId, Order, Rect, ScrollArea, Ui};

use super::{
    clocks, fairness, files, help, looks_picker, odds,
    page::Page,
    panel::{float, run},
    rail::{self, Icon},
    random_tables, settings, solo, streaming, theme, widgets,
};
use crate::settings::Settings;

pub const RAIL_WIDTH: f32 = 62.0;
/// The drawers', and three more.
const RAIL_BUTTONS: f32 = Page::ALL.len() as f32 + 3.0;

/// The one that was last opened, or else the one that is pinned.
pub fn shown(world: &World) -> Page {
    match **world.resource::<State<Page>>() {
        Page::Closed => Page::named(&world.resource::<Settings>().pinned),
        page => page,
    }
}

pub fn show(context: &Context, world: &mut World, rail_room: Rect, drawer_room: Rect) {
    let page = shown(world);
    Area::new("rail".into()).fixed_pos(rail_room.min).constrain(false).fade_in(false).show(context, |ui| {
        theme::floating().inner_margin(4).show(ui, |ui| {
            ui.set_width(RAIL_WIDTH - 10.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.spacing_mut().interact_size.y = ((rail_room.height() - 10.0) / RAIL_BUTTONS - 1.0).clamp(36.0, 46.0);
            rail_buttons(ui, world, page);
        });
    });
    if page != Page::Closed {
        context.move_to_top(LayerId::new(Order::Middle, "drawer".into()));
        float(context, "drawer", drawer_room, Align2::LEFT_TOP, |ui| {
            header(ui, world, page);
            contents(ui, world, page);
        });
    }
}

fn rail_buttons(ui: &mut Ui, world: &mut World, shown: Page) {
    for (page, name) in Page::ALL {
        if rail::button(ui, Icon::Of(page), name, page == shown).clicked() {
            if page == shown { close(world, page) } else { world.resource_mut::<NextState<Page>>().set(page) }
        }
    }
    run(ui, world, solo::oracle::button);
    run(ui, world, clocks::button);
    run(ui, world, help::button);
}

fn close(world: &mut World, page: Page) {
    world.resource_mut::<NextState<Page>>().set(Page::Closed);
    if world.resource::<Settings>().pinned == page.name() {
        world.resource_mut::<Settings>().pinned.clear();
    }
}

fn header(ui: &mut Ui, world: &mut World, page: Page) {
    widgets::row(ui, theme::bold(page.name(), 16.0), "", |ui| {
        if widgets::named(ui.add(Button::new("×").frame_when_inactive(false)), "Close the drawer").clicked() {
            close(world, page);
        }
        let is_pinned = world.resource::<Settings>().pinned == page.name();
        let pin = ui.add(Button::selectable(is_pinned, if is_pinned { "Pinned" } else { "Pin" }));
        if pin.on_hover_text("Keep it open beside the tray").clicked() {
            world.resource_mut::<Settings>().pinned = if is_pinned { String::new() } else { page.name().to_owned() };
            world.resource_mut::<NextState<Page>>().set(page);
        }
    });
}

fn contents(ui: &mut Ui, world: &mut World, page: Page) {
    let scrolling = ScrollArea::vertical().id_salt(page).auto_shrink(false);
    match page {
        Page::Closed => {}
        Page::Odds => {
            let upper_part = scrolling.max_height(ui.available_height() * 0.7).auto_shrink([false, true]);
            upper_part.show(ui, |ui| run(ui, world, odds::show));
            run(ui, world, solo::recent::show);
        }
        Page::Journal => solo::journal::show(ui, world),
        Page::Tables => random_tables::show(ui, world),
        Page::Characters => _ = scrolling.show(ui, |ui| solo::characters::show(ui, world)),
        Page::Stream => _ = scrolling.show(ui, |ui| streaming::show(ui, world)),
        Page::Settings => {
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
