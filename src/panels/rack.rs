//! The rack: a click adds a die and a right click takes it away, with a modifier and advantage beside them.

use bevy::prelude::{InMut, Local, Res, ResMut};
use bevy_egui::egui::{self, Align2, Button, Key, Sense, Ui, WidgetInfo, WidgetType, vec2};
use pipfall_common::die_kind::Kind;
use pipfall_rules::{Edge, Rack};

use super::{die_icon, draft::Draft, theme, widgets};
use crate::state::Games;

pub const WIDTH: f32 = 480.0;
const SIDES: [i64; 7] = [4, 6, 8, 10, 12, 20, 100];
const MODIFIERS: std::ops::RangeInclusive<i64> = -999..=999;

/// `read` caches the rack along with the notation that it came from, so that the notation is not parsed in every frame.
pub fn show(
    InMut(ui): InMut<Ui>,
    mut draft: ResMut<Draft>,
    games: Res<Games>,
    mut read: Local<Option<(String, Rack)>>,
) {
    let notation = &draft.typed[0].notation;
    read.take_if(|(known, _)| known != notation);
    let (_, rack) = read.get_or_insert_with(|| (notation.clone(), Rack::new(notation)));
    let before = rack.notation();

    ui.spacing_mut().item_spacing.x = 1.0;
    for kind in SIDES.into_iter().filter_map(Kind::new) {
        die(ui, rack, kind);
    }
    ui.add_space(theme::GAP);
    let mut modifier = Some(rack.modifier());
    if ui
        .add_enabled_ui(draft.is_notation(), |ui| {
            widgets::stepper(ui, "the rack's modifier", &mut modifier, MODIFIERS, false)
        })
        .inner
    {
        rack.set_modifier(modifier.unwrap_or(0));
    }
    ui.add_space(theme::GAP);
    ui.spacing_mut().button_padding.x = 4.0;
    for (edge, text, name) in [(Edge::Advantage, "Adv", "Advantage"), (Edge::Disadvantage, "Dis", "Disadvantage")] {
        let is_on = rack.edge() == Some(edge);
        let button = widgets::named(ui.add(Button::new(text).selected(is_on)), name);
        if button.on_hover_text(format!("{name} on a d20")).clicked() {
            rack.set_edge((!is_on).then_some(edge));
        }
    }
    if rack.notation() != before {
        draft.take_rack(rack, &games);
        *read = None;
    }
}

fn die(ui: &mut Ui, rack: &mut Rack, kind: Kind) {
    let (rect, response) = ui.allocate_exact_size(vec2(38.0, 44.0), Sense::click());
    let (count, painter) = (rack.count(kind), ui.painter());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, format!("Add a {kind}")));
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, theme::RADIUS, theme::CONTROL);
    }
    let (picture, colour) = (rect.center_top() + vec2(0.0, 16.0), if count > 0 { theme::ACCENT } else { theme::QUIET });
    die_icon::facets(painter, picture, 13.5, kind, colour);
    let words = if count > 0 { format!("{count}{kind}") } else { kind.to_string() };
    painter.text(rect.center_bottom(), Align2::CENTER_BOTTOM, words, theme::bold_font(11.0), colour);

    let is_deleted = |input: &egui::InputState| input.key_pressed(Key::Backspace) || input.key_pressed(Key::Delete);
    if response.secondary_clicked() || (response.has_focus() && ui.input(is_deleted)) {
        rack.remove(kind);
    } else if response.clicked() {
        rack.add(kind);
    }
    response.on_hover_text("Click to add one. Right-click to take one away.");
}
