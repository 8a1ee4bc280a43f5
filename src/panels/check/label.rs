//! The check's label, saving it, and the switch for private throws.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_common::text::counted;
use pipfall_referee::{Command, Link, store::Edit};
use pipfall_rules::{Check, pool_line};

use crate::{
    panels::{draft::Draft, theme, widgets},
    state::Privacy,
};

pub fn show(InMut(ui): InMut<Ui>, mut draft: ResMut<Draft>, mut privacy: ResMut<Privacy>, link: Res<Link>) {
    ui.horizontal(|ui| {
        widgets::optional_text(ui, "Label", &mut draft.check.label, "What is it for?", ui.available_width() - 58.0);
        let named = draft.resolution().ok().and_then(|mut ready| Some((ready.check.label.take()?, ready.check)));
        let button = ui
            .add_enabled(named.is_some(), Button::new("Save"))
            .on_hover_text("Keep this check as a button")
            .on_disabled_hover_text("A saved check needs a label");
        if let Some((name, check)) = named.filter(|_| button.clicked()) {
            link.edit(Edit::SaveCheck { name, phrase: Check { private: privacy.0, ..check }.reusable_phrase() });
        }
    });
    let pool = draft.resolution().map(|next| match &next.pools[..] {
        [pool] if next.check.rules().table.is_none() => pool_line(pool),
        _ => counted(next.dice.len(), "die", "dice"),
    });
    let switch =
        widgets::row(ui, theme::quiet(pool.unwrap_or_default()), "", |ui| ui.checkbox(&mut privacy.0, "Private"));
    if switch.on_hover_text("Keep throws off the overlay, the stage and the text file").changed() {
        link.send(Command::SetPrivate(privacy.0));
    }
}
