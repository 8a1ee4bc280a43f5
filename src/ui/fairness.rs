//! The audit, for the player who thinks that the dice hate them.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
    time::Instant,
};

use bevy_egui::egui::{ProgressBar, RichText, Ui};

use super::{chart, theme, widgets};
use crate::{
    audit::{Audit, FEWEST_DICE, Findings, USUAL_DICE},
    play::fresh_seed,
};

#[derive(Default)]
pub enum Fairness {
    #[default]
    Untested,
    Running(Arc<Audit>, JoinHandle<Option<Findings>>, Instant),
    Done(Findings),
}

pub fn show(ui: &mut Ui, state: &mut Fairness) {
    widgets::heading(ui, "Are the dice fair?");
    *state = match std::mem::take(state) {
        Fairness::Running(_, running, _) if running.is_finished() => {
            running.join().ok().flatten().map_or(Fairness::Untested, Fairness::Done)
        }
        other => other,
    };
    if let Fairness::Running(audit, _, started) = state {
        let (thrown, all) = audit.progress();
        let left = started.elapsed().as_secs_f64() * (all - thrown) as f64 / thrown.max(1) as f64;
        ui.add(ProgressBar::new(thrown as f32 / all as f32).text(format!("{thrown} of {all} dice, {left:.0} s left")));
        if ui.button("Stop").clicked() {
            audit.stop();
        }
        return ui.ctx().request_repaint();
    }
    ui.horizontal(|ui| {
        for (label, dice) in [("Quick audit", FEWEST_DICE), ("Full audit", USUAL_DICE)] {
            if ui.button(label).on_hover_text(format!("Throws {dice} dice unseen, with the same physics")).clicked() {
                let audit = Arc::new(Audit::new(dice, fresh_seed()));
                *state = Fairness::Running(audit.clone(), thread::spawn(move || audit.run()), Instant::now());
            }
        }
    });
    if let Fairness::Done(findings) = state {
        widgets::announce(&ui.label(RichText::new(findings.verdict()).color(if findings.fair {
            theme::GOOD
        } else {
            theme::BAD
        })));
        chart::faces(ui, findings.faces.map(|count| count as f64));
        for group in &findings.groups {
            widgets::row(ui, group.name, "", |ui| ui.label(group.status()));
        }
    }
}
