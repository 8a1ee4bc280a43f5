//! The rack: a click adds a die and a right click takes it away, with advantage beside them.
//!
//! What a game has no place for is thrown as an aside, which leaves its check alone.

use bevy::prelude::InMut;
use bevy_egui::egui::{self, Align2, Button, Key, Response, RichText, Sense, Ui, WidgetInfo, WidgetType, vec2};
use pipfall_common::die_kind::Kind;
use pipfall_rules::{CheckError, Edge};

use super::{die_icon, draft::Draft, theme, throwing::Throwing, widgets};

pub const WIDTH: f32 = 326.0;
const SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];

pub fn show(InMut(ui): InMut<Ui>, mut throwing: Throwing) {
    let changed = dice_and_edges(ui, &mut throwing.draft);
    throwing.say_why(changed);
}

fn dice_and_edges(ui: &mut Ui, draft: &mut Draft) -> Result<(), CheckError> {
    let (rack, rules, mut changed) = (draft.rack(), draft.check.rules().clone(), Ok(()));
    let aside = "It is thrown by itself, and leaves this check as it is.";
    ui.spacing_mut().item_spacing.x = 0.0;
    for kind in SIDES.into_iter().filter_map(Kind::new) {
        let joins = draft.is_notation() || rules.rack.dice.iter().any(|(own, _)| *own == kind);
        let help = if joins { "Click to add one. Right-click to take one away." } else { aside };
        let die = die(ui, kind, rack.count(kind)).on_hover_text(help);
        let is_deleted = |input: &egui::InputState| input.key_pressed(Key::Backspace) || input.key_pressed(Key::Delete);
        if die.secondary_clicked() || (die.has_focus() && ui.input(is_deleted)) {
            changed = draft.remove_die(kind);
        } else if die.clicked() {
            changed = draft.add_die(kind);
        }
    }
    ui.add_space(theme::GAP / 2.0);
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 4.0;
    for (edge, text, name) in [(Edge::Advantage, "Adv", "Advantage"), (Edge::Disadvantage, "Dis", "Disadvantage")] {
        let is_on = if draft.is_notation() { rack.edge() == Some(edge) } else { draft.side().has_edge(edge) };
        let joins = draft.is_notation() || rules.rack.input_for(edge).is_some();
        let button = ui.add(Button::new(RichText::new(text).size(12.5)).selected(is_on).min_size(vec2(36.0, 26.0)));
        let help = if joins { name.to_owned() } else { format!("A d20 with {}. {aside}", name.to_lowercase()) };
        if widgets::named(button, name).on_hover_text(help).clicked() {
            changed = draft.toggle_edge(edge);
        }
    }
    changed
}

fn die(ui: &mut Ui, kind: Kind, count: i64) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(34.0, 38.0), Sense::click());
    let painter = ui.painter();
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Add a {kind}")));
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, theme::RADIUS, theme::CONTROL_HOVERED);
    }
    let (picture, colour) = (rect.center_top() + vec2(0.0, 13.5), if count > 0 { theme::ACCENT } else { theme::QUIET });
    die_icon::facets(painter, picture, 11.5, kind, colour);
    let words = if count > 0 { format!("{count}{kind}") } else { kind.to_string() };
    painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, words, theme::bold_font(10.0), colour);
    response
}
