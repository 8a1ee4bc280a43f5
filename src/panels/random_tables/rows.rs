//! One table's rows with their chances, and the row that came up.

use std::ops::Range;

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{self, Align, Button, Label, Layout, RichText, ScrollArea, Ui, text::LayoutJob, vec2};
use pipfall_common::text::{folded, phrase_value, sentence};
use pipfall_referee::{Ruling, store::Edit};
use pipfall_rules::{
    Check,
    lookup::{COLUMN, EACH},
    random_tables::{ShelvedTable, TableRow},
};

use super::{browser::Browser, editor::own_file_buttons, listing::check_of};
use crate::{
    panels::{
        files::Dialogs,
        odds_cache::{Chances, Slot},
        theme,
        throwing::Throwing,
        widgets,
    },
    settings::Settings,
    state::TableFiles,
};

/// Every row that is shown is laid out in each frame, so a longer table is shown a page at a time.
const ROWS_ON_A_PAGE: usize = 250;

fn table_of(ruling: &Ruling) -> Option<&ShelvedTable> {
    Some(ruling.scored.verdict.check.rules().table.as_ref()?.shelved())
}

/// `followed` is the id of the last result that the drawer has turned to.
pub fn show(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    mut throwing: Throwing,
    (mut chances, settings): (Chances, Res<Settings>),
    (mut dialogs, mut files): (Dialogs, ResMut<TableFiles>),
    mut followed: Local<String>,
) {
    let ruling = throwing.current.ruling.clone().filter(|ruling| table_of(ruling).is_some());
    let is_new =
        ruling.as_ref().is_some_and(|ruling| std::mem::replace(&mut *followed, ruling.id().to_owned()) != ruling.id());
    if let Some(thrown) = ruling.as_deref().and_then(table_of).filter(|_| is_new) {
        browser.select(&thrown.name);
    }
    let shelf = throwing.games.tables().clone();
    let Some(place) = browser.selected.as_ref().and_then(|name| shelf.find(name).ok()) else { return };
    let shelved = &shelf.tables[place];
    // The rows of a result mean nothing once they have been edited.
    let is_this_table = |ruling: &&Ruling| {
        table_of(ruling).is_some_and(|thrown| {
            let (then, now) = (thrown.table(), shelved.table());
            thrown.name == shelved.name && (std::ptr::eq(then, now) || then.rows == now.rows)
        })
    };
    let result = ruling.as_deref().filter(is_this_table).map(|ruling| &ruling.scored.verdict);
    let came_up = result.and_then(|verdict| verdict.table()).map_or(&[][..], |result| &result.rows);
    let column = result.and_then(|verdict| (verdict.check.sides[0].input(COLUMN) as usize).checked_sub(1));
    let newly_up = came_up.iter().flatten().next().copied().filter(|_| is_new);
    if let Some(row) = newly_up {
        browser.page = row / ROWS_ON_A_PAGE;
    }

    let check = result.map(|verdict| verdict.check.clone()).or_else(|| check_of(&throwing.games, place, false).ok());
    ui.separator();
    heading(ui, shelved, check.as_ref(), &mut throwing);
    own_file_buttons(ui, shelved, &throwing.games.table_folders, &mut browser, &mut files);
    let shown = page_of_rows(ui, shelved.table().rows.len(), &mut browser.page);
    let odds = check.filter(|_| settings.show_odds).and_then(|check| chances.before(Slot::Table, &check)?.ok());
    ScrollArea::vertical().id_salt((&shelved.name, shown.start)).auto_shrink(false).show(ui, |ui| {
        for fault in shelved.faults().take(5) {
            ui.label(theme::quiet(fault).color(theme::WARNING));
        }
        for note in shelved.table().notes.iter().take(3) {
            ui.label(theme::quiet(sentence(&note.message)));
        }
        for (index, row) in shown.clone().zip(&shelved.table().rows[shown]) {
            let chance = odds.as_ref().and_then(|odds| odds.rows.get(index)).map_or("", String::as_str);
            let rect = one_row(ui, row, chance, came_up, column, index);
            if newly_up == Some(index) {
                ui.scroll_to_rect_animation(rect, Some(Align::Center), egui::style::ScrollAnimation::none());
            }
        }
        ui.label(theme::quiet(if shelved.is_shipped { "Comes with Pipfall." } else { &shelved.file.source }));
        if widgets::small_button(ui, "Save it as Markdown…").clicked() {
            dialogs.save_text(&shelved.title(), "md", shelved.table().as_markdown(&shelved.title()));
        }
    });
}

