//! Lays the panels out around the tray.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::{
    check, draft::Draft, fairness, help, marks, notices, odds, page::Page, panel::run, result, settings, shortcuts,
    solo, stage, streaming, theme, top_bar, tray_input,
};
use crate::{
    client::{ControlsWindow, Current, Mode},
    looks::typeface::{self, Fallbacks},
    rules::Resolution,
    store::Settings,
    table::Hand,
};

/// The least room, in points, that the layout needs. The scale setting gives way to it.
const SMALLEST: egui::Vec2 = egui::vec2(760.0, 560.0);
/// From this width on there is a panel on each side of the tray.
const WIDE: f32 = 1120.0;
const SIDE_WIDTH: f32 = 304.0;

/// Which window is being filled.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The table, or the stage.
    Main,
    /// The panels alone, while the main window is the stage.
    Controls,
}

/// For each [`Part`].
#[derive(Resource, Default)]
pub struct FallbackFonts([Fallbacks; 2]);

/// Fills a whole window.
pub fn fill(context: &egui::Context, world: &mut World, part: Part) {
    let whole_window = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    show(&mut Ui::new(context.clone(), "window".into(), whole_window), world, part);
}

pub fn show(ui: &mut Ui, world: &mut World, part: Part) {
    let context = ui.ctx().clone();
    // New fonts take effect on the next pass, and the panels cannot be laid out without them.
    if !context.fonts(|fonts| fonts.definitions().families.contains_key(&typeface::bold())) {
        theme::install(&context);
        world.resource_mut::<FallbackFonts>().0[part as usize] = Fallbacks::default();
        return context.request_repaint();
    }
    fit_scale(&context, world.resource::<Settings>().ui_scale);
    run(ui, world, shortcuts::handle);

    match part {
        Part::Main if *world.resource::<State<Mode>>() == Mode::Stage => {
            run(ui, world, stage::show_card);
            CentralPanel::no_frame().show(ui, |ui| run(ui, world, tray_input::handle));
        }
        Part::Main => {
            around_the_tray(ui, world);
            CentralPanel::no_frame().show(ui, |ui| {
                run(ui, world, tray_input::handle);
                run(ui, world, marks::paint);
            });
        }
        Part::Controls => {
            around_the_tray(ui, world);
            CentralPanel::default().frame(theme::panel()).show(ui, |ui| run(ui, world, solo::recent::show));
        }
    }
    if part == Part::Controls || !world.resource::<ControlsWindow>().0 {
        run(ui, world, help::show);
    }
    run(ui, world, hand_over_the_draft);
    world.resource_mut::<FallbackFonts>().0[part as usize].cover_what_is_drawn(&context);
}

fn fit_scale(context: &egui::Context, wanted: f32) {
    let room = context.viewport_rect().size() * context.zoom_factor() / SMALLEST;
    // The scale's own slider must not move under the pointer.
    if !context.input(|input| input.pointer.any_down()) {
        context.set_zoom_factor(wanted.min((room.min_elem() * 20.0).floor() / 20.0).max(0.5));
    }
}

/// The table is drawn before the panels, so it needs one more frame to follow them.
fn hand_over_the_draft(InMut(ui): InMut<Ui>, draft: Res<Draft>, mut hand: ResMut<Hand>) {
    let next = draft.resolution().ok();
    let phrase = |next: &Option<Resolution>| next.as_ref().map(|next| next.check.to_string());
    let is_press = |event: &egui::Event| {
        matches!(
            event,
            egui::Event::Key { .. } | egui::Event::PointerButton { .. } | egui::Event::AccessKitActionRequest(_)
        )
    };
    if phrase(&next) != phrase(&hand.next) || ui.input(|input| input.events.iter().any(is_press)) {
        ui.ctx().request_repaint();
    }
    if !hand.is_holding() {
        hand.next = next;
    }
}

/// Every panel, leaving the middle free.
fn around_the_tray(ui: &mut Ui, world: &mut World) {
    let size = ui.max_rect().size();
    let fixed = |panel: Panel, size: f32| panel.resizable(false).exact_size(size).frame(theme::panel());
    Panel::top("top").frame(theme::panel()).show(ui, |ui| {
        ui.horizontal(|ui| {
            run(ui, world, top_bar::quick_entry);
            run(ui, world, solo::oracle::button);
            run(ui, world, help::button);
        });
        run(ui, world, top_bar::under_the_box);
    });
    if size.x >= WIDE {
        fixed(Panel::left("check"), SIDE_WIDTH).show(ui, |ui| check::show(ui, world));
        fixed(Panel::right("pages"), SIDE_WIDTH).show(ui, |ui| pages(ui, world, &Page::ALL[1..]));
    } else {
        fixed(Panel::left("pages"), SIDE_WIDTH).show(ui, |ui| pages(ui, world, &Page::ALL));
    }
    let in_play = world.resource::<Current>().resolution().map(|resolution| &resolution.check);
    let sides = in_play.unwrap_or(&world.resource::<Draft>().check).sides.len();
    let result_height = (size.y * 0.24).clamp(168.0, 230.0).max((112.0 + 30.0 * sides as f32).min(size.y * 0.36));
    fixed(Panel::bottom("result"), result_height).show(ui, |ui| result::show(ui, world));
    run(ui, world, solo::quick_bar::show);
    run(ui, world, notices::show);
}

fn pages(ui: &mut Ui, world: &mut World, pages: &[(Page, &str)]) {
    let chosen = **world.resource::<State<Page>>();
    let shown = if pages.iter().any(|&(page, _)| page == chosen) { chosen } else { pages[0].0 };
    if let Some(clicked) = tabs(ui, pages, shown) {
        world.resource_mut::<NextState<Page>>().set(clicked);
    }
    ui.add_space(2.0);
    let scrolling = ScrollArea::vertical().id_salt(shown).auto_shrink(false);
    match shown {
        Page::Check => check::show(ui, world),
        Page::Odds => {
            let upper_part = scrolling.max_height(ui.available_height() * 0.68).auto_shrink([false, true]);
            upper_part.show(ui, |ui| run(ui, world, odds::show));
            run(ui, world, solo::recent::show);
        }
        Page::Journal => solo::journal::show(ui, world),
        Page::Characters => _ = scrolling.show(ui, |ui| solo::characters::show(ui, world)),
        Page::Stream => _ = scrolling.show(ui, |ui| run(ui, world, streaming::show)),
        Page::Settings => {
            scrolling.show(ui, |ui| {
                run(ui, world, settings::show);
                run(ui, world, fairness::show);
                run(ui, world, settings::show_folder);
            });
        }
    }
}

fn tabs(ui: &mut Ui, pages: &[(Page, &str)], shown: Page) -> Option<Page> {
    let crowded = pages.len() == Page::ALL.len();
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.spacing_mut().button_padding.x = if crowded { 2.5 } else { 4.0 };
        ui.spacing_mut().interact_size.x = 0.0;
        for &(page, name) in pages {
            let name = RichText::new(name).size(if crowded { 12.0 } else { 13.0 });
            if ui.add(Button::selectable(page == shown, name)).clicked() {
                clicked = Some(page);
            }
        }
    });
    clicked
}
