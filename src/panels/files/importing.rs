//! Takes in a file that was dropped on the window, or chosen in a dialog.

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use pipfall_common::{
    names::same_name,
    ronfile::{FileError, read_text},
};
use pipfall_looks::Looks;
use pipfall_referee::{
    Link, Stored,
    store::{Edit, sheet_file},
};
use pipfall_rules::{Check, Sheet};

use super::{
    backups::ToRestore,
    content::Content,
    dialogs::{DialogOutcome, OpenDialog},
    typed_path::TypedPath,
};
use crate::{
    panels::{
        draft::Draft, looks_picker::PicturePath, open_drawer::Drawer, random_tables::Browser,
        solo::sheet_editor::SheetEditor,
    },
    scene::Hand,
    settings::Settings,
    state::{Games, Notices, TableFiles},
};

/// An imported sheet whose name is taken, until the player says whether to keep both or to replace.
#[derive(Resource, Default)]
pub struct NameClash(pub Option<Sheet>);

#[derive(SystemParam)]
pub struct Importing<'w> {
    games: ResMut<'w, Games>,
    draft: ResMut<'w, Draft>,
    stored: Res<'w, Stored>,
    link: Res<'w, Link>,
    clash: ResMut<'w, NameClash>,
    page: ResMut<'w, NextState<Drawer>>,
    notices: ResMut<'w, Notices>,
    picture: ResMut<'w, PicturePath>,
    hand: ResMut<'w, Hand>,
    table_files: ResMut<'w, TableFiles>,
    browser: ResMut<'w, Browser>,
    looks: ResMut<'w, Looks>,
    settings: ResMut<'w, Settings>,
    to_restore: ResMut<'w, ToRestore>,
    sheet_editor: ResMut<'w, SheetEditor>,
}

impl Importing<'_> {
    /// Imports a file by what it holds. One that gives no sign of that is taken to be what was `expected`.
    fn file(&mut self, path: &Path, expected: Option<Content>) {
        match Content::of(path).or(expected) {
            Some(Content::Character) => self.character_file(path),
            Some(Content::Ruleset) => self.ruleset_file(path),
            Some(Content::Skin) => self.skin_file(path),
            Some(Content::Tray) => self.tray_file(path),
            Some(Content::Picture) => self.picture_file(path),
            Some(Content::Tables | Content::TableFolder) => self.tables(path),
            Some(Content::Backup) => self.to_restore.0 = Some(path.to_owned()),
            None => {
                let unknown = "it is not a character, a ruleset, a skin, a tray, tables, a picture or a backup";
                let unknown = FileError::whole_file(&path.display().to_string(), unknown);
                self.report(read_text(path).and(Err::<(), _>(unknown)));
            }
        }
    }

    fn report<T>(&mut self, read: Result<T, FileError>) -> Option<T> {
        self.notices.report(read.map_err(|error| format!("Not imported. {}", error.summary())))
    }

    fn skin_file(&mut self, path: &Path) {
        let imported = self.looks.skins.import(path);
        if let Some(skin) = self.report(imported) {
            self.settings.skin.clone_from(&skin.id);
            self.show_own_looks(&skin.name);
        }
    }

    fn tray_file(&mut self, path: &Path) {
        let imported = self.looks.trays.import(path);
        if let Some(tray) = self.report(imported) {
            self.settings.tray.clone_from(&tray.id);
            self.show_own_looks(&tray.name);
        }
    }

    fn show_own_looks(&mut self, name: &str) {
        self.settings.game_looks = false;
        self.notices.tell(format!("Imported {name}."));
    }

    fn character_file(&mut self, path: &Path) {
        let Some(mut sheet) = self.report(sheet_file::read(path)) else { return };
        self.page.set(Drawer::Characters);
        if let Some(entry) = self.games.find(&sheet.ruleset) {
            sheet.ruleset.clone_from(&entry.item.id);
        }
        if self.stored.sheets.iter().any(|stored| same_name(&stored.name, &sheet.name)) {
            self.clash.0 = Some(sheet);
        } else {
            self.link.edit(Edit::AddSheet(sheet));
        }
    }

    /// Opens the Dice drawer, where the player says whether the picture is for the felt or for a face.
    /// While a sheet is being edited, it is that character's portrait.
    fn picture_file(&mut self, path: &Path) {
        if self.sheet_editor.is_open() {
            self.sheet_editor.take_portrait(path, &self.looks);
            return self.page.set(Drawer::Characters);
        }
        *self.picture = PicturePath { text: path.display().to_string(), just_dropped: true };
        self.page.set(Drawer::Dice);
    }

    fn tables(&mut self, path: &Path) {
        if let Some(added) =
            self.notices.report(self.games.table_folders.add(path).map_err(|why| format!("Not added. {why}")))
        {
            self.table_files.read_again();
            self.browser.look_for(&added);
            self.page.set(Drawer::Tables);
        }
    }

    fn ruleset_file(&mut self, path: &Path) {
        let imported = self.games.import(path);
        if let Some(rules) = self.report(imported) {
            self.draft.set_up(&Check::start(&rules));
            self.hand.is_setting_up = true;
            self.games.reload();
            self.notices.tell(format!("Imported {}.", rules.name));
        }
    }
}

pub fn take_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut open_dialog: ResMut<OpenDialog>,
    mut importing: Importing,
    mut typed_path: ResMut<TypedPath>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            importing.file(path_buf, None);
            redraw.write(RequestRedraw);
        }
    }
    match open_dialog.outcome() {
        Some(DialogOutcome::Chosen(path, expected)) => importing.file(&path, Some(expected)),
        Some(DialogOutcome::Message(Ok(message))) => importing.notices.tell(message),
        Some(DialogOutcome::Message(Err(message))) => importing.notices.warn(message),
        Some(DialogOutcome::NoDialog(question)) => typed_path.ask(question),
        Some(DialogOutcome::Cancelled) | None => return,
    }
    redraw.write(RequestRedraw);
}
