//! One entry as the story reads: prose, a table's result, or a throw with its dice.

use bevy_egui::egui::{self, Label, RichText, Stroke, Ui, vec2};
use pipfall_common::{die_kind, die_kind::Face};
use pipfall_referee::store::{EntryKind, JournalEntry, PassagePart, RunPassage};
use serde_json::Value;

use super::prose;
use crate::panels::{die_icon::DieIcon, theme, widgets};

const MOST_DICE_DRAWN: usize = 20;
const DICE_COLOUR: [u8; 3] = [0xd8, 0xd2, 0xc4];

pub fn show(ui: &mut Ui, entry: &JournalEntry) {
    if entry.struck && entry.kind != EntryKind::Note {
        ui.multiply_opacity(0.55);
    }
    match entry.kind {
        EntryKind::Note => {}
        EntryKind::Scene => entry.passage().iter().for_each(|passage| of_an_adventure(ui, passage)),
        EntryKind::Check => beside_a_rule(ui, theme::tone(entry.tone), |ui| throw(ui, entry)),
        EntryKind::Sheet | EntryKind::Clock | EntryKind::Order => beside_a_rule(ui, theme::CONTROL_HOVERED, |ui| {
            let words = std::iter::once(entry.change_in_words()).chain(entry.remarks());
            ui.add(Label::new(theme::quiet(words.collect::<Vec<_>>().join(" · "))).wrap());
        }),
    }
    prose::show(ui, &entry.note, entry.struck);
}

fn of_an_adventure(ui: &mut Ui, RunPassage { part, title, text, changes }: &RunPassage) {
    match part {
        PassagePart::Scene | PassagePart::Won | PassagePart::Lost => _ = ui.label(theme::display(title, 19.0)),
        PassagePart::Choice => beside_a_rule(ui, theme::CONTROL_HOVERED, |ui| _ = ui.label(theme::quiet(title))),
        PassagePart::Outcome => {}
    }
    if !text.is_empty() {
        ui.add(Label::new(theme::prose(text, 15.0)).wrap());
    }
    if !changes.is_empty() {
        ui.add(Label::new(theme::quiet(changes.join(" · ")).color(theme::ACCENT)).wrap());
    }
}

fn beside_a_rule(ui: &mut Ui, colour: egui::Color32, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().inner_margin(egui::Margin { left: 11, ..egui::Margin::ZERO });
    let rect = frame.show(ui, contents).response.rect;
    ui.painter().vline(rect.left() + 1.0, rect.y_range(), Stroke::new(2.0, colour.gamma_multiply(0.7)));
}

fn throw(ui: &mut Ui, entry: &JournalEntry) {
    ui.spacing_mut().item_spacing = vec2(5.0, 2.0);
    ui.spacing_mut().interact_size.y = 16.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(&entry.subject).size(13.0).color(theme::QUIET));
        let title = theme::bold(&entry.title, 14.0).color(theme::tone(entry.tone));
        ui.label(if entry.struck { title.strikethrough() } else { title });
    });
    for (side, line) in entry.body.lines().enumerate() {
        ui.horizontal_wrapped(|ui| side_line(ui, &entry.result["sides"][side], line));
    }
    for remark in entry.remarks() {
        ui.label(theme::quiet(remark).color(theme::ACCENT));
    }
}

/// The stored line has its faces in brackets. Where those are the plain numbers, the dice are drawn in their place.
fn side_line(ui: &mut Ui, side: &Value, line: &str) {
    let dice: Option<Vec<DieIcon<'_>>> = side["dice"].as_array().into_iter().flatten().map(icon).collect();
    let dice = dice.filter(|dice| dice.len() <= MOST_DICE_DRAWN).unwrap_or_default();
    let face = |die: &DieIcon<'_>| if die.kept { die.face.to_string() } else { format!("({})", die.face) };
    let bracketed = format!("[{}] ", dice.iter().map(face).collect::<Vec<_>>().join(" "));
    let Some((whose, reasons)) = line.split_once(&bracketed) else {
        ui.label(theme::quiet(line));
        return;
    };
    if !whose.is_empty() {
        ui.label(theme::quiet(whose));
    }
    for die in &dice {
        die.show(ui, "");
    }
    widgets::unbroken(ui, theme::quiet(reasons));
}

fn icon(die: &Value) -> Option<DieIcon<'static>> {
    let kind = die_kind::Kind::new(die["sides"].as_i64()?)?;
    let face = Face::try_from(die["face"].as_u64()?).ok().filter(|&face| kind.has(face))?;
    Some(DieIcon { kind, face, symbol: None, colour: DICE_COLOUR, kept: die["kept"] != false, mark: None, held: None })
}
