//! Runs the audit of the dice's fairness from the Settings drawer, and charts what it finds.

use std::{sync::Arc, time::Instant};

use bevy::prelude::*;
use bevy_egui::egui::{ProgressBar, RichText, Ui};
use pipfall_common::die_kind::Kind;
use pipfall_dice::audit::{Audit, FEWEST_DICE, Findings, USUAL_DICE};
use pipfall_referee::play::fresh_seed;

use super::{
    chart,
    job::{Job, finished},
    theme, widgets,
};
use crate::state::Waker;

#[derive(Default)]
pub struct Fairness {
    /// The audit in progress, and when it started.
    running: Option<(Arc<Audit>, Instant)>,
    job: Option<Job<Option<Findings>>>,
    findings: Option<Findings>,
    charted: Option<Kind>,
}

pub fn show(InMut(ui): InMut<Ui>, waker: Res<Waker>, mut state: Local<Fairness>) {
    widgets::heading(ui, "Are the dice fair?");
    if let Some(findings) = finished(&mut state.job) {
        *state = Fairness { findings, ..default() };
    }
    if let Some((audit, started)) = &state.running {
        return progress(ui, audit, *started);
    }
    ui.horizontal(|ui| {
        for (label, dice) in [("Quick audit", FEWEST_DICE), ("Full audit", USUAL_DICE)] {
            if ui
                .button(label)
                .on_hover_text(format!("Throws {dice} d6s and as many other dice unseen, with the same physics"))
                .clicked()
            {
                let audit = Arc::new(Audit::of_all(dice, fresh_seed()));
                state.running = Some((audit.clone(), Instant::now()));
                state.job = Some(Job::start(&waker, move || audit.run().ok()));
            }
        }
    });
    if let Fairness { findings: Some(findings), charted, .. } = &mut *state {
        show_findings(ui, findings, charted);
    }
}

fn show_findings(ui: &mut Ui, findings: &Findings, charted: &mut Option<Kind>) {
    let colour = if findings.fair { theme::GOOD } else { theme::BAD };
    widgets::announce(&ui.label(RichText::new(findings.verdict()).color(colour)));
    let by_kind = || findings.solids.iter().filter_map(|solid| Some((Kind::new(solid.sides as i64)?, solid)));
    chart::faces(ui, &by_kind().map(|(kind, solid)| (kind, solid.faces.clone())).collect(), charted);
    for group in by_kind().filter(|(kind, _)| Some(*kind) == *charted).flat_map(|(_, solid)| &solid.groups) {
        widgets::row(ui, group.name, "", |ui| ui.label(group.status()));
    }
}

fn progress(ui: &mut Ui, audit: &Audit, started: Instant) {
    let (thrown, all) = audit.progress();
    let left = started.elapsed().as_secs_f64() * (all - thrown) as f64 / thrown.max(1) as f64;
    ui.add(ProgressBar::new(thrown as f32 / all as f32).text(format!("{thrown} of {all} dice, {left:.0} s left")));
    if ui.button("Stop").clicked() {
        audit.stop();
    }
    ui.ctx().request_repaint();
}
