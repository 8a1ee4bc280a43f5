//! The stage's card, and keeping all that is drawn on the stage from being keyed out with its background.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Area, Color32, Label, LayerId, Panel, Response, RichText, Ui, epaint::shape_transform::adjust_colors,
    layers::ShapeIdx, vec2,
};
use pipfall_looks::{CardColours, Looks, Rgb, SideLook, palette, side_looks};
use pipfall_referee::view::{Card, CardSide};

use super::{die_icon::DieIcon, result, theme, widgets};
use crate::{
    scene::{CameraRig, Scene},
    settings::Settings,
    state::{ControlsWindow, Current, PublicView},
};

const CARD_ID: &str = "stage card";
const CARD_WIDTH: f32 = 720.0;
/// In a taller window the card grows, since a viewer sees the whole of it at one size.
const USUAL_HEIGHT: f32 = 720.0;
const MOST_SIDES_WITH_ROOM: usize = 5;

pub fn show_card(
    InMut(ui): InMut<Ui>,
    (current, public, scene): (Res<Current>, Res<PublicView>, Res<Scene>),
    (looks, settings, controls): (Res<Looks>, Res<Settings>, Res<ControlsWindow>),
) {
    let view = &public.view;
    // The room is kept whether or not there is a card, so that the dice never jump.
    let sides = view.card().map_or(1, |card| card.sides.len().min(MOST_SIDES_WITH_ROOM));
    let height = (zoom(ui) * (140.0 + 42.0 * sides as f32)).min(ui.available_height() * 0.6);
    let room = Panel::bottom("room for the card").resizable(false).show_separator_line(false).exact_size(height);
    room.frame(egui::Frame::NONE).show(ui, |_| {});

    let of_the_throw = view.throw.as_ref().map(|throw| &throw.appearance);
    let appearance = view.result.as_ref().map(|result| &result.appearance).or(of_the_throw);
    let Some((card, appearance)) = view.card().zip(appearance).filter(|_| !scene.is_cleared) else { return };
    let looks = side_looks(appearance, &looks, &settings.look_preferences());
    let (colours, width) = (settings.overlay.theme.colours(settings.overlay.accent), ui.max_rect().width() - 72.0);
    let area = Area::new(CARD_ID.into()).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -14.0));
    area.interactable(false).fade_in(false).show(ui.ctx(), |ui| {
        let frame = egui::Frame::new().fill(theme::rgb(colours.panel)).corner_radius(12).inner_margin(vec2(20.0, 12.0));
        frame.stroke((2.0, theme::rgb(colours.accent))).show(ui, |ui| {
            ui.set_width((zoom(ui) * CARD_WIDTH).min(width));
            let headline = ui.vertical_centered(|ui| contents(ui, card, &looks, &colours)).inner;
            // With the controls open, it is they that speak.
            if let Some(ruling) = current.ruling.as_ref().filter(|_| !controls.0) {
                result::announce(&headline, ruling);
            }
        });
    });
}

fn zoom(ui: &Ui) -> f32 {
    (ui.ctx().viewport_rect().height() / USUAL_HEIGHT).clamp(1.0, 3.0)
}

/// Gives the headline.
fn contents(ui: &mut Ui, card: &Card, looks: &[SideLook], colours: &CardColours) -> Response {
    let zoom = zoom(ui);
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0) * zoom;
    let quiet =
        |text: &str| Label::new(RichText::new(text).size(20.0 * zoom).color(theme::rgb(colours.quiet))).truncate();
    ui.add(quiet(&card.subject));
    let headline = centred(ui, "headline", |ui| {
        let (tone, size) = (colours.tone(card.tone), theme::title_size(&card.title, 40.0) * zoom);
        if let Some(total) = &card.total {
            tag(ui, theme::bold(total, size), tone, colours.panel);
        }
        ui.add(Label::new(theme::bold(&card.title, size).color(theme::rgb(tone))).wrap())
    });
    for (index, own) in card.sides.iter().enumerate() {
        centred(ui, index, |ui| side(ui, own, looks.get(index), colours));
    }
    for words in card.clock.iter().chain(&card.pending) {
        ui.add(quiet(words));
    }
    headline
}

fn side(ui: &mut Ui, side: &CardSide, look: Option<&SideLook>, colours: &CardColours) {
    let zoom = zoom(ui);
    let words = |text: &str| RichText::new(text).size(21.0 * zoom).color(theme::rgb(colours.text));
    if let Some((name, look)) = side.name.as_ref().zip(look) {
        tag(ui, theme::bold(name, 20.0 * zoom), look.colour, palette::ink_on(look.colour, look.colour));
    }
    for own in &side.faces {
        let (kind, face, symbol, colour) =
            (own.kind, own.face, own.symbol.as_deref(), look.map_or(colours.text, |look| look.group_colour(own.group)));
        DieIcon { kind, face, symbol, colour, kept: own.kept, mark: own.mark, held: None }.show_zoomed(
            ui,
            "",
            1.4 * zoom,
        );
        if own.times > 1 {
            ui.label(words(&format!("×{}", own.times)));
        }
    }
    widgets::unbroken(ui, words(&side.line));
}

fn tag(ui: &mut Ui, text: RichText, fill: Rgb, ink: Rgb) {
    let frame = egui::Frame::new().fill(theme::rgb(fill)).corner_radius(8).inner_margin(vec2(9.0, 0.0));
    frame.show(ui, |ui| ui.add(Label::new(text.color(theme::rgb(ink))).truncate()));
}

/// egui lays a row out from the left, so it is moved in by half of the room that it last left over.
fn centred<R>(ui: &mut Ui, name: impl std::hash::Hash + std::fmt::Debug, row: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, room) = (ui.id().with(name), ui.available_rect_before_wrap());
    let indent: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    let moved = room.with_max_y(room.top()).translate(vec2(indent, 0.0));
    let builder = egui::UiBuilder::new().max_rect(moved).layout(egui::Layout::top_down(egui::Align::Min));
    let row = ui.new_child(builder).horizontal_wrapped(row);
    ui.allocate_space(vec2(room.width(), row.response.rect.height()));
    let wanted = ((room.width() - row.response.rect.width()) / 2.0).max(0.0).round();
    if (wanted - indent).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, wanted));
        ui.ctx().request_discard("a row of the stage's card has a new width");
    }
    row.inner
}

/// Turns grey whatever has been drawn in the key's own hue, such as a green tick on a green stage.
pub fn keep_off_the_key(InMut(ui): InMut<Ui>, settings: Res<Settings>, view: Res<CameraRig>) {
    if view.see_through {
        return;
    }
    let key = settings.key_colour;
    ui.ctx().graphics_mut(|graphics| {
        for layer in [ui.layer_id(), LayerId::new(egui::Order::Middle, CARD_ID.into())] {
            let shapes = graphics.entry(layer);
            for index in 0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |clipped| {
                    adjust_colors(&mut clipped.shape, move |colour| *colour = safe_from_key(*colour, key));
                });
            }
        }
    });
}

fn safe_from_key(colour: Color32, key: Rgb) -> Color32 {
    let [red, green, blue, alpha] = colour.to_array();
    let [own, key] = [[red, green, blue], key].map(|rgb| Hsva::from(palette::colour(rgb)));
    let is_near = ((own.hue - key.hue + 540.0) % 360.0 - 180.0).abs() < 60.0;
    // The placeholder stands for a colour that is given elsewhere.
    if !is_near || own.saturation < 0.2 || colour == Color32::PLACEHOLDER {
        return colour;
    }
    let grey = red.max(green).max(blue);
    Color32::from_rgba_premultiplied(grey, grey, grey, alpha)
}
