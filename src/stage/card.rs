//! The card at the foot of the stage: what is at stake while the dice fly, and then the result.

use bevy_egui::egui::{self, Align2, Area, Context, Label, LayerId, RichText, Ui, vec2};
use pipfall_looks::{CardColours, Rgb, SideLook, palette};
use pipfall_referee::view::{Card, CardFace, CardSide};

use crate::{
    panels::{DieIcon, theme},
    settings::Overlay,
};

const ID: &str = "stage card";
const WIDTH: f32 = 720.0;
/// Between the card and the bottom of the window.
const GAP: f32 = 14.0;

pub fn layer() -> LayerId {
    LayerId::new(egui::Order::Middle, ID.into())
}

/// The room that the camera leaves for the card of a check with so many sides. It does not depend on the card's words,
/// so that the dice do not jump when the result comes in.
pub fn usual_height(sides: usize) -> f32 {
    const MOST_SIDES_WITH_ROOM: usize = 5;
    165.0 + 42.0 * sides.clamp(1, MOST_SIDES_WITH_ROOM) as f32
}

/// `looks` is empty for a revealed journal entry, whose card has only words.
pub fn show(context: &Context, card: &Card, looks: &[SideLook], style: &Overlay) {
    let colours = style.theme.colours(style.accent);
    let frame = egui::Frame::new().fill(theme::rgb(colours.panel)).corner_radius(12).inner_margin(vec2(20.0, 12.0));
    let frame = frame.stroke((2.0, theme::rgb(colours.accent)));
    let area = Area::new(ID.into()).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -GAP)).interactable(false).fade_in(false);
    let shown = area.constrain(false).show(context, |ui| {
        frame.show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.vertical_centered(|ui| contents(ui, card, looks, &colours));
        });
    });
    // egui places the card by its height in the last pass.
    if (shown.response.rect.bottom() + GAP - context.viewport_rect().bottom()).abs() > 2.0 {
        lay_out_again(context);
    }
}

fn lay_out_again(context: &Context) {
    context.request_discard("the stage's card has a new size");
    context.request_repaint();
}

fn contents(ui: &mut Ui, card: &Card, looks: &[SideLook], colours: &CardColours) {
    ui.spacing_mut().item_spacing = vec2(10.0, 8.0);
    // Rows start as tall as a face, so that a name before the faces is centred on them.
    ui.spacing_mut().interact_size.y = 34.0;
    let quiet = |text: &str| Label::new(RichText::new(text).size(20.0).color(theme::rgb(colours.quiet))).truncate();
    ui.add(quiet(&card.subject));
    centred_row(ui, "headline", |ui| {
        let (tone, size) = (colours.tone(card.tone), theme::title_size(&card.title, 40.0));
        if let Some(total) = &card.total {
            tag(ui, theme::bold(total, size), tone, colours.panel);
        }
        ui.add(Label::new(theme::bold(&card.title, size).color(theme::rgb(tone))).wrap());
    });
    for (index, side) in card.sides.iter().enumerate() {
        let mut line = Some(words(&side.line, colours)).filter(|_| !side.line.is_empty());
        if let Some(look) = looks.get(index).filter(|_| side.name.is_some() || !side.faces.is_empty()) {
            centred_row(ui, index, |ui| {
                name_and_faces(ui, side, look, colours);
                if let Some(line) = line.take_if(|line| fits_in_the_row(ui, line)) {
                    ui.label(line);
                }
            });
        }
        if let Some(line) = line {
            ui.add(Label::new(line).wrap());
        }
    }
    for remark in card.clock.iter().chain(&card.pending) {
        ui.add(quiet(remark));
    }
}

fn words(text: &str, colours: &CardColours) -> RichText {
    RichText::new(text).size(21.0).color(theme::rgb(colours.text))
}

fn fits_in_the_row(ui: &Ui, text: &RichText) -> bool {
    let (text, wrap) = (egui::WidgetText::from(text.clone()), Some(egui::TextWrapMode::Extend));
    text.into_galley(ui, wrap, f32::INFINITY, egui::TextStyle::Body).size().x + 1.0 < ui.available_size_before_wrap().x
}

fn name_and_faces(ui: &mut Ui, side: &CardSide, look: &SideLook, colours: &CardColours) {
    if let Some(name) = &side.name {
        tag(ui, theme::bold(name, 20.0), look.colour, palette::ink_on(look.colour, look.colour));
    }
    for &CardFace { kind, face, ref symbol, group, kept, mark, times } in &side.faces {
        let (symbol, colour) = (symbol.as_deref(), look.group_colour(group));
        DieIcon { kind, face, symbol, colour, kept, mark, held: None }.show_zoomed(ui, "", 1.4);
        if times > 1 {
            ui.label(words(&format!("×{times}"), colours));
        }
    }
}

fn tag(ui: &mut Ui, text: RichText, fill: Rgb, ink: Rgb) {
    let frame = egui::Frame::new().fill(theme::rgb(fill)).corner_radius(8).inner_margin(vec2(9.0, 0.0));
    frame.show(ui, |ui| ui.add(Label::new(text.color(theme::rgb(ink))).truncate()));
}

/// Centres a row. egui lays rows out from the left, so this indents it by half of the room that it left in the last pass.
fn centred_row(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, row: impl FnOnce(&mut Ui)) {
    let (id, room) = (ui.id().with(name), ui.available_rect_before_wrap());
    let indent: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let moved = room.with_max_y(room.top()).translate(vec2(indent, 0.0));
    let builder = egui::UiBuilder::new().max_rect(moved).layout(egui::Layout::top_down(egui::Align::Min));
    let size = ui.new_child(builder).horizontal_wrapped(row).response.rect.size();
    ui.allocate_space(vec2(room.width(), size.y));
    let wanted = ((room.width() - size.x) / 2.0).max(0.0).round();
    if (wanted - indent).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, wanted));
        lay_out_again(ui.ctx());
    }
}
