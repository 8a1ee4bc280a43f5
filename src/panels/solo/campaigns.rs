//! The top of the journal page: choosing and naming a campaign, and exporting it.

use bevy::prelude::*;
use bevy_egui::egui::{
    ComboBox,
    PopupCloseBehavior::CloseOnClickOutside,
    Ui,
    containers::menu::{MenuButton, MenuConfig},
};
use pipfall_referee::{
    EditAnswer, Link, Stored,
    store::{Campaign, Edit, ExportFormat, StoryOptions},
};

use crate::panels::{files::Dialogs, job::answered, theme, widgets};

/// A campaign being renamed, or with no id, started.
#[derive(Default)]
pub struct Naming {
    id: Option<i64>,
    name: String,
    answer: Option<EditAnswer>,
    error: Option<String>,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    stored: Res<Stored>,
    link: Res<Link>,
    mut dialogs: Dialogs,
    (mut naming, mut keeps_private): (Local<Option<Naming>>, Local<bool>),
) {
    let Some(current) = stored.campaigns.iter().find(|campaign| campaign.current) else { return };
    ui.horizontal(|ui| {
        let menu = ComboBox::from_id_salt("campaign").selected_text(theme::bold(&current.name, 15.0)).truncate();
        let menu = menu.width(ui.available_width() - 76.0).show_ui(ui, |ui| {
            for Campaign { id, name, current, .. } in &stored.campaigns {
                if ui.selectable_label(*current, name).clicked() {
                    link.edit(Edit::SwitchCampaign(*id));
                }
            }
            ui.separator();
            if ui.selectable_label(false, "New campaign…").clicked() {
                *naming = Some(Naming::default());
            }
            if ui.selectable_label(false, "Rename…").clicked() {
                *naming = Some(Naming { id: Some(current.id), name: current.name.clone(), ..default() });
            }
        });
        widgets::named(menu.response, "Campaign");
        // Ticking the box must leave the menu open.
        let menu = MenuButton::new("Export").config(MenuConfig::new().close_behavior(CloseOnClickOutside));
        menu.ui(ui, |ui| export_menu(ui, current, &mut keeps_private, &mut dialogs));
    });
    naming.take_if(|naming| naming.show(ui, &link));
}

fn export_menu(ui: &mut Ui, campaign: &Campaign, keeps_private: &mut bool, dialogs: &mut Dialogs) {
    let [whole, prose] = [true, false].map(|throws| StoryOptions { throws, private: *keeps_private });
    let formats = [
        ("The story, as a web page", ExportFormat::Html(whole), "html"),
        ("The story, as Markdown", ExportFormat::Story(whole), "md"),
        ("Without its throws, as a web page", ExportFormat::Html(prose), "html"),
        ("Without its throws, as Markdown", ExportFormat::Story(prose), "md"),
        ("Every entry, as Markdown", ExportFormat::Markdown, "md"),
        ("Every entry, as CSV", ExportFormat::Csv, "csv"),
        ("Every entry, as JSON lines", ExportFormat::Json, "jsonl"),
    ];
    for (label, format, ending) in formats {
        if format == ExportFormat::Markdown {
            ui.checkbox(keeps_private, "Keep private entries in the story");
            ui.separator();
        }
        if ui.button(label).clicked() {
            ui.close();
            dialogs.export_journal(campaign.clone(), format, ending);
        }
    }
}

impl Naming {
    /// Shows the field for the name. Says whether the naming has ended, by being stored or given up.
    fn show(&mut self, ui: &mut Ui, link: &Link) -> bool {
        let field =
            widgets::text_field(ui, "Campaign name", &mut self.name, "Type a name, and press Enter", f32::INFINITY);
        if field.lost_focus() {
            return true;
        }
        if !field.has_focus() {
            field.request_focus();
        }
        if widgets::submitted(&field) && self.answer.is_none() {
            self.answer = Some(link.ask(Edit::NameCampaign { id: self.id, name: self.name.clone() }));
        }
        match answered(&mut self.answer) {
            Some(Ok(_)) => return true,
            Some(Err(error)) => self.error = Some(error.to_string()),
            None => {}
        }
        if let Some(error) = &self.error {
            widgets::error(ui, error);
        }
        false
    }
}
