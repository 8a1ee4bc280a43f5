//! Choosing a skin and a tray from their thumbnails, and pictures of the player's own.

use std::path::Path;

use bevy::prelude::{InMut, Res, ResMut, Resource};
use bevy_egui::{
    EguiTextureHandle, EguiUserTextures,
    egui::{
        self, Align2, Color32, FontId, Painter, Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, pos2, vec2,
    },
};
use pipfall_looks::{Looks, Picture, PictureSlot};

use super::{
    draft::Draft,
    files::{Content, Dialogs},
    theme, widgets,
};
use crate::{scene::Thumbnails, settings::Settings, state::Notices};

pub fn show(
    InMut(ui): InMut<Ui>,
    (looks, draft): (Res<Looks>, Res<Draft>),
    (mut settings, mut thumbnails): (ResMut<Settings>, ResMut<Thumbnails>),
    textures: Option<ResMut<EguiUserTextures>>,
    mut dialogs: Dialogs,
) {
    thumbnails.wanted = true;
    let texture = textures.map(|mut textures| textures.add_image(EguiTextureHandle::Weak(thumbnails.picture.id())));
    let (rules, look_preferences) = (draft.check.rules(), settings.look_preferences());
    let in_use = (&looks.skin_for(rules, &look_preferences).id, &looks.tray_for(rules, &look_preferences).id);
    let mut chosen = None;

    widgets::heading(ui, "Dice");
    ui.horizontal_wrapped(|ui| {
        for skin in looks.skins.list().into_iter().map(|entry| &entry.item) {
            let picture = |painter: &Painter, rect: Rect| match texture.zip(thumbnails.place_of(skin)) {
                Some((texture, at)) => {
                    let place = Rect::from_min_max(pos2(at.min.x, at.min.y), pos2(at.max.x, at.max.y));
                    painter.image(texture, rect, place, Color32::WHITE)
                }
                None => painter.rect_filled(rect.shrink(12.0), 8, theme::rgb(skin.colour)),
            };
            if thumbnail(ui, &skin.name, skin.id == *in_use.0, 62.0, |painter, rect| _ = picture(painter, rect)) {
                chosen = Some((&skin.id, in_use.1));
            }
        }
    });
    widgets::heading(ui, "Tray");
    ui.horizontal_wrapped(|ui| {
        for tray in looks.trays.list().into_iter().map(|entry| &entry.item) {
            let picture = |painter: &Painter, rect: Rect| {
                painter.rect_filled(rect.shrink(2.0), 6, theme::rgb(tray.wood));
                painter.rect_stroke(rect.shrink(5.0), 4, (1.0, theme::rgb(tray.inlay)), StrokeKind::Inside);
                painter.rect_filled(rect.shrink(8.0), 1, theme::rgb(tray.felt));
            };
            if thumbnail(ui, &tray.name, tray.id == *in_use.1, 46.0, picture) {
                chosen = Some((in_use.0, &tray.id));
            }
        }
    });
    if let Some((skin, tray)) = chosen {
        (settings.skin, settings.tray, settings.game_looks) = (skin.clone(), tray.clone(), false);
    }
    ui.checkbox(&mut settings.game_looks, "Let each game choose its own");
    ui.horizontal(|ui| {
        if ui.button("Open a skin or tray…").clicked() {
            dialogs.open(Content::Skin);
        }
        ui.menu_button("Save…", |ui| {
            let skin = looks.skins.find(in_use.0).map(|entry| ("This skin, to a file…", in_use.0, &entry.source));
            let tray = looks.trays.find(in_use.1).map(|entry| ("This tray, to a file…", in_use.1, &entry.source));
            for (label, id, source) in skin.into_iter().chain(tray) {
                if ui.button(label).clicked() {
                    dialogs.save_text(id, "ron", source.clone());
                }
            }
        });
    });
}

/// Shows a named picture as a radio button, and says whether it was clicked.
fn thumbnail(ui: &mut Ui, name: &str, is_chosen: bool, height: f32, picture: impl FnOnce(&Painter, Rect)) -> bool {
    const WIDTH: f32 = 64.0;
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, height + 15.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, name));
    let fill = if response.hovered() || response.has_focus() { theme::CONTROL_HOVERED } else { theme::CONTROL };
    let edge = if is_chosen { Stroke::new(1.5, theme::ACCENT) } else { Stroke::NONE };
    let painter = ui.painter_at(rect);
    painter.rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
    picture(&painter, Rect::from_min_size(rect.min + egui::Vec2::splat(1.0), vec2(WIDTH - 2.0, height)));
    let one_line = egui::text::TextWrapping::truncate_at_width(WIDTH - 4.0);
    let words = egui::text::LayoutJob::simple_singleline(name.to_owned(), FontId::proportional(10.0), theme::TEXT);
    let words = painter.layout_job(egui::text::LayoutJob { wrap: one_line, ..words });
    painter.galley(
        Align2::CENTER_BOTTOM.align_size_within_rect(words.size(), rect.shrink(2.0)).min,
        words,
        theme::TEXT,
    );
    response.on_hover_text(name).clicked()
}

/// The path of the player's picture, which was typed or came from a file that was dropped on the window.
#[derive(Resource, Default)]
pub struct PicturePath {
    pub text: String,
    pub just_dropped: bool,
}

pub fn own_pictures(
    InMut(ui): InMut<Ui>,
    mut path: ResMut<PicturePath>,
    mut looks: ResMut<Looks>,
    mut notices: ResMut<Notices>,
    mut dialogs: Dialogs,
) {
    widgets::heading(ui, "Your own picture");
    let row = ui.horizontal(|ui| {
        if widgets::named(ui.button("Open…"), "Open a picture").clicked() {
            dialogs.open(Content::Picture);
        }
        widgets::text_field(ui, "Picture's file", &mut path.text, "Or drop one, or type its path", f32::INFINITY)
    });
    let field = row.inner;
    if std::mem::take(&mut path.just_dropped) {
        field.scroll_to_me(Some(egui::Align::Center));
    }
    let file = widgets::typed_path(&path.text);
    for (place, name) in [(PictureSlot::Felt, "the felt"), (PictureSlot::Face, "the highest face")] {
        ui.horizontal(|ui| {
            if ui.add_enabled(!file.is_empty(), egui::Button::new(format!("Put it on {name}"))).clicked() {
                notices.report(
                    Picture::read(Path::new(file)).and_then(|picture| looks.pictures.set(place, Some(picture))),
                );
            }
            if looks.pictures.on(place).is_some()
                && widgets::named(ui.button("Take off"), &format!("Take it off {name}")).clicked()
            {
                notices.report(looks.pictures.set(place, None));
            }
        });
    }
    looks.pictures.problems.iter().for_each(|why| widgets::error(ui, why));
}
