//! The card under the check: saved checks, and on a first start the offer of sample characters.

use bevy::prelude::{InMut, Res, World};
use bevy_egui::egui::{self, Button, RichText, ScrollArea, Ui};
use pipfall_referee::{Link, Stored, store::Edit};
use pipfall_rules::Library;

use crate::{
    panels::{
        odds_cache::{Chances, Slot},
        panel::run,
        saved_checks::{ReadyToThrow, SavedChecks},
        theme,
        throwing::Throwing,
    },
    settings::Settings,
    state::Games,
};

/// The edit that adds the sample characters of the first few games. Any other game's sample is in that game's menu.
pub fn add_samples(games: &Library) -> Edit {
    const GAMES: usize = 3;
    let with_samples =
        games.list().into_iter().map(|entry| entry.item.clone()).filter(|rules| !rules.samples.is_empty());
    Edit::AnswerSamples(with_samples.take(GAMES).collect())
}

/// Shows the card if there is anything to put on it.
pub fn show(ui: &mut Ui, world: &mut World) {
    if !world.resource::<SavedChecks>().0.is_empty() || world.resource::<Stored>().offer_samples {
        crate::panels::widgets::plate(ui, |ui| run(ui, world, list));
    }
}

fn list(
    InMut(ui): InMut<Ui>,
    (stored, saved, settings): (Res<Stored>, Res<SavedChecks>, Res<Settings>),
    (link, games): (Res<Link>, Res<Games>),
    mut throwing: Throwing,
    mut chances: Chances,
) {
    let buttons = |ui: &mut Ui| {
        for (index, ready) in saved.0.iter().enumerate() {
            let check = ready.check.as_ref().ok().filter(|_| settings.show_odds);
            if saved_button(ui, index, ready, check.and_then(|check| chances.percent(Slot::Saved(index), check))) {
                throwing.throw_or_say_why(ready.check.clone());
            }
        }
    };
    if stored.offer_samples {
        offer_samples(ui, &link, &games);
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    if !saved.0.is_empty() {
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink([false, true]).show(ui, buttons);
    }
}

fn offer_samples(ui: &mut Ui, link: &Link, games: &Library) {
    ui.label(theme::quiet("Playing solo?"));
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        if ui.button(RichText::new("Add sample characters").small()).clicked() {
            link.edit(add_samples(games));
        }
        if ui.button(RichText::new("No thanks").small()).clicked() {
            link.edit(Edit::AnswerSamples(Vec::new()));
        }
    });
}

/// Draws a saved check as a button, and says whether it was clicked.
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
    let button = Button::new((theme::quiet(key), name))
        .right_text(chance.size(13.0))
        .truncate()
        .min_size(egui::vec2(ui.available_width(), 0.0));
    ui.add(button).on_hover_text(help).clicked()
}
