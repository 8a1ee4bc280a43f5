//! The faults that show in the map of the scenes alone, with every condition taken as one that can hold.

use std::collections::{BTreeMap, BTreeSet};

use pipfall_common::{ronfile::Fault, text::quoted};

use crate::{Adventure, adventure::Next, state::Place};

type Links = BTreeMap<Place, BTreeSet<Place>>;

pub fn route_faults(adventure: &Adventure) -> Vec<Fault> {
    let scenes = || adventure.scenes.iter().enumerate().map(|(index, scene)| (Place::Scene(index as u16), scene));
    let endings = || adventure.endings.iter().enumerate().map(|(index, ending)| (Place::Ending(index as u16), ending));
    let (mut forwards, mut backwards) = (Links::new(), Links::new());
    for (from, scene) in scenes() {
        for to in adventure.ways_out(scene).flat_map(Next::places) {
            forwards.entry(from).or_default().insert(to);
            backwards.entry(to).or_default().insert(from);
        }
    }
    let reached = follow(&forwards, vec![Place::Scene(0)]);
    let can_end = follow(&backwards, endings().map(|(place, _)| place).collect());

    let mut faults = Vec::new();
    let places = scenes().map(|(place, scene)| (place, &scene.written_at));
    for (place, written_at) in places.chain(endings().map(|(place, ending)| (place, &ending.written_at))) {
        let id = quoted(adventure.id_of(place));
        if !reached.contains(&place) {
            let fix = format!("give some choice `next: \"{}\"`, or remove it", adventure.id_of(place));
            faults.push(Fault::new(written_at.clone(), format!("{id} cannot be reached from the first scene"), fix));
        } else if !can_end.contains(&place) {
            let message = format!("the scene {id} cannot be left for any ending");
            faults.push(Fault::new(written_at.clone(), message, "give it a choice that leads on"));
        }
    }
    if !adventure.endings.iter().any(|ending| ending.won) {
        let message = "this adventure cannot be won, since every ending is lost";
        faults.push(Fault::new(adventure.endings[0].written_at.clone(), message, "give an ending `won: true`"));
    }
    faults
}

/// The places in `waiting`, and all that the links lead to from them.
fn follow(links: &Links, mut waiting: Vec<Place>) -> BTreeSet<Place> {
    let mut found: BTreeSet<Place> = waiting.iter().copied().collect();
    while let Some(place) = waiting.pop() {
        waiting.extend(links.get(&place).into_iter().flatten().filter(|&&next| found.insert(next)));
    }
    found
}
