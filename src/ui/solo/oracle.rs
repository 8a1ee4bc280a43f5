//! The button for the first game that answers questions, and its pop-up.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Popup, PopupCloseBehavior, Ui};

use crate::{
    client::Games,
    rules::{Check, Ruleset, ruleset::InputKind},
    text::free_text,
    ui::{
        input_row::input_row,
        rail::{self, Icon},
        theme,
        throwing::Throwing,
        widgets,
    },
};

#[derive(Default)]
pub struct Oracle {
    question: String,
    /// Its inputs as last set.
    check: Option<Check>,
}

pub fn button(InMut(ui): InMut<Ui>, games: Res<Games>, mut throwing: Throwing, mut oracle: Local<Oracle>) {
    let Some(rules) = games.list().into_iter().map(|entry| &entry.item).find(|rules| rules.answers_questions) else {
        return;
    };
    let button = rail::button(ui, Icon::Oracle, &rules.name, false).on_hover_text(&rules.about);
    let popup = Popup::from_toggle_button_response(&button)
        .align(egui::RectAlign::LEFT_START)
        .gap(10.0)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    popup.frame(theme::card().stroke((1.0, theme::QUIET))).show(|ui| {
        if let Some(asked) = oracle.form(ui, rules) {
            let started = throwing.start(asked, None);
            throwing.say_why(started);
            ui.close();
        }
    });
}

impl Oracle {
    /// Gives the check once it is asked.
    fn form(&mut self, ui: &mut Ui, rules: &Arc<Ruleset>) -> Option<Check> {
        ui.set_width(300.0);
        self.check.take_if(|check| !Arc::ptr_eq(check.rules(), rules));
        let check = self.check.get_or_insert_with(|| Check::start(rules));
        let field = widgets::text_field(ui, "Question", &mut self.question, "Ask a yes or no question", f32::INFINITY);
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        for index in (0..rules.inputs.len()).filter(|&index| rules.inputs[index].kind != InputKind::Switch) {
            input_row(ui, &mut check.sides[0], index);
        }
        let asked =
            ui.add_sized([ui.available_width(), 30.0], widgets::primary("Ask")).clicked() || widgets::submitted(&field);
        asked.then(|| Check { label: free_text(&std::mem::take(&mut self.question)), ..check.clone() })
    }
}
