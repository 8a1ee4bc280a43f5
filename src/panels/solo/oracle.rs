//! The button for the first game that answers questions, and its pop-up.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui, vec2};
use pipfall_common::text::free_text;
use pipfall_rules::{Check, Ruleset, ruleset::InputKind};

use super::input_row::input_row;
use crate::{
    panels::{
        odds_cache::{Chances, Slot},
        rail,
        rail::Icon,
        theme,
        throwing::Throwing,
        widgets,
    },
    settings::Settings,
    state::Games,
};

#[derive(Default)]
pub struct Oracle {
    question: String,
    /// The oracle's check, which remembers the likelihood that was last chosen.
    check: Option<Check>,
}

pub fn button(
    InMut(ui): InMut<Ui>,
    games: Res<Games>,
    mut throwing: Throwing,
    (mut chances, settings): (Chances, Res<Settings>),
    mut oracle: Local<Oracle>,
) {
    let Some(rules) = games.list().into_iter().map(|entry| &entry.item).find(|rules| rules.answers_questions) else {
        return;
    };
    let button = rail::button(ui, Icon::Oracle, &rules.name, false).on_hover_text(&rules.about);
    rail::pop_up(&button, |ui| {
        if let Some(asked) = oracle.form(ui, rules, settings.show_odds.then_some(&mut chances)) {
            let started = throwing.start(asked, None);
            throwing.say_why(started);
            ui.close();
        }
    });
}

impl Oracle {
    /// Shows the question and its likelihoods. Gives the check to throw once the player asks.
    fn form(&mut self, ui: &mut Ui, rules: &Arc<Ruleset>, mut chances: Option<&mut Chances>) -> Option<Check> {
        ui.set_width(300.0);
        self.check.take_if(|check| !Arc::ptr_eq(check.rules(), rules));
        let check = self.check.get_or_insert_with(|| Check::start(rules));
        let field = widgets::text_field(ui, "Question", &mut self.question, "Ask a yes or no question", f32::INFINITY);
        widgets::focus_unless_taken(&field);
        for (index, input) in rules.inputs.iter().enumerate().filter(|(_, input)| input.kind != InputKind::Switch) {
            if index == 0 && input.is_named_throughout() {
                likelihoods(ui, check, chances.as_deref_mut());
            } else {
                input_row(ui, &mut check.sides[0], index);
            }
        }
        let asked =
            ui.add_sized([ui.available_width(), 30.0], widgets::primary("Ask")).clicked() || widgets::submitted(&field);
        asked.then(|| Check { label: free_text(&std::mem::take(&mut self.question)), ..check.clone() })
    }
}

/// The names of the first input's numbers, each with its chance of a yes.
fn likelihoods(ui: &mut Ui, check: &mut Check, mut chances: Option<&mut Chances>) {
    let rules = check.rules().clone();
    ui.label(theme::quiet(&rules.inputs[0].help));
    for (place, (name, number)) in rules.inputs[0].named.iter().enumerate() {
        let mut with_this = check.clone();
        with_this.sides[0].inputs[0] = Some(*number);
        let chance = chances.as_mut().and_then(|chances| chances.percent(Slot::Likelihood(place), &with_this));
        let chance = RichText::new(chance.unwrap_or_default()).color(theme::ACCENT);
        let button = Button::selectable(check.sides[0].input(0) == *number, name).right_text(chance);
        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
            *check = with_this;
        }
    }
}
