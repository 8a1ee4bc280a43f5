//! Dice skins and trays, as loaded from their files. They are looks alone: the physics never sees them.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::Resource;

use super::palette::{Rgb, ink_on};
use crate::{
    ronfile::{self, Catalogue, FileError, Item, Node, Record},
    rules::read_id,
};

const FORMAT: i64 = 1;
const SKINS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/skins.rs"));
const TRAYS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/trays.rs"));

#[derive(Debug, PartialEq)]
pub struct Skin {
    pub id: String,
    pub name: String,
    pub colour: Rgb,
    pub pattern: Pattern,
    pub accent: Rgb,
    pub ink: Rgb,
    pub numerals: bool,
    pub metallic: f32,
    pub ink_metallic: f32,
    pub roughness: f32,
    pub glow: f32,
    pub bevel: f32,
    pub recess: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pattern {
    Plain,
    Grain,
    Marble,
    Cloud,
    Speckle,
    Wood,
    Brushed,
    Hammered,
}

const PATTERNS: [(&str, Pattern); 8] = [
    ("Plain", Pattern::Plain),
    ("Grain", Pattern::Grain),
    ("Marble", Pattern::Marble),
    ("Cloud", Pattern::Cloud),
    ("Speckle", Pattern::Speckle),
    ("Wood", Pattern::Wood),
    ("Brushed", Pattern::Brushed),
    ("Hammered", Pattern::Hammered),
];

#[derive(Debug, PartialEq)]
pub struct TrayLook {
    pub id: String,
    pub name: String,
    pub felt: Rgb,
    pub wood: Rgb,
    pub grain: Rgb,
    pub roughness: f32,
}

fn id_and_name(root: &mut Record<'_>) -> Option<(String, String)> {
    let (id, name) = (root.need("id").and_then(read_id), root.prose("name"));
    Some((id.clone()?, name.or(id)?))
}

fn share(root: &mut Record<'_>, field: &'static str, usual: f32) -> f32 {
    root.get(field).and_then(|node| node.decimal(0.0..=1.0)).unwrap_or(usual)
}

impl Item for Skin {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError> {
        ronfile::read(file, source, FORMAT, |root| {
            let heading = id_and_name(root);
            let colour = root.need("colour").and_then(Node::colour).unwrap_or_default();
            let (id, name) = heading.unwrap_or_default();
            Some(Arc::new(Self {
                id,
                name,
                colour,
                pattern: root.get("pattern").and_then(|node| node.word(&PATTERNS)).unwrap_or(Pattern::Plain),
                accent: root.get("accent").and_then(Node::colour).unwrap_or(colour.map(|part| part / 2)),
                ink: root.get("ink").and_then(Node::colour).unwrap_or(ink_on(colour, colour)),
                numerals: root
                    .get("marking")
                    .and_then(|node| node.word(&[("Pips", false), ("Numerals", true)]))
                    .unwrap_or(false),
                metallic: share(root, "metallic", 0.0),
                ink_metallic: share(root, "ink_metallic", 0.0),
                roughness: share(root, "roughness", 0.3),
                glow: share(root, "glow", 0.0),
                bevel: root.get("bevel").and_then(|node| node.decimal(0.02..=0.16)).unwrap_or(0.1),
                recess: share(root, "recess", 1.0),
            }))
        })
    }

    fn id(&self) -> &str {
        &self.id
    }
}

impl Item for TrayLook {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError> {
        ronfile::read(file, source, FORMAT, |root| {
            let heading = id_and_name(root);
            let [felt, wood, grain] = ["felt", "wood", "grain"].map(|field| root.need(field).and_then(Node::colour));
            let roughness = share(root, "roughness", 0.4);
            let (id, name) = heading?;
            Some(Arc::new(Self { id, name, felt: felt?, wood: wood?, grain: grain?, roughness }))
        })
    }

    fn id(&self) -> &str {
        &self.id
    }
}

#[derive(Resource)]
pub struct Looks {
    pub skins: Catalogue<Skin>,
    pub trays: Catalogue<TrayLook>,
}

impl Looks {
    pub fn open(home: Option<&PathBuf>) -> Self {
        let folder = |name| home.map(|home| home.join(name));
        Self {
            skins: Catalogue::new(SKINS, folder("skins"), Vec::new()),
            trays: Catalogue::new(TRAYS, folder("trays"), Vec::new()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_presets_load_and_differ_in_material() {
        let Looks { skins, trays } = Looks::open(None);
        assert!(skins.problems.is_empty() && trays.problems.is_empty());
        let mut patterns: Vec<u8> = skins.list().iter().map(|entry| entry.item.pattern as u8).collect();
        patterns.sort_unstable();
        patterns.dedup();
        assert!(patterns.len() >= 6 && trays.list().len() >= 3);
    }

    #[test]
    fn every_fault_in_a_skin_is_placed() {
        let source = "(format: 1, id: \"mine\",\ncolor: \"#102030\",\npattern: Marbel,\nroughness: inf,\nink: \"black\",\nmass: 2)";
        let error = Skin::load("mine.ron", source).unwrap_err();
        let found: Vec<_> =
            error.faults.iter().map(|fault| (fault.place.as_ref().unwrap().line, fault.fix.as_str())).collect();
        assert_eq!(found[..3], [(2, "did you mean `colour`?"), (3, "did you mean `Marble`?"), (4, "use 0 to 1")]);
        assert_eq!(found.len(), 5);
    }
}