/// Shows the buttons that turn the pages of a long table, and gives the indexes of the rows on this page.
fn page_of_rows(ui: &mut Ui, rows: usize, page: &mut usize) -> Range<usize> {
    let last_page = rows.saturating_sub(1) / ROWS_ON_A_PAGE;
    *page = last_page.min(*page);
    let shown = *page * ROWS_ON_A_PAGE..rows.min((*page + 1) * ROWS_ON_A_PAGE);
    if last_page > 0 {
        ui.horizontal(|ui| {
            let mut turn =
                |sign, name, is_open| widgets::named(ui.add_enabled(is_open, Button::new(sign)), name).clicked();
            let (back, on) = (turn("‹", "Earlier rows", *page > 0), turn("›", "Later rows", *page < last_page));
            *page = *page + usize::from(on) - usize::from(back);
            ui.label(theme::quiet(format!("Rows {} to {} of {rows}", shown.start + 1, shown.end)));
        });
    }
    shown
}

/// Shows the table's name beside its buttons. A long name wraps, but only to three lines, to leave room for the rows.
fn heading(ui: &mut Ui, shelved: &ShelvedTable, check: Option<&Check>, throwing: &mut Throwing) {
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

fn buttons(ui: &mut Ui, shelved: &ShelvedTable, check: &Check, throwing: &mut Throwing) {
    let plain = format!("table {}", phrase_value(&shelved.name));
    let is_its_pin = |phrase: &str| {
        phrase == plain
            || phrase.strip_prefix(&plain).is_some_and(|rest| folded(rest) == "each=on" || rest.starts_with(" column="))
    };
    let pinned = throwing.stored.saved.iter().find(|saved| is_its_pin(&saved.phrase)).map(|saved| saved.id);
    let pin = ui.add(Button::selectable(pinned.is_some(), if pinned.is_some() { "★" } else { "☆" }));
    let help = "Favourite: pin it beside the saved checks, to be thrown as it last was";
    if widgets::named(pin, "Favourite").on_hover_text(help).clicked() {
        let phrase = match [COLUMN, EACH].map(|input| check.sides[0].input(input)) {
            [0, 0] => plain,
            [0, _] => format!("{plain} each=on"),
            [column, _] => format!("{plain} column={column}"),
        };
        throwing.link.edit(
            pinned.map_or(Edit::SaveCheck { name: shelved.title(), phrase, owner: None }, Edit::RemoveSavedCheck),
        );
    }
    if ui
        .button("Throw by hand")
        .on_hover_text("Puts its dice in the tray. You can then add a modifier, or pick one column.")
        .clicked()
    {
        throwing.set_up(&Check { label: None, audience: pipfall_rules::Audience::default(), ..check.clone() });
    }
}

/// `came_up` has the rows of each throw. There is a throw for each column, or just one, which is for `only_column` or
/// else for the whole row.
fn one_row(
    ui: &mut Ui,
    row: &TableRow,
    chance: &str,
    came_up: &[Vec<usize>],
    only_column: Option<usize>,
    index: usize,
) -> egui::Rect {
    let has_come_up = came_up.iter().any(|rows| rows.contains(&index));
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
            let counts = only_column.is_none_or(|column| column == place)
                && came_up.get(if came_up.len() > 1 { place } else { 0 }).is_some_and(|rows| rows.contains(&index));
            let words = format!("{}{}", if text.is_empty() { "" } else { TableRow::JOINER }, cell.text());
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
