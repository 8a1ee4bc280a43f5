//! The bar over the tray: saved checks, the oracle, and on a first start the offer of sample characters.

use bevy_egui::egui::{self, Button, Panel, Popup, PopupCloseBehavior, RichText, ScrollArea, Ui};

use crate::{
    rules::{Check, phrase, ruleset::InputKind},
    ui::{Desk, Screen, check::side::input_row, outlook::Slot, theme, widgets},
};

#[derive(Default)]
pub struct Oracle {
    question: String,
    /// Its inputs as last set.
    check: Option<Check>,
}

pub fn answer_samples(desk: &mut Desk, wanted: bool) {
    let answered = desk.solo.store.answer_samples(&desk.library, wanted);
    desk.change(|_| answered);
}

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    if desk.solo.saved.is_empty() && !desk.solo.offer_samples {
        return;
    }
    Panel::top("saved checks").resizable(false).frame(theme::panel().inner_margin(egui::vec2(10.0, 7.0))).show(
        ui,
        |ui| {
            if desk.solo.offer_samples {
                widgets::row(ui, RichText::new("Playing solo?").color(theme::QUIET), "", |ui| {
                    for (answer, wanted) in [("No thanks", false), ("Add sample characters", true)] {
                        if ui.button(answer).clicked() {
                            answer_samples(desk, wanted);
                        }
                    }
                });
            }
            if !desk.solo.saved.is_empty() {
                ScrollArea::vertical()
                    .max_height(58.0)
                    .min_scrolled_height(58.0)
                    .auto_shrink([false, true])
                    .show(ui, |ui| ui.horizontal_wrapped(|ui| saved_buttons(ui, desk, screen.settings.show_odds)));
            }
        },
    );
}

fn saved_buttons(ui: &mut Ui, desk: &mut Desk, show_odds: bool) {
    for (index, saved) in desk.solo.saved.clone().iter().enumerate() {
        let check = desk.saved_check(index);
        let (chance, help) = match &check {
            Ok(check) => {
                (show_odds.then(|| desk.outlooks.percent(Slot::Saved(index), check)).flatten(), saved.phrase.clone())
            }
            Err(error) => (Some("!".to_owned()), error.to_string()),
        };
        let key = theme::quiet(if index < 9 { (index + 1).to_string() } else { String::new() });
        let chance = RichText::new(chance.unwrap_or_default()).size(13.0).color(if check.is_ok() {
            theme::ACCENT
        } else {
            theme::BAD
        });
        let name: String = saved.name.chars().take(32).collect();
        if ui
            .add(Button::new((key, RichText::new(name).size(13.0), chance)).wrap_mode(egui::TextWrapMode::Extend))
            .on_hover_text(help)
            .clicked()
        {
            desk.throw_saved(index);
        }
    }
}

/// The button for the first game that answers questions, and its pop-up.
pub fn oracle(ui: &mut Ui, desk: &mut Desk) {
    let Some(rules) =
        desk.library.list().into_iter().find(|entry| entry.item.answers_questions).map(|entry| entry.item.clone())
    else {
        return;
    };
    let button = ui.add(Button::new(&rules.name).min_size(egui::vec2(0.0, 28.0))).on_hover_text(&rules.about);
    Popup::from_toggle_button_response(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .frame(theme::card().stroke((1.0, theme::QUIET)))
        .show(|ui| {
            ui.set_width(300.0);
            let Oracle { question, check } = &mut desk.solo.oracle;
            let earlier = check
                .take()
                .filter(|check| std::sync::Arc::ptr_eq(check.rules(), &rules))
                .unwrap_or_else(|| Check::start(&rules));
            let check = check.insert(earlier);
            let field = widgets::text_field(ui, "Question", question, "Ask a yes or no question", f32::INFINITY);
            if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
                field.request_focus();
            }
            for index in (0..rules.inputs.len()).filter(|&index| rules.inputs[index].kind != InputKind::Switch) {
                input_row(ui, &mut check.sides[0], index);
            }
            if ui.add_sized([ui.available_width(), 30.0], widgets::primary("Ask")).clicked()
                || widgets::submitted(&field)
            {
                let asked = Check { label: phrase::free_text(&std::mem::take(question)), ..check.clone() };
                let started = desk.start(asked, None);
                desk.report(started);
                ui.close();
            }
        });
}
