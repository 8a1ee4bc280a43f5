//! Lays the panels out around the tray.

use bevy_egui::egui::{self, Button, CentralPanel, Panel, ScrollArea, Ui, vec2};

use super::{
    check,
    desk::{Desk, Page},
    help, notices, odds, overlay, result, settings, shortcuts, solo, stage, streaming, theme, top_bar, tray_input,
    typeface,
};
use crate::{
    play::{Referee, Source},
    store::Settings,
    table::{Hand, Looks, Scene, View},
};

/// The least room, in points, that the layout needs. The scale setting gives way to it.
const SMALLEST: egui::Vec2 = vec2(760.0, 560.0);
/// From this width on there is a panel on each side of the tray.
const WIDE: f32 = 1120.0;
const SIDE_WIDTH: f32 = 304.0;

/// What the panels see and change.
pub struct Screen<'a> {
    pub desk: &'a mut Desk,
    pub settings: &'a mut Settings,
    pub hand: &'a mut Hand,
    pub view: &'a mut View,
    pub looks: &'a Looks,
    pub referee: &'a Referee,
    pub scene: &'a Scene,
}

/// Which window is being filled.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// The table, or the stage.
    Main,
    /// The panels alone, while the main window is the stage.
    Controls,
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>, part: Part) {
    let context = ui.ctx().clone();
    // New fonts take effect on the next pass, and the panels cannot be laid out without them.
    if !context.fonts(|fonts| fonts.definitions().families.contains_key(&typeface::bold())) {
        theme::install(&context);
        screen.desk.fallbacks[part as usize] = typeface::Fallbacks::default();
        return context.request_repaint();
    }
    let room = context.viewport_rect().size() * context.zoom_factor() / SMALLEST;
    let scale = screen.settings.ui_scale.min((room.min_elem() * 20.0).floor() / 20.0).max(0.5);
    if !context.input(|input| input.pointer.any_down()) {
        context.set_zoom_factor(scale);
    }
    // A remote throw is in the journal before it lands, and must not be given away.
    if !screen
        .referee
        .current
        .as_ref()
        .is_some_and(|current| current.scored.is_none() && current.play.source == Source::Remote)
    {
        screen.desk.refresh();
    }
    let tray_is_covered = egui::Popup::is_any_open(&context) || screen.desk.help_open;
    shortcuts::handle(&context, screen, tray_is_covered);

    match part {
        Part::Main if screen.view.stage => stage::show(ui, screen, tray_is_covered),
        Part::Main => {
            panels(ui, screen);
            CentralPanel::no_frame().show(ui, |ui| {
                tray_input::handle(ui, screen, tray_is_covered);
                overlay::paint(ui, screen);
            });
        }
        Part::Controls => {
            panels(ui, screen);
            CentralPanel::default().frame(theme::panel()).show(ui, |ui| solo::recent::show(ui, screen));
        }
    }
    if part == Part::Controls || !screen.desk.streaming.controls_window {
        help::show(&context, &mut screen.desk.help_open);
    }

    let next = screen.desk.draft.resolution().ok();
    let phrase = |next: &Option<crate::rules::Resolution>| next.as_ref().map(|next| next.check.to_string());
    // The table is drawn before the panels, so it needs one more frame to follow them.
    if !screen.desk.requests.is_empty()
        || screen.desk.solo.stale
        || screen.desk.solo.journal.exporting.is_some()
        || phrase(&next) != phrase(&screen.hand.next)
        || context.input(|input| input.events.iter().any(is_press))
    {
        context.request_repaint();
    }
    if !screen.hand.is_holding() {
        screen.hand.next = next;
    }
    screen.desk.fallbacks[part as usize].cover_what_is_drawn(&context);
}

/// Every panel, leaving the middle free.
fn panels(ui: &mut Ui, screen: &mut Screen<'_>) {
    let size = ui.max_rect().size();
    let fixed = |panel: Panel, size: f32| panel.resizable(false).exact_size(size).frame(theme::panel());
    Panel::top("top").frame(theme::panel()).show(ui, |ui| top_bar::show(ui, screen));
    if size.x >= WIDE {
        fixed(Panel::left("check"), SIDE_WIDTH).show(ui, |ui| check::show(ui, screen));
        fixed(Panel::right("pages"), SIDE_WIDTH).show(ui, |ui| pages(ui, screen, &PAGES[1..]));
    } else {
        fixed(Panel::left("pages"), SIDE_WIDTH).show(ui, |ui| pages(ui, screen, &PAGES));
    }
    let sides =
        screen.referee.current.as_ref().map_or(&screen.desk.draft.check, |current| &current.play.check).sides.len();
    let result_height = (size.y * 0.24).clamp(168.0, 230.0).max((112.0 + 30.0 * sides as f32).min(size.y * 0.36));
    fixed(Panel::bottom("result"), result_height).show(ui, |ui| result::show(ui, screen));
    solo::quick_bar::show(ui, screen);
    notices::show(ui, screen);
}

fn is_press(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { .. } | egui::Event::PointerButton { .. })
}

const PAGES: [(Page, &str); 6] = [
    (Page::Check, "Check"),
    (Page::Odds, "Odds"),
    (Page::Journal, "Journal"),
    (Page::Characters, "Sheets"),
    (Page::Stream, "Stream"),
    (Page::Settings, "Settings"),
];

fn pages(ui: &mut Ui, screen: &mut Screen<'_>, pages: &[(Page, &str)]) {
    let shown = pages.iter().map(|&(page, _)| page).find(|&page| page == screen.desk.page).unwrap_or(pages[0].0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let crowded = pages.len() == PAGES.len();
        ui.spacing_mut().button_padding.x = if crowded { 2.5 } else { 4.0 };
        ui.spacing_mut().interact_size.x = 0.0;
        for &(page, name) in pages {
            if ui
                .add(Button::selectable(
                    page == shown,
                    egui::RichText::new(name).size(if crowded { 12.0 } else { 13.0 }),
                ))
                .clicked()
            {
                screen.desk.page = page;
            }
        }
    });
    ui.add_space(2.0);
    match shown {
        Page::Check => check::show(ui, screen),
        Page::Odds => {
            ScrollArea::vertical()
                .id_salt("odds")
                .max_height(ui.available_height() * 0.68)
                .auto_shrink([false, true])
                .show(ui, |ui| odds::show(ui, screen));
            solo::recent::show(ui, screen);
        }
        Page::Stream => {
            _ = ScrollArea::vertical().id_salt("stream").auto_shrink(false).show(ui, |ui| streaming::show(ui, screen))
        }
        Page::Journal => solo::journal::show(ui, screen.desk),
        Page::Characters => solo::characters::show(ui, screen),
        Page::Settings => {
            _ = ScrollArea::vertical().id_salt("settings").auto_shrink(false).show(ui, |ui| settings::show(ui, screen))
        }
    }
}
