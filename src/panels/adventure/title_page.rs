//! An adventure's own page: what it is about, its heroes, and the endings that have been found.

use bevy_egui::egui::{Align, Label, Layout, RichText, Sense, TextStyle, Ui, WidgetText, vec2};
use pipfall_adventures::{Adventure, Hero};
use pipfall_common::text::{number, title};
use pipfall_looks::Looks;
use pipfall_referee::Stored;

use crate::panels::{cast, games::GamePicture, panel::scrolling, theme, widgets};

pub enum Wish {
    Begin {
        hero: usize,
    },
    /// Go on with the run that is kept in this campaign.
    GoOn {
        campaign: i64,
    },
}

pub fn show(ui: &mut Ui, adventure: &Adventure, picture: &GamePicture, stored: &Stored, looks: &Looks) -> Option<Wish> {
    let mut wish = None;
    widgets::row(ui, theme::display(&adventure.name, 38.0), "", |ui| {
        if ui.button("Back").clicked() {
            ui.close();
        }
    });
    scrolling(ui, "title page", ui.available_height(), |ui| {
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() * 0.36).round();
            let (rect, _) = ui.allocate_exact_size(vec2(width, width * 0.46), Sense::hover());
            picture.paint(ui.painter(), rect);
            ui.add_space(theme::GAP);
            ui.vertical(|ui| {
                ui.label(theme::bold(&adventure.game.name, 13.0).color(picture.accent()));
                ui.add(Label::new(theme::prose(&adventure.about, 19.0)).wrap());
                let unfinished =
                    stored.runs.iter().find(|run| run.adventure == adventure.id).filter(|run| run.ending.is_none());
                if let Some(run) = unfinished
                    && ui.add(widgets::primary(format!("Go on with your run as {}", run.hero))).clicked()
                {
                    wish = Some(Wish::GoOn { campaign: run.campaign });
                }
            });
        });
        widgets::heading(ui, "Choose your hero");
        ui.columns(adventure.heroes.len(), |columns| {
            for (index, (ui, hero)) in columns.iter_mut().zip(&adventure.heroes).enumerate() {
                if ui.with_layout(Layout::top_down(Align::Min), |ui| hero_card(ui, hero, looks)).inner {
                    wish = Some(Wish::Begin { hero: index });
                }
            }
        });
        endings(ui, adventure, stored);
    });
    wish
}

/// Shows a hero, and says whether the player chose them.
fn hero_card(ui: &mut Ui, hero: &Hero, looks: &Looks) -> bool {
    let card = widgets::plate(ui, |ui| {
        ui.horizontal(|ui| {
            ui.add(cast::avatar(&ui.ctx().clone(), looks, &hero.sheet).diameter(42.0));
            ui.add(Label::new(theme::display(&hero.sheet.name, 23.0)).wrap());
        });
        ui.add(Label::new(theme::prose(&hero.about, 17.0)).wrap());
        let stats = hero.sheet.stats.iter().map(|(stat, &value)| format!("{}\u{a0}{}", title(stat), number(value)));
        ui.add(Label::new(theme::quiet(stats.collect::<Vec<_>>().join(" · "))).wrap());
        ui.add_space(4.0);
        ui.add(
            widgets::primary(format!("Play as {}", hero.sheet.name)).wrap().min_size(vec2(ui.available_width(), 36.0)),
        )
    });
    card.inner.clicked()
}

/// Names the endings that the player has reached, and leaves a blank for each of the others.
pub fn endings(ui: &mut Ui, adventure: &Adventure, stored: &Stored) {
    let is_found =
        |id: &str| stored.runs.iter().any(|run| run.adventure == adventure.id && run.ending.as_deref() == Some(id));
    let found = adventure.endings.iter().filter(|ending| is_found(&ending.id)).count();
    widgets::heading(ui, &format!("Endings found: {found} of {}", adventure.endings.len()));
    ui.horizontal_wrapped(|ui| {
        for ending in &adventure.endings {
            let (filled, words) = if is_found(&ending.id) {
                (1.0, theme::display(&ending.title, 17.0))
            } else {
                (0.0, RichText::new(if ending.won { "A way to win" } else { "A way to lose" }).color(theme::QUIET))
            };
            let words = WidgetText::from(words).into_galley(ui, None, f32::INFINITY, TextStyle::Body);
            ui.allocate_ui(vec2(words.size().x + 36.0, 25.0), |ui| {
                ui.horizontal(|ui| {
                    widgets::socket(ui, 16.0, filled, if ending.won { theme::ACCENT } else { theme::BAD });
                    ui.label(words);
                    ui.add_space(theme::GAP);
                });
            });
        }
    });
}
