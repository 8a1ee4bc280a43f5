//! Gives a first start its sample party, and sets up the saved check of its first hero that is most in doubt.

use std::sync::Arc;

use bevy::prelude::*;
use pipfall_referee::{
    EditAnswer, Link, Stored,
    store::{CastEdit, Edit, Samples},
};
use pipfall_rules::{
    Check, Ruleset,
    odds::{OddsSummary, odds},
};

use crate::{
    panels::draft::Draft,
    state::{Games, Notices},
};

/// The game that was chosen on a first start, until the store has a character for it.
#[derive(Resource, Default)]
pub struct AwaitedParty {
    game: Option<Arc<Ruleset>>,
    answer: Option<EditAnswer>,
}

impl AwaitedParty {
    pub fn of(game: &Arc<Ruleset>) -> Self {
        Self { game: game.samples.iter().any(|sample| !sample.is_foe()).then(|| game.clone()), answer: None }
    }
}

pub fn set_up(
    (link, stored, games): (Res<Link>, Res<Stored>, Res<Games>),
    mut awaited: ResMut<AwaitedParty>,
    mut draft: ResMut<Draft>,
    mut notices: ResMut<Notices>,
) {
    let Some(game) = awaited.game.clone() else { return };
    if let Some(hero) = stored.cast().find(|sheet| sheet.ruleset == game.id && !sheet.foe) {
        let with_stakes = stored.saved_of(Some(hero.id)).filter_map(|saved| {
            let check = saved.check(&games, &stored.sheets, &stored.clocks).ok()?;
            Some((certainty(&check)?, saved, check))
        });
        match with_stakes.min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((_, saved, check)) => draft.set_up_saved(saved, &check),
            None => draft.set_up(&Check::start_as(&game, hero)),
        }
        *awaited = default();
    } else if let Some(answer) = &mut awaited.answer {
        if let Ok(Err(error)) = answer.try_recv() {
            notices.warn(format!("The sample party could not be added: {error}"));
            *awaited = default();
        }
    } else {
        awaited.answer = Some(link.ask(Edit::Cast(CastEdit::AddSamples { game, which: Samples::Party })));
    }
}

/// How far a check's chance is from even. `None` if it has no chance of success, or cannot be thrown as it stands.
fn certainty(check: &Check) -> Option<f64> {
    check.ready_to_throw().ok()?;
    let summary = OddsSummary::new(check, &odds(check).ok()?);
    Some((summary.sides.first()?.prevails.as_ref()?.p - 0.5).abs())
}
