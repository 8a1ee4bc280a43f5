//! "What do you play?": the one question of a first start, and the way to change game later.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;
use pipfall_looks::Looks;
use pipfall_referee::Stored;
use pipfall_rules::Check;

use super::{
    first_check::AwaitedParty,
    picture::GamePicture,
    poster::{self, Poster, PosterSize},
};
use crate::{
    panels::{
        adventure::{self, AdventureLibrary, Shelf},
        draft::Draft,
        panel::{full_page, scrolling},
        shortcuts::Typing,
        theme, widgets,
    },
    scene::Hand,
    settings::Settings,
    state::{Current, Games},
};

/// So many games, from the top of the list, get a whole picture.
const HOME_GAMES: usize = 3;

#[derive(Resource, Default)]
pub struct GameChooser {
    occasion: Option<Occasion>,
    search: String,
    /// The games, in the order shown. They are listed afresh each time that the chooser opens.
    listed: Vec<ListedGame>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    /// The chosen game comes with its sample party, so that the first throw has a character and something at stake.
    FirstStart,
    ChangeOfGame,
}

struct ListedGame {
    name: String,
    line: String,
    /// All the words by which a search finds it, in lower case.
    searched: String,
    start: Check,
    picture: GamePicture,
}

#[derive(SystemParam)]
pub struct Choosing<'w> {
    games: Res<'w, Games>,
    looks: Res<'w, Looks>,
    settings: Res<'w, Settings>,
    draft: ResMut<'w, Draft>,
    hand: ResMut<'w, Hand>,
    typing: ResMut<'w, Typing>,
    party: ResMut<'w, AwaitedParty>,
}

impl GameChooser {
    pub fn for_a_first_start() -> Self {
        Self { occasion: Some(Occasion::FirstStart), ..default() }
    }

    pub fn open(&mut self) {
        *self = Self { occasion: Some(Occasion::ChangeOfGame), ..default() };
    }

    pub fn is_open(&self) -> bool {
        self.occasion.is_some()
    }

    /// Shows the question and its answers. Gives the chosen game's first check.
    fn ask(&mut self, ui: &mut Ui, in_play: Option<&str>, adventures: impl FnOnce(&mut Ui)) -> Option<Check> {
        let search = widgets::row(ui, theme::display("What do you play?", 38.0), "", |ui| {
            if ui.button(if in_play.is_some() { "Back" } else { "Skip" }).clicked() {
                ui.close();
            }
            widgets::text_field(ui, "Search the games", &mut self.search, "Search: a name, d20, pool…", 210.0)
        });
        widgets::focus_unless_taken(&search);
        ui.add_space(theme::GAP);

        let wanted = self.search.to_lowercase();
        let is_found = |game: &&ListedGame| wanted.split_whitespace().all(|word| game.searched.contains(word));
        let found: Vec<&ListedGame> = self.listed.iter().filter(is_found).collect();
        let posters: Vec<Poster<'_>> = found.iter().map(|game| game.poster(in_play)).collect();
        let large = if wanted.trim().is_empty() { HOME_GAMES.min(posters.len()) } else { 0 };
        let mut chosen = widgets::submitted(&search).then_some(0);
        scrolling(ui, "games", ui.available_height(), |ui| {
            chosen = chosen.or(poster::grid(ui, &posters[..large], PosterSize::Large));
            if large > 0 {
                widgets::heading(ui, "Or play an adventure tonight, with no GM");
                ui.add_space(4.0);
                adventures(ui);
                widgets::heading(ui, "Plain dice, and other games");
                ui.add_space(4.0);
            }
            chosen = chosen.or(poster::grid(ui, &posters[large..], PosterSize::Small).map(|place| large + place));
            if posters.is_empty() {
                ui.label("No game matches that. Plain dice can throw for any game.");
            }
        });
        Some(found.get(chosen?)?.start.clone())
    }
}

impl ListedGame {
    fn poster(&self, in_play: Option<&str>) -> Poster<'_> {
        let is_in_play = in_play == Some(&self.start.rules().id);
        Poster { name: &self.name, line: &self.line, picture: &self.picture, is_in_play }
    }
}

impl Choosing<'_> {
    /// The home games, then plain dice, then the others.
    fn list(&self) -> Vec<ListedGame> {
        let picture = |check: &Check| GamePicture::of(check, &self.looks, &self.settings.look_preferences());
        let listed = |name: &str, line: &str, more_words: &str, start: Check, pictured: &Check| ListedGame {
            name: name.to_owned(),
            line: line.to_owned(),
            searched: format!("{name} {line} {more_words}").to_lowercase(),
            start,
            picture: picture(pictured),
        };
        let mut games = Vec::new();
        for rules in self.games.list().into_iter().map(|entry| &entry.item) {
            let (line, start) = (if rules.suits.is_empty() { &rules.about } else { &rules.suits }, Check::start(rules));
            let more_words = format!("{} {} {}", rules.id, rules.aliases.join(" "), rules.about);
            games.push(listed(&rules.name, line, &more_words, start.clone(), &start));
        }
        if let [Ok(start), Ok(pictured)] = ["2d6", "d20+d6+d8"].map(|dice| self.games.read_check(dice, &[])) {
            let line = "For any game: pick dice from the rack, or type 3d6+2.";
            games.insert(HOME_GAMES.min(games.len()), listed(PLAIN_DICE, line, "notation d20 d100", start, &pictured));
        }
        games
    }

    fn play(&mut self, start: &Check, occasion: Occasion) {
        self.draft.change_game(start);
        self.hand.is_setting_up = true;
        if occasion == Occasion::FirstStart {
            *self.party = AwaitedParty::of(start.rules());
        }
    }
}

/// What the window calls dice that belong to no game.
pub const PLAIN_DICE: &str = "Plain dice";

pub fn show(
    InMut(ui): InMut<Ui>,
    (mut chooser, mut shelf): (ResMut<GameChooser>, ResMut<Shelf>),
    (mut choosing, mut library): (Choosing, AdventureLibrary),
    (current, stored): (Res<Current>, Res<Stored>),
) {
    // Neither a run that is resumed nor a throw from a deck is kept waiting behind the question.
    let is_playing = current.resolution().is_some() || stored.run.is_some();
    chooser.occasion.take_if(|occasion| *occasion == Occasion::FirstStart && is_playing);
    let Some(occasion) = chooser.occasion.filter(|_| *shelf == Shelf::Closed) else { return };
    if chooser.listed.is_empty() || choosing.games.is_changed() {
        chooser.listed = choosing.list();
    }
    let in_play = (occasion == Occasion::ChangeOfGame).then(|| choosing.draft.game().id.clone());
    let adventures = |ui: &mut Ui| {
        let clicked = adventure::posters(ui, &library.list(), PosterSize::Small, &choosing.looks, &choosing.settings);
        *shelf = clicked.unwrap_or_default();
    };
    let page = full_page(ui.ctx(), "chooser", |ui| chooser.ask(ui, in_play.as_deref(), adventures));
    if let Some(start) = &page.inner {
        choosing.play(start, occasion);
    }
    if page.inner.is_some() || page.is_closed {
        (*chooser, *choosing.typing) = default();
    }
}
