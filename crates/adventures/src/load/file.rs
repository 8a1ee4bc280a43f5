//! The file as a whole: its own fields, and the order in which its parts are read.

use std::sync::Arc;

use pipfall_common::{
    ronfile::{self, FileError, Node, Record},
    text::{quoted, suggestion, title},
};
use pipfall_rules::{Examples, Library, Ruleset, read_id};

use super::{
    characters::{MOST_HEROES, read_heroes, read_others},
    counters::{read_counters, read_flags, read_ways_out},
    fields::{LONGEST_TEXT, LONGEST_TITLE, all, filled_list, words},
    names::Names,
    routes::route_faults,
    scenes::{SceneReader, read_ending},
};
use crate::{Adventure, state::Place};

const FORMAT: i64 = 1;
const MOST_SCENES: usize = 2000;
const MOST_ENDINGS: usize = 200;

/// Every field of the file but `format` and `id`.
const FIELDS: [&str; 12] =
    ["name", "about", "order", "game", "meters", "clocks", "flags", "heroes", "others", "extras", "scenes", "endings"];

/// Reads an adventure for one of these games. `file` is its name, for reports.
pub fn load(file: &str, source: &str, games: &Library) -> Result<Arc<Adventure>, FileError> {
    load_with(file, source, |node| {
        let id = node.string()?;
        let game = games.find(&id).map(|entry| entry.item.clone());
        if game.is_none() {
            let list = games.list();
            node.fault(
                format!("unknown game {}", quoted(&id)),
                suggestion(&id, list.iter().map(|entry| entry.item.id.as_str())),
            );
        }
        game
    })
}

impl Adventure {
    /// Reads the copies that were stored with a run, of the adventure's text and of its game's.
    pub fn from_copy(source: &str, game_source: &str) -> Result<Arc<Self>, FileError> {
        let game = pipfall_rules::load("the run's copy of its game", game_source, Examples::Skip)?.rules;
        load_with("the run's copy of its adventure", source, |_| Some(game))
    }
}

pub fn read_only_id(file: &str, source: &str) -> Result<String, FileError> {
    ronfile::read(file, source, FORMAT, |root| {
        for field in FIELDS {
            root.get(field);
        }
        read_id(root.need("id")?)
    })
}

fn load_with(
    file: &str,
    source: &str,
    find_game: impl FnOnce(Node<'_>) -> Option<Arc<Ruleset>>,
) -> Result<Arc<Adventure>, FileError> {
    let adventure = ronfile::read(file, source, FORMAT, |root| {
        let game = root.need("game").and_then(find_game);
        read_adventure(root, game, file, source)
    })?;
    match route_faults(&adventure) {
        faults if faults.is_empty() => Ok(Arc::new(adventure)),
        faults => Err(FileError::new(file, source, faults)),
    }
}

/// Reads on past every fault. The parts that give names come first, since the scenes use them.
fn read_adventure(root: &mut Record<'_>, game: Option<Arc<Ruleset>>, file: &str, source: &str) -> Option<Adventure> {
    let id = root.need("id").and_then(read_id);
    let name = root.get("name").and_then(|node| words(node, LONGEST_TITLE));
    let about = root.get("about").and_then(|node| words(node, LONGEST_TEXT)).unwrap_or_default();
    let order = root.get("order").and_then(|node| node.number(0..=1000)).unwrap_or(100);

    let scene_nodes = at_least_one(root, "scenes", MOST_SCENES);
    let ending_nodes = at_least_one(root, "endings", MOST_ENDINGS);
    let mut names = Names::default();
    names.add_places(&scene_nodes, Place::Scene);
    names.add_places(&ending_nodes, Place::Ending);
    let counters = read_counters(root, &mut names);
    let flags = read_flags(root, &mut names);
    let game_id = game.as_ref().map_or("", |game| game.id.as_str());
    let heroes = read_heroes(at_least_one(root, "heroes", MOST_HEROES), game_id, &counters, &mut names);
    let others = read_others(root, game_id, heroes.as_deref().unwrap_or_default());
    let counters = all(counters, |written| read_ways_out(written, &names));

    let reader = SceneReader::new(root, &names, game.as_ref(), heroes.as_deref().zip(others.as_deref()));
    let scenes = all(scene_nodes, |node| reader.scene(node));
    let endings = all(ending_nodes, |node| read_ending(node, &names));
    Some(Adventure {
        name: name.or_else(|| id.as_deref().map(title))?,
        id: id?,
        about,
        order,
        game: game?,
        heroes: heroes?,
        others: others?,
        scenes: scenes?,
        endings: endings?,
        source: source.to_owned(),
        file: file.to_owned(),
        counters: counters?,
        flags,
    })
}

fn at_least_one<'a>(root: &mut Record<'a>, field: &'static str, most: usize) -> Vec<Node<'a>> {
    root.need(field).map(|node| filled_list(node, field, most)).unwrap_or_default()
}
