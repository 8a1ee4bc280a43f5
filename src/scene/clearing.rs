//! Clears the stage once a result has been on it for as long as the streamer wants.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use pipfall_referee::Ruling;

use super::contents::Scene;
use crate::{
    settings::Settings,
    state::{Current, Mode},
};

/// A result stays for as long as the player is choosing, and each choice starts its time afresh.
pub fn count_down(
    (time, current, settings, mode): (Res<Time<Real>>, Res<Current>, Res<Settings>, Res<State<Mode>>),
    mut scene: ResMut<Scene>,
    mut shown_since: Local<Option<(Arc<Ruling>, Duration)>>,
) {
    let settled = current.ruling.as_ref().filter(|ruling| ruling.offers.is_empty());
    shown_since.take_if(|(shown, _)| settled.is_none_or(|ruling| !Arc::ptr_eq(shown, ruling)));
    let since = settled.map(|ruling| shown_since.get_or_insert_with(|| (ruling.clone(), time.elapsed())).1);
    let ends = since
        .filter(|_| *mode == Mode::Stage)
        .map(|since| since + Duration::from_secs(settings.overlay.seconds.into()));
    let left = ends.map(|ends| ends.saturating_sub(time.elapsed()));
    scene.is_cleared = left == Some(Duration::ZERO);
    scene.clears_in = left.filter(|left| !left.is_zero());
}
