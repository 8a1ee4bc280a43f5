//! One table's rows with their chances, and the row that came up.

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Label, Layout, RichText, ScrollArea, Ui, text::LayoutJob, vec2};
use pipfall_common::text::{folded, phrase_value};
use pipfall_referee::{Ruling, store::Edit};
use pipfall_rules::{
    Check,
    lookup::EACH,
    random_tables::{Row, Shelved},
};

use super::{browser::Browser, listing::check_of};
use crate::{
    panels::{
        files::Dialogs,
        odds_cache::{Chances, Slot},
        theme,
        throwing::Throwing,
        widgets,
    },
    settings::Settings,
};

fn table_of(ruling: &Ruling) -> Option<&Shelved> {
    Some(ruling.scored.verdict.check.rules().table.as_ref()?.shelved())
}

/// `followed` is the id of the last result that the drawer has turned to.
pub fn show(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    mut throwing: Throwing,
    (mut chances, settings): (Chances, Res<Settings>),
    mut dialogs: Dialogs,
    mut followed: Local<String>,
) {
    let ruling = throwing.current.ruling.clone().filter(|ruling| table_of(ruling).is_some());
    let is_new =
        ruling.as_ref().is_some_and(|ruling| std::mem::replace(&mut *followed, ruling.id.clone()) != ruling.id);
    if let Some(thrown) = ruling.as_deref().and_then(table_of).filter(|_| is_new) {
        browser.select(&thrown.name);
    }
    let shelf = throwing.games.tables().clone();
    let Some(place) = browser.selected.as_ref().and_then(|name| shelf.find(name).ok()) else { return };
    let shelved = &shelf.tables[place];
    // The rows of a result mean nothing once they have been edited.
    let is_this_table = |ruling: &&Ruling| {
        table_of(ruling)
            .is_some_and(|thrown| thrown.name == shelved.name && thrown.table().rows == shelved.table().rows)
    };
    let result = ruling.as_deref().filter(is_this_table).map(|ruling| &ruling.scored.verdict);
    let came_up = result.and_then(|verdict| verdict.table()).map_or(&[][..], |result| &result.rows);

    let check = result.map(|verdict| verdict.check.clone()).or_else(|| check_of(&throwing.games, place, false).ok());
    ui.separator();
    heading(ui, shelved, check.as_ref(), &mut throwing);
    let odds = check.filter(|_| settings.show_odds).and_then(|check| chances.before(Slot::Table, &check)?.ok());
    ScrollArea::vertical().id_salt(&shelved.name).auto_shrink(false).show(ui, |ui| {
        for fault in shelved.faults().take(5) {
            ui.label(theme::quiet(fault).color(theme::WARNING));
        }
        for (index, row) in shelved.table().rows.iter().enumerate() {
            let chance = odds.as_ref().and_then(|odds| odds.rows.get(index)).map_or("", String::as_str);
            let rect = one_row(ui, row, chance, came_up, index);
            if is_new && came_up.first() == Some(&Some(index)) {
                ui.scroll_to_rect_animation(rect, Some(Align::Center), egui::style::ScrollAnimation::none());
            }
        }
        ui.label(theme::quiet(if shelved.is_shipped { "Comes with Pipfall." } else { &shelved.file.source }));
        if widgets::small_button(ui, "Save it as Markdown…").clicked() {
            dialogs.save_text(&shelved.title(), "md", shelved.table().as_markdown(&shelved.title()));
        }
    });
}

/// A long name wraps beside the buttons, as far as leaves room for the rows.
fn heading(ui: &mut Ui, shelved: &Shelved, check: Option<&Check>, throwing: &mut Throwing) {
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if let Some(check) = check {
            buttons(ui, shelved, check, throwing);
        }
        let mut title = LayoutJob::default();
        title.wrap.max_rows = 3;
        theme::bold(shelved.title(), 15.0).append_to(&mut title, ui.style(), egui::FontSelection::Default, Align::Min);
        let title = Label::new(title).wrap();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title).on_hover_text(&shelved.name));
    });
}

fn buttons(ui: &mut Ui, shelved: &Shelved, check: &Check, throwing: &mut Throwing) {
    let plain = format!("table {}", phrase_value(&shelved.name));
    let is_its_pin =
        |phrase: &str| phrase == plain || phrase.strip_prefix(&plain).is_some_and(|rest| folded(rest) == "each=on");
    let pinned = throwing.stored.saved.iter().find(|saved| is_its_pin(&saved.phrase)).map(|saved| saved.id);
    let pin = ui.add(Button::selectable(pinned.is_some(), if pinned.is_some() { "★" } else { "☆" }));
    let help = "Favourite: pin it beside the saved checks, to be thrown as it last was";
    if widgets::named(pin, "Favourite").on_hover_text(help).clicked() {
        let phrase = if check.sides[0].input(EACH) == 1 { format!("{plain} each=on") } else { plain };
        throwing.link.edit(pinned.map_or(Edit::SaveCheck { name: shelved.title(), phrase }, Edit::RemoveSavedCheck));
    }
    if ui.button("Set up").on_hover_text("Make it the check, to add a modifier or throw it by hand").clicked() {
        throwing.set_up(&Check { label: None, private: false, ..check.clone() });
    }
}

/// `came_up` has a row for each throw: one for them all across, or one for each column.
fn one_row(ui: &mut Ui, row: &Row, chance: &str, came_up: &[Option<usize>], index: usize) -> egui::Rect {
    let has_come_up = came_up.contains(&Some(index));
    let frame = egui::Frame::new().corner_radius(theme::RADIUS).inner_margin(vec2(4.0, 2.0));
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let column = |ui: &mut Ui, width: f32, align: Align, text: egui::WidgetText| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(align), |ui| {
                ui.set_width(width);
                ui.add(Label::new(text).wrap())
            })
            .inner
        };
        column(ui, 44.0, Align::Max, theme::bold(row.ranges.to_string(), 12.5).color(theme::QUIET).into());
        let mut text = LayoutJob::default();
        for (place, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.0.is_empty()) {
            let counts = came_up.get(if came_up.len() > 1 { place } else { 0 }) == Some(&Some(index));
            let words = format!("{}{}", if text.is_empty() { "" } else { Row::JOINER }, cell.text());
            let words = if counts {
                theme::bold(words, 13.0).color(theme::ACCENT)
            } else {
                RichText::new(words).size(13.0).color(theme::TEXT)
            };
            words.append_to(&mut text, ui.style(), egui::FontSelection::Default, Align::Min);
        }
        let words = column(ui, ui.available_width() - 46.0, Align::Min, text.into());
        if has_come_up {
            words.ctx.accesskit_node_builder(words.id, |node| node.set_value(format!("Came up: {}", row.text())));
        }
        column(ui, 40.0, Align::Max, theme::quiet(chance).into());
    };
    if has_come_up { frame.fill(theme::CHOSEN) } else { frame }.show(ui, |ui| ui.horizontal_top(contents)).response.rect
}
