//! The user's folder on the Settings page, and saving and restoring a backup.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Label, Modal, RichText, Ui};
use pipfall_common::text::sentence;
use pipfall_referee::{Command, Link, Stored, store::Edit};

use super::{content::Content, dialogs::Dialogs};
use crate::panels::{theme, widgets};

/// A backup that was chosen, until the player confirms or cancels the restore.
#[derive(Resource, Default)]
pub struct ToRestore(pub Option<PathBuf>);

pub fn show(InMut(ui): InMut<Ui>, mut dialogs: Dialogs) {
    let Some(home) = dialogs.home.0.clone() else { return };
    widgets::heading(ui, "Your files");
    ui.add(Label::new(theme::quiet(home.display().to_string()).monospace()).selectable(true));
    ui.label(theme::quiet("A backup holds your journal, characters, saved checks and clocks."));
    ui.horizontal(|ui| {
        if ui.button("Save a backup…").clicked() {
            dialogs.back_up();
        }
        if ui.button("Restore one…").clicked() {
            dialogs.open(Content::Backup);
        }
    });
}

/// Says that the journal was lost, and offers to restore it or to go on without it.
pub fn offer_lost_journal(
    InMut(ui): InMut<Ui>,
    (stored, link): (Res<Stored>, Res<Link>),
    mut chosen: ResMut<ToRestore>,
    mut dialogs: Dialogs,
) {
    let Some(lost) = &stored.lost else { return };
    widgets::announce(&ui.label(RichText::new(sentence(&lost.to_string())).color(theme::WARNING)));
    ui.horizontal_wrapped(|ui| {
        if let Some(backup) = &lost.backup
            && ui.add(widgets::primary("Restore that backup…")).clicked()
        {
            chosen.0 = Some(backup.path.clone());
        }
        if ui.button("Choose a backup…").clicked() {
            dialogs.open(Content::Backup);
        }
        if ui.button("Keep this journal").on_hover_text("The backups stay in your folder").clicked() {
            link.edit(Edit::KeepJournal);
        }
    });
}

pub fn confirm_restoring(InMut(ui): InMut<Ui>, mut chosen: ResMut<ToRestore>, link: Res<Link>) {
    let Some(backup) = chosen.0.clone() else { return };
    let sheet = Modal::new("restore".into()).frame(theme::card().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_width(420.0);
        ui.heading("Restore this backup?");
        ui.label(theme::quiet(backup.display().to_string()));
        ui.label(
            "It replaces your journal, characters, saved checks and clocks. Today's are kept in the backups folder.",
        );
        ui.add_space(theme::GAP);
        ui.horizontal(|ui| [ui.add(widgets::primary("Restore")).clicked(), ui.button("Cancel").clicked()]).inner
    });
    let [restore, cancel] = sheet.inner;
    if restore {
        link.send(Command::Restore(backup));
    }
    chosen.0.take_if(|_| restore || cancel || sheet.should_close());
}
