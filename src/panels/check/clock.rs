//! The clock that the check ticks, and how soon it will be full.

use bevy::prelude::{InMut, Res, ResMut};
use bevy_egui::egui::Ui;
use pipfall_referee::Stored;

use crate::{
    panels::{
        clocks::use_clock,
        draft::Draft,
        odds_cache::{Chances, Slot},
        theme, widgets,
    },
    settings::Settings,
};

pub fn show(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft>,
    mut chances: Chances,
    (stored, settings): (Res<Stored>, Res<Settings>),
) {
    if stored.clocks.is_empty() || draft.check.rules().table.is_some() {
        return;
    }
    let mut chosen = draft.check.clock_to_tick().map(|clock| clock.id);
    let clocks = stored.clocks.iter().map(|clock| (clock.name.as_str(), Some(clock.id)));
    if widgets::choose(ui, "Tick a clock", &mut chosen, std::iter::once(("None", None)).chain(clocks)) {
        use_clock(&mut draft, stored.clocks.iter().find(|clock| Some(clock.id) == chosen));
    }
    let next = draft.resolution().ok().filter(|_| settings.show_odds && chosen.is_some());
    if let Some(line) = next.and_then(|next| chances.before(Slot::Draft, &next.check)?.ok()?.clock.clone()) {
        ui.label(theme::quiet(line));
    }
}
