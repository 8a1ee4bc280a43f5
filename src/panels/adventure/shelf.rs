//! The shelf of adventures, and the rail's button that opens it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Label, Ui};
use pipfall_adventures::Adventure;
use pipfall_looks::Looks;
use pipfall_referee::{Command, Link, RunCommand, Stored, store::Edit};
use pipfall_rules::Check;

use super::{
    library::AdventureLibrary,
    title_page::{self, Wish},
};
use crate::{
    panels::{
        games::{GameChooser, GamePicture, Poster, PosterSize, poster_grid},
        panel::{full_page, scrolling},
        rail::{self, Icon},
        theme, widgets,
    },
    settings::Settings,
};

#[derive(Resource, Default, PartialEq)]
pub enum Shelf {
    #[default]
    Closed,
    Open,
    /// The page of the adventure with this id.
    Page(String),
}

pub fn button(InMut(ui): InMut<Ui>, mut shelf: ResMut<Shelf>, stored: Res<Stored>) {
    if rail::button(ui, Icon::Adventure, "Play", stored.run.is_some())
        .on_hover_text("Adventures for one player, with no GM")
        .clicked()
    {
        *shelf = Shelf::Open;
    }
}

pub(super) fn picture_of(adventure: &Adventure, looks: &Looks, settings: &Settings) -> GamePicture {
    GamePicture::of(&Check::start(&adventure.game), looks, &settings.look_preferences())
}

/// Shows a poster for each adventure. Gives the page of the one that was clicked.
pub fn posters(
    ui: &mut Ui,
    adventures: &[Arc<Adventure>],
    size: PosterSize,
    looks: &Looks,
    settings: &Settings,
) -> Option<Shelf> {
    let line = |adventure: &Adventure| match size {
        PosterSize::Large => adventure.about.clone(),
        PosterSize::Small => format!("Teaches {} as you play it.", adventure.game.name),
    };
    let parts: Vec<_> = adventures
        .iter()
        .map(|adventure| (adventure, line(adventure), picture_of(adventure, looks, settings)))
        .collect();
    let posters: Vec<_> = parts
        .iter()
        .map(|(adventure, line, picture)| Poster { name: &adventure.name, line, picture, is_in_play: false })
        .collect();
    poster_grid(ui, &posters, size).map(|place| Shelf::Page(adventures[place].id.clone()))
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (mut shelf, mut chooser): (ResMut<Shelf>, ResMut<GameChooser>),
    mut library: AdventureLibrary,
    (stored, link): (Res<Stored>, Res<Link>),
    (looks, settings): (Res<Looks>, Res<Settings>),
) {
    let opened = match &*shelf {
        Shelf::Closed => return,
        Shelf::Open => None,
        Shelf::Page(id) => library.find(id),
    };
    let Some(adventure) = opened else {
        let page = full_page(ui.ctx(), "adventures", |ui| list(ui, &mut library, &looks, &settings));
        *shelf = if page.is_closed { Shelf::Closed } else { page.inner.unwrap_or(Shelf::Open) };
        return;
    };
    let picture = picture_of(&adventure, &looks, &settings);
    let page =
        full_page(ui.ctx(), "adventure's page", |ui| title_page::show(ui, &adventure, &picture, &stored, &looks));
    if page.is_closed {
        *shelf = if chooser.is_open() { Shelf::Closed } else { Shelf::Open };
    }
    let Some(wish) = page.inner else { return };
    match wish {
        Wish::Begin { hero } => link.send(Command::Run(RunCommand::Start { adventure, hero })),
        Wish::GoOn { campaign } => link.edit(Edit::SwitchCampaign(campaign)),
    }
    (*shelf, *chooser) = default();
}

fn list(ui: &mut Ui, library: &mut AdventureLibrary, looks: &Looks, settings: &Settings) -> Option<Shelf> {
    widgets::row(ui, theme::display("Adventures", 38.0), "", |ui| {
        if ui.button("Back").clicked() {
            ui.close();
        }
    });
    ui.label("Short games for one player, with no GM. Each takes about a quarter of an hour, and teaches its game.");
    ui.add_space(theme::GAP);
    let mut clicked = None;
    scrolling(ui, "adventures", ui.available_height() - 30.0, |ui| {
        clicked = posters(ui, &library.list(), PosterSize::Large, looks, settings);
        for problem in library.files.problems() {
            widgets::error(ui, &problem.summary());
        }
    });
    ui.add(
        Label::new(theme::quiet(
            "Write your own in the folder adventures, among your files. It reloads as you save it.",
        ))
        .wrap(),
    );
    clicked
}
