//! The check panel, generated from the ruleset.

mod difficulty;
pub mod side;

use bevy_egui::egui::{self, Button, ComboBox, Panel, ScrollArea, Ui};

use super::{Desk, Screen, draft::Draft, outlook::Slot, theme, widgets};
use crate::{
    rules::{Check, MOST_SIDES, phrase, pool_line, ruleset::InputKind},
    text::counted,
};

pub fn show(ui: &mut Ui, screen: &mut Screen<'_>) {
    Panel::bottom("throw")
        .frame(egui::Frame::new().inner_margin(egui::Margin { top: 8, ..egui::Margin::ZERO }))
        .show(ui, |ui| throw_button(ui, screen));
    ScrollArea::vertical().id_salt("check").auto_shrink(false).show(ui, |ui| {
        game(ui, screen);
        side::show_all(ui, screen);
        add_side(ui, &mut screen.desk.draft);
        switches(ui, &mut screen.desk.draft.check);
        difficulty::show(ui, screen);
        widgets::heading(ui, "Label");
        ui.horizontal(|ui| label(ui, screen.desk));
        let mut private = screen.desk.private || screen.desk.draft.check.private;
        if ui
            .checkbox(&mut private, "Private")
            .on_hover_text("Keep throws off the overlay, the stage and the text file")
            .changed()
        {
            (screen.desk.private, screen.desk.draft.check.private) = (private, false);
        }
        egui::CollapsingHeader::new("Score real dice").show_unindented(ui, |ui| real_dice(ui, screen));
    });
}

fn game(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    let rules = desk.draft.check.rules().clone();
    ui.horizontal(|ui| {
        let menu = ComboBox::from_id_salt("game")
            .selected_text(theme::bold(&rules.name, 15.0))
            .truncate()
            .width(ui.available_width() - 40.0);
        let menu = menu.show_ui(ui, |ui| {
            for entry in desk.library.list() {
                if ui
                    .selectable_label(entry.item.id == rules.id, &entry.item.name)
                    .on_hover_text(&entry.item.about)
                    .clicked()
                {
                    desk.draft = Draft::new(&Check::start(&entry.item));
                }
            }
            if ui.selectable_label(desk.draft.is_notation(), "Dice notation").clicked()
                && let Ok(check) = phrase::parse("2d6", &desk.library, &[])
            {
                desk.draft = Draft::new(&check);
            }
        });
        widgets::named(menu.response, "Game");
        let more = ui.add_enabled_ui(rules.notation.is_none(), |ui| {
            ui.menu_button("…", |ui| {
                ui.set_max_width(280.0);
                for ready in &rules.ready {
                    if ui.button(&ready.name).clicked() {
                        desk.draft.use_ready(&rules, ready);
                    }
                }
                if ui.button("Copy and edit").on_hover_text("Make this game's file your own").clicked() {
                    super::files::copy_and_edit(desk, &rules.id, ui.ctx());
                }
                if !rules.credit.is_empty() {
                    ui.add(egui::Label::new(theme::quiet(&rules.credit)).wrap());
                }
            })
        });
        widgets::named(more.inner.response, "More for this game");
    });
    ui.label(theme::quiet(if rules.notation.is_some() {
        "Such as 4d6kh3+2, 3d6!, 6d6>=5f1 or 4dF."
    } else {
        &rules.about
    }));
}

fn label(ui: &mut Ui, desk: &mut Desk) {
    widgets::optional_text(ui, "Label", &mut desk.draft.check.label, "What is it for?", ui.available_width() - 58.0);
    let named = desk
        .draft
        .resolution()
        .ok()
        .and_then(|mut resolution| Some((resolution.check.label.take()?, resolution.check)));
    let button = ui
        .add_enabled(named.is_some(), Button::new("Save"))
        .on_hover_text("Keep this check as a button")
        .on_disabled_hover_text("A saved check needs a label");
    if let Some((name, check)) = named.filter(|_| button.clicked()) {
        desk.change(|store| store.save_check(&name, &check.asked()));
    }
}

fn add_side(ui: &mut Ui, draft: &mut Draft) {
    let check = &draft.check;
    let (count, opposed) = (check.sides.len(), check.opposed);
    let can_oppose = (count == 1 || opposed) && count < check.rules().contest.most_sides;
    let can_join = (count == 1 || !opposed) && count < MOST_SIDES;
    ui.horizontal(|ui| {
        if can_oppose && ui.button("+ Opponent").on_hover_text("Add a side to throw against").clicked() {
            draft.add_side(true);
        }
        if can_join && ui.button("+ Companion").on_hover_text("Add a side that faces the same difficulty").clicked() {
            draft.add_side(false);
        }
    });
}

fn switches(ui: &mut Ui, check: &mut Check) {
    let rules = check.rules().clone();
    for (index, input) in rules.inputs.iter().enumerate().filter(|(_, input)| input.kind == InputKind::Switch) {
        let mut on = check.sides[0].input(index) != 0;
        let response = ui.checkbox(&mut on, &input.label);
        if response.changed() {
            check.set_switch(index, on);
        }
        if !input.help.is_empty() {
            response.on_hover_text(&input.help);
        }
    }
}

fn real_dice(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    let mut submitted = false;
    for index in 0..desk.draft.typed.len() {
        let name = if desk.draft.typed.len() > 1 {
            format!("Faces for {}", desk.draft.check.side_name(index))
        } else {
            "Faces".to_owned()
        };
        let field = widgets::text_field(
            ui,
            &name,
            &mut desk.draft.typed[index].faces,
            &format!("{name}, such as 6 5 3"),
            f32::INFINITY,
        );
        submitted |= widgets::submitted(&field);
        if field.changed() {
            desk.faces_error = None;
        }
    }
    if let Some(error) = &desk.faces_error {
        widgets::error(ui, &error.0);
    }
    let button = ui.button("Score these faces");
    if button.clicked() || submitted {
        desk.faces_error = desk.draft.with_faces().and_then(|check| desk.start(check, None)).err();
        ui.scroll_to_rect(button.rect.expand(60.0), None);
    }
}

fn throw_button(ui: &mut Ui, screen: &mut Screen<'_>) {
    let desk = &mut *screen.desk;
    let resolution = desk.draft.resolution();
    match &resolution {
        Err(error) => widgets::error(ui, &error.0),
        Ok(resolution) => {
            let check = &resolution.check;
            let pool = if let [pool] = &resolution.pools[..] {
                pool_line(pool)
            } else {
                counted(resolution.dice.len(), "die", "dice")
            };
            let chance = screen.settings.show_odds.then(|| desk.outlooks.percent(Slot::Draft, check)).flatten();
            widgets::row(ui, &pool, "", |ui| {
                if let Some(chance) = chance {
                    let what = if check.is_contest() {
                        format!("for {}", check.side_name(0).chars().take(14).collect::<String>())
                    } else {
                        "success".to_owned()
                    };
                    ui.label(theme::bold(format!("{chance} {what}"), 14.0).color(theme::ACCENT));
                }
            });
        }
    }
    let button = widgets::primary(if desk.private || desk.draft.check.private { "Throw in private" } else { "Throw" });
    if ui
        .add_enabled_ui(resolution.is_ok(), |ui| ui.add_sized([ui.available_width(), 40.0], button))
        .inner
        .on_hover_text("Space")
        .clicked()
    {
        desk.throw_draft(None);
    }
}
