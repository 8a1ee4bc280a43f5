//! Every ruleset in play.

use std::{path::PathBuf, sync::Arc};

use super::{Check, CheckError, Examples, Ruleset, load, phrase};
use crate::{
    ronfile::{Catalogue, FileError, Item},
    text::{closest, quoted},
};

const PRESETS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/rulesets.rs"));

pub type Library = Catalogue<Ruleset>;

impl Item for Ruleset {
    fn load(file: &str, source: &str) -> Result<Arc<Self>, FileError> {
        Ok(load(file, source, Examples::Skip)?.rules)
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }

    fn order(&self) -> i64 {
        self.order
    }
}

impl Library {
    pub fn open(folder: Option<PathBuf>, named: Vec<PathBuf>) -> Self {
        Self::new(PRESETS, folder, named)
    }

    /// The error for a name that [`Self::find`] does not know.
    pub fn unknown(&self, name: &str) -> CheckError {
        let list = self.list();
        let fix = match closest(name, list.iter().flat_map(|entry| entry.item.names())) {
            Some(near) => format!("did you mean `{near}`?"),
            None => "start with dice such as 2d6+1, or with an id from `pipfall rules list`".to_owned(),
        };
        CheckError(format!("unknown game {}: {fix}", quoted(name)))
    }
}

impl Check {
    /// The opening check of the first game in the menu.
    pub fn first(library: &Library) -> Self {
        Self::start(&library.list()[0].item)
    }

    /// The check that a game opens with.
    pub fn start(rules: &Arc<Ruleset>) -> Self {
        phrase::parse_for(rules, &rules.start).unwrap_or_else(|_| Self::new(rules.clone()))
    }
}
