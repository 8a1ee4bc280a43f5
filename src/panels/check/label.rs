//! The check's label, saving it, and the switches for who sees it.

use bevy::prelude::*;
use bevy_egui::egui::{Button, Ui};
use pipfall_common::text::counted;
use pipfall_referee::{Link, Request, store::Edit};
use pipfall_rules::{SeenBy, pool_line};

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
            let seen_by = if privacy.0 { SeenBy::ThrowerAndHost } else { SeenBy::Everybody };
            link.edit(Edit::SaveCheck { name, phrase: check.seen_by(seen_by).reusable_phrase(), owner: None });
        }
    });
    let pool = draft.resolution().map(|next| match &next.pools[..] {
        [pool] if next.check.rules().table.is_none() => pool_line(pool),
        _ => counted(next.dice.len(), "die", "dice"),
    });
    widgets::row(ui, theme::quiet(pool.unwrap_or_default()), "", |ui| {
        let private = ui.checkbox(&mut privacy.0, "Private");
        if private
            .on_hover_text("Keep your throws and your deck's off the overlay, the stage and the text files")
            .changed()
        {
            link.request_as_host(Request::SetPrivate { private: privacy.0 });
        }
        if draft.check.effective_dc().is_some() {
            ui.checkbox(&mut draft.check.audience.hides_dc, "Hide DC")
                .on_hover_text("Viewers see the dice and the outcome, but not the DC, the margin or the odds");
        }
    });
}
