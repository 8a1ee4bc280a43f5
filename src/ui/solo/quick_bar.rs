//! The bar over the tray: saved checks, and on a first start the offer of sample characters.

use bevy::prelude::*;
use bevy_egui::egui::{self, Button, Panel, RichText, ScrollArea, Ui};

use crate::{
    client::Games,
    referee::{Link, Stored},
    rules::Library,
    store::{Edit, Settings},
    ui::{
        odds_cache::{Chances, Slot},
        saved_checks::{ReadyToThrow, SavedChecks},
        theme,
        throwing::Throwing,
        widgets,
    },
};

/// Those of the first few games, which fill this bar. Any other game's is in its own menu.
pub fn add_samples(games: &Library) -> Edit {
    const GAMES: usize = 3;
    let with_samples = games.list().into_iter().map(|entry| entry.item.clone()).filter(|rules| rules.sample.is_some());
    Edit::AnswerSamples(with_samples.take(GAMES).collect())
}

pub fn show(
    InMut(ui): InMut<Ui>,
    (stored, saved, settings): (Res<Stored>, Res<SavedChecks>, Res<Settings>),
    (link, games): (Res<Link>, Res<Games>),
    mut throwing: Throwing,
    mut chances: Chances,
) {
    if saved.0.is_empty() && !stored.offer_samples {
        return;
    }
    let buttons = |ui: &mut Ui| {
        for (index, ready) in saved.0.iter().enumerate() {
            let check = ready.check.as_ref().ok().filter(|_| settings.show_odds);
            if saved_button(ui, index, ready, check.and_then(|check| chances.percent(Slot::Saved(index), check))) {
                throwing.throw_or_say_why(ready.check.clone());
            }
        }
    };
    let frame = theme::panel().inner_margin(egui::vec2(10.0, 7.0));
    Panel::top("saved checks").resizable(false).frame(frame).show(ui, |ui| {
        if stored.offer_samples {
            offer_samples(ui, &link, &games);
        }
        if !saved.0.is_empty() {
            let two_rows = ScrollArea::vertical().max_height(58.0).min_scrolled_height(58.0).auto_shrink([false, true]);
            two_rows.show(ui, |ui| ui.horizontal_wrapped(buttons));
        }
    });
}

fn offer_samples(ui: &mut Ui, link: &Link, games: &Library) {
    widgets::row(ui, RichText::new("Playing solo?").color(theme::QUIET), "", |ui| {
        if ui.button("No thanks").clicked() {
            link.edit(Edit::AnswerSamples(Vec::new()));
        }
        if ui.button("Add sample characters").clicked() {
            link.edit(add_samples(games));
        }
    });
}

/// Says whether it was clicked.
fn saved_button(ui: &mut Ui, index: usize, ready: &ReadyToThrow, chance: Option<String>) -> bool {
    let (chance, help) = match &ready.check {
        Ok(_) => (RichText::new(chance.unwrap_or_default()).color(theme::ACCENT), ready.saved.phrase.clone()),
        Err(error) => (RichText::new("!").color(theme::BAD), error.to_string()),
    };
    let key = match index + 1 {
        10.. => String::new(),
        digit if ready.spends => format!("Ctrl+{digit}"),
        digit => digit.to_string(),
    };
    let name = RichText::new(ready.saved.name.chars().take(32).collect::<String>()).size(13.0);
    let button = Button::new((theme::quiet(key), name, chance.size(13.0))).wrap_mode(egui::TextWrapMode::Extend);
    ui.add(button).on_hover_text(help).clicked()
}
