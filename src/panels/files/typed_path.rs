//! Asks for a path to be typed, on a desktop that has no file dialog.

use std::{env, path::PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Modal, RichText, Ui};

use super::dialogs::{DialogRequest, Dialogs, PathQuestion};
use crate::panels::{theme, widgets};

#[derive(Resource, Default)]
pub struct TypedPath {
    question: Option<PathQuestion>,
    text: String,
    /// Whether the player has been told that a file is already at the path that they typed.
    is_warned: bool,
}

impl TypedPath {
    pub fn ask(&mut self, question: PathQuestion) {
        let text = match &question.request {
            DialogRequest::Save(name) => env::home_dir().unwrap_or_default().join(name).display().to_string(),
            DialogRequest::Open(_) => String::new(),
        };
        *self = Self { question: Some(question), text, is_warned: false };
    }

    /// The typed path, with a leading `~` read as the user's home folder.
    fn path(&self) -> PathBuf {
        let path = PathBuf::from(widgets::typed_path(&self.text));
        path.strip_prefix("~").ok().zip(env::home_dir()).map_or(path.clone(), |(rest, home)| home.join(rest))
    }
}

pub fn show(InMut(ui): InMut<Ui>, mut typed: ResMut<TypedPath>, mut dialogs: Dialogs) {
    let Some(request) = typed.question.as_ref().map(|question| question.request.clone()) else { return };
    let (title, verb) = match &request {
        DialogRequest::Open(content) => (format!("Open {}", content.sought_as().0), "Open"),
        DialogRequest::Save(_) => ("Save as".to_owned(), if typed.is_warned { "Replace it" } else { "Save" }),
    };
    let sheet = Modal::new("typed path".into()).frame(theme::card().inner_margin(18)).show(ui.ctx(), |ui| {
        ui.set_width(460.0);
        ui.heading(title);
        ui.label(theme::quiet("This desktop has no file dialog, so type the path. Installing zenity gives it one."));
        let field = widgets::text_field(ui, "Path", &mut typed.text, "~/Documents/…", f32::INFINITY);
        widgets::focus_unless_taken(&field);
        typed.is_warned &= !field.changed();
        if typed.is_warned {
            widgets::announce(&ui.label(RichText::new("A file of that name is already there.").color(theme::WARNING)));
        }
        ui.add_space(theme::GAP);
        let has_path = !widgets::typed_path(&typed.text).is_empty();
        let buttons = |ui: &mut Ui| {
            let is_asked = ui.add_enabled(has_path, widgets::primary(verb)).clicked() || widgets::submitted(&field);
            [has_path && is_asked, ui.button("Cancel").clicked()]
        };
        ui.horizontal(buttons).inner
    });
    let [is_answered, is_cancelled] = sheet.inner;
    let path = typed.path();
    if is_cancelled || sheet.should_close() {
        typed.question = None;
    } else if is_answered && matches!(request, DialogRequest::Save(_)) && !typed.is_warned && path.exists() {
        typed.is_warned = true;
    } else if let Some(question) = typed.question.take_if(|_| is_answered) {
        dialogs.answer(question, path);
    }
}
