//! A throw that a game spells out for any character, such as initiative or a dodge.

use crate::Side;

/// What goes into each of some inputs.
#[derive(Clone, Debug, Default)]
pub struct StatRecipe(pub(crate) Vec<(usize, Ingredient)>);

#[derive(Clone, Debug)]
pub enum Ingredient {
    Number(i64),
    /// The first of these stats that the sheet has. With none of them, the input keeps its default.
    Stat(Vec<String>),
}

impl Side {
    /// Fills each input of the recipe that has not been set.
    pub(crate) fn follow(&mut self, recipe: &StatRecipe) {
        for (input, ingredient) in &recipe.0 {
            match ingredient {
                _ if self.inputs[*input].is_some() => {}
                Ingredient::Number(number) => self.inputs[*input] = Some(*number),
                Ingredient::Stat(names) => _ = names.iter().any(|name| self.use_stat(*input, name).is_ok()),
            }
        }
    }
}
