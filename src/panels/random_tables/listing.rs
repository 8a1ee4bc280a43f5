//! Searching and browsing the tables, each with its buttons to throw it.

use std::{collections::HashSet, sync::Arc};

use bevy::prelude::{InMut, Local, ResMut};
use bevy_egui::egui::{Align, Button, Layout, RichText, ScrollArea, Ui, vec2};
use pipfall_rules::{
    Check, CheckError, Library,
    lookup::EACH,
    random_tables::{Shelf, ShelvedTable},
};

use super::{browser::Browser, editor::last_change};
use crate::{
    panels::{theme, throwing::Throwing, widgets},
    state::TableFiles,
};

const ROW_HEIGHT: f32 = 25.0;
/// With more tables than this in the list, each group starts folded.
const MOST_UNFOLDED: usize = 60;

enum ListingLine {
    Group { name: String, tables: usize, is_open: bool },
    Table(usize),
}

/// The list's lines. They are kept between frames, since a vault has thousands.
#[derive(Default)]
pub struct TableListing {
    made_for: Option<(Arc<Shelf>, String)>,
    lines: Vec<ListingLine>,
    /// The groups that the player has opened or folded.
    toggled: HashSet<String>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    mut browser: ResMut<Browser>,
    mut throwing: Throwing,
    mut files: ResMut<TableFiles>,
    mut listing: Local<TableListing>,
) {
    ui.horizontal(|ui| {
        widgets::text_field(ui, "Search the tables", &mut browser.search, "Search", ui.available_width() - 66.0);
        browser.is_adding = widgets::named(ui.button("Add…"), "Add a table").clicked();
    });
    last_change(ui, &mut browser, &mut files);
    let shelf = throwing.games.tables().clone();
    listing.follow(&shelf, &browser.search);
    if shelf.is_partial || listing.lines.is_empty() {
        ui.label(theme::quiet(if shelf.is_partial {
            "Reading your tables…"
        } else {
            "No table has that in its name."
        }));
    }

    let height = ui.available_height() * if browser.selected.is_some() { 0.4 } else { 1.0 };
    let scrolling = ScrollArea::vertical().id_salt("tables").max_height(height).auto_shrink([false, true]);
    let mut toggled = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    scrolling.show_rows(ui, ROW_HEIGHT, listing.lines.len(), |ui, visible| {
        for line in &listing.lines[visible] {
            match line {
                ListingLine::Group { name, tables, is_open } => {
                    toggled = toggled.or(group(ui, name, *tables, *is_open).then_some(name))
                }
                &ListingLine::Table(place) => {
                    _ = ui.push_id(place, |ui| table(ui, &shelf.tables[place], place, &mut browser, &mut throwing))
                }
            }
        }
    });
    if let Some(name) = toggled.cloned() {
        listing.made_for = None;
        if !listing.toggled.remove(&name) {
            listing.toggled.insert(name);
        }
    }
}

impl TableListing {
    fn follow(&mut self, shelf: &Arc<Shelf>, search: &str) {
        match self.made_for.replace((shelf.clone(), search.to_owned())) {
            Some((known, words)) if Arc::ptr_eq(&known, shelf) && words == search => return,
            Some((_, words)) if words != search => self.toggled.clear(),
            _ => {}
        }
        let found = shelf.search(search);
        let folder = |place: usize| shelf.tables[place].path.split_last().map_or(&[][..], |(_, folder)| folder);
        let mut groups = indexmap::IndexMap::<_, Vec<usize>>::new();
        for &place in &found {
            groups.entry((shelf.tables[place].is_shipped, folder(place))).or_default().push(place);
        }
        self.lines.clear();
        for ((_, folder), tables) in groups {
            let name = if folder.len() > 1 {
                folder[1..].join(" / ")
            } else {
                pipfall_common::text::sentence(&folder.concat())
            };
            let is_open = (found.len() <= MOST_UNFOLDED) != self.toggled.contains(&name);
            self.lines.push(ListingLine::Group { name, tables: tables.len(), is_open });
            self.lines.extend(tables.into_iter().filter(|_| is_open).map(ListingLine::Table));
        }
    }
}

/// Shows a group's heading, and says whether it was clicked.
fn group(ui: &mut Ui, name: &str, tables: usize, is_open: bool) -> bool {
    let words = theme::bold(format!("{} {name}", if is_open { "−" } else { "+" }), 12.0).color(theme::QUIET);
    let button = Button::new(words).right_text(theme::quiet(tables.to_string())).frame_when_inactive(false).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), ROW_HEIGHT))).clicked()
}

pub fn check_of(games: &Library, place: usize, each: bool) -> Result<Check, CheckError> {
    let mut check = games.table_check(place)?;
    check.set_switch(EACH, each);
    Ok(check)
}

fn table(ui: &mut Ui, shelved: &ShelvedTable, place: usize, browser: &mut Browser, throwing: &mut Throwing) {
    let (title, table) = (shelved.title(), shelved.table());
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let mut throw = |ui: &mut Ui, words: &str, name: String, each: bool| {
            let button = Button::new(RichText::new(words).small().color(theme::ACCENT)).min_size(vec2(46.0, 0.0));
            if widgets::named(ui.add(button), &name).on_hover_text(&name).clicked() {
                browser.select(&shelved.name);
                throwing.throw_or_say_why(check_of(&throwing.games, place, each));
            }
        };
        if let Ok(dice) = &table.dice {
            throw(ui, &dice.notation.chars().take(9).collect::<String>(), format!("Throw {title}"), false);
            if table.columns.len() > 1 {
                throw(
                    ui,
                    if table.columns.len() == 2 { "Pair" } else { "Each" },
                    format!("Throw for each column of {title}"),
                    true,
                );
            }
        }
        let name = RichText::new(&title).color(if table.faults.is_empty() { theme::TEXT } else { theme::WARNING });
        let button = Button::selectable(browser.selected.as_ref() == Some(&shelved.name), name).truncate();
        let size = vec2(ui.available_width(), ROW_HEIGHT);
        if ui
            .with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(button.right_text("").min_size(size)))
            .inner
            .clicked()
        {
            let was_selected = browser.selected.as_ref() == Some(&shelved.name);
            browser.select(&shelved.name);
            browser.selected.take_if(|_| was_selected);
        }
    };
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), Layout::right_to_left(Align::Center), contents);
}
